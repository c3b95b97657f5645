//! For the statistics: the trend of the player's accuracy, and the habits that cost most.

use std::collections::BTreeMap;

use game2048_coach::{ReasonKind, Topic};

use crate::coaching::wording::{accuracy, habit, lesson_action};
use crate::i18n::{Argument, Message, message};
use crate::store::Grade;
use crate::view::{Bar, Row};

/// Few enough for each bar to have its figure on a phone.
const CHARTED_REVIEWS: usize = 8;
/// The latest reviews, which are compared with as many before them.
const RECENT_REVIEWS: usize = 5;
const LISTED_HABITS: usize = 5;
/// A trend needs this many reviews on each side.
const LEAST_REVIEWS: usize = 3;
/// A change in mean accuracy may well be chance unless it is this many percentage points, and this
/// many times its standard error.
const CLEAR_CHANGE: f64 = 3.0;
const CLEAR_ERRORS: f64 = 2.5;

pub(super) fn latest<T>(all: &[T], count: usize) -> &[T] {
    &all[all.len().saturating_sub(count)..]
}

/// `grades` are oldest first. Accuracies by different coaches do not compare, so only the latest
/// coach's are shown.
pub(super) fn rows(grades: &[&Grade]) -> Vec<Row> {
    let latest_coach = grades.iter().filter_map(|grade| grade.coach).max();
    let (current, outdated): (Vec<&Grade>, Vec<_>) =
        grades.iter().partition(|grade| grade.coach.is_some() && grade.coach == latest_coach);
    let mut rows =
        accuracy_rows(&Vec::from_iter(current.iter().filter_map(|grade| grade.accuracy)));
    rows.extend(habit_rows(latest(&current, RECENT_REVIEWS)));
    rows.extend(grades.is_empty().then(|| Row::Note(message!("statistics-no-reviews"))));
    if !outdated.is_empty() {
        rows.push(Row::Note(message!("statistics-outdated", count = outdated.len())));
    }
    rows
}

fn accuracy_rows(all: &[f64]) -> Vec<Row> {
    let Some(&last) = all.last() else { return Vec::new() };
    let count = RECENT_REVIEWS.min(all.len() / 2);
    if count == 0 {
        return vec![Row::Text(message!("trend-first", share = accuracy(last)))];
    }
    let (earlier, later) = latest(all, 2 * count).split_at(count);
    let (before, now) = (mean(earlier), mean(later));
    let trend = match is_clear_change(earlier, later) {
        true if now > before => message!("trend-rising"),
        true => message!("trend-falling"),
        false => message!("trend-unclear"),
    };
    let figures =
        message!("trend-figures", count = count, now = accuracy(now), before = accuracy(before));
    let bar = |&grade: &f64| Bar {
        label: Some(accuracy(grade)),
        height: grade as f32 / 100.0,
        is_faint: false,
    };
    let bars = latest(all, CHARTED_REVIEWS).iter().map(bar).collect();
    let chart = Row::Bars(message!("chart-accuracy"), bars);
    vec![chart, Row::Text(Message::sentences([trend, figures]))]
}

fn mean(some: &[f64]) -> f64 {
    some.iter().sum::<f64>() / some.len() as f64
}

fn is_clear_change(earlier: &[f64], later: &[f64]) -> bool {
    let variance_of_mean = |some: &[f64]| {
        let squares = some.iter().map(|it| (it - mean(some)).powi(2)).sum::<f64>();
        squares / (some.len() * (some.len() - 1)) as f64
    };
    let error = || (variance_of_mean(earlier) + variance_of_mean(later)).sqrt();
    later.len() >= LEAST_REVIEWS
        && (mean(later) - mean(earlier)).abs() >= CLEAR_CHANGE.max(CLEAR_ERRORS * error())
}

fn habit_rows(grades: &[&Grade]) -> Vec<Row> {
    let mut costs = BTreeMap::<ReasonKind, (f32, usize)>::new();
    for grade in grades {
        for (name, cost) in &grade.costs {
            let Ok(reason) = name.parse::<ReasonKind>() else { continue };
            let total = costs.entry(reason).or_default();
            *total = (total.0 + cost, total.1 + grade.mistakes.get(name).unwrap_or(&0));
        }
    }
    let mut habits = Vec::from_iter(costs);
    habits.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
    let whole: f32 = habits.iter().map(|(_, (cost, _))| cost).sum();
    if whole <= 0.0 {
        return Vec::new();
    }
    let mut rows = vec![Row::Note(message!("chart-habits", count = grades.len()))];
    habits.truncate(LISTED_HABITS);
    for &(reason, (cost, mistakes)) in &habits {
        let share =
            message!("percent", value = Argument::Decimal(f64::from(100.0 * cost / whole), 0));
        let figures = message!("habit-figures", count = mistakes, share = share);
        rows.push(Row::Share(habit(reason), cost / whole, figures));
    }
    let lesson = habits.iter().find_map(|&(reason, _)| Topic::for_habit(reason));
    rows.extend(lesson.map(|topic| Row::action(lesson_action(topic))));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend(accuracies: &[f64]) -> String {
        let Some(Row::Text(text)) = accuracy_rows(accuracies).pop() else { unreachable!() };
        text.to_string()
    }

    #[test]
    fn a_trend_is_claimed_only_where_the_games_show_one() {
        for unclear in
            [&[57.0, 23.0, 30.0][..], &[20.0, 60.0], &[57.0, 23.0, 30.0, 62.0, 28.0, 45.0]]
        {
            assert!(trend(unclear).starts_with("There is no clear trend"), "{unclear:?}");
        }
        assert!(trend(&[30.0, 34.0, 28.0, 45.0, 50.0, 47.0]).starts_with("You are getting more"));
        assert!(trend(&[45.0, 50.0, 47.0, 30.0, 34.0, 28.0]).starts_with("You have been less"));
    }
}
