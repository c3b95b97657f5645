//! Finds the slip that made a followed game drift from the real board.

use game2048_core::{Board, Direction, Rules, Spawn, Turn};

use crate::game::{Entry, History};

/// How many moves back a slip is looked for.
const REACH: usize = 12;

/// The entries that lead a game to `real`, if one slip explains the difference: a move that was
/// left out, moves that were never made, or a new tile in the wrong cell or of the wrong value.
///
/// `slid` is a slide that has been entered without its new tile.
pub(super) fn correction(
    history: &History,
    slid: Option<Direction>,
    real: &Board,
) -> Option<Vec<Entry>> {
    let (board, rules) = (history.game().board(), history.game().rules());
    if board == *real {
        return Some(Vec::new());
    }
    let leads_there =
        |&(direction, spawn): &(Direction, Spawn)| after(&board, direction, spawn) == Some(*real);
    let directions = slid.into_iter().chain(Direction::ALL);
    let missed = directions.flat_map(|way| moves(&board, way, &rules)).find(leads_there);
    if let Some((direction, spawn)) = missed {
        return Some(vec![Entry::Followed(direction, spawn)]);
    }
    let first = history.cursor().saturating_sub(REACH);
    let turns = Vec::from_iter((first..history.cursor()).filter_map(|moves| history.turn(moves)));
    (0..turns.len()).rev().find_map(|slip| {
        let moves = respawned(&turns[slip..], &rules, real)?;
        let moves = moves.into_iter().map(|(direction, spawn)| Entry::Followed(direction, spawn));
        Some([Entry::Sought(first + slip)].into_iter().chain(moves).collect())
    })
}

/// The moves that end on `real` in place of `turns`: none, or the same with another first spawn.
fn respawned(turns: &[Turn], rules: &Rules, real: &Board) -> Option<Vec<(Direction, Spawn)>> {
    let (slip, later) = turns.split_first()?;
    if slip.before() == *real {
        return Some(Vec::new());
    }
    let later = later.iter().map(|turn| (turn.direction(), turn.spawn()));
    let mut lines = moves(&slip.before(), slip.direction(), rules)
        .map(|first| Vec::from_iter([first].into_iter().chain(later.clone())));
    lines.find(|line| {
        let play =
            |board, &(direction, spawn): &(Direction, Spawn)| after(&board, direction, spawn);
        line.iter().try_fold(slip.before(), play) == Some(*real)
    })
}

/// A slide with each spawn that can follow it.
fn moves(
    board: &Board,
    direction: Direction,
    rules: &Rules,
) -> impl Iterator<Item = (Direction, Spawn)> + use<> {
    let spawns = board.slide(direction).map(|slide| rules.spawns(&slide.board()));
    spawns.into_iter().flatten().map(move |(spawn, _)| (direction, spawn))
}

fn after(board: &Board, direction: Direction, spawn: Spawn) -> Option<Board> {
    board.slide(direction)?.board().with_spawn(spawn).ok()
}
