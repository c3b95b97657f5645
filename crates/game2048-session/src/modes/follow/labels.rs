//! The letters that name the empty cells.

use game2048_core::Board;

const ALPHABET: &[u8; 26] = b"abcdefghijklmnopqrstuvwxyz";

/// Each empty cell with its letter, in reading order.
///
/// Where there are more cells than letters, the last letters each begin a run of two-letter labels
/// instead. So no label is the start of another, and each is complete as soon as it is typed.
pub(super) fn labels(board: &Board) -> Vec<(usize, String)> {
    let spare = board.empty_cells().count().saturating_sub(ALPHABET.len());
    let runs = spare.div_ceil(ALPHABET.len() - 1);
    let (singles, firsts) = ALPHABET.split_at(ALPHABET.len() - runs);
    let pairs = firsts.iter().flat_map(|&first| ALPHABET.map(|second| vec![first, second]));
    let names = singles.iter().map(|&letter| vec![letter]).chain(pairs);
    let names = names.map(|name| name.into_iter().map(char::from).collect());
    board.empty_cells().zip(names).collect()
}

#[cfg(test)]
mod tests {
    use game2048_core::{Size, Tile};

    use super::*;

    #[test]
    fn every_empty_cell_has_a_label_and_none_is_the_start_of_another() {
        let mut board = Board::empty(Size::new(8, 8).unwrap());
        for cell in 0..64 {
            let labels = labels(&board);
            assert_eq!(labels.len(), 64 - cell);
            for (_, label) in &labels {
                assert_eq!(labels.iter().filter(|other| other.1.starts_with(label)).count(), 1);
                assert!(label.len() == 1 || labels.len() > 26);
            }
            board.set(cell, Some(Tile::TWO)).unwrap();
        }
    }
}
