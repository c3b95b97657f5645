//! A player's game: its history, where it came from, and the results that it has reached.

use game2048_core::{Direction, Game, Rules, Size, Spawn, Tile, Turn};
use game2048_record::{Help, Record};
use jiff::civil::Date;

use super::{history::History, seed::daily_seed};
use crate::calendar::utc_date;
use crate::i18n::{Message, message};

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    history: History,
    /// Seconds since 1970.
    started: u64,
    origin: Origin,
    /// Whether it was begun from a challenge link.
    is_challenge: bool,
    /// The furthest that the player's own moves got before the last undo, help or import.
    own_peak: Option<Outcome>,
    /// The highest score before the first undo or other help.
    unaided_peak: Option<u64>,
    /// The splits before the first undo or other help.
    splits_before_help: Vec<(Tile, u64)>,
    /// Whether the player's own moves won or lost it.
    has_own_ending: bool,
}

/// Who made a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Own,
    /// Some were taken over from a replay or a file.
    Inherited,
    /// It is played elsewhere, and the player enters each move and each spawn.
    Followed,
}

/// One thing that happened to a game. A journal is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A move of a game that is not timed.
    Moved(Direction),
    /// A move, after so many milliseconds.
    Timed(Direction, u32),
    /// A move of a followed game.
    Followed(Direction, Spawn),
    /// So many milliseconds passed with no move.
    Waited(u32),
    /// The undo cursor went to after this many moves.
    Sought(usize),
    Helped(Help),
    Challenged,
    /// The next moves come from an imported file.
    Inherited,
}

impl Entry {
    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Moved(_) | Self::Timed(..) | Self::Followed(..))
    }
}

/// How far a game got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    pub(crate) score: u64,
    pub(crate) top_tile: Option<Tile>,
    pub(crate) won: bool,
}

/// A seed that other players get too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Daily(Date),
    Seed(u64),
}

impl Challenge {
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Daily(day) => message!("challenge-daily", day = day),
            Self::Seed(seed) => message!("challenge-seed", seed = seed.to_string()),
        }
    }
}

impl Default for SavedGame {
    fn default() -> Self {
        Self::new(&Record::new(Rules::default(), 0), Origin::Own, 0)
    }
}

impl SavedGame {
    pub(crate) fn new(record: &Record, origin: Origin, started: u64) -> Self {
        Self {
            history: History::new(record),
            started,
            origin,
            is_challenge: false,
            own_peak: None,
            unaided_peak: None,
            splits_before_help: Vec::new(),
            has_own_ending: false,
        }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn game(&self) -> &Game {
        self.history.game()
    }

    pub(crate) fn size(&self) -> Size {
        self.game().rules().size()
    }

    pub(crate) fn started(&self) -> u64 {
        self.started
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn is_followed(&self) -> bool {
        self.origin == Origin::Followed
    }

    /// Gives `false` for a move that cannot be played.
    pub(crate) fn enter(&mut self, entry: Entry) -> bool {
        if entry.is_move() {
            return self.play(entry).is_some();
        }
        // Moves only raise a result. Anything else could lower it, and so fixes it first.
        self.own_peak = self.own_result();
        self.unaided_peak = self.unaided_score();
        self.splits_before_help = self.unaided_splits();
        match entry {
            Entry::Waited(milliseconds) => self.history.wait(milliseconds),
            Entry::Sought(moves) => self.history.seek(moves),
            Entry::Helped(help) => self.history.mark(help),
            Entry::Challenged => self.is_challenge = true,
            Entry::Inherited => self.origin = Origin::Inherited,
            Entry::Moved(_) | Entry::Timed(..) | Entry::Followed(..) => {}
        }
        true
    }

    /// Gives `None` unless the entry is a move that can be played in this kind of game.
    pub(crate) fn play(&mut self, entry: Entry) -> Option<Turn> {
        let turn = match (entry, self.is_followed()) {
            (Entry::Moved(direction), false) => self.history.play(direction),
            (Entry::Timed(direction, time), false) => self.history.play_timed(direction, time),
            (Entry::Followed(direction, spawn), true) => self.history.play_named(direction, spawn),
            _ => None,
        }?;
        self.has_own_ending |= (self.game().is_over() || self.game().is_won()) && self.is_own();
        Some(turn)
    }

    /// The entries that make its moves after the first `moves`, where the clock shows `clock`.
    pub(crate) fn entries_after(&self, moves: usize, mut clock: u64) -> Vec<Entry> {
        let history = &self.history;
        if self.is_followed() {
            let turns = (moves..history.len()).filter_map(|before| history.turn(before));
            return turns.map(|turn| Entry::Followed(turn.direction(), turn.spawn())).collect();
        }
        let directions = history.moves()[moves..].iter().copied();
        let Some((made_at, duration)) = history.made_at().zip(history.duration_ms()) else {
            return directions.map(Entry::Moved).collect();
        };
        let mut time_until = |then: u64| {
            let time = then.saturating_sub(clock).try_into().unwrap_or(u32::MAX);
            clock += u64::from(time);
            time
        };
        let timed = directions.zip(&made_at[moves..]);
        let mut entries = Vec::from_iter(timed.map(|(way, &at)| Entry::Timed(way, time_until(at))));
        entries.extend(Some(time_until(duration)).filter(|&time| time > 0).map(Entry::Waited));
        entries
    }

    /// The entries that bring this game to where `other`, a copy of it, stands.
    pub(crate) fn entries_to_reach(&self, other: &Self) -> Vec<Entry> {
        let (here, there) = (&self.history, &other.history);
        let shared = here.line()[1..].iter().zip(&there.line()[1..]).take_while(|(a, b)| a == b);
        let shared = shared.count();
        let mut entries = Vec::new();
        if other.origin != self.origin && other.origin == Origin::Inherited {
            entries.push(Entry::Inherited);
        }
        entries.extend(self.marks_lacking(other));
        entries.push(Entry::Sought(shared));
        entries.extend(other.entries_after(shared, here.duration_ms().unwrap_or(0)));
        entries.push(Entry::Sought(there.cursor()));
        entries
    }

    /// The entries that give this game the marks of `other`.
    pub(crate) fn marks_lacking(&self, other: &Self) -> Vec<Entry> {
        let help = other.history.help();
        let helped = (!self.history.help().contains(help)).then_some(Entry::Helped(help));
        let challenged = (other.is_challenge && !self.is_challenge).then_some(Entry::Challenged);
        helped.into_iter().chain(challenged).collect()
    }

    /// Whether it has moves from elsewhere, or began from a chosen board or other rules.
    pub(crate) fn is_custom(&self) -> bool {
        self.origin != Origin::Own || !self.history.start().is_plain()
    }

    /// Whether moves made now are the player's own work, and so can set a best.
    pub(crate) fn is_own(&self) -> bool {
        !self.is_custom() && !self.history.help().contains(Help::AUTOPLAY)
    }

    /// The furthest that the player's own moves ever got, if the player made any.
    pub(crate) fn own_result(&self) -> Option<Outcome> {
        let game = self.game();
        let now = (self.is_own() && self.history.cursor() > 0).then(|| Outcome {
            score: game.score(),
            top_tile: game.board().top_tile(),
            won: game.is_won(),
        });
        self.own_peak.max(now)
    }

    /// What it counts as in the statistics. A game that others' moves took over halfway does not.
    pub(crate) fn counted_result(&self) -> Option<Outcome> {
        self.own_result().filter(|_| self.is_own() || self.has_own_ending)
    }

    /// The highest score that it had before any help, if it began with none.
    pub(crate) fn unaided_score(&self) -> Option<u64> {
        self.unaided_peak.max(self.is_unaided().then(|| self.game().score()))
    }

    /// The splits that it had before any help.
    pub(crate) fn unaided_splits(&self) -> Vec<(Tile, u64)> {
        match self.is_unaided() {
            true => self.history.splits().unwrap_or_default(),
            false => self.splits_before_help.clone(),
        }
    }

    fn is_unaided(&self) -> bool {
        !self.is_custom() && self.history.help().is_empty()
    }

    /// Whether it is only an opening, which is not worth listing or keeping.
    pub(crate) fn is_untouched(&self) -> bool {
        let is_bare = !self.is_custom() && Help::KNOWN_SEED.contains(self.history.help());
        self.history.len() == 0 && (is_bare || self.is_followed())
    }

    /// Whether it is the player's own attempt at this seed.
    pub(crate) fn is_attempt_at(&self, size: Size, seed: u64) -> bool {
        !self.is_custom() && self.game().seed() == seed && self.size() == size
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let date = utc_date(self.started);
        let is_daily = self.game().seed() == daily_seed(date) && self.size() == Size::CLASSIC;
        if is_daily && (!self.is_custom() || self.own_peak.is_some()) {
            return Some(Challenge::Daily(date));
        }
        self.is_challenge.then(|| Challenge::Seed(self.game().seed()))
    }
}
