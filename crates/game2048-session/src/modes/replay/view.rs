//! What stands around a replay, and around a move of its review.

use game2048_coach::{Aim, Judgement, Review};
use game2048_core::Direction;

use super::state::{Replay, ReplayAction};
use super::summary;
use crate::coaching::wording::{accuracy, chance_caption};
use crate::coaching::{JudgedMove, Need};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command};
use crate::modes::clock::replay_clock_card;
use crate::modes::mode::{ModeView, close_tool};
use crate::modes::pacer::pace_choice;
use crate::view::{Action, Card, Figure, Icon, Row, Timeline};

/// So that a long game costs no more to draw than a short one.
const GRAPH_POINTS: usize = 400;

pub(super) fn view(replay: &Replay, context: &Context) -> ModeView {
    let game = replay.history.game();
    let judged = replay.feedback.judged().filter(|_| !replay.playback.is_running());
    let (title, second_figure) = match &replay.review {
        Some(review) => {
            let grade = review.accuracy().filter(|_| replay.is_judged_to_the_end());
            let grade = grade.map_or_else(|| Message::of("–"), accuracy);
            (message!("title-review"), Figure::new(message!("accuracy"), grade))
        }
        None => {
            let best = context.profile.results.best(game.rules().size());
            (message!("title-replay"), Figure::new(message!("best"), best))
        }
    };
    let mut unlisted = vec![
        Action::unlisted(Binding::FirstMove, Command::Seek(0)),
        Action::unlisted(Binding::LastMove, Command::Seek(usize::MAX)),
        Action::unlisted(Binding::Hint, Command::Hint),
        Action::unlisted(Binding::Undo, Command::Undo),
        Action::unlisted(Binding::Redo, Command::Redo),
    ];
    let next_mistake = Action::unlisted(Binding::NextMistake, Command::NextMistake);
    unlisted.extend(replay.review.is_some().then_some(next_mistake));
    ModeView {
        scores: vec![Figure::new(message!("score"), game.score()), second_figure],
        cards: cards(replay, judged, context),
        unlisted,
        marked: judged.map(|judged| judged.marked(&game.board())).unwrap_or_default(),
        suggestion: replay.hint.suggestion(context.coach).or(judged.and_then(JudgedMove::better)),
        is_coached: replay.hint.is_asked() || replay.review.is_some(),
        ..ModeView::new(title, toolbar(replay))
    }
}

fn toolbar(replay: &Replay) -> [Action; 5] {
    let back = Action::new(message!("step-back"), Command::Undo).icon(Icon::Arrow(Direction::Left));
    let on = Action::new(message!("step-on"), Command::Redo).icon(Icon::Arrow(Direction::Right));
    let play = replay.playback.tool(Action::new(message!("play-replay"), Command::ToggleRunning));
    let review = Action::new(message!("review"), Command::ToggleReview).icon(Icon::Chart);
    [
        close_tool(),
        back.on(Binding::StepBack).enabled(replay.history.cursor() > 0),
        play.on(Binding::PlayPause).enabled(replay.history.len() > 0),
        on.on(Binding::StepOn).enabled(!replay.is_at_end()),
        review.on(Binding::Review).enabled(replay.review.is_none()),
    ]
}

fn cards(replay: &Replay, judged: Option<&JudgedMove>, context: &Context) -> Vec<Card> {
    let game = replay.history.game();
    let play_on = Action::new(message!("play-on"), Command::PlayFromHere).enabled(!game.is_over());
    let mut cards = Vec::from_iter(replay.hint.card(game, context.coach));
    let pace = replay.review.is_none().then(|| pace_choice(context));
    cards.push(Card::raised([Row::Timeline(timeline(replay))]).and(pace));
    if replay.review.is_some() && !replay.is_judged_to_the_end() {
        cards.push(progress_card(replay, context));
    }
    if let Some(judged) = judged {
        cards.push(move_card(replay, judged, play_on.clone()));
        cards.extend(replay.feedback.comparison_card());
    }
    if let Some(review) = replay.review.as_ref().filter(|_| replay.is_judged_to_the_end()) {
        cards.extend(summary::cards(replay, review, context));
    }
    cards.extend(replay_clock_card(&replay.history).filter(|_| replay.review.is_none()));
    let play_on =
        judged.is_none().then(|| play_on.on(Binding::PlayOn).prominent(replay.review.is_none()));
    let keep = Action::own(message!("keep-game"), ReplayAction::Keep);
    let keep = replay.saved.is_none().then_some(keep);
    let ways_on: Vec<_> = play_on.into_iter().chain(keep).map(Row::action).collect();
    cards.extend((!ways_on.is_empty()).then(|| Card::plain(ways_on)));
    cards
}

fn timeline(replay: &Replay) -> Timeline {
    let (position, length) = (replay.history.cursor(), replay.history.len());
    // A review speaks of the move that is about to be played.
    let number = position + usize::from(replay.judgement().is_some());
    let mut caption = message!("replay-position", position = number, length = length);
    let Some(review) = &replay.review else {
        return Timeline { caption, position, length, graph: None, marks: Vec::new() };
    };
    let shown = replay.judgement().or(review.judgements().last());
    // The graph is of the milestone's chance, even where a verdict comes from an endgame's.
    let chances = shown.and_then(|shown| shown.advice.chances());
    if let Some(chances) = chances.filter(|it| matches!(it.aim, Aim::Milestone(_))) {
        caption = Message::facts([caption, chance_caption(&chances)]);
    }
    let marks: Vec<_> = replay.mistakes().filter_map(point).collect();
    let graph = Some(graph(review, length, &marks)).filter(|points| !points.is_empty());
    Timeline { caption, position, length, graph, marks }
}

fn point((index, judged): (usize, &Judgement)) -> Option<(usize, f32)> {
    Some((index, judged.advice.board_chance()?))
}

/// The chance of each board. It passes through the `marks`.
fn graph(review: &Review, length: usize, marks: &[(usize, f32)]) -> Vec<(usize, f32)> {
    let judged = review.judgements();
    let sampled = judged.iter().enumerate().step_by(1 + length / GRAPH_POINTS);
    let last = judged.len().checked_sub(1).and_then(|last| review.chance_after(last));
    let mut points: Vec<_> = sampled.filter_map(point).chain(marks.iter().copied()).collect();
    points.extend(last.map(|chance| (judged.len(), chance)));
    points.sort_by_key(|&(index, _)| index);
    points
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
fn move_card(replay: &Replay, judged: &JudgedMove, play_on: Action) -> Card {
    let try_it = Action::own(message!("try-it"), ReplayAction::Try).on(Binding::PlayOn);
    let next = Action::new(message!("next-mistake"), Command::NextMistake).on(Binding::NextMistake);
    let actions =
        vec![try_it.prominent(judged.is_fault()), next.enabled(replay.next_mistake().is_some())];
    Card::raised(judged.rows(true)).and([Row::Actions(actions), Row::action(play_on)])
}
