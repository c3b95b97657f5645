//! Boards as people paste them.

use game2048_record::{Opened, open, read_board};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    kind: String,
    text: String,
    board: Option<String>,
}

fn read(text: &str) -> Result<String, &'static str> {
    let board = read_board(text);
    assert_eq!(open(text.as_bytes()), board.clone().map(Opened::Board), "{text}");
    board.map(|board| board.to_string()).map_err(|problem| problem.kind())
}

#[test]
fn each_pasted_board_is_read_or_refused_as_listed() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../data/boards.json")).unwrap();
    assert_eq!(cases.len(), 22);
    for Case { kind, text, board } in cases {
        assert_eq!(read(&text).ok(), board, "{kind}");
        assert_eq!(read(&text.replace('\n', "\r\n")).ok(), board, "{kind}, from Windows");
    }
}

#[test]
fn decoration_does_not_change_a_board() {
    for text in [
        "What now?\n```text\n0 2 2048\n0 0 0\n8 16 0\n```\nI have 2 ideas",
        "`0 2 2048/0 0 0/8 16 0`",
        "\"0 2 2048/0 0 0/8 16 0\"",
        "> 0 2 **2048**\n> 0 0 0\n> 8 16 0",
        "Score: 2,048   Best: 14,128\n\n0 2 2,048\n0 0 0\n8 16 0\n\nMove 12",
        "得分 120\n０，２，２０４８\n０，０，０\n８，１６，０",
        "3x3\n– 2 2K\n– – –\n8 16 –",
        "Board: 0 2 2048\n0 0 0\n8 16 0",
        "Row 1: empty, 2, 2048\nRow 2: empty, empty, empty\nRow 3: 8, 16, empty",
        "sep=;\nMy board;;\n0;2;2.048\n0;0;0\n8;16;0\n;;\n",
        ",,,,\n,0,2,2048,\n,0,0,0,\n,8,16,0,\n,,,,",
        "\"0\",\"2\",\"2,048\"\n\"0\",\"0\",\"0\"\n\"8\",\"16\",\"0\"\n\"\",\"\",\"\"",
        "\t2\t2048\n\t\t\n8\t16\t",
        "| A | B | C |\n|---|---|---|\n|  | 2 | 2048 |\n|  |  |  |\n| 8 | 16 |  |",
        "| one | two | three |\n| - | - | - |\n| 0 | 2 | 2048 |\n| 0 | 0 | 0 |\n| 8 | 16 | 0 |",
        "|  |  |  |\n|:-:|:-:|:-:|\n|  | 2 | 2048 |\n|  |  |  |\n| 8 | 16 |  |",
        "| - | 2 | 2048 |\n|-|-|-|\n| - | - | - |\n| 8 | 16 | - |",
        "| - | 2 | 2048 |\n| - | - | - |\n| 8 | 16 | - |",
        "0 | 2 | 2048\n--- | --- | ---\n0 | 0 | 0\n8 | 16 | 0",
        "╔══╦══╦════╗\n║  ║ 2║2048║\n╠══╬══╬════╣\n║  ║  ║    ║\n╠══╬══╬════╣\n║ 8║16║    ║\n╚══╩══╩════╝",
        "+-+-+-+\n| | | |\n| |2|2048|\n+-+-+-+\n| | | |\n| | | |\n+-+-+-+\n| | | |\n|8|16| |\n+-+-+-+",
        "----------\n0 2 2048\n0 0 0\n8 16 0\n----------",
        "   0   1     2\n0  0   2  2048\n1  0   0     0\n2  8  16     0",
        ",0,1,2\n0,0,2,2048\n1,0,0,0\n2,8,16,0\n",
        "Out[3]:\ntensor([[0., 2., 2048.],\n  [0., 0., 0.],\n  [8., 16., 0.]], device='cuda:0')",
        "array([[[0, 2, 2048], [0, 0, 0], [8, 16, 0]]], shape=(1, 3, 3))",
        "0.000e+00 2.000e+00 2.048e+03\n0.0 nan 0.0\n8E+00 1.6e+01 0.0",
        "board = ((0, 2, 2048), (0, 0, 0), (8, 16, 0))",
        "int board[3][3] = {{0, 2, 2048}, {0, 0, 0}, {8, 16, 0}};",
        "{{0, 2, 2048}, {0, 0, 0}, {8, 16, 0}}",
        "vec![vec![0, 2, 2048], vec![0, 0, 0], vec![8, 16, 0]]",
        "[['', '2', '2048'], ['', '', ''], ['8', '16', '']]",
        "Score: 12\n[0, 2, 2048]\n[0, 0, 0]\n[8, 16, 0]",
        "0 2 2048 0 0 0 8 16 0",
        "- 0 2 2048\n- 0 0 0\n- 8 16 0",
        "[\n 0,\n 2,\n 2048,\n 0,\n 0,\n 0,\n 8,\n 16,\n 0\n]",
        "board =([0,2,2048],\n[0,0,0],\n[8,16,0])",
        "[  ][+2][2048]\n[  ][  ][  ]\n[*8*][>16][  ]",
        "0 2 2048\n\n0 0 0\n8 16 0",
        "01b000340",
        "Try <https://2048verse.com/p/01B000340?x=1>.",
    ] {
        assert_eq!(read(text).as_deref(), Ok("0 2 2048/0 0 0/8 16 0"), "{text}");
    }
    assert_eq!(read("123400000001").as_deref(), Ok("2 4 8 16/0 0 0 0/0 0 0 2"));
    assert_eq!(read("64k 65k/131K 1k").as_deref(), Ok("65536 65536/131072 1024"));
}

#[test]
fn pastes_from_forums_and_programs_give_their_boards() {
    let usual = "0 0 0 2/0 0 0 0/4 0 0 0/8 4 2 0";
    for (file, board) in [
        ("paste-double-underscore.txt", usual),
        ("paste-latex.txt", usual),
        ("paste-menu-below.txt", usual),
        ("paste-score-box.txt", usual),
        ("paste-underscore-padding.txt", usual),
        ("paste-filler-heading.txt", "256 128 64 32/4 8 16 2/2 4 8 4/0 0 2 2"),
        ("paste-uint8-repr.txt", "0 0 0 0/0 0 0 0/0 0 0 4/0 4 16 256"),
        ("pandas-index-false.csv", "2 0 0 0/0 0 0 0/2 0 0 0/4 8 2 0"),
    ] {
        let text = std::fs::read_to_string(format!("tests/data/pastes/{file}")).unwrap();
        assert_eq!(read(&text).as_deref(), Ok(board), "{file}");
    }
    for name in [
        "colour-codes",
        "comment-marks",
        "key-line",
        "label",
        "latex-line",
        "numbers-above",
        "numpy-scalars",
        "quoted",
    ] {
        let text = std::fs::read_to_string(format!("tests/data/pastes/paste-{name}.txt")).unwrap();
        assert_eq!(read(&text).as_deref(), Ok("512 128 32 4/16 64 8 2/4 8 0 0/2 0 0 4"), "{name}");
    }
    let inner_bars = include_str!("../data/pastes/misread-inner-bars.txt");
    assert_eq!(read(inner_bars).as_deref(), Ok("0 0 0 0/0 4 0 0/0 8 2 0/0 2 32 0"));
    let trimmed = Vec::from_iter(inner_bars.lines().map(str::trim_end)).join("\n");
    assert_eq!(read(&trimmed), Err("unclear-cells"));
    assert!(open(include_bytes!("../data/pastes/misread-hex-word.txt")).is_err());
    let rows = usual.replace('/', "\n");
    for text in [
        format!("Hi,\n{rows}"),
        format!("Stuck at 1024 - any advice?\n{rows}\nShould I merge the 128/256 now?"),
        format!("2048\n\n{rows}\n\nI had 2 2 4 8 in the top row"),
        "> [[0, 0, 0, 2],\n>  [0, 0, 0, 0],\n>  [4, 0, 0, 0],\n>  [8, 4, 2, 0]]".to_owned(),
    ] {
        assert_eq!(read(&text).as_deref(), Ok(usual), "{text}");
    }
}

#[test]
fn the_board_in_other_json_opens() {
    let board = Ok(Opened::Board("2 0/0 4".parse().unwrap()));
    assert_eq!(open(br#"{"best": "up", "board": "2 0/0 4", "moves": {"up": 1}}"#), board);
    assert_eq!(open(br#"{"board": [[2, null], [0, 4]]}"#), board);
}

#[test]
fn what_may_be_a_row_is_never_dropped() {
    for (text, kind) in [
        ("2 O 4\n0 0 0\n8 16 0", "not-a-number"),
        ("x x x\n2 4 8\n8 16 2", "not-a-number"),
        ("leer 2 leer\n2 4 8\n8 16 2", "not-a-number"),
        ("2 four 8\n0 0 0\n8 16 0", "not-a-number"),
        ("2 4 8\n0 0 0\n8 16 0 <- which way from here", "not-a-number"),
        ("2 4 8\n-- -- --\n8 16 2", "unclear-cells"),
        ("2 4 8\nthen this\n8 16 2", "not-a-number"),
        ("n/a,2,4\n0,0,0\n8,16,0", "not-a-number"),
        ("2,4,8\n0,0,0\n#DIV/0!,16,0", "not-a-number"),
        ("Next: 2 4 8\n2 4 8\n0 0 0\n8 16 0", "not-a-number"),
        ("2,,,4\n,,,\n8,,,\n2,4,,\n,,,\n,,,", "unclear-cells"),
        ("x,x,x\n2,,8\n8,16,2", "not-a-number"),
        ("2 3k/0 0", "not-a-number"),
        ("2 2.5/0 0", "not-a-number"),
        ("Board: 2 0 6\n0 0 0\n8 16 0", "not-a-tile"),
        ("1 2 3 4\n0 0 0 0\n0 0 2 0\n0 0 0 0", "exponents"),
        ("2 4 8\n0 0 0\n8", "ragged-row"),
        ("2 0 0 4", "board-height"),
        ("128 4\n8 4\n;", "many-boards"),
        ("2\t8\t.\ns:\t8\t.\n4\t.\t.", "ragged-row"),
        ("[2, 4, 0, 0, 2, 8, 0, 0, 4, 2]", "board-width"),
        ("array([[2, 0], [0, 4], [2, 2]", "unclosed-list"),
        ("[2 0]\n[0 4]\n[2 2", "unclosed-list"),
        ("[[[2, 0], [0, 4]], [[2, 2], [0, 4]]]", "many-boards"),
        ("| 2 | 4 | 8 |\n| - | - | - |\n| 4 | 8 | 2 |", "unclear-cells"),
        ("| | | | |\n|--|--|--|--|\n|2| |4|8|\n|2|4| |8|", "unclear-cells"),
        ("2 0\n0 4\n\n2 0\n4 2", "many-boards"),
        ("2 0\n0 4\n---\n2 0\n4 2", "unclear-cells"),
        ("array([[2, 4, 8], [0, 0, 32], [0, 0, 0]], dtype=uint8)", "high-exponent"),
        ("```\n2 0\n0 4\n```\n```\n2 0\n4 2\n```", "many-boards"),
        ("[[2, 0], [0, 4]]\n[[2, 0], [4, 2]]", "many-boards"),
        ("2048verse.com/p/123045001 2048verse.com/p/123045002", "many-boards"),
        ("https://2048verse.com/p/b8016500300", "damaged-link"),
    ] {
        assert_eq!(read(text), Err(kind), "{text}");
    }
}

#[test]
fn exponents_are_named_and_their_tiles_shown() {
    assert_eq!(
        read_board("11 8/0 1").unwrap_err().to_string(),
        "row 1, column 1: 11 is not a tile, and the numbers look like exponents \
         (if so, write their tiles: 2048 256/0 2)"
    );
}
