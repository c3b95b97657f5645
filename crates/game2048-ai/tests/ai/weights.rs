//! Weights files of every version, and their parts.

use game2048_ai::{Ai, Effort, Network, Part, Source, WeightsError};
use game2048_core::{Direction, Rules};

const WEIGHTS_V1: &[u8] = include_bytes!("../data/v1.weights");
const WEIGHTS_V4: &[u8] = include_bytes!("../data/v4.weights");
const LATE: &str = "8192 4096 8 4/64 16 4 0/2 0 0 0/0 0 0 0";

#[test]
fn version_1_weights_open() {
    let mut ai =
        Ai::with_network(Network::from_bytes(WEIGHTS_V1).unwrap()).with_effort(Effort::Depth(1));
    for (board, value) in [
        ("2 2 4 0/0 8 0 0/0 0 0 0/0 0 0 0", 19_511.0),
        ("4096 64 32 16/2 4 8 8/0 0 2 0/0 0 0 0", 9_557.0),
    ] {
        let analysis = ai.analyse(&board.parse().unwrap(), &Rules::default());
        assert_eq!(analysis.value(Direction::Left).map(f32::round), Some(value));
    }
}

#[test]
fn wrong_files_are_refused_by_name() {
    let altered = |bytes: &[u8], place: usize| {
        [&bytes[..place], &[bytes[place] ^ 2], &bytes[place + 1..]].concat()
    };
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err();
    assert_eq!(refusal(b"2048CKPT and more"), WeightsError::NotWeights);
    assert_eq!(refusal(&altered(WEIGHTS_V1, 9)), WeightsError::Newer(513));
    for file in [WEIGHTS_V1, WEIGHTS_V4] {
        assert_eq!(refusal(&altered(file, 500)), WeightsError::Damaged);
        assert!(
            (8..file.len()).step_by(97).all(|it| refusal(&file[..it]) == WeightsError::Damaged)
        );
    }

    let part = Network::from_bytes(WEIGHTS_V4).unwrap().part_to_bytes(Part::Opening);
    for damaged in [altered(&part, 500), part[..500].to_vec(), [&part[..], &[0]].concat()] {
        let network = Network::default();
        assert_eq!(network.supply(damaged.into()), Err(WeightsError::Damaged));
        assert!(!network.has(Part::Opening));
    }
}

#[test]
fn version_2_weights_open_with_their_n_tuple_network() {
    // The version 1 network, and a network for formations after it.
    let network = Network::from_bytes(include_bytes!("../data/v2.weights")).unwrap();
    assert!(network.to_bytes() == Network::from_bytes(WEIGHTS_V1).unwrap().to_bytes());
}

#[test]
fn version_3_and_4_weights_open_with_their_survival_network_and_book() {
    // The version 1 network, and a survival network that gives every board the same risk.
    // The book has one entry, which is a move that no search would choose.
    let in_book = "16384 4096 1024 4/8192 2048 512 2/16 8 4 2/4 0 0 0".parse().unwrap();
    let network = Network::from_bytes(include_bytes!("../data/v3.weights")).unwrap();
    let again = [&network.to_bytes(), WEIGHTS_V4].map(|file| Network::from_bytes(file).unwrap());
    for network in again.into_iter().chain([network]) {
        assert!((network.risk(&LATE.parse().unwrap()).unwrap() - 0.119).abs() < 0.001);
        let analysis = Ai::with_network(network).analyse(&in_book, &Rules::default());
        assert_eq!(analysis.best(), Some(Direction::Down));
    }
}

#[test]
fn a_board_unpacks_only_the_parts_that_it_needs() {
    let network = std::sync::Arc::new(Network::default());
    network.supply(Network::embedded_bytes().into()).unwrap();
    let (mut ai, rules) = (Ai::with_network(network.clone()), Rules::default());
    for (board, unpacked) in [
        ("2048 1024 512 256/64 16 4 0/2 0 0 0/0 0 0 0", [true, false, false, false]),
        (LATE, [true, false, true, false]),
        ("2048 2048 8 4/64 16 4 0/2 0 0 0/0 0 0 0", [true, true, true, false]),
        ("16384 4096 1024 4/8192 2048 512 2/16 8 4 2/4 0 0 0", [true; 4]),
    ] {
        let board = board.parse().unwrap();
        assert_eq!(ai.analyse(&board, &rules), Ai::embedded().analyse(&board, &rules));
        assert_eq!(Part::ALL.map(|part| network.is_unpacked(part)), unpacked, "{board}");
    }
}

#[test]
fn the_ai_does_without_a_part_until_it_is_supplied() {
    let network = std::sync::Arc::new(Network::default());
    let mut ai = Ai::with_network(network.clone());
    for (part, source) in [
        (Part::Opening, Source::Heuristic),
        (Part::Tuples, Source::Tuples),
        (Part::Survival, Source::Survival),
    ] {
        network.supply(Network::embedded().part_to_bytes(part).into()).unwrap();
        assert_eq!(ai.analyse(&LATE.parse().unwrap(), &Rules::default()).source(), source);
    }
}
