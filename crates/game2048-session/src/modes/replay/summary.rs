//! What a finished review says of the whole game: how it ended, the few mistakes that cost most, and
//! the habit behind them. The rest comes on request.

use game2048_coach::{Judgement, Level, Review, Verdict};

use super::state::{LONGEST_LIST, Replay, ReplayAction};
use crate::coaching::wording::{self, verdict};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent};
use crate::view::{Action, Card, Figure, Place, Row};

/// What stands beside the game's last position.
pub(super) fn cards(replay: &Replay, review: &Review) -> Vec<Card> {
    if review.judgements().is_empty() {
        return vec![Card::raised([Row::Text(message!("review-no-moves"))])];
    }
    let accuracy = review.accuracy().map(wording::accuracy);
    let lead = match accuracy {
        Some(share) => message!("review-lead", share = share),
        None => message!("review-too-early"),
    };
    let has_mistakes = replay.next_mistake().is_some();
    let faultless = (!has_mistakes).then(|| message!("review-no-mistakes"));
    let ending = review.ending().map(|(index, _)| {
        let label = message!("show-move", number = index + 1);
        Action::new(label, Command::Seek(index)).on(Binding::Confirm).prominent(true)
    });
    let first = Action::new(message!("first-mistake"), Command::NextMistake);
    let first = has_mistakes.then(|| first.on(Binding::NextMistake).prominent(ending.is_none()));
    let actions: Vec<_> = ending.into_iter().chain(first).collect();
    let level = message!("review-level", level = wording::level(review.level()));
    let summary = Card::raised([Row::Lead(lead, wording::ending(review).or(faultless))])
        .and((!actions.is_empty()).then_some(Row::Actions(actions)))
        .and([Row::Note(level)]);
    vec![summary, Card::raised([counts(review, Verdict::is_fault)]).unspoken()]
}

/// How many moves got each of the verdicts that are `wanted`.
fn counts(review: &Review, wanted: fn(Verdict) -> bool) -> Row {
    let count = |kind: Verdict| Figure {
        tone: kind.into(),
        ..Figure::new(verdict(kind), review.count(kind))
    };
    Row::Figures(Verdict::ALL.into_iter().filter(|&kind| wanted(kind)).map(count).collect())
}

/// The listed `mistakes`, and the habit that cost most with the way to practise it.
pub(super) fn list_card(
    replay: &Replay,
    review: &Review,
    mistakes: &[(usize, &Judgement)],
    context: &Context,
) -> Option<Card> {
    let faults = Verdict::ALL.into_iter().filter(|kind| kind.is_fault());
    let heading = match (mistakes.len(), faults.map(|kind| review.count(kind)).sum()) {
        (0, _) => return None,
        (count, total) if count < total => message!("some-mistakes", count = count, total = total),
        _ => message!("all-mistakes"),
    };
    let ending = review.ending().map(|(index, _)| index);
    let entry = |&(index, mistake): &(usize, &Judgement)| {
        let label = match mistake.reason {
            _ if Some(index) == ending => message!("review-how-it-ended"),
            Some(reason) => Message::named("fault", reason.name()).with("tile", reason.tile),
            None => verdict(mistake.verdict),
        };
        let number = message!("move-number", number = index + 1);
        let spoken = Message::facts([number, verdict(mistake.verdict), label.clone()]);
        let visit = Action { spoken: Some(spoken), ..Action::new(label, Command::Seek(index)) };
        let visit = visit.prominent(index == replay.history.cursor());
        Row::Entry(mistake.verdict.into(), Message::of(index + 1), visit)
    };
    let mut card = Card::raised([Row::Heading(heading)]).and(mistakes.iter().map(entry));
    if let Some(worst) = review.habits().first() {
        let has_drills = context.profile.drills.due(context.now.as_secs()).next().is_some();
        let practice = review.practice().map(Intent::OpenLesson);
        let practice = practice.or(has_drills.then_some(Intent::OpenDrills));
        let habit =
            [Row::Note(message!("costliest-habit")), Row::Text(wording::habit(worst.reason))];
        card = card
            .and(habit)
            .and(practice.map(|it| Row::Links(vec![Action::new(message!("practise-it"), it)])));
    }
    Some(card.unspoken().at(Place::Aside))
}

/// The button that shows more, and then what it shows.
pub(super) fn detail_cards(replay: &Replay, review: &Review) -> Vec<Card> {
    if review.judgements().is_empty() {
        return Vec::new();
    }
    let label =
        if replay.shows_details { message!("review-less") } else { message!("review-more") };
    let mut cards =
        vec![Card::plain([Row::action(Action::own(label, ReplayAction::ToggleDetails))])];
    if replay.shows_details {
        let option = |level: Level| {
            Action::own(wording::level(level), ReplayAction::ReviewAt(level))
                .prominent(level == review.level())
        };
        let levels = Row::Choice(message!("review-at-level"), Level::ALL.map(option).into());
        let explanation = Row::Note(message!("review-explanation"));
        cards.push(Card::raised([counts(review, |_| true), explanation, levels]));
        let endgames = review.endgames().into_iter().rev().take(LONGEST_LIST);
        let endgames = endgames.map(|it| visit(*it.moves.start(), wording::endgame(&it)));
        let endgames = Card::plain([Row::Heading(message!("lesson-endgame"))]).and(endgames);
        cards.extend((endgames.rows.len() > 1).then_some(endgames));
        cards.extend(luck_card(review));
    }
    cards.into_iter().map(|card| card.at(Place::Aside)).collect()
}

/// An action that goes to a move.
fn visit(index: usize, [label, detail]: [Message; 2]) -> Row {
    let label = Message::facts([message!("move-number", number = index + 1), label]);
    Row::action(Action::new(label, Command::Seek(index)).detail(detail))
}

fn luck_card(review: &Review) -> Option<Card> {
    let spawn = |(index, _)| Some(visit(index, wording::spawn(review, index)?));
    let spawns = review.decisive_spawns().filter_map(spawn);
    Some(Card::plain([Row::Heading(wording::luck(review)?)]).and(spawns))
}
