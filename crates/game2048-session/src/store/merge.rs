//! A game is its ID: how a stored game from a backup or another running copy meets those here.

use std::collections::{BTreeSet, HashSet};

use super::{error::StoreError, files::Files, id::GameId, stored_game::StoredGame};

/// What became of a game that arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    Added,
    /// It was here, and gained the moves played since.
    Extended,
    /// It was here, as far or further.
    Known,
}

/// For each arrival, the game among `ids` that is a copy of it. No two arrivals get the same one.
///
/// The second line of a game that has split takes the next free ID, and two stores may number the
/// lines differently. So an arrival with no copy under its own ID may have one under an ID near it.
pub(super) fn find_copies(
    arrivals: &[StoredGame],
    ids: &BTreeSet<GameId>,
    load: impl Fn(GameId) -> Option<StoredGame>,
) -> Vec<Option<GameId>> {
    let mut taken = HashSet::new();
    let mut take = |id: GameId, arrival: &StoredGame| {
        !taken.contains(&id)
            && load(id).is_some_and(|it| it.is_copy_of(arrival))
            && taken.insert(id)
    };
    let mut copies: Vec<_> = arrivals.iter().map(|it| take(it.id, it).then_some(it.id)).collect();
    for (arrival, copy) in arrivals.iter().zip(&mut copies).filter(|(_, copy)| copy.is_none()) {
        *copy = ids.range(arrival.id.neighbours()).copied().find(|&id| take(id, arrival));
    }
    copies
}

/// Merges in a running game whose file another copy has changed. The caller holds the lock.
pub(super) fn merge_running(
    files: &mut Files,
    running: &StoredGame,
) -> Result<(GameId, Merged), StoreError> {
    let load = |id| StoredGame::load(files, id).ok();
    let copy = find_copies(std::slice::from_ref(running), &files.game_ids()?, load)[0];
    let (id, merged) = merge(files, running.clone(), copy)?;
    files.sync_games((merged == Merged::Added).then_some(id))?;
    Ok((id, merged))
}

/// Brings `copy` up to date, or adds the arrival if it has none. The caller holds the lock, and
/// syncs a game that is added.
pub(super) fn merge(
    files: &mut Files,
    arrival: StoredGame,
    copy: Option<GameId>,
) -> Result<(GameId, Merged), StoreError> {
    // It may have been played on since it was found.
    let stored = copy.and_then(|id| StoredGame::load(files, id).ok());
    let Some(mut stored) = stored.filter(|stored| stored.is_copy_of(&arrival)) else {
        return Ok((arrival.add_unsynced(files)?, Merged::Added));
    };
    let merged = if stored.supersedes(&arrival) { Merged::Known } else { Merged::Extended };
    let cursor = |copy: &StoredGame| copy.game.history().cursor();
    let is_later = arrival.supersedes(&stored) && arrival.played_ms > stored.played_ms;
    if merged == Merged::Extended || is_later && cursor(&arrival) != cursor(&stored) {
        stored.catch_up_with(&arrival);
    }
    stored.game.marks_lacking(&arrival.game).into_iter().for_each(|mark| stored.enter(mark));
    if !stored.is_saved() {
        stored.save(files)?;
    }
    Ok((stored.id, merged))
}
