//! The store: what can be asked of the saved games, and done to them.

use std::{cmp::Reverse, collections::BTreeMap, mem};

use game2048_core::Size;
use game2048_record::{Help, Record};

use super::backup::{BackedUpGame, Backup, BackupError};
use super::error::{Cause, StoreError};
use super::files::{Files, to_json};
use super::listing::{GameSummary, Listing};
use super::merge::find_copies;
use super::open_games::{GameHandle, GameRef, OpenGames, StoreEvent};
use super::{id::GameId, kept_review::KeptReview};
use super::{profile_files::ProfileFiles, storage::Storage, stored_game::StoredGame};
use crate::game::{Entry, Fingerprint, SavedGame};
use crate::profile::{Profile, Results};

/// How often a lock that another copy holds is asked for before that counts as a failure.
pub(crate) const LOCK_TRIES: usize = 20;
/// An import or a restore lets go of the lock after so many games, so that other copies can save.
pub(super) const GAMES_PER_LOCK: usize = 32;

/// The saved games in a [`Storage`].
#[derive(Debug)]
pub struct Store {
    pub(super) files: Files,
    pub(super) open: OpenGames,
    pub(super) profile: ProfileFiles,
    pub(super) unsaved_reviews: BTreeMap<GameId, KeptReview>,
    /// Whether the current game is to be named as the one to resume, once it is saved.
    claims_last: bool,
    is_locked: bool,
}

/// Reading, backing up and deleting.
impl Store {
    /// The store in `storage`. Nothing is read or written yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            files: Files { storage: Box::new(storage) },
            open: OpenGames::default(),
            profile: ProfileFiles::default(),
            unsaved_reviews: BTreeMap::new(),
            claims_last: false,
            is_locked: false,
        }
    }

    /// The record of a saved game, or of the one played last.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn record(&self, id: Option<GameId>) -> Result<Record, StoreError> {
        let id =
            id.or_else(|| self.last()).ok_or_else(|| self.files.error("games", Cause::Empty))?;
        Ok(self.load(id)?.game.history().record())
    }

    /// Lists the games. A file that cannot be read is reported, and does not hide the others.
    pub fn games(&self) -> Listing {
        let mut problems = Vec::new();
        let mut results = self.profile.read(&self.files, &mut problems).0.results;
        let mut games = Vec::new();
        self.each_game(&mut problems, |stored| {
            results.merge(&Results::of(&stored.game));
            let review =
                self.review(stored.id).filter(|kept| kept.is_of_all(stored.game.history()));
            games.push(GameSummary::new(&stored, review.map(|kept| kept.grade)));
        });
        games.sort_by_key(|game| Reverse(game.played_ms));
        let salvageable = self.salvage_all(&problems).map(|part| part.id).collect();
        Listing { games, problems, current: self.current(), salvageable, results }
    }

    /// Everything in the store as one JSON text.
    ///
    /// # Errors
    /// If the store is empty, cannot be read, or is too large for a backup.
    pub fn backup(&self) -> Result<Backup, BackupError> {
        let ids = self.files.game_ids()?;
        let lengths = ids.iter().map(|id| self.files.length(&id.journal()));
        if lengths.flatten().flatten().sum::<u64>() > Record::MAX_BYTES as u64 {
            return Err(BackupError::TooLarge);
        }
        let mut problems = Vec::new();
        let mut profile = self.profile.read(&self.files, &mut problems).0;
        let mut games = Vec::new();
        let mut add = |stored: StoredGame| {
            profile.results.merge(&Results::of(&stored.game));
            games.push(BackedUpGame::new(&stored, self.review(stored.id)));
        };
        self.each_game(&mut problems, &mut add);
        // The sound part of a damaged game that has been resumed is in the resumed copy already.
        let parts = Vec::from_iter(self.salvage_all(&problems));
        let load = |id| self.load(id).ok();
        let copies = find_copies(&parts, &ids, load);
        for (part, copy) in parts.into_iter().zip(copies) {
            let moves = |stored: &StoredGame| stored.game.history().len();
            if copy.and_then(load).is_none_or(|copy| moves(&copy) < moves(&part)) {
                add(part);
            }
        }
        if games.is_empty() && !problems.is_empty() {
            return Err(problems.remove(0).into());
        }
        if games.is_empty() && profile == Profile::default() {
            return Err(BackupError::Empty(self.files.storage.describe("")));
        }
        let backup = Backup::new(games, profile, self.profile.read_seeds(&self.files), problems);
        if backup.text.len() > Record::MAX_BYTES { Err(BackupError::TooLarge) } else { Ok(backup) }
    }

    /// The games with moves that the storage lacks, as a backup, if there are any.
    pub(crate) fn unsaved_games(&self) -> Option<String> {
        let unsaved = self.open.unsaved().filter(|stored| !stored.game.is_untouched());
        let games = Vec::from_iter(unsaved.map(|stored| BackedUpGame::new(stored, None)));
        if games.is_empty() {
            return None;
        }
        let seeds = self.profile.seeds.iter().copied().collect();
        Some(Backup::new(games, self.profile.changes.clone(), seeds, Vec::new()).text)
    }

    pub(crate) fn is_in_browser(&self) -> bool {
        self.files.storage.is_in_browser()
    }

    /// Deletes a game, unless another copy has played on in it since it was listed with this `end`.
    ///
    /// Gives whether it was the current one. The results that it earned stay.
    pub(crate) fn delete(
        &mut self,
        id: GameId,
        end: Option<Fingerprint>,
    ) -> Result<bool, StoreError> {
        self.locked(LOCK_TRIES, |store| {
            let stored_end = StoredGame::load(&store.files, id).map(|it| it.game.history().end());
            let is_as_seen = stored_end.ok() == end || store.open.wrote_last(id, &store.files);
            let is_stored = !matches!(store.files.length(&id.journal()), Ok(None));
            if end.is_some() && is_stored && !is_as_seen {
                return Err(store.files.error(&id.journal(), Cause::Changed));
            }
            // Releases that kept fewer results in the state have left some in the games alone.
            let game = store.load(id).ok().or_else(|| StoredGame::salvage(&store.files, id));
            game.inspect(|stored| store.profile.changes.results.merge(&Results::of(&stored.game)));
            store.files.remove_game(id)?;
            store.unsaved_reviews.remove(&id);
            let was_current = store.current() == Some(id);
            store.open.close(id);
            // It may only fit now that the game has gone. If it still fails, the next save says so.
            let _ = store.profile.write(&mut store.files);
            Ok(was_current)
        })?
    }

    /// Deletes a file that was listed as damaged, if it still is.
    pub(crate) fn delete_damaged(&mut self, name: &str) -> Result<bool, StoreError> {
        self.locked(LOCK_TRIES, |store| {
            let problems = store.games().problems;
            let problem = problems.iter().find(|other| other.name() == name && other.is_damage());
            match problem.map(StoreError::game) {
                Some(Some(id)) => store.delete(id, None),
                Some(None) => {
                    store.files.change(name, |storage| storage.remove(name)).map(|()| false)
                }
                None => Ok(false),
            }
        })?
    }

    /// The game played last, of those that are still there.
    pub(crate) fn last(&self) -> Option<GameId> {
        let last = self.profile.read_last(&self.files);
        last.filter(|&id| self.has(id)).or_else(|| Some(self.games().games.first()?.id))
    }

    /// `wanted` if it is still there, or else the latest game that is not a followed one.
    pub(crate) fn last_played_here(&self, wanted: Option<GameRef>) -> Option<GameId> {
        let wanted = wanted.and_then(|game| self.open.id_of(game)).filter(|&id| self.has(id));
        wanted.or_else(|| Some(self.games().games.iter().find(|game| !game.followed)?.id))
    }

    /// Whether there is such a game, sound or not.
    pub(crate) fn has(&self, id: GameId) -> bool {
        self.open.unsaved().any(|game| game.id == id)
            || !matches!(self.files.length(&id.journal()), Ok(None))
    }

    /// If the state file is missing or cannot be read, the results come from the games.
    pub(crate) fn profile(&self, problems: &mut Vec<StoreError>) -> Profile {
        match self.profile.read(&self.files, problems) {
            (profile, Some(_)) => profile,
            (profile, None) => Profile { results: self.games().results, ..profile },
        }
    }

    /// A game as it stands: in the storage, unless this copy has yet to write it there.
    fn load(&self, id: GameId) -> Result<StoredGame, StoreError> {
        let unsaved = self.open.unsaved().rfind(|game| game.id == id);
        unsaved.cloned().map_or_else(|| StoredGame::load(&self.files, id), Ok)
    }

    /// Each game that has been touched. `problems` gets what is wrong with those that cannot be read.
    pub(super) fn each_game(
        &self,
        problems: &mut Vec<StoreError>,
        mut visit: impl FnMut(StoredGame),
    ) {
        let mut ids =
            self.files.game_ids().map_err(|error| problems.push(error)).unwrap_or_default();
        ids.extend(self.open.unsaved().map(|game| game.id));
        for id in ids {
            match self.load(id) {
                Ok(stored) if stored.game.is_untouched() => {}
                Ok(stored) => visit(stored),
                // Another copy has deleted it since the folder was listed.
                Err(StoreError { cause: Cause::Missing, .. }) => {}
                Err(error) => problems.push(error),
            }
        }
    }

    fn salvage_all(&self, problems: &[StoreError]) -> impl Iterator<Item = StoredGame> {
        let damaged = problems.iter().filter(|problem| problem.is_damage());
        damaged.filter_map(|problem| StoredGame::salvage(&self.files, problem.game()?))
    }

    pub(super) fn review(&self, id: GameId) -> Option<KeptReview> {
        // A review can be made again, so one that cannot be read is none.
        let stored = || self.files.read(&id.review()).ok().flatten();
        self.unsaved_reviews.get(&id).cloned().or_else(stored)
    }
}

/// What a session tells the store and asks of it as it plays. Only `save` writes to the storage.
impl Store {
    fn current_game(&self) -> Option<&StoredGame> {
        self.open.current.as_ref().map(|(_, game)| game)
    }

    /// The ID of the game in play.
    pub(crate) fn current(&self) -> Option<GameId> {
        self.current_game().map(|game| game.id)
    }

    /// Makes a new game the current one.
    pub(crate) fn begin(&mut self, handle: GameHandle, game: SavedGame, now_ms: u64) {
        let id = self.files.free_id(GameId::fresh(now_ms));
        self.open.make_current(handle, StoredGame::new(id, game, now_ms));
        self.claims_last = true;
    }

    /// Makes a saved game the current one. If that fails, the current one stays.
    ///
    /// Of a damaged game it gives a copy of the sound part, and what the damage is.
    pub(crate) fn resume(
        &mut self,
        game: GameRef,
        handle: GameHandle,
    ) -> Result<(SavedGame, Option<StoreError>), StoreError> {
        let id = self.open.id_of(game).ok_or_else(|| self.files.error("games", Cause::Missing))?;
        let (stored, damage) = match self.load(id) {
            Ok(stored) => (stored, None),
            // The file is not the salvaged game's own, so its save merges it in under another ID.
            Err(error) => {
                match StoredGame::salvage(&self.files, id).filter(|_| error.is_damage()) {
                    Some(part) => (part, Some(error)),
                    None => return Err(error),
                }
            }
        };
        let game = stored.game.clone();
        self.open.make_current(handle, stored);
        self.claims_last = true;
        Ok((game, damage))
    }

    /// Looks whether the current game has [fallen behind](StoreEvent::FellBehind).
    pub(crate) fn check_current(&mut self) {
        self.open.check_current(&self.files);
        self.check_seed();
    }

    /// Looks whether the current game, if it is not begun, has had its [seed played](StoreEvent::SeedPlayed).
    fn check_seed(&mut self) {
        let Some(current) = self.current_game() else { return };
        let is_first_try = current.game.is_untouched() && current.game.history().help().is_empty();
        // If its own file has changed, the other copy has played this very game.
        let is_alone = || {
            let length = self.files.length(&current.id.journal()).ok().flatten();
            length.is_none() || length == current.seen_length()
        };
        if is_first_try && self.knows_seed(current.game.game().seed()) && is_alone() {
            self.open.events.push(StoreEvent::SeedPlayed(current.game.game().seed()));
        }
    }

    /// Gives the current game as the storage has it, if that is no longer as this copy has it.
    pub(crate) fn catch_up(&mut self) -> Option<SavedGame> {
        self.save(1).ok()?;
        let (_, current) = self.open.current.as_mut()?;
        if current.has_its_file(&self.files).ok()? {
            return None;
        }
        *current = StoredGame::load(&self.files, current.id).ok()?;
        Some(current.game.clone())
    }

    pub(crate) fn take_events(&mut self) -> Vec<StoreEvent> {
        mem::take(&mut self.open.events)
    }

    /// Notes what happened in the current game.
    pub(crate) fn enter(&mut self, entry: Entry, now_ms: u64) {
        let is_advice = matches!(entry, Entry::Helped(Help::HINT | Help::AUTOPLAY));
        let begins_attempt = is_advice || matches!(entry, Entry::Moved(_) | Entry::Timed(..));
        if begins_attempt {
            self.check_seed();
        }
        let Some((_, current)) = &mut self.open.current else { return };
        if begins_attempt && current.game.history().len() == 0 {
            self.profile.seeds.push(current.game.game().seed());
        }
        current.enter(entry);
        current.played_ms = now_ms;
        self.claims_last = true;
    }

    /// Adds time with no move to the current game, unless another copy has played or deleted it.
    pub(crate) fn wait(&mut self, milliseconds: u32) {
        let Some((_, current)) = &mut self.open.current else { return };
        if !current.is_saved() || current.has_its_file(&self.files).unwrap_or(false) {
            current.enter(Entry::Waited(milliseconds));
        }
    }

    pub(crate) fn knows_seed(&self, seed: u64) -> bool {
        self.profile.read_seeds(&self.files).contains(&seed)
    }

    /// The player's latest attempt at a seed. Of two lines of one attempt, it is the longer.
    pub(crate) fn attempt_at(&self, size: Size, seed: u64) -> Option<GameId> {
        let mut latest = None;
        self.each_game(&mut Vec::new(), |StoredGame { id, game, .. }| {
            if game.is_attempt_at(size, seed) {
                let is_retry = game.history().help().contains(Help::KNOWN_SEED);
                latest = latest.max(Some((game.started(), is_retry, game.history().len(), id)));
            }
        });
        latest.map(|(.., id)| id)
    }

    pub(crate) fn keep_review(&mut self, game: GameRef, review: KeptReview) {
        self.unsaved_reviews.extend(self.open.id_of(game).map(|id| (id, review)));
    }

    pub(crate) fn change_profile(&mut self, change: &Profile) {
        self.profile.changes.merge(change);
    }

    /// Does `work` while holding the lock. A call from within `work` uses the same lock.
    pub(crate) fn locked<T>(
        &mut self,
        tries: usize,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, StoreError> {
        if self.is_locked {
            return Ok(work(self));
        }
        let _lock = match self.files.change("", |storage| storage.lock()) {
            Err(error) if error.is_contention() && tries > 1 => {
                return self.locked(tries - 1, work);
            }
            lock => lock?,
        };
        self.is_locked = true;
        let result = work(self);
        self.is_locked = false;
        Ok(result)
    }

    /// Writes all that is unsaved. What fails is kept for the next try.
    pub(crate) fn save(&mut self, lock_tries: usize) -> Result<(), StoreError> {
        let has_changes = self.claims_last || self.profile != ProfileFiles::default();
        if !has_changes && !self.open.has_work() && self.unsaved_reviews.is_empty() {
            return Ok(());
        }
        self.locked(lock_tries, |store| {
            let games = store.open.save(&mut store.files);
            // The state may only name a game that can be resumed, and by the ID that it ended up with.
            let is_resumable = store.current_game().is_none_or(|game| game.seen_length().is_some());
            if is_resumable && mem::take(&mut store.claims_last) {
                store.profile.last = store.current();
            }
            let profile = store.profile.write(&mut store.files);
            store.save_reviews();
            games.and(profile).and_then(|()| store.open.close_earlier(&mut store.files))
        })?
    }

    /// A review can be made again, so one that is not written is no reason to warn of lost games.
    pub(super) fn save_reviews(&mut self) {
        for (id, review) in mem::take(&mut self.unsaved_reviews) {
            let _ = self.files.storage.replace_unsynced(&id.review(), &to_json(&review));
        }
    }
}
