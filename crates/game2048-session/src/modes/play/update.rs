//! Moves, undo, hints and autoplay in the player's game.

use std::time::Duration;

use game2048_ai::Player;
use game2048_coach::Coach;
use game2048_core::{Board, Direction, Game, Size};
use game2048_record::{Help, Record};

use super::state::{Play, PlayAction, UndoStop, Win};
use super::switching::Arrival;
use super::view::view;
use crate::calendar::utc_date;
use crate::coaching::{Feedback, Need};
use crate::context::{Context, ModeKind, Shown};
use crate::effect::{Effect, Effects, WatchFrom};
use crate::game::{Change, Entry, daily_seed};
use crate::i18n::message;
use crate::input::{Binding, Command, Intent};
use crate::modes::mode::{Mode, ModeView};
use crate::store::GameRef;
use crate::view::Action;

/// Undos that follow each other within this time count as one run. It is longer than the delay
/// before a held key repeats, since a terminal does not say which presses are repeats.
const UNDO_RUN: Duration = Duration::from_secs(1);

impl Mode for Play {
    fn shown(&self) -> Shown {
        let history = self.saved.history();
        let is_plain = history.start().is_plain();
        Shown { kind: ModeKind::Play, moves: history.cursor(), is_plain }
    }

    fn game(&self) -> &Game {
        self.saved.game()
    }

    fn record(&self) -> Record {
        self.saved.history().record()
    }

    fn view(&self, context: &Context) -> ModeView {
        view(self, context)
    }

    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        if let Some(reply) = intent.get() {
            return self.take_reply(reply, context, effects);
        }
        match (intent, intent.get()) {
            (&Intent::Command(command), _) => carry_out(self, command, context, effects),
            (Intent::Back, _) | (_, Some(PlayAction::KeepGoing)) => self.win = None,
            (_, Some(PlayAction::Autoplay)) => {
                // With no move made, only a challenge has anything to lose: its first attempt.
                let is_begun = self.saved.history().len() > 0 || self.saved.challenge().is_some();
                effects.push(match is_begun && self.saved.is_own() {
                    true => ask_about_autoplay(),
                    false => Effect::Perform(Command::ToggleRunning.into()),
                });
            }
            _ => {}
        }
    }

    fn need(&self, context: &Context) -> Option<Need> {
        let autoplay = self.autoplay.is_due(context).then_some(Need::Advice);
        let verdict = self.feedback.is_awaited().then_some(Need::Verdict);
        self.hint.need(context.coach).or(autoplay).or(verdict)
    }

    fn work(&mut self, coach: &mut Coach, context: &Context, effects: &mut Effects) {
        let (board, rules) = (self.saved.game().board(), self.saved.game().rules());
        if self.hint.need(context.coach).is_some() {
            self.hint.work(coach, self.saved.game(), context.level(&board), context.coach);
        } else if !self.autoplay.is_due(context) {
            let judged = self.feedback.work(coach, &rules, context.level(&board));
            if judged.is_some() && !self.game().is_over() {
                self.mark(Help::HINT, context, effects);
            }
        } else if coach.engine_mut().prepare(&board, &rules) {
            if let Some(direction) = coach.engine_mut().choose(&board, &rules) {
                self.mark(Help::AUTOPLAY, context, effects);
                make_move(self, direction, context, effects);
            }
            self.autoplay.advance(!self.saved.game().is_over(), context);
        }
    }

    fn tick(&mut self, context: &Context, _: &mut Effects) {
        if self.win_time_left(context.now) == Some(Duration::ZERO) {
            self.win = None;
        }
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        let can_move = context.coach.can_work_on(Need::Advice, &self.game().rules());
        let autoplay = self.autoplay.wait(context).filter(|_| can_move);
        [autoplay, self.win_time_left(context.now), self.next_second(context)]
            .into_iter()
            .flatten()
            .min()
    }

    fn is_running(&self) -> bool {
        self.autoplay.is_running()
    }

    fn stop_running(&mut self) {
        self.autoplay.stop();
    }
}

fn ask_about_autoplay() -> Effect {
    let decline = Action::new(message!("autoplay-decline"), Intent::Back).focused();
    let start = Action::new(message!("autoplay-confirm"), Command::ToggleRunning);
    let start = start.on(Binding::Confirm).on(Binding::Autoplay).prominent(true);
    Effect::ask(message!("autoplay-ask"), message!("autoplay-cost"), [decline, start])
}

fn carry_out(play: &mut Play, command: Command, context: &Context, effects: &mut Effects) {
    let history = play.saved.history();
    let watch = |start| Effect::watch(history.record(), Some(GameRef::Played(play.handle)), start);
    match command {
        Command::Move(direction) => make_move(play, direction, context, effects),
        Command::Undo => undo(play, context, effects),
        Command::Redo => {
            if let Some(&direction) = history.moves().get(history.cursor()) {
                make_move(play, direction, context, effects);
            }
        }
        Command::Hint if !history.game().is_over() => {
            play.hint.ask();
            play.mark(Help::HINT, context, effects);
        }
        Command::Replay => effects.push(watch(WatchFrom::End)),
        Command::ToggleReview => effects.push(watch(WatchFrom::Review)),
        Command::ToggleRunning if !history.game().is_over() => play.autoplay.start_at(context.now),
        Command::NewGame { size, seed } => play.new_game(size, seed, context, effects),
        Command::DailyChallenge => {
            let seed = daily_seed(utc_date(context.now.as_secs()));
            play.challenge(Size::CLASSIC, seed, context, effects);
        }
        Command::Follow(board) => {
            play.follow(board.unwrap_or(Board::empty(play.saved.size())), context, effects);
        }
        Command::ResumeGame(id) => play.resume(GameRef::Listed(id), Arrival::Picked, effects),
        _ => {}
    }
}

fn make_move(play: &mut Play, direction: Direction, context: &Context, effects: &mut Effects) {
    let was_won = play.saved.game().is_won();
    if let Some(win) = &mut play.win {
        win.is_played_past = true;
    }
    let entry = play.move_entry(direction, context);
    let Some(turn) = play.saved.play(entry) else {
        return effects.push(Effect::Animate(Change::Blocked(direction)));
    };
    play.save_move(entry, context, effects);
    play.show_change(Change::Played(turn), effects);
    let best = context.profile.results.best(play.saved.size());
    if play.passed_best.is_none() && play.is_best(context) && play.saved.game().score() > best {
        play.passed_best = Some(best);
        effects.extend((best > 0).then_some(Effect::CelebrateBest));
    }
    if play.autoplay.is_running() {
        play.win = None;
        return;
    }
    if !was_won && play.saved.game().is_won() {
        let moves = play.saved.history().cursor();
        play.win = Some(Win { since: context.now, moves, is_played_past: false });
    }
    if context.settings.is_judging {
        play.feedback = Feedback::Awaited(turn.before(), direction);
    }
}

fn undo(play: &mut Play, context: &Context, effects: &mut Effects) {
    if let Some(stop) = &mut play.undo_stop
        && (context.is_repeat || context.now.abs_diff(stop.pressed_at) < UNDO_RUN)
    {
        stop.pressed_at = context.now;
        effects.push(Effect::News(stop.news.clone()));
    } else if play.has_way_back() {
        play.go_back(context, effects);
    } else if let Some(turn) = play.saved.history().last_turn() {
        play.mark(Help::UNDO, context, effects);
        play.enter(Entry::Sought(play.saved.history().cursor() - 1), context, effects);
        play.win = None;
        play.show_change(Change::Undone(turn), effects);
        if play.has_way_back() {
            let news = message!("news-at-start");
            play.undo_stop = Some(UndoStop { pressed_at: context.now, news });
        }
    }
}
