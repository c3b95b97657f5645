//! Reviews that teach: reasons, trying again, drills and lessons.

use game2048_session::Request;

use crate::*;

const DAY: u64 = 86_400_000;

fn reviewed(memory: &Memory) -> App {
    let mut session = with_coach(open(memory, Some(42)));
    lose(&mut session);
    session.keys("v");
    session
}

/// The move that the coach would play on the board on show.
fn answer(session: &App) -> Direction {
    game2048_coach::Coach::embedded()
        .advise(&session.game().board(), &session.game().rules(), game2048_coach::Level::Beginner)
        .best()
        .unwrap()
}

#[test]
fn a_mistake_is_explained_tried_and_followed_by_the_next() {
    let mut session = reviewed(&Memory::default());
    session.click("First mistake");
    shows!(session, "Your chance of making 256", "Played · ", "Better · ");
    let (played, best) = (session.record().moves()[session.moves()], session.suggestion().unwrap());
    let board = session.game().board();

    session.keys("⏎");
    assert_eq!((session.title().as_str(), session.suggestion()), ("Practice", None));
    session.send(Input::Swipe(played));
    assert!(!session.text().contains("Better"), "the answer waits to be asked for");
    session.click("Answer");
    shows!(session, "Better · ");
    session.click("Try again");
    session.send(Input::Swipe(best));
    shows!(session, "Best\nYou slid");
    session.click("Next mistake");
    assert!(session.title().as_str() == "Practice" && session.game().board() != board);
    session.keys("⎋");
    shows!(session, "Better · ");
    assert_eq!(session.games().games.len(), 1);
}

#[test]
fn a_review_is_kept_and_shows_in_the_list_and_the_statistics() {
    let memory = Memory::default();
    let session = reviewed(&memory);
    let text = session.text();
    drop(session);

    // With no weights, the grade could not be made again.
    let mut session = open(&memory, None);
    session.keys("g");
    shows!(session, "% accurate");
    session.keys("⎋i");
    shows!(session, "Your accuracy was ", "Your habits by what they cost", " mistakes, ", "0 of 3");
    drop(session);
    let mut session = with_coach(open(&memory, None));
    session.keys("v");
    assert_eq!(session.text(), text);
}

#[test]
fn drills_come_again_at_growing_intervals_and_touch_no_score() {
    let memory = Memory::default();
    let mut session = reviewed(&memory);
    let before = session.games().statistics();
    session.keys("⎋f");
    let drill = session.offered("Drill your mistakes")[0].offer;
    for (day, rest) in [(0, 1), (1, 3), (4, 7)] {
        let now = after(day * DAY);
        assert!(session.text_at(now).contains("3 to do now"), "day {day}");
        session.handle(Input::Press(drill), now);
        for _ in 0..3 {
            let best = answer(&session);
            session.handle(Input::Swipe(best), now);
            session.settle(now);
            session.handle(Input::Key(Key::Enter), now);
        }
        assert!(
            session.text_at(after((day + rest) * DAY - 1000)).contains("The next is due"),
            "day {day}"
        );
    }
    assert_eq!(session.games().statistics(), before);
    drop(session);
    let mut session = open(&memory, None);
    session.keys("i");
    shows!(session, "Drills solved\n3 of 3");
}

#[test]
fn a_drill_that_is_given_up_comes_back_in_minutes() {
    let mut session = reviewed(&Memory::default());
    session.keys("⎋f");
    session.click("Drill your mistakes");
    session.keys("t⎋");
    shows!(session, "2 to do now");
    assert!(session.text_at(after(600_000)).contains("3 to do now"));
}

#[test]
fn each_lesson_has_a_few_puzzles_a_recap_and_a_tick() {
    let memory = Memory::default();
    for (lesson, puzzles) in
        [("The corner", 5), ("The chain", 5), ("The locked row", 5), ("Solved endgames", 3)]
    {
        let mut session = with_coach(open(&memory, Some(42)));
        session.keys("f");
        session.click(lesson);
        for number in 1..=puzzles {
            shows!(session, format!("{lesson} · {number} of {puzzles}"));
            session.keys("t");
            assert_eq!(session.text().contains("Exact chance"), lesson == "Solved endgames");
            session.send(Input::Swipe(session.suggestion().unwrap()));
            shows!(session, "Best\nYou slid");
            while session.text().contains("Play on until") {
                session.keys("t");
                shows!(session, "Exact chance of a new 64");
                session.send(Input::Swipe(session.suggestion().unwrap()));
                shows!(session, "Best\nYou slid");
            }
            session.keys("⏎");
        }
        shows!(session, "Lesson done", format!("You solved 0 of {puzzles}"));
        session.keys("⏎");
        shows!(session, format!("✓ {lesson}"));
        assert!(session.games().games.is_empty());
    }
}

#[test]
fn drills_come_in_turn_say_when_they_return_and_can_be_removed() {
    let memory = Memory::default();
    let mut session = reviewed(&memory);
    session.keys("⎋f");
    session.click("Drill your mistakes");
    let mut boards = Vec::new();
    for _ in 0..3 {
        boards.push(session.game().board());
        session.keys("n");
    }
    assert!(boards[0] != boards[1] && boards[1] != boards[2] && boards[0] != boards[2]);
    shows!(session, "That is all the drills", "3 to do now");
    session.click("Drill your mistakes");
    session.click("Remove this drill");
    session.click("Next puzzle");
    session.send(Input::Swipe(answer(&session)));
    shows!(session, "This drill comes back tomorrow");
    drop(session);
    let mut session = with_coach(open(&memory, None));
    session.keys("vi");
    shows!(session, "Drills solved\n1 of 2");
}

#[test]
fn trying_a_move_in_a_review_is_no_answer_to_its_drill() {
    let mut session = reviewed(&Memory::default());
    session.keys("m");
    let best = session.suggestion().unwrap();
    session.keys("⏎");
    session.send(Input::Swipe(best));
    session.keys("i");
    shows!(session, "Drills solved\n0 of 3");
}

#[test]
fn moves_played_on_from_a_mistake_are_not_dropped_without_a_question() {
    for (answer, games, title) in [("Keep as a game", 2, "2048"), ("Discard them", 1, "Review")] {
        let mut session = reviewed(&Memory::default());
        session.keys("m⏎");
        for _ in 0..2 {
            session.send(Input::Swipe(self::answer(&session)));
        }
        let board = session.game().board();
        session.keys("⎋");
        assert_eq!(session.title(), "Keep these moves?");
        session.click(answer);
        assert_eq!((session.games().games.len(), session.title().as_str()), (games, title));
        assert_eq!(session.game().board() == board, games == 2);
    }
}

#[test]
fn a_judged_game_offers_to_take_a_blunder_back() {
    let mut session = with_coach(seeded(42));
    session.keys("f");
    session.click("Judge each move of my game");
    let mut keys = "awds".chars().cycle();
    while session.offered("Take it back").is_empty() {
        assert!(!session.game().is_over());
        session.keys(&keys.next().unwrap().to_string());
    }
    let moves = session.moves();
    session.click("Take it back");
    assert_eq!((session.moves(), session.help().to_string().as_str()), (moves - 1, "undo, hint"));
}

#[test]
fn a_hint_is_in_chances_where_they_are_measured() {
    let mut session = with_coach(seeded(42));
    session.keys("t");
    shows!(session, "Play ", "Your chance of making 256", "%");
    session.send(paste("2 0 0 0 0/0 0 0 0 0/0 0 2 0 0"));
    shows!(session, "Play ", "Best");
    assert!(!session.text().contains('%'), "no chance is measured on 5x3");
}

#[test]
fn the_coach_tells_the_truth_where_there_is_nothing_to_say() {
    let mut session = with_coach(seeded(42));
    session.send(paste("16 32 64 128/256 512 16 32/8 64 128 256/0 16 32 64"));
    shows!(session, "Every move ends the game");
    assert_eq!(session.suggestion(), None);
    session.send(paste(r#"{"version":1,"size":"4x4","seed":"1","moves":""}"#));
    session.keys("v");
    shows!(session, "There are no moves to review.");
    assert!(!session.text().contains("No mistakes"));
}

#[test]
fn the_coach_says_what_it_waits_for() {
    let mut session = seeded(42);
    session.keys("p");
    shows!(session, "Waiting for the coach to download");
    session.keys("awdsv");
    shows!(session, "Waiting for the coach to download");
}

#[test]
fn a_stand_in_is_named_never_grades_and_gives_way_to_the_coach() {
    let mut session = seeded(42);
    session.supply_weights(Err("HTTP 503".to_owned()));
    session.keys("awdst");
    shows!(session, "HTTP 503", "A rule of thumb says");
    session.keys("v");
    shows!(session, "could not be loaded. It is being tried again");

    assert_eq!(session.next_frame(after(1000)), Some(Duration::from_secs(1)));
    session.tick(after(2000), || true);
    assert_eq!(
        [session.next_request(), session.next_request()],
        [Some(Request::Weights(game2048_ai::Part::Opening)), None]
    );
    let mut session = with_coach(session);
    session.settle(NOW);
    shows!(session, "Too little has been at stake");
    assert_eq!(session.error(), None);
}

#[test]
fn a_solved_endgame_is_shown_as_exact() {
    let mut session = with_coach(seeded(42));
    session.send(paste("16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2"));
    shows!(session, "Exact chance of a new 128", "81%\n77%\n0%");
}

#[test]
fn a_hint_says_why_the_best_move_is_best() {
    let mut session = with_coach(seeded(42));
    session.send(paste("256 16 4 4/2 64 32 16/4 2 8 4/2 4 2 8"));
    shows!(session, "Play right.\nIt runs less risk of ending the game.", "\n0%");
    session.send(paste("16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2"));
    shows!(session, "It keeps the 16384 in a corner.");
}

#[test]
fn a_review_has_no_summary_until_it_is_done() {
    let mut session = with_coach(seeded(42));
    lose(&mut session);
    session.handle(Input::Key(Key::Char('v')), NOW);
    session.flush();
    let mut seen_in_part = 0;
    for _ in 0..1000 {
        let mut steps = 0..10;
        session.tick(NOW, || steps.next().is_some());
        if session.can("Stop the review") {
            let text = session.text();
            assert!(!text.contains("Your accuracy") && !text.contains("at stake"), "{text}");
            seen_in_part += usize::from(text.contains('%'));
        }
    }
    assert!(seen_in_part > 5, "{seen_in_part}");
    shows!(session, "Your accuracy was");
}

#[test]
fn judging_and_the_chosen_level_outlast_a_reload_and_a_new_game() {
    let memory = Memory::default();
    let mut session = with_coach(open(&memory, Some(42)));
    session.keys("f");
    session.click("Judge each move of my game");
    session.keys("o");
    session.click("Keen");
    drop(session);
    let mut session = with_coach(open(&memory, None));
    session.keys("nawd");
    shows!(session, "Your chance of making 2048");
}

#[test]
fn a_table_with_no_measured_gain_is_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = with_coach(seeded(42));
    session.set_host(host(|host| host.tables = Some(folder.path().to_owned())));
    session.send(paste("2 4 8 0/0 0 0 0/0 0 2 0/0 0 0 0"));
    assert!(session.suggestion().is_some() && !session.text().contains("table"));
}

#[test]
fn a_table_is_offered_with_its_cost_and_its_building_can_be_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = seeded(42);
    session.send(paste("2 4 8/0 0 0/0 0 2"));
    assert!(!session.text().contains("table"), "a page can have none");
    session.set_host(host(|host| host.tables = Some(folder.path().to_owned())));
    shows!(session, "Build the 3x3 table", " min, ", " of disk", "5,500 points instead of 4,300");
    session.click("Build the 3x3 table");
    shows!(session, "Building the 3x3 table: ");
    assert!(session.next_frame(after(5000)).is_some());
    session.click("Stop building");
    wait_until(|| {
        session.settle(NOW);
        session.can("Build the 3x3 table")
    });
    assert_eq!(session.error(), None);
}

#[test]
fn a_drill_gives_its_reviews_verdict_whatever_the_players_level_has_become() {
    for level in ["Beginner", "Casual", "Keen", "Expert"] {
        let mut session = reviewed(&Memory::default());
        let (record, mut coach) = (session.record(), game2048_coach::Coach::embedded());
        let review = coach.review(&record);
        session.keys("⎋o");
        session.click(level);
        session.keys("⎋f");
        session.click("Drill your mistakes");
        for (_, mistake) in review.key_mistakes().take(3) {
            assert_eq!(session.game().board(), mistake.advice.board());
            session.send(Input::Swipe(mistake.played));
            let verdict = game2048_session::wording::verdict(mistake.verdict);
            let chances = game2048_session::wording::chances(mistake).unwrap();
            shows!(
                session,
                format!("{verdict}\nYou slid"),
                chances.to_string(),
                "comes back in 10 minutes"
            );
            session.keys("n");
        }
    }
}

#[test]
fn an_endgame_counts_as_solved_only_at_its_end() {
    let mut session = with_coach(seeded(42));
    let (mut coach, tile) =
        (game2048_coach::Coach::embedded(), game2048_core::Tile::new(64).unwrap());
    let mut play_exactly = |session: &mut App| {
        let (board, rules) = (session.game().board(), session.game().rules());
        let best = loop {
            if let std::task::Poll::Ready(advice) = coach.advise_toward(&board, &rules, tile) {
                break advice.unwrap().best().unwrap();
            }
        };
        session.send(Input::Swipe(best));
    };
    session.keys("f");
    session.click("Solved endgames");
    play_exactly(&mut session);
    shows!(session, "Play on until");
    session.keys("n");
    for number in 1..=3 {
        shows!(session, format!("{number} of 3"));
        play_exactly(&mut session);
        while session.text().contains("Play on until") {
            play_exactly(&mut session);
        }
        assert!(!session.text().contains("can no longer"), "{}", session.text());
        session.keys("⏎");
    }
    shows!(session, "You solved 3 of 3");
}

#[test]
fn a_gap_in_the_row_is_shown_before_the_new_tile_can_fill_it() {
    let mut session = with_coach(seeded(42));
    session.keys("f");
    session.click("The locked row");
    session.keys("t");
    let (board, answer) = (session.game().board(), session.suggestion().unwrap());
    for wrong in board.legal_moves().into_iter().filter(|&way| way != answer) {
        session.send(Input::Swipe(wrong));
        shows!(session, "It leaves a gap");
        assert_eq!(session.game().board(), board.slide(wrong).unwrap().board());
    }
    session.send(Input::Swipe(answer));
    shows!(session, "Best\nYou slid");
}
