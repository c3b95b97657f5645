//! The `review` command.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use game2048_ai::{Review, Scale};
use game2048_session::wording::{self, counted, grouped};
use serde_json::json;

use crate::arguments::Format;
use crate::output::{print, progress_bar, sparkline};
use crate::strength::{Strength, ai};

/// Judge each move of a game, and list the worst mistakes
#[derive(Args)]
#[command(after_help = "Example:\n  game2048 export | game2048 review -")]
pub(crate) struct Arguments {
    /// A record, a 2048verse replay, or an ID from `game2048 games`; - for standard input
    file: PathBuf,
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn scale_name(scale: Scale) -> &'static str {
    if scale == Scale::Points { "points" } else { "tidiness" }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let record = crate::records::read(&arguments.file)?;
    let (mut ai, mut review) = (ai(&arguments.strength, &record.rules())?, Review::default());
    let progress = progress_bar(record.moves().len() as u64, "moves");
    let game = record.replay(|turn| {
        review.push(ai.judge(turn, &record.rules()));
        progress.inc(1);
    });
    progress.finish_and_clear();
    if arguments.format.json {
        let mistakes = review.mistakes().map(|(place, mistake)| {
            json!({
                "move": place + 1,
                "played": mistake.played,
                "best": mistake.best,
                "loss": mistake.loss,
                "scale": scale_name(mistake.scale),
                "share_lost": mistake.share_lost(),
            })
        });
        return print(json!({
            "accuracy": review.accuracy(), "luck": review.luck(), "moves": record.moves().len(),
            "score": game.score(), "mistakes": mistakes.collect::<Vec<_>>(),
        }));
    }
    print(format_args!(
        "Score {} after {}",
        grouped(game.score()),
        counted(record.moves().len(), "move")
    ))?;
    print(headline(&review))?;
    print(format_args!("Prospects {}\n", graph(&review, 60)))?;
    print(if review.mistakes().next().is_some() {
        "Worst mistakes, by how far the coach could have gone from there"
    } else {
        "No mistakes found"
    })?;
    review.mistakes().try_for_each(|(place, mistake)| {
        print(format_args!("  Move {:<7} {}", grouped(place as u64 + 1), wording::verdict(mistake)))
    })
}

pub(crate) fn headline(review: &Review) -> String {
    let accuracy = review.accuracy().map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%"));
    format!(
        "Accuracy {accuracy} · Luck: {}",
        review.luck().map_or("–", wording::luck).to_lowercase()
    )
}

pub(crate) fn graph(review: &Review, width: usize) -> String {
    let judgements = review.judgements();
    let sampled = judgements.iter().step_by(1 + judgements.len() / 4096);
    sparkline(
        &sampled.map(|judgement| f64::from(judgement.value_played())).collect::<Vec<_>>(),
        width,
    )
}
