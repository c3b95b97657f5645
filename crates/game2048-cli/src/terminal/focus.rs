//! Which action the keyboard is on, and how far the text is scrolled.

use game2048_session::view::{Action, Offer, Row};
use game2048_session::{Key, Message, View};

#[derive(Debug, Default)]
pub(super) struct Focus {
    /// The title of the page that the rest is about.
    page: Option<Message>,
    /// Among the rows that have actions, and along that row.
    place: Option<(usize, usize)>,
    /// The first line shown.
    pub(super) scroll: usize,
    /// Whether the action in focus should be scrolled into view.
    pub(super) is_fresh: bool,
}

/// A row that has actions. The toolbar and a page's footer are such rows too.
#[derive(Clone, Copy)]
struct Stop<'a> {
    row: Option<&'a Row>,
    actions: &'a [Action],
}

fn stops(view: &View) -> Vec<Stop<'_>> {
    let (cards, bar) = match &view.page {
        Some(page) => (&page.cards, &page.footer),
        None => (&view.cards, &view.toolbar),
    };
    let rows = cards
        .iter()
        .flat_map(|card| &card.rows)
        .map(|row| Stop { row: Some(row), actions: row.actions() });
    let bar = Stop { row: None, actions: bar };
    rows.chain([bar]).filter(|stop| !stop.actions.is_empty()).collect()
}

impl Stop<'_> {
    fn is_choice(&self) -> bool {
        matches!(self.row, Some(Row::Choice(..)))
    }

    /// Where the focus lands on coming to it.
    fn entrance(&self) -> usize {
        self.actions.iter().position(|action| action.is_prominent).unwrap_or(0)
    }
}

impl Focus {
    /// Starts afresh on another page, and keeps within what the view has.
    pub(super) fn follow(&mut self, view: &View) {
        let title = view.page.as_ref().map(|page| page.title.clone());
        if title != self.page {
            *self = Self { page: title, ..Self::default() };
        }
        let stops = stops(view);
        // A page's footer is no place to start while its list is still being read.
        let start = stops
            .first()
            .filter(|stop| view.page.is_some() && (stop.row.is_some() || stop.entrance() > 0));
        let place = self.place.or(start.map(|stop| (0, stop.entrance())));
        self.place = place.and_then(|(row, column)| {
            let row = row.min(stops.len().checked_sub(1)?);
            Some((
                row,
                if column < stops[row].actions.len() { column } else { stops[row].entrance() },
            ))
        });
    }

    pub(super) fn action<'a>(&self, view: &'a View) -> Option<&'a Action> {
        let (row, column) = self.place?;
        stops(view).get(row)?.actions.get(column)
    }

    /// What the key does to the row in focus: Enter presses, and an item has keys of its own.
    pub(super) fn offer_for(&self, key: Key, view: &View) -> Option<Offer> {
        let stop = *stops(view).get(self.place?.0)?;
        let action = match (key, stop.row) {
            (Key::Enter, _) if stop.is_choice() && view.page.is_some() => None,
            (Key::Enter, _) => self.action(view),
            (_, Some(Row::Item(_))) => {
                stop.actions.iter().find(|action| action.keys.contains(&key))
            }
            _ => None,
        };
        action.map(|action| action.offer)
    }

    fn go_to(&mut self, place: Option<(usize, usize)>) {
        self.place = place;
        self.is_fresh = true;
    }

    pub(super) fn tab(&mut self, view: &View, is_forward: bool) {
        let mut places = Vec::new();
        for (row, stop) in stops(view).iter().enumerate() {
            let enabled = stop.actions.iter().enumerate().filter(|(_, action)| action.is_enabled);
            places.extend(enabled.map(|(column, _)| (row, column)));
        }
        if !is_forward {
            places.reverse();
        }
        let next =
            places.iter().position(|&place| Some(place) == self.place).map_or(0, |now| now + 1);
        self.go_to(places.get(next).or(places.first()).copied());
    }

    /// Moves up or down among the rows with actions, or scrolls a page that has none.
    pub(super) fn step_rows(&mut self, view: &View, by: isize) {
        let stops = stops(view);
        let Some(last) = stops.len().checked_sub(1).filter(|_| view.page.is_some()) else {
            return self.scroll_by(by);
        };
        let (from, column) = self.place.unwrap_or_default();
        let row = from.saturating_add_signed(by).min(last);
        // In a grid of buttons the focus keeps to its column.
        let is_grid =
            [from, row].iter().all(|&row| matches!(stops[row].row, Some(Row::Actions(_))));
        let column =
            if is_grid { column.min(stops[row].actions.len() - 1) } else { stops[row].entrance() };
        self.go_to(Some((row, column)));
    }

    /// Moves along the row. In a setting's row, gives the option to take.
    pub(super) fn step_along(&mut self, view: &View, is_forward: bool) -> Option<Offer> {
        let (row, column) = self.place?;
        let stop = *stops(view).get(row)?;
        let count = stop.actions.len();
        let column = (column + if is_forward { 1 } else { count - 1 }) % count;
        self.go_to(Some((row, column)));
        stop.is_choice().then(|| stop.actions[column].offer)
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }
}
