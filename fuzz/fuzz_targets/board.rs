//! The core's text forms, and boards as people paste them.

#![no_main]

use game2048_core::{Board, Direction, Size, Tile};
use game2048_record::read_board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text.parse::<Size>();
    _ = text.parse::<Tile>();
    _ = text.parse::<Direction>();
    _ = Direction::parse_moves(text).count();

    let strict = text.parse::<Board>().ok();
    let forgiving = read_board(text).ok();
    for board in strict.iter().chain(&forgiving) {
        assert_eq!(board.to_string().parse(), Ok(*board));
        assert_eq!(read_board(&format!("{board:#}")), Ok(*board));
    }
    // Taking decoration off may drop blanks, but never a tile that the core reads.
    if let (Some(strict), Some(forgiving)) = (strict, forgiving) {
        assert_eq!(strict.tile_sum(), forgiving.tile_sum());
    }
});
