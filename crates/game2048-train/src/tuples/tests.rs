//! The trainer has its own spawns and its own copy of the weights. Both must be the player's.

use std::collections::HashMap;

use game2048_ai::{Bitboard, Network, NetworkSize};
use game2048_core::Board;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::weights::Weights;
use crate::lookahead::spawn;

fn packed(text: &str) -> Bitboard {
    Bitboard::new(text.parse::<Board>().unwrap().exponents())
}

#[test]
fn it_spawns_as_the_rules_do() {
    const DRAWS: u32 = 200_000;
    let afterstate = packed("0 2 4 0/8 0 16 2/4 4 0 8/2 8 2 0");
    let (mut random, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    for _ in 0..DRAWS {
        *seen.entry(spawn(afterstate, &mut random).unpack()).or_insert(0.0) +=
            1.0 / f64::from(DRAWS);
    }
    for (spawn, chance) in game2048_core::Rules::default().spawns(&afterstate.unpack()) {
        let share = seen.remove(&afterstate.unpack().with_spawn(spawn).unwrap()).unwrap();
        assert!((share / chance - 1.0).abs() < 0.05, "{spawn:?}: {share}, not {chance}");
    }
    assert!(seen.is_empty());
}

#[test]
fn the_six_tuples_learn_and_the_player_values_as_the_trainer_does() {
    let examples = [
        ("8192 4096 512 64/4 16 32 8/2 4 2 0/0 0 2 0", 90_000.0),
        ("8192 4096 512 64/4 128 32 8/2 4 2 0/0 0 2 0", 30_000.0),
        ("2 0 0 0/4 8 2 0/16 32 64 4/8192 1024 256 128", 150_000.0),
        ("1024 64 8 2/32 16 4 0/2 0 0 0/0 0 0 0", 60_000.0),
    ]
    .map(|(board, target)| (packed(board), target));
    let weights = Weights::new(NetworkSize::Medium);
    for &(afterstate, target) in examples.iter().cycle().take(200_000) {
        weights.learn(afterstate, target);
    }
    let (opening, tuples) = weights.rounded();
    let network = Network::of_tuples(opening, tuples);
    for (afterstate, target) in examples {
        assert!((weights.value(afterstate) / target - 1.0).abs() < 0.001);
        for turned in afterstate.symmetries().map(Bitboard) {
            let value = network.evaluate(&turned.unpack()).unwrap();
            assert!((value / target - 1.0).abs() < 0.02, "{value}");
        }
    }
    // The 5-tuples have learnt their part already, so only a change shows what the others do.
    let (afterstate, target) = (examples[0].0, 200_000.0);
    (0..50_000).for_each(|_| _ = weights.learn(afterstate, target));
    let (_, mut tuples) = weights.rounded();
    assert!((tuples.value(afterstate) / target - 1.0).abs() < 0.02);
    tuples.detail.clear();
    assert!(tuples.value(afterstate) < 0.9 * target);
}
