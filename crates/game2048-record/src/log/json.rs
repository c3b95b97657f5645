//! The rows of a log, from JSON or JSON Lines: each object that has a board, at any depth, or each
//! board in a list of boards. The text is walked, and never held as values.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess};

use super::row::{ACTION_NAMES, BOARD_NAMES, Cells, Row, rank};
use crate::problem::Problem;

/// What a log calls a list of bare boards.
const LIST_NAMES: [&str; 5] = ["boards", "states", "grids", "observations", "history"];
/// The cells of the largest board.
const MOST_CELLS: usize = 64;
/// A shorter list with no name may be a row.
const LEAST_BARE_CELLS: usize = 9;

pub(super) fn visit(
    text: &str,
    visit: &mut dyn FnMut(Row<'_>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut walk = Walk { visit, rows: 0, problem: None };
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    loop {
        let start = values.byte_offset();
        let Some(checked) = values.next() else { return Ok(()) };
        // A value that is cut short is walked too, so that its boards show that the text is a log.
        let mut value = serde_json::Deserializer::from_str(&text[start..]);
        let walked = Place { walk: &mut walk, holds_boards: true }.deserialize(&mut value);
        let listed = match checked.and(walked) {
            Ok(node) => walk.take_if_board(&node),
            Err(error) => return Err(walk.problem.unwrap_or_else(|| Problem::broken_json(error))),
        };
        listed?;
    }
}

struct Walk<'a> {
    visit: &'a mut dyn FnMut(Row<'_>) -> Result<(), Problem>,
    rows: usize,
    problem: Option<Problem>,
}

/// As much of a value as a board or an action needs.
enum Node {
    Scalar(String),
    /// Scalars, and if they came in rows, the length of each.
    List(Vec<String>, Vec<usize>),
    Other,
}

impl Node {
    fn cells(&self) -> Option<Cells<'_>> {
        let cells = match self {
            Self::Scalar(text) => Cells::Text(text),
            Self::List(cells, _) => {
                let width = self.widths().first().copied().unwrap_or(cells.len().isqrt());
                Cells::Listed {
                    cells: (1..).zip(cells.iter().map(String::as_str)).collect(),
                    width,
                }
            }
            Self::Other => return None,
        };
        cells.is_likely().then_some(cells)
    }

    fn widths(&self) -> &[usize] {
        if let Self::List(_, widths) = self { widths } else { &[] }
    }
}

impl Walk<'_> {
    fn take(&mut self, board: &Node, action: Option<&str>) -> Result<(), Problem> {
        let Some(cells) = board.cells() else { return Ok(()) };
        self.rows += 1;
        let widths = board.widths();
        if let Some(row) = widths.iter().position(|&width| width != widths[0]) {
            let ragged = Problem::ragged_row(
                row + 1,
                widths[row].min(widths[0]) + 1,
                widths[row],
                widths[0],
            );
            return Err(Problem::log_board(self.rows, ragged));
        }
        if let Node::List(cells, _) = board
            && widths.is_empty()
            && cells.len().isqrt().pow(2) != cells.len()
        {
            return Err(Problem::log_board(self.rows, Problem::board_width(1, cells.len())));
        }
        (self.visit)(Row { number: self.rows, cells, action })
    }

    /// Gives whether the value, which has no name, was a board.
    fn take_if_board(&mut self, node: &Node) -> Result<bool, Problem> {
        let is_board = matches!(node, Node::List(cells, _) if cells.len() >= LEAST_BARE_CELLS);
        if is_board { self.take(node, None).map(|()| true) } else { Ok(false) }
    }

    fn stop<E: de::Error>(&mut self, problem: Problem) -> E {
        self.problem = Some(problem);
        E::custom("stopped")
    }
}

/// Reads the value at one place in the text.
struct Place<'a, 'b> {
    walk: &'a mut Walk<'b>,
    /// Whether the boards in a list here are rows of the log.
    holds_boards: bool,
}

impl<'de> DeserializeSeed<'de> for Place<'_, '_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Place<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Scalar(String::new()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Scalar(value.to_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Scalar(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let Self { walk, holds_boards } = self;
        let (mut cells, mut widths, mut is_board) = (Vec::new(), Vec::new(), true);
        while let Some(item) = list.next_element_seed(Place { walk, holds_boards })? {
            let is_taken = holds_boards && walk.take_if_board(&item).map_err(|it| walk.stop(it))?;
            is_board &= !is_taken && cells.len().max(widths.len()) < MOST_CELLS;
            match item {
                _ if !is_board => {}
                Node::Scalar(cell) => cells.push(cell),
                // A batch of one board is that board.
                Node::List(board, rows) if !rows.is_empty() && cells.is_empty() => {
                    (cells, widths) = (board, rows)
                }
                Node::List(row, rows) if rows.is_empty() => {
                    widths.push(row.len());
                    cells.extend(row);
                }
                _ => is_board = false,
            }
        }
        Ok(if is_board { Node::List(cells, widths) } else { Node::Other })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (walk, mut board, mut action) = (self.walk, None, None);
        let rows_before = walk.rows;
        while let Some(key) = object.next_key::<String>()? {
            let holds_boards = rank(&key, &LIST_NAMES).is_some();
            let value = object.next_value_seed(Place { walk, holds_boards })?;
            let (best, rank) = match rank(&key, &BOARD_NAMES) {
                Some(rank) if value.cells().is_some() => (&mut board, Some(rank)),
                _ => (&mut action, rank(&key, &ACTION_NAMES)),
            };
            if let Some(rank) =
                rank.filter(|rank| best.as_ref().is_none_or(|(other, _)| rank < other))
            {
                *best = Some((rank, value));
            }
        }
        // The board of an object that holds the rows is only how the game began or ended.
        if let Some((_, board)) = board.filter(|_| walk.rows == rows_before) {
            let action = if let Some((_, Node::Scalar(text))) = &action {
                Some(text.as_str())
            } else {
                None
            };
            walk.take(&board, action).map_err(|problem| walk.stop(problem))?;
        }
        Ok(Node::Other)
    }
}
