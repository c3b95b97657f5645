//! Works out the moves between a log's boards.

use game2048_core::{Board, Direction, Spawn};

use super::{Log, Start, row::number};

/// A log with more spellings of its actions than this has a column that is something else.
const MOST_SPELLINGS: usize = 32;

/// Builds a [`Log`] from its rows. The boards decide each move. Where two moves fit, the action does,
/// with the meaning that it has elsewhere in the log, since programs number their actions differently.
#[derive(Default)]
pub(super) struct Follower {
    log: Log,
    /// The last board, and the place of its action in `actions`.
    last: Option<(Board, Option<u8>)>,
    /// Each spelling, and how often only that direction fitted it.
    actions: Vec<(String, [u32; 4])>,
    /// Each step that several moves fit, its action, and their spawns' cells.
    unsettled: Vec<(usize, u8, [Option<u8>; 4])>,
}

impl Follower {
    pub(super) fn add(&mut self, row: usize, board: Board, action: Option<&str>) {
        let action = action.and_then(|action| self.place_of(action));
        self.log.rows += 1;
        let (before, taken) = match self.last.replace((board, action)) {
            Some((before, _)) if before == board => return,
            Some(last) => last,
            None => return self.begin_game(row, &board),
        };
        let fits = Direction::ALL.map(|way| spawn_between(&before, way, &board));
        let mut steps =
            Direction::ALL.into_iter().zip(fits).filter_map(|(way, fit)| Some((way, fit?)));
        let Some((direction, spawn)) = steps.next() else { return self.begin_game(row, &board) };
        match taken {
            Some(action) if steps.next().is_some() => {
                let cells = fits.map(|fit| fit.map(|spawn| spawn.cell() as u8));
                self.unsettled.push((self.log.steps.len(), action, cells));
            }
            Some(action) => self.actions[usize::from(action)].1[direction as usize] += 1,
            None => {}
        }
        self.log.steps.push((direction, (spawn.cell() as u8, spawn.tile())));
    }

    fn begin_game(&mut self, row: usize, board: &Board) {
        let (size, exponents, first_step) =
            (board.size(), board.exponents().into(), self.log.steps.len());
        self.log.starts.push(Start { row, size, exponents, first_step });
    }

    fn place_of(&mut self, action: &str) -> Option<u8> {
        let known = self.actions.iter().position(|(spelling, _)| spelling == action);
        if known.is_none() && self.actions.len() < MOST_SPELLINGS {
            self.actions.push((action.to_owned(), [0; 4]));
            return Some(self.actions.len() as u8 - 1);
        }
        known.map(|place| place as u8)
    }

    pub(super) fn finish(mut self) -> Log {
        for (step, action, cells) in self.unsettled {
            let (spelling, counts) = &self.actions[usize::from(action)];
            let numbered = || Direction::from_index(number(spelling)?.try_into().ok()?);
            let usual = spelling.parse().ok().or_else(numbered);
            let fits =
                Direction::ALL.into_iter().zip(cells).filter_map(|(way, cell)| Some((way, cell?)));
            if let Some((way, cell)) =
                fits.rev().max_by_key(|&(way, _)| (counts[way as usize], usual == Some(way)))
            {
                // The tile sum gives the new tile, whichever way the slide went.
                let (_, (_, tile)) = self.log.steps[step];
                self.log.steps[step] = (way, (cell, tile));
            }
        }
        self.log
    }
}

/// The spawn that makes `next` of `board` after this slide.
fn spawn_between(board: &Board, direction: Direction, next: &Board) -> Option<Spawn> {
    let after = board.slide(direction)?.board();
    let spawn = after.empty_cells().find_map(|cell| Some(Spawn::new(cell, next.get(cell)?)))?;
    (after.with_spawn(spawn).ok()? == *next).then_some(spawn)
}
