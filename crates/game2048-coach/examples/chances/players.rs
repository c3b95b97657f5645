//! Players whose habits differ from the levels' own. No fit has seen their games.

use std::io;

use game2048_ai::Bitboard;
use game2048_core::{Direction, Game, Rules};
use game2048_record::Record;
use rand::{Rng, RngExt};

use crate::cache::batches;
use crate::playout::{Random, USUAL_FOURS, any_slide};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// Left or down when it can, then right, and up only when it must.
    Keys,
    /// Takes the move that leaves the most empty cells.
    Room,
    /// Goes for points and room, this move and the next, and has no corner.
    Merger,
    /// The snake builder, with one move in twenty at random.
    CarelessSnake,
    /// Takes the move after which random play lasts longest.
    MonteCarlo,
    /// Builds a snake from the top left, and sees one spawn and the reply to it.
    Snake,
    /// Keeps each line rising or falling and cells empty, has no corner, and looks no further than
    /// the slide.
    Lines,
    /// Keeps neighbours alike and cells empty, has no corner, and sees one spawn and the reply.
    Smooth,
    /// Builds a snake up the right side, minds the empty cells, and sees one spawn and the reply.
    SideSnake,
    /// The same, and sees a second spawn and reply on a crowded board.
    DeepSnake,
    /// The side snake builder, with one move in eight at random.
    HastySnake,
}

impl Style {
    /// Those whose games the chances and the reviews are checked on.
    pub(crate) const ALL: [Self; 6] =
        [Self::Keys, Self::Room, Self::Merger, Self::CarelessSnake, Self::MonteCarlo, Self::Snake];

    /// Its whole games under the usual rules.
    pub(crate) fn games(self) -> io::Result<Vec<Record>> {
        let games = batches(&format!("held-out-{self:?}"), 30, |random| {
            let seed = random.next_u64();
            let (mut game, mut moves) = (Game::new(seed), Vec::new());
            while let Some(board) = Bitboard::from_board(&game.board())
                && let Some(direction) = self.choose(board, random)
                && game.play(direction).is_ok()
            {
                moves.push(direction);
            }
            vec![(seed, moves)]
        })?;
        let record = |(seed, moves): (u64, Vec<Direction>)| {
            Record::new(Rules::default(), seed).with_moves(moves)
        };
        games.into_iter().map(record).collect::<Result<_, _>>().map_err(io::Error::other)
    }

    pub(crate) fn choose(self, board: Bitboard, random: &mut Random) -> Option<Direction> {
        self.ranked(board, random).first().copied()
    }

    /// The legal moves, the one that it likes best first.
    pub(crate) fn ranked(self, board: Bitboard, random: &mut Random) -> Vec<Direction> {
        let slips = match self {
            Self::CarelessSnake => random.random_ratio(1, 20),
            Self::HastySnake => random.random_ratio(1, 8),
            _ => false,
        };
        let value = |way: Direction| {
            let (after, points) = board.slides()[way as usize]?;
            let value = match self {
                _ if slips => random.random(),
                Self::Keys => [0.0, 1.0, 2.0, 2.0][way as usize] + random.random::<f32>(),
                Self::Room => empty(after) + random.random::<f32>(),
                Self::Merger => {
                    points + outlook(after, |(next, points)| points + 16.0 * empty(next))
                }
                Self::CarelessSnake | Self::Snake => outlook(after, |(next, _)| snake(next)),
                Self::MonteCarlo => (0..20).map(|_| random_life(after, random)).sum(),
                Self::Lines => 30.0 * empty(after) - disorder(after) - disorder(after.transposed()),
                Self::Smooth => outlook(after, |(next, _)| smoothness(next)),
                Self::DeepSnake if empty(board) < 4.0 => {
                    outlook(after, |(next, _)| outlook(next, |(last, _)| side_snake(last)))
                }
                Self::SideSnake | Self::DeepSnake | Self::HastySnake => {
                    outlook(after, |(next, _)| side_snake(next))
                }
            };
            Some((way, value))
        };
        let mut valued = Vec::from_iter(Direction::ALL.into_iter().filter_map(value));
        valued.sort_by(|a, b| a.1.total_cmp(&b.1));
        valued.into_iter().rev().map(|(way, _)| way).collect()
    }
}

fn empty(board: Bitboard) -> f32 {
    board.empty_cells().count_ones() as f32
}

fn exponent(board: Bitboard, cell: usize) -> u64 {
    board.0 >> (4 * cell) & 15
}

/// The mean over the spawns of the value of the best reply.
fn outlook(afterstate: Bitboard, value: impl Fn((Bitboard, f32)) -> f32) -> f32 {
    let mut mean = 0.0;
    afterstate.for_each_spawn(0.1, |board, chance, _| {
        mean += chance * board.slides().into_iter().flatten().map(&value).fold(0.0, f32::max);
    });
    mean
}

/// Each cell along the snake counts for half of the one before it.
fn snake(board: Bitboard) -> f32 {
    along(board, [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12], 2.0)
}

fn side_snake(board: Bitboard) -> f32 {
    let cells = [15, 11, 7, 3, 2, 6, 10, 14, 13, 9, 5, 1, 0, 4, 8, 12];
    along(board, cells, 1.5) + 150.0 * empty(board)
}

fn along(board: Bitboard, cells: [usize; 16], ratio: f32) -> f32 {
    let tiles = cells.map(|cell| 1_u64 << exponent(board, cell) & !1);
    tiles.into_iter().fold(0.0, |value, tile| ratio * value + tile as f32)
}

/// How far the rows are from rising or falling throughout, and the steps along them.
fn disorder(board: Bitboard) -> f32 {
    let of_row = |first: usize| {
        let height = |cell| exponent(board, cell).pow(2) as f32;
        let steps = [first, first + 1, first + 2].map(|cell| height(cell + 1) - height(cell));
        let [rise, fall] =
            [1.0, -1.0].map(|way| steps.iter().map(|it| (way * it).max(0.0)).sum::<f32>());
        rise.min(fall) + 0.1 * (rise + fall)
    };
    [0, 4, 8, 12].map(of_row).iter().sum()
}

fn smoothness(board: Bitboard) -> f32 {
    let step = |[a, b]: [usize; 2]| exponent(board, a).abs_diff(exponent(board, b));
    let across = (0..15).filter(|cell| cell % 4 < 3).map(|cell| [cell, cell + 1]);
    let steps: u64 = across.chain((0..12).map(|cell| [cell, cell + 4])).map(step).sum();
    400.0 + 2.0 * empty(board) - steps as f32
}

fn random_life(afterstate: Bitboard, random: &mut Random) -> f32 {
    let next = |&last: &Bitboard| any_slide(last.spawn(USUAL_FOURS, random), random);
    std::iter::successors(Some(afterstate), next).count() as f32
}
