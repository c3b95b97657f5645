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

/// Declares a setting with its choices in order, each with the label that a player sees.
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
