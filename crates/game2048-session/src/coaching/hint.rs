//! The coach's advice on the position on show: one sentence, and a bar for each group of moves.

use game2048_coach::{Advice, Coach, Level, MoveGroup};
use game2048_core::{Direction, Game};

use super::loader::{CoachStatus, Need};
use super::wording;
use crate::i18n::{Message, message};
use crate::view::{Card, MoveBar, Row};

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

    /// The cells that its sentence speaks of.
    pub(crate) fn marked(&self, status: CoachStatus) -> Vec<usize> {
        let merit = self.advice(status).filter(|advice| !advice.is_lost()).and_then(Advice::merit);
        merit.map(|merit| merit.cells().iter().collect()).unwrap_or_default()
    }

    pub(crate) fn card(&self, game: &Game, status: CoachStatus) -> Option<Card> {
        if !self.is_asked {
            return None;
        }
        let only = |words| Some(Card::raised([Row::Lead(words, None)]));
        let Some(advice) = self.advice(status) else {
            let excuse = status.excuse(Need::Advice, &game.rules());
            return only(excuse.unwrap_or_else(|| message!("coach-thinking")));
        };
        let lead = match advice.best() {
            None => return only(message!("hint-no-move")),
            Some(_) if advice.is_lost() => return only(message!("hint-lost")),
            Some(best) if status.is_stand_in(&game.rules()) => {
                message!("hint-stand-in", direction = best)
            }
            Some(best) => message!("hint-best", direction = best),
        };
        let groups = advice.groups();
        let is_all_equal = matches!(&groups[..], [all] if all.moves.len() > 1);
        let equal = is_all_equal.then(|| message!("hint-all-equal"));
        let sentence = advice.merit().map(wording::merit).or(equal);
        let caption = advice.chances().map(|chances| Row::Note(wording::chance_caption(&chances)));
        let bars = Row::Moves(groups.iter().map(bar).collect());
        Some(Card::raised([Row::Lead(lead, sentence), bars]).and(caption))
    }
}

fn bar(group: &MoveGroup) -> MoveBar {
    let (chance, verdict) = (group.chance.map(wording::chance), wording::verdict(group.verdict));
    let figure = chance.clone().unwrap_or_else(|| verdict.clone());
    let moves = Message::list(group.moves.iter().copied().map(Message::slide));
    let spoken = message!(
        "finding",
        slide = moves,
        verdict = Message::list([verdict].into_iter().chain(chance))
    );
    let (directions, tone) = (group.moves.clone(), group.verdict.into());
    MoveBar { directions, share: group.chance, figure, tone, spoken }
}
