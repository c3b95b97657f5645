//! A review's graph, its list, and the ways to get about it.

use game2048_ai::{Ai, Effort, Player};
use game2048_core::{Game, Rules};
use game2048_record::Record;
use game2048_session::view::{Row, Timeline, Tone};

use crate::*;

fn lost_and_reviewed() -> App {
    let mut session = with_coach(seeded(42));
    lose(&mut session);
    session.keys("v");
    session
}

fn timeline(session: &App) -> Timeline {
    session.view(NOW).timeline.unwrap()
}

/// A replay of a quick player's game, from its first move.
fn opened(size: &str, moves: usize) -> App {
    let rules = Rules::default().with_size(size.parse().unwrap());
    let record = Record::new(rules, 7);
    let (mut game, mut played): (Game, _) = (record.opening(), Vec::new());
    let mut player = Ai::without_network().with_effort(Effort::Depth(1));
    while let Some(direction) =
        player.choose(&game.board(), &rules).filter(|_| played.len() < moves)
    {
        game.play(direction).unwrap();
        played.push(direction);
    }
    let mut session = with_coach(seeded(1));
    session.send(file(record.with_moves(played).unwrap().to_json()));
    session
}

#[test]
fn each_new_top_tile_is_a_step_up_and_the_graph_is_never_blank() {
    let mut other_size = opened("5x5", 300);
    let unreviewed = timeline(&other_size);
    other_size.keys("v");
    assert_eq!(timeline(&other_size).levels, unreviewed.levels);
    for mut session in [lost_and_reviewed(), other_size] {
        let Timeline { graph, levels, length, .. } = timeline(&session);
        assert_eq!((graph[0].0, graph.last().unwrap().0), (0, length));
        assert!(graph.iter().all(|&(_, height)| 0.0 < height && height <= 1.0));
        let height_at = |moves| graph.iter().find(|point| point.0 == moves).unwrap().1;
        session.keys("⇥");
        for &(tile, level) in levels.iter().rev() {
            session.keys("[");
            assert_eq!(session.game().board().top_tile(), Some(tile));
            assert!(height_at(session.moves() - 1) < level && level <= height_at(session.moves()));
        }
    }
}

#[test]
fn the_list_the_graph_and_the_keys_have_the_same_mistakes_in_the_order_of_play() {
    let mut session = lost_and_reviewed();
    let marks = timeline(&session).marks;
    let rows = session.view(NOW).cards.into_iter().flat_map(|card| card.rows);
    let entries = rows.filter_map(|row| match row {
        Row::Entry(tone, number, _) => {
            Some((number.to_string().parse::<usize>().unwrap() - 1, tone))
        }
        _ => None,
    });
    assert!(entries.eq(marks.iter().map(|mark| (mark.moves, mark.tone))));
    assert!(marks.len() > 1 && marks.is_sorted_by_key(|mark| mark.moves));
    for mark in marks.iter().rev() {
        session.send(Input::Key(Key::Arrow(Direction::Up)));
        let board = session.view(NOW).board;
        let played = session.record().moves()[mark.moves];
        assert_eq!((session.moves(), board.played), (mark.moves, Some((played, mark.tone))));
        assert!(board.suggestion.is_some_and(|better| better != played) && mark.tone != Tone::Good);
    }
    session.send(Input::Key(Key::Arrow(Direction::Down)));
    assert_eq!(session.moves(), marks[1].moves);
}

#[test]
fn a_move_has_one_number_on_the_screen() {
    let mut session = lost_and_reviewed();
    session.keys("m");
    let number = session.moves() + 1;
    shows!(session, format!("Move {number} of "), format!("\n{number}\n"));
    assert!(!session.text().contains(&format!("{} moves", session.moves())));
}

#[test]
fn any_move_of_a_30_000_move_game_is_a_few_dozen_keys_away() {
    let mut session = opened("7x7", 30_000);
    assert!(timeline(&session).length == 30_000 && timeline(&session).graph.len() < 500);
    session.keys("7..,d");
    assert_eq!(session.moves(), 21_051);
    let top = session.game().board().top_tile().unwrap();
    session.keys("[a");
    assert!(session.game().board().top_tile() < Some(top));
    session.keys("0");
    session.click(&format!("Go to the first {top}"));
    let made = session.moves();
    session.keys("[]");
    assert_eq!((session.moves(), session.game().board().top_tile()), (made, Some(top)));
}

#[test]
fn the_review_of_a_game_from_a_file_ends_on_its_summary() {
    let mut session = opened("4x4", 2000);
    assert_eq!(session.moves(), 0);
    session.keys("v");
    shows!(session, "Your accuracy was", "First mistake");
}

#[test]
fn next_asks_before_it_drops_moves_and_an_undo_shows_the_last_verdict() {
    let mut session = lost_and_reviewed();
    session.keys("m⏎");
    while session.moves() < 3 {
        let direction = session.game().legal_moves().get(0).unwrap();
        session.send(Input::Swipe(direction));
    }
    session.keys("u");
    assert!(session.text().contains("You slid") && !session.text().contains("Find the better"));
    session.keys("n");
    assert_eq!(session.title(), "Keep these moves?");
    session.click("Discard them");
    assert_eq!((session.title().as_str(), session.moves()), ("Practice", 0));
}

#[test]
fn a_double_tap_removes_one_drill_and_an_undo_keeps_it() {
    let mut session = lost_and_reviewed();
    session.keys("⎋f");
    shows!(session, "3 to do now");
    for (keys, left) in [("u⎋", "3 to do now"), ("⎋", "2 to do now")] {
        session.click("Drill your mistakes");
        let remove = session.offered("Remove this drill")[0].offer;
        session.send(Input::Press(remove));
        session.send(Input::PressAgain(remove));
        session.keys(keys);
        shows!(session, left);
    }
}
