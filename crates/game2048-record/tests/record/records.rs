//! Reading and writing records, replays and links.

use game2048_record::{Games, Opened, Record, RecordError, holds_only_records, open};

const CLEAN: &str = r#"{"version": 1, "size": "4x4", "seed": "42", "moves": "LURD"}"#;
const VERSION_1: &str = include_str!("../data/record-v1.json");
const VERSE: &[u8] = include_bytes!("../data/replays/4x4-utf8.vrs");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::from_bytes(text.as_bytes())
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![marked.clone().into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]
}

#[test]
fn version_1_opens_whole() {
    let record = read(VERSION_1).unwrap();
    assert_eq!(record.to_json(), VERSION_1.trim());
    let game = record.replay(|_| ());
    assert_eq!(
        (game.board().to_string().as_str(), game.score(), game.is_won()),
        ("0 4 16/4 0 4", 16, true)
    );
}

#[test]
fn files_as_people_save_them_read_as_clean_ones() {
    let untidy = "\r\n{\r\n\t\"moves\": \"l, U r\\nd\",\r\n \"note\": {\"a\": [1]}, \"seed\": 42, \"size\": \"4X4\", \"help\": null, \"version\": 1.0}\r\n";
    for bytes in encodings(untidy) {
        assert_eq!(Record::from_bytes(&bytes), read(CLEAN));
    }
    for bytes in encodings(&format!(" {}\r\n", str::from_utf8(VERSE).unwrap())) {
        assert_eq!(Record::from_bytes(&bytes), Record::from_bytes(VERSE));
    }
    assert_eq!(
        read(&CLEAN.replace('}', r#", "help": ["UNDO", "later"]}"#)).unwrap().help().to_string(),
        "undo"
    );
}

#[test]
fn verse_replays_give_their_expected_results_and_export_whole() {
    for line in include_str!("../data/replays/expected.tsv").lines().skip(1) {
        let (file, expected) = line.split_once('\t').unwrap();
        let record =
            Record::from_bytes(&std::fs::read(format!("tests/data/replays/{file}")).unwrap())
                .unwrap();
        let game = record.replay(|_| ());
        assert_eq!(
            format!(
                "{}\t{}\t{}\t{}",
                game.rules().size(),
                record.moves().len(),
                game.board(),
                game.score()
            ),
            expected
        );
        assert_eq!(read(&record.to_json()), Ok(record));
    }
}

#[test]
fn a_verse_replay_cut_inside_a_character_is_cut_short() {
    let leads: Vec<_> = (0..VERSE.len()).filter(|&place| VERSE[place] >= 0xc2).collect();
    assert!(leads.len() > 1);
    for lead in leads {
        assert_eq!(open(&VERSE[..=lead]).unwrap_err().kind(), "cut-short", "{lead}");
    }
}

#[test]
fn a_record_opens_among_words() {
    let in_chat = include_str!("../data/pastes/record-in-chat.txt");
    assert_eq!(read(in_chat).unwrap().moves().len(), 129);
    assert_eq!(read(&format!("My game {{sigh}}: {CLEAN} - any tips?")), read(CLEAN));
}

#[test]
fn only_what_opens_as_records_may_be_replaced_by_records() {
    let holds = |text: &str| holds_only_records(text.as_bytes()).unwrap();
    let long = format!("{CLEAN}{}\n", " ".repeat(9 << 20)).repeat(3);
    assert!(holds(CLEAN) && holds(&format!("\u{feff}{CLEAN}\r\n{VERSION_1}")) && holds(&long));
    for other in [
        r#"{"version": 1, "size": 512, "seed": 7, "layers": 4}"#,
        &CLEAN.replace("\"version\": 1", "\"version\": 3"),
        &format!("My notes: {CLEAN}"),
        &format!("{CLEAN}\nMy notes"),
        &format!("{long}{}", &CLEAN[..30]),
    ] {
        assert!(!holds(other), "{:.80}", other);
    }
}

#[test]
fn a_file_of_many_records_gives_each_and_skips_no_damage() {
    let other = CLEAN.replace("LURD", "L");
    let text = [CLEAN, &CLEAN[..30], &other, &CLEAN[5..], CLEAN, "{"].join("\r\n");
    assert!(read(&text).unwrap_err().to_string().starts_with("it holds 6 games"));
    let games = Games::read(text.as_bytes()).unwrap();
    let moves = (0..=7).map(|number| games.game(number).ok().map(|game| game.moves().len()));
    assert_eq!(Vec::from_iter(moves), [None, Some(4), None, Some(1), None, Some(4), None, None]);
    assert_eq!(Games::read(format!("[{CLEAN},{other}]").as_bytes()).unwrap().count(), 2);
}

#[test]
fn a_broken_record_names_the_place_and_the_cause() {
    for (text, message) in [
        (CLEAN.replace("LURD", "LULLLLLL"), "moves nothing on this board"),
        (CLEAN.replace("LURD", "LUX"), "move 3: 'X' is not a move"),
        (CLEAN.replace("4x4", "9x9"), "from 2 to 8, such as 4x4 at line 1 column"),
        (CLEAN.replace("\"42\"", "-1"), "a whole number from 0 to 18446744073709551615"),
        (CLEAN.replace("\"42\"", "1.8446744073709552e19"), "a whole number"),
        (CLEAN.replace("\"seed\"", "\"sed\""), "missing field `seed`"),
        (
            CLEAN.replace('}', r#", "start": "2 2/0 0"}"#),
            "start: the board is 2x2, but size is 4x4",
        ),
        (CLEAN.replace('}', r#", "four_percent": 356}"#), "four_percent: "),
        (CLEAN.replace('}', r#", "spawns": [[0, 2], [0, 2]]}"#), "cell 0, which is not empty"),
        (r#"{"version": 3, "size": [4, 4]}"#.to_owned(), "version 3"),
        (CLEAN[..30].to_owned(), "line 1 column 30"),
        ("4x4-1_00000g0".to_owned(), "step 3: the replay is cut short"),
        ("4x4-1_000!00".to_owned(), "step 2: '!' is not a character"),
        ("hello".to_owned(), "not a game"),
        (" \n".to_owned(), "empty"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn records_past_the_limits_are_refused() {
    assert_eq!(Record::from_bytes(&vec![0; Record::MAX_BYTES + 1]), Err(RecordError::TooLarge));
    assert_eq!(
        read(&CLEAN.replace("LURD", &"U".repeat(Record::MAX_MOVES + 1))),
        Err(RecordError::TooLarge)
    );
}

#[test]
fn links_carry_a_challenge_or_a_replay() {
    let record = read(CLEAN).unwrap();
    let link = format!("https://example.org/2048/{}", record.replay_link());
    for bad in [&link[..link.len() - 6], "#seed=x", "#seed=1&size=9x9", "#other"] {
        assert!(open(bad.as_bytes()).is_err(), "{bad}");
    }
    for link in [&link, include_str!("../data/link-v1.txt")] {
        assert_eq!(open(link.as_bytes()), Ok(Opened::Game(record.clone())));
    }
    assert_eq!(record.challenge_link().unwrap(), "#seed=42&size=4x4");
    let challenge = Opened::Challenge { size: record.rules().size(), seed: 42 };
    assert_eq!(open(b"#seed=42&size=4x4"), Ok(challenge));
}
