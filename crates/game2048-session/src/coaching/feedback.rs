//! The coach's verdict on one move, and the work that is left before it can be shown.

use game2048_coach::{Coach, Level};
use game2048_core::{Board, Direction, Rules, Turn};

use super::judged_move::JudgedMove;
use crate::i18n::{Message, message};
use crate::view::{Card, Miniature, Row, Tone};

#[derive(Debug, Default)]
pub(crate) enum Feedback {
    #[default]
    None,
    /// The coach has yet to look at this move from this board.
    Awaited(Board, Direction),
    /// With how the coach would have gone on, once that has been worked out.
    Given(Box<JudgedMove>, Option<Vec<Turn>>),
}

impl Feedback {
    pub(crate) fn given(judged: Option<JudgedMove>) -> Self {
        judged.map_or(Self::None, |judged| Self::Given(Box::new(judged), None))
    }

    pub(crate) fn judged(&self) -> Option<&JudgedMove> {
        match self {
            Self::Given(judged, _) => Some(judged),
            _ => None,
        }
    }

    pub(crate) fn is_awaited(&self) -> bool {
        matches!(self, Self::Awaited(..))
    }

    pub(crate) fn has_work(&self) -> bool {
        self.is_awaited() || matches!(self, Self::Given(judged, None) if judged.is_fault())
    }

    /// Takes one short step. Gives the verdict on the step that reaches it.
    pub(crate) fn work(
        &mut self,
        coach: &mut Coach,
        rules: &Rules,
        level: Level,
    ) -> Option<JudgedMove> {
        match self {
            Self::Awaited(board, direction) if coach.prepare(board, rules) => {
                let judged =
                    JudgedMove::from_advice(&coach.advise(board, rules, level), *direction);
                *self = Self::given(judged);
                return judged;
            }
            Self::Given(judged, line) => {
                *line = Some(coach.best_line(&judged.judgement));
            }
            _ => {}
        }
        None
    }

    /// For a fault: how the coach would go on after the better move.
    pub(crate) fn follow_up_card(&self) -> Option<Card> {
        let Self::Given(_, Some(line)) = self else { return None };
        let reply = |turn: &Turn| {
            let direction = turn.direction();
            let board = turn.before().slide(direction)?.board();
            let (marked, caption) = (Vec::new(), Message::slide(direction));
            Some(Miniature { board, marked, direction, caption, tone: Tone::Plain })
        };
        let replies: Vec<_> = line.iter().skip(1).filter_map(reply).collect();
        let rows = || [Row::Note(message!("compare-follow-up")), Row::Boards(replies.clone())];
        (!replies.is_empty()).then(|| Card::raised(rows()))
    }
}
