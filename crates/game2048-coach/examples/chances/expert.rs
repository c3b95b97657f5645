//! An expert's chances beside playouts by the engine.

use std::io;

use game2048_ai::Bitboard;
use game2048_coach::{Coach, Level, LevelPlayer};
use game2048_core::{Direction, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::cache::batches;
use crate::calibration::{Check, report};
use crate::playout::{Playouts, Random, USUAL_FOURS, slide};

/// A playout that lasts this long has survived the board's danger.
const MOVES: u32 = 200;
const PLAYOUTS: u32 = 40;
const BOARDS: usize = 80;
const MOST_EMPTY: u32 = 2;
/// The exponent of 4096, from which an expert has chances.
const FIRST_STAGE: u8 = 12;

/// A crowded board from a game by the keen level's player.
fn crowded_board(random: &mut Random) -> Option<Bitboard> {
    let mut player = LevelPlayer::new(Level::Keen)?;
    let mut board = Bitboard(0).spawn(USUAL_FOURS, random).spawn(USUAL_FOURS, random);
    let mut boards = Vec::new();
    while let Some(afterstate) = player.choose_on(board).and_then(|way| slide(board, way)) {
        let is_crowded = board.empty_cells().count_ones() <= MOST_EMPTY;
        boards.extend((is_crowded && board.top_exponent() >= FIRST_STAGE).then_some(board));
        board = afterstate.spawn(USUAL_FOURS, random);
    }
    // Half are from a game's last crowded boards, where the danger is.
    let from = *[0, boards.len().saturating_sub(30)].choose(random)?;
    boards[from..].choose(random).copied()
}

pub(crate) fn run() -> io::Result<()> {
    let found = batches("held-out-crowded", BOARDS, |random| {
        let mut engine = Playouts::new(Level::Expert, random);
        let Some(board) = (0..100).find_map(|_| crowded_board(random)) else { return Vec::new() };
        let own = engine.slide(board, USUAL_FOURS);
        let is_own = |&way: &Direction| slide(board, way) == own;
        let others =
            Direction::ALL.into_iter().filter(|way| slide(board, *way).is_some() && !is_own(way));
        let moves =
            Direction::ALL.into_iter().find(is_own).into_iter().chain(others.choose(random));
        let played_out = |way| {
            let start = [board, slide(board, way)?];
            let survives = |_: &u32| {
                engine.play(start, USUAL_FOURS, random, |moves, _| moves < MOVES) != Some(false)
            };
            Some((board.0, way, (0..PLAYOUTS).filter(survives).count() as f32 / PLAYOUTS as f32))
        };
        moves.filter_map(played_out).collect()
    })?;
    let (mut coach, mut checks) = (Coach::embedded(), Vec::new());
    for &(bits, way, found) in &found {
        let advice = coach.advise(&Bitboard(bits).unpack(), &Rules::default(), Level::Expert);
        let top = Bitboard(bits).top_exponent();
        checks.extend(advice.chance(way).map(|stated| Check {
            top,
            fours: USUAL_FOURS,
            stated,
            found,
        }));
    }
    report(
        &format!("expert: moves on crowded boards against {PLAYOUTS} playouts of {MOVES} moves"),
        &checks,
    );
    let far_off = checks.iter().filter(|check| (check.stated - check.found).abs() > 0.2).count();
    println!(
        "{} of {} moves have a chance, and {far_off} are off by over 20 points",
        checks.len(),
        found.len()
    );
    Ok(())
}
