//! The `games` and `stats` commands.

use std::collections::BTreeMap;

use anyhow::Result;
use game2048_core::Tile;
use game2048_session::{Folder, GameSummary, Listing, Message, Statistics, Store, message};
use serde_json::json;

use crate::arguments::Format;
use crate::output::{counted, grouped, or_blank, print, remark, sparkline};

fn listing() -> Listing {
    let listing = Store::new(Folder::standard()).games();
    listing.problems.iter().for_each(|problem| remark(format_args!("warning: {problem}")));
    if listing.games.is_empty() {
        remark("No games yet. `game2048` starts one.");
    }
    listing
}

const GAMES_HEADING: &str =
    "ID        Last played       Size       Score  Top tile    Moves     Time";

fn game_row(game: &GameSummary) -> String {
    let (id, time, size, remarks) = (game.id, game.local_time(), game.size, game.remarks());
    let (score, moves) = (grouped(game.score), grouped(game.moves as u64));
    let (top_tile, duration) =
        (or_blank(game.top_tile), or_blank(game.duration_ms.map(Message::duration)));
    format!(
        "{id}  {time}  {size}  {score:>11}  {top_tile:>8}  {moves:>7}  {duration:>7}  {remarks}"
    )
}

pub(super) fn games(format: Format) -> Result<()> {
    let listing = listing();
    if format.json {
        let with_date = |game: &GameSummary| {
            let mut fields = json!(game);
            fields["date"] = game.date().into();
            fields
        };
        return print(json!(listing.games.iter().map(with_date).collect::<Vec<_>>()));
    }
    if !listing.games.is_empty() {
        print(GAMES_HEADING)?;
    }
    listing.games.iter().map(game_row).try_for_each(print)
}

/// The times of the largest few tiles.
pub(super) fn splits_line(splits: &BTreeMap<Tile, u64>) -> String {
    let split = |(tile, &time)| format!("{tile} in {}", Message::duration(time));
    Vec::from_iter(splits.iter().rev().take(5).map(split)).join(", ")
}

fn print_statistics(statistics: &Statistics) -> Result<()> {
    let (games, won) = (counted(statistics.games, "game"), 100.0 * statistics.win_rate);
    print(format_args!("{}: {games}, {won:.0}% won", statistics.size))?;
    let [best, unaided] = [statistics.best_score, statistics.unaided_best].map(grouped);
    print(format_args!("  Best score  {best} ({unaided} unaided)"))?;
    if !statistics.best_splits.is_empty() {
        print(format_args!("  Best splits {}", splits_line(&statistics.best_splits)))?;
    }
    if statistics.games > 0 {
        let tiles = statistics.top_tiles.iter().map(|(tile, games)| format!("{tile} ×{games}"));
        print(format_args!("  Top tiles   {}", Vec::from_iter(tiles.take(5)).join(", ")))?;
        let scores: Vec<_> = statistics.scores.iter().map(|&(score, _)| score as f64).collect();
        print(format_args!("  Scores      {}", sparkline(&scores, 50)))?;
    }
    Ok(())
}

pub(super) fn stats(format: Format) -> Result<()> {
    let listing = listing();
    let statistics = listing.statistics();
    if statistics.iter().map(|size| size.games).sum::<usize>() < listing.games.len() {
        remark(message!("statistics-uncounted"));
    }
    if format.json {
        return print(json!(statistics));
    }
    statistics.iter().try_for_each(print_statistics)
}
