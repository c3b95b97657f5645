//! A whole game, as the apps read and write it.

use std::sync::Arc;

use game2048_record as formats;
use numpy::{PyReadonlyArray3, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, part, value_error};
use crate::interrupt::{for_each_index, on_a_thread};

#[pyclass(frozen, eq, module = "game2048._native")]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) Arc<formats::Record>);

impl From<formats::Record> for Record {
    fn from(record: formats::Record) -> Self {
        Self(Arc::new(record))
    }
}

#[pymethods]
impl Record {
    /// Reads anything that the apps open.
    #[new]
    fn new(py: Python<'_>, bytes: &[u8]) -> PyResult<Self> {
        let bytes = bytes[..bytes.len().min(formats::Record::MAX_BYTES + 1)].to_vec();
        let record = on_a_thread(py, move |_| formats::Record::from_bytes(&bytes))?;
        record.map(Self::from).map_err(value_error)
    }

    /// A game with no moves yet, from its seed's opening or from the first of `boards`.
    #[staticmethod]
    fn opening(
        rules: &Rules,
        seed: u64,
        boards: Option<PyReadonlyArray3<'_, u8>>,
    ) -> PyResult<Self> {
        Ok(Self::from(match boards {
            Some(boards) => {
                formats::Record::from_board(rules.0, seed, Boards::new(&boards)?.get(0)?)
            }
            None => formats::Record::new(rules.0, seed),
        }))
    }

    #[classattr]
    const MAX_BYTES: usize = formats::Record::MAX_BYTES;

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
