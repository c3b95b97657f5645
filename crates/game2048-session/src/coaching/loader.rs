//! The coach, whose weights are asked for and unpacked part by part, as boards need them.

use std::{borrow::Cow, mem, sync::Arc, time::Duration};

use game2048_ai::{Ai, Network, Part, Tables};
use game2048_coach::Coach;
use game2048_core::Rules;

use crate::i18n::{Message, message};

/// The first wait before weights that failed are asked for again. It doubles, up to the last.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// Where the host allows it, a part is asked for when the tiles sum to this much less than needs it.
/// That is some 450 moves early.
const AHEAD: u64 = 1000;

/// The last attempt to get a part, if it failed.
#[derive(Debug)]
enum Failure {
    Untold(String),
    Told,
}

/// How far the coach is from being able to help with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Readiness {
    /// Nothing can be done until weights are supplied.
    Waiting,
    /// Each [`CoachLoader::step`] brings it nearer.
    Loading,
    /// The weights could not be had, and a rule of thumb stands in.
    StandIn,
    Ready,
}

/// What a mode wants of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// A hint or a move. The rule of thumb can give those.
    Advice,
    /// A verdict on the player's move, which only the real coach may give.
    Verdict,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CoachStatus {
    of_network: Readiness,
    /// Rises whenever the coach would answer otherwise, so that a hint on show can be worked out again.
    pub(super) generation: u32,
}

impl CoachStatus {
    fn readiness(self, rules: &Rules) -> Readiness {
        if Ai::uses_network(rules) { self.of_network } else { Readiness::Ready }
    }

    /// Whether a step can be taken towards what is needed.
    pub(crate) fn can_work_on(self, need: Need, rules: &Rules) -> bool {
        match self.readiness(rules) {
            Readiness::Waiting => false,
            Readiness::StandIn => need == Need::Advice,
            Readiness::Loading | Readiness::Ready => true,
        }
    }

    pub(crate) fn is_loading(self, rules: &Rules) -> bool {
        self.readiness(rules) == Readiness::Loading
    }

    pub(super) fn is_stand_in(self, rules: &Rules) -> bool {
        self.readiness(rules) == Readiness::StandIn
    }

    /// Why the coach itself is not at work, if it is not.
    pub(crate) fn excuse(self, need: Need, rules: &Rules) -> Option<Message> {
        match (self.readiness(rules), need) {
            (Readiness::Waiting, _) => Some(message!("coach-downloading")),
            (Readiness::Loading, _) => Some(message!("coach-preparing")),
            (Readiness::StandIn, Need::Advice) => Some(message!("coach-stand-in")),
            (Readiness::StandIn, Need::Verdict) => Some(message!("coach-missing")),
            (Readiness::Ready, _) => None,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct CoachLoader {
    network: Arc<Network>,
    coach: Option<Coach>,
    tables: Tables,
    generation: u32,
    /// The largest tile sum that parts have been wanted for.
    wanted: Option<u64>,
    /// Whether a part has been asked for, with no answer yet.
    is_asking: bool,
    failure: Option<Failure>,
    failures: u32,
    /// When to ask again.
    retry_at: Option<Duration>,
}

fn parts_for(tile_sum: u64) -> impl Iterator<Item = Part> {
    Part::ALL.into_iter().filter(move |part| part.is_needed(tile_sum))
}

impl CoachLoader {
    pub(crate) fn supply(&mut self, weights: Result<Cow<'static, [u8]>, String>) {
        self.is_asking = false;
        match weights.and_then(|bytes| self.network.supply(bytes).map_err(|it| it.to_string())) {
            Ok(()) => {
                // Only a stand-in gave hints without these weights.
                self.generation += u32::from(self.failure.take().is_some());
                (self.failures, self.retry_at) = (0, None);
            }
            Err(cause) => self.fail(cause),
        }
    }

    fn fail(&mut self, cause: String) {
        if !matches!(self.failure, Some(Failure::Told)) {
            self.failure = Some(Failure::Untold(cause));
        }
        self.failures += 1;
        self.retry_at = Some(Duration::MAX);
    }

    fn missing(&self, tile_sum: u64) -> Option<Part> {
        parts_for(tile_sum).find(|&part| !self.network.has(part))
    }

    fn still_packed(&self, tile_sum: u64) -> Option<Part> {
        parts_for(tile_sum).find(|&part| self.network.has(part) && !self.network.is_unpacked(part))
    }

    /// For boards whose tiles sum to `tile_sum` at most.
    pub(crate) fn status(&self, tile_sum: u64) -> CoachStatus {
        let of_network = match (self.missing(tile_sum), &self.failure) {
            (Some(_), None) => Readiness::Waiting,
            (Some(_), Some(Failure::Untold(_))) => Readiness::Loading,
            _ if self.still_packed(tile_sum).is_some() => Readiness::Loading,
            (Some(_), Some(Failure::Told)) => Readiness::StandIn,
            (None, _) => Readiness::Ready,
        };
        CoachStatus { of_network, generation: self.generation }
    }

    /// Takes one short step towards being ready. Gives an error if the weights cannot be had.
    pub(crate) fn step(&mut self, tile_sum: u64) -> Option<Message> {
        let Some(part) = self.still_packed(tile_sum) else {
            let Failure::Untold(cause) = self.failure.replace(Failure::Told)? else { return None };
            return Some(message!("coach-failed", cause = cause));
        };
        if let Err(error) = self.network.unpack_more(part) {
            // A network keeps a part for good, so only a new one can take it again.
            (self.network, self.coach) = Default::default();
            self.fail(error.to_string());
        }
        None
    }

    pub(crate) fn coach(&mut self) -> &mut Coach {
        let engine = || Ai::with_network(self.network.clone()).with_tables(self.tables.clone());
        self.coach.get_or_insert_with(|| Coach::new(engine()))
    }

    /// Has the hints on show worked out again.
    pub(crate) fn outdate_hints(&mut self) {
        self.generation += 1;
    }

    pub(crate) fn use_tables(&mut self, tables: &Tables) {
        self.tables = tables.clone();
        self.coach = self.coach.take().map(|mut coach| {
            let engine = mem::replace(coach.engine_mut(), Ai::without_network());
            Coach::new(engine.with_tables(tables.clone()))
        });
        self.generation += 1;
    }

    /// Notes that the coach is wanted for a board with this tile sum.
    pub(crate) fn want(&mut self, tile_sum: u64) {
        self.wanted = self.wanted.max(Some(tile_sum));
    }

    /// Notes that it may soon be.
    pub(crate) fn want_ahead_of(&mut self, tile_sum: u64) {
        self.want(tile_sum.saturating_add(AHEAD));
    }

    /// The part to ask for now, if any. One is asked for at a time.
    pub(crate) fn next_request(&mut self, now: Duration) -> Option<Part> {
        let wait = FIRST_WAIT.saturating_mul(1 << self.failures.saturating_sub(1).min(8));
        let due = self.retry_at.map(|due| due.min(now + wait.min(LONGEST_WAIT)));
        self.retry_at = due.filter(|&due| due > now);
        if self.is_asking || self.retry_at.is_some() {
            return None;
        }
        let part = self.missing(self.wanted?);
        self.is_asking = part.is_some();
        part
    }

    pub(crate) fn retry_in(&self, now: Duration) -> Option<Duration> {
        self.retry_at.map(|due| due.saturating_sub(now).min(LONGEST_WAIT))
    }
}
