//! A review for people: how the game went, how it ended, and why.

use anyhow::Result;
use game2048_coach::{Coach, Judgement, Review, Verdict};
use game2048_core::{Direction, Game};
use game2048_session::{Message, message, wording};

use super::picture::{Picture, side_by_side};
use crate::output::{counted, grouped, level, print, score_after};

const GRAPH_WIDTH: usize = 60;
const TEXT_WIDTH: usize = 80;

/// The key mistakes and the ending get boards. With `all`, the others get a line each.
pub(super) fn tell(review: &Review, game: &Game, coach: &mut Coach, all: bool) -> Result<()> {
    print(format_args!("Score {}", score_after(game.score(), review.judgements().len())))?;
    if review.judgements().is_empty() {
        return print("There are no moves to review.");
    }
    print(textwrap::fill(&wording::story(review).to_string(), TEXT_WIDTH))?;
    let count =
        |verdict: Verdict| format!("{} {}", verdict.name(), grouped(review.count(verdict) as u64));
    print(format_args!("Moves: {}\n", Verdict::ALL.map(count).join(" · ")))?;
    if review.judgements().iter().any(|it| it.advice.chance(it.played).is_some()) {
        print("Chance of the next milestone, from 0% (▁) to 100% (█)")?;
        print(graph(review) + "\n")?;
    }
    let habit = review.habits().first().map(wording::worst_habit);
    let advice = [habit, review.practice().map(wording::lesson), wording::luck(review)];
    advice.into_iter().flatten().try_for_each(print)?;
    let spawn = |(index, _)| Some((index, wording::spawn(review, index)?));
    let endgames = review.endgames().into_iter().filter(|it| all || it.kept < 0.9);
    let endgames = endgames.map(|it| (*it.moves.start(), wording::endgame(&it)));
    for (index, facts) in review.decisive_spawns().filter_map(spawn).chain(endgames) {
        print(format_args!("   {}", at(index, facts)))?;
    }
    let listed = review.listed_mistakes(0);
    if !listed.is_empty() {
        print("\nThe moves that mattered most. [ ] marks the tiles that the reason is about.")?;
    }
    for &(index, mistake) in &listed {
        let is_ending = review.ending().is_some_and(|(ending, _)| ending == index);
        let ending = is_ending.then(|| message!("review-how-it-ended"));
        let facts = [wording::verdict(mistake.verdict)].into_iter().chain(ending);
        print(format_args!("\n{}", at(index, facts)))?;
        explain(mistake, coach)?;
    }
    let mut others = review.listed_mistakes(usize::MAX);
    others.retain(|(index, _)| listed.iter().all(|(shown, _)| shown != index));
    if !others.is_empty() {
        let more = counted(others.len(), "more fault");
        print(format_args!("\n{more}{}", if all { "" } else { " (--all lists them)" }))?;
    }
    let line =
        |it: (usize, _)| print(format_args!("   {}", at(it.0, wording::mistake(review, it))));
    others.into_iter().filter(|_| all).try_for_each(line)
}

fn at(index: usize, facts: impl IntoIterator<Item = Message>) -> String {
    format!("Move {} · {}", grouped(index as u64 + 1), Message::facts(facts))
}

/// The full height is a sure thing, and each bar is the lowest that the chance fell in its moves.
fn graph(review: &Review) -> String {
    let judgements = review.judgements();
    let bar = |moves: &[Judgement]| {
        let lowest = moves.iter().filter_map(|it| it.advice.chance(it.played)).reduce(f32::min);
        lowest.map_or(' ', |lowest| level(lowest.into()))
    };
    judgements.chunks(judgements.len().div_ceil(GRAPH_WIDTH)).map(bar).collect()
}

fn explain(mistake: &Judgement, coach: &mut Coach) -> Result<()> {
    for sentence in wording::chances(mistake)
        .into_iter()
        .chain([wording::against(mistake.reason, mistake.best)])
    {
        print(format_args!("   {sentence}"))?;
    }
    let board = mistake.advice.board();
    let marked = mistake.reason.map(|reason| reason.cells).unwrap_or_default();
    let after = |direction: Direction, label: &str| Picture {
        title: format!("{label}: {direction}"),
        board: board.slide(direction).map_or(board, |slide| slide.board()),
        marked: marked.after(&board, direction),
    };
    let before = Picture { title: "Before".to_owned(), board, marked };
    let pictures = [before, after(mistake.played, "Played"), after(mistake.best, "Best")];
    print(format_args!("\n{}\n", side_by_side(&pictures)))?;
    let line = coach.best_line(mistake);
    let line: Vec<_> = line.iter().map(|turn| turn.direction().to_string()).collect();
    print(format_args!("   With average luck, the coach would play {}", line.join(", ")))
}
