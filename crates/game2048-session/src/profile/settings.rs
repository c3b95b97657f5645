//! The player's preferences.

use std::time::Duration;

use game2048_coach::Level;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{host::Host, i18n::Words};

/// The settings in force: the player's choices, and the system's where the player has made none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The colours.
    pub theme: Theme,
    /// How fast tiles move.
    pub speed: Speed,
    /// How fast autoplay and replays go.
    pub pace: Pace,
    /// Whether the coach judges each move as it is played.
    pub is_judging: bool,
    /// The level that the coach's chances are for; `None` lets the coach choose.
    pub level: Option<Level>,
    /// Whether the clock is on show during play. Games are timed either way.
    pub shows_clock: bool,
}

/// The settings that the player has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) theme: Option<Theme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) speed: Option<Speed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pace: Option<Pace>,
    /// A catalogue's tag, or `SYSTEM_LANGUAGE`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) judging: Option<bool>,
    /// A level's name, or `AUTOMATIC_LEVEL`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<bool>,
}

pub(crate) const SYSTEM_LANGUAGE: &str = "system";
pub(crate) const AUTOMATIC_LEVEL: &str = "auto";

impl Choices {
    pub(crate) fn merge(&mut self, later: &Self) {
        self.theme = later.theme.or(self.theme);
        self.speed = later.speed.or(self.speed);
        self.pace = later.pace.or(self.pace);
        self.language = later.language.clone().or(self.language.take());
        self.judging = later.judging.or(self.judging);
        self.clock = later.clock.or(self.clock);
        self.level = later.level.clone().or(self.level.take());
    }

    /// The tag of the chosen catalogue, unless the system is to choose.
    pub(crate) fn language(&self) -> Option<&'static str> {
        Words::languages().map(|(tag, _)| tag).find(|&tag| Some(tag) == self.language.as_deref())
    }

    pub(crate) fn settings(&self, host: &Host) -> Settings {
        let usual_speed = if host.reduces_motion { Speed::Off } else { Speed::Normal };
        Settings {
            theme: self.theme.unwrap_or(Theme::System),
            speed: self.speed.unwrap_or(usual_speed),
            pace: self.pace.unwrap_or(Pace::Normal),
            shows_clock: self.clock.unwrap_or(true),
            is_judging: self.judging.unwrap_or(false),
            level: self.level.as_deref().and_then(|name| name.parse().ok()),
        }
    }
}

/// A set of colours.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    /// Light or dark, as the system is.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
    /// As much contrast as can be.
    HighContrast,
}

/// How fast animations run.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Speed {
    /// Half the normal speed.
    Slow,
    /// A slide takes a tenth of a second.
    Normal,
    /// Twice the normal speed.
    Fast,
    /// No animation.
    Off,
}

/// How many moves a second play by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Two.
    Slow,
    /// Five.
    Normal,
    /// Twenty.
    Fast,
    /// As many as can be.
    FlatOut,
}

impl Speed {
    /// Seconds of animation in one real second; `None` if there is no animation.
    pub(crate) fn rate(self) -> Option<f32> {
        [Some(0.5), Some(1.0), Some(2.0), None][self as usize]
    }
}

impl Pace {
    pub(crate) fn interval(self) -> Duration {
        Duration::from_millis([500, 200, 50, 0][self as usize])
    }

    /// `speed`, or a faster one if its slide would not fit between two moves.
    pub(crate) fn limit(self, speed: Speed) -> Speed {
        speed.max([Speed::Slow, Speed::Normal, Speed::Off, Speed::Off][self as usize])
    }

    pub(crate) fn stepped(self, by: isize) -> Self {
        *Self::VARIANTS.get((self as usize).saturating_add_signed(by)).unwrap_or(&self)
    }
}
