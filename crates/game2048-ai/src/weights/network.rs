//! The trained weights for 4x4.

use std::fmt;

use game2048_core::{Board, Rules, Size};

use super::slot::{AnySlot, Slot};
use super::{Part, WeightsError};
use crate::eval::downgrade;
use crate::eval::survival::{SurvivalEval, SurvivalNetwork};
use crate::eval::tuples::{Opening, Tuples, is_opening};
use crate::{bitboard::Bitboard, formation::Book, search::Model};

/// Trained weights for 4x4: an n-tuple network that estimates the points still to come, and perhaps
/// a survival network and a book for the late stages.
///
/// Each [`Part`] is unpacked when it is first read. The default has no parts until they are
/// [supplied](Self::supply), and the AI does without those that are missing.
#[derive(Default)]
pub struct Network {
    pub(super) opening: Slot<Opening>,
    pub(super) tuples: Slot<Tuples>,
    pub(super) survival: Slot<SurvivalNetwork>,
    pub(super) book: Slot<Book>,
}

impl Network {
    pub(super) fn slot(&self, part: Part) -> &dyn AnySlot {
        match part {
            Part::Opening => &self.opening,
            Part::Tuples => &self.tuples,
            Part::Survival => &self.survival,
            Part::Book => &self.book,
        }
    }

    /// Whether this part has been supplied.
    pub fn has(&self, part: Part) -> bool {
        self.slot(part).is_supplied()
    }

    /// Whether this part can be read with no wait.
    pub fn is_unpacked(&self, part: Part) -> bool {
        self.slot(part).is_unpacked()
    }

    /// Unpacks a part for a millisecond or two, so that a frontend with no threads keeps drawing.
    /// Gives `true` while there is more to do.
    ///
    /// # Errors
    /// If the part is damaged.
    pub fn unpack_more(&self, part: Part) -> Result<bool, WeightsError> {
        self.slot(part).step()
    }

    /// The points that it expects after `afterstate`: a board that has slid and awaits its spawn.
    ///
    /// It is `None` unless the board is 4x4 and within the network's range. Tiles above 8192 are
    /// valued as [`Scale::Points`](crate::Scale::Points) says.
    pub fn evaluate(&self, afterstate: &Board) -> Option<f32> {
        Some(self.value(self.for_points(afterstate)?))
    }

    /// The survival network's estimate of how often the game is lost within some hundreds of moves
    /// after `afterstate`, if it plays with no search. It is `None` where that network does not play.
    pub fn risk(&self, afterstate: &Board) -> Option<f32> {
        let (model, packed) = self.for_survival(afterstate, &Rules::default())?;
        Some(1.0 - model.value(packed))
    }

    /// The board for the n-tuples, if they can value it and the boards that a search will meet.
    pub(crate) fn for_points(&self, board: &Board) -> Option<Bitboard> {
        let lacks = |part: Part| !self.has(part) && part.is_needed(board.tile_sum());
        downgrade(board).filter(|_| !lacks(Part::Opening) && !lacks(Part::Tuples))
    }

    /// The survival network and the board for it, where it plays: from 4096 on.
    pub(crate) fn for_survival(
        &self,
        board: &Board,
        rules: &Rules,
    ) -> Option<(SurvivalEval<'_>, Bitboard)> {
        if board.size() != Size::CLASSIC || board.exponents().iter().all(|&it| it < 12) {
            return None;
        }
        let network = self.survival()?;
        Some((SurvivalEval::new(network, rules), network.goal.view(board)?))
    }

    pub(crate) fn book(&self) -> Option<&Book> {
        self.book.get()
    }

    #[inline]
    pub(crate) fn value(&self, afterstate: Bitboard) -> f32 {
        match is_opening(afterstate) {
            true => self.opening.get().map_or(0.0, |opening| opening.value(afterstate)),
            false => self.tuples.get().map_or(0.0, |tuples| tuples.value(afterstate)),
        }
    }
}

/// For `game2048-train`.
#[doc(hidden)]
impl Network {
    pub fn survival(&self) -> Option<&SurvivalNetwork> {
        self.survival.get()
    }

    pub fn of_tuples(opening: Opening, tuples: Tuples) -> Self {
        let network = Self::default();
        network.opening.fill(Some(opening));
        network.tuples.fill(Some(tuples));
        network
    }

    pub fn of_survival(survival: SurvivalNetwork) -> Self {
        let network = Self::default();
        network.survival.fill(Some(survival));
        network
    }

    pub fn of_book(book: Book) -> Self {
        let network = Self::default();
        network.book.fill(Some(book));
        network
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Part::ALL.iter().filter(|&&part| self.has(part))).finish()
    }
}
