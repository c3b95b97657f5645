//! What stands around a replay, and around a move of its review.

use super::state::{Replay, ReplayAction};
use super::{graph, navigation, summary};
use crate::coaching::wording::accuracy;
use crate::coaching::{JudgedMove, Need};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command};
use crate::modes::clock::replay_clock_card;
use crate::modes::mode::{ModeView, close_tool};
use crate::modes::pacer::pace_choice;
use crate::view::{Action, Card, Figure, Icon, Row};

pub(super) fn view(replay: &Replay, context: &Context) -> ModeView {
    let game = replay.history.game();
    let judged = replay.feedback.judged().filter(|_| !replay.playback.is_running());
    let mut scores = vec![Figure::new(message!("score"), game.score())];
    scores.extend(replay.review.as_ref().map(|review| {
        let grade = review.accuracy().filter(|_| replay.is_judged_to_the_end());
        Figure::new(message!("accuracy"), grade.map_or_else(|| Message::of("–"), accuracy))
    }));
    let title =
        if replay.review.is_some() { message!("title-review") } else { message!("title-replay") };
    // A review speaks of the move that is about to be played.
    let number = replay.history.cursor() + usize::from(replay.judgement().is_some());
    let position = message!("replay-position", position = number, length = replay.history.len());
    let mut unlisted = navigation::keys(replay);
    unlisted.extend([
        Action::unlisted(Binding::Hint, Command::Hint),
        Action::unlisted(Binding::Undo, Command::Undo),
        Action::unlisted(Binding::Redo, Command::Redo),
    ]);
    let mistakes = Vec::from_iter(replay.mistakes());
    let mut cards = cards(replay, judged, context);
    let review = replay.review.as_ref().filter(|_| replay.is_judged_to_the_end());
    cards.extend(review.and_then(|review| summary::list_card(replay, review, &mistakes, context)));
    cards.extend(review.into_iter().flat_map(|review| summary::detail_cards(replay, review)));
    cards.extend(navigation::card(replay));
    let marked = match judged {
        Some(judged) if !replay.hint.is_asked() => judged.marked(&game.board()),
        _ => replay.hint.marked(context.coach),
    };
    ModeView {
        subtitle: Some(position.clone()),
        scores,
        timeline: Some(graph::timeline(replay, position, &mistakes)),
        cards,
        unlisted,
        marked,
        played: judged.map(JudgedMove::arrow),
        suggestion: replay.hint.suggestion(context.coach).or(judged.and_then(JudgedMove::better)),
        is_coached: replay.hint.is_asked() || replay.review.is_some(),
        ..ModeView::new(title, toolbar(replay))
    }
}

fn toolbar(replay: &Replay) -> [Action; 5] {
    let back = Action::new(message!("step-back"), Command::Undo).icon(Icon::Back);
    let on = Action::new(message!("step-on"), Command::Redo).icon(Icon::Forward);
    let play = replay.playback.tool(Action::new(message!("play-replay"), Command::ToggleRunning));
    let review = Action::new(message!("review"), Command::ToggleReview).icon(Icon::Chart);
    let hint = Action::new(message!("hint"), Command::Hint).icon(Icon::Bulb).on(Binding::Hint);
    [
        close_tool(),
        back.on(Binding::StepBack).enabled(replay.history.cursor() > 0),
        play.on(Binding::PlayPause).enabled(replay.history.len() > 0),
        on.on(Binding::StepOn).enabled(!replay.is_at_end()),
        match replay.review {
            Some(_) => hint.enabled(!replay.history.game().is_over()),
            None => review.on(Binding::Review),
        },
    ]
}

/// The cards about the position on show.
fn cards(replay: &Replay, judged: Option<&JudgedMove>, context: &Context) -> Vec<Card> {
    let game = replay.history.game();
    let mut cards = Vec::from_iter(replay.hint.card(game, context.coach));
    match (&replay.review, judged) {
        (Some(_), _) if !replay.is_judged_to_the_end() => {
            cards.push(progress_card(replay, context))
        }
        (Some(review), None) if replay.is_at_end() => cards.extend(summary::cards(replay, review)),
        _ => {}
    }
    if let Some(judged) = judged {
        cards.push(move_card(replay, judged));
        cards.extend(replay.feedback.follow_up_card());
    }
    cards.extend(replay_clock_card(&replay.history).filter(|_| replay.review.is_none()));
    let has_pace = replay.review.is_none() || replay.playback.is_running();
    cards.extend(has_pace.then(|| Card::raised([pace_choice(context)])));
    let play_on = Action::new(message!("play-on"), Command::PlayFromHere).enabled(!game.is_over());
    let play_on = play_on.on(judged.is_none().then_some(Binding::PlayOn));
    let keep = Action::own(message!("keep-game"), ReplayAction::Keep);
    let ways_on = [
        (!game.is_over()).then(|| play_on.prominent(replay.review.is_none())),
        replay.saved.is_none().then_some(keep),
    ];
    let ways_on: Vec<_> = ways_on.into_iter().flatten().collect();
    cards.extend((!ways_on.is_empty()).then(|| Card::plain([Row::Actions(ways_on)])));
    cards
}

fn progress_card(replay: &Replay, context: &Context) -> Card {
    let share = replay.judged_moves() as f32 / replay.history.len() as f32;
    let rounded_down = (f64::from(share) * 100.0).floor() / 100.0;
    let done = message!("review-progress", share = Message::percent(rounded_down));
    let excuse =
        context.coach.excuse(Need::Verdict, &replay.record.rules()).filter(|_| replay.is_reviewing);
    let label =
        if replay.is_reviewing { message!("review-stop") } else { message!("review-continue") };
    let toggle = Row::action(Action::new(label, Command::ToggleReview).on(Binding::Review));
    let is_counting = replay.is_reviewing && excuse.is_none();
    let card = Card::raised([Row::Text(excuse.unwrap_or(done)), Row::Progress(share), toggle]);
    if is_counting { card.unspoken() } else { card }
}

/// The move that was played from the position on show.
fn move_card(replay: &Replay, judged: &JudgedMove) -> Card {
    let try_it = Action::own(message!("try-it"), ReplayAction::Try).on(Binding::PlayOn);
    let next = Action::new(message!("next-mistake"), Command::NextMistake).on(Binding::NextMistake);
    let actions =
        vec![try_it.prominent(judged.is_fault()), next.enabled(replay.next_mistake().is_some())];
    let card = Card::raised([judged.headline()]).and(judged.sentence(true));
    card.and(judged.comparison()).and([Row::Actions(actions)])
}
