//! The page of the player's results and progress.

use super::page::{MenuGroup, PageState, Route};
use super::progress::{self, latest};
use crate::calendar::utc_date;
use crate::coaching::wording;
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::Binding;
use crate::store::Statistics;
use crate::view::{Bar, Card, Figure, Page, Row};

pub(super) const ROUTE: Route = Route {
    name: "statistics",
    label: || message!("statistics"),
    group: MenuGroup::Games,
    key: Some(Binding::Statistics),
    open: |_| Box::new(StatisticsPage),
};

const CHARTED_GAMES: usize = 60;
const LISTED_TILES: usize = 6;

#[derive(Debug)]
struct StatisticsPage;

impl PageState for StatisticsPage {
    fn view(&self, context: &Context) -> Page {
        let Some(listing) = context.listing else {
            let reading = Card::plain([Row::Note(message!("store-reading"))]);
            return Page::new(message!("statistics"), [reading]);
        };
        let drills = &context.profile.drills;
        let streak = listing.results.daily_streak(utc_date(context.now.as_secs()));
        let solved = message!("share-of", count = drills.solved(), total = drills.len());
        let mut figures = vec![
            Figure::new(message!("daily-streak"), message!("days", count = streak)),
            Figure::new(message!("drills-solved"), solved),
        ];
        let level = listing.results.level().map(wording::level);
        figures.extend(level.map(|level| Figure::new(message!("your-level"), level)));
        let mut groups = vec![vec![Row::Figures(figures)]];
        let all = listing.statistics();
        for statistics in &all {
            let progress = progress::rows(&listing.grades(statistics.size));
            groups.extend([score_rows(statistics), tile_rows(statistics), progress]);
        }
        let mut cards =
            Vec::from_iter(groups.into_iter().map(|rows| Card::raised(rows).unspoken()));
        let note = if all.is_empty() {
            message!("statistics-none")
        } else {
            message!("statistics-uncounted")
        };
        cards.push(Card::plain([Row::Note(note)]));
        Page { has_columns: !all.is_empty(), ..Page::new(message!("statistics"), cards) }
    }

    fn lists_games(&self) -> bool {
        true
    }
}

fn score_rows(statistics: &Statistics) -> Vec<Row> {
    let figures = vec![
        Figure::new(message!("best"), statistics.best_score),
        Figure::new(message!("unaided"), statistics.unaided_best),
        Figure::new(message!("games"), statistics.games),
        Figure::new(message!("won"), Message::percent(statistics.win_rate)),
    ];
    let mut rows = vec![Row::Heading(Message::of(statistics.size)), Row::Figures(figures)];
    let scores = latest(&statistics.scores, CHARTED_GAMES);
    if let Some(highest) = scores.iter().map(|&(score, _)| score).max() {
        let bar = |&(score, is_unaided): &(u64, bool)| Bar {
            label: None,
            height: score as f32 / highest.max(1) as f32,
            is_faint: !is_unaided,
        };
        let caption = message!("chart-scores", highest = highest);
        rows.push(Row::Bars(caption, scores.iter().map(bar).collect()));
    }
    rows
}

fn tile_rows(statistics: &Statistics) -> Vec<Row> {
    let mut rows = Vec::new();
    if !statistics.top_tiles.is_empty() {
        let tiles = statistics.top_tiles.iter().take(LISTED_TILES);
        let tiles = tiles.map(|&(tile, games)| (tile, Message::of(games)));
        rows.extend([Row::Note(message!("chart-top-tiles")), Row::Tiles(tiles.collect())]);
    }
    if !statistics.best_splits.is_empty() {
        let splits = statistics.best_splits.iter().rev().take(LISTED_TILES);
        let splits = splits.map(|(&tile, &time)| (tile, Message::duration(time)));
        rows.extend([Row::Note(message!("best-splits")), Row::Tiles(splits.collect())]);
    }
    rows
}
