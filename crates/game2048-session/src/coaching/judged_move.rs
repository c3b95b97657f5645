//! What the coach found about one move, whether in a review, a puzzle or a game.

use game2048_coach::{Advice, Judgement, Merit};
use game2048_core::{Board, Direction};

use super::wording;
use crate::i18n::{Message, message};
use crate::view::{Badge, Miniature, Row, Tone};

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

    /// The move for the board's rim, in the colour of its verdict.
    pub(crate) fn arrow(&self) -> (Direction, Tone) {
        (self.judgement.played, self.judgement.verdict.into())
    }

    /// The verdict and the move.
    pub(crate) fn headline(&self) -> Row {
        let (direction, tone) = self.arrow();
        let text = message!("finding-played", direction = direction);
        Row::Badged(Badge { tone, text: wording::verdict(self.judgement.verdict) }, text)
    }

    /// The reason or the merit. With neither, and if `names_best`, the better move.
    pub(crate) fn sentence(&self, names_best: bool) -> Option<Row> {
        let why = self.judgement.reason.map(wording::reason).or(self.merit.map(wording::merit));
        let sentence = match self.better() {
            _ if self.judgement.advice.is_lost() => Some(message!("finding-no-way-out")),
            Some(best) if names_best => Some(wording::against(self.judgement.reason, best)),
            Some(_) => why,
            None => why.or(Some(message!("finding-sound"))),
        };
        sentence.map(Row::Text)
    }

    /// The move's chance, and for a fault the best move's too.
    pub(crate) fn chances(&self) -> Option<Row> {
        wording::chances(&self.judgement).map(Row::Note)
    }

    /// All of that, for a move that has just been played.
    pub(crate) fn rows(&self) -> Vec<Row> {
        [self.headline()].into_iter().chain(self.sentence(false)).chain(self.chances()).collect()
    }

    /// The boards that the move and any better one lead to, and what their figures are.
    pub(crate) fn comparison(&self) -> impl Iterator<Item = Row> {
        let chances = self.judgement.chances();
        let after = |(direction, tone), caption| {
            let chance = chances.and_then(|it| it.of(direction)).map(wording::chance);
            let caption = Message::facts([caption].into_iter().chain(chance));
            let board = self.board().slide(direction)?.board();
            let marked = self.marked_after(Some(direction));
            Some(Miniature { board, marked, direction, caption, tone })
        };
        let played = after(self.arrow(), message!("compare-played"));
        let better =
            self.better().and_then(|it| after((it, Tone::Good), message!("compare-better")));
        let caption = chances.map(|chances| Row::Note(wording::chance_caption(&chances)));
        [Row::Boards(played.into_iter().chain(better).collect())].into_iter().chain(caption)
    }
}
