//! A whole game, as the apps read and write it.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use game2048_files::{Output, check_outputs};
use game2048_record as formats;
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::convert::{Boards, Rules, direction, part, value_error};
use crate::interrupt::{for_each_index, on_a_thread};

#[pyclass(frozen, eq, module = "game2048._native")]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) Arc<formats::Record>);

impl From<formats::Record> for Record {
    fn from(record: formats::Record) -> Self {
        Self(Arc::new(record))
    }
}

/// `game` picks one of several, counting from 1.
fn read(py: Python<'_>, bytes: Vec<u8>, game: Option<usize>) -> PyResult<Record> {
    on_a_thread(py, move |_| {
        let games = formats::Games::from_vec(bytes).map_err(value_error)?;
        if games.count() > 1 && game.is_none() {
            let count = games.count();
            let advice = "pick one with game=N, counting from 1";
            return Err(value_error(format!("it holds {count} games ({advice})")));
        }
        games.game(game.unwrap_or(1)).map(Record::from).map_err(value_error)
    })?
}

fn read_file(py: Python<'_>, path: &Path) -> PyResult<Vec<u8>> {
    let bytes = py.detach(|| game2048_files::read(&as_file(path), formats::Record::MAX_BYTES));
    bytes.map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => value_error(formats::RecordError::TooLarge),
        _ => os_error(path, &error),
    })
}

/// The games in a file.
#[pyclass(frozen, module = "game2048._native")]
pub(crate) struct Games(formats::Games);

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let bytes = read_file(py, &path)?;
        on_a_thread(py, move |_| formats::Games::from_vec(bytes).map(Self).map_err(value_error))?
    }

    fn __len__(&self) -> usize {
        self.0.count()
    }

    /// They count from 1.
    fn game(&self, py: Python<'_>, number: usize) -> PyResult<Record> {
        py.detach(|| self.0.game(number).map(Record::from).map_err(value_error))
    }
}

/// To Python, `-` is a name like any other, and not a standard stream.
fn as_file(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// The subclass of `OSError` that `open` would raise, with the file's name.
fn os_error(path: &Path, error: &io::Error) -> PyErr {
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(code) => PyOSError::new_err((code, error.to_string(), path.as_os_str().to_owned())),
        None => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

fn records_output(file: &Path) -> Output<'_> {
    Output::of_whole_kind(
        file,
        "a file of records that this version reads",
        formats::holds_only_records,
    )
}

/// Fails now if saving records there would be refused later.
pub(crate) fn check_records_file(path: &Path) -> PyResult<()> {
    let checked = check_outputs([&records_output(&as_file(path))], &[]);
    checked.map_err(|error| os_error(path, &error.cause))
}

pub(crate) fn line_of(record: &formats::Record) -> PyResult<String> {
    Ok(record.export().map_err(value_error)? + "\n")
}

pub(crate) fn save_records(path: &Path, lines: &str) -> PyResult<()> {
    let saved = records_output(&as_file(path)).save(lines.as_bytes());
    saved.map_err(|error| os_error(path, &error.cause))
}

#[pymethods]
impl Record {
    /// Reads anything that the apps open.
    #[new]
    fn new(py: Python<'_>, bytes: &[u8], game: Option<usize>) -> PyResult<Self> {
        read(py, bytes[..bytes.len().min(formats::Record::MAX_BYTES + 1)].to_vec(), game)
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf, game: Option<usize>) -> PyResult<Self> {
        read(py, read_file(py, &path)?, game)
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| save_records(&path, &line_of(&self.0)?))
    }

    /// The game through these boards. There may be an action for each of the first so many.
    #[staticmethod]
    fn from_boards(boards: Boards, actions: PyReadonlyArray1<'_, i64>) -> PyResult<Self> {
        let py = actions.py();
        let actions: Vec<_> =
            actions.as_slice()?.iter().copied().map(direction).collect::<PyResult<_>>()?;
        on_a_thread(py, move |stop| {
            let boards = boards.until(&stop).map_while(Result::ok);
            let rows =
                boards.enumerate().map(|(index, board)| (board, actions.get(index).copied()));
            formats::Record::from_boards(rows).map(Self::from).map_err(value_error)
        })?
    }

    /// A game with no moves yet, from its seed's opening or from the first of `boards`.
    #[staticmethod]
    fn opening(rules: &Rules, seed: u64, boards: Option<Boards>) -> PyResult<Self> {
        Ok(Self::from(match boards {
            Some(boards) => formats::Record::from_board(rules.0, seed, boards.get(0)?),
            None => formats::Record::new(rules.0, seed),
        }))
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    #[getter]
    fn moves(&self) -> String {
        self.0.moves().iter().map(|direction| direction.letter()).collect()
    }

    #[getter]
    fn times(&self) -> Option<Vec<u32>> {
        self.0.times().map(Vec::from)
    }

    #[getter]
    fn duration_ms(&self) -> Option<u64> {
        self.0.duration_ms()
    }

    #[getter]
    fn splits(&self) -> Option<BTreeMap<u64, u64>> {
        Some(self.0.splits()?.into_iter().map(|(tile, time)| (tile.value(), time)).collect())
    }

    fn with_times(&self, times: Vec<u32>) -> PyResult<Self> {
        formats::Record::clone(&self.0).with_times(times).map(Self::from).map_err(value_error)
    }

    fn __len__(&self) -> usize {
        self.0.moves().len()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn link(&self) -> String {
        self.0.replay_link()
    }

    fn truncated(&self, moves: usize) -> Self {
        let mut record = formats::Record::clone(&self.0);
        record.truncate(moves);
        record.into()
    }

    /// Writes the board before each move, and its action.
    fn write_moves(
        &self,
        mut boards: PyReadwriteArray1<'_, u8>,
        mut actions: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<()> {
        let py = boards.py();
        let boards = boards.as_slice_mut()?;
        let actions = actions.as_slice_mut()?;
        let mut turns = self.0.turns();
        for_each_index(py, self.__len__(), |index| {
            let Some(turn) = turns.next() else { return Ok(()) };
            let before = turn.before();
            part(boards, index, before.size().cells())?.copy_from_slice(before.exponents());
            part(actions, index, 1)?.fill(turn.direction() as i64);
            Ok(())
        })
    }
}
