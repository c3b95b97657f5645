//! The 4x4 table, on formations with targets that are small enough to solve here.

use std::fs::File;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game2048_core::{Board, Direction, Rules};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::build::{Build, TableError};
use super::file::{Reader, Writer};
use super::{TableKind, TableState, Tables, formations};
use crate::bitboard::Bitboard;
use crate::formation::{FORMATIONS, Formation, Placed};
use crate::{Ai, odds::Problem, pool::Pool, search::Exact};

/// The block with a target of 16, the corner with one of 8, and the long block with one of 32.
static SMALL: [Formation; 3] =
    [Formation::new(6, 4, 1), Formation::new(5, 3, 1), Formation::new(7, 5, 1)];

fn build(file: &File, stop: bool) -> Result<(), TableError> {
    let (pool, stop) = (&Pool::new(2).unwrap(), &AtomicBool::new(stop));
    let mut last = 0.0;
    let progress = &mut |share| assert!(share >= std::mem::replace(&mut last, share));
    let mut build = Build { writer: Writer::new(file), pool, stop, progress };
    formations::build(&SMALL, &mut build)?;
    { build }.writer.finish("small")?;
    assert_eq!(last, 1.0);
    Ok(())
}

static TABLE: LazyLock<Reader> = LazyLock::new(|| {
    let file = tempfile::tempfile().unwrap();
    build(&file, false).unwrap();
    Reader::open(file, "small").unwrap()
});

fn place(board: &Board) -> Option<Placed<'static>> {
    Placed::find(&SMALL, board, &Rules::default())
}

fn chances(board: &Board) -> Option<Exact> {
    formations::chances(&TABLE, &place(board)?)
}

/// The formation's locked tiles, and random tiles below its target in the other cells.
fn boards(formation: &Formation) -> impl Iterator<Item = Board> {
    let target_exponent = formation.target_exponent;
    let (locked, mut random) = (formation.locked_tiles(), Xoshiro256PlusPlus::seed_from_u64(1));
    std::iter::repeat_with(move || {
        let free =
            (0..16).map(|cell| u64::from(random.random_range(0..target_exponent)) << (4 * cell));
        Bitboard(locked.0 | free.sum::<u64>() & (locked.empty_cells() * 15)).unpack()
    })
    .filter(|board| place(board).is_some())
}

#[test]
fn a_small_targets_table_equals_the_solver_under_all_symmetries() {
    let mut in_between = 0;
    for board in SMALL.iter().flat_map(|formation| boards(formation).take(60)) {
        let target = chances(&board).unwrap().target();
        let odds =
            Problem::new(&board, &Rules::default()).target(target).threads(1).solve().unwrap();
        for (symmetry, image) in board.symmetries() {
            let exact = chances(&image).unwrap();
            for way in Direction::ALL {
                let (found, expected) = (exact.chance(way.transformed(symmetry)), odds.of(way));
                let moves_locked = board.slide(way).is_some_and(|slide| {
                    let after = slide.board();
                    board
                        .tiles()
                        .any(|(cell, tile)| tile >= target && after.get(cell) != Some(tile))
                });
                assert_eq!(found.is_some(), expected.is_some() && !moves_locked, "{image:?} {way}");
                let expected = expected.unwrap_or(0.0) as f32;
                assert!((found.unwrap_or(0.0) - expected).abs() < 1e-5, "{image:?} {way}");
                in_between += usize::from((0.01..0.99).contains(&expected));
            }
        }
    }
    assert!(in_between > 100, "only {in_between} chances were neither 0 nor 1");
}

#[test]
fn a_formation_takes_any_unequal_large_tiles_and_only_the_usual_rules() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let tidy = board("512 256 128 2/64 32 16 4/8 2 4 0/2 0 0 0");
    assert!(chances(&tidy).is_some());
    assert_eq!(chances(&board("16 65536 128 2/64 32768 1024 4/8 2 4 0/2 0 0 0")), chances(&tidy));
    for other in [
        "512 256 128 2/64 64 16 4/8 2 4 0/2 0 0 0",
        "512 256 128 2/64 32 4 16/8 2 4 0/2 0 0 0",
        "512 256 128 2/64 32 16 4/1024 2 4 0/2 0 0 0",
        // Its free tiles are too near the sum at which the table counts a game as lost.
        "512 256 128 8/64 32 16 8/8 8 8 8/8 8 0 0",
    ] {
        assert!(place(&board(other)).is_none(), "{other}");
    }
    assert!(
        Placed::find(&SMALL, &tidy, &Rules::default().with_four_percent(20).unwrap()).is_none()
    );
}

#[test]
fn a_build_ends_when_it_is_stopped() {
    assert!(matches!(build(&tempfile::tempfile().unwrap(), true), Err(TableError::Stopped)));
}

/// A folder whose 4x4 table has only the layers that are built first, down to the last that is looked up.
fn with_last_layers() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = File::create(folder.path().join("4x4.table")).unwrap();
    let (pool, stop, mut layers) = (&Pool::default(), &AtomicBool::new(false), 0);
    let progress = &mut |_| {
        layers += 1;
        stop.store(layers > FORMATIONS[0].layers() - FORMATIONS[0].layers_looked_up(), Relaxed);
    };
    let mut build = Build { writer: Writer::new(&file), pool, stop, progress };
    assert!(formations::build(&FORMATIONS[..1], &mut build).is_err());
    build.writer.finish(TableKind::FourByFour.contents()).unwrap();
    folder
}

#[test]
fn the_ai_plays_by_the_table_and_gives_its_chances() {
    let folder = with_last_layers();
    let mut ai = Ai::embedded().with_tables(Tables::open(folder.path()));
    // Only left and right make the 512, and right moves the block.
    let board = "16384 8192 4096 0/2048 1024 512 2/256 256 32 8/2 2 0 0".parse().unwrap();
    let analysis = ai.analyse(&board, &Rules::default());
    let exact = analysis.exact().unwrap();
    assert_eq!(exact.target().value(), 512);
    assert_eq!([Direction::Left, Direction::Right].map(|way| exact.chance(way)), [Some(1.0), None]);
    assert_eq!(analysis.best().and_then(|way| exact.chance(way)), Some(1.0));

    // A board that is also an endgame has that solution too.
    let board = "16384 8192 4096 2/2048 1024 512 4/256 128 64 8/32 32 16 16".parse().unwrap();
    let analysis = ai.analyse(&board, &Rules::default());
    let endgame = loop {
        if let std::task::Poll::Ready(endgame) = ai.endgame(&board, &Rules::default()) {
            break endgame;
        }
    };
    let targets = [analysis.exact(), endgame].map(|it| it.unwrap().target().value());
    assert_eq!(targets, [512, 128]);
}

#[test]
fn the_table_of_the_row_formation_is_out_of_date() {
    let folder = tempfile::tempdir().unwrap();
    let file = File::create(folder.path().join("4x4.table")).unwrap();
    Writer::new(&file).finish("4x4").unwrap();
    assert_eq!(Tables::check(folder.path(), TableKind::FourByFour), TableState::Unusable);
}
