//! The JSON form of a record. `docs/formats.md` describes it.

use std::{borrow::Cow, ops::Range};

use game2048_core::{Board, Direction, Rules, Size, Tile};
use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::json;

use crate::record::{PackedSpawn, Record};
use crate::times::{decode_times, encode_times};
use crate::{fields::Whole, help::Help, problem::Problem};

const FIRST_VERSION: u64 = 1;
/// The version of a record that has a starting score. Any other is written as the first, which
/// every release reads.
const SCORED_VERSION: u64 = 2;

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
    #[serde(default, deserialize_with = "goal")]
    goal: Option<Tile>,
    start: Option<Board>,
    start_score: Option<Whole>,
    spawns: Option<Vec<PackedSpawn>>,
    help: Option<Help>,
    packed_times: Option<String>,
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

/// Whether the text opens a JSON object, or a list of them. Two braces open a board in C.
pub(crate) fn has_objects(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    start.strip_prefix('{').is_some_and(|rest| {
        !rest.trim_start().starts_with(|c: char| c == '{' || c.is_ascii_digit())
    })
}

/// The place of each record in the text, which may have words around them. There are none unless
/// the first object has a record's fields. After it, whatever has a trace of one counts as one, so
/// that damage is reported and not skipped.
pub(crate) fn find(text: &str) -> Vec<Range<usize>> {
    #[derive(Deserialize)]
    struct Fields {
        version: Option<IgnoredAny>,
        seed: Option<IgnoredAny>,
    }
    let mut places = Vec::new();
    let mut end = 0;
    loop {
        let rest = &text[end..];
        let opens_object = |&brace: &usize| {
            rest[brace + 1..].trim_start().chars().next().is_none_or(|next| next == '"')
        };
        let start = rest.match_indices('{').map(|(brace, _)| brace).find(opens_object);
        let skipped = &rest[..start.unwrap_or(rest.len())];
        if !places.is_empty() && has_own_field(skipped) {
            places.push(end..end + skipped.len());
        }
        let Some(start) = start.map(|start| end + start) else { return places };
        let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Fields>();
        end = match objects.next() {
            Some(Ok(Fields { version: Some(_), seed: Some(_) })) => start + objects.byte_offset(),
            _ if places.is_empty() => return places,
            other => {
                // All the lines that were parsed are passed, or the time could be quadratic.
                let lines = other.and_then(Result::err).map_or(0, |error| error.line()).max(2) - 1;
                start + text[start..].split_inclusive('\n').take(lines).map(str::len).sum::<usize>()
            }
        };
        places.push(start..end);
    }
}

fn has_own_field(text: &str) -> bool {
    ["\"seed\"", "\"moves\""].iter().any(|field| text.contains(field))
}

/// The problem with an object in which [`find`] finds no record.
pub(crate) fn why_not_a_record(text: &str) -> Problem {
    let is_meant = |problem: &Problem| problem.kind() != "bad-field" || has_own_field(text);
    // A list is no record, but its own fault may be that it is not JSON.
    let listed = text.trim_start().starts_with('[').then(|| parse::<IgnoredAny>(text).err());
    listed
        .unwrap_or_else(|| read(text).err())
        .filter(is_meant)
        .unwrap_or_else(Problem::unknown_format)
}

pub(crate) fn read(text: &str) -> Result<Record, Problem> {
    // The version first: a later one may have changed any other field.
    let version = match parse::<Versioned>(text)?.version.0 {
        0 => return Err(Problem::out_of_range("version", 0, FIRST_VERSION, SCORED_VERSION)),
        known @ (FIRST_VERSION | SCORED_VERSION) => known,
        newer => return Err(Problem::newer_version(newer)),
    };
    let mut read: Read<'_> = parse(text)?;
    if version == SCORED_VERSION && read.start_score.is_none() {
        return Err(Problem::start_score());
    }
    let moves = Direction::parse_moves(&read.moves)
        .take(Record::MAX_MOVES + 1)
        .collect::<Result<_, _>>()
        .map_err(|error| Problem::not_a_move(error.number, error.found))?;
    let times = read.packed_times.take();
    let record = opening(read)?.with_read_moves(moves)?;
    let Some(times) = times else { return Ok(record) };
    let times = decode_times(&times).ok_or_else(|| Problem::bad_times(record.moves.len()))?;
    record.with_checked_times(times)
}

fn opening(read: Read<'_>) -> Result<Record, Problem> {
    let start_score = read.start_score.as_ref().map(|score| score.0);
    let mut rules = Rules::default().with_size(read.size);
    if let Some(Whole(percent)) = read.four_percent {
        let changed = rules.with_four_percent(percent.try_into().unwrap_or(u8::MAX));
        rules = changed.map_err(|_| Problem::out_of_range("four_percent", percent, 0, 100))?;
    }
    let rules = read.goal.map_or(rules, |goal| rules.with_goal(goal));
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

impl Record {
    /// The same as [`to_json`](Self::to_json), for a file that must open again.
    ///
    /// # Errors
    /// If it would be past the limits of what is read. [`truncate`](Self::truncate) shortens it.
    pub fn export(&self) -> Result<String, Problem> {
        self.check_length(self.moves.len())?;
        let json = self.to_json();
        // Room is left for a line end.
        if json.len() < Self::MAX_BYTES { Ok(json) } else { Err(Problem::too_large()) }
    }

    /// The record as one line of JSON, however long the game is.
    pub fn to_json(&self) -> String {
        let rules = self.rules();
        let usual = Rules::default().with_size(rules.size());
        let score = self.opening.score();
        let four_percent = rules.four_percent();
        let moves: String = self.moves.iter().map(|direction| direction.letter()).collect();
        // A `Value` for each of millions of spawns would take too much room.
        let spawns = self.spawns.iter().map(|(cell, tile)| format!(",[{cell},{tile}]"));
        let spawns: String = spawns.collect();
        let optional = [
            ("four_percent", four_percent != usual.four_percent(), json!(four_percent)),
            ("goal", rules.goal() != usual.goal(), json!(rules.goal())),
            ("start", self.from_board, json!(self.opening.board())),
            ("start_score", score > 0, json!(score)),
            ("help", !self.help.is_empty(), json!(self.help)),
        ];
        let version = if score > 0 { SCORED_VERSION } else { FIRST_VERSION };
        let (size, seed) = (rules.size(), self.seed());
        let mut text = format!(r#"{{"version":{version},"size":"{size}","seed":"{seed}""#);
        for (name, _, value) in optional.iter().filter(|(_, is_written, _)| *is_written) {
            text += &format!(r#","{name}":{value}"#);
        }
        text += &format!(r#","moves":"{moves}""#);
        if let Some(times) = self.times() {
            text += &format!(r#","packed_times":"{}""#, encode_times(times));
        }
        if let Some(spawns) = spawns.strip_prefix(',') {
            text += &format!(r#","spawns":[{spawns}]"#);
        }
        text + "}"
    }
}
