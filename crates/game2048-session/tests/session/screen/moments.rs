//! What marks a merge, a new top tile, a win, a new best and the end, and how they are spoken.

use game2048_session::view::{Row, Tone};
use game2048_session::{Occasion, Scene};

use crate::*;

fn scene(session: &App, milliseconds: u64) -> Scene {
    session.view(after(milliseconds)).board.scene
}

/// Two of `tile` have just merged, beside `other`.
fn merged(tile: u64, other: u64) -> App {
    let mut session = from_board(&format!("{tile} {tile} 0 0/0 0 0 0/0 0 0 0/{other} 0 0 0"));
    play(&mut session, "L");
    session
}

#[test]
fn a_larger_merge_feels_larger_and_neighbours_never_touch() {
    let feel = |tile| {
        let scene = scene(&merged(tile, 65536), 170);
        let pop = scene.sprites.iter().map(|sprite| sprite.scale).fold(0.0, f32::max);
        pop + scene.bursts.first().map_or(0.0, |burst| burst.reach)
    };
    assert!([2, 8, 32, 128, 512, 4096].map(feel).is_sorted_by(|a, b| a < b));
    let widest = scene(&merged(16384, 2), 170).sprites.last().unwrap().scale;
    assert!(1.1 < widest && widest < 1.12, "the gap between cells is 0.12");
}

#[test]
fn a_top_tile_and_the_win_outlast_the_next_move_and_do_not_hold_it_up() {
    for (tile, occasion) in [(64, Occasion::TopTile), (1024, Occasion::Win)] {
        let mut session = merged(tile, 2);
        session.apply(Command::Move(Direction::Right), after(10));
        assert_eq!(session.moves(), 2);
        assert_eq!(scene(&session, 500).bursts[0].occasion, occasion);
        assert_eq!(scene(&session, 2000).bursts, []);
    }
}

#[test]
fn reduced_motion_has_none_of_it() {
    let mut session = from_board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    session.set_host(host(|host| host.reduces_motion = true));
    play(&mut session, "L");
    assert!((0..2000).step_by(50).all(|moment| scene(&session, moment).bursts.is_empty()));
    shows!(session, "2048!");
}

#[test]
fn passing_the_best_is_marked_once_and_a_record_ends_in_gold() {
    let mut session = seeded(42);
    play(&mut session, &"LURD".repeat(8));
    let best = session.best_score();
    session.apply(Command::NewGame { size: None, seed: Some(43) }, NOW);
    let mut moments = Vec::new();
    for (step, &direction) in (1..).zip(Direction::ALL.iter().cycle().take(4000)) {
        session.apply(Command::Move(direction), after(2000 * step));
        if scene(&session, 2000 * step + 10).new_best.is_some() {
            assert!(session.announcement().contains("New best."));
            moments.push(session.game().score());
        }
        if session.game().is_over() {
            break;
        }
    }
    assert!(matches!(moments[..], [score] if best < score && score < best + 100), "{moments:?}");
    let view = session.view(after(10_000_000));
    assert_eq!((view.cards[0].tone, view.scores[1].tone), (Tone::Gold, Tone::Gold));
    assert!(view.errors().next().is_none() && view.board.scene.fade == 1.0);
}

#[test]
fn a_move_is_spoken_once_and_each_part_is_a_sentence() {
    let mut session = with_coach(merged(1024, 2));
    assert!(
        session.announcement().contains("Made 2048.")
            && session.announcement().contains("2048! You win")
    );
    session.keys("f");
    session.click("Judge each move of my game");
    session.keys("d");
    assert!(session.announcement().starts_with("Right."));
    session.click("Stop judging");
    assert!(!session.announcement().contains("Right.") && !session.announcement().contains(".."));
}

#[test]
fn the_way_to_slide_is_told_only_at_first() {
    let mut session = seeded(42);
    shows!(session, "Slide with the arrow keys");
    play(&mut session, "LURDLURD");
    assert!(!session.text().contains("Slide with"));
}

#[test]
fn a_hint_is_one_sentence_its_bars_and_the_tiles_that_it_speaks_of() {
    let mut session = with_coach(from_board("2 0 0 0/0 4 0 0/8 16 2 0/128 64 32 4"));
    session.keys("t");
    let view = session.view(NOW);
    let [Row::Lead(lead, Some(why)), Row::Moves(bars), Row::Note(_)] = &view.cards[0].rows[..]
    else {
        panic!("{}", session.text())
    };
    assert_eq!(lead.to_string(), format!("Play {}.", bars[0].directions[0]));
    assert!(bars.iter().all(|bar| bar.share <= bars[0].share));
    let tile = view.board.tiles.get(view.board.marked[0]).unwrap();
    assert!(why.to_string().contains(&tile.to_string()), "{why}");
}

#[test]
fn digits_enter_a_tile_in_the_editor() {
    let mut session = seeded(42);
    session.send(paste("2 2 2 2/2 2 2 2"));
    session.keys("128d5d20d0s4096a24a9");
    assert_eq!(session.game().board().to_string(), "128 512 2048 0/2 2 4 4096");
}

#[test]
fn one_choice_gives_a_square_board() {
    let mut session = seeded(42);
    session.click("New");
    session.click_first("6");
    session.click("Start on 6x6");
    assert_eq!(session.game().board().size().to_string(), "6x6");
}
