//! The coach's advice on the position on show: the best move and why, and what is wrong with the
//! others.

use game2048_coach::{Advice, Coach, Level, MoveGroup, Verdict};
use game2048_core::{Direction, Game};

use super::loader::{CoachStatus, Need};
use super::wording;
use crate::i18n::{Message, message};
use crate::input::Command;
use crate::view::{Action, Card, Icon, Row};

/// As the keys lie on a keyboard.
const ORDER: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

/// A mode makes a new one whenever its position changes.
#[derive(Debug, Default)]
pub(crate) struct Hint {
    is_asked: bool,
    /// With the generation of the coach that gave it.
    answer: Option<(Box<Advice>, u32)>,
}

impl Hint {
    pub(crate) fn ask(&mut self) {
        self.is_asked = true;
    }

    /// Shows advice that the coach has given already.
    pub(crate) fn show(&mut self, advice: Advice, status: CoachStatus) {
        *self = Self { is_asked: true, answer: Some((Box::new(advice), status.generation)) };
    }

    fn advice(&self, status: CoachStatus) -> Option<&Advice> {
        let (advice, generation) = self.answer.as_ref()?;
        (*generation == status.generation).then_some(advice)
    }

    pub(crate) fn is_asked(&self) -> bool {
        self.is_asked
    }

    pub(crate) fn need(&self, status: CoachStatus) -> Option<Need> {
        (self.is_asked && self.advice(status).is_none()).then_some(Need::Advice)
    }

    /// Takes one short step.
    pub(crate) fn work(
        &mut self,
        coach: &mut Coach,
        game: &Game,
        level: Level,
        status: CoachStatus,
    ) {
        if coach.prepare(&game.board(), &game.rules()) {
            self.show(coach.advise(&game.board(), &game.rules(), level), status);
        }
    }

    /// The move to mark on the board.
    pub(crate) fn suggestion(&self, status: CoachStatus) -> Option<Direction> {
        self.advice(status).filter(|advice| !advice.is_lost())?.best()
    }

    pub(crate) fn card(&self, game: &Game, status: CoachStatus) -> Option<Card> {
        if !self.is_asked {
            return None;
        }
        let (advice, rules) = (self.advice(status), game.rules());
        let heading = match advice.map(|advice| (advice.best(), advice.is_lost())) {
            None => {
                status.excuse(Need::Advice, &rules).unwrap_or_else(|| message!("coach-thinking"))
            }
            Some((None, _)) => message!("hint-no-move"),
            Some((_, true)) => message!("hint-lost"),
            Some((Some(best), _)) if status.is_stand_in(&rules) => {
                message!("hint-stand-in", direction = best)
            }
            Some((Some(best), _)) => message!("hint-best", direction = best),
        };
        let suggestion = self.suggestion(status);
        let groups = advice.map(Advice::groups).unwrap_or_default();
        let moves = ORDER.map(|direction| {
            let is_legal = game.legal_moves().contains(direction);
            let group = groups.iter().find(|group| group.moves.contains(&direction));
            let chance = group.and_then(|group| group.chance).map(wording::chance);
            let verdict = group.map(|group| wording::verdict(group.verdict));
            let unknown = if is_legal { Message::of("…") } else { message!("hint-blocked") };
            let action = Action::new(Message::slide(direction), Command::Move(direction));
            let action =
                action.icon(Icon::Arrow(direction)).detail(chance.or(verdict).unwrap_or(unknown));
            action.enabled(is_legal).prominent(suggestion == Some(direction))
        });
        let advice = advice.filter(|_| suggestion.is_some());
        let merit = advice.and_then(Advice::merit).map(wording::merit).map(Row::Text);
        let card =
            Card::raised([Row::Heading(heading)]).and(merit).and([Row::Actions(moves.into())]);
        Some(card.and(advice.into_iter().flat_map(|advice| comparison_rows(advice, &groups))))
    }
}

/// What the figures are the chance of, and a sentence on each move that is worse than the best.
fn comparison_rows(advice: &Advice, groups: &[MoveGroup]) -> Vec<Row> {
    let caption = advice.chances().map(|chances| Row::Note(wording::chance_caption(&chances)));
    let sentence = |(direction, verdict): (Direction, Verdict)| {
        let would_be = Message::named("hint-would-be", verdict.name());
        let reason = advice.reasons(direction).first().copied().map(wording::reason);
        Message::sentences(
            [would_be.with("slide", Message::slide(direction))].into_iter().chain(reason),
        )
    };
    let worse = groups.iter().skip(1).flat_map(|it| it.moves.iter().map(|&way| (way, it.verdict)));
    caption.into_iter().chain(worse.map(sentence).map(Row::Text)).collect()
}
