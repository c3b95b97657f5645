//! Boards and moves as people type them.

use game2048_core::{Board, Direction, Size};

#[test]
fn every_way_of_writing_a_board_reads_the_same() {
    for text in [
        "0 2 4/0 0 0/8 16 0",
        "\u{feff}  . 2 4 \r\n\r\n- - -\r\n8 16 _\r\n",
        "0,2,4;0,0,0;8,16,0;",
        ",2,4\n,,\n8,16,\n",
        "0,2,4,\n0,0,0, \n8,16,0,\n",
        "0\t2\t4\t\n0\t0\t0\t\n8\t16\t0\t",
        "\t2\t4\r\n\t\t\r\n8\t16\t\r\n",
        "\t0 2 4\n\t0 0 0\n\t8 16 0\n\t",
        "| 0 | 2 | 4 |\n| 0 | 0 | 0 |\n| 8 | 16 | 0 |",
        "|   | 2 | 4 |\n|   |   |   |\n| 8 |16 |   |",
        " |2|4\n | | \n8|16| ",
        "| - | 2 | 4 |\n| - | - | - |\n| 8 | 16 | - |",
        "| 0 | 2 | 4\n|   |   |\n0 | 0 | 0 |\n| 8 | 16 | 0",
        "||0||2||4||\n||0||0||0||\n||8||16||0||",
        "| 0 || 2 || 4\n| 0 || 0 || 0\n| 8 || 16 || 0",
        "|0 2 4|\n|0 0 0|\n|8 16 0|",
        ",,,,\n,0,2,4,\n,0,0,0,\n,8,16,0,\n,,,,\n,,,,\n",
        "[[0, 2, 4], [0, 0, 0], [8, 16, 0]]",
        "[0 2 4]\n[0 0 0]\n[8 16 0]",
        "[\n [\n  null,\n  2,\n  4\n ],\n [0,0,0],\n [8,16,0]\n]\n",
        "\"\",\"2\",\"4\"\n\"\",\"\",\"\"\n\"8\",\"16\",\"\"",
        ";2;4\n;;\n8;16;\n",
        "0 2 4;\n0 0 0;\n8 16 0",
        "0\u{a0}2\u{a0}4\r0 0 0\r8 16 0",
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()).as_deref(),
            Ok("0 2 4/0 0 0/8 16 0"),
            "{text:?}"
        );
    }
    for text in ["123400000000000b", " 123400000000000B\n"] {
        assert_eq!(
            text.parse::<Board>().unwrap().to_string(),
            "2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 2048"
        );
    }
}

#[test]
fn a_blank_last_column_counts_unless_empty_cells_are_spelt_out() {
    for (text, read) in [("2,4,\n8,2,", "2 4 0/8 2 0"), ("2,0,\n,2,", "2 0 0/0 2 0")] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), read);
    }
}

#[test]
fn blank_rows_and_columns_count_where_they_are_the_only_empty_cells() {
    for (text, read) in [
        ("| |2|4|\n| |4|2|", "0 2 4/0 4 2"),
        ("|0| |4|\n|2| |0|", "0 0 4/2 0 0"),
        ("|2||4|\n|4||2|", "2 0 4/4 0 2"),
        ("2||4||8\n4||2||4", "2 4 8/4 2 4"),
        ("2,\n,4\n,\n", "2 0/0 4/0 0"),
        ("[[2, 4,], [4, 2,],]", "2 4/4 2"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), read, "{text:?}");
    }
}

#[test]
fn an_error_gives_the_row_the_column_and_the_cause() {
    for (text, start) in [
        ("2 2 2/4 4 6", "row 2, column 3: 6 is not a tile"),
        ("1 2/0 0", "row 1, column 1: 1 is not a tile"),
        ("2 2/0 -2", "row 2, column 2: '-' is not part of a number"),
        ("2 2 2/4 4", "row 2, column 3: the row has 2 cells, but the first has 3"),
        ("2 288230376151711744/0 0", "row 1, column 2: the number is too large"),
        ("Board\n2 2\n0 0", "row 1, column 1: 'B' is not part of a number"),
        ("2/2", "row 1, column 2: a row has 2 to 8 cells"),
        ("0 0 0 0 0 0 0 0 0", "row 1, column 9: a row has 2 to 8 cells"),
        (&"0 0/".repeat(9), "row 9, column 1: a board has 2 to 8 rows"),
        ("[[2,0],[0,4],[2,2],", "row 3, column 1: the brackets do not match"),
        ("[[[2,0],[0,4]],[[2,2],[0,4]]]", "row 4, column 1: the brackets do not match"),
        ("|2|0|\n|-|-|\n|0|4|", "row 2, column 1: this may be empty cells or the table's border"),
        ("|2|-|\n|-|-|\n|-|4|", "row 2, column 1: this may be empty cells or the table's border"),
        ("2|4|\n8|2|", "row 1, column 3: this may be empty cells or the table's border"),
        ("", "row 1, column 1: a board has 2 to 8 rows"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn directions_and_sizes_read_in_either_case() {
    assert_eq!(["left", "LEFT", " l "].map(str::parse), [Ok(Direction::Left); 3]);
    assert!("lefty".parse::<Direction>().is_err());
    let error = Direction::parse_moves("L, u X").find_map(Result::err).unwrap();
    assert_eq!((error.number, error.found), (3, 'X'));
    assert_eq!("5X3".parse(), Size::new(5, 3));
    assert!(["1x4", "4x9", "4", "x", "4x4x4"].iter().all(|text| text.parse::<Size>().is_err()));
}

#[cfg(feature = "serde")]
#[test]
fn serde_uses_the_text_forms() {
    let json = r#"["2 0/0 4","5x3","left",2048]"#;
    let values: (Board, Size, Direction, game2048_core::Tile) = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert!(serde_json::from_str::<game2048_core::Tile>("3").is_err());
}
