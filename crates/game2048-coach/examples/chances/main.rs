//! Fits the coach's chances to playouts, and measures the coach. `docs/coach.md` has the method.
//!
//! ```sh
//! cargo run --release --example chances -- fit
//! cargo run --release --example chances -- measure
//! cargo run --release --example chances -- hints [GAMES]
//! ```
//!
//! Playouts are kept in `target/chances/`, so a run that is stopped carries on where it was. Delete
//! a level's files there after a change to its player.

mod accuracy;
mod cache;
mod calibration;
mod descent;
mod expert;
mod fit;
mod hints;
mod players;
mod playout;
mod trails;

use std::{env, error::Error, num::NonZeroU64};

use game2048_coach::Level;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["fit"] => fit::run()?,
        ["hints"] => hints::run(400),
        ["hints", games] => hints::run(games.parse::<NonZeroU64>()?.get()),
        ["measure"] => {
            Level::ALL[..3].iter().try_for_each(|&level| calibration::run(level))?;
            expert::run()?;
            accuracy::run(true)?;
        }
        ["measure", "reviews"] => accuracy::run(false)?,
        ["measure", level] => match level.parse()? {
            Level::Expert => expert::run()?,
            level => calibration::run(level)?,
        },
        _ => {
            return Err(
                "give `fit`, `hints [GAMES]`, `measure`, `measure LEVEL` or `measure reviews`"
                    .into(),
            );
        }
    }
    Ok(())
}
