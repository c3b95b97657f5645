//! A position to try moves in, and the series of puzzles that it belongs to.

use std::collections::VecDeque;

use game2048_coach::{Advice, Level, Progress, Puzzle, PuzzleSearch, Topic};
use game2048_core::{Board, Game, Rules, Tile, Turn};

use crate::coaching::{Feedback, Hint};
use crate::game::fresh_seed;
use crate::{context::Context, effect::Mistake};

#[derive(Debug)]
pub(crate) struct Practice {
    pub(super) series: Series,
    pub(super) attempt: Attempt,
}

#[derive(Debug)]
pub(super) enum Series {
    Review(Box<Mistake>),
    /// With the drills that are still to come in this round.
    Drills(VecDeque<Board>),
    Lesson(Lesson),
}

#[derive(Debug)]
pub(super) struct Lesson {
    pub(super) topic: Topic,
    /// Of the puzzle on show, from 1. Past the last one, the recap is on show.
    pub(super) number: usize,
    /// How many were answered rightly at the first try.
    pub(super) solved: usize,
    /// While the next puzzle is being looked for.
    pub(super) search: Option<Box<PuzzleSearch>>,
}

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) game: Game,
    /// The game before each move that has been tried, and that move.
    pub(super) earlier: Vec<(Game, Turn)>,
    pub(super) puzzle: Option<Box<Puzzle>>,
    /// In an endgame, the exact advice on the last board that has been solved.
    pub(super) solved: Option<Box<Advice>>,
    /// Whether the first try has been made, or given up. In an endgame a try lasts to its end.
    pub(super) is_answered: bool,
    /// Whether the player has asked for the answer to the position on show.
    pub(super) is_revealed: bool,
    /// Whether the player has asked to remove this drill. Until it is left, that can be undone.
    pub(super) is_removed: bool,
    pub(super) hint: Hint,
    pub(super) feedback: Feedback,
}

/// The actions that only this mode has.
#[derive(Hash)]
pub(super) enum PracticeAction {
    Next,
    RemoveDrill,
    /// Closes it, although moves have been played.
    Discard,
    /// Goes on to the next, although moves have been played.
    DiscardForNext,
}

impl Lesson {
    pub(super) fn puzzles(&self) -> usize {
        if self.topic == Topic::Endgame { 3 } else { 5 }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.number > self.puzzles()
    }
}

impl Attempt {
    pub(super) fn new(rules: Rules, board: Board, context: &Context) -> Self {
        Self {
            game: Game::from_board(rules, fresh_seed(context.now), board),
            earlier: Vec::new(),
            puzzle: None,
            solved: None,
            is_answered: false,
            is_revealed: false,
            is_removed: false,
            hint: Hint::default(),
            feedback: Feedback::None,
        }
    }

    pub(super) fn first_board(&self) -> Board {
        self.earlier.first().map_or(&self.game, |(game, _)| game).board()
    }

    /// The puzzle's own advice on the board on show, if it has any yet.
    pub(super) fn solution(&self) -> Option<&Advice> {
        let first = self.puzzle.as_ref().map(|puzzle| &puzzle.advice);
        first.into_iter().chain(self.solved.as_deref()).find(|it| it.board() == self.game.board())
    }

    /// In an endgame: the tile to make, and how that stands on the board on show.
    pub(super) fn task(&self) -> Option<(Tile, Progress)> {
        let puzzle = self.puzzle.as_ref()?;
        let is_hopeless =
            self.solution().and_then(Advice::chances).is_some_and(|it| it.highest() == 0.0);
        let progress =
            if is_hopeless { Progress::Lost } else { puzzle.progress(&self.game.board())? };
        Some((puzzle.target()?, progress))
    }

    pub(super) fn is_task_over(&self) -> bool {
        self.task().is_some_and(|(_, progress)| progress != Progress::Open)
    }

    /// In an endgame, the board that has to be solved next, and the tile to make.
    pub(super) fn unsolved(&self) -> Option<(Board, Tile)> {
        match (&self.feedback, self.task()?) {
            (&Feedback::Awaited(board, _), (tile, _)) => Some((board, tile)),
            (_, (tile, Progress::Open)) if self.solution().is_none() => {
                Some((self.game.board(), tile))
            }
            _ => None,
        }
    }

    /// Whether the last move is on show without its new tile.
    pub(super) fn shows_slide_only(&self) -> bool {
        self.earlier.last().is_some_and(|(_, turn)| turn.after() != self.game.board())
    }
}

impl Practice {
    pub(super) fn level(&self, context: &Context) -> Level {
        match &self.series {
            Series::Review(mistake) => mistake.level,
            Series::Lesson(lesson) => lesson.topic.level(),
            Series::Drills(_) => {
                let board = self.attempt.first_board();
                context.profile.drills.level(board).unwrap_or_else(|| context.level(&board))
            }
        }
    }

    /// Whether there is a position to move in.
    pub(super) fn has_puzzle(&self) -> bool {
        !matches!(&self.series, Series::Lesson(lesson) if lesson.search.is_some() || lesson.is_finished())
    }

    /// Whether the player has gone on from a review's position, past the move in question.
    pub(super) fn has_played_on(&self) -> bool {
        matches!(self.series, Series::Review(_)) && self.attempt.earlier.len() > 1
    }
}
