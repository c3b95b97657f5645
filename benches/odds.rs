//! Solving an endgame and a small board: `cargo bench --bench odds`.

use criterion::Criterion;
use game2048_ai::odds::Problem;
use game2048_core::{Rules, Tile};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let board = "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2".parse()?;
    let endgame = Problem::new(&board, &Rules::default()).target(Tile::new(128)?);
    let small = Problem::opening(&Rules::default().with_size("4x2".parse()?));
    for (name, problem) in [("eight free cells, to 128", endgame), ("all of 4x2", small)] {
        criterion.bench_function(name, |bench| bench.iter(|| problem.solve()));
    }
    criterion.final_summary();
    Ok(())
}
