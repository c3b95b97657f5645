//! Puts each row on a line of its own, without markup.

use super::row::Row;

/// More blank lines than part the rows of any grid.
const BREAK: &str = "\n\n\n\n\n\n\n\n";

#[rustfmt::skip]
const MARKUP: [(&str, &str); 16] = [
    ("\r\n", "\n"), ("\r", "\n"), ("```", BREAK), ("<-", "←"), ("->", "→"),
    (r"\\", "/"), (r"\hline", ""), ("matrix}", BREAK), ("c|}", BREAK), (r"\end", BREAK), // LaTeX
    (r"\r", ""), (r"\n", "\n"), (r"\t", "\t"), ("vec!", ""), ("{", "["), ("}", "]"), // Code
];

pub(super) fn one_row_a_line(text: &str) -> String {
    let mut text = text.to_owned();
    // `2,048` can only be one cell: no tile ends in three digits that are a tile themselves.
    for tile in (10..20).map(|exponent| (1 << exponent).to_string()) {
        let (thousands, rest) = tile.split_at(tile.len() - 3);
        for mark in if text.contains(rest) { ",'’ \u{a0}\u{202f}" } else { "" }.chars() {
            text = text.replace(&format!("{thousands}{mark}{rest}"), &tile);
        }
    }
    text = text.split('\u{1b}').enumerate().map(without_colour_code).collect();
    text = text.chars().filter_map(as_ascii).collect();
    text = MARKUP.iter().fold(text, |text, (old, new)| text.replace(old, new));
    if text.contains("((") && !text.contains("[[") {
        text = text.replace('(', "[").replace(')', "]");
    }
    cut_lists(&text).split('\n').map(cut_line).collect()
}

fn without_colour_code((escapes, text): (usize, &str)) -> &str {
    let code = text.strip_prefix('[').filter(|_| escapes > 0);
    let end = code.map(|code| code.trim_start_matches(|c| ('0'..=';').contains(&c)));
    end.and_then(|end| end.strip_prefix(char::is_alphabetic)).unwrap_or(text)
}

fn as_ascii(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => None,
        '│' | '┃' | '║' | '┆' | '┊' | '¦' | '&' => Some('|'),
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '⬜' | '⬛' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        // Full-width forms, as typed on a Chinese or Japanese keyboard.
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => Some(c),
    }
}

/// Gives each list one line, and parts a whole board's list from the text around it.
fn cut_lists(text: &str) -> String {
    let mut done = String::new();
    for piece in text.split_inclusive(['[', ']']) {
        let after_list = piece.trim_start_matches([',', ';', ' ', '\t']);
        let bracket =
            after_list.strip_prefix('\n').unwrap_or(after_list).trim_start_matches([' ', '\t']);
        if let Some(list) = piece.strip_suffix(']').filter(|_| done.ends_with('[')) {
            let list = list.trim_end().trim_end_matches(',').replace(char::is_whitespace, " ");
            done.pop();
            done += &match Row::new(&list).cells.len() {
                0 if list.is_empty() && piece.len() > 1 => " _ ".to_owned(),
                0 | 1 => format!(" {list} "),
                2..=8 => format!("[{list}]"),
                _ => format!("[[{list}]]"),
            };
        } else if done.ends_with(['[', ']']) {
            done += if ["[", "]"].contains(&bracket) { bracket } else { after_list };
        } else {
            done += piece;
        }
    }
    let text = done.replace("[[[", "[[").replace("]]]", "]]").replace("][", "]\n[");
    text.replace("[[", &format!("{BREAK}[[")).replace("]]", &format!("]]{BREAK}"))
}

/// Drops a quotation's `>`, and cuts at `/` and at a `;` that follows a row and not just a cell.
fn cut_line(line: &str) -> String {
    let quoted = line.trim_start().strip_prefix('>');
    let line = quoted.map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let cuts_at = |mark: char, least: usize| {
        let rows = Vec::from_iter(line.split(mark).map(Row::new));
        let has_stray = rows.iter().any(|row| row.cells.is_empty() && !row.words.is_empty());
        (!has_stray && rows.iter().any(|row| row.cells.len() >= least)).then_some(mark)
    };
    let ends = [cuts_at('/', 0), cuts_at(';', 2)];
    let rows = line.split(|c| ends.contains(&Some(c)));
    let rows = Vec::from_iter(rows.filter(|text| !text.trim_matches(' ').is_empty()));
    if rows.iter().filter(|text| Row::new(text).sound() > 1).count() < 2 {
        return rows.join("\n") + "\n";
    }
    // A whole board on one line, perhaps after a label.
    [BREAK, &rows.join("\n").replacen(':', BREAK, 1), BREAK].concat()
}
