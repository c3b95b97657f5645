//! A 4x4 afterstate as the model's inputs, which are the same under turns and mirrors.
//!
//! The fitted weights depend on every line here: after a change, fit them again.

use game2048_ai::Bitboard;

use crate::level::{Level, habits};

/// How many inputs there are.
pub const INPUTS: usize = 372;
const MOST_ACTIVE: usize = 85;

/// The inputs that are not 0, each with its number.
#[derive(Clone, Debug)]
pub struct Features {
    active: [(u16, f32); MOST_ACTIVE],
    length: usize,
    /// The number of the next input.
    next: usize,
}

impl Features {
    /// For a level below the expert.
    pub fn new(afterstate: Bitboard, level: Level, four_percent: u8) -> Self {
        let board = upright(afterstate);
        let cells: [u8; 16] = std::array::from_fn(|cell| (board.0 >> (4 * cell) & 15) as u8);
        let mut counts = [0_u8; 16];
        cells.iter().for_each(|&exponent| counts[usize::from(exponent)] += 1);
        let top = cells.into_iter().fold(0, u8::max);
        let milestone = level.milestone_exponent(top);

        let mut features = Self { active: [(0, 0.0); MOST_ACTIVE], length: 0, next: 0 };
        features.one_of(3, level as usize);
        features.add(f32::from(four_percent) / 50.0);
        features.add((f32::from(four_percent) / 100.0).powi(2));
        features.one_of(9, usize::from(top.saturating_sub(6)));
        features.cells(&cells, top);
        let paired = features.neighbours(&cells);
        features.tiles(&counts, paired, milestone);
        features.progress(cells.iter().map(|&exponent| 1 << exponent & !1).sum(), milestone);
        features.disorder(board, &cells);
        features
    }

    /// Each input that is not 0, with its number.
    pub fn active(&self) -> &[(u16, f32)] {
        &self.active[..self.length]
    }

    #[inline]
    fn add(&mut self, value: f32) {
        self.active[self.length] = (self.next as u16, value);
        self.length += usize::from(value != 0.0);
        self.next += 1;
    }

    /// `inputs` inputs, of which the one numbered `chosen` is 1, if there is such a one.
    #[inline]
    fn one_of(&mut self, inputs: usize, chosen: usize) {
        self.active[self.length] = (self.next.wrapping_add(chosen) as u16, 1.0);
        self.length += usize::from(chosen < inputs);
        self.next += inputs;
    }

    /// Tiles up to 128 count by their value, and larger ones by their rank.
    fn cells(&mut self, cells: &[u8; 16], top: u8) {
        let second = cells.iter().map(|&it| if it < top { it } else { 0 }).fold(0, u8::max);
        for &exponent in cells {
            let rank = if exponent > 7 {
                u8::from(exponent >= second) + u8::from(exponent == top)
            } else {
                0
            };
            self.one_of(10, usize::from(exponent.min(8) + rank).wrapping_sub(1));
        }
    }

    /// Gives a bit for each exponent that has two tiles side by side.
    fn neighbours(&mut self, cells: &[u8; 16]) -> u32 {
        let mut paired = 0;
        for line in 0..4 {
            for step in 0..3 {
                for (cell, apart) in [(4 * line + step, 1), (4 * step + line, 4)] {
                    let (first, second) = (cells[cell], cells[cell + apart]);
                    let rise = (i32::from(second) - i32::from(first)).clamp(-2, 2) + 2;
                    self.one_of(5, if first.min(second) == 0 { 5 } else { rise as usize });
                    paired |= u32::from(first == second) << first;
                }
            }
        }
        paired
    }

    fn tiles(&mut self, counts: &[u8; 16], paired: u32, milestone: u8) {
        self.one_of(7, usize::from(counts[0]).wrapping_sub(1));
        self.add(f32::from(counts[0]) / 8.0);
        counts[1..5].iter().for_each(|&count| self.add(f32::from(count) / 3.0));
        counts[4..8].iter().for_each(|&count| self.add(f32::from(count.saturating_sub(1))));
        self.add(counts[8..].iter().map(|count| f32::from(count.saturating_sub(1))).sum());
        self.add((paired >> 4).count_ones() as f32);
        for exponent in milestone - 6..milestone {
            let count = counts[usize::from(exponent)].min(2) + (paired >> exponent & 1) as u8;
            self.one_of(3, usize::from(count).wrapping_sub(1));
        }
    }

    /// The tile sum, in binary, is the fewest tiles that the board could hold.
    fn progress(&mut self, sum: u32, milestone: u8) {
        self.add((sum as f32 / (1 << milestone) as f32).min(1.25));
        self.one_of(17, (sum << 5 >> milestone).min(32).wrapping_sub(16) as usize);
        let short_by = (1_u32 << milestone).saturating_sub(sum);
        self.one_of(10, short_by.checked_ilog2().map_or(10, |log| log.saturating_sub(2) as usize));
        (3..11).for_each(|bit| self.add((sum >> bit & 1) as f32));
        self.add((sum >> 4).count_ones() as f32 / 4.0);
    }

    fn disorder(&mut self, board: Bitboard, cells: &[u8; 16]) {
        for lines in [board, board.transposed()].map(habits::rows) {
            self.add((lines.iter().map(|line| line.disorder).sum::<i32>() as f32).sqrt() / 8.0);
        }
        let (mut pits, mut depth, mut strays) = (0, 0, 0);
        for (cell, &tile) in cells.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let at = |is_inside: bool, other: usize| if is_inside { cells[other & 15] } else { 99 };
            let around = [
                at(cell >= 4, cell + 12),
                at(cell % 4 > 0, cell + 15),
                at(cell % 4 < 3, cell + 1),
                at(cell < 12, cell + 4),
            ];
            let below = around.into_iter().fold(99, u8::min).saturating_sub(tile);
            pits += u8::from(below > 0);
            depth += below.min(6);
            strays += u8::from(tile >= 4 && around.iter().all(|other| other.abs_diff(tile) > 1));
        }
        [pits, depth / 2, strays].into_iter().for_each(|count| self.add(f32::from(count) / 2.0));
    }
}

/// The image of a board that has its weight towards the top row, and in that towards the left.
fn upright(board: Bitboard) -> Bitboard {
    let weight = |image: u64| {
        let [first, second, third, _] = habits::rows(Bitboard(image));
        let both_ways = |line: habits::Line| line.lean[0] + line.lean[1];
        (4 * first.lean[0] + 2 * both_ways(first) + 2 * both_ways(second) + both_ways(third), image)
    };
    Bitboard(board.symmetries().map(weight).into_iter().max().map_or(board.0, |(_, image)| image))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_has_a_number() {
        let features = Features::new(Bitboard(0x0123_4567_89ab_cde1), Level::Keen, 10);
        assert_eq!(features.next, INPUTS);
    }
}
