//! A tile's number in large digits, three lines high.

/// Each digit is three dots wide and five high. A row is three bits, the top row first.
const DIGITS: [[u8; 5]; 10] = [
    [7, 5, 5, 5, 7],
    [6, 2, 2, 2, 7],
    [7, 1, 7, 4, 7],
    [7, 1, 3, 1, 7],
    [5, 5, 7, 1, 1],
    [7, 4, 7, 1, 7],
    [7, 4, 7, 5, 7],
    [7, 1, 1, 1, 1],
    [7, 5, 7, 5, 7],
    [7, 5, 7, 1, 7],
];

/// By their four quarters as bits: upper left, upper right, lower left and lower right.
const QUARTERS: [char; 16] =
    [' ', '▗', '▖', '▄', '▝', '▐', '▞', '▟', '▘', '▚', '▌', '▙', '▀', '▜', '▛', '█'];

/// The lines of `number`, unless it is too wide for `columns` even with dots half a column wide.
pub(super) fn large(number: u64, columns: usize) -> Option<[String; 3]> {
    let digits: Vec<_> =
        number.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect();
    let dots = 4 * digits.len() - 1;
    let halves_a_dot = [2, 1].into_iter().find(|halves| dots * halves <= 2 * columns)?;
    let is_set = |half: usize, row: usize| {
        let (digit, column) = (half / halves_a_dot / 4, half / halves_a_dot % 4);
        let bits = digits.get(digit).and_then(|&digit| DIGITS[digit].get(row));
        usize::from(bits.is_some_and(|bits| bits << 1 >> (3 - column) & 1 == 1))
    };
    Some([0, 2, 4].map(|row| {
        let character = |half| {
            let pair = |row| 2 * is_set(half, row) + is_set(half + 1, row);
            QUARTERS[4 * pair(row) + pair(row + 1)]
        };
        (0..dots * halves_a_dot).step_by(2).map(character).collect()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_as_large_as_its_room_allows() {
        assert_eq!(large(24, 7).unwrap(), ["▀▀█ █ █", "█▀▀ ▀▀█", "▀▀▀   ▀"]);
        assert_eq!(large(24, 6).unwrap(), ["▀▌▌▌", "▛▘▀▌", "▀▘ ▘"]);
        assert_eq!(large(24, 3), None);
    }
}
