//! The player's preferences.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

/// The preferences that both frontends share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The colours.
    pub theme: Theme,
    /// How fast tiles move.
    pub speed: Speed,
    /// How fast autoplay and replays go.
    pub pace: Pace,
}

/// The settings that the player has chosen. The others follow the system.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
}

pub(crate) const SYSTEM_LANGUAGE: &str = "system";

impl Choices {
    /// What it takes to get from `old` to `new`.
    pub(crate) fn between(old: Settings, new: Settings) -> Self {
        Self {
            theme: Some(new.theme).filter(|&theme| theme != old.theme),
            speed: Some(new.speed).filter(|&speed| speed != old.speed),
            pace: Some(new.pace).filter(|&pace| pace != old.pace),
            language: None,
        }
    }

    /// Takes over those that `later` has.
    pub(crate) fn adopt(&mut self, later: &Self) {
        self.theme = later.theme.or(self.theme);
        self.speed = later.speed.or(self.speed);
        self.pace = later.pace.or(self.pace);
        self.language = later.language.clone().or(self.language.take());
    }
}

/// Declares a setting with its choices in order, each with its English label.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$default:meta])? $variant:ident = $label:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $label] $(#[$default])? $variant,)*
        }

        impl $name {
            /// Every choice, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $label),* })
            }
        }
    };
}

choice! {
    /// A set of colours.
    Theme { #[default] System = "System", Light = "Light", Dark = "Dark", HighContrast = "High contrast", }
}

choice! {
    /// How fast animations run.
    Speed { Slow = "Slow", #[default] Normal = "Normal", Fast = "Fast", Off = "Off", }
}

choice! {
    /// How many moves a second play by themselves.
    Pace { Slow = "2/s", #[default] Normal = "5/s", Fast = "20/s", FlatOut = "Flat out", }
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
        let needed = [Speed::Slow, Speed::Normal, Speed::Off, Speed::Off][self as usize];
        Speed::ALL[(speed as usize).max(needed as usize)]
    }

    pub(crate) fn stepped(self, by: isize) -> Self {
        *Self::ALL.get((self as usize).saturating_add_signed(by)).unwrap_or(&self)
    }
}
