//! Answering a puzzle, and going on to the next.

use std::{mem, task::Poll};

use game2048_coach::{Coach, PuzzleSearch, ReasonKind, Topic};
use game2048_core::{Board, Direction, Game, Rules, Tile};
use game2048_record::Record;

use super::state::{Attempt, Lesson, Practice, PracticeAction, Series};
use super::view::view;
use crate::coaching::{Feedback, Hint, JudgedMove, Need};
use crate::context::{Context, ModeKind, Shown};
use crate::effect::{Effect, Effects, GameRequest, Mistake};
use crate::game::{Change, Origin, fresh_seed};
use crate::i18n::message;
use crate::input::{Binding, Command, Intent};
use crate::modes::mode::{Mode, ModeView, shown};
use crate::profile::{Drills, Profile};
use crate::view::Action;

impl Mode for Practice {
    fn shown(&self) -> Shown {
        shown(ModeKind::Practice, self.attempt.earlier.len())
    }

    fn game(&self) -> &Game {
        &self.attempt.game
    }

    fn view(&self, context: &Context) -> ModeView {
        view(self, context)
    }

    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        match (intent, intent.get()) {
            (Intent::Back, _) if self.has_played_on() => {
                effects.push(self.ask_to_keep(PracticeAction::Discard));
            }
            (_, Some(PracticeAction::Next)) if self.has_played_on() => {
                effects.push(self.ask_to_keep(PracticeAction::DiscardForNext));
            }
            (Intent::Back, _) | (_, Some(PracticeAction::Discard)) => {
                effects.extend(self.removal(context).into_iter().chain([Effect::Close]));
            }
            (_, Some(PracticeAction::Next | PracticeAction::DiscardForNext)) => {
                effects.extend(self.removal(context));
                self.next(context, effects);
            }
            (_, Some(PracticeAction::RemoveDrill)) => self.attempt.is_removed = true,
            (&Intent::Command(command), _) if self.attempt.is_removed => {
                self.attempt.is_removed = command != Command::Undo;
            }
            (&Intent::Command(command), _) if self.has_puzzle() => {
                self.carry_out(command, context, effects)
            }
            _ => {}
        }
    }

    fn need(&self, context: &Context) -> Option<Need> {
        let is_searching = matches!(self.series, Series::Lesson(Lesson { search: Some(_), .. }));
        let has_work =
            is_searching || self.attempt.feedback.has_work() || self.attempt.unsolved().is_some();
        self.attempt.hint.need(context.coach).or(has_work.then_some(Need::Verdict))
    }

    fn largest_tile_sum(&self) -> u64 {
        match self.series {
            // Only these puzzles have large tiles, and they are drawn before they are on show.
            Series::Lesson(Lesson { topic: Topic::Endgame, .. }) => u64::MAX,
            _ => self.game().board().tile_sum(),
        }
    }

    fn work(&mut self, coach: &mut Coach, context: &Context, effects: &mut Effects) {
        let level = self.level(context);
        let attempt = &mut self.attempt;
        if let Series::Lesson(lesson) = &mut self.series
            && let Some(search) = &mut lesson.search
        {
            if let Some(puzzle) = search.step(coach) {
                *attempt = Attempt::new(Rules::default(), puzzle.advice.board(), context);
                attempt.puzzle = Some(Box::new(puzzle));
                lesson.search = None;
                effects.push(Effect::Animate(Change::Jumped));
            }
        } else if let Some((board, target)) = attempt.unsolved() {
            self.solve(coach, board, target, context, effects);
        } else if attempt.hint.need(context.coach).is_some() && attempt.task().is_some() {
            attempt.hint = Hint::default();
            attempt
                .solution()
                .copied()
                .into_iter()
                .for_each(|it| attempt.hint.show(it, context.coach));
        } else if attempt.hint.need(context.coach).is_some() {
            attempt.hint.work(coach, &attempt.game, level, context.coach);
        } else if let Some(judged) = attempt.feedback.work(coach, &attempt.game.rules(), level) {
            self.note_verdict(&judged, context, effects);
        }
    }
}

impl Practice {
    pub(crate) fn of_mistake(mistake: Box<Mistake>, context: &Context) -> Self {
        let attempt = Attempt::new(mistake.game.rules(), mistake.game.board(), context);
        Self { series: Series::Review(mistake), attempt }
    }

    /// The drills that are due, each in turn. `None` if there is none.
    pub(crate) fn of_drills(context: &Context) -> Option<Self> {
        let mut due = context.profile.drills.due(context.now.as_secs());
        let attempt = Attempt::new(Rules::default(), due.next()?, context);
        Some(Self { series: Series::Drills(due.collect()), attempt })
    }

    pub(crate) fn of_lesson(topic: Topic, context: &Context) -> Self {
        let search = Some(Box::new(PuzzleSearch::new(topic, fresh_seed(context.now))));
        let series = Series::Lesson(Lesson { topic, number: 1, solved: 0, search });
        Self { series, attempt: Attempt::new(Rules::default(), Board::default(), context) }
    }

    /// What removes the drill on show, if the player has asked for that.
    fn removal(&self, context: &Context) -> Option<Effect> {
        let without = || Drills::without(self.attempt.first_board(), context.now.as_secs());
        self.attempt.is_removed.then(|| save(without()))
    }

    fn ask_to_keep(&self, otherwise: PracticeAction) -> Effect {
        let discard = Action::own(message!("discard-moves"), otherwise);
        let keep = Action::new(message!("keep-moves"), Command::PlayFromHere).on(Binding::Confirm);
        let text = message!("keep-moves-about", count = self.attempt.earlier.len());
        Effect::ask(message!("keep-moves-ask"), text, [discard, keep.prominent(true).focused()])
    }

    fn carry_out(&mut self, command: Command, context: &Context, effects: &mut Effects) {
        let attempt = &mut self.attempt;
        match command {
            Command::Move(_) if attempt.is_task_over() => {}
            Command::Move(direction) if attempt.shows_slide_only() => {
                self.carry_out(Command::Undo, context, effects);
                self.make_move(direction, context, effects);
            }
            Command::Move(direction) => self.make_move(direction, context, effects),
            Command::Undo => {
                let has_spawn = !attempt.shows_slide_only();
                if let Some((before, turn)) = attempt.earlier.pop() {
                    (attempt.game, attempt.is_revealed) = (before, false);
                    // The board on show is again the result of the move before.
                    let last = attempt.earlier.last().map(|(_, turn)| turn);
                    let awaited =
                        last.map(|turn| Feedback::Awaited(turn.before(), turn.direction()));
                    (attempt.hint, attempt.feedback) =
                        (Hint::default(), awaited.unwrap_or_default());
                    effects.push(Effect::Animate(if has_spawn {
                        Change::Undone(turn)
                    } else {
                        Change::Jumped
                    }));
                }
            }
            // The better move: for the move just tried if that was a fault, and else for the next.
            Command::Hint => {
                attempt.is_revealed = true;
                if !attempt.feedback.judged().is_some_and(JudgedMove::is_fault)
                    && !attempt.is_task_over()
                {
                    match attempt.solution().copied() {
                        Some(advice) => attempt.hint.show(advice, context.coach),
                        None => attempt.hint.ask(),
                    }
                    self.note_first_try(false, context, effects);
                }
            }
            Command::PlayFromHere => {
                let (game, board) = (&attempt.game, attempt.first_board());
                let start = Record::from_board(game.rules(), game.seed(), board);
                let moves = attempt.earlier.iter().map(|(_, turn)| turn.direction());
                if let Ok(record) = start.with_moves(moves) {
                    effects.push(GameRequest::Start(Box::new(record), Origin::Own).into());
                }
            }
            _ => {}
        }
    }

    fn make_move(&mut self, direction: Direction, context: &Context, effects: &mut Effects) {
        let attempt = &mut self.attempt;
        let known = attempt.solution().and_then(|it| JudgedMove::from_advice(it, direction));
        let before = attempt.game.clone();
        let Ok(turn) = attempt.game.play(direction) else {
            return effects.push(Effect::Animate(Change::Blocked(direction)));
        };
        // A second move before the first has its verdict leaves the first unjudged.
        attempt.is_answered |= !attempt.earlier.is_empty() && attempt.task().is_none();
        attempt.earlier.push((before, turn));
        (attempt.hint, attempt.is_revealed) = (Hint::default(), false);
        attempt.feedback = Feedback::Awaited(turn.before(), direction);
        let mut change = Change::Played(turn);
        if let Some(judged) = known {
            // The new tile could fill the gap that the reason is about.
            if judged.judgement.reason.is_some_and(|it| it.kind == ReasonKind::UnlocksRow)
                && attempt.task().is_none()
                && let Some(slide) = turn.before().slide(direction)
            {
                attempt.game = Game::from_board(attempt.game.rules(), 0, slide.board());
                change = Change::Jumped;
            }
            attempt.feedback = Feedback::given(known);
            self.note_verdict(&judged, context, effects);
        }
        effects.push(Effect::Animate(change));
    }

    /// Takes one short step towards an endgame's exact advice on `board`.
    fn solve(
        &mut self,
        coach: &mut Coach,
        board: Board,
        target: Tile,
        context: &Context,
        effects: &mut Effects,
    ) {
        let attempt = &mut self.attempt;
        let Poll::Ready(advice) = coach.advise_toward(&board, &attempt.game.rules(), target) else {
            return;
        };
        attempt.solved = advice.map(Box::new);
        if let Feedback::Awaited(_, direction) = attempt.feedback {
            attempt.feedback =
                Feedback::given(advice.and_then(|it| JudgedMove::from_advice(&it, direction)));
        }
        if let Some(&judged) = attempt.feedback.judged() {
            self.note_verdict(&judged, context, effects);
        }
    }

    /// An endgame is solved only at its end, by a try with no fault.
    fn note_verdict(&mut self, judged: &JudgedMove, context: &Context, effects: &mut Effects) {
        if judged.is_fault() || self.attempt.task().is_none() || self.attempt.is_task_over() {
            self.note_first_try(!judged.is_fault(), context, effects);
        }
    }

    /// Only the first try at a puzzle counts, and only a drill decides when a drill comes again.
    fn note_first_try(&mut self, is_right: bool, context: &Context, effects: &mut Effects) {
        if mem::replace(&mut self.attempt.is_answered, true) {
            return;
        }
        match &mut self.series {
            Series::Drills(_) => {
                let (board, now) = (self.attempt.first_board(), context.now.as_secs());
                effects.push(save(context.profile.drills.after_answer(board, is_right, now)));
            }
            Series::Lesson(lesson) => lesson.solved += usize::from(is_right),
            Series::Review(_) => {}
        }
    }

    fn next(&mut self, context: &Context, effects: &mut Effects) {
        match &mut self.series {
            Series::Review(mistake) => {
                effects.extend([Effect::Close, Effect::Perform(mistake.next.clone())])
            }
            Series::Drills(to_come) => match to_come.pop_front() {
                Some(board) => {
                    self.attempt = Attempt::new(Rules::default(), board, context);
                    effects.push(Effect::Animate(Change::Jumped));
                }
                None => effects.extend([Effect::Close, Effect::News(message!("news-drills-done"))]),
            },
            Series::Lesson(lesson) if lesson.is_finished() => effects.push(Effect::Close),
            Series::Lesson(lesson) => {
                // A puzzle that is skipped gives way to another, and does not count.
                lesson.number += usize::from(self.attempt.is_answered);
                self.attempt = Attempt::new(Rules::default(), self.attempt.game.board(), context);
                if lesson.is_finished() {
                    effects.push(save(Drills::with_lesson(lesson.topic.name())));
                } else {
                    let search = PuzzleSearch::new(lesson.topic, fresh_seed(context.now));
                    lesson.search = Some(Box::new(search));
                }
            }
        }
    }
}

fn save(drills: Drills) -> Effect {
    Effect::Save(Profile { drills, ..Profile::default() })
}
