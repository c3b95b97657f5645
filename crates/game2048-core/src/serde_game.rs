//! Serde support for rules and games, which are structs whose fields are checked as they are read.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Game, Rules, Size, Tile};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields, expecting = "the rules of a game")]
struct RulesFields {
    size: Size,
    four_percent: u8,
    goal: Option<Tile>,
}

impl RulesFields {
    fn of(rules: &Rules) -> Self {
        Self { size: rules.size(), four_percent: rules.four_percent(), goal: rules.chosen_goal() }
    }
}

impl Default for RulesFields {
    fn default() -> Self {
        Self::of(&Rules::default())
    }
}

/// Writes `size`, `four_percent` and `goal`, which is none where it follows from the size.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulesFields::of(self).serialize(serializer)
    }
}

/// A field that is left out is as in the original game.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = RulesFields::deserialize(deserializer)?;
        let rules = Self::default().with_size(fields.size);
        let rules = rules.with_four_percent(fields.four_percent).map_err(de::Error::custom)?;
        Ok(fields.goal.map_or(rules, |goal| rules.with_goal(goal)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields, expecting = "a game")]
struct GameFields {
    rules: Rules,
    seed: Seed,
    board: Board,
    score: u64,
    spawn_number: u64,
}

/// Writes `rules`, `seed`, `board`, `score` and `spawn_number`: what [`Game::resume`] takes.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = GameFields {
            rules: self.rules(),
            seed: Seed(self.seed()),
            board: self.board(),
            score: self.score(),
            spawn_number: self.spawn_number(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameFields { rules, seed, board, score, spawn_number } =
            GameFields::deserialize(deserializer)?;
        if board.size() != rules.size() {
            return Err(de::Error::custom(format_args!(
                "the board is {}, but the rules are for {}",
                board.size(),
                rules.size()
            )));
        }
        Ok(Self::resume(rules, seed.0, board, score, spawn_number))
    }
}

/// A string in formats for people, because JavaScript rounds large numbers. A number is read too.
struct Seed(u64);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(SeedVisitor)
        } else {
            deserializer.deserialize_u64(SeedVisitor)
        }
    }
}

struct SeedVisitor;

impl de::Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a seed from 0 to {}", u64::MAX)
    }

    fn visit_u64<E: de::Error>(self, seed: u64) -> Result<Seed, E> {
        Ok(Seed(seed))
    }

    fn visit_i64<E: de::Error>(self, seed: i64) -> Result<Seed, E> {
        seed.try_into().map(Seed).map_err(|_| E::invalid_value(de::Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
        text.parse().map(Seed).map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
