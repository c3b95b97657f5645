//! The weights, asked for part by part.

use game2048_ai::{Network, Part};
use game2048_session::{Command, Request};

use super::*;

const LATE: &str = "8192 4096 8 4/64 16 4 0/2 0 0 0/0 0 0 0";

/// Answers the requests for weights as a page does, and gives the parts that were asked for.
fn serve(session: &mut App) -> Vec<Part> {
    let mut asked = Vec::new();
    session.settle(NOW);
    while let Some(request) = session.next_request() {
        let Request::Weights(part) = request else { continue };
        asked.push(part);
        session.supply_weights(Ok(Network::embedded().part_to_bytes(part).into()));
        session.settle(NOW);
    }
    asked
}

#[test]
fn a_hint_asks_only_for_the_parts_that_its_board_needs() {
    let mut session = seeded(42);
    assert_eq!(serve(&mut session), []);
    session.apply(Command::Hint, NOW);
    assert_eq!(serve(&mut session), [Part::Opening]);
    assert!(session.suggestion().is_some());

    let mut late = from_board(LATE);
    late.apply(Command::Hint, NOW);
    assert_eq!(serve(&mut late), Part::ALL);
    let mut whole = with_coach(from_board(LATE));
    whole.apply(Command::Hint, NOW);
    assert_eq!(serve(&mut whole), []);
    assert!(late.suggestion().is_some() && late.suggestion() == whole.suggestion());
}

#[test]
fn a_host_that_downloads_ahead_is_asked_as_a_game_comes_near_a_part() {
    for (board, parts) in [("2048 512", 1), ("2048 1024", 3), ("4096 2048", 3), ("8192 2", 4)] {
        let mut session = from_board(&format!("{board} 0 0/0 0 0 0/0 0 0 0/0 0 0 2"));
        session.set_host(host(|host| host.downloads_ahead = true));
        assert_eq!(serve(&mut session), Part::ALL[..parts], "{board}");
    }
}

#[test]
fn a_late_board_waits_for_its_parts_and_gets_no_hint_from_the_early_one() {
    let mut session = from_board(LATE);
    session.supply_weights(Ok(Network::embedded().part_to_bytes(Part::Opening).into()));
    session.apply(Command::Hint, NOW);
    session.settle(NOW);
    assert_eq!(session.suggestion(), None);
    shows!(session, "Waiting for the coach to download");
}
