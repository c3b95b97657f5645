//! Games shared from andstatus/game2048: JSON objects, one after another.
//!
//! Its stored score may be half the standard one, so the game is replayed. Its options can change
//! the rules, so each move is held to what the file says that it did.

mod line;
mod plies;

use game2048_core::{Board, Rules, Size};
use serde::Deserialize;

use crate::record::{OPENING_SPAWNS, Record};
use crate::{foreign::square_board, help::Help, problem::Problem};
use line::{Line, Step};
use plies::{Header, Ply};

const TYPE: &str = "\"org.andstatus.game2048:GameRecord";
/// A gap leaves at most two tiles for each empty cell open, and the next few moves settle it.
const MOST_LINES: usize = 256;

pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    (text.trim_start().starts_with('{') && text.contains(TYPE)).then(|| read_game(text))
}

fn read_game(text: &str) -> Result<Record, Problem> {
    let mut objects = serde_json::Deserializer::from_str(text);
    let header = Header::deserialize(&mut objects).map_err(Problem::in_json)?;
    let last_board = square_board(&header.final_board.pieces.0)?;
    // Each way in which the game may have gone. There are several only after an undo.
    let mut lines = vec![Line::new(last_board.size())];
    let mut settled = Vec::new();
    let mut undo = None;
    for ply in header.players_moves.into_iter().map(Ok).chain(objects.into_iter()) {
        match (ply.map_err(Problem::in_json)?, &mut lines[..]) {
            (Ply::Slide(slide), [first, ..]) if slide.retries > 0 => {
                undo = undo.or(Some(first.moves + 1));
                lines = Line::across_gap(&lines, &slide);
            }
            (ply, [line]) => line.apply(&ply)?,
            (ply, _) => lines.retain_mut(|line| line.fits(&ply) && line.apply(&ply).is_ok()),
        }
        match &mut lines[..] {
            [line] => {
                settled.append(&mut line.steps);
                undo = None;
            }
            lines if (2..=MOST_LINES).contains(&lines.len()) => {}
            _ => break,
        }
    }
    if let Some(number) = undo {
        lines.retain(|line| line.board == last_board);
        if lines.len() != 1 {
            return Err(Problem::undo_gap(number));
        }
    }
    let line = lines.swap_remove(0);
    if line.board.tile_sum() < last_board.tile_sum() {
        return Err(Problem::cut_short(settled.len() + 1));
    }
    if line.board != last_board {
        return Err(Problem::other_rules(line.moves));
    }
    settled.extend(line.steps);
    let help = if header.final_board.retries > 0 { Help::UNDO } else { Help::default() };
    Ok(record(last_board.size(), &settled)?.with_help(help))
}

fn record(size: Size, steps: &[Step]) -> Result<Record, Problem> {
    let (mut moves, mut spawns) = (Vec::new(), Vec::new());
    for step in steps {
        match *step {
            Step::Slide(direction) => moves.push(direction),
            Step::Spawn(spawn) => spawns.push(spawn),
        }
    }
    let rules = Rules::default().with_size(size);
    let opening_tiles = steps.iter().take_while(|step| matches!(step, Step::Spawn(_))).count();
    if opening_tiles == OPENING_SPAWNS {
        return Record::from_spawns(rules, 0, spawns)?.with_read_moves(moves);
    }
    let mut opening = Board::empty(size);
    for (cell, tile) in spawns.drain(..opening_tiles) {
        opening.set(cell.into(), Some(tile)).map_err(Problem::bad_field)?;
    }
    Record { spawns, ..Record::from_board(rules, 0, opening) }.with_read_moves(moves)
}
