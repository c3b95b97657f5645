//! What every JSON format shares: its numbers and its errors.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::problem::Problem;

/// A whole number, written as a number or as a string.
pub(crate) struct Whole(pub(crate) u64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Whole;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a whole number from 0 to {}", u64::MAX)
            }

            fn visit_u64<E>(self, number: u64) -> Result<Whole, E> {
                Ok(Whole(number))
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Whole, E> {
                // From 2^53 up, a float may already have been rounded to another seed.
                let is_exact =
                    number.fract() == 0.0 && (0.0..(1_u64 << 53) as f64).contains(&number);
                is_exact
                    .then_some(Whole(number as u64))
                    .ok_or_else(|| E::invalid_value(de::Unexpected::Float(number), &self))
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Whole, E> {
                let shown: String = text.chars().take(40).collect();
                text.trim()
                    .parse()
                    .map(Whole)
                    .map_err(|_| E::invalid_value(de::Unexpected::Str(&shown), &self))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl Problem {
    pub(crate) fn in_json(error: serde_json::Error) -> Self {
        if error.is_data() { Self::bad_field(error) } else { Self::broken_json(error) }
    }
}
