//! That long games and many games cost no more than short ones and few, in a real folder:
//! `cargo bench --bench session`.

mod timing;

use std::error::Error;
use std::time::{Duration, Instant};

use game2048_core::{Direction, Game, Rules, Size};
use game2048_record::Record;
use game2048_session::{Command, Folder, Session, Store};
use tempfile::TempDir;
use timing::{clock_time, print_heading, print_times, processor_time};

const NOW: Duration = Duration::ZERO;

fn open(folder: &TempDir, size: Option<Size>) -> Session {
    Session::open(Store::new(Folder::new(folder.path())), size, size.map(|_| 1), NOW)
}

fn play_one(session: &mut Session) {
    let legal = session.game().legal_moves();
    session.apply(
        Command::Move(legal.get(session.moves() % legal.len().max(1)).unwrap_or(Direction::Up)),
        NOW,
    );
}

/// The time of a move and its save, of an undo and its redo, and of a jump.
fn long_game(moves: usize) -> Result<[f64; 3], Box<dyn Error>> {
    let folder = TempDir::new()?;
    let mut session = open(&folder, Some(Size::new(8, 8)?));
    (0..moves).for_each(|_| play_one(&mut session));
    assert_eq!(session.moves(), moves, "the game ended early");
    // Each undo is redone, and a run of 64 covers every distance from a snapshot.
    let undos = processor_time(|| {
        [Command::Undo, Command::Redo]
            .map(|command| (0..64).for_each(|_| session.apply(command, NOW)))
    });
    session.apply(Command::Replay, NOW);
    let mut place = 0;
    let jump = processor_time(|| {
        place = (place + 104_729) % moves;
        session.apply(Command::Seek(place), NOW);
    });
    session.apply(Command::BackToGame, NOW);
    session.flush();
    let saved_move = clock_time(|| {
        play_one(&mut session);
        session.flush();
    });
    Ok([saved_move, undos / 64.0, jump])
}

/// The time to open a store of so many games, and the time for each to import them into an empty one.
///
/// Each game tries its legal moves in turn, to its end.
fn many_games(games: u64) -> Result<[f64; 2], Box<dyn Error>> {
    let record = |seed| {
        let mut game = Game::new(seed);
        let moves = (0..).map_while(|step| {
            let legal = game.legal_moves();
            legal.get(step % legal.len().max(1)).filter(|&direction| game.play(direction).is_ok())
        });
        Record::new(Rules::default(), seed).with_moves(moves)
    };
    let records = (0..games).map(record).collect::<Result<Vec<_>, _>>()?;
    let (folder, started) = (TempDir::new()?, Instant::now());
    let imported = Store::new(Folder::new(folder.path())).import(&records, NOW);
    assert!(matches!(imported, Ok(games) if games.iter().all(|&(_, is_new)| is_new)));
    let import = started.elapsed().as_secs_f64() / games as f64;
    Ok([clock_time(|| open(&folder, None)), import])
}

fn main() -> Result<(), Box<dyn Error>> {
    print_heading(&["On 8x8, in a real folder", "At 1,000 moves", "At 1,000,000"]);
    let (short, long) = (long_game(1000)?, long_game(1_000_000)?);
    let names = [
        "A move and its save to disk, which in play runs on another thread",
        "An undo and its redo",
        "A jump to any move",
    ];
    for (row, name) in names.into_iter().enumerate() {
        print_times(name, [short[row], long[row]]);
    }
    print_heading(&["The store", "20 games", "2,000 games"]);
    let (few, many) = (many_games(20)?, many_games(2000)?);
    print_times("Opening it", [few[0], many[0]]);
    print_times("Importing them, for each game", [few[1], many[1]]);
    Ok(())
}
