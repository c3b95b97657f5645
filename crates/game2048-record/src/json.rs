//! The JSON form of a record. `docs/formats.md` describes it.

use std::borrow::Cow;

use game2048_core::{Board, Direction, Rules, Size, Tile};
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};

use crate::record::{PackedSpawn, Record};
use crate::{fields::Whole, help::Help, problem::Problem};

const FIRST_VERSION: u64 = 1;
/// The version of a record that has a starting score. Any other is written as the first, which
/// every release reads.
const SCORED_VERSION: u64 = 2;

#[derive(Deserialize)]
struct Versioned {
    version: Whole,
    start_score: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Scored {
    start_score: Whole,
}

#[derive(Deserialize)]
struct Read<'a> {
    size: Size,
    seed: Whole,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    four_percent: Option<Whole>,
    #[serde(default, deserialize_with = "goal")]
    goal: Option<Tile>,
    start: Option<Board>,
    spawns: Option<Vec<PackedSpawn>>,
    help: Option<Help>,
}

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    size: Size,
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    four_percent: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_score: Option<u64>,
    #[serde(skip_serializing_if = "Help::is_empty")]
    help: Help,
    moves: String,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    spawns: &'a [PackedSpawn],
}

fn goal<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Tile>, D::Error> {
    let tile = |Whole(goal)| {
        Tile::new(goal)
            .map_err(|error| serde::de::Error::custom(format_args!("goal: {goal} is {error}")))
    };
    Option::deserialize(deserializer)?.map(tile).transpose()
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(Problem::in_json)
}

/// Whether JSON that could not be read was probably meant as a record, or is too broken to tell.
pub(crate) fn resembles(text: &str) -> bool {
    let has_own_field = ["\"seed\"", "\"moves\""].iter().any(|field| text.contains(field));
    has_own_field || parse::<IgnoredAny>(text).is_err()
}

pub(crate) fn read(text: &str) -> Result<Record, Problem> {
    // The version first: a later one may have changed any other field.
    let head: Versioned = parse(text)?;
    let start_score = match head.version.0 {
        0 => return Err(Problem::out_of_range("version", 0, FIRST_VERSION, SCORED_VERSION)),
        FIRST_VERSION => None,
        SCORED_VERSION if head.start_score.is_none() => return Err(Problem::start_score()),
        SCORED_VERSION => Some(parse::<Scored>(text)?.start_score.0),
        newer => return Err(Problem::newer_version(newer)),
    };
    let read: Read<'_> = parse(text)?;
    let moves = Direction::parse_moves(&read.moves)
        .take(Record::MAX_MOVES + 1)
        .collect::<Result<_, _>>()
        .map_err(|error| Problem::not_a_move(error.number, error.found))?;
    opening(read, start_score)?.with_read_moves(moves)
}

fn opening(read: Read<'_>, start_score: Option<u64>) -> Result<Record, Problem> {
    let rules = rules(&read)?;
    let spawns = read.spawns.unwrap_or_default();
    let record = match read.start {
        Some(board) if board.size() != rules.size() => {
            return Err(Problem::start_size(board.size(), rules.size()));
        }
        Some(board) => {
            let score = start_score.unwrap_or(0);
            Record { spawns, ..Record::from_position(rules, read.seed.0, board, score) }
        }
        None if start_score.is_some() => return Err(Problem::start_score()),
        None => Record::from_spawns(rules, read.seed.0, spawns)?,
    };
    Ok(record.with_help(read.help.unwrap_or_default()))
}

fn rules(read: &Read<'_>) -> Result<Rules, Problem> {
    let mut rules = Rules::default().with_size(read.size);
    if let Some(Whole(percent)) = read.four_percent {
        rules = rules
            .with_four_percent(percent.try_into().unwrap_or(u8::MAX))
            .map_err(|_| Problem::out_of_range("four_percent", percent, 0, 100))?;
    }
    Ok(read.goal.map_or(rules, |goal| rules.with_goal(goal)))
}

impl Record {
    /// The same as [`to_json`](Self::to_json), for a file that must open again.
    ///
    /// # Errors
    /// If it would be past the limits of what is read. [`truncate`](Self::truncate) shortens it.
    pub fn export(&self) -> Result<String, Problem> {
        self.check_length()?;
        // Room is left for a line end.
        Some(self.to_json())
            .filter(|json| json.len() < Self::MAX_BYTES)
            .ok_or_else(Problem::too_large)
    }

    /// The record as one line of JSON, however long the game is.
    pub fn to_json(&self) -> String {
        let rules = self.rules();
        let usual = Rules::default().with_size(rules.size());
        let start_score = Some(self.opening.score()).filter(|&score| score > 0);
        let written = Written {
            version: if start_score.is_some() { SCORED_VERSION } else { FIRST_VERSION },
            size: rules.size(),
            seed: self.seed().to_string(),
            four_percent: Some(rules.four_percent()).filter(|&own| own != usual.four_percent()),
            goal: Some(rules.goal()).filter(|&own| own != usual.goal()),
            start: self.from_board.then(|| self.opening.board()),
            start_score,
            help: self.help,
            moves: self.moves.iter().map(|direction| direction.letter()).collect(),
            spawns: &self.spawns,
        };
        serde_json::to_string(&written).expect("strings, numbers and lists always serialize")
    }
}
