//! The patterns of an afterstate that the survival network has weights for.
//!
//! Small tiles are seen with all tiles from 1024 up alike, so what is learnt of them serves every
//! stage of a game. Large tiles are seen by their values, with all small tiles alike. The smallest
//! tiles are also seen six at a time, in the cells where they have room to move.

use crate::bitboard::{Bitboard, three_cells_in_base};

/// A *stage* is the part of a game that adds one 512. There are this many before 65536.
pub const STAGES: usize = 128;
/// A stage begins this far past a multiple of 512, by when its 512 has usually been made.
const STAGE_LAG: usize = 64;
/// The half sums within a stage.
pub const PHASES: usize = 256;
/// A stage has from 0 to 7 large tiles.
const LARGE_COUNTS: usize = 8;
pub const PHASES_A_HEAD: usize = 16;

/// Four cells that are each empty, 2 to 512, or larger.
pub const SMALL_VALUES: usize = 11;
pub const SMALL_ROWS: usize = SMALL_VALUES.pow(4);
/// The four rows, the four columns and the nine squares.
const SMALL_PATTERNS: usize = 17;
/// Four cells that are each below 512, or 512 to 32768.
const LARGE_ROWS: usize = 8_usize.pow(4);
/// The two rows, two columns and four squares that are nearest the heaviest corner.
const LARGE_PATTERNS: usize = 8;
/// Three cells that are each empty, 2 to 32, or larger.
const TRIPLES: usize = 7_usize.pow(3);
/// Three blocks of six cells, and the ends of the two edges, furthest from the heaviest corner.
const SIX_PATTERNS: usize = 4;

const FIRST_LARGE_ROW: usize = SMALL_PATTERNS * SMALL_ROWS;
pub const FIRST_STAGE_ROW: usize = FIRST_LARGE_ROW + LARGE_PATTERNS * LARGE_ROWS;
pub const FIRST_PHASE_ROW: usize = FIRST_STAGE_ROW + STAGES;
const FIRST_SIX_ROW: usize = FIRST_PHASE_ROW + LARGE_COUNTS * PHASES;
/// The rows of the hidden layer's weights.
pub const ROWS: usize = FIRST_SIX_ROW + SIX_PATTERNS * TRIPLES * TRIPLES;
/// The rows of the output's weights.
pub const HEADS: usize = LARGE_COUNTS * PHASES / PHASES_A_HEAD;

/// The rows of weights that stand for an afterstate.
#[derive(Debug)]
pub struct Patterns {
    pub rows: [usize; SMALL_PATTERNS + LARGE_PATTERNS + 2 + SIX_PATTERNS],
    pub head: usize,
}

/// For each byte of a bitboard and its two cells: their sum in the low half, and above it their
/// pull down and their pull to the right, in 16 bits each.
static MEASURES: [[i64; 256]; 8] = {
    let mut measures = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 16 * 256 {
        let (cell, byte) = (entry as i64 / 256, entry % 256);
        let exponent = (byte >> (4 * (cell % 2)) & 15) as i64;
        let weight = if exponent > 4 { (exponent - 4).pow(2) } else { 0 };
        let (down, right) = (weight * (cell / 4 * 2 - 3), weight * (cell % 4 * 2 - 3));
        measures[cell as usize / 2][byte] += (1 << exponent & !1) + (down << 32) + (right << 48);
        entry += 1;
    }
    measures
};

static THREE_CELLS: [u16; 1 << 12] = three_cells_in_base(7);

/// Each two cells as small tiles see them.
static SMALL_PAIRS: [u8; 256] = {
    const fn small(exponent: u8) -> u8 {
        if exponent < 10 { exponent } else { 10 }
    }
    let (mut pairs, mut byte) = ([0; 256], 0);
    while byte < 256 {
        pairs[byte] = small(byte as u8 & 15) + 11 * small(byte as u8 >> 4);
        byte += 1;
    }
    pairs
};

/// Each two cells as large tiles see them, for each [`gap`].
static LARGE_PAIRS: [[u8; 256]; 8] = {
    const fn large(exponent: u8, gap: u8) -> u8 {
        exponent.saturating_sub(8) - (exponent > 9 + gap) as u8
    }
    let (mut pairs, mut entry) = ([[0; 256]; 8], 0);
    while entry < 8 * 256 {
        let (gap, byte) = ((entry / 256) as u8, entry as u8);
        pairs[entry / 256][entry % 256] = large(byte & 15, gap) + 8 * large(byte >> 4, gap);
        entry += 1;
    }
    pairs
};

/// The bit of a stage above which its large tiles are seen halved; 7 if none are.
///
/// A stage after 32768 then looks like one before it, and shares its weights. In the last four
/// stages the missing tile is about to be made, and must not look like its neighbour.
#[inline(always)]
fn gap(stage: usize) -> usize {
    if (64..STAGES - 4).contains(&stage) { (!stage & 63).ilog2() as usize } else { 7 }
}

/// The stage before 32768 that is most like this one.
pub fn like_stage(stage: usize) -> usize {
    let gap = gap(stage);
    (stage >> (gap + 1) << gap | stage & ((1 << gap) - 1)).min(63)
}

#[inline(always)]
fn measure(board: Bitboard) -> i64 {
    let bytes = board.0.to_le_bytes();
    let mut total = 0;
    for (measures, byte) in MEASURES.iter().zip(bytes) {
        total += measures[usize::from(byte)];
    }
    total
}

#[inline(always)]
fn lagged_sum(measure: i64) -> usize {
    (measure as u32 as usize).saturating_sub(STAGE_LAG)
}

/// The stage of a board. In binary, it is the large tiles that a tidy board has then.
#[inline(always)]
pub fn stage(board: Bitboard) -> usize {
    stage_of(measure(board))
}

#[inline(always)]
fn stage_of(measure: i64) -> usize {
    (lagged_sum(measure) / 512).min(STAGES - 1)
}

impl Patterns {
    #[inline(always)]
    pub fn of(afterstate: Bitboard) -> Self {
        let measure = measure(afterstate);
        let down = (measure >> 32) as i16;
        let right = ((measure - (i64::from(down) << 32)) >> 48) as i16;
        // Turned so that the weight is at the top left, and lies along the top more than the side.
        let board = if right > 0 { afterstate.mirrored() } else { afterstate };
        let board = if down > 0 { board.flipped() } else { board };
        let (board, turned) = match right.abs() > down.abs() {
            true => (board.transposed(), board),
            false => (board, board.transposed()),
        };

        let stage = stage_of(measure);
        let large_pairs = &LARGE_PAIRS[gap(stage)];
        let two = |pairs: &[u8; 256], board: Bitboard, cell: usize| {
            usize::from(pairs[(board.0 >> (4 * cell)) as usize & 255])
        };
        let small = |board, first, second| {
            two(&SMALL_PAIRS, board, first) + SMALL_VALUES.pow(2) * two(&SMALL_PAIRS, board, second)
        };
        let large = |board, first, second| {
            two(large_pairs, board, first) + 64 * two(large_pairs, board, second)
        };
        let mut rows = [0; _];
        let (small_rows, rest) = rows.split_at_mut(SMALL_PATTERNS);
        for (pattern, row) in small_rows.iter_mut().enumerate() {
            let line = pattern % 4 * 4;
            *row = pattern * SMALL_ROWS
                + match pattern.checked_sub(8) {
                    None => small(if pattern < 4 { board } else { turned }, line, line + 2),
                    Some(square) => small(board, square + square / 3, square + square / 3 + 4),
                };
        }
        for (pattern, row) in rest[..LARGE_PATTERNS].iter_mut().enumerate() {
            let line = pattern % 2 * 4;
            *row = FIRST_LARGE_ROW
                + pattern * LARGE_ROWS
                + match pattern.checked_sub(4) {
                    None => large(if pattern < 2 { board } else { turned }, line, line + 2),
                    Some(square) => {
                        large(board, square + square / 2 * 2, square + square / 2 * 2 + 4)
                    }
                };
        }
        let phase = stage.count_ones() as usize * PHASES + lagged_sum(measure) / 2 % PHASES;
        let (counts, six_rows) = rest[LARGE_PATTERNS..].split_at_mut(2);
        counts.copy_from_slice(&[FIRST_STAGE_ROW + stage, FIRST_PHASE_ROW + phase]);
        let three = |board: Bitboard, cell: usize| {
            usize::from(THREE_CELLS[(board.0 >> (4 * cell)) as usize & 0xfff])
        };
        let sixes = [
            three(board, 8) * TRIPLES + three(board, 12),
            three(board, 9) * TRIPLES + three(board, 13),
            three(turned, 9) * TRIPLES + three(turned, 13),
            three(board, 12) * TRIPLES + three(turned, 13),
        ];
        for (pattern, row) in six_rows.iter_mut().enumerate() {
            *row = FIRST_SIX_ROW + pattern * TRIPLES * TRIPLES + sixes[pattern];
        }
        Self { rows, head: phase / PHASES_A_HEAD }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bitboard(text: &str) -> Bitboard {
        Bitboard::from_board(&text.parse().unwrap()).unwrap()
    }

    #[test]
    fn a_board_has_the_same_patterns_whichever_way_it_lies() {
        let board = bitboard("16384 4096 1024 4/8192 2048 512 2/16 8 4 2/4 0 0 64");
        for image in board.symmetries() {
            assert_eq!(Patterns::of(Bitboard(image)).rows, Patterns::of(board).rows);
        }
        assert!(Patterns::of(board).rows.is_sorted() && Patterns::of(board).rows[30] < ROWS);
    }

    #[test]
    fn small_tiles_look_the_same_in_stages_with_other_large_tiles() {
        let boards = [
            "16384 8192 4096 4/2048 512 64 2/16 8 4 2/4 0 0 0",
            "8192 4096 2048 4/1024 512 64 2/16 8 4 2/4 0 0 0",
        ]
        .map(bitboard);
        assert_eq!(boards.map(stage), [0b11_1101, 0b1_1111]);
        let [late, early] = boards.map(Patterns::of);
        assert_eq!(late.rows[..SMALL_PATTERNS], early.rows[..SMALL_PATTERNS]);
        assert_ne!(late.rows[SMALL_PATTERNS], early.rows[SMALL_PATTERNS]);
    }

    #[test]
    fn a_stage_after_32768_differs_from_its_like_before_only_in_its_own_row() {
        let boards = [
            "32768 16384 4096 4/2048 512 64 2/16 8 4 2/4 0 0 0",
            "16384 8192 4096 4/2048 512 64 2/16 8 4 2/4 0 0 0",
        ]
        .map(bitboard);
        assert_eq!(like_stage(stage(boards[0])), stage(boards[1]));
        let [after, before] = boards.map(|board| Patterns::of(board).rows);
        assert_eq!(after.iter().zip(before).filter(|&(&a, b)| a != b).count(), 1);
    }
}
