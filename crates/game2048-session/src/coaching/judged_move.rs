//! What the coach found about one move, whether in a review, a puzzle or a game.

use game2048_coach::{Advice, Judgement, Merit};
use game2048_core::{Board, Direction, Turn};

use super::wording;
use crate::i18n::{Message, message};
use crate::view::{Miniature, Row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct JudgedMove {
    pub(crate) judgement: Judgement,
    /// What the move does, if it is the best.
    merit: Option<Merit>,
}

impl JudgedMove {
    pub(crate) fn new(judgement: Judgement) -> Self {
        let is_best = judgement.advice.best() == Some(judgement.played);
        Self { judgement, merit: if is_best { judgement.advice.merit() } else { None } }
    }

    /// `None` if the move is blocked.
    pub(crate) fn from_advice(advice: &Advice, played: Direction) -> Option<Self> {
        advice.judge(played).map(Self::new)
    }

    /// Before the move.
    pub(crate) fn board(&self) -> Board {
        self.judgement.advice.board()
    }

    pub(crate) fn is_fault(&self) -> bool {
        self.judgement.verdict.is_fault()
    }

    /// The move that was better, if this one was a fault.
    pub(crate) fn better(&self) -> Option<Direction> {
        self.is_fault().then_some(self.judgement.best)
    }

    /// The cells that the reason or the merit is about, on the board before the move or after it.
    pub(crate) fn marked(&self, shown: &Board) -> Vec<usize> {
        self.marked_after(Some(self.judgement.played).filter(|_| self.board() != *shown))
    }

    /// The same after any slide from the board before the move.
    pub(crate) fn marked_after(&self, slide: Option<Direction>) -> Vec<usize> {
        let reason = self.judgement.reason.map(|reason| reason.cells);
        let cells = reason.or(self.merit.map(|merit| merit.cells())).unwrap_or_default();
        slide.map_or(cells, |direction| cells.after(&self.board(), direction)).iter().collect()
    }

    /// The verdict, the reason, the chances and, if `names_best`, the better move.
    pub(crate) fn rows(&self, names_best: bool) -> Vec<Row> {
        let Judgement { advice, played, verdict, reason, .. } = &self.judgement;
        let slide = Message::slide(*played);
        if advice.is_lost() {
            return vec![Row::Heading(message!("finding-lost", slide = slide))];
        }
        let headline = message!("finding", slide = slide, verdict = wording::verdict(*verdict));
        let better = self.better().filter(|_| names_best);
        let better = better.map(|best| message!("finding-better", slide = Message::slide(best)));
        let sentences = [reason.map(wording::reason), self.merit.map(wording::merit), better];
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        let text = (!sentences.is_empty()).then(|| Row::Text(Message::sentences(sentences)));
        let chances = wording::chances(&self.judgement).map(Row::Note);
        [Some(Row::Heading(headline)), text, chances].into_iter().flatten().collect()
    }

    /// The boards that the move played and the better one lead to, and how the coach would go on.
    pub(super) fn comparison(&self, best_line: &[Turn]) -> Vec<Row> {
        let after = |direction, caption| {
            let chance =
                self.judgement.chances().and_then(|it| it.of(direction)).map(wording::chance);
            let caption = Message::facts([caption].into_iter().chain(chance));
            let board = self.board().slide(direction)?.board();
            let marked = self.marked_after(Some(direction));
            Some(Miniature { board, marked, direction, caption })
        };
        let played = after(self.judgement.played, message!("compare-played"));
        let better = after(self.judgement.best, message!("compare-better"));
        let mut rows = vec![Row::Boards(played.into_iter().chain(better).collect())];
        let reply = |turn: &Turn| {
            let direction = turn.direction();
            let board = turn.before().slide(direction)?.board();
            let caption = Message::slide(direction);
            Some(Miniature { board, marked: Vec::new(), direction, caption })
        };
        let replies: Vec<_> = best_line.iter().skip(1).filter_map(reply).collect();
        if !replies.is_empty() {
            rows.extend([Row::Note(message!("compare-follow-up")), Row::Boards(replies)]);
        }
        rows
    }
}
