//! The solver's processor time on one thread: `cargo bench --bench odds`.

mod timing;

use game2048_ai::odds::Problem;
use game2048_core::{Board, Rules, Tile};
use timing::{print_heading, print_times, processor_time, shown};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (rules, target) = (Rules::default(), Tile::new(128)?);
    let time = |board: Board| {
        processor_time(|| Problem::new(&board, &rules).target(target).threads(1).solve())
    };
    print_heading(&["An endgame with a target of 128", "On bitboards", "On `Board`"]);
    // The same endgame twice. With a fifth column of locked tiles it does not fit a bitboard.
    let narrow = "4096 2 2 0/2048 4 8 0/1024 512 256 2".parse()?;
    let wide = "8192 4096 2 2 0/16384 2048 4 8 0/32768 1024 512 256 2".parse()?;
    print_times("Seven free cells", [narrow, wide].map(time));
    let eight = time("16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2".parse()?);
    println!("| Eight free cells: the board at the top of this page | {} | |", shown(eight));
    Ok(())
}
