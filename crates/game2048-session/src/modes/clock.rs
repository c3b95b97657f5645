//! A game's time and its splits, as the screens show them.

use game2048_core::Tile;

use crate::game::History;
use crate::i18n::{Message, message};
use crate::view::{Badge, Card, Figure, Place, Row, Split, Tone};

/// How many of the tiles that have been made are listed.
const LISTED_SPLITS: usize = 3;
/// Tiles below this come too soon for their times to mean much.
const SMALLEST_LISTED: u64 = 16;

impl Message {
    /// Milliseconds as a clock shows them: `4:07`, or `1:04:07`.
    pub fn duration(milliseconds: u64) -> Self {
        Self::of(clock_face(milliseconds / 1000))
    }
}

fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn difference(time: u64, best: u64) -> Badge {
    let (sign, tone) = if time < best { ('–', Tone::Good) } else { ('+', Tone::Plain) };
    // Of the seconds on show, so that the two times and their difference agree.
    let seconds = (time / 1000).abs_diff(best / 1000);
    Badge { tone, text: Message::of(format!("{sign}{}", clock_face(seconds))) }
}

/// The clock as it stood at the move on show, if the game has times.
pub(super) fn replay_clock_card(history: &History) -> Option<Card> {
    let time = history.made_at()?[..history.cursor()].last().copied().unwrap_or(0);
    Some(clock_card(history, time, |_| None))
}

/// The clock at `milliseconds`, the last splits, and the next one. `best` gives the time to beat.
pub(super) fn clock_card(
    history: &History,
    milliseconds: u64,
    best: impl Fn(Tile) -> Option<u64>,
) -> Card {
    let is_listed = |tile: &Tile| tile.value() >= SMALLEST_LISTED;
    let mut made = history.splits().unwrap_or_default();
    made.retain(|(tile, _)| is_listed(tile));
    let last = made.iter().skip(made.len().saturating_sub(LISTED_SPLITS));
    let mut splits =
        Vec::from_iter(last.map(|&(tile, time)| {
            Split {
                tile,
                time: Message::duration(time),
                difference: best(tile)
                    .filter(|&best| best / 1000 != time / 1000)
                    .map(|best| difference(time, best)),
                is_made: true,
            }
        }));
    let next = history.game().board().top_tile().and_then(Tile::doubled).filter(is_listed);
    if let Some((tile, best)) = next.zip(next.and_then(best)).filter(|_| !history.game().is_over())
    {
        let time = message!("split-to-beat", time = Message::duration(best));
        splits.push(Split { tile, time, difference: None, is_made: false });
    }
    let clock = Figure::new(message!("clock-time"), Message::duration(milliseconds));
    Card::raised([Row::Clock(clock, splits)]).unspoken().at(Place::Spare)
}
