//! What belongs to no one mode or page: the host, the profile, the tables and the list of games.

use std::time::Duration;

use crate::coaching::{CoachLoader, TableBuilds};
use crate::context::Context;
use crate::effect::{Effect, Refreshed, StoreTask};
use crate::host::Host;
use crate::i18n::Words;
use crate::modes::Mode;
use crate::profile::Profile;
use crate::screens::Screens;
use crate::store::Listing;

#[derive(Debug)]
pub(crate) struct Shared {
    pub(crate) host: Host,
    pub(crate) profile: Profile,
    /// How many changes this copy has made to the profile.
    changes: u64,
    pub(crate) words: Words,
    pub(crate) listing: Option<Listing>,
    pub(crate) tables: TableBuilds,
    /// The time of the last input or tick.
    pub(crate) now: Duration,
    pub(crate) steady_clock: Option<fn() -> Duration>,
    pub(crate) is_visible: bool,
    pub(crate) is_repeat: bool,
}

impl Shared {
    pub(crate) fn new(profile: Profile, now: Duration) -> Self {
        let host = Host::default();
        let words = words_for(&profile, &host);
        let tables = TableBuilds::default();
        Self {
            host,
            profile,
            changes: 0,
            words,
            listing: None,
            tables,
            now,
            steady_clock: None,
            is_visible: true,
            is_repeat: false,
        }
    }

    /// What the steady clock shows at `now`.
    pub(crate) fn steady(&self, now: Duration) -> Duration {
        self.steady_clock.map_or(now, |clock| clock())
    }

    pub(crate) fn context(&self, screens: &Screens, coach: &CoachLoader) -> Context<'_> {
        Context {
            now: self.now,
            steady: self.steady(self.now),
            host: &self.host,
            settings: self.profile.choices.settings(&self.host),
            profile: &self.profile,
            listing: self.listing.as_ref(),
            coach: coach.status(screens.mode().largest_tile_sum()),
            tables: &self.tables,
            in_play: screens.in_play.play().game().clone(),
            is_following: screens.in_play.play().saved().is_followed(),
            shown: screens.mode().shown(),
            is_repeat: self.is_repeat,
        }
    }

    pub(crate) fn set_host(&mut self, host: Host) {
        if host.locales != self.host.locales {
            self.words = words_for(&self.profile, &host);
        }
        self.host = host;
    }

    /// Merges a change into the profile, and gives the task that does the same in the store.
    pub(crate) fn change_profile(&mut self, change: Profile) -> Effect {
        self.merge(&change);
        self.changes += 1;
        Effect::tell(move |store| store.change_profile(&change))
    }

    /// The task that reads again what other copies may have changed.
    pub(crate) fn refresh(&self, lists_games: bool) -> StoreTask {
        let changes = self.changes;
        StoreTask::new(move |store| {
            store.check_current();
            let profile = store.profile(&mut Vec::new());
            let listing = lists_games.then(|| store.games());
            vec![Effect::Refreshed(Box::new(Refreshed { profile, changes, listing }))]
        })
    }

    /// Gives a task for the store if that lacks a result that this copy knows of.
    pub(crate) fn take_refreshed(&mut self, refreshed: Refreshed) -> Option<Effect> {
        let Refreshed { mut profile, changes, listing } = refreshed;
        let stored = profile.results.clone();
        if changes != self.changes {
            // What the player has chosen since it was read is newer.
            profile.merge(&self.profile);
        }
        self.merge(&profile);
        if let Some(listing) = listing {
            self.profile.results.merge(&listing.results);
            self.listing = Some(listing);
        }
        let results = self.profile.results.clone();
        (!stored.covers(&results))
            .then(|| self.change_profile(Profile { results, ..Profile::default() }))
    }

    fn merge(&mut self, later: &Profile) {
        let language = self.profile.choices.language();
        self.profile.merge(later);
        if language != self.profile.choices.language() {
            self.words = words_for(&self.profile, &self.host);
        }
    }
}

fn words_for(profile: &Profile, host: &Host) -> Words {
    let system = host.locales.iter().map(String::as_str);
    Words::for_locales(profile.choices.language().into_iter().chain(system))
}
