//! The AI as the options ask for it, and the `review` command.

use std::fs;

use anyhow::{Context, Result};
use game2048_ai::{Ai, Effort, Network, Review, Scale};
use game2048_core::Rules;
use game2048_session::wording::{self, counted, grouped};
use serde_json::json;

use crate::arguments::{self, Strength};
use crate::output::{print, progress_bar, sparkline};

/// The built-in weights are unpacked only if a game under `rules` can use them.
pub(crate) fn ai(strength: &Strength, rules: &Rules) -> Result<Ai> {
    let ai = match &strength.weights {
        Some(path) => {
            let name = || path.display().to_string();
            Ai::with_network(
                Network::from_bytes(&fs::read(path).with_context(name)?).with_context(name)?,
            )
        }
        None if Ai::uses_network(rules) => Ai::embedded(),
        None => Ai::without_network(),
    };
    Ok(ai.with_effort(
        strength
            .depth
            .map(Effort::Depth)
            .or(strength.positions.map(Effort::Positions))
            .unwrap_or_default(),
    ))
}

pub(crate) fn scale_name(scale: Scale) -> &'static str {
    if scale == Scale::Points { "points" } else { "tidiness" }
}

pub(crate) fn review(arguments: &arguments::Review) -> Result<()> {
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
