//! Random sequences of moves, undos, restores, imports and deletions, over two stores with two
//! running copies each. No line of play is lost, no best falls, and a second restore adds nothing.

use game2048_record::Record;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::*;

/// A game's seed and its moves, undone ones included.
type Line = (u64, Vec<Direction>);

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(Direction),
    Undo,
    NewGame(u64),
    /// The copy gets the focus, and so looks at its store.
    Focus,
    Reload,
    /// Restores a backup of one of the stores: the latest, or one from this many steps ago.
    Restore(usize, usize),
    /// Imports what one of the copies has on show.
    Import(usize),
    Delete(usize),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => prop::sample::select(&Direction::ALL[..]).prop_map(Step::Move),
        3 => Just(Step::Undo),
        1 => (1..4_u64).prop_map(Step::NewGame),
        2 => Just(Step::Focus),
        1 => Just(Step::Reload),
        3 => (0..2_usize, prop_oneof![Just(0), 0..20_usize]).prop_map(|(store, age)| Step::Restore(store, age)),
        2 => (0..4_usize).prop_map(Step::Import),
        1 => (0..4_usize).prop_map(Step::Delete),
    ]
}

/// The game's whole line, found as a player would: by redoing to its end.
fn whole_line(memory: &Memory, game: &str) -> Line {
    let mut session =
        Session::reopen(Store::new(Chunked::new(memory.snapshot())), game.parse().ok(), NOW);
    let mut moves = None;
    while moves.replace(session.moves()) != Some(session.moves()) {
        session.apply(Command::Redo, NOW);
    }
    (session.game().seed(), session.record().moves().to_vec())
}

#[derive(Clone, Debug, Default)]
struct Contents {
    lines: Vec<Line>,
    best: u64,
    unaided: u64,
    backup: Option<String>,
}

fn contents(memory: &Memory) -> Contents {
    let store = Store::new(Chunked::new(memory.clone()));
    let listing = store.games();
    assert!(listing.problems.is_empty(), "{:?}", listing.problems);
    let lines = listing.games.iter().map(|game| whole_line(memory, &game.id.to_string())).collect();
    let (best, unaided) =
        listing.statistics().first().map_or((0, 0), |all| (all.best_score, all.unaided_best));
    Contents { lines, best, unaided, backup: store.backup().ok().map(|backup| backup.text) }
}

fn continues(line: &Line, start: &Line) -> bool {
    line.0 == start.0 && line.1.starts_with(&start.1)
}

fn line_of(record: &Record) -> Line {
    (record.seed(), record.moves().to_vec())
}

struct World {
    stores: [Memory; 2],
    /// The first two use the first store.
    copies: Vec<App>,
    /// Each store as it was after each step, latest last.
    past: [Vec<Contents>; 2],
    /// The lines that a player took back and replaced. Only these may go.
    replaced: Vec<Line>,
}

impl World {
    fn new() -> Self {
        let stores = [Memory::default(), Memory::default()];
        let mut copies = Vec::new();
        for (memory, seed) in stores.iter().flat_map(|memory| [(memory, Some(1)), (memory, None)]) {
            copies.push(open(memory, seed));
            copies.iter_mut().for_each(|copy| copy.flush());
        }
        Self { stores, copies, past: Default::default(), replaced: Vec::new() }
    }

    /// Gives the lines that the step brings to the store.
    fn take(&mut self, copy: usize, step: Step, now: Duration) -> Vec<Line> {
        let shown: Vec<_> = self.copies.iter().map(|copy| copy.record()).collect();
        let session = &mut self.copies[copy];
        let mut brought = Vec::new();
        match step {
            Step::Move(direction) => {
                let (from, had_undone_moves) = (line_of(&shown[copy]), session.can("Redo"));
                session.apply(Command::Move(direction), now);
                brought.push(line_of(&session.record()));
                if had_undone_moves && session.moves() > from.1.len() {
                    let known = self.past.iter().flatten().flat_map(|contents| &contents.lines);
                    let is_replaced =
                        |line: &&Line| continues(line, &from) && !continues(line, &brought[0]);
                    self.replaced.extend(known.filter(is_replaced).cloned());
                }
                brought.retain(|line| *line != from);
            }
            Step::Undo => session.apply(Command::Undo, now),
            Step::NewGame(seed) => {
                session.apply(Command::NewGame { size: None, seed: Some(seed) }, now)
            }
            Step::Focus => _ = session.handle(Input::StoreChanged, now),
            Step::Reload => {
                let bookmark = session.view(now).game;
                *session = App::new(Chunked::new(self.stores[copy / 2].clone()), |store| {
                    Session::reopen(store, bookmark, now)
                });
            }
            Step::Restore(store, age) => {
                let source = self.past[store].iter().rev().nth(age).cloned().unwrap_or_default();
                if let Some(backup) = source.backup {
                    session.handle(file(backup.as_str()), now);
                    session.settle(now);
                    let again = session.store().restore(backup.as_bytes()).unwrap();
                    assert_eq!((again.added, again.extended), (0, 0));
                }
                brought = source.lines;
            }
            Step::Import(other) if !shown[other].moves().is_empty() => {
                session.store().import(&shown[other..=other], now).unwrap();
                brought.push(line_of(&shown[other]));
            }
            Step::Import(_) => {}
            Step::Delete(place) => {
                let press = |session: &mut App, label, place| {
                    session.settle(now);
                    let offer = session
                        .offered(label)
                        .get(place)
                        .map(|action: &game2048_session::view::Action| action.offer);
                    offer.map(|offer| session.handle(Input::Press(offer), now))
                };
                session.handle(Input::Key(Key::Char('g')), now);
                press(session, "Delete", place);
                press(session, "Delete for good", 0);
                session.settle(now);
                session.handle(Input::Back, now);
            }
        }
        session.settle(now);
        brought
    }

    fn check(&mut self, copy: usize, step: Step, now: Duration) -> Result<(), TestCaseError> {
        let before = self.past[copy / 2].last().cloned().unwrap_or_default();
        let brought = self.take(copy, step, now);
        let after = contents(&self.stores[copy / 2]);
        prop_assert!(after.best >= before.best && after.unaided >= before.unaided, "a best fell");

        let is_kept = |line: &&Line| {
            after.lines.iter().any(|kept| continues(kept, line))
                || self.replaced.iter().any(|gone| continues(gone, line))
        };
        let lost: Vec<_> =
            before.lines.iter().chain(&brought).filter(|line| !is_kept(line)).collect();
        prop_assert!(
            lost.len() <= usize::from(matches!(step, Step::Delete(_))),
            "lost {lost:?}, left {:?}",
            after.lines
        );
        self.past[copy / 2].push(after);
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_line_is_lost_no_best_falls_and_a_second_restore_adds_nothing(steps in prop::collection::vec((0..4_usize, any_step()), 1..70)) {
        let mut world = World::new();
        for ((copy, step), number) in steps.into_iter().zip(1..) {
            world.check(copy, step, after(2000 * number))?;
        }
    }
}
