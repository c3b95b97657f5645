//! Playing the games, with a progress bar and a row for each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use game2048_ai::{Ai, Greedy, Outcome, Random, Summary};
use game2048_core::{Board, Direction, Rules};
use indicatif::ProgressBar;

use super::agent::Agents;
use super::options::{Player, Simulate};
use super::rows::Rows;
use crate::output::{grouped, progress_bar};

/// The AI, with a count of its moves on the bar, since one of its games can take hours.
#[derive(Clone)]
struct Counted {
    ai: Ai,
    bar: ProgressBar,
    moves: u64,
    shown: Instant,
}

impl game2048_ai::Player for Counted {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        self.moves += 1;
        if self.shown.elapsed() > Duration::from_millis(250) {
            self.bar.set_message(format!("move {}", grouped(self.moves)));
            self.shown = Instant::now();
        }
        self.ai.choose(board, rules)
    }

    fn begin(&mut self, _: u32) {
        self.moves = 0;
    }
}

/// Writes to the CSV file and the file of records as it goes. Gives the summary of the games that
/// were finished, and whatever ended the run early.
pub(super) fn play(
    arguments: &Simulate,
    ai: Option<Ai>,
    agents: Option<&Agents<'_>>,
    [csv, records]: &mut [Option<Rows>; 2],
    stop: &Arc<AtomicBool>,
) -> Result<(Summary, Vec<Error>)> {
    let mut write = |outcome: &Outcome, played: &[Direction]| {
        let Outcome { seed, score, moves, top_tile, cut_short, .. } = outcome;
        if let Some(csv) = csv {
            csv.write(format_args!("{seed},{score},{moves},{top_tile},{cut_short}"))?;
        }
        records
            .iter_mut()
            .try_for_each(|rows| rows.write(arguments.record(*seed, played)?.to_json()))
    };

    let bar = progress_bar(arguments.games, "games");
    let (mut written, mut games) = (Ok(()), 0_u64);
    // Telling the bar takes a twentieth of the time of a random game.
    let is_slow = ai.is_some() || agents.is_some();
    let shown_every =
        (arguments.games / 1000).clamp(1, if is_slow { 1 } else { 256 }).next_power_of_two();
    let mut report = |outcome: &Outcome, moves: &[Direction]| {
        games += 1;
        if games & (shown_every - 1) == 0 {
            bar.set_position(games);
        }
        if written.is_ok() {
            written = write(outcome, moves).inspect_err(|_| stop.store(true, Relaxed));
        }
    };
    let simulation = arguments.simulation(stop.clone())?;
    let mut failure = None;
    let summary = match ai {
        None if let Some(agents) = agents => {
            let mut so_far = Summary::default();
            let ended = simulation.run_with(
                || agents.player(),
                |outcome, moves| {
                    so_far.add(outcome);
                    report(outcome, moves);
                },
            );
            failure = ended.err();
            Ok(so_far)
        }
        Some(ai) => {
            let ai = ai.stop_on(stop.clone());
            let counted = Counted { ai, bar: bar.clone(), moves: 0, shown: Instant::now() };
            simulation.run_recorded(counted, report)
        }
        None if let Some(player) = arguments.player.of_level() => {
            simulation.run_recorded(player, report)
        }
        None if arguments.player == Player::Greedy => {
            simulation.run_recorded(Greedy::default(), report)
        }
        None if arguments.records.is_some() => simulation.run_recorded(Random::default(), report),
        None => simulation.run_random(|outcome| report(outcome, &[])),
    }?;
    bar.finish_and_clear();
    Ok((summary, failure.map(Error::from).into_iter().chain(written.err()).collect()))
}
