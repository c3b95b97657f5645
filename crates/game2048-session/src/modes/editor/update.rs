//! Editing the board, and playing on from it.

use std::mem;

use game2048_coach::Coach;
use game2048_core::{Board, Direction, Game, Rules, Size, Tile};
use game2048_record::Record;

use super::state::{Editor, EditorAction, LARGEST_KEY, position};
use super::view::{ask_for_size, view};
use crate::coaching::Need;
use crate::context::{Context, ModeKind, Shown};
use crate::effect::{Effect, Effects, GameRequest};
use crate::game::{Change, Origin, fresh_seed};
use crate::input::{Command, Input, Intent};
use crate::modes::mode::{Mode, ModeView, shown};
use crate::profile::Profile;

impl Mode for Editor {
    fn shown(&self) -> Shown {
        shown(ModeKind::Editor, 0)
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, context: &Context) -> ModeView {
        view(self, context)
    }

    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        let mut board = self.game.board();
        let size = board.size();
        let typed = mem::take(&mut self.typed);
        match (intent, intent.get()) {
            (Intent::Back, _) => return effects.push(Effect::Close),
            (&Intent::Command(command), _) => return carry_out(self, command, context, effects),
            (_, Some(&EditorAction::Step(direction))) => {
                self.cell = neighbour(self.cell, direction, size);
                return;
            }
            // The selected cell is always on the board.
            (_, Some(&EditorAction::Put(tile))) => _ = board.set(self.cell, tile),
            (_, Some(&EditorAction::Type(digit))) => {
                let Some((digits, tile)) = spelt(&typed, digit) else { return };
                _ = board.set(self.cell, tile);
                carry_out(self, Command::Edit(board), context, effects);
                self.typed = digits;
                return;
            }
            (_, Some(EditorAction::ChooseSize)) => return effects.push(ask_for_size(size)),
            (_, Some(EditorAction::Clear)) => board = Board::empty(size),
            (_, Some(EditorAction::TakeOwnGame)) => board = context.in_play.board(),
            (_, Some(&EditorAction::Resize(side))) => {
                board = resized(&board, side.applied_to(size))
            }
            _ => return self.typed = typed,
        }
        carry_out(self, Command::Edit(board), context, effects);
    }

    fn tap(&mut self, cell: usize) {
        self.typed.clear();
        self.cell = cell.min(self.game.rules().size().cells() - 1);
    }

    fn need(&self, context: &Context) -> Option<Need> {
        self.hint.need(context.coach)
    }

    fn work(&mut self, coach: &mut Coach, context: &Context, _: &mut Effects) {
        self.hint.work(coach, &self.game, context.level(&self.game.board()), context.coach);
    }
}

fn carry_out(editor: &mut Editor, command: Command, context: &Context, effects: &mut Effects) {
    let shown = editor.game.board();
    let board = match command {
        Command::Edit(board) => {
            if board != shown {
                editor.earlier.push(shown);
                editor.undone.clear();
            }
            Some(board)
        }
        Command::Undo => editor.earlier.pop().inspect(|_| editor.undone.push(shown)),
        Command::Redo => editor.undone.pop().inspect(|_| editor.earlier.push(shown)),
        Command::Hint => return editor.hint.ask(),
        Command::PlayFromHere | Command::Move(_) if !editor.game.is_over() => {
            let record = Record::from_board(Rules::default(), fresh_seed(context.now), shown);
            effects.push(GameRequest::Start(Box::new(record), Origin::Own).into());
            if let Command::Move(direction) = command {
                effects.push(Effect::Input(Input::Swipe(direction)));
            }
            None
        }
        _ => None,
    };
    if let Some(board) = board {
        (editor.game, editor.hint) = position(board);
        if board.size() != shown.size() {
            editor.cell = 0;
        }
        effects.push(Effect::Save(Profile { editor: Some(board), ..Profile::default() }));
        effects.push(Effect::Animate(Change::Jumped));
    }
}

/// The smallest tile whose number starts with `typed` and `digit`, or else with `digit` alone, and
/// the digits that chose it. So 5 gives 512, and 2 and then 0 gives 2048. A lone 0 gives no tile.
fn spelt(typed: &str, digit: char) -> Option<(String, Option<Tile>)> {
    let starting_with = |digits: String| {
        let mut tiles = (1..=LARGEST_KEY).filter_map(Tile::from_exponent);
        let tile = tiles.find(|tile| tile.to_string().starts_with(&digits))?;
        Some((digits, Some(tile)))
    };
    let emptied = (digit == '0').then(|| (String::new(), None));
    starting_with(format!("{typed}{digit}")).or_else(|| starting_with(digit.into())).or(emptied)
}

/// The cell beside `cell`, or that one at the board's edge.
fn neighbour(cell: usize, direction: Direction, size: Size) -> usize {
    let column = cell % size.width();
    match direction {
        Direction::Up => cell.checked_sub(size.width()).unwrap_or(cell),
        Direction::Down if cell + size.width() < size.cells() => cell + size.width(),
        Direction::Left if column > 0 => cell - 1,
        Direction::Right if column + 1 < size.width() => cell + 1,
        _ => cell,
    }
}

/// Keeps the tiles that still fit, counting from the top left.
fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::empty(size);
    for (cell, tile) in board.tiles() {
        let (row, column) = (cell / board.size().width(), cell % board.size().width());
        if row < size.height() && column < size.width() {
            _ = resized.set(row * size.width() + column, Some(tile));
        }
    }
    resized
}
