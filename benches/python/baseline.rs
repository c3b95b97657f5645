//! The throughput benchmark's baseline as a library, so that `step.py` can run it in its own process.

#[path = "../throughput/baseline.rs"]
mod baseline;

type Player = Box<dyn Fn(u64) -> (u64, u64)>;

thread_local! {
    static PLAYER: Option<Player> = baseline::player().map(|play| Box::new(play) as Player);
}

/// Plays that many games and gives their moves, or 0 if the processor cannot run it.
#[unsafe(no_mangle)]
pub extern "C" fn play_baseline(games: u64) -> u64 {
    PLAYER.with(|player| player.as_ref().map_or(0, |play| play(games).0))
}
