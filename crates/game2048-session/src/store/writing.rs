//! Writing to the store, so that neither a failure nor another running copy loses a game.

use super::files::LOCK_TRIES;
use super::{Fault, GameId, SEEDS, Store, StoreError, Unsaved};

impl Store {
    /// Writes all that is unsaved. What fails is kept for the next try.
    pub(super) fn flush(&mut self, lock_tries: usize) -> Result<(), StoreError> {
        if self.open.iter().all(|(_, game)| game.is_saved()) && self.unsaved == Unsaved::default() {
            return Ok(());
        }
        let _lock = self.files.lock(lock_tries)?;
        if self.open.last().is_some_and(|(_, game)| !game.is_saved()) {
            self.unsaved.state.last = self.current();
        }
        // Each is tried, so that one game that cannot be written does not hold up the others.
        let mut outcome = Ok(());
        for (_, game) in &mut self.open {
            outcome = outcome.and(game.save(&mut self.files));
        }
        outcome.and(self.save_the_rest().and_then(|()| self.close_games()))
    }

    /// The caller holds the lock.
    pub(super) fn save_the_rest(&mut self) -> Result<(), StoreError> {
        // The state may only name a game that can be resumed, and by the ID that it ended up with.
        let stored = self.open.last().filter(|(_, game)| game.written() > 0);
        let stored = stored.map(|(_, game)| game.id);
        let Self { files, unsaved, .. } = self;
        unsaved.state.last = unsaved.state.last.and(stored);
        files.save_shared(&mut unsaved.state)?;
        if !unsaved.seeds.is_empty() {
            // The line end goes first, so that a torn write cannot run into the next seed.
            let lines: String = unsaved.seeds.iter().map(|seed| format!("\n{seed}")).collect();
            files.change(SEEDS, |storage| storage.append(SEEDS, &lines))?;
            unsaved.seeds.clear();
        }
        files.save_shared(&mut unsaved.choices)?;
        files.save_shared(&mut unsaved.position)?;
        files.save_shared(&mut unsaved.drills)?;
        // A review can be made again, so one that does not fit is no reason to warn of lost games.
        for (id, review) in std::mem::take(&mut unsaved.reviews) {
            let _ = files.write(&id.review(), &review);
        }
        Ok(())
    }

    /// Lets go of the earlier games that are saved, and removes those that were never touched.
    fn close_games(&mut self) -> Result<(), StoreError> {
        if !self.open.last().is_some_and(|(_, current)| current.is_saved()) {
            return Ok(());
        }
        while let Some(place) = self.open.iter().position(|(_, game)| game.is_saved())
            && place + 1 < self.open.len()
        {
            let (ticket, game) = &self.open[place];
            let id = game.id;
            self.closed.insert(*ticket, id);
            if game.game.is_untouched() && game.has_its_file(&self.files)? {
                self.remove_files(id)?;
            }
            self.open.remove(place);
        }
        Ok(())
    }

    fn remove_files(&mut self, id: GameId) -> Result<(), StoreError> {
        [id.journal(), id.summary(), id.review()]
            .iter()
            .try_for_each(|name| self.files.remove(name))
    }

    /// Deletes a game, unless another copy has played on in it since it was listed at `length`.
    ///
    /// Gives whether it was the current one.
    pub(crate) fn delete(&mut self, id: GameId, length: Option<u64>) -> Result<bool, StoreError> {
        let _lock = self.files.lock(LOCK_TRIES)?;
        let open = self.open.iter().position(|(_, game)| game.id == id);
        let own =
            open.filter(|&place| self.open[place].1.has_its_file(&self.files).unwrap_or(true));
        let stored = self.files.storage.length(&id.journal()).ok().flatten();
        if own.is_none() && length.zip(stored).is_some_and(|(listed, stored)| listed != stored) {
            return Err(self.files.error(&id.journal(), Fault::Changed));
        }
        self.remove_files(id)?;
        self.unsaved.reviews.remove(&id);
        let was_current = own.is_some_and(|place| place + 1 == self.open.len());
        own.map(|place| self.open.remove(place));
        Ok(was_current)
    }

    /// Deletes a file that was listed as damaged, if it still is.
    pub(crate) fn discard(&mut self, name: &str) -> Result<(), StoreError> {
        let _lock = self.files.lock(LOCK_TRIES)?;
        let problems = self.games().problems;
        match problems.iter().find(|problem| problem.name() == name && problem.is_damage()) {
            Some(problem) => match problem.game() {
                Some(id) => self.remove_files(id),
                None => self.files.remove(name),
            },
            None => Ok(()),
        }
    }
}
