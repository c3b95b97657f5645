//! Adding records to the store. A record has no ID, and so never changes a game that is here.

use std::{collections::HashMap, time::Duration};

use game2048_record::Record;

use super::store::{GAMES_PER_LOCK, LOCK_TRIES, Store};
use super::{error::StoreError, id::GameId, stored_game::StoredGame};
use crate::game::{Fingerprint, Origin, SavedGame};

/// An import that is given its records a few at a time, from [`Store::importer`].
#[derive(Debug)]
pub struct Importer<'a> {
    store: &'a mut Store,
    /// The games here, by their opening and moves.
    known: HashMap<Fingerprint, GameId>,
    now: Duration,
}

impl Store {
    /// Adds games that were played elsewhere, as [`Importer::add`] does. `now` is the time since 1970.
    ///
    /// # Errors
    /// If the store cannot be written. Importing again does the rest.
    pub fn import(
        &mut self,
        records: &[Record],
        now: Duration,
    ) -> Result<Vec<(GameId, bool)>, StoreError> {
        self.importer(now).add(records)
    }

    /// Begins an import of more games than should be in memory at once.
    pub fn importer(&mut self, now: Duration) -> Importer<'_> {
        let mut known = HashMap::new();
        self.each_game(&mut Vec::new(), |StoredGame { id, game, .. }| {
            // The player's own game is the one to name, where both it and an import are here.
            let first = known.entry(game.history().position()).or_insert(id);
            if game.origin() == Origin::Own {
                *first = id;
            }
        });
        Importer { store: self, known, now }
    }
}

impl Importer<'_> {
    /// Adds each record, unless a game with exactly its opening and moves is here. They set no best.
    ///
    /// Gives each one's ID, and whether it is new.
    ///
    /// # Errors
    /// If the store cannot be written. Importing again does the rest.
    pub fn add(&mut self, records: &[Record]) -> Result<Vec<(GameId, bool)>, StoreError> {
        let (now_ms, mut outcomes) = (self.now.as_millis() as u64, Vec::new());
        for batch in records.chunks(GAMES_PER_LOCK) {
            let arrivals = Vec::from_iter(batch.iter().map(|record| {
                let game = SavedGame::new(record, Origin::Inherited, self.now.as_secs());
                StoredGame::new(GameId::fresh(now_ms), game, now_ms)
            }));
            let mut added = Vec::new();
            let written = self.store.locked(LOCK_TRIES, |store| {
                for arrival in arrivals {
                    let position = arrival.game.history().position();
                    if let Some(&id) = self.known.get(&position) {
                        outcomes.push((id, false));
                        continue;
                    }
                    let id = arrival.add_unsynced(&mut store.files)?;
                    self.known.insert(position, id);
                    added.push(id);
                    outcomes.push((id, true));
                }
                Ok(())
            })?;
            written.and(self.store.files.sync_games(added))?;
        }
        Ok(outcomes)
    }
}
