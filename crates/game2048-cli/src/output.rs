//! Results on standard output, and all else on standard error. A closed pipe never panics.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use game2048_files::{OutputError, printable};
use game2048_session::Message;
use indicatif::{ProgressBar, ProgressStyle};

/// Text from a file or a user may be in any message, so only its line ends reach the terminal.
fn escaped(text: impl Display) -> String {
    text.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout().lock(), "{}", escaped(text))?)
}

/// For JSON that holds a name. What a terminal would obey is escaped in JSON's own way.
pub(crate) fn print_json(value: &serde_json::Value) -> anyhow::Result<()> {
    let escape = |c: char| match c.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    print(value.to_string().chars().map(escape).collect::<String>())
}

pub(crate) fn remark(text: impl Display) {
    // With standard error gone too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", escaped(text));
}

/// One line, even if a name in it has a line end.
pub(crate) fn report_error(error: &anyhow::Error) {
    remark(printable(&format!("error: {error:#}")));
}

/// A file's name for a message, on one line.
pub(crate) fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// A number with its thousands set apart: `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    Message::of(number).to_string()
}

/// A count with its noun: `1 move`, `1,200 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", Message::of(count), if count == 1 { "" } else { "s" })
}

/// `12,345 after 678 moves`.
pub(crate) fn score_after(score: u64, moves: usize) -> String {
    format!("{} after {}", grouped(score), counted(moves, "move"))
}

/// The text of a value, or nothing if there is none.
pub(crate) fn or_blank(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref().or(error.downcast_ref().map(|e: &OutputError| &e.cause));
    cause.is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// It shows only on a terminal, and goes when it is dropped.
pub(crate) fn progress_bar(total: u64, noun: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {noun}, {{eta}} left  {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(total).with_style(style);
    bar.tick();
    bar
}

/// A bar of up to `width` characters for a share from 0 to 1.
pub(crate) fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (8 * width) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// One character a value, from low to high, or a mean of several where `width` is too few.
pub(crate) fn sparkline(values: &[f64], width: usize) -> String {
    let runs = values.chunks(values.len().div_ceil(width.max(1)).max(1));
    let means = runs.map(|run| run.iter().sum::<f64>() / run.len() as f64);
    let highest = means.clone().fold(f64::MIN_POSITIVE, f64::max);
    means.map(|mean| level(mean / highest)).collect()
}

/// A block as high as a share from 0 to 1.
pub(crate) fn level(share: f64) -> char {
    ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(7.0 * share.clamp(0.0, 1.0)).round() as usize]
}
