//! Whatever a player has done, a backup restored into an empty store gives the same store.

use game2048_core::{Rules, Size};
use game2048_record::Record;
use game2048_session::{Backup, GameSummary};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::*;

#[derive(Clone, Debug)]
enum Step {
    Move(Direction),
    Undo,
    /// "Try again" is this, with the seed of the game on show.
    NewGame(Option<u64>),
    PlayOnFrom(Index),
    /// Imports some of the moves on show, and then these where they can be played.
    Import(Index, Vec<Direction>),
    Delete(Index),
}

fn any_step() -> impl Strategy<Value = Step> {
    // Few directions and few seeds, so that many games begin alike.
    let direction = || prop::sample::select(&Direction::ALL[..3]);
    let more = prop::collection::vec(direction(), 0..3);
    prop_oneof![
        12 => direction().prop_map(Step::Move),
        3 => Just(Step::Undo),
        2 => prop::option::of(1..3_u64).prop_map(Step::NewGame),
        2 => any::<Index>().prop_map(Step::PlayOnFrom),
        3 => (any::<Index>(), more).prop_map(|(part, more)| Step::Import(part, more)),
        1 => any::<Index>().prop_map(Step::Delete),
    ]
}

fn friends_game(shown: &Record, part: Index, more: &[Direction]) -> Record {
    let shared = &shown.moves()[..part.index(shown.moves().len() + 1).max(shown.moves().len() / 2)];
    let start = Record::new(Rules::default(), shown.seed());
    let mut game = start.opening();
    let moves = shared.iter().chain(more).copied().filter(|&way| game.play(way).is_ok());
    start.with_moves(moves).unwrap()
}

fn take(
    session: &mut App,
    memory: &Memory,
    step: Step,
    now: Duration,
) -> Result<(), TestCaseError> {
    match step {
        Step::Move(direction) => session.apply(Command::Move(direction), now),
        Step::Undo => session.apply(Command::Undo, now),
        Step::NewGame(seed) => {
            let seed = seed.or(Some(session.game().seed()));
            session.apply(Command::NewGame { size: Some(Size::CLASSIC), seed }, now);
        }
        Step::PlayOnFrom(place) => {
            let place = Command::Seek(place.index(session.moves() + 1));
            for command in [Command::Replay, place, Command::PlayFromHere, Command::BackToGame] {
                session.apply(command, now);
            }
        }
        Step::Import(part, more) => {
            let (record, before) = (friends_game(&session.record(), part, &more), files(memory));
            let (id, _) = session.store().import(std::slice::from_ref(&record), now).unwrap()[0];
            let stored = session.saved_record(id);
            prop_assert_eq!(stored.moves(), record.moves());
            let after = files(memory);
            prop_assert!(
                before.iter().all(|file| after.contains(file)),
                "an import changed a file"
            );
        }
        Step::Delete(place) => {
            session.keys("g");
            let offered = session.offered("Delete");
            if !offered.is_empty() {
                session.send(Input::Press(place.get(&offered).offer));
                session.click("Delete for good");
            }
            session.keys("⎋");
        }
    }
    session.settle(now);
    Ok(())
}

fn files(memory: &Memory) -> Vec<(String, String)> {
    memory.contents().entries.clone().into_iter().collect()
}

fn games(store: &Store) -> Vec<(GameSummary, Record)> {
    let with_record = |game: GameSummary| (game.clone(), store.record(Some(game.id)).unwrap());
    store.games().games.into_iter().map(with_record).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_restored_backup_gives_the_same_list_and_statistics_and_a_second_restore_changes_nothing(steps in prop::collection::vec(any_step(), 1..80)) {
        let memory = Memory::default();
        let mut session = open(&memory, Some(1));
        session.keys("awds");
        for (step, number) in steps.into_iter().zip(1..) {
            take(&mut session, &memory, step, after(1500 * number))?;
        }
        let original = session.store();
        let backup = original.backup().unwrap().text;

        let elsewhere = Memory::default();
        let mut restored = Store::new(Chunked::new(elsewhere.clone()));
        prop_assert_eq!(restored.restore(backup.as_bytes()).unwrap().added, games(&original).len());
        prop_assert_eq!(games(&restored), games(&original));
        prop_assert_eq!(restored.games().statistics(), original.games().statistics());
        prop_assert!(Backup::may_replace(&restored.backup().unwrap().text, backup.as_bytes()).is_ok());

        for memory in [&elsewhere, &memory] {
            let before = files(memory);
            let again = Store::new(Chunked::new(memory.clone())).restore(backup.as_bytes()).unwrap();
            prop_assert_eq!((again.added, again.extended, files(memory)), (0, 0, before));
        }
    }
}
