//! Which action the keyboard is on, and how far the text is scrolled.

use std::{collections::HashMap, mem};

use game2048_session::view::{Action, Offer, PageId, Row};
use game2048_session::{Key, View};

#[derive(Debug, Default)]
pub(super) struct Focus {
    page: Option<PageId>,
    /// The action in focus, which the focus follows wherever it goes.
    offer: Option<Offer>,
    /// Where that action is: among the rows that have actions, and along its row.
    place: Option<(usize, usize)>,
    /// The first line shown.
    pub(super) scroll: usize,
    /// Whether the action in focus should be scrolled into view.
    pub(super) is_fresh: bool,
    /// The focus and the scrolling of each page when it was left.
    left_at: HashMap<PageId, (Option<Offer>, usize)>,
    /// The actions on show that took the focus when they appeared.
    questions: Vec<Offer>,
    before_question: Option<Offer>,
    /// The rows of the errors on show.
    errors: Vec<Row>,
}

/// A row that has actions. The toolbar and a page's footer are such rows too.
#[derive(Clone, Copy)]
struct Stop<'a> {
    row: Option<&'a Row>,
    actions: &'a [Action],
}

fn stops(view: &View) -> Vec<Stop<'_>> {
    let rows = view.front_cards().iter().flat_map(|card| &card.rows);
    let rows = rows.map(|row| Stop { row: Some(row), actions: row.actions() });
    let bar = view.page.as_ref().map_or(&view.toolbar, |page| &page.footer);
    rows.chain([Stop { row: None, actions: bar }]).filter(|stop| !stop.actions.is_empty()).collect()
}

/// Every action that can have the focus, with its place.
fn places<'a>(stops: &[Stop<'a>]) -> impl Iterator<Item = ((usize, usize), &'a Action)> {
    stops.iter().enumerate().flat_map(|(row, stop)| {
        stop.actions.iter().enumerate().map(move |(column, action)| ((row, column), action))
    })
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
    /// Finds the action in focus in a new view, or another if it has gone.
    pub(super) fn follow(&mut self, view: &View) {
        self.follow_page(view);
        let stops = stops(view);
        let asking = places(&stops).filter(|(_, action)| action.takes_focus);
        let asked = mem::replace(&mut self.questions, asking.map(|(_, one)| one.offer).collect());
        if let Some(&question) = self.questions.iter().find(|offer| !asked.contains(offer))
            && self.offer.is_some()
        {
            self.before_question = self.offer.replace(question);
            self.is_fresh = true;
        }
        // Of two buttons for one action, the one that had the focus keeps it.
        let find = |offer| {
            let found = places(&stops).filter(|(_, action)| Some(action.offer) == offer);
            found.map(|(place, _)| place).min_by_key(|&place| Some(place) != self.place)
        };
        let same_row = || {
            let row = self.place.map_or(0, |(row, _)| row).min(stops.len().checked_sub(1)?);
            // A page's footer is no place to start while its list is still being read.
            let is_start = stops[row].row.is_some() || stops[row].entrance() > 0;
            (is_start || self.place.is_some()).then(|| (row, stops[row].entrance()))
        };
        self.place = match find(self.offer) {
            None if view.page.is_some() => find(self.before_question).or_else(same_row),
            found => found,
        };
        self.offer = self.action(view).map(|action| action.offer);
    }

    fn follow_page(&mut self, view: &View) {
        let last = mem::replace(&mut self.page, view.page.as_ref().map(|page| page.id));
        if last == self.page {
            return;
        }
        self.left_at.extend(last.map(|id| (id, (self.offer, self.scroll))));
        (self.place, self.before_question) = (None, None);
        (self.offer, self.scroll) = match &view.page {
            Some(page) if page.is_return => self.left_at.get(&page.id).copied().unwrap_or_default(),
            // The focus stays on Older from one page of a list to the next.
            Some(_) if last.is_some() => (self.offer, 0),
            _ => (None, 0),
        };
    }

    /// Gives the keys back to the game.
    pub(super) fn leave(&mut self) {
        (self.offer, self.place, self.scroll) = (None, None, 0);
    }

    /// The first error that has appeared since this was last asked.
    pub(super) fn new_error<'a>(&mut self, view: &'a View) -> Option<&'a Row> {
        let seen = mem::replace(&mut self.errors, view.errors().cloned().collect());
        view.errors().find(|error| !seen.contains(error))
    }

    pub(super) fn forget_errors(&mut self) {
        self.errors.clear();
    }

    pub(super) fn is_on_choice(&self, view: &View) -> bool {
        self.place.is_some_and(|(row, _)| stops(view).get(row).is_some_and(Stop::is_choice))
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
            (_, Some(Row::Item(_))) => stop.actions.iter().find(|it| it.keys.contains(&key)),
            _ => None,
        };
        action.map(|action| action.offer)
    }

    fn go_to(&mut self, view: &View, place: Option<(usize, usize)>) {
        self.place = place;
        self.offer = self.action(view).map(|action| action.offer);
        self.is_fresh = true;
    }

    /// A setting is one stop, at the option in force.
    pub(super) fn tab(&mut self, view: &View, is_forward: bool) {
        let stops = stops(view);
        let is_stop = |((row, column), action): &((usize, usize), &Action)| {
            Some((*row, *column)) == self.place
                || action.is_enabled
                    && (!stops[*row].is_choice() || *column == stops[*row].entrance())
        };
        let mut places: Vec<_> = places(&stops).filter(is_stop).map(|(place, _)| place).collect();
        if !is_forward {
            places.reverse();
        }
        let next =
            places.iter().position(|&place| Some(place) == self.place).map_or(0, |now| now + 1);
        self.go_to(view, places.get(next).or(places.first()).copied());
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
        let is_grid = [from, row]
            .iter()
            .all(|&row| matches!(stops[row].row, Some(Row::Actions(_) | Row::Links(_))));
        let column =
            if is_grid { column.min(stops[row].actions.len() - 1) } else { stops[row].entrance() };
        self.go_to(view, Some((row, column)));
    }

    /// Moves along the row. In a setting's row, gives the option to take.
    pub(super) fn step_along(&mut self, view: &View, is_forward: bool) -> Option<Offer> {
        let (row, column) = self.place?;
        let stop = *stops(view).get(row)?;
        let count = stop.actions.len();
        let column = (column + if is_forward { 1 } else { count - 1 }) % count;
        self.go_to(view, Some((row, column)));
        stop.is_choice().then(|| stop.actions[column].offer)
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }
}
