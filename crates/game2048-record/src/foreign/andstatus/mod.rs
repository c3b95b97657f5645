//! Games shared from andstatus/game2048: JSON objects, one after another.
//!
//! Its stored score may be half the standard one, so the game is replayed. Its options can change
//! the rules, so each move is held to what the file says that it did.

mod plies;

use game2048_core::{Board, Direction, Rules, Size, Spawn, SpawnError, Tile};
use serde::Deserialize;

use crate::record::{OPENING_SPAWNS, PackedSpawn, Record};
use crate::{help::Help, problem::Problem};
use plies::{Header, Placed, Ply};

const TYPE: &str = "\"org.andstatus.game2048:GameRecord";

pub(super) fn read(text: &str) -> Option<Result<Record, Problem>> {
    (text.trim_start().starts_with('{') && text.contains(TYPE)).then(|| read_game(text))
}

fn read_game(text: &str) -> Result<Record, Problem> {
    let mut objects = serde_json::Deserializer::from_str(text);
    let header = Header::deserialize(&mut objects).map_err(Problem::in_json)?;
    let last_board = square_board(&header.final_board.pieces.0)?;
    let mut game = Replayed::new(last_board.size());
    for ply in header.players_moves.into_iter().map(Ok).chain(objects.into_iter()) {
        game.apply(ply.map_err(Problem::in_json)?)?;
    }
    let help = if header.final_board.retries > 0 { Help::UNDO } else { Help::default() };
    Ok(game.ending_on(last_board)?.with_help(help))
}

fn square_board(exponents: &[u8]) -> Result<Board, Problem> {
    let side = exponents.len().isqrt();
    let size =
        Size::new(side, side).map_err(|_| Problem::bad_size(format_args!("{side}x{side}")))?;
    Board::from_exponents(size, exponents).map_err(Problem::bad_field)
}

/// The game so far, under the standard rules.
struct Replayed {
    /// The tiles placed before the first move.
    opening: Board,
    board: Board,
    moves: Vec<Direction>,
    spawns: Vec<PackedSpawn>,
    /// Whether the last slide has yet to get its new tile.
    awaits_spawn: bool,
}

impl Replayed {
    fn new(size: Size) -> Self {
        let board = Board::empty(size);
        Self { opening: board, board, moves: Vec::new(), spawns: Vec::new(), awaits_spawn: false }
    }

    fn apply(&mut self, ply: Ply) -> Result<(), Problem> {
        match ply {
            Ply::Slide { direction, points } => self.slide(direction, points),
            Ply::Place(placed) => self.place(placed),
            Ply::Delay => Ok(()),
            Ply::Load { is_empty: true } if self.spawns.is_empty() => Ok(()),
            Ply::Load { .. } => Err(Problem::other_rules(self.moves.len() + 1)),
        }
    }

    fn slide(&mut self, direction: Direction, points: Option<u64>) -> Result<(), Problem> {
        if self.awaits_spawn {
            return Err(Problem::other_rules(self.moves.len()));
        }
        self.moves.push(direction);
        // One option allows a move that moves nothing, and another lets a new tile merge again.
        let slide = self.board.slide(direction);
        let slide = slide.filter(|slide| points.is_none_or(|points| points == slide.points()));
        self.board = slide.ok_or_else(|| Problem::other_rules(self.moves.len()))?.board();
        self.awaits_spawn = true;
        Ok(())
    }

    fn place(&mut self, Placed { piece, square }: Placed) -> Result<(), Problem> {
        if !self.awaits_spawn && !self.moves.is_empty() {
            return Err(Problem::other_rules(self.moves.len()));
        }
        let size = self.board.size();
        let number = self.spawns.len() + 1;
        let column = usize::from(square.x);
        let cell = usize::from(square.y) * size.width() + column;
        let tile = Tile::from_exponent(piece).filter(|_| column < size.width());
        let tile = tile.ok_or_else(|| Problem::bad_spawn(number, size))?;
        self.board =
            self.board.with_spawn(Spawn::new(cell, tile)).map_err(|error| match error {
                SpawnError::Occupied(cell) => Problem::taken_cell(number, cell),
                _ => Problem::bad_spawn(number, size),
            })?;
        self.spawns.push((cell as u8, tile));
        self.awaits_spawn = false;
        if self.moves.is_empty() {
            self.opening = self.board;
        }
        Ok(())
    }

    /// The record, if the moves lead to the board that the file says that they do.
    fn ending_on(mut self, last_board: Board) -> Result<Record, Problem> {
        if self.board.tile_sum() < last_board.tile_sum() {
            return Err(Problem::cut_short(self.spawns.len() + self.moves.len() + 1));
        }
        if self.board != last_board {
            return Err(Problem::other_rules(self.moves.len()));
        }
        let rules = Rules::default().with_size(last_board.size());
        let opening_tiles = self.opening.tiles().count();
        let record = if opening_tiles == OPENING_SPAWNS {
            Record::from_spawns(rules, 0, self.spawns)?
        } else {
            let spawns = self.spawns.split_off(opening_tiles);
            Record { spawns, ..Record::from_board(rules, 0, self.opening) }
        };
        record.with_read_moves(self.moves)
    }
}
