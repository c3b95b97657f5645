//! The lines that are drawn between a board's rows.

use super::cells;
use crate::problem::Problem;

/// Drops a box's rules and padding, and the rule under a Markdown table's heading.
pub(super) fn without_rules(mut lines: Vec<&str>) -> Result<Vec<&str>, Problem> {
    lines.retain(|line| !line.trim_matches(' ').is_empty());
    if has_markdown_rule(&lines) {
        lines.remove(1);
        if has_blank_heading(&lines)? {
            lines.remove(0);
        }
        return Ok(lines);
    }
    let bands: Vec<_> = lines.split(|line| is_rule(line)).filter(|band| !band.is_empty()).collect();
    if is_padded(&bands) {
        let fullest = |band: &&[_]| band.iter().copied().max_by_key(|line: &&str| is_written(line));
        return Ok(bands.iter().filter_map(fullest).collect());
    }
    Ok(bands.concat())
}

fn is_written(line: &str) -> bool {
    cells::words(line).next().is_some()
}

/// `+--+--+`, `├──┼──┤` or `------`. Dashes with only spaces between them may be empty cells.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_drawn = line.chars().all(|c| is_box(c) || "-=_+:| ".contains(c));
    let is_unbroken = !line.contains(' ') && ["--", "==", "__"].iter().any(|s| line.contains(s));
    is_drawn && (is_unbroken || line.contains(|c| is_box(c) || c == '+'))
}

/// Whether each band between rules is one row of tall cells.
fn is_padded(bands: &[&[&str]]) -> bool {
    let is_one_row = |band: &&[&str]| {
        band.len() == bands[0].len() && band.iter().filter(|line| is_written(line)).count() <= 1
    };
    bands.len() > 1 && bands.iter().all(is_one_row)
}

pub(super) fn is_dashes_and_bars(line: &str) -> bool {
    let is_dashes = |word: &str| word.contains('-') && word.trim_matches([':', '-']).is_empty();
    let mut fields = line.trim().trim_matches('|').split('|');
    line.contains('|') && fields.all(|field| is_dashes(field.trim()))
}

/// Single dashes could be a row of empty cells, so the other rows must show that they are not.
fn has_markdown_rule(lines: &[&str]) -> bool {
    let [heading, rule, rows @ ..] = lines else {
        return false;
    };
    if !is_dashes_and_bars(rule) || rows.iter().any(|line| is_rule(line)) {
        return false;
    }
    let others = || rows.iter().chain([heading]);
    let words = || others().flat_map(|line| cells::words(line));
    let width = cells::words(rule).count();
    let has_other_empties = words().any(|word| matches!(word, "0" | "." | "_"))
        || others().any(|line| cells::words(line).count() < width);
    let is_tighter = !rule.trim().contains(' ') && others().all(|line| line.trim().contains(' '));
    let is_long = cells::words(rule).any(|word| word != "-");
    is_long || is_tighter || (has_other_empties && words().all(|word| word != "-"))
}

/// Markdown needs a heading, so a blank one may be a filler or may be the board's top row.
fn has_blank_heading(lines: &[&str]) -> Result<bool, Problem> {
    let [heading, rows @ ..] = lines else {
        return Ok(false);
    };
    if is_written(heading) {
        return Ok(false);
    }
    let width = heading.matches('|').count().saturating_sub(1);
    let has_blanks = rows.iter().any(|row| cells::words(row).count() < width);
    let spells_empties = rows.iter().flat_map(|row| cells::words(row)).any(|word| word == "0");
    if rows.len() == width || (spells_empties && !has_blanks) {
        Ok(true)
    } else if lines.len() == width {
        Ok(false)
    } else {
        Err(Problem::unclear_cells(1, 1))
    }
}
