//! Cards: rows that belong together, their look, and where they go.

use game2048_coach::Verdict;

use super::row::Row;
use crate::i18n::Message;

/// What the colour of a card, a bar, a badge or an arrow says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Nothing. A card stands straight on the page.
    #[default]
    Plain,
    /// Nothing. A card is set off from the page.
    Raised,
    /// A good move, or good news.
    Good,
    /// An inaccuracy.
    Inaccuracy,
    /// A mistake.
    Mistake,
    /// A blunder, or an error.
    Bad,
    /// A win or a new best.
    Gold,
}

impl From<Verdict> for Tone {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Inaccuracy => Self::Inaccuracy,
            Verdict::Mistake => Self::Mistake,
            Verdict::Blunder => Self::Bad,
            _ => Self::Good,
        }
    }
}

/// Where a card goes. Cards of one place keep their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// It never moves and never scrolls away.
    Pinned,
    /// Beside or under the board, or in a page's body.
    #[default]
    Main,
    /// In a second column where there is room for one, and else after the main cards.
    Aside,
    /// In the room that the others leave, if they leave any. It causes no scrolling.
    Spare,
}

/// Rows that belong together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    /// Its look.
    pub tone: Tone,
    /// Where it goes.
    pub place: Place,
    /// Its rows, from the top.
    pub rows: Vec<Row>,
    /// Whether a screen reader is told its text without being asked.
    is_spoken: bool,
}

impl Card {
    pub(crate) fn new(tone: Tone, rows: impl IntoIterator<Item = Row>) -> Self {
        let rows = rows.into_iter().collect();
        Self { tone, place: Place::Main, rows, is_spoken: tone != Tone::Plain }
    }

    pub(crate) fn plain(rows: impl IntoIterator<Item = Row>) -> Self {
        Self::new(Tone::Plain, rows)
    }

    pub(crate) fn raised(rows: impl IntoIterator<Item = Row>) -> Self {
        Self::new(Tone::Raised, rows)
    }

    /// With more rows at its end. An `Option` is a row that is only sometimes there.
    pub(crate) fn and(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// For a card that is always there or always changing, and would be tiresome to hear.
    pub(crate) fn unspoken(self) -> Self {
        Self { is_spoken: false, ..self }
    }

    /// Whether it announces a result. Its text then stands under the middle of its title.
    pub fn is_banner(&self) -> bool {
        self.rows.iter().any(|row| matches!(row, Row::Title(_)))
    }

    /// What a screen reader is told of it, as sentences.
    pub(crate) fn spoken(&self) -> impl Iterator<Item = Message> {
        let parts = self.rows.iter().flat_map(|row| match row {
            Row::Problem(text) => vec![text],
            _ if !self.is_spoken => Vec::new(),
            Row::Title(text) | Row::Heading(text) | Row::Text(text) => vec![text],
            Row::Lead(..) | Row::Badged(..) => row.texts(),
            _ => Vec::new(),
        });
        parts.map(|text| text.clone().sentence())
    }
}
