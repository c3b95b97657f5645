//! Games from a log of their boards, as other environments and data sets keep one.

mod csv;
mod follow;
mod json;
mod row;

use game2048_core::{Board, Direction, Rules, Size, Tile};

use self::{csv::Table, follow::Follower, row::Row};
use crate::record::{OPENING_SPAWNS, PackedSpawn, Record};
use crate::{error::RecordError, problem::Problem};

/// Shows a visitor each row of a text, until it gives a problem.
type Rows<'a> = &'a dyn Fn(&mut dyn FnMut(Row<'_>) -> Result<(), Problem>) -> Result<(), Problem>;

/// The games of a log, in a few bytes a move.
#[derive(Debug, Default)]
pub(crate) struct Log {
    rows: usize,
    starts: Vec<Start>,
    steps: Vec<(Direction, PackedSpawn)>,
}

/// A row that does not follow from the one before, and so begins a game.
#[derive(Debug)]
struct Start {
    row: usize,
    size: Size,
    exponents: Box<[u8]>,
    first_step: usize,
}

impl Log {
    /// Reads a table, or JSON lists of bare boards. `None` if the text is neither.
    pub(crate) fn read(text: &str) -> Option<Result<Self, Problem>> {
        let is_list = text.trim_start().starts_with('[');
        let listed = is_list.then(|| Self::read_json(text)).flatten().and_then(Result::ok);
        listed.filter(|log| log.rows > 1).map(Ok).or_else(|| {
            let table = Table::find(text).filter(|_| !is_list)?;
            Self::from_rows(&|visit| table.visit(visit))
        })
    }

    /// `None` if the text has no board where a log has them.
    pub(crate) fn read_json(text: &str) -> Option<Result<Self, Problem>> {
        Self::from_rows(&|visit| json::visit(text, visit))
    }

    /// The cells are face values if they can be. No tile is a 1, and every game in exponents has one.
    fn from_rows(rows: Rows<'_>) -> Option<Result<Self, Problem>> {
        let read = |are_exponents| {
            let (mut follower, mut count, mut has_two) = (Follower::default(), 0, false);
            let ended = rows(&mut |row| {
                count += 1;
                let board = row.board(are_exponents)?;
                has_two |= board.exponents().contains(&Tile::TWO.exponent());
                follower.add(row.number, board, row.action);
                Ok(())
            });
            (ended.map(|()| follower.finish()), count, has_two)
        };
        let log = match read(false) {
            (Err(problem), 0, _) if problem.kind() != "broken-json" => Err(problem),
            (_, 0, _) => return None,
            (Ok(log), ..) => Ok(log),
            (Err(problem), count, _) => match read(true) {
                (Ok(log), _, true) if !log.steps.is_empty() => Ok(log),
                (Err(later), further, true) if further > count => Err(later),
                _ => Err(problem),
            },
        };
        Some(log.and_then(|log| match log.starts.get(1) {
            Some(second) if log.steps.is_empty() => Err(Problem::log_step(second.row)),
            _ => Ok(log),
        }))
    }

    pub(crate) fn count(&self) -> usize {
        self.starts.len()
    }

    /// The board, if there is only one row.
    pub(crate) fn only_board(&self) -> Option<Board> {
        self.starts.first().filter(|_| self.rows == 1)?.board().ok()
    }

    fn steps_of(&self, game: usize) -> &[(Direction, PackedSpawn)] {
        let end = self.starts.get(game + 1).map_or(self.steps.len(), |next| next.first_step);
        &self.steps[self.starts[game].first_step..end]
    }

    /// A row that joins neither of its neighbours, and is no opening, is damaged and not a game.
    fn stray_row(&self, game: usize) -> Option<Problem> {
        let tiles = self.starts[game].exponents.iter().filter(|&&exponent| exponent > 0).count();
        let is_stray = self.steps_of(game).is_empty() && tiles > OPENING_SPAWNS;
        self.starts.get(game.max(1)).filter(|_| is_stray).map(|start| Problem::log_step(start.row))
    }

    pub(crate) fn first_stray_row(&self) -> Option<Problem> {
        (0..self.count()).find_map(|game| self.stray_row(game))
    }

    /// Games count from 0.
    pub(crate) fn game(&self, game: usize) -> Result<Record, Problem> {
        self.stray_row(game).map_or(Ok(()), Err)?;
        let mut record = Record::from_board(Rules::default(), 0, self.starts[game].board()?);
        (record.moves, record.spawns) = self.steps_of(game).iter().copied().unzip();
        record.check_length(record.moves.len())?;
        Ok(record)
    }
}

impl Start {
    fn board(&self) -> Result<Board, Problem> {
        Board::from_exponents(self.size, &self.exponents).map_err(Problem::bad_field)
    }
}

impl Record {
    /// The game that passes through these boards. Each comes with the action taken on it, if known.
    ///
    /// Each move is worked out from the next board. If two fit, the action decides, or else it is
    /// the first of `Direction::ALL`. A board that repeats is a blocked action, and is left out. So
    /// is the last board's action, since its new tile is not known.
    ///
    /// # Errors
    /// If there is no board, or one cannot follow from the one before. They count from 1.
    pub fn from_boards(
        boards: impl IntoIterator<Item = (Board, Option<Direction>)>,
    ) -> Result<Self, RecordError> {
        let mut follower = Follower::default();
        for (row, (board, action)) in (1..).zip(boards) {
            follower.add(row, board, action.map(|way| way.to_string()).as_deref());
        }
        let log = follower.finish();
        Ok(match &log.starts[..] {
            [] => Err(Problem::empty()),
            [_] => log.game(0),
            [_, second, ..] => Err(Problem::log_step(second.row)),
        }?)
    }
}
