//! A game as a data set: a row for each move.

use anyhow::Result;
use game2048_coach::{Advice, Coach, Level, Verdict};
use game2048_core::{Board, Direction, Turn};
use game2048_record::Record;
use serde_json::json;

use crate::arguments::Format;
use crate::output::{or_blank, print};

/// No field can hold a comma or a quote, so none is quoted.
const HEADER: &str = "number,board,move,points,afterstate,legal,up,right,down,left,scale,best,\
    verdict,milestone,chance_up,chance_right,chance_down,chance_left,basis";

pub(super) fn list(record: &Record, level: Level, coach: &mut Coach, format: Format) -> Result<()> {
    if !format.json {
        print(HEADER)?;
    }
    let row = if format.json { json_row } else { csv_row };
    for (number, turn) in (1..).zip(record.turns()) {
        print(row(number, &turn, &coach.advise(&turn.before(), &record.rules(), level)))?;
    }
    Ok(())
}

fn afterstate(turn: &Turn) -> Board {
    turn.before().slide(turn.direction()).map_or(turn.before(), |slide| slide.board())
}

fn json_row(number: usize, turn: &Turn, advice: &Advice) -> String {
    let hint = advice.report();
    let row = json!({
        "number": number,
        "board": turn.before(),
        "move": turn.direction(),
        "points": turn.points(),
        "afterstate": afterstate(turn),
        "legal": Vec::from_iter(turn.before().legal_moves()),
        "values": hint["moves"],
        "scale": hint["scale"],
        "best": hint["best"],
        "verdict": advice.verdict(turn.direction()).map(Verdict::name),
        "milestone": hint["milestone"],
        "chances": hint["chances"],
        "basis": hint["basis"],
        "level": hint["level"],
    });
    row.to_string()
}

fn csv_row(number: usize, turn: &Turn, advice: &Advice) -> String {
    let columns = [
        number.to_string(),
        turn.before().to_string(),
        turn.direction().to_string(),
        turn.points().to_string(),
        afterstate(turn).to_string(),
        turn.before().legal_moves().into_iter().map(Direction::letter).collect(),
        four_columns(|direction| advice.analysis().value(direction)),
        advice.analysis().scale().name().to_owned(),
        or_blank(advice.best()),
        or_blank(advice.verdict(turn.direction()).map(Verdict::name)),
        advice.milestone().to_string(),
        four_columns(|direction| advice.chance(direction)),
        advice.basis().name().to_owned(),
    ];
    columns.join(",")
}

/// A column with no figure, such as a blocked move's, is empty.
fn four_columns(figure: impl Fn(Direction) -> Option<f32>) -> String {
    Direction::ALL.map(|way| or_blank(figure(way))).join(",")
}
