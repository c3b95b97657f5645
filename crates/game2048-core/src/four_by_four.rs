//! The tuned path for one 4x4 board: the sixteen cells in one vector, with no branches.
//!
//! A shuffle turns the board so that every slide is to the left. Each row is then a 32-bit lane,
//! and closing a gap is a shift by one byte.

use fearless_simd::{Level, dispatch, mask8x16, prelude::*, u8x16, u16x8, u32x4, u64x4};

use crate::{Board, Direction, DirectionSet, Size, Slide, Tile, spawn::empty_cell_rank};

/// For each direction, the shuffle that makes it left. Each is its own inverse.
static TURNS: [[u8; 16]; 4] = [
    [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15],
    [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12],
    [15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
];

/// Without vector instructions the plain rule is the faster one.
#[inline]
pub(crate) fn suits(board: &Board) -> bool {
    let has_vectors = cfg!(any(target_feature = "sse2", target_feature = "neon"));
    has_vectors && cfg!(target_endian = "little") && board.size() == Size::CLASSIC
}

/// As `dispatch!`, but with AVX2 in place of AVX-512, whose masks only make one board's chain of
/// steps slower, and with older processors' code kept out of the caller's loop.
macro_rules! for_one_board {
    ($level:expr, $simd:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        return match $level.as_avx2() {
            Some($simd) => $simd.vectorize(#[inline(always)] || $body),
            None => out_of_line(|| dispatch!($level, $simd => $body)),
        };
        #[cfg(not(target_arch = "x86_64"))]
        dispatch!($level, $simd => $body)
    }};
}

#[cfg(target_arch = "x86_64")]
#[cold]
#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
pub(crate) fn slide(level: Level, board: &Board, direction: Direction) -> Option<Slide> {
    for_one_board!(level, simd => {
        let before = load(simd, board);
        let (after, made) = slid(before, direction);
        let points = points(made);
        after.simd_ne(before).any_true().then(|| Slide { board: Board::classic(after.into()), points })
    })
}

#[inline]
pub(crate) fn legal_moves(board: &Board) -> DirectionSet {
    dispatch!(Level::baseline(), simd => legal(load(simd, board)))
}

/// Plays a legal move in place. Gives the points, the spawn's cell and the next legal moves.
#[inline]
pub(crate) fn play(
    level: Level,
    board: &mut Board,
    direction: Direction,
    word: u32,
    tile: Tile,
) -> (u64, usize, DirectionSet) {
    for_one_board!(level, simd => {
        let (after, made) = slid(load(simd, board), direction);
        let chosen = chosen_cell(after, word);
        let after = chosen.select(u8x16::splat(simd, tile.exponent()), after);
        after.store_slice(&mut board.cells[..16]);
        let legal = legal(after);
        (points(made), chosen.to_bitmask().trailing_zeros() as usize, legal)
    })
}

#[inline(always)]
fn load<S: Simd>(simd: S, board: &Board) -> u8x16<S> {
    u8x16::from_slice(simd, &board.cells[..16])
}

#[inline(always)]
fn as_rows<S: Simd>(mask: mask8x16<S>) -> u32x4<S> {
    mask.to_vector().bitcast()
}

/// In each row where `gaps` marks cell `PLACE`, drops that cell and pulls the later ones in.
#[inline(always)]
fn close<S: Simd, const PLACE: u32>(rows: u32x4<S>, gaps: u32x4<S>) -> u32x4<S> {
    let gap = gaps & (1_u32 << (8 * PLACE));
    let from_gap_on = u32x4::splat(rows.token(), 0) - gap;
    (rows & !from_gap_on) | ((rows >> 8) & from_gap_on)
}

/// The board after the slide, and the tiles that merges made.
#[inline(always)]
fn slid<S: Simd>(cells: u8x16<S>, direction: Direction) -> (u8x16<S>, u8x16<S>) {
    let turn = u8x16::from_slice(cells.token(), &TURNS[direction as usize]);
    let cells = cells.swizzle_dyn(turn);
    let gaps = as_rows(cells.simd_eq(0));
    let rows = close::<S, 0>(close::<S, 1>(close::<S, 2>(cells.bitcast(), gaps), gaps), gaps);

    let packed: u8x16<S> = rows.bitcast();
    let pairs = as_rows(pairs(packed, (rows >> 8).bitcast()));
    // Nearest the wall first: a pair is off if the pair before it is on.
    let merges = pairs & !((pairs & !(pairs << 8)) << 8);
    let doubled = packed - merges.bitcast::<u8x16<S>>();
    let eaten = merges << 8;
    let rows = doubled.bitcast::<u32x4<S>>() & !(eaten & 0xff00_0000);
    let rows = close::<S, 1>(close::<S, 2>(rows, eaten), eaten);

    (rows.bitcast::<u8x16<S>>().swizzle_dyn(turn), doubled & merges.bitcast::<u8x16<S>>())
}

/// The sum of the tiles that merges made.
#[inline(always)]
fn points<S: Simd>(made: u8x16<S>) -> u64 {
    // Two neighbouring cells hold at most one merge.
    let made: u16x8<S> = made.bitcast();
    let rows: u32x4<S> = (made | (made >> 8)).bitcast();
    let rows = u64x4::from_fn(made.token(), |row| rows[row].into());
    let one = u64x4::splat(made.token(), 1);
    (((one << (rows & 63)) & !1) + ((one << ((rows >> 16) & 63)) & !1)).reduce_sum()
}

/// The cells that could merge with their counterpart in `next`.
#[inline(always)]
fn pairs<S: Simd>(cells: u8x16<S>, next: u8x16<S>) -> mask8x16<S> {
    cells.simd_eq(next) & !(cells.simd_eq(0) | cells.simd_eq(Tile::MAX.exponent()))
}

#[inline(always)]
fn chosen_cell<S: Simd>(cells: u8x16<S>, word: u32) -> mask8x16<S> {
    let empty = cells.simd_eq(0);
    let rank = empty_cell_rank(word, empty.to_bitmask().count_ones());
    let mut seen = empty.to_vector().bitcast::<u8x16<S>>() & 1;
    seen += seen.shift_elements_right::<1>(0);
    seen += seen.shift_elements_right::<2>(0);
    seen += seen.shift_elements_right::<4>(0);
    seen += seen.shift_elements_right::<8>(0);
    empty & (seen - 1).simd_eq(rank as u8)
}

#[inline(always)]
fn legal<S: Simd>(cells: u8x16<S>) -> DirectionSet {
    let empty = cells.simd_eq(0).to_bitmask() as u32;
    let across = pairs(cells, (cells.bitcast::<u32x4<S>>() >> 8).bitcast()).to_bitmask() as u32;
    let along = pairs(cells, cells.shift_elements_left::<4>(0)).to_bitmask() as u32;
    let up = along | (empty & !empty >> 4 & 0x0fff);
    let right = across | (!empty & empty >> 1 & 0x7777);
    let down = along | (!empty & empty >> 4);
    let left = across | (empty & !empty >> 1 & 0x7777);
    let any = |cells: u32| u8::from(cells != 0);
    DirectionSet(any(up) | any(right) << 1 | any(down) << 2 | any(left) << 3)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::slide::{plain_legal_moves, plain_slide};
    use crate::{
        Rules,
        batch::tests::{any_classic_board, config, levels},
    };

    proptest! {
        #![proptest_config(config(2000))]

        #[test]
        fn every_level_equals_the_plain_rules(board in any_classic_board(), word: u32) {
            prop_assert_eq!(legal_moves(&board), plain_legal_moves(&board));
            for level in levels() {
                for direction in Direction::ALL {
                    let expected = plain_slide(&board, direction);
                    prop_assert_eq!(slide(level, &board, direction), expected);
                    let Some(expected) = expected else { continue };
                    let spawn = Rules::default().spawn(&expected.board, word).unwrap();
                    let after = expected.board.with_spawn(spawn).unwrap();
                    let mut played = board;
                    let result = play(level, &mut played, direction, word, spawn.tile());
                    prop_assert_eq!(played, after);
                    prop_assert_eq!(result, (expected.points, spawn.cell(), plain_legal_moves(&after)));
                }
            }
        }
    }
}
