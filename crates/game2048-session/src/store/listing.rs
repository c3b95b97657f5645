//! All that the store holds, read at one moment.

use std::{cmp::Reverse, collections::BTreeMap};

use game2048_core::Board;

use super::{Bests, GameId, GameSummary, Store, StoreError};
use crate::kept_review::Grade;
use crate::saved_game::{Challenge, Outcome};
use crate::{drills::Drills, settings::Choices};

/// All the saved games.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The games, last played first. Those never moved in are left out.
    pub games: Vec<GameSummary>,
    /// The one that is being played, or would be resumed.
    pub current: Option<GameId>,
    /// The files that could not be read.
    pub problems: Vec<StoreError>,
    pub(crate) bests: Bests,
    pub(crate) details: BTreeMap<GameId, Details>,
}

/// What a game's summary leaves out.
#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) board: Board,
    pub(crate) challenge: Option<Challenge>,
    pub(crate) own_outcome: Option<Outcome>,
    pub(crate) unaided_score: Option<u64>,
    /// From a review of the whole game.
    pub(crate) grade: Option<Grade>,
    /// Of its journal, by which a deletion knows that nothing has been played since.
    pub(crate) length: u64,
}

impl Store {
    /// Lists the games. A file that cannot be read is reported, and does not hide the others.
    pub fn games(&self) -> Listing {
        let mut problems = Vec::new();
        let state = self.files.read_shared(&self.unsaved.state, &mut problems);
        // Read only so that their damage is listed.
        self.choices(&mut problems);
        self.position(&mut problems);
        self.drills(&mut problems);
        let mut listing = Listing { bests: state.bests, ..Listing::default() };
        let mut newest = None;
        self.each_game(&mut problems, |open| {
            newest = newest.max(Some((open.played_ms, open.id)));
            let game = &open.game;
            if game.is_untouched() {
                return;
            }
            let own_outcome = game.own_outcome();
            listing.bests.raise(game.game().rules().size(), own_outcome.map_or(0, |own| own.score));
            let review = self.review(open.id).filter(|review| review.is_of_all(&game.history));
            let details = Details {
                board: game.game().board(),
                challenge: game.challenge(),
                own_outcome,
                unaided_score: game.unaided_score(),
                grade: review.map(|review| review.grade),
                length: open.written(),
            };
            listing.details.insert(open.id, details);
            listing.games.push(open.summary());
        });
        listing.games.sort_by_key(|game| Reverse(game.played_ms));
        listing.problems = problems;
        listing.current = match self.open.last() {
            // Once another copy has played on in the file, it no longer holds this copy's game.
            Some((_, game)) => game.has_its_file(&self.files).unwrap_or(true).then_some(game.id),
            None => state.last.filter(|&id| self.has(id)).or(newest.map(|(_, id)| id)),
        };
        listing
    }

    pub(crate) fn choices(&self, problems: &mut Vec<StoreError>) -> Choices {
        self.files.read_shared(&self.unsaved.choices, problems)
    }

    pub(crate) fn drills(&self, problems: &mut Vec<StoreError>) -> Drills {
        self.files.read_shared(&self.unsaved.drills, problems)
    }

    /// The board last set up in the editor.
    pub(crate) fn position(&self, problems: &mut Vec<StoreError>) -> Option<Board> {
        self.files.read_shared(&self.unsaved.position, problems).board
    }

    /// The best scores, from the state file or, failing that, from the games.
    pub(crate) fn bests(&self, problems: &mut Vec<StoreError>) -> Bests {
        let state = self.files.read_shared(&self.unsaved.state, problems);
        if state.last.is_some() { state.bests } else { self.games().bests }
    }
}
