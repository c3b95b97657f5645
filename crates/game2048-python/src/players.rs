//! The built-in players below the engine, as policies. A game that has ended gets the action 0.

use game2048_ai::{Greedy, Player};
use game2048_coach::{Level, LevelPlayer};
use game2048_core::{Direction, DirectionSet};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::convert::{Boards, Rules, value_error};
use crate::interrupt::for_each_item;

/// For each four flags of `masks`, the legal action that its word picks.
#[pyfunction]
pub(crate) fn choose_at_random<'py>(
    masks: PyReadonlyArray1<'py, u8>,
    words: PyReadonlyArray1<'py, u32>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let sets: [DirectionSet; 16] = std::array::from_fn(|bits| {
        Direction::ALL.into_iter().filter(|&way| bits >> way as u8 & 1 != 0).collect()
    });
    let rows = masks.as_slice()?.as_chunks::<4>().0.iter().zip(words.as_slice()?);
    let actions = rows.map(|(mask, &word)| {
        let legal = sets[mask.iter().rfold(0, |bits, &flag| 2 * bits + usize::from(flag != 0))];
        let rank = (u64::from(word) * legal.len() as u64) >> 32;
        legal.get(rank as usize).map_or(0, |way| way as i64)
    });
    Ok(PyArray1::from_iter(masks.py(), actions))
}

/// The action of `greedy`, or of a level's player, on each board. Its word decides any slip.
#[pyfunction]
pub(crate) fn choose<'py>(
    name: &str,
    boards: Boards,
    rules: &Rules,
    words: PyReadonlyArray1<'py, u32>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let mut player: Box<dyn Player + Send> = match name {
        "greedy" => Box::new(Greedy::default()),
        _ => {
            let level: Level = name.parse().map_err(value_error)?;
            Box::new(LevelPlayer::new(level).ok_or_else(|| value_error("it is the engine"))?)
        }
    };
    let (py, words) = (words.py(), words.as_slice()?);
    let mut actions = Vec::with_capacity(boards.len());
    for_each_item(py, boards.len().min(words.len()), 64, |index| {
        player.begin(words[index]);
        actions.push(player.choose(&boards.get(index)?, &rules.0).map_or(0, |way| way as i64));
        Ok(())
    })?;
    Ok(PyArray1::from_vec(py, actions))
}
