//! What a finished review says of the whole game: the level, the few mistakes that cost most, the
//! habit behind them and what to practise. The rest comes on request.

use game2048_coach::{Level, Review, Verdict};

use super::state::{LONGEST_LIST, Replay, ReplayAction};
use crate::coaching::wording::{self, verdict};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent};
use crate::view::{Action, Card, Figure, Row};

pub(super) fn cards(replay: &Replay, review: &Review, context: &Context) -> Vec<Card> {
    if review.judgements().is_empty() {
        return vec![Card::raised([Row::Text(message!("review-no-moves"))])];
    }
    let is_on_a_move = replay.judgement().is_some();
    let mut opening = vec![Row::Text(wording::story(review))];
    if !is_on_a_move && replay.next_mistake().is_some() {
        let first = Action::new(message!("first-mistake"), Command::NextMistake);
        opening.push(Row::action(first.on(Binding::NextMistake).prominent(true)));
    }
    let mut cards = vec![if is_on_a_move { Card::plain(opening) } else { Card::raised(opening) }];
    cards.extend(practice_card(review, context));
    let heading = match (replay.mistakes().count(), review.mistakes().count()) {
        (count, total) if count < total => message!("some-mistakes", count = count, total = total),
        _ => message!("all-mistakes"),
    };
    let mistakes = replay.mistakes().map(|it| visit(it.0, wording::mistake(review, it)));
    cards.extend(list_card(heading, mistakes));
    let label =
        if replay.shows_details { message!("review-less") } else { message!("review-more") };
    cards.push(Card::plain([Row::action(Action::own(label, ReplayAction::ToggleDetails))]));
    if replay.shows_details {
        cards.extend(detail_cards(review));
    }
    cards
}

/// The habit that cost most, with the drills and the lesson that help.
fn practice_card(review: &Review, context: &Context) -> Option<Card> {
    let worst = *review.habits().first()?;
    let due = context.profile.drills.due(context.now.as_secs()).count();
    let drills = Action::new(message!("drills"), Intent::OpenDrills)
        .detail(message!("drills-due", count = due));
    let rows = [Row::Heading(message!("review-practise")), Row::Text(wording::worst_habit(&worst))];
    let actions = [(due > 0).then_some(drills), review.practice().map(wording::lesson_action)];
    Some(Card::plain(rows).and(actions.into_iter().flatten().map(Row::action)))
}

fn detail_cards(review: &Review) -> Vec<Card> {
    let count = |kind: Verdict| Figure::new(verdict(kind), review.count(kind));
    let (sound, faults) = Verdict::ALL.iter().partition::<Vec<Verdict>, _>(|kind| !kind.is_fault());
    let counts = [sound, faults].map(|kinds| Row::Figures(kinds.into_iter().map(count).collect()));
    let option = |level: Level| {
        Action::own(wording::level(level), ReplayAction::ReviewAt(level))
            .prominent(level == review.level())
    };
    let levels = Row::Choice(message!("review-at-level"), Level::ALL.map(option).into());
    let explanation = Row::Note(message!("review-explanation"));
    let mut cards = vec![Card::plain(counts).and([explanation]), Card::plain([levels])];
    let endgames = review.endgames().into_iter().rev().take(LONGEST_LIST);
    let endgames = endgames.map(|it| visit(*it.moves.start(), wording::endgame(&it)));
    cards.extend(list_card(message!("lesson-endgame"), endgames));
    cards.extend(luck_card(review));
    cards
}

/// An action that goes to a move.
fn visit(index: usize, [label, detail]: [Message; 2]) -> Row {
    let label = Message::facts([message!("move-number", number = index + 1), label]);
    Row::action(Action::new(label, Command::Seek(index)).detail(detail))
}

/// `None` if there is nothing to list.
fn list_card(heading: Message, rows: impl Iterator<Item = Row>) -> Option<Card> {
    Some(Card::plain([Row::Heading(heading)]).and(rows)).filter(|card| card.rows.len() > 1)
}

fn luck_card(review: &Review) -> Option<Card> {
    let spawn = |(index, _)| Some(visit(index, wording::spawn(review, index)?));
    let spawns = review.decisive_spawns().filter_map(spawn);
    Some(Card::plain([Row::Heading(wording::luck(review)?)]).and(spawns))
}
