//! Why input could not be opened, as data that can be put into any language.

use std::{error::Error, fmt};

use game2048_core::{Board, BoardFault, ParseBoardError};

/// The most characters in a detail. Input can be huge, and a message is one line.
const LONGEST_DETAIL: usize = 200;

/// Why input could not be opened.
///
/// It displays as one line of English that gives the place and the cause; add the file's name.
/// For another language, look up its [`kind`](Self::kind) and fill in its
/// [`details`](Self::details).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    kind: &'static str,
    details: Vec<(&'static str, String)>,
}

/// Declares each kind once: its constructor, its details, its name and its English.
macro_rules! kinds {
    ($($constructor:ident($($detail:ident),*) = $kind:literal: $english:literal;)*) => {
        impl Problem {
            /// Every [`kind`](Self::kind). Later releases may add more.
            pub const KINDS: &'static [&'static str] = &[$($kind),*];

            /// The English for a kind, with each detail's name in braces.
            pub fn template(kind: &str) -> Option<&'static str> {
                match kind {
                    $($kind => Some($english),)*
                    _ => None,
                }
            }

            $(pub(crate) fn $constructor($($detail: impl fmt::Display),*) -> Self {
                let details = vec![$((stringify!($detail), shown(&$detail.to_string()))),*];
                Self { kind: $kind, details }
            })*
        }
    };
}

kinds! {
    // Any input.
    too_large() = "too-large": "too large (a record holds at most 128 MiB and 10,000,000 moves)";
    empty() = "empty": "it is empty";
    unknown_format() = "unknown-format":
        "not a game or a board (known formats: this program's records and links, a board's rows \
         as text, and files from the original 2048, GNOME 2048, andstatus/game2048 and 2048verse)";
    backup() = "backup": "it is a backup, and not a game (`game2048 restore` reads it)";
    many_games(count) = "many-games":
        "it holds {count} games, and only one can be opened (`game2048 import` adds them all)";

    // Games.
    newer_version(version) = "newer-version":
        "the record is version {version}, and this program reads versions 1 and 2: update it";
    broken_json(cause) = "broken-json": "it is cut short, or is not valid JSON: {cause}";
    bad_field(cause) = "bad-field": "{cause}";
    out_of_range(field, value, least, most) = "out-of-range":
        "{field}: {value} is not a whole number from {least} to {most}";
    bad_size(value) = "bad-size":
        "{value} is not a size (a size is WIDTHxHEIGHT with each side from 2 to 8, such as 4x4)";
    start_size(found, size) = "start-size": "start: the board is {found}, but size is {size}";
    start_score() = "start-score":
        "a version 2 record has start and start_score (without them, write version 1)";
    bad_times(moves) = "bad-times":
        "packed_times: it does not hold one time for each of the {moves} moves \
         (without it, the game opens)";
    not_a_move(number, found) = "not-a-move":
        "move {number}: '{found}' is not a move (moves are U, R, D and L)";
    blocked_move(number, direction) = "blocked-move":
        "move {number} ({direction}) moves nothing on this board";
    taken_cell(number, cell) = "taken-cell":
        "spawn {number}: a tile cannot spawn in cell {cell}, which is not empty";
    bad_spawn(number, size) = "bad-spawn":
        "spawn {number}: the new tile is not a 2 or a 4 on the {size} board";
    other_rules(number) = "other-rules":
        "move {number} does not follow the standard rules (the game was played with other options)";
    undo_gap(number) = "undo-gap":
        "move {number} was made after an undo, and the file lacks steps before it that cannot be \
         worked out";
    cut_short(step) = "cut-short": "step {step}: the replay is cut short";
    bad_step(step, found) = "bad-step":
        "step {step}: '{found}' is not a character of a 2048verse replay";
    damaged_link() = "damaged-link": "the game in it is damaged or cut short (copy the whole link)";

    // Logs of boards.
    log_step(row) = "log-step":
        "row {row} cannot follow from the row before it by one slide and one new tile";
    log_board(row, cause) = "log-board": "the board in row {row} of the log: {cause}";

    // Boards.
    not_a_tile(row, column, value) = "not-a-tile":
        "row {row}, column {column}: {value} is not a tile \
         (tiles are 2, 4, 8, …; write 0 for an empty cell)";
    tile_too_large(row, column) = "tile-too-large":
        "row {row}, column {column}: the number is too large (the largest tile is 2^57)";
    not_a_number(row, column, found) = "not-a-number":
        "row {row}, column {column}: '{found}' is not part of a number \
         (paste the board alone, with tiles as 2, 4, 8, …, and 0 for an empty cell)";
    exponents(row, column, value, board) = "exponents":
        "row {row}, column {column}: {value} is not a tile, and the numbers look like exponents \
         (if so, write their tiles: {board})";
    high_exponent(value) = "high-exponent":
        "uint8 numbers are exponents, and {value} is too high for a board of this size \
         (for face values, leave out the type)";
    ragged_row(row, column, found, expected) = "ragged-row":
        "row {row}, column {column}: the row has {found} cells, but the first has {expected}";
    board_width(row, column) = "board-width":
        "row {row}, column {column}: a row has 2 to 8 cells (put / between rows)";
    board_height(row, column) = "board-height":
        "row {row}, column {column}: a board has 2 to 8 rows (put / between rows)";
    unclosed_list(row, column) = "unclosed-list":
        "row {row}, column {column}: the brackets do not match (is the list cut short?)";
    unclear_cells(row, column) = "unclear-cells":
        "row {row}, column {column}: this may be empty cells or the table's border \
         (write 0 for an empty cell)";
    many_boards() = "many-boards": "it holds more than one board (give one at a time)";
    board_too_long() = "board-too-long": "too long for a board (the limit is 1 MiB)";
}

impl Problem {
    /// A stable name for the cause, such as `not-a-tile`: one of [`KINDS`](Self::KINDS).
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The kind's arguments by name. Each is short, and has its control characters escaped.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        self.details.clone()
    }

    /// `as_exponents` is the board that the text is likely to mean, if its numbers are exponents.
    pub(crate) fn of_board(error: ParseBoardError, as_exponents: Option<Board>) -> Self {
        let ParseBoardError { row, column, .. } = error;
        match error.fault() {
            BoardFault::NotATile(value) if let Some(board) = as_exponents => {
                Self::exponents(row, column, value, board)
            }
            BoardFault::NotATile(value) => Self::not_a_tile(row, column, value),
            BoardFault::TooLarge => Self::tile_too_large(row, column),
            BoardFault::NotANumber(found) => Self::not_a_number(row, column, found),
            BoardFault::Ragged { found, expected } => {
                Self::ragged_row(row, column, found, expected)
            }
            BoardFault::Width => Self::board_width(row, column),
            BoardFault::Height => Self::board_height(row, column),
            BoardFault::Brackets => Self::unclosed_list(row, column),
            BoardFault::Border => Self::unclear_cells(row, column),
            _ => Self::bad_field(error),
        }
    }

    pub(crate) fn detail(&self, name: &str) -> &str {
        self.details.iter().find(|detail| detail.0 == name).map_or("", |detail| &detail.1)
    }
}

/// Text that is safe to show. Both ends are kept, since a parser gives the place last.
fn shown(text: &str) -> String {
    let length = text.chars().count();
    if length > LONGEST_DETAIL {
        let kept = LONGEST_DETAIL / 2 - 1;
        let head: String = text.chars().take(kept).collect();
        let tail: String = text.chars().skip(length - kept).collect();
        return shown(&format!("{head}…{tail}"));
    }
    let escaped = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escaped).collect()
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let template = Self::template(self.kind).unwrap_or_default();
        for (index, part) in template.split(['{', '}']).enumerate() {
            let is_name = index % 2 == 1;
            f.write_str(if is_name { self.detail(part) } else { part })?;
        }
        Ok(())
    }
}

impl Error for Problem {}
