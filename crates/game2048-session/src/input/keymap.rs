//! The one key map. Actions take their keys from it, and the page of keys is made from it.

use game2048_core::Direction::{Down, Left, Right, Up};
use strum::VariantArray;

use super::key::Key::{self, Arrow, Char, Delete, End, Enter, Escape, Home, Named, Shortcut};
use crate::host::HostKind;
use crate::i18n::{Message, message};

/// The moves that a jump goes in a replay.
pub(crate) const JUMP: usize = 50;

/// Something that a key does. They are in the order of the page of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Binding {
    Move,
    Undo,
    Redo,
    NewGame,
    NewGamePage,
    Daily,
    PastGames,
    Statistics,
    Settings,
    Menu,
    Help,
    Hint,
    Autoplay,
    Faster,
    Slower,
    Review,
    Replay,
    Practice,
    Editor,
    StepBack,
    StepOn,
    FirstMove,
    LastMove,
    PlayPause,
    NextMistake,
    PreviousMistake,
    NextMilestone,
    PreviousMilestone,
    JumpOn,
    JumpBack,
    Tenths,
    PlayOn,
    Answer,
    NextPuzzle,
    TypeTile,
    Double,
    Halve,
    EmptyCell,
    Clear,
    PlaceTwo,
    PlaceFour,
    TakeBack,
    Correct,
    Export,
    DeleteGame,
    Yes,
    No,
    Older,
    Newer,
    Focus,
    Confirm,
    Back,
    Scroll,
    Copy,
    Paste,
    Save,
    Open,
    Leave,
}

/// A part of the page of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Section {
    Playing,
    Coach,
    Replay,
    Practice,
    Editor,
    Following,
    PastGames,
    Anywhere,
}

impl Binding {
    /// Its keys, the best known first, with where it is listed and what it does.
    #[rustfmt::skip]
    pub(crate) fn entry(self) -> (&'static [Key], Section, Message) {
        use Section::*;
        match self {
            Self::Move => (&[Arrow(Left), Arrow(Up), Arrow(Down), Arrow(Right)], Playing, message!("key-move")),
            Self::Undo => (&[Char('u'), Shortcut('z')], Playing, message!("undo")),
            Self::Redo => (&[Char('r'), Char('y'), Shortcut('y')], Playing, message!("redo")),
            Self::NewGame => (&[Char('n')], Playing, message!("new-game")),
            Self::NewGamePage => (&[Shortcut('n')], Playing, message!("key-new-game")),
            Self::Daily => (&[Char('c')], Playing, message!("daily-challenge")),
            Self::PastGames => (&[Char('g')], Playing, message!("past-games")),
            Self::Statistics => (&[Char('i')], Playing, message!("statistics")),
            Self::Settings => (&[Char('o')], Playing, message!("settings")),
            Self::Menu => (&[Char('m')], Playing, message!("menu")),
            Self::Help => (&[Char('?')], Playing, message!("keys")),

            Self::Hint => (&[Char('t')], Coach, message!("hint")),
            Self::Autoplay => (&[Char('p')], Coach, message!("key-autoplay")),
            Self::Faster => (&[Char('+'), Char('=')], Coach, message!("key-faster")),
            Self::Slower => (&[Char('-')], Coach, message!("key-slower")),
            Self::Review => (&[Char('v')], Coach, message!("review-game")),
            Self::Replay => (&[Char('b')], Coach, message!("replay-game")),
            Self::Practice => (&[Char('f')], Coach, message!("title-practice")),
            Self::Editor => (&[Char('e')], Coach, message!("position-editor")),

            Self::StepBack => (&[Arrow(Left), Char('u')], Replay, message!("key-step-back")),
            Self::StepOn => (&[Arrow(Right), Char('r')], Replay, message!("key-step-on")),
            Self::FirstMove => (&[Home], Replay, message!("key-first-move")),
            Self::LastMove => (&[End], Replay, message!("key-last-move")),
            Self::PlayPause => (&[Char(' '), Char('p')], Replay, message!("key-play-pause")),
            Self::NextMistake => (&[Char('m'), Arrow(Down)], Replay, message!("next-mistake")),
            Self::PreviousMistake => (&[Arrow(Up)], Replay, message!("key-previous-mistake")),
            Self::NextMilestone => (&[Char(']')], Replay, message!("key-next-milestone")),
            Self::PreviousMilestone => (&[Char('[')], Replay, message!("key-previous-milestone")),
            Self::JumpOn => (&[Char('.')], Replay, message!("key-jump-on", count = JUMP)),
            Self::JumpBack => (&[Char(',')], Replay, message!("key-jump-back", count = JUMP)),
            Self::Tenths => (&[Named("0–9")], Replay, message!("key-tenths")),
            Self::PlayOn => (&[Enter], Replay, message!("key-play-on")),

            Self::Answer => (&[Char('t')], Practice, message!("reveal")),
            Self::NextPuzzle => (&[Char('n')], Practice, message!("next-puzzle")),

            Self::TypeTile => (&[Named("0–9")], Editor, message!("key-type-tile")),
            Self::Double => (&[Char('+'), Char('='), Char(' ')], Editor, message!("key-double")),
            Self::Halve => (&[Char('-')], Editor, message!("key-halve")),
            Self::EmptyCell => (&[Delete], Editor, message!("editor-empty")),
            Self::Clear => (&[Char('c')], Editor, message!("clear")),

            Self::PlaceTwo => (&[Named("a–z")], Following, message!("key-place-two")),
            Self::PlaceFour => (&[Named("A–Z")], Following, message!("key-place-four")),
            Self::TakeBack => (&[Delete], Following, message!("undo")),
            Self::Correct => (&[Enter], Following, message!("follow-edit")),

            Self::Export => (&[Char('e')], PastGames, message!("export")),
            Self::DeleteGame => (&[Delete], PastGames, message!("delete")),
            Self::Yes => (&[Char('y')], PastGames, message!("delete-confirm")),
            Self::No => (&[Char('n')], PastGames, message!("delete-decline")),
            Self::Older => (&[Char('+')], PastGames, message!("games-older")),
            Self::Newer => (&[Char('-')], PastGames, message!("games-newer")),

            Self::Focus => (&[Named("Tab")], Anywhere, message!("key-focus")),
            Self::Confirm => (&[Enter], Anywhere, message!("key-confirm")),
            Self::Back => (&[Escape], Anywhere, message!("close")),
            Self::Scroll => (&[Named("PgUp"), Named("PgDn")], Anywhere, message!("key-scroll")),
            Self::Copy => (&[Shortcut('c')], Anywhere, message!("key-copy")),
            Self::Paste => (&[Shortcut('v')], Anywhere, message!("key-paste")),
            Self::Save => (&[Shortcut('s')], Anywhere, message!("save-file")),
            Self::Open => (&[Shortcut('o')], Anywhere, message!("open-file")),
            Self::Leave => (&[Char('x')], Anywhere, message!("key-leave")),
        }
    }

    pub(crate) fn keys(self) -> &'static [Key] {
        self.entry().0
    }

    /// Whether this kind of frontend has it.
    pub(crate) fn works_in(self, host: HostKind) -> bool {
        match self {
            // Browsers keep Ctrl+N for themselves.
            Self::NewGamePage => host == HostKind::Window,
            Self::Leave => host == HostKind::Terminal,
            // A terminal has a copy and a paste of its own, and no file dialog.
            Self::Copy | Self::Paste | Self::Open => host != HostKind::Terminal,
            _ => true,
        }
    }
}

impl Section {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Playing => message!("keys-playing"),
            Self::Coach => message!("keys-coach"),
            Self::Replay => message!("keys-replay"),
            Self::Practice => message!("title-practice"),
            Self::Editor => message!("position-editor"),
            Self::Following => message!("title-following"),
            Self::PastGames => message!("past-games"),
            Self::Anywhere => message!("keys-other"),
        }
    }
}
