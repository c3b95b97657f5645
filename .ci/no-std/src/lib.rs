#![no_std]

use game2048_core::{Direction, Game};

pub fn points_of_a_first_move(seed: u64) -> u64 {
    Game::new(seed).play(Direction::Left).map_or(0, |turn| turn.points())
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
