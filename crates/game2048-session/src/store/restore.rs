//! Merging a backup into the store, and telling whether one backup holds all of another.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::backup::{Backup, BackupError, Contents};
use super::merge::{Merged, find_copies, merge};
use super::store::{GAMES_PER_LOCK, LOCK_TRIES, Store};
use super::{error::StoreError, id::GameId, kept_review::KeptReview, stored_game::StoredGame};

/// What [`Store::restore`] did with a backup's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// Those that were new here.
    pub added: usize,
    /// Those that were here, and gained the moves played since.
    pub extended: usize,
    /// Those that were here already.
    pub known: usize,
}

/// How a backup's game stands to the games here.
#[derive(Clone, Copy, PartialEq)]
enum Match {
    None,
    /// This game is a copy of it.
    Copy(GameId),
    /// It was only imported, and this other game has exactly its opening and moves.
    SameMoves(GameId),
}

fn match_games(
    arrivals: &[StoredGame],
    ids: &BTreeSet<GameId>,
    load: impl Fn(GameId) -> Option<StoredGame>,
) -> Vec<Match> {
    let copies = find_copies(arrivals, ids, &load);
    let is_new_import =
        |(it, copy): (&StoredGame, &Option<_>)| copy.is_none() && it.is_only_imported();
    let mut others = HashMap::new();
    if arrivals.iter().zip(&copies).any(is_new_import) {
        // Two games of one backup are never merged, so the copy of one cannot stand for another.
        let taken: HashSet<_> = copies.iter().flatten().collect();
        let games = ids.iter().filter(|id| !taken.contains(id)).filter_map(|&id| load(id));
        let listed = games.filter(|stored| !stored.game.is_untouched());
        others.extend(listed.map(|stored| (stored.game.history().position(), stored.id)));
    }
    let matches = arrivals.iter().zip(copies).map(|(arrival, copy)| match copy {
        Some(id) => Match::Copy(id),
        None if arrival.is_only_imported() => {
            others.remove(&arrival.game.history().position()).map_or(Match::None, Match::SameMoves)
        }
        None => Match::None,
    });
    matches.collect()
}

impl Store {
    /// Merges a [backup](Self::backup) in. Nothing here is lost, and a second time changes nothing.
    ///
    /// # Errors
    /// If it is not a sound backup that this release can read, or the store cannot be written.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<Restored, BackupError> {
        let Contents { games, reviews, mut profile, seeds } = Contents::read(bytes)?;
        // The results go first: they are small, and the games may fill the storage.
        profile.merge(&self.profile(&mut Vec::new()));
        self.profile.changes = profile;
        let known = self.profile.read_seeds(&self.files);
        self.profile.seeds.extend(seeds.difference(&known));
        let saved = self.locked(LOCK_TRIES, |store| store.save(1))?;

        let load = |id| StoredGame::load(&self.files, id).ok();
        let matches = match_games(&games, &self.files.game_ids()?, load);
        let total = games.len();
        let mut arrivals = games.into_iter().zip(matches).zip(reviews);
        let (mut restored, mut failure) = (Restored::default(), None);
        while arrivals.len() > 0 {
            let mut added = Vec::new();
            let locked = self.locked(LOCK_TRIES, |store| {
                for ((game, found), review) in arrivals.by_ref().take(GAMES_PER_LOCK) {
                    match store.restore_game(game, found, review) {
                        Ok((id, Merged::Added)) => added.push(id),
                        Ok((_, Merged::Extended)) => restored.extended += 1,
                        Ok((_, Merged::Known)) => restored.known += 1,
                        Err(error) => failure = Some(error),
                    }
                }
                store.save_reviews();
            });
            restored.added += added.len();
            if let Err(error) = locked.and_then(|()| self.files.sync_games(added)) {
                failure = Some(error);
                break;
            }
        }
        self.check_current();
        match (total - restored.added - restored.extended - restored.known, failure) {
            (_, None) => Ok(saved.map(|()| restored)?),
            (0, Some(error)) => Err(error.into()),
            (missing, Some(cause)) => {
                Err(BackupError::Incomplete { missing, total, cause: cause.into() })
            }
        }
    }

    fn restore_game(
        &mut self,
        game: StoredGame,
        found: Match,
        review: Option<KeptReview>,
    ) -> Result<(GameId, Merged), StoreError> {
        let (id, merged) = match found {
            Match::None => merge(&mut self.files, game, None)?,
            Match::Copy(id) => merge(&mut self.files, game, Some(id))?,
            Match::SameMoves(id) => (id, Merged::Known),
        };
        let review = review.filter(|_| merged == Merged::Extended || self.review(id).is_none());
        self.unsaved_reviews.extend(review.map(|review| (id, review)));
        Ok((id, merged))
    }

    /// Takes over the [unsaved games](crate::Session::unsaved_games) of a page that had to reload.
    /// They are at hand at once, and are saved as soon as that is possible.
    ///
    /// # Errors
    /// If the text is not a sound backup.
    pub fn take_over(&mut self, unsaved: &str) -> Result<(), BackupError> {
        let Contents { games, profile, seeds, .. } = Contents::read(unsaved.as_bytes())?;
        self.profile.changes.merge(&profile);
        self.profile.seeds.extend(seeds);
        games.into_iter().for_each(|game| self.open.save_later(game));
        Ok(())
    }
}

impl Backup {
    /// Checks that writing the backup `new` over the file `old` would lose nothing.
    ///
    /// # Errors
    /// If `old` is not a sound backup, or has anything that `new` lacks: a game, a move, a review,
    /// a result, a drill or a setting.
    pub fn may_replace(new: &str, old: &[u8]) -> Result<(), BackupError> {
        let (old, new) = (Contents::read(old)?, Contents::read(new.as_bytes())?);
        let by_id = new.games.iter().zip(&new.reviews).map(|game| (game.0.id, game));
        let by_id: HashMap<_, _> = by_id.collect();
        let ids = by_id.keys().copied().collect();
        let matches = match_games(&old.games, &ids, |id| Some(by_id.get(&id)?.0.clone()));
        let (mut lost_games, mut loses_review) = (0, false);
        for ((game, review), found) in old.games.iter().zip(&old.reviews).zip(matches) {
            match found {
                Match::Copy(id) | Match::SameMoves(id) if by_id[&id].0.supersedes(game) => {
                    loses_review |= review.is_some() && by_id[&id].1.is_none();
                }
                _ => lost_games += 1,
            }
        }
        if lost_games > 0 {
            return Err(BackupError::WouldLose(lost_games));
        }
        if loses_review || !new.profile.covers(&old.profile) || !new.seeds.is_superset(&old.seeds) {
            return Err(BackupError::WouldLoseProgress);
        }
        Ok(())
    }
}
