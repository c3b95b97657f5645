//! Entering slides and new tiles, taking them back, and correcting the board.

use std::mem;

use game2048_coach::Coach;
use game2048_core::{Board, Direction, Game, Spawn, Tile};
use game2048_record::Record;

use super::correction::correction;
use super::state::{Follow, FollowAction};
use super::view::view;
use crate::coaching::{Hint, Need};
use crate::context::{Context, ModeKind, Shown};
use crate::effect::{Effect, Effects};
use crate::game::{Change, Entry};
use crate::i18n::{Message, message};
use crate::input::{Command, Input, Intent, Key};
use crate::modes::mode::{Mode, ModeView, shown};

impl Mode for Follow {
    fn shown(&self) -> Shown {
        shown(ModeKind::Follow, self.history().cursor())
    }

    fn game(&self) -> &Game {
        self.slid.as_ref().map_or(self.history().game(), |(_, game)| game)
    }

    fn record(&self) -> Record {
        self.history().record()
    }

    fn view(&self, context: &Context) -> ModeView {
        view(self, context)
    }

    fn intent_for(&self, input: &Input) -> Option<Intent> {
        match *input {
            Input::Tap(cell) => Some(Intent::own(FollowAction::Tap(cell))),
            Input::Key(Key::Char(letter)) | Input::KeyRepeat(Key::Char(letter)) => {
                self.is_for_a_cell(letter).then(|| Intent::own(FollowAction::Type(letter)))
            }
            _ => None,
        }
    }

    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        match (intent, intent.get()) {
            (Intent::Back, _) if self.slid.is_some() => self.undo(context, effects),
            (Intent::Back, _) => self.play.stop_following(context, effects),
            (&Intent::Command(Command::Move(direction)), _) => self.slide(direction, effects),
            (Intent::Command(Command::Undo), _) => self.undo(context, effects),
            (Intent::Command(Command::Redo), _) => self.redo(context, effects),
            (_, Some(&FollowAction::Type(letter))) => self.type_letter(letter, context, effects),
            (_, Some(&FollowAction::Tap(cell))) => self.tap_cell(cell, context, effects),
            (_, Some(&FollowAction::Correct(real))) => self.correct(real, context, effects),
            (_, Some(&FollowAction::Resize(side))) => {
                let size = side.applied_to(self.play.saved().size());
                self.play.follow(Board::empty(size), context, effects);
            }
            (_, Some(&FollowAction::CoachAt(level))) => {
                (self.level, self.hint) = (level, Hint::default());
                self.hint.ask();
            }
            (Intent::Command(Command::Replay | Command::ToggleReview) | Intent::Own(_), _) => {
                self.play.update(intent, context, effects);
            }
            _ => {}
        }
    }

    fn need(&self, context: &Context) -> Option<Need> {
        self.hint.need(context.coach).filter(|_| self.awaits_slide())
    }

    fn work(&mut self, coach: &mut Coach, context: &Context, _: &mut Effects) {
        self.hint.work(coach, self.play.game(), self.level, context.coach);
    }
}

impl Follow {
    fn slide(&mut self, direction: Direction, effects: &mut Effects) {
        if self.awaits_tile() {
            return effects.push(Effect::News(message!("follow-tile-first")));
        }
        // Only the turn's slide is shown, so its spawn does not matter.
        let Ok(turn) = self.game().clone().play(direction) else {
            let news = message!("follow-blocked", slide = Message::slide(direction));
            return effects
                .extend([Effect::Animate(Change::Blocked(direction)), Effect::News(news)]);
        };
        self.await_tile(direction);
        effects.push(Effect::Animate(Change::Slid(turn)));
    }

    fn await_tile(&mut self, direction: Direction) {
        let game = self.history().game();
        self.slid = game.board().slide(direction).map(|slide| {
            let score = game.score().saturating_add(slide.points());
            (direction, Game::resume(game.rules(), game.seed(), slide.board(), score, 0))
        });
    }

    fn type_letter(&mut self, letter: char, context: &Context, effects: &mut Effects) {
        if !self.awaits_tile() {
            return effects.push(Effect::News(message!("follow-slide-first")));
        }
        if context.is_repeat {
            return;
        }
        let is_label = self.is_label(letter);
        let typed = format!("{}{letter}", mem::take(&mut self.typed));
        let label = typed.to_ascii_lowercase();
        match self.labels().into_iter().find(|(_, other)| *other == label) {
            Some((cell, _)) => {
                let tile = if typed == label { Tile::TWO } else { Tile::FOUR };
                self.place(Spawn::new(cell, tile), context, effects);
            }
            None if is_label => self.typed = typed,
            None => effects.push(Effect::News(message!("follow-no-cell", letter = label))),
        }
    }

    /// A tap places a 2. Another on the newest tile makes it a 4, or a 2 again.
    fn tap_cell(&mut self, cell: usize, context: &Context, effects: &mut Effects) {
        let mut board = self.game().board();
        let other = |tile| if tile == Tile::TWO { Tile::FOUR } else { Tile::TWO };
        let newest = self.history().last_turn().filter(|turn| turn.spawn().cell() == cell);
        match (board.get(cell), &self.slid, newest) {
            _ if cell >= board.size().cells() => {}
            (None, ..) if self.awaits_tile() => {
                self.place(Spawn::new(cell, Tile::TWO), context, effects)
            }
            (Some(_), Some(_), _) => effects.push(Effect::News(message!("follow-taken"))),
            (Some(tile), None, Some(turn)) => {
                self.play.enter(Entry::Sought(self.history().cursor() - 1), context, effects);
                self.await_tile(turn.direction());
                self.place(Spawn::new(cell, other(tile)), context, effects);
            }
            (Some(tile), None, None) if self.is_opening() && tile <= Tile::FOUR => {
                _ = board.set(cell, Some(other(tile)));
                self.play.follow(board, context, effects);
            }
            _ => effects.push(Effect::News(message!("follow-slide-first"))),
        }
    }

    fn place(&mut self, spawn: Spawn, context: &Context, effects: &mut Effects) {
        if let Some((direction, _)) = self.slid {
            self.play.enter(Entry::Followed(direction, spawn), context, effects);
            effects.extend(self.history().last_turn().map(Change::Placed).map(Effect::Animate));
        } else if let Ok(board) = self.game().board().with_spawn(spawn) {
            self.opened_with = Some(spawn.cell());
            self.play.follow(board, context, effects);
        }
        self.start_move();
    }

    /// Takes back the last input: a slide, or a new tile, whose slide then stands.
    fn undo(&mut self, context: &Context, effects: &mut Effects) {
        let mut board = self.game().board();
        if self.slid.is_some() {
            self.start_move();
        } else if let Some(turn) = self.history().last_turn() {
            self.play.enter(Entry::Sought(self.history().cursor() - 1), context, effects);
            self.start_move();
            self.await_tile(turn.direction());
        } else if let Some((last, _)) = board.tiles().last().filter(|_| self.is_opening()) {
            _ = board.set(self.opened_with.take().unwrap_or(last), None);
            self.play.follow(board, context, effects);
        }
        effects.push(Effect::Animate(Change::Jumped));
    }

    fn redo(&mut self, context: &Context, effects: &mut Effects) {
        let Some(turn) = self.history().turn(self.history().cursor()) else { return };
        let has_slid = self.slid.as_ref().is_some_and(|slid| slid.0 == turn.direction());
        self.play.enter(Entry::Followed(turn.direction(), turn.spawn()), context, effects);
        self.start_move();
        effects.push(Effect::Animate(if has_slid {
            Change::Placed(turn)
        } else {
            Change::Played(turn)
        }));
    }

    /// A record cannot hold an edit, so a board that no one slip explains begins a game of its own.
    fn correct(&mut self, real: Board, context: &Context, effects: &mut Effects) {
        let (moves, slid) = (self.history().cursor(), self.slid.as_ref().map(|slid| slid.0));
        let news = match correction(self.history(), slid, &real) {
            Some(entries) => {
                let number = match entries.first() {
                    Some(&Entry::Sought(before)) => Some(before + 1),
                    first => first.map(|_| moves + 1),
                };
                entries.into_iter().for_each(|entry| self.play.enter(entry, context, effects));
                number.map(|number| message!("follow-corrected", number = number))
            }
            None => {
                self.play.follow(real, context, effects);
                (moves > 0)
                    .then(|| message!("follow-afresh", moves = message!("moves", count = moves)))
            }
        };
        self.start_move();
        effects.push(Effect::ShowGame);
        effects.extend(news.map(Effect::News));
    }
}
