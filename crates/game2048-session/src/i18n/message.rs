//! Text as a value. [`Words`](crate::Words) puts it into the player's language.

use std::borrow::Cow;

use derive_more::From;
use game2048_core::{Direction, Size, Tile};
use game2048_record::{Help, Problem};
use jiff::civil::Date;

/// Something to tell the player: the name of a line in the catalogues, and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, From)]
#[non_exhaustive]
pub enum Argument {
    /// A whole number, which can choose a plural.
    #[from]
    Count(u64),
    /// A number, and how many decimals it is shown with.
    Decimal(f64, usize),
    /// The same in every language. It may come from a file or a user.
    #[from(String, &str)]
    Text(String),
    /// A message within the message.
    #[from(Message)]
    Message(Box<Message>),
    /// A message, with a full stop unless it ends a sentence already.
    Sentence(Box<Message>),
    /// Messages with one of the catalogue's separators between them.
    List(&'static str, Vec<Message>),
    /// Milliseconds since 1970, shown as the local date and time.
    Moment(u64),
    /// A date.
    #[from]
    Day(Date),
}

/// A [`Message`] by its name in the catalogues, with its arguments.
///
/// ```
/// assert_eq!(game2048_session::message!("moves", count = 1200_u64).to_string(), "1,200 moves");
/// ```
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    /// The catalogues' line of this name. [`message!`](crate::message) gives its arguments too.
    pub fn new(id: &'static str) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// A message that is just its argument: a number, a name, a library's own words.
    pub fn of(argument: impl Into<Argument>) -> Self {
        message!("verbatim", text = argument)
    }

    /// One of a family of messages, such as `reason-` and a reason's name.
    pub(crate) fn named(family: &str, name: &str) -> Self {
        Self { id: format!("{family}-{}", name.replace('_', "-")).into(), arguments: Vec::new() }
    }

    /// With one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// What a terminal says when it is smaller than `columns` by `rows`.
    pub fn terminal_too_small(columns: u16, rows: u16) -> Self {
        message!("terminal-too-small", size = format!("{columns}x{rows}"))
    }

    /// With a full stop, so that a screen reader pauses after it.
    pub(crate) fn sentence(self) -> Self {
        Self::of(Argument::Sentence(Box::new(self)))
    }

    /// Short facts in a row, with a dot between them.
    pub fn facts(facts: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Argument::List("between-facts", facts.into_iter().collect()))
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Argument::List("between-items", items.into_iter().collect()))
    }

    pub(crate) fn words(words: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Argument::List("between-words", words.into_iter().collect()))
    }

    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Argument::List("between-sentences", sentences.into_iter().collect()))
    }

    /// A share from 0 to 1. It shows as 0% or 100% only if it is within a twentieth of a point.
    pub fn percent(share: f64) -> Self {
        let points = 100.0 * share;
        let is_near_an_end = (0.05..0.95).contains(&points.min(100.0 - points));
        message!("percent", value = Argument::Decimal(points, usize::from(is_near_an_end)))
    }

    /// A direction that stands alone, as on a button.
    pub(crate) fn slide(direction: Direction) -> Self {
        Self::named("slide", &direction.to_string())
    }
}

impl From<&Problem> for Message {
    fn from(problem: &Problem) -> Self {
        let mut message = Self::named("problem", problem.kind());
        for (name, text) in problem.details() {
            let direction = text.parse::<Direction>().ok().filter(|_| name == "direction");
            message = message.with(name, direction.map_or(text.into(), Argument::from));
        }
        message
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

/// As on the tile itself, with no thousands set apart.
impl From<Tile> for Argument {
    fn from(tile: Tile) -> Self {
        Self::Text(tile.to_string())
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

/// As it stands inside a sentence.
impl From<Direction> for Argument {
    fn from(direction: Direction) -> Self {
        Message::named("direction", &direction.to_string()).into()
    }
}

impl From<Help> for Argument {
    fn from(help: Help) -> Self {
        Message::list(help.names().map(|name| Message::named("help", name))).into()
    }
}
