//! Python's values as the engine's, and the engine's errors as Python's.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_core::{self as engine, Board, Direction, DirectionSet, Size, Tile};
use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*};

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn direction(action: i64) -> PyResult<Direction> {
    let direction = usize::try_from(action).ok().and_then(Direction::from_index);
    direction.ok_or_else(|| value_error(not_an_action(action)))
}

pub(crate) fn not_an_action(action: i64) -> String {
    format!("{action} is not an action (actions are 0 to 3: up, right, down, left)")
}

/// A 1 for each legal action, and a 0 for the rest.
#[inline]
pub(crate) fn action_mask(legal: DirectionSet) -> [u8; 4] {
    // The product has a copy of the set every seven bits, which brings bit n to the start of byte n.
    ((u32::from(legal.bits()) * 0x0020_4081) & 0x0101_0101).to_le_bytes()
}

/// An array of boards as exponents, by board, row and column.
///
/// It is a copy, so that a thread may keep it for longer than the call.
pub(crate) struct Boards {
    pub(crate) size: Size,
    exponents: Vec<u8>,
}

impl FromPyObject<'_, '_> for Boards {
    type Error = PyErr;

    fn extract(array: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let array: PyReadonlyArray3<'_, u8> = array.extract()?;
        let size = Size::new(array.shape()[2], array.shape()[1]).map_err(value_error)?;
        Ok(Self { size, exponents: array.as_slice()?.to_vec() })
    }
}

impl Boards {
    /// Each board in turn, until `stop` is set.
    pub(crate) fn until(&self, stop: &AtomicBool) -> impl Iterator<Item = PyResult<Board>> {
        (0..self.len()).take_while(|_| !stop.load(Relaxed)).map(|index| self.get(index))
    }

    pub(crate) fn all(&self) -> PyResult<Vec<Board>> {
        (0..self.len()).map(|index| self.get(index)).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.exponents.len() / self.size.cells()
    }

    pub(crate) fn get(&self, index: usize) -> PyResult<Board> {
        let cells = self.exponents.chunks_exact(self.size.cells()).nth(index).unwrap_or_default();
        Board::from_exponents(self.size, cells).map_err(value_error)
    }
}

/// The `index`-th run of `length` items of an output array.
pub(crate) fn part<T>(output: &mut [T], index: usize, length: usize) -> PyResult<&mut [T]> {
    output.chunks_exact_mut(length).nth(index).ok_or_else(|| value_error("an output is too short"))
}

/// The size, the chance of a 4 and the goal.
#[pyclass(frozen, module = "game2048._native")]
pub(crate) struct Rules(pub(crate) engine::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(size: &str, four_percent: u64, goal: Option<u64>) -> PyResult<Self> {
        let size = size.parse().map_err(|cause| value_error(format!("size {size:?}: {cause}")))?;
        let rules = engine::Rules::default()
            .with_size(size)
            .with_four_percent(u8::try_from(four_percent).unwrap_or(u8::MAX))
            .map_err(|cause| value_error(format!("four_percent {four_percent}: {cause}")))?;
        let goal = goal.map(|goal| tile("goal", goal)).transpose()?;
        Ok(Self(goal.map_or(rules, |goal| rules.with_goal(goal))))
    }

    #[getter]
    fn size(&self) -> String {
        self.0.size().to_string()
    }

    /// Rows and columns, as NumPy counts them.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.size().height(), self.0.size().width())
    }

    #[getter]
    fn four_percent(&self) -> u8 {
        self.0.four_percent()
    }

    #[getter]
    fn goal(&self) -> u64 {
        self.0.goal().value()
    }

    fn __getnewargs__(&self) -> (String, u8, u64) {
        (self.size(), self.four_percent(), self.goal())
    }
}

/// The tile that the argument `name` gives.
pub(crate) fn tile(name: &str, value: u64) -> PyResult<Tile> {
    Tile::new(value).map_err(|cause| value_error(format!("{name}: {value} is {cause}")))
}

/// The action that a word or a letter names.
#[pyfunction]
pub(crate) fn read_action(text: &str) -> PyResult<u8> {
    let direction = text.parse::<Direction>();
    direction.map(|way| way as u8).map_err(|cause| value_error(format!("{text:?} is {cause}")))
}

/// The actions that a run of letters names.
#[pyfunction]
pub(crate) fn read_actions(text: &str) -> PyResult<Vec<u8>> {
    Direction::parse_moves(text).map(|way| way.map(|way| way as u8).map_err(value_error)).collect()
}
