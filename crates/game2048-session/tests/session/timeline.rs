//! What is drawn at each moment.

use crate::*;

/// Each sprite as value, column, row and scale.
fn drawn(session: &App, milliseconds: u64) -> Vec<(u64, f32, f32, f32)> {
    session
        .view(after(milliseconds))
        .board
        .scene
        .sprites
        .iter()
        .map(|sprite| (sprite.tile.value(), sprite.column, sprite.row, sprite.scale))
        .collect()
}

fn merging() -> App {
    let mut session = from_board("8 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0");
    play(&mut session, "L");
    session
}

#[test]
fn tiles_slide_for_100_ms_and_only_then_merge_and_spawn() {
    let session = merging();
    assert_eq!(drawn(&session, 0), [(8, 0.0, 0.0, 1.0), (8, 3.0, 0.0, 1.0)]);
    let halfway = drawn(&session, 50)[1].1;
    assert!(0.1 < halfway && halfway < 1.4, "eased, so past the middle: {halfway}");
    assert!((0..100).all(|moment| {
        drawn(&session, moment).iter().map(|sprite| (sprite.0, sprite.3)).eq([(8, 1.0); 2])
    }));
    let [spawn, merged] = drawn(&session, 150)[..] else { panic!("two tiles") };
    assert!(spawn.0 <= 4 && spawn.3 < 1.0 && merged.0 == 16 && merged.3 > 1.0);
    assert!(drawn(&session, 300).iter().all(|sprite| sprite.3 == 1.0));
    assert_eq!(
        [300, 800].map(|moment| session
            .view(after(moment))
            .board
            .scene
            .points
            .map(|(points, _)| points)),
        [Some(16), None]
    );
}

#[test]
fn undo_slides_the_tiles_back() {
    let mut session = merging();
    session.apply(Command::Undo, NOW);
    assert!((0.1..2.9).contains(&drawn(&session, 80)[1].1));
    assert_eq!(drawn(&session, 200), [(8, 0.0, 0.0, 1.0), (8, 3.0, 0.0, 1.0)]);
}

#[test]
fn a_blocked_move_nudges() {
    let mut session = from_board("8 0/0 0");
    play(&mut session, "L");
    assert!((-0.1..-0.01).contains(&drawn(&session, 70)[0].1));
    assert_eq!(drawn(&session, 200), [(8, 0.0, 0.0, 1.0)]);
}

#[test]
fn no_frame_has_a_ghost_or_a_missing_tile_however_fast_the_commands() {
    let (mut session, mut time) = (seeded(5), 0);
    for step in 0..400_u64 {
        let before = session.game().board().tile_sum();
        let command = [Command::Undo, Command::Redo]
            .get(step as usize % 9)
            .copied()
            .unwrap_or(Command::Move(Direction::ALL[step as usize * 7 % 4]));
        session.apply(command, after(time));
        for moment in time..=time + step % 130 {
            let sum = drawn(&session, moment).iter().map(|sprite| sprite.0).sum();
            assert!([before, session.game().board().tile_sum()].contains(&sum), "step {step}");
        }
        time += step % 130;
    }
}

#[test]
fn speed_scales_the_animation_down_to_off() {
    let column_at_50_ms = |speed| {
        let mut session = from_board("0 0 0 8/0 0 0 0");
        session.keys("o");
        session.click(speed);
        session.keys("⎋");
        play(&mut session, "L");
        drawn(&session, 49).into_iter().find(|sprite| sprite.0 == 8).unwrap().1
    };
    let columns = ["Slow", "Normal", "Fast", "Off"].map(column_at_50_ms);
    assert!(columns.is_sorted_by(|a, b| a > b) && columns[3] == 0.0, "{columns:?}");
}

#[test]
fn an_idle_session_sleeps() {
    let mut session = merging();
    assert_eq!(session.next_frame(after(50)), Some(Duration::ZERO));
    session.flush();
    assert!(session.next_frame(after(1000)) >= Some(Duration::from_secs(1)), "only the clock runs");
    assert_eq!(session.next_frame(after(60_000)), None);
}
