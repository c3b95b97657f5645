//! Random boards among arbitrary text, sound or spoilt: none becomes another board.

use game2048_core::{Board, Size};
use game2048_record::read_board;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection::vec, prelude::*, sample::Index, sample::select};

/// Any characters at all, with many of those that mean something in a table. The only text that is
/// left out is text that spells a cell itself: with that beside it, the grid really is another.
fn any_text() -> impl Strategy<Value = String> {
    let character = prop_oneof![
        2 => any::<char>(),
        4 => proptest::char::range(' ', '~'),
        3 => select(Vec::from_iter("   \t|,;:/\\[](){}<>\"#*=+-_.│\u{1b}".chars())),
    ];
    let spells_cell = |text: &String| {
        let words = text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
        let is_mark = |word: &str| word.chars().all(|c| "._-".contains(c));
        let is_number = |word: &str| word.trim_matches(['_', 'k', 'K']).parse::<f64>().is_ok();
        words.filter(|word| !word.is_empty()).any(|word| is_mark(word) || is_number(word))
    };
    vec(character, 0..6)
        .prop_map(String::from_iter)
        .prop_filter("it spells a cell", move |text| !spells_cell(text))
}

/// Text for before and after each of many things: none, the same for all, or for each its own.
fn any_wrapping(count: usize) -> impl Strategy<Value = Vec<(String, String)>> {
    prop_oneof![
        2 => Just(vec![Default::default(); count]),
        3 => (any_text(), any_text()).prop_map(move |pair| vec![pair; count]),
        1 => vec((any_text(), any_text()), count),
    ]
}

#[derive(Clone, Debug)]
enum Damage {
    None,
    Cell(Index, String),
    Row(Index),
}

fn any_damage() -> impl Strategy<Value = Damage> {
    let slip = prop_oneof![
        any_text(),
        (0..3000_u32).prop_map(|number| number.to_string()),
        proptest::char::range('l', 'z').prop_map(|letter| format!("2{letter}"))
    ];
    prop_oneof![
        2 => Just(Damage::None),
        1 => (any::<Index>(), slip).prop_map(|(place, text)| Damage::Cell(place, text)),
        1 => any::<Index>().prop_map(Damage::Row),
    ]
}

fn any_board() -> impl Strategy<Value = Board> {
    let exponent = prop_oneof![3 => Just(0), 2 => 1..4_u8, 1 => 1..18_u8];
    let sides = prop_oneof![Just((4, 4)), (2..=8_usize, 2..=8_usize)];
    (sides, vec(exponent, 64))
        .prop_map(|((w, h), cells)| {
            Board::from_exponents(Size::new(w, h).unwrap(), &cells[..w * h]).unwrap()
        })
        .prop_filter("a game has a tile", |board| board.top_tile().is_some())
}

/// The text, the board as it was typed if that is one, and whether it was spoilt.
fn any_paste() -> impl Strategy<Value = (String, Option<Board>, bool)> {
    let spelling = (select(&["0", "."][..]), select(&[" ", "\t", ", ", " | "][..]));
    (any_board(), spelling, any_wrapping(8), any_wrapping(64), any_wrapping(1), any_damage())
        .prop_map(|(board, (empty, between), lines, cells, around, damage)| {
            let text = board.to_string();
            let spell = |cell| if cell == "0" { empty } else { cell };
            let mut rows = Vec::from_iter(
                text.split('/').map(|row| Vec::from_iter(row.split(' ').map(spell))),
            );
            let width = rows[0].len();
            match &damage {
                Damage::None => {}
                Damage::Cell(place, slip) => {
                    let cell = place.index(board.size().cells());
                    rows[cell / width][cell % width] = slip;
                }
                Damage::Row(place) => drop(rows.remove(place.index(rows.len()))),
            }
            // A slip of blanks, brackets or separators may leave the cell blank, which is empty.
            let as_typed = |cell: &&str| {
                if cell.contains(|c: char| c.is_alphanumeric()) {
                    cell.to_string()
                } else {
                    "0".into()
                }
            };
            let typed =
                rows.iter().map(|row| Vec::from_iter(row.iter().map(as_typed)).join(" ") + "/");
            let typed = typed.collect::<String>().parse().ok();
            let wrap =
                |text: &str, (before, after): &(String, String)| format!("{before}{text}{after}");
            let grid = rows.iter().zip(cells.chunks(8)).zip(&lines).map(|((row, cells), line)| {
                let row =
                    Vec::from_iter(row.iter().zip(cells).map(|(cell, pair)| wrap(cell, pair)));
                wrap(&format!(" {} ", row.join(between)), line) + "\n"
            });
            let text = wrap(&format!("\n{}", grid.collect::<String>()), &around[0]);
            (text, typed, !matches!(damage, Damage::None))
        })
}

#[test]
fn a_sound_board_is_read_or_refused_and_a_spoilt_one_is_refused_or_read_as_typed() {
    let mut runner = TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(1),
        max_local_rejects: u32::MAX,
        ..Config::default()
    });
    let pastes = any_paste();
    let (mut sound, mut read, mut misread) = (0, 0, Vec::new());
    for _ in 0..3000 {
        let (text, typed, is_spoilt) = pastes.new_tree(&mut runner).unwrap().current();
        let found = read_board(&text).ok();
        sound += usize::from(!is_spoilt);
        read += usize::from(!is_spoilt && found.is_some());
        misread.extend(
            found
                .filter(|_| found != typed)
                .map(|found| format!("{text:?} = {found}, not {typed:?}")),
        );
    }
    misread.sort_by_key(String::len);
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), misread.join("\n"));
    assert!(read * 5 > sound, "only {read} of {sound} were read");
}
