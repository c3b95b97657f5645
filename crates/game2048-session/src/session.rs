//! The router. It turns input into an intent, hands that to the mode or the page that it is for, and
//! carries out the effects that come back.

mod input;
mod leaving;
mod timing;

use std::{borrow::Cow, collections::VecDeque, time::Duration};

use game2048_ai::Ai;
use game2048_core::{Game, Size};
use game2048_record::Record;

use self::leaving::Leaving;
use crate::coaching::CoachLoader;
use crate::context::{Context, ModeKind};
use crate::effect::{Effect, Effects};
use crate::game::{Animation, Change};
use crate::host::{Host, HostKind, Request};
use crate::i18n::message;
use crate::input::{Command, Input, Intent, Offer};
use crate::modes::{Editor, Mode, Practice, Replay};
use crate::notices::{Notices, Subject};
use crate::profile::{Choices, Profile, Settings};
use crate::store::Store;
use crate::view::{Bookmark, Card, Row, Tone, View};
use crate::{compose, pages, screens::Screens, shared::Shared, store_link::StoreLink, transfer};

/// How often the progress of a table is shown.
const BUILD_POLL: Duration = Duration::from_millis(500);
/// Firefox refuses an address of more than a mebibyte.
const LONGEST_LINK: usize = 1_000_000;

/// One player's sitting: it takes input, saves as it goes, and says what the screen shows.
///
/// A frontend needs five calls: [`handle`](Self::handle), [`tick`](Self::tick),
/// [`view`](Self::view), [`next_request`](Self::next_request) and
/// [`next_frame`](Self::next_frame). None of them waits for the storage.
///
/// Every `now` is the time since 1970 (UTC); the session reads no clock that it is not given. Dropping it finishes
/// saving.
#[derive(Debug)]
pub struct Session {
    screens: Screens,
    shared: Shared,
    coach: CoachLoader,
    store: StoreLink,
    notices: Notices,
    animation: Animation,
    requests: VecDeque<Request>,
    last_pressed: Option<Offer>,
    leaving: Leaving,
}

impl Session {
    /// Resumes the game played last, or starts one if there is none or a size or a seed is given.
    ///
    /// This cannot fail: trouble with the store is shown in the view.
    pub fn open(store: Store, size: Option<Size>, seed: Option<u64>, now: Duration) -> Self {
        let last = (size.is_none() && seed.is_none()).then(|| store.last()).flatten();
        Self::start(store, last.map_or(Command::NewGame { size, seed }, Command::ResumeGame), now)
    }

    /// As [`open`](Self::open), but with the game that a reloaded page was playing.
    pub fn reopen(store: Store, game: Option<Bookmark>, now: Duration) -> Self {
        match game {
            Some(Bookmark { id, .. }) if store.has(id) => {
                Self::start(store, Command::ResumeGame(id), now)
            }
            Some(Bookmark { opening: Some((size, seed)), .. }) => {
                Self::open(store, Some(size), Some(seed), now)
            }
            _ => Self::open(store, None, None, now),
        }
    }

    fn start(store: Store, first: Command, now: Duration) -> Self {
        let mut problems = Vec::new();
        let mut session = Self {
            screens: Screens::default(),
            shared: Shared::new(store.profile(&mut problems), now),
            coach: CoachLoader::default(),
            store: StoreLink::new(store),
            notices: Notices::default(),
            animation: Animation::default(),
            requests: VecDeque::new(),
            last_pressed: None,
            leaving: Leaving::default(),
        };
        session.carry_out(problems.iter().map(Effect::from));
        session.apply(first, now);
        session
    }

    /// Says what the session is running in, at the start and whenever that changes.
    pub fn set_host(&mut self, host: Host) {
        if self.shared.tables.move_to(host.tables.clone()) {
            self.coach.use_tables(self.shared.tables.tables());
        }
        self.shared.set_host(host);
    }

    /// Gives the coach its weights file or one part of it, or the reason why there is none.
    ///
    /// Each part is unpacked on first use. The coach waits on a 4x4 board for a part that it lacks,
    /// and [`Request::Weights`] asks for it.
    pub fn supply_weights(&mut self, weights: Result<Cow<'static, [u8]>, String>) {
        self.notices.resolve(|subject| weights.is_ok() && *subject == Subject::Weights);
        self.coach.supply(weights);
    }

    /// Acts on one piece of input.
    ///
    /// Gives `false` for a key that has no action now. A frontend may then use it to scroll, or to
    /// move its focus.
    pub fn handle(&mut self, input: Input, now: Duration) -> bool {
        self.shared.now = now;
        if self.store.is_awaited() {
            self.store.hold(input);
            return true;
        }
        let is_key = matches!(input, Input::Key(_) | Input::KeyRepeat(_));
        self.shared.is_repeat = matches!(input, Input::KeyRepeat(_) | Input::PressAgain(_));
        let effects = self.interpret(input);
        let is_taken = !is_key || !effects.is_empty();
        self.carry_out(effects);
        self.shared.is_repeat = false;
        self.run_clock();
        is_taken
    }

    /// Carries out a command at once, and waits for the store if that must be read first.
    pub fn apply(&mut self, command: Command, now: Duration) {
        self.shared.now = now;
        self.wait_for_answers();
        self.perform(command.into());
        self.wait_for_answers();
        self.run_clock();
    }

    /// Does the work that is due, in steps of about a millisecond, for as long as `has_time` says.
    ///
    /// Call it once a frame, after the frame's input. It needs no thread.
    pub fn tick(&mut self, now: Duration, mut has_time: impl FnMut() -> bool) {
        self.shared.now = now;
        self.store.poll(now);
        self.take_answers();
        match self.shared.tables.take_outcome() {
            Some(Ok(kind)) => {
                self.coach.use_tables(self.shared.tables.tables());
                self.notices.news = Some(message!("table-ready", name = kind.name()));
            }
            Some(Err(error)) => self.notices.report(Subject::Table, error),
            None => {}
        }
        self.update_mode(|mode, _, context, effects| mode.tick(context, effects));
        while self.has_coach_work(&self.context(now)) && has_time() {
            self.update_mode(|mode, coach, context, effects| {
                if !context.coach.is_loading(&mode.game().rules()) {
                    mode.work(coach.coach(), context, effects);
                } else if let Some(error) = coach.step(mode.largest_tile_sum()) {
                    effects.push(Effect::Report(Subject::Weights, error));
                }
            });
        }
        self.run_clock();
        self.ask_for_weights(now);
        self.store.poll(now);
    }

    /// All that the screen says at this moment.
    pub fn view(&self, now: Duration) -> View {
        let Self { screens, shared, store, .. } = self;
        let nearly_full = shared.host.is_storage_nearly_full.then(|| message!("store-nearly-full"));
        let warning = store.warning().or(nearly_full);
        let mut notices =
            Vec::from_iter(warning.map(|text| Card::new(Tone::Bad, [Row::Text(text)])));
        notices.extend(self.notices.cards(screens.has_page()));
        notices.extend(store.delay(now).map(|text| Card::raised([Row::Text(text)])));
        let opening = screens.in_play.play().untouched_opening();
        let game = store.current().map(|id| Bookmark { id, opening });
        let words = shared.words.clone();
        compose::view(screens, &self.context(now), &self.animation, notices, words, game)
    }

    /// The next thing that the frontend should do for the session.
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// How soon to tick and draw again; `None` if nothing changes until the next input.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let context = self.context(now);
        let is_busy = self.animation.is_moving(now) || self.has_coach_work(&context);
        let waits = [
            is_busy.then_some(Duration::ZERO),
            self.screens.mode().next_tick(&context).filter(|_| !self.store.is_awaited()),
            self.store.next_frame(),
            self.coach.retry_in(now),
            self.shared.tables.is_building().then_some(BUILD_POLL),
        ];
        waits.into_iter().flatten().min()
    }

    /// Waits until all that was played has been saved, or has failed with a [warning](Self::warning).
    pub fn flush(&mut self) {
        while self.store.finish() {
            self.take_answers();
        }
    }

    /// While saving fails: a warning to keep in view. Play goes on, and saving is tried again.
    pub fn warning(&self) -> Option<String> {
        self.store.warning().map(|warning| self.shared.words.say(&warning))
    }

    /// The game on show: the player's, the replay's, the editor's or the puzzle's.
    pub fn game(&self) -> &Game {
        self.screens.mode().game()
    }

    /// The moves made to reach the position on show.
    pub fn moves(&self) -> usize {
        self.screens.mode().shown().moves
    }

    /// The record of what is on show: the player's game up to the undo cursor, or the whole replay.
    pub fn record(&self) -> Record {
        self.screens.mode().record()
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.shared.profile.choices.settings(&self.shared.host)
    }

    fn perform(&mut self, intent: Intent) {
        use Command::{DailyChallenge, Faster, Follow, NewGame, ResumeGame, Slower};
        self.leaving = Leaving::Undecided;
        self.animation.age();
        self.screens.in_play.play_mut().note_presence(self.shared.steady(self.shared.now));
        let changes_game = matches!(
            intent,
            Intent::Command(NewGame { .. } | DailyChallenge | ResumeGame(_) | Follow(_))
        );
        if changes_game {
            self.run_clock_if(false);
        }
        let was_running = self.screens.mode().is_running();
        if !matches!(intent, Intent::Command(Faster | Slower) | Intent::Choose(_)) {
            self.screens.mode_mut().stop_running();
        }
        if intent == Command::Dismiss.into() {
            let is_done = self.notices.dismiss() || was_running || self.screens.has_page();
            return self.carry_out((!is_done).then_some(Effect::Perform(Intent::Back)));
        }
        self.notices.news = None;
        if intent == Intent::Back && self.screens.has_page() {
            return self.carry_out([Effect::Close]);
        }
        self.screens.note_choice(&intent);
        let context = &self.shared.context(&self.screens, &self.coach);
        let pace = context.settings.pace;
        let save = |choices| Effect::Save(Profile { choices, ..Profile::default() });
        let step_pace = |by| save(Choices { pace: Some(pace.stepped(by)), ..Choices::default() });
        let is_editing = context.shown.kind == ModeKind::Editor && !self.screens.has_page();
        let mut effects = Vec::new();
        match intent {
            Intent::Command(Command::ToggleRunning) if was_running => {}
            Intent::Command(Faster) => effects.push(step_pace(1)),
            Intent::Command(Slower) => effects.push(step_pace(-1)),
            Intent::Choose(choices) => {
                if choices.level.is_some() {
                    self.coach.outdate_hints();
                }
                effects.push(save(choices));
            }
            Intent::Command(Command::BackToGame) => effects.push(Effect::ShowGame),
            Intent::Command(_) if changes_game => {
                self.screens.in_play.play_mut().update(&intent, context, &mut effects);
            }
            Intent::Command(Command::Edit(_)) if !is_editing => {
                effects.extend([Intent::OpenEditor, intent].map(Effect::Perform));
            }
            Intent::Command(_) | Intent::Back => {
                self.screens.mode_mut().update(&intent, context, &mut effects);
            }
            Intent::Own(_) => effects.push(Effect::Deliver(intent)),
            Intent::Open(name) => {
                self.shared.listing.take_if(|_| !self.screens.lists_games());
                let page = pages::open(name, &self.context(self.shared.now));
                page.into_iter().for_each(|page| self.screens.open_page(name, page));
                effects.push(Effect::Refresh);
            }
            Intent::OpenEditor => self.open_mode(Editor::new(self.game().board(), context)),
            Intent::OpenDrills => {
                Practice::of_drills(context).into_iter().for_each(|mode| self.open_mode(mode));
            }
            Intent::OpenLesson(topic) => self.open_mode(Practice::of_lesson(topic, context)),
            Intent::Transfer(kind) => {
                effects = transfer::carry_out(kind, || self.record(), context)
            }
            Intent::BuildTable(kind) => match self.shared.tables.build(kind) {
                Ok(()) => effects.push(Effect::Resolve(Subject::Table)),
                Err(error) => self.notices.report(Subject::Table, error),
            },
            Intent::StopTable => self.shared.tables.stop(),
            Intent::Leave => {
                effects.extend(self.may_leave().then_some(Effect::Request(Request::Leave)))
            }
            Intent::SaveAndLeave => self.save_and_leave(),
            Intent::LeaveUnsaved => {
                self.requests.push_back(Request::Leave);
                self.leaving = Leaving::WithoutThem;
            }
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.screens.in_play.suit_game();
        for effect in effects {
            let next = self.carry_out_one(effect);
            self.carry_out(next);
        }
    }

    /// Gives the effects that follow from it.
    fn carry_out_one(&mut self, effect: Effect) -> Effects {
        let context = &self.shared.context(&self.screens, &self.coach);
        let now = context.now;
        let mut next = Vec::new();
        match effect {
            Effect::Perform(intent) => self.perform(intent),
            Effect::Input(input) => _ = self.handle(input, now),
            Effect::Deliver(intent) => self.screens.deliver(&intent, context, &mut next),
            Effect::Close => {
                self.screens.close();
                self.animate(Change::Jumped);
                next.extend(self.screens.has_page().then_some(Effect::Refresh));
            }
            Effect::ShowGame => {
                self.screens.close_all();
                self.animate(Change::Jumped);
            }
            Effect::Game(request) => {
                self.screens.in_play.play_mut().serve(request, context, &mut next)
            }
            Effect::Watch(watch) => {
                if context.host.kind == HostKind::Browser {
                    let link = watch.saved.is_none().then(|| watch.record.replay_link());
                    let link = link.filter(|link| link.len() <= LONGEST_LINK);
                    self.requests.push_back(Request::KeepLink(link));
                }
                self.open_mode(Replay::new(*watch, context, &mut next));
            }
            Effect::Try(mistake) => self.open_mode(Practice::of_mistake(mistake, context)),
            Effect::Ask(question) => self.screens.open_page("question", question),
            Effect::Animate(change) => self.animate(change),
            Effect::CelebrateBest => self.animation.celebrate_best(),
            Effect::News(news) => self.notices.news = Some(news),
            Effect::MinorNews(news) => _ = self.notices.news.get_or_insert(news),
            Effect::Report(subject, error) => self.notices.report(subject, error),
            Effect::Resolve(subject) => self.notices.resolve(|other| *other == subject),
            Effect::Request(request) => self.requests.push_back(request),
            Effect::Save(change) => next.push(self.shared.change_profile(change)),
            Effect::Store(task) => self.store.send(task, now),
            Effect::Refresh => next.push(self.shared.refresh(self.screens.lists_games()).into()),
            Effect::Refreshed(refreshed) => {
                refreshed.listing.iter().for_each(|listing| self.notices.resolve_unlisted(listing));
                next.extend(self.shared.take_refreshed(*refreshed));
            }
        }
        next
    }

    /// Lets the mode on show change its own state, and then carries out what it asks for.
    fn update_mode(
        &mut self,
        change: impl FnOnce(&mut dyn Mode, &mut CoachLoader, &Context, &mut Effects),
    ) {
        let context = self.shared.context(&self.screens, &self.coach);
        let mut effects = Vec::new();
        change(self.screens.mode_mut(), &mut self.coach, &context, &mut effects);
        self.carry_out(effects);
    }

    fn open_mode(&mut self, mode: impl Mode + 'static) {
        self.notices.news = None;
        self.screens.open_mode(mode);
        self.animate(Change::Jumped);
    }

    fn animate(&mut self, change: Change) {
        let Settings { speed, pace, .. } = self.settings();
        let speed = if self.screens.mode().is_running() { pace.limit(speed) } else { speed };
        let goal = self.game().rules().goal();
        self.animation.begin(change, goal, self.shared.now, speed.rate());
    }

    fn context(&self, now: Duration) -> Context<'_> {
        Context {
            now,
            steady: self.shared.steady(now),
            ..self.shared.context(&self.screens, &self.coach)
        }
    }

    fn ask_for_weights(&mut self, now: Duration) {
        let mode = self.screens.mode();
        let is_wanted = mode.need(&self.context(now)).is_some();
        let tile_sum = Ai::uses_network(&mode.game().rules()).then(|| mode.largest_tile_sum());
        if let Some(tile_sum) = tile_sum.filter(|_| is_wanted) {
            self.coach.want(tile_sum);
        }
        if self.shared.host.downloads_ahead {
            self.coach.want_ahead_of(tile_sum.unwrap_or(0));
        }
        self.requests.extend(self.coach.next_request(now).map(Request::Weights));
    }

    /// The coach waits while the store may be about to change the game.
    fn has_coach_work(&self, context: &Context) -> bool {
        let mode = self.screens.mode();
        let need = mode.need(context).filter(|_| !self.store.is_awaited());
        need.is_some_and(|need| context.coach.can_work_on(need, &mode.game().rules()))
    }

    /// Carries out the store's answers, and then plays the input that was held for them.
    fn take_answers(&mut self) {
        while let Some(effects) = self.store.next_answer() {
            self.carry_out(effects);
            while let Some(input) = self.store.release() {
                self.handle(input, self.shared.now);
            }
        }
    }

    /// Blocks until no input is held. Frames never call this.
    fn wait_for_answers(&mut self) {
        while self.store.is_awaited() {
            self.store.do_tasks();
            self.take_answers();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.run_clock_if(false);
        self.flush();
    }
}
