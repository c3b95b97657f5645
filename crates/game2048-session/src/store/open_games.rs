//! The games that this copy of the program is playing, or has yet to finish saving.

use std::collections::BTreeMap;

use super::merge::{Merged, merge_running};
use super::{error::StoreError, files::Files, id::GameId, stored_game::StoredGame};

/// A session's name for a game that it has played. Only the store knows the game's ID, which
/// changes if another running copy plays other moves in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameHandle(u64);

impl GameHandle {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A saved game, as a session can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameRef {
    Played(GameHandle),
    Listed(GameId),
}

/// What another copy or a restore has done to a game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreEvent {
    /// The saved game has all of the current one, and more.
    FellBehind,
    /// The saved game has other moves, so this copy's line has been saved as a game of its own.
    Split,
    /// The current game was a first try at this seed, but another game has been begun on it since.
    SeedPlayed(u64),
}

#[derive(Debug, Default)]
pub(super) struct OpenGames {
    pub(super) current: Option<(GameHandle, StoredGame)>,
    /// Those that have not been closed yet, as their last moves could not be written.
    earlier: Vec<(GameHandle, StoredGame)>,
    closed: BTreeMap<GameHandle, GameId>,
    pub(super) events: Vec<StoreEvent>,
}

impl OpenGames {
    fn all(&self) -> impl DoubleEndedIterator<Item = &(GameHandle, StoredGame)> {
        self.earlier.iter().chain(&self.current)
    }

    pub(super) fn id_of(&self, game: GameRef) -> Option<GameId> {
        match game {
            GameRef::Listed(id) => Some(id),
            GameRef::Played(handle) => {
                let open = self.all().find(|(other, _)| *other == handle);
                open.map(|(_, game)| game.id).or_else(|| self.closed.get(&handle).copied())
            }
        }
    }

    pub(super) fn unsaved(&self) -> impl DoubleEndedIterator<Item = &StoredGame> {
        self.all().map(|(_, game)| game).filter(|game| !game.is_saved())
    }

    /// Whether a game is open here, and no other copy has written to it since this one.
    pub(super) fn wrote_last(&self, id: GameId, files: &Files) -> bool {
        self.all().any(|(_, game)| game.id == id && game.has_its_file(files).unwrap_or(false))
    }

    pub(super) fn make_current(&mut self, handle: GameHandle, game: StoredGame) {
        self.close(game.id);
        self.earlier.extend(self.current.replace((handle, game)));
    }

    /// Has a game other than the current one saved.
    pub(super) fn save_later(&mut self, game: StoredGame) {
        self.close(game.id);
        self.earlier.push((GameHandle::default(), game));
    }

    /// Lets go of a game, saved or not.
    pub(super) fn close(&mut self, id: GameId) {
        self.earlier.extend(self.current.take_if(|(_, game)| game.id == id));
        for (handle, _) in self.earlier.extract_if(.., |(_, game)| game.id == id) {
            self.closed.insert(handle, id);
        }
    }

    pub(super) fn has_work(&self) -> bool {
        !self.earlier.is_empty() || self.unsaved().next().is_some()
    }

    /// Notes if the current game's file has been written by someone else.
    pub(super) fn check_current(&mut self, files: &Files) {
        let Some((_, game)) = &self.current else { return };
        let length = files.length(&game.id.journal()).ok().flatten();
        if game.is_saved() && length.is_some() && length != game.seen_length() {
            self.events.push(StoreEvent::FellBehind);
        }
    }

    /// The caller holds the lock. One game that cannot be written does not hold up the others.
    pub(super) fn save(&mut self, files: &mut Files) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        for (_, game) in self.earlier.iter_mut().chain(&mut self.current) {
            if !game.is_saved() {
                outcome = outcome.and(save(game, files, &mut self.events));
            }
        }
        outcome
    }

    /// Closes the earlier games that are saved, and removes those that were never moved in.
    pub(super) fn close_earlier(&mut self, files: &mut Files) -> Result<(), StoreError> {
        while let Some(place) = self.earlier.iter().position(|(_, game)| game.is_saved()) {
            let (handle, game) = &self.earlier[place];
            if game.game.is_untouched() && game.has_its_file(files)? {
                files.remove_game(game.id)?;
            }
            self.closed.insert(*handle, game.id);
            self.earlier.remove(place);
        }
        Ok(())
    }
}

fn save(
    game: &mut StoredGame,
    files: &mut Files,
    events: &mut Vec<StoreEvent>,
) -> Result<(), StoreError> {
    if game.has_its_file(files)? {
        return game.save(files);
    }
    let is_sound_there = StoredGame::load(files, game.id).is_ok();
    let (id, merged) = merge_running(files, game)?;
    if merged == Merged::Added {
        *game = StoredGame::load(files, id)?;
        events.extend(is_sound_there.then_some(StoreEvent::Split));
    } else {
        game.note_merged_into(id);
        events.push(StoreEvent::FellBehind);
    }
    Ok(())
}
