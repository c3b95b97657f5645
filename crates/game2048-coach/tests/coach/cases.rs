//! Games on which a coach is easily wrong.

use game2048_ai::Ai;
use game2048_coach::{Coach, Level, ReasonKind, Verdict};
use game2048_core::{Direction, Game, Rules};
use game2048_record::Record;

use crate::{reviewed, reviewed_at};

pub(crate) fn record(name: &str) -> Record {
    let path = format!("{}/tests/data/review-{name}.json", env!("CARGO_MANIFEST_DIR"));
    Record::from_bytes(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn the_board_after_a_spawn_has_the_chance_that_a_hint_gives_it() {
    for record in ["two-chances", "lucky-tile"].map(record) {
        let mut coach = Coach::embedded();
        let review = coach.review(&record);
        for (index, turn) in record.turns().enumerate().take(record.moves().len() - 1) {
            let advice = coach.advise(&turn.after(), &record.rules(), review.level());
            assert_eq!(review.chance_after(index), advice.board_chance(), "move {index}");
        }
    }
}

#[test]
fn a_game_is_graded_nearly_the_same_with_a_few_more_fours() {
    let record = record("eleven-percent");
    let turns = Vec::from_iter(record.turns());
    let [eleven, ten] =
        [record.rules(), Rules::default()].map(|it| reviewed_at(Level::Keen, &turns, &it));
    assert!((eleven.accuracy().unwrap() - ten.accuracy().unwrap()).abs() < 2.0);
    assert_eq!([&eleven, &ten].map(|review| review.count(Verdict::Blunder)), [0, 0]);
}

#[test]
fn the_coachs_own_small_game_has_no_mistake_and_a_grade_to_match() {
    let rules = Rules::default().with_size("3x3".parse().unwrap());
    let (mut game, mut coach) = (Game::with_rules(rules, 1), Coach::new(Ai::without_network()));
    let next = || game.play(coach.best_move(&game.board(), &rules, Level::Beginner)?).ok();
    let review = reviewed(&Vec::from_iter(std::iter::from_fn(next)), &rules);
    assert_eq!(review.mistakes().count(), 0);
    assert!(review.accuracy() > Some(90.0), "{:?}", review.accuracy());
}

#[test]
fn the_best_move_alone_is_the_advices_in_endgames_and_at_a_milestone() {
    let record = record("thrown-16384");
    let (rules, mut coach, mut endgames) = (record.rules(), Coach::embedded(), 0);
    let turns = Vec::from_iter(record.turns());
    let top = turns
        .iter()
        .position(|turn| turn.after().top_tile() == turns[turns.len() - 1].after().top_tile());
    for turn in &turns[top.unwrap() - 60..top.unwrap() + 5] {
        let (board, level) = (turn.before(), Level::Expert);
        let best = coach.best_move(&board, &rules, level);
        assert_eq!(best, coach.advise(&board, &rules, level).best(), "{board}");
        endgames += usize::from(coach.advise(&board, &rules, level).endgame().is_some());
    }
    assert!(endgames > 0);
}

#[test]
fn an_expert_who_throws_a_game_away_is_told() {
    let record = record("thrown-16384");
    let turns = Vec::from_iter(record.turns());
    assert_eq!(Level::for_game(&record), Level::Expert);
    let review = reviewed_at(Level::Expert, &turns[turns.len() - 21..], &record.rules());
    let (_, worst) = review.mistakes().next().unwrap();
    assert!(worst.verdict == Verdict::Blunder && worst.cost() > 0.3, "{worst:?}");
    assert!(review.judgements().iter().filter(|it| it.verdict.is_fault()).count() >= 2);
}

#[test]
fn blind_key_presses_have_faults_long_before_the_end() {
    let keys = [Direction::Left, Direction::Down, Direction::Right, Direction::Down];
    let mut game = Game::new(42);
    let turns = keys.into_iter().cycle().take(260).filter_map(|way| game.play(way).ok());
    let turns = Vec::from_iter(turns);
    let review = reviewed(&turns, &Rules::default());
    let early = review.mistakes().filter(|&(index, _)| index + 10 < turns.len());
    assert!(early.count() >= 2);
}

#[test]
fn equal_tiles_side_by_side_are_not_called_a_chain() {
    let record = record("chain-of-equals");
    for level in Level::ALL {
        let advice = Coach::embedded().advise(&record.opening().board(), &record.rules(), level);
        let mut reasons = advice.reasons(record.moves()[0]).into_iter();
        assert!(reasons.all(|reason| reason.kind != ReasonKind::BreaksChain));
    }
}
