//! Stepping through a replay, and the ways on from it.

use std::{slice, time::Duration};

use game2048_coach::{Coach, Review};
use game2048_core::{Game, Tile};
use game2048_record::{Help, Record};

use super::state::{Replay, ReplayAction};
use super::{navigation, reviewing, view::view};
use crate::coaching::{Feedback, Hint, Need};
use crate::context::{Context, ModeKind, Shown};
use crate::effect::{Effect, Effects, GameRequest, Mistake, StoreTask, Watch, WatchFrom};
use crate::game::{Change, Fingerprint, History, Origin};
use crate::i18n::message;
use crate::input::{Command, Input, Intent};
use crate::modes::mode::{Mode, ModeView};
use crate::modes::pacer::Pacer;
use crate::store::{GameId, GameRef, Store};

/// The most moves that a replay at full pace makes in one tick, so that it can still be watched.
const MOVES_A_TICK: usize = 16;

/// The store's answer: the game with this last position has this ID, and whether it is new there.
struct Imported(Fingerprint, GameId, bool);

impl Replay {
    pub(crate) fn new(watch: Watch, context: &Context, _: &mut Effects) -> Self {
        let Watch { record, saved, start } = watch;
        let history = History::new(&record);
        let mut replay = Self {
            last_tile_sum: history.game().board().tile_sum(),
            history,
            top_tiles: top_tiles(&record),
            record,
            saved,
            review: None,
            is_reviewing: false,
            shows_details: false,
            playback: Pacer::default(),
            hint: Hint::default(),
            feedback: Feedback::None,
        };
        match start {
            WatchFrom::FirstMove => replay.history.seek(0),
            WatchFrom::End => {}
            WatchFrom::Review => reviewing::toggle(&mut replay, context),
        }
        replay
    }
}

fn top_tiles(record: &Record) -> Vec<(usize, Tile)> {
    let mut tops = Vec::from_iter(record.opening().board().top_tile().map(|tile| (0, tile)));
    let mut moves = 0;
    record.replay(|turn| {
        moves += 1;
        let top =
            turn.after().top_tile().filter(|&top| tops.last().is_none_or(|last| last.1 < top));
        tops.extend(top.map(|tile| (moves, tile)));
    });
    tops
}

impl Mode for Replay {
    fn shown(&self) -> Shown {
        let is_plain = self.record.is_plain();
        Shown { kind: ModeKind::Replay, moves: self.history.cursor(), is_plain }
    }

    fn game(&self) -> &Game {
        self.history.game()
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn view(&self, context: &Context) -> ModeView {
        view(self, context)
    }

    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        if let Some(&Imported(end, id, is_new)) = intent.get()
            && end == self.history.end()
        {
            self.saved = Some(GameRef::Listed(id));
            if is_new {
                reviewing::keep(self, effects);
            }
            let news = if is_new { message!("news-kept") } else { message!("news-kept-already") };
            effects.push(Effect::News(news));
        }
        match (intent, intent.get()) {
            (Intent::Back, _) => effects.push(Effect::Close),
            (&Intent::Command(command), _) => carry_out(self, command, context, effects),
            (_, Some(ReplayAction::ToggleDetails)) => self.shows_details = !self.shows_details,
            (_, Some(&ReplayAction::ReviewAt(level))) => reviewing::restart(self, level),
            (_, Some(&ReplayAction::Go(step))) => {
                if let Some(moves) = navigation::destination(self, step) {
                    carry_out(self, Command::Seek(moves), context, effects);
                }
            }
            (_, Some(ReplayAction::Try)) => try_other_moves(self, effects),
            (_, Some(ReplayAction::TryNext)) => {
                let following = self.following_mistake();
                carry_out(self, Command::Seek(following.unwrap_or(usize::MAX)), context, effects);
                try_other_moves(self, effects);
            }
            (_, Some(ReplayAction::Keep)) => {
                let end = self.history.end();
                let note = move |_: &Store, id, is_new| Effect::reply(Imported(end, id, is_new));
                effects.push(import(self, context, note).into());
            }
            _ => {}
        }
    }

    fn need(&self, context: &Context) -> Option<Need> {
        let has_work = self.is_reviewing || self.feedback.has_work() && !self.is_running();
        self.hint.need(context.coach).or(has_work.then_some(Need::Verdict))
    }

    fn largest_tile_sum(&self) -> u64 {
        if self.is_reviewing { self.last_tile_sum } else { self.game().board().tile_sum() }
    }

    fn work(&mut self, coach: &mut Coach, context: &Context, effects: &mut Effects) {
        // A board has one chance, so a hint in a review is at the review's level.
        let level = self.review.as_ref().map_or(context.level(&self.game().board()), Review::level);
        if self.hint.need(context.coach).is_some() {
            self.hint.work(coach, self.history.game(), level, context.coach);
        } else if self.is_reviewing {
            reviewing::work(self, coach, effects);
        } else {
            self.feedback.work(coach, &self.record.rules(), level);
        }
    }

    fn tick(&mut self, context: &Context, effects: &mut Effects) {
        for _ in 0..MOVES_A_TICK {
            if self.playback.is_due(context) {
                carry_out(self, Command::Redo, context, effects);
                self.playback.advance(!self.is_at_end(), context);
            }
        }
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        self.playback.wait(context)
    }

    fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    fn stop_running(&mut self) {
        self.playback.stop();
    }
}

fn carry_out(replay: &mut Replay, command: Command, context: &Context, effects: &mut Effects) {
    let history = &mut replay.history;
    let change = match command {
        Command::Undo => {
            history.last_turn().inspect(|_| history.seek(history.cursor() - 1)).map(Change::Undone)
        }
        Command::Redo => history.redo().map(Change::Played),
        Command::Seek(moves) => {
            history.seek(moves);
            Some(Change::Jumped)
        }
        Command::NextMistake => replay.next_mistake().map(|index| {
            replay.history.seek(index);
            Change::Jumped
        }),
        Command::ToggleRunning => {
            replay.playback.start_at(context.now + context.settings.pace.interval());
            replay.is_at_end().then(|| replay.history.seek(0)).map(|()| Change::Jumped)
        }
        Command::ToggleReview => return reviewing::toggle(replay, context),
        Command::Hint => return replay.hint.ask(),
        Command::PlayFromHere => return play_on(replay, context, effects),
        Command::Move(direction) => {
            play_on(replay, context, effects);
            return effects.push(Effect::Input(Input::Swipe(direction)));
        }
        _ => None,
    };
    if let Some(change) = change {
        replay.hint = Hint::default();
        replay.look_up_feedback();
        effects.push(Effect::Animate(change));
    }
}

fn try_other_moves(replay: &Replay, effects: &mut Effects) {
    let Some((played, review)) = replay.played().zip(replay.review.as_ref()) else { return };
    let (game, number) = (replay.history.game().clone(), replay.history.cursor() + 1);
    let (level, next) = (review.level(), Intent::own(ReplayAction::TryNext));
    effects.push(Effect::Try(Box::new(Mistake { game, level, number, played, next })));
}

/// From the end of an unfinished game, play goes on in that game. From anywhere else, in a copy.
fn play_on(replay: &Replay, context: &Context, effects: &mut Effects) {
    let shown = replay.history.game();
    if *shown == context.in_play {
        return effects.push(Effect::ShowGame);
    }
    if shown.is_over() {
        return;
    }
    // The rest of a seeded game has shown the player which tiles come next.
    let knows_spawns = !replay.is_at_end() && replay.record.is_plain();
    let help = if knows_spawns { Help::KNOWN_SEED } else { Help::default() };
    let record = replay.history.record().with_help(help);
    let moves = record.moves().len();
    let copy = Effect::from(GameRequest::Start(Box::new(record), Origin::Inherited));
    effects.push(match replay.saved {
        _ if !replay.is_at_end() => copy,
        Some(game) => GameRequest::Resume(game).into(),
        None => {
            let resume = move |store: &Store, id, _| match store.record(Some(id)) {
                Ok(stored) if stored.moves().len() == moves => {
                    GameRequest::Resume(GameRef::Listed(id)).into()
                }
                _ => copy,
            };
            import(replay, context, resume).holding_input().into()
        }
    });
}

/// Adds the game to the store, and `then` gets its ID and whether it is new.
fn import(
    replay: &Replay,
    context: &Context,
    then: impl FnOnce(&Store, GameId, bool) -> Effect + Send + 'static,
) -> StoreTask {
    let (record, now) = (replay.record.clone(), context.now);
    let import = move |store: &mut Store| match store.import(slice::from_ref(&record), now) {
        Ok(games) => Vec::from_iter(games.first().map(|&(id, is_new)| then(store, id, is_new))),
        Err(error) => vec![Effect::from(&error)],
    };
    StoreTask::new(import).with_lock()
}
