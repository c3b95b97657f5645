//! The one place where messages are put into words.

use std::{fmt, sync::Arc, sync::LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use game2048_files::printable;
use unic_langid::LanguageIdentifier;

use super::message::{Argument, Message};
use super::{dates, message, numbers};

/// Each language's tag and Fluent source.
pub(super) const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
pub(super) const ENGLISH: &str = "en";

/// A language's catalogue, with a locale's numbers and dates.
#[derive(Clone)]
pub struct Words {
    tag: &'static str,
    bundle: Arc<FluentBundle<FluentResource>>,
}

/// Reads `es-MX` and `es_MX.UTF-8@euro` alike.
fn parse_locale(name: &str) -> Option<LanguageIdentifier> {
    name.split(['.', '@']).next()?.parse().ok()
}

impl Words {
    /// The catalogue that best serves `locales`, most wanted first. English if none does.
    pub(crate) fn for_locales<'a>(locales: impl IntoIterator<Item = &'a str>) -> Self {
        let wanted: Vec<_> = locales.into_iter().filter_map(parse_locale).collect();
        let known: Vec<_> = CATALOGUES.iter().filter_map(|(tag, _)| parse_locale(tag)).collect();
        let matches = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        let chosen = matches.first().map(ToString::to_string);
        let catalogue = |tag: &str| CATALOGUES.iter().find(|catalogue| catalogue.0 == tag).copied();
        let (tag, source) = catalogue(chosen.as_deref().unwrap_or(ENGLISH)).unwrap_or_default();

        // The region decides how numbers and dates look, so keep the player's own.
        let language = parse_locale(tag).unwrap_or_default();
        let is_same = |locale: &&LanguageIdentifier| locale.language == language.language;
        let regional = wanted.iter().filter(is_same).find(|locale| locale.region.is_some());
        let mut bundle = FluentBundle::new_concurrent(vec![regional.cloned().unwrap_or(language)]);
        // No catalogue runs right to left, and terminals show the isolating marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        Self { tag, bundle: Arc::new(bundle) }
    }

    pub(crate) fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::for_locales([ENGLISH]));
        &WORDS
    }

    /// Each language's tag, and its name for itself.
    pub(crate) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
        CATALOGUES.iter().map(|&(tag, source)| {
            // Read as a line, so that listing the languages parses none of them.
            let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
            (tag, name.unwrap_or(tag))
        })
    }

    /// The language's tag, such as `en` or `zh`.
    pub fn language(&self) -> &'static str {
        self.tag
    }

    /// The message in this language. It holds no control character.
    pub fn say(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(&message.id).and_then(|entry| entry.value());
        let Some(pattern) = pattern else {
            debug_assert!(self.tag != ENGLISH, "no message is named {}", message.id);
            return match self.tag {
                ENGLISH => message.id.to_string(),
                _ => Self::english().say(message),
            };
        };
        let arguments: FluentArgs<'_> =
            message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text.into_owned()
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        let locale = || self.bundle.locales.first().map(ToString::to_string).unwrap_or_default();
        match argument {
            Argument::Count(count) => numbers::count(*count, &locale),
            Argument::Decimal(number, decimals) => numbers::decimal(*number, *decimals),
            Argument::Text(text) => printable(text).into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::Sentence(message) => match self.say(message) {
                text if text.ends_with(['.', '!', '?', '…', '。', '！', '？']) => text.into(),
                text => self.say(&message!("spoken-sentence", text = text)).into(),
            },
            Argument::List(separator, items) => {
                let separator = self.say(&Message::new(separator));
                items.iter().map(|item| self.say(item)).collect::<Vec<_>>().join(&separator).into()
            }
            Argument::Moment(milliseconds) => dates::moment(*milliseconds, &locale()).into(),
            Argument::Day(day) => dates::day(*day, &locale()).into(),
        }
    }
}

/// In English, as the headless commands print it.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::english().say(self))
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Words({})", self.tag)
    }
}
