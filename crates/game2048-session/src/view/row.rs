//! The kinds of row that cards are made of.

use game2048_core::{Board, Direction, Size, Tile};

use super::{action::Action, card::Tone};
use crate::i18n::{Argument, Message, message};
use crate::input::Intent;

/// One part of a card, across its whole width.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Row {
    /// A few large words.
    Title(Message),
    /// A line in bold.
    Heading(Message),
    /// A few words in bold, and a sentence that runs on from them.
    Lead(Message, Option<Message>),
    /// A line in bold, with a badge.
    Badged(Badge, Message),
    /// A sentence or two.
    Text(Message),
    /// Text that matters less.
    Note(Message),
    /// An error, beside the control that caused it.
    Problem(Message),
    /// Figures side by side.
    Figures(Vec<Figure>),
    /// Actions side by side.
    Actions(Vec<Action>),
    /// Actions that lead elsewhere, as a menu's do.
    Links(Vec<Action>),
    /// One line of a list of moves: its colour, its number, and the action that goes to it. The
    /// one on show is prominent.
    Entry(Tone, Message, Action),
    /// A bar for each group of moves, the best first.
    Moves(Vec<MoveBar>),
    /// A running time, and the times at which tiles were made, the smallest tile first. Where room
    /// is short, the first splits are left out.
    Clock(Figure, Vec<Split>),
    /// A setting's name and its options. The one in force is prominent.
    Choice(Message, Vec<Action>),
    /// A field for digits: its name, what it holds, and what to show while it is empty.
    Field(Message, String, Message),
    /// How much of some work is done, 0 to 1.
    Progress(f32),
    /// A caption, and upright bars from the oldest to the newest.
    Bars(Message, Vec<Bar>),
    /// A name, a share from 0 to 1 to draw as a bar, and the figure behind it.
    Share(Message, f32, Message),
    /// Tiles, each with a caption.
    Tiles(Vec<(Tile, Message)>),
    /// Small boards side by side.
    Boards(Vec<Miniature>),
    /// An entry of a list.
    Item(Item),
    /// A key's name, and what it does.
    Key(Message, Message),
}

/// A value under its caption.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// What it is.
    pub caption: Message,
    /// A number or a word.
    pub value: Message,
    /// [`Tone::Gold`] for a record.
    pub tone: Tone,
}

/// A word on a patch of colour, such as a verdict.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Badge {
    /// Its colour.
    pub tone: Tone,
    /// The same in words.
    pub text: Message,
}

/// Moves that the coach cannot tell apart, and how good they are.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveBar {
    /// The moves.
    pub directions: Vec<Direction>,
    /// Their chance from 0 to 1, if one is known.
    pub share: Option<f32>,
    /// That chance, or else their verdict.
    pub figure: Message,
    /// The colour of their verdict.
    pub tone: Tone,
    /// All of that, for a screen reader.
    pub spoken: Message,
}

/// The time at which a tile was first made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// The tile.
    pub tile: Tile,
    /// The time, or for a tile that is still to be made the time to beat.
    pub time: Message,
    /// How it compares with the best time. [`Tone::Good`] if it is quicker.
    pub difference: Option<Badge>,
    /// Whether the tile has been made.
    pub is_made: bool,
}

/// One bar of a chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bar {
    /// A short figure to draw over it.
    pub label: Option<Message>,
    /// From 0 to 1.
    pub height: f32,
    /// Whether it is drawn in grey.
    pub is_faint: bool,
}

/// A small board with a caption.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miniature {
    /// The tiles.
    pub board: Board,
    /// The cells to mark.
    pub marked: Vec<usize>,
    /// The slide that led to it.
    pub direction: Direction,
    /// What it shows.
    pub caption: Message,
    /// The colour of its caption.
    pub tone: Tone,
}

/// An entry of a list, such as a past game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// Its picture.
    pub board: Option<Board>,
    /// Its name.
    pub title: Message,
    /// More about it.
    pub lines: Vec<Message>,
    /// What can be done with it.
    pub actions: Vec<Action>,
}

/// A new width or a new height for a board.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Side {
    Width(usize),
    Height(usize),
}

impl Side {
    /// A square board stays square when its width changes, so that one choice gives any square.
    pub(crate) fn applied_to(self, size: Size) -> Size {
        match self {
            Self::Width(side) if size.width() == size.height() => {
                Size::new(side, side).unwrap_or(size)
            }
            Self::Width(width) => Size::new(width, size.height()).unwrap_or(size),
            Self::Height(height) => Size::new(size.width(), height).unwrap_or(size),
        }
    }
}

impl Figure {
    pub(crate) fn new(caption: Message, value: impl Into<Argument>) -> Self {
        Self { caption, value: Message::of(value), tone: Tone::Plain }
    }
}

impl Row {
    /// The choices of a width and of a height.
    pub(crate) fn size_choices(size: Size, resize: fn(Side) -> Intent) -> [Self; 2] {
        let choice = |name, chosen, side: fn(usize) -> Side| {
            let option = |cells| {
                Action::new(Message::of(cells), resize(side(cells))).prominent(cells == chosen)
            };
            Self::Choice(name, (Size::MIN_SIDE..=Size::MAX_SIDE).map(option).collect())
        };
        let widths = choice(message!("width"), size.width(), Side::Width);
        [widths, choice(message!("height"), size.height(), Side::Height)]
    }

    pub(crate) fn action(action: Action) -> Self {
        Self::Actions(vec![action])
    }

    /// Its words in reading order, less those of its actions.
    pub fn texts(&self) -> Vec<&Message> {
        match self {
            Self::Title(text)
            | Self::Heading(text)
            | Self::Text(text)
            | Self::Note(text)
            | Self::Problem(text)
            | Self::Entry(_, text, _)
            | Self::Choice(text, _)
            | Self::Field(text, ..)
            | Self::Bars(text, _) => vec![text],
            Self::Lead(lead, rest) => [lead].into_iter().chain(rest).collect(),
            Self::Badged(badge, text) => vec![&badge.text, text],
            Self::Share(name, _, value) | Self::Key(name, value) => vec![name, value],
            Self::Figures(all) => all.iter().flat_map(|one| [&one.caption, &one.value]).collect(),
            Self::Moves(bars) => bars.iter().map(|bar| &bar.figure).collect(),
            Self::Clock(clock, splits) => {
                let times = splits.iter().flat_map(|split| {
                    split.difference.iter().map(|badge| &badge.text).chain([&split.time])
                });
                [&clock.caption, &clock.value].into_iter().chain(times).collect()
            }
            Self::Tiles(tiles) => tiles.iter().map(|(_, caption)| caption).collect(),
            Self::Boards(boards) => boards.iter().map(|board| &board.caption).collect(),
            Self::Item(item) => [&item.title].into_iter().chain(&item.lines).collect(),
            Self::Actions(_) | Self::Links(_) | Self::Progress(_) => Vec::new(),
        }
    }

    /// Its actions, if it has any.
    pub fn actions(&self) -> &[Action] {
        match self {
            Self::Actions(actions)
            | Self::Links(actions)
            | Self::Choice(_, actions)
            | Self::Item(Item { actions, .. }) => actions,
            Self::Entry(.., action) => std::slice::from_ref(action),
            _ => &[],
        }
    }

    pub(super) fn actions_mut(&mut self) -> &mut [Action] {
        match self {
            Self::Actions(actions)
            | Self::Links(actions)
            | Self::Choice(_, actions)
            | Self::Item(Item { actions, .. }) => actions,
            Self::Entry(.., action) => std::slice::from_mut(action),
            _ => &mut [],
        }
    }
}
