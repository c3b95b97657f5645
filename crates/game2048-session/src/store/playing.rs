//! What a session tells the store and asks of it as it plays. Nothing here writes to the storage.

use game2048_core::{Board, Size};
use game2048_record::Help;

use super::open_game::{OpenGame, free_id};
use super::{Fault, GameId, Store, StoreError, journal};
use crate::saved_game::{Entry, SavedGame};
use crate::{drills::Drills, history::History, kept_review::KeptReview, settings::Choices};

/// A session's handle on a game that it has played. The store alone knows the game's ID, which
/// changes if another running copy takes the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A saved game, as a session can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Played(Ticket),
    Listed(GameId),
}

/// A game that is now the current one.
#[derive(Debug)]
pub(crate) struct Resumed {
    pub(crate) game: SavedGame,
    /// Why it is a copy of only the first part of the game asked for.
    pub(crate) damage: Option<StoreError>,
}

impl Store {
    pub(super) fn id_of(&self, which: Which) -> Option<GameId> {
        match which {
            Which::Listed(id) => Some(id),
            Which::Played(ticket) => {
                let open = self.open.iter().find(|(other, _)| *other == ticket);
                open.map(|(_, game)| game.id).or_else(|| self.closed.get(&ticket).copied())
            }
        }
    }

    /// Gives a new game an ID, and makes it the current one.
    pub(crate) fn begin(&mut self, ticket: Ticket, game: SavedGame, now_ms: u64) {
        let journal = journal::begin(&game);
        self.make_current(
            ticket,
            OpenGame::new(free_id(&self.files, now_ms), game, journal, now_ms),
        );
    }

    /// Makes a saved game the current one. If that fails, the current one stays.
    pub(crate) fn resume(
        &mut self,
        which: Which,
        ticket: Ticket,
        now_ms: u64,
    ) -> Result<Resumed, StoreError> {
        let id = self.id_of(which).ok_or_else(|| self.files.error("games", Fault::Missing))?;
        let (open, damage) = match self.load(id) {
            Ok(open) => (open, None),
            Err(error) => match self.salvage(id, now_ms).filter(|_| error.is_damage()) {
                Some(copy) => (copy, Some(error)),
                None => return Err(error),
            },
        };
        let game = open.game.clone();
        self.make_current(ticket, open);
        Ok(Resumed { game, damage })
    }

    fn make_current(&mut self, ticket: Ticket, game: OpenGame) {
        for (earlier, _) in self.open.extract_if(.., |(_, other)| other.id == game.id) {
            self.closed.insert(earlier, game.id);
        }
        self.unsaved.state.last = Some(game.id);
        self.open.push((ticket, game));
    }

    /// Notes what happened in the current game.
    pub(crate) fn enter(&mut self, entry: Entry, now_ms: u64) {
        let Some((_, open)) = self.open.last_mut() else { return };
        let is_first_move = matches!(entry, Entry::Moved(_)) && open.game.history.len() == 0;
        open.enter(entry);
        open.played_ms = now_ms;
        let game = open.game.game();
        self.unsaved.seeds.extend(is_first_move.then(|| game.seed()));
        if let Some(own) = open.game.own_outcome() {
            self.unsaved.state.bests.raise(game.rules().size(), own.score);
        }
    }

    pub(crate) fn knows_seed(&self, seed: u64) -> bool {
        self.seeds().contains(&seed)
    }

    /// The player's latest attempt at a deal.
    pub(crate) fn attempt_at(&self, size: Size, seed: u64) -> Option<GameId> {
        let mut latest = None;
        self.each_game(&mut Vec::new(), |open| {
            if open.game.is_attempt_at(size, seed) && !open.game.is_untouched() {
                latest = latest.max(Some((open.played_ms, open.game.started, open.id)));
            }
        });
        latest.map(|(.., id)| id)
    }

    /// Marks as helped each unfinished game, other than the current one, of which `shown` is a copy.
    pub(crate) fn mark_copies(&mut self, shown: &History) {
        let mut copies = Vec::new();
        self.each_game(&mut Vec::new(), |open| {
            let history = &open.game.history;
            let is_marked = history.help().contains(Help::HINT);
            if history.is_same_deal(shown) && !history.game().is_over() && !is_marked {
                copies.push(open);
            }
        });
        let current = self.current();
        for mut copy in copies.into_iter().filter(|copy| Some(copy.id) != current) {
            copy.enter(Entry::Helped(Help::HINT));
            let earlier = self.open.iter().position(|(_, other)| other.id == copy.id);
            match earlier {
                Some(place) => self.open[place].1 = copy,
                None => self.open.insert(0, (Ticket::default(), copy)),
            }
        }
    }

    pub(super) fn review(&self, id: GameId) -> Option<KeptReview> {
        // A review can be made again, so one that cannot be read is none.
        let stored = || self.files.read(&id.review()).ok().flatten();
        self.unsaved.reviews.get(&id).cloned().or_else(stored)
    }

    pub(crate) fn kept_review(&self, which: Which) -> Option<KeptReview> {
        self.review(self.id_of(which)?)
    }

    pub(crate) fn keep_review(&mut self, which: Which, review: KeptReview) {
        self.unsaved.reviews.extend(self.id_of(which).map(|id| (id, review)));
    }

    pub(crate) fn keep_choices(&mut self, choices: &Choices) {
        self.unsaved.choices.adopt(choices);
    }

    pub(crate) fn keep_position(&mut self, board: Board) {
        self.unsaved.position.board = Some(board);
    }

    pub(crate) fn keep_drills(&mut self, drills: &Drills) {
        self.unsaved.drills.adopt(drills);
    }
}
