//! The time of each move.

use game2048_core::{Direction::*, Rules, Tile};
use game2048_record::{Record, decode_times, encode_times, open};
use proptest::prelude::*;

const TIMED: &str = include_str!("../data/record-timed.json");

fn timed() -> Record {
    let record = Record::from_board(Rules::default(), 42, "2 2 4 8/0 0 0 0".parse().unwrap());
    record.with_moves([Left, Left, Left]).unwrap().with_times(vec![0, 250, 1500]).unwrap()
}

#[test]
fn times_survive_a_file_and_a_link_in_a_version_that_every_release_reads() {
    assert_eq!(timed().to_json(), TIMED.trim());
    assert!(TIMED.starts_with(r#"{"version":1,"#));
    assert_eq!(Record::from_bytes(TIMED.as_bytes()), Ok(timed()));
    assert_eq!(Record::from_bytes(timed().replay_link().as_bytes()), Ok(timed()));
}

#[test]
fn the_duration_and_the_splits_follow_from_the_times() {
    let mut record = timed();
    assert_eq!(record.duration_ms(), Some(1750));
    assert_eq!(record.splits(), Some(vec![(Tile::new(16).unwrap(), 1750)]));
    record.truncate(2);
    assert_eq!((record.duration_ms(), record.splits()), (Some(250), Some(vec![])));
    let other = record.with_moves([Left, Left]).unwrap();
    assert_eq!((other.times(), other.duration_ms(), other.splits()), (None, None, None));
}

#[test]
fn times_that_do_not_fit_the_moves_are_refused() {
    assert!(timed().with_times(vec![0]).is_err());
    for times in ["A6H", "A6H8u", "A6H8uBA", "A6H 8uB", "AA_______B"] {
        let text = TIMED.replace("A6H8uB", times);
        assert_eq!(open(text.as_bytes()).unwrap_err().kind(), "bad-times", "{times}");
    }
}

#[test]
fn a_2048verse_replay_keeps_its_times() {
    let record = Record::from_bytes(include_bytes!("../data/replays/4x4-utf8.vrs")).unwrap();
    // The first steps hold 1907, 777 and 1948: ranges 3, 1 and 4, and counts 238, 97 and 243.
    assert_eq!(record.times().unwrap()[..3], [4096 + 48 * 238, 256 + 3 * 97, 16384 + 192 * 243]);
    assert_eq!(record.times().unwrap()[15], 0, "this step's time is marked as unknown");
    let older = Record::from_bytes(include_bytes!("../data/imports/older-verse.txt")).unwrap();
    assert_eq!(older.times(), None);
}

proptest! {
    #[test]
    fn any_times_read_back(times in prop::collection::vec(prop_oneof![0..2000_u32, any::<u32>()], 0..20)) {
        prop_assert_eq!(decode_times(&encode_times(&times)), Some(times));
    }
}
