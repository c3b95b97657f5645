//! Sixty-four games that are stepped as one.

use core::array;

use super::blocks::Blocks;
use super::cells::Cells;
use super::draw::Picks;
use super::grid::Grid;
use super::lanes::{LANES, Lanes, encode};
use super::openings::Opening;
use super::score::implied_score;
use super::spawned::{Halts, Spawned};
use super::streams::Streams;
use super::vectors::{Vectors, vectorized};
use super::{Ending, classic};
use crate::{Board, Direction, DirectionSet, Game, Rules, Size, Tile, game::OPENING_SPAWNS};

#[derive(Clone)]
pub(super) struct Group {
    pub(super) cells: Cells,
    spawned: Spawned,
    streams: Streams,
    /// What a game's score has over its `implied_score`; 0 unless it began from a given board.
    bonuses: [i128; LANES],
    /// A bit for each game that has no legal move.
    pub(super) ended: u64,
    /// A bit for each game that could come to hold the largest tile. The rest need not look for it.
    huge: u64,
}

/// A board for games to begin on, with what follows from it worked out once.
#[derive(Clone)]
pub(super) struct Start {
    board: Board,
    legal: DirectionSet,
    implied_score: i128,
    is_huge: bool,
}

impl Start {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            legal: board.legal_moves(),
            implied_score: implied_score(&board.cells.map(encode)[..board.size().cells()], 0),
            // From less, two of the largest tile are 2^55 moves away.
            is_huge: board.tile_sum() >= Tile::MAX.value(),
        }
    }
}

impl Group {
    pub(super) fn empty(size: Size) -> Self {
        Self {
            cells: Cells::empty(size),
            spawned: Spawned { rows: Lanes::ZERO, columns: Lanes::ZERO },
            streams: Streams::NONE,
            bonuses: [0; LANES],
            ended: 0,
            huge: 0,
        }
    }

    /// Plays a move in as many games as there are directions, and brings `legal` up to date.
    pub(super) fn step(
        &mut self,
        vectors: Vectors,
        directions: &[Direction],
        legal: &mut [DirectionSet],
        blocks: &mut Blocks,
    ) {
        let Self { cells, spawned, streams, .. } = self;
        let step = Step { vectors, directions, legal, spawned, streams };
        let halts = match cells {
            Cells::Classic(tiles) if self.huge == 0 => step.on_classic::<false>(tiles),
            Cells::Classic(tiles) => step.on_classic::<true>(tiles),
            Cells::Other(grid) => step.on_grid(grid),
        };
        let in_use = u64::MAX >> (LANES - directions.len());
        self.ended = halts.ended & in_use;
        self.streams.advance(vectors, halts.blocked & in_use, blocks);
    }

    /// Starts a new game in the lane of the batch's game `index`, and gives the one that was there.
    pub(super) fn restart(
        &mut self,
        index: usize,
        opening: Opening<'_>,
        start: Option<&Start>,
        legal: &mut DirectionSet,
    ) -> Ending {
        let lane = index % LANES;
        let (seed, spawn_number) = (self.streams.seed(lane), self.streams.spawn_number(lane));
        let ending = |(board, score)| Ending {
            index,
            seed,
            board,
            score,
            spawn_number,
            next_seed: opening.seed(),
        };
        if let Cells::Other(_) = self.cells {
            let ending = ending(self.board_and_score_apart(lane));
            *legal = self.open(lane, opening, start);
            return ending;
        }
        // Compiled for 4x4 alone, the board stays in one vector and is stored at once.
        let ending = ending(self.board_and_score(lane));
        *legal = self.open_inline(lane, opening, start);
        ending
    }

    /// Starts a new game in `lane`, and gives its legal moves.
    #[inline(never)]
    pub(super) fn open(
        &mut self,
        lane: usize,
        opening: Opening<'_>,
        start: Option<&Start>,
    ) -> DirectionSet {
        self.open_inline(lane, opening, start)
    }

    #[inline(always)]
    fn open_inline(
        &mut self,
        lane: usize,
        opening: Opening<'_>,
        start: Option<&Start>,
    ) -> DirectionSet {
        let lane = lane % LANES;
        self.streams.open(lane, opening, if start.is_some() { 0 } else { OPENING_SPAWNS });
        if let Some(start) = start {
            self.put(lane, start, 0);
            return start.legal;
        }
        self.spawned.columns.0[lane] = 0;
        self.bonuses[lane] = 0;
        set_bit(&mut self.ended, lane, false);
        set_bit(&mut self.huge, lane, false);
        self.cells.open(lane, opening)
    }

    /// Puts a game under the group's rules in `lane`.
    pub(super) fn resume(&mut self, lane: usize, game: &Game) {
        self.streams.resume(lane, game);
        self.cells.forget_points(lane);
        let for_spawns = implied_score(&[], game.spawn_number());
        self.put(lane, &Start::new(game.board()), i128::from(game.score()) - for_spawns);
    }

    /// `score` leaves out what the game's spawns so far imply.
    #[inline(always)]
    fn put(&mut self, lane: usize, start: &Start, score: i128) {
        self.cells.put(lane, &start.board);
        self.spawned.columns.0[lane] = 0;
        self.bonuses[lane] = score - start.implied_score;
        set_bit(&mut self.ended, lane, start.legal.is_empty());
        set_bit(&mut self.huge, lane, start.is_huge);
    }

    #[inline(always)]
    fn board_and_score(&self, lane: usize) -> (Board, u64) {
        let spawns = self.streams.spawn_number(lane);
        let (board, implied) = self.cells.board_and_implied_score(lane, spawns);
        (board, u64::try_from(implied + self.bonuses[lane]).unwrap_or(u64::MAX))
    }

    #[inline(never)]
    fn board_and_score_apart(&self, lane: usize) -> (Board, u64) {
        self.board_and_score(lane)
    }

    pub(super) fn board(&self, lane: usize) -> Board {
        self.board_and_score_apart(lane).0
    }

    pub(super) fn game(&self, lane: usize, rules: Rules) -> Game {
        let (board, score) = self.board_and_score_apart(lane);
        Game::resume(rules, self.streams.seed(lane), board, score, self.streams.spawn_number(lane))
    }

    pub(super) fn scores(&self) -> [u64; LANES] {
        array::from_fn(|lane| self.board_and_score(lane).1)
    }

    /// Writes as many boards as fit, without the last step's spawns.
    pub(super) fn write_afterstates(&self, vectors: Vectors, output: &mut [u8]) {
        self.cells.write_boards(vectors, output);
        let size = self.cells.size();
        for (lane, board) in output.chunks_exact_mut(size.cells()).enumerate() {
            let column_bit = self.spawned.columns.0[lane];
            if column_bit != 0 {
                let row = self.spawned.rows.0[lane] as usize;
                board[size.width() * row + column_bit.trailing_zeros() as usize] = 0;
            }
        }
    }
}

/// All that a step works on besides the tiles.
struct Step<'a> {
    vectors: Vectors,
    directions: &'a [Direction],
    legal: &'a mut [DirectionSet],
    spawned: &'a mut Spawned,
    streams: &'a Streams,
}

impl Step<'_> {
    #[inline(always)]
    fn on_classic<const CAPPED: bool>(self, tiles: &mut classic::Tiles) -> Halts {
        let Self { vectors, directions, legal, spawned, streams } = self;
        vectorized!(vectors, simd => {
            let (ways, mut sets) = as_lanes(directions, legal);
            tiles.slide::<_, CAPPED>(simd, &ways);
            let whole_word = |lane| streams.word(lane);
            let picks = Picks::new(simd, streams.draws(), &tiles.gap_counts[3], 16, whole_word);
            let halts = classic::spawn::<_, CAPPED>(simd, tiles, spawned, &ways, &picks, &mut sets);
            copy_lanes(&sets.0, legal, |bits| DirectionSet(bits as u8));
            halts
        })
    }

    #[inline(never)]
    fn on_grid(self, grid: &mut Grid) -> Halts {
        let Self { vectors, directions, legal, spawned, streams } = self;
        let (ways, mut sets) = as_lanes(directions, legal);
        grid.slide(vectors, &ways);
        let halts = vectorized!(vectors, simd => {
            let (gaps, cells) = (grid.gap_counts(simd), grid.size.cells());
            let picks = Picks::new(simd, streams.draws(), &gaps, cells, |lane| streams.word(lane));
            grid.spawn(simd, spawned, &ways, &picks, &mut sets)
        });
        copy_lanes(&sets.0, legal, |bits| DirectionSet(bits as u8));
        halts
    }
}

#[inline(always)]
fn as_lanes(directions: &[Direction], legal: &[DirectionSet]) -> (Lanes, Lanes) {
    let (mut ways, mut sets) = (Lanes::ZERO, Lanes::ZERO);
    copy_lanes(directions, &mut ways.0, |direction| direction as i8);
    copy_lanes(legal, &mut sets.0, |set| set.bits() as i8);
    (ways, sets)
}

#[inline(always)]
fn set_bit(bits: &mut u64, lane: usize, is_set: bool) {
    *bits = *bits & !(1 << lane) | u64::from(is_set) << lane;
}

/// Copies as many lanes as both sides have.
#[inline(always)]
fn copy_lanes<A: Copy, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    // The same loop twice: with a known length, a full group takes one or two instructions.
    if let (Some(from), Some(to)) = (from.first_chunk::<LANES>(), to.first_chunk_mut::<LANES>()) {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    } else {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from));
    }
}
