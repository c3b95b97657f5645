//! The JSON form of a record. `docs/formats.md` describes it.

use std::{borrow::Cow, fmt};

use game2048_core::{Board, Direction, Rules, Size, Spawn, Tile};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Help, Record, RecordError, invalid};

const VERSION: u64 = 1;

/// A whole number, written as a number or as a string.
struct Whole(u64);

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

#[derive(Deserialize)]
struct Versioned {
    version: Whole,
}

#[derive(Deserialize)]
struct Read<'a> {
    size: Size,
    seed: Whole,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    four_percent: Option<Whole>,
    goal: Option<Whole>,
    start: Option<Board>,
    spawns: Option<Vec<(u8, Tile)>>,
    help: Option<Help>,
}

#[derive(Serialize)]
struct Written {
    version: u64,
    size: Size,
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    four_percent: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Board>,
    #[serde(skip_serializing_if = "Help::is_empty")]
    help: Help,
    moves: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spawns: Vec<(usize, Tile)>,
}

fn malformed(error: serde_json::Error) -> RecordError {
    match error.is_data() {
        true => invalid(error),
        false => invalid(format_args!("it is cut short, or is not valid JSON: {error}")),
    }
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    // The version first: a later one may have changed any other field.
    match serde_json::from_str::<Versioned>(text).map_err(malformed)?.version.0 {
        VERSION => {}
        0 => return Err(invalid("version: there is no version 0 (write 1)")),
        newer => return Err(RecordError::Newer(newer)),
    }
    let read: Read<'_> = serde_json::from_str(text).map_err(invalid)?;
    let moves = Direction::parse_moves(&read.moves).take(Record::MAX_MOVES + 1);
    let moves: Vec<_> = moves.collect::<Result<_, _>>().map_err(invalid)?;
    if moves.len() > Record::MAX_MOVES {
        return Err(RecordError::TooLarge);
    }
    let (rules, seed) = (rules(&read)?, read.seed.0);
    let spawns = read
        .spawns
        .into_iter()
        .flatten()
        .map(|(cell, tile)| Spawn::new(cell.into(), tile))
        .collect();
    let record = match read.start {
        Some(board) if board.size() != rules.size() => {
            return Err(invalid(format_args!(
                "start: the board is {}, but size is {}",
                board.size(),
                rules.size()
            )));
        }
        Some(board) => Record { spawns, ..Record::from_board(rules, seed, board) },
        None => Record::with_spawns(rules, seed, spawns)?,
    };
    Ok(Record { moves, help: read.help.unwrap_or_default(), ..record })
}

fn rules(read: &Read<'_>) -> Result<Rules, RecordError> {
    let mut rules = Rules::default().with_size(read.size);
    if let Some(Whole(percent)) = read.four_percent {
        let chosen = rules.with_four_percent(percent.try_into().unwrap_or(u8::MAX));
        rules = chosen.map_err(|error| invalid(format_args!("four_percent: {error}")))?;
    }
    if let Some(Whole(goal)) = read.goal {
        rules = rules.with_goal(
            Tile::new(goal).map_err(|error| invalid(format_args!("goal: {goal} is {error}")))?,
        );
    }
    Ok(rules)
}

pub(super) fn write(record: &Record) -> String {
    let rules = record.rules();
    let usual = Rules::default().with_size(rules.size());
    let written = Written {
        version: VERSION,
        size: rules.size(),
        seed: record.opening.seed().to_string(),
        four_percent: Some(rules.four_percent()).filter(|&percent| percent != usual.four_percent()),
        goal: Some(rules.goal()).filter(|&goal| goal != usual.goal()),
        start: record.from_board.then(|| record.opening.board()),
        help: record.help,
        moves: record.moves.iter().map(|direction| direction.letter()).collect(),
        spawns: record.spawns.iter().map(|spawn| (spawn.cell(), spawn.tile())).collect(),
    };
    crate::store::to_json(&written)
}
