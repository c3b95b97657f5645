//! A hint for people.

use anyhow::Result;
use game2048_coach::Advice;
use game2048_core::Direction;
use game2048_session::wording;

use crate::output::{or_blank, print};

pub(super) fn show(advice: &Advice) -> Result<()> {
    let board = advice.board();
    print(format_args!("{board:#}\n"))?;
    let Some(best) = advice.best() else {
        let is_empty = board.top_tile().is_none();
        let cause = if is_empty { "the board is empty" } else { "the game is over" };
        return print(format_args!("No legal move: {cause}"));
    };
    if advice.is_lost() {
        return print("Every move ends the game, whatever tile comes next.");
    }
    let warning = if advice.leaves_corner() { ", although it leaves the corner" } else { "" };
    let merit = or_blank(advice.merit().map(wording::merit));
    print(format!("Best move: {best}{warning}. {merit}").trim_end())?;
    match advice.chances() {
        Some(chances) => print(wording::chance_caption(&chances))?,
        None => {
            print("The coach has no chances for this board and level, and only ranks the moves")?
        }
    }
    let groups = advice.groups();
    let names =
        |moves: &[Direction]| Vec::from_iter(moves.iter().map(Direction::to_string)).join(", ");
    let width = groups.iter().map(|group| names(&group.moves).len()).max().unwrap_or(0);
    for group in &groups {
        let chance = advice.chances().map(|_| or_blank(group.chance.map(wording::chance)));
        let chance = or_blank(chance.map(|chance| format!("{chance:>6}  ")));
        let reasons = group.moves.iter().filter_map(|&way| {
            let reason = wording::reason(*advice.reasons(way).first()?);
            Some(if group.moves.len() > 1 {
                format!("({way}) {reason}")
            } else {
                reason.to_string()
            })
        });
        let (moves, reasons) = (names(&group.moves), Vec::from_iter(reasons).join(" "));
        print(
            format!("  {moves:<width$}  {chance}{:<10}  {reasons}", group.verdict.name())
                .trim_end(),
        )?;
    }
    Ok(())
}
