//! 2048verse's positions: a base-36 exponent a cell.

use game2048_core::{Board, Size};

use crate::problem::Problem;

pub(crate) const LINK: &str = "2048verse.com/p/";
/// The largest tile of a 4x4 game is 2^17.
const LARGEST_USUAL_EXPONENT: u8 = 17;

/// The position in a link or, if `may_be_bare`, on a line of its own. A plain word is not one.
pub(crate) fn find(text: &str, may_be_bare: bool) -> Option<Result<Board, Problem>> {
    let links = text.split(LINK).skip(1).map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        from_digits(digits).ok_or_else(Problem::damaged_link)
    });
    let is_usual = |board: &Board| board.exponents().iter().all(|&e| e <= LARGEST_USUAL_EXPONENT);
    // In brackets it is a printed number, whose cells may be in any order.
    let is_decoration = |c: char| c.is_whitespace() || "\u{feff}`\"'*>.,!?".contains(c);
    let lines = text.lines().map(|line| line.trim_matches(is_decoration));
    let bare = lines.filter(|line| may_be_bare && line.contains(|c: char| c.is_ascii_digit()));
    let mut boards = links.chain(bare.filter_map(from_digits).filter(is_usual).map(Ok));
    let first = boards.next()?;
    Some(if boards.all(|other| other == first) { first } else { Err(Problem::many_boards()) })
}

fn from_digits(digits: &str) -> Option<Board> {
    let (width, height) =
        [(4, 2), (3, 3), (4, 3), (4, 4)].into_iter().find(|(w, h)| w * h == digits.len())?;
    let exponents: Option<Vec<_>> = digits.chars().map(|c| Some(c.to_digit(36)? as u8)).collect();
    Board::from_exponents(Size::new(width, height).ok()?, &exponents?).ok()
}
