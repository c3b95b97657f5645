//! The ways to get about a long game: by mistake, by milestone, by fifty moves and by tenths.

use super::state::{Replay, ReplayAction};
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent, JUMP};
use crate::view::{Action, Card, Icon, Place, Row};

/// The largest tiles of the game, which each get a button, and those that the keys stop at.
const BUTTONS: usize = 4;
const STOPS: usize = 8;

/// A way to go, which means the same wherever the player is.
#[derive(Clone, Copy, Hash)]
pub(super) enum Step {
    PreviousMistake,
    PreviousMilestone,
    NextMilestone,
    JumpBack,
    JumpOn,
    /// To the move that made the top tile with this place in the game's list.
    TopTile(usize),
}

/// The moves made at the position that `step` leads to; `None` if there is nothing that way.
pub(super) fn destination(replay: &Replay, step: Step) -> Option<usize> {
    let cursor = replay.history.cursor();
    let tops = &replay.top_tiles;
    let mut milestones = tops[tops.len().saturating_sub(STOPS)..].iter().map(|&(moves, _)| moves);
    match step {
        Step::PreviousMistake => {
            replay.mistakes().map(|(index, _)| index).filter(|&index| index < cursor).last()
        }
        Step::PreviousMilestone => milestones.rfind(|&moves| moves < cursor),
        Step::NextMilestone => milestones.find(|&moves| moves > cursor),
        Step::JumpBack => (cursor > 0).then(|| cursor.saturating_sub(JUMP)),
        Step::JumpOn => (!replay.is_at_end()).then_some(cursor + JUMP),
        Step::TopTile(place) => tops.get(place).map(|&(moves, _)| moves),
    }
}

pub(super) fn keys(replay: &Replay) -> Vec<Action> {
    let go = |binding, step| Action::unlisted(binding, Intent::own(ReplayAction::Go(step)));
    let mut keys = vec![
        Action::unlisted(Binding::FirstMove, Command::Seek(0)),
        Action::unlisted(Binding::LastMove, Command::Seek(usize::MAX)),
        go(Binding::PreviousMilestone, Step::PreviousMilestone),
        go(Binding::NextMilestone, Step::NextMilestone),
        go(Binding::JumpBack, Step::JumpBack),
        go(Binding::JumpOn, Step::JumpOn),
    ];
    let tenths = |digit: char| digit.to_digit(10).unwrap_or(0) as usize;
    let length = replay.history.len();
    keys.extend(Action::on_digits(|digit| Command::Seek(length * tenths(digit) / 10).into()));
    if replay.review.is_some() {
        keys.push(Action::unlisted(Binding::NextMistake, Command::NextMistake));
        keys.push(go(Binding::PreviousMistake, Step::PreviousMistake));
    }
    keys
}

/// The same for a finger. A short game needs none of it.
pub(super) fn card(replay: &Replay) -> Option<Card> {
    let tops = replay.top_tiles.iter().enumerate().rev().take(BUTTONS).rev();
    let tiles = tops.map(|(place, &(_, tile))| {
        let label = message!("go-to-tile", tile = tile);
        Action::own(label, ReplayAction::Go(Step::TopTile(place))).icon(Icon::Tile(Some(tile)))
    });
    let jumps = [
        (Step::JumpBack, Binding::JumpBack, '−', message!("key-jump-back", count = JUMP)),
        (Step::JumpOn, Binding::JumpOn, '+', message!("key-jump-on", count = JUMP)),
    ];
    let jumps = jumps.map(|(step, binding, sign, spoken)| {
        let jump = Action::own(Message::of(format!("{sign}{JUMP}")), ReplayAction::Go(step));
        Action {
            spoken: Some(spoken),
            ..jump.on(binding).enabled(destination(replay, step).is_some())
        }
    });
    let rows = [
        Row::Heading(message!("go-to")),
        Row::Actions(tiles.collect()),
        Row::Actions(jumps.into()),
    ];
    (replay.history.len() > JUMP).then(|| Card::raised(rows).unspoken().at(Place::Aside))
}
