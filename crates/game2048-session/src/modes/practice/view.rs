//! What stands around a puzzle.

use game2048_coach::Progress;

use super::state::{Lesson, Practice, PracticeAction, Series};
use crate::coaching::{JudgedMove, Need, wording};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent};
use crate::modes::mode::{ModeView, close_tool, undo_tool};
use crate::view::{Action, Card, Icon, Row, Tone};

pub(super) fn view(practice: &Practice, context: &Context) -> ModeView {
    let attempt = &practice.attempt;
    let next = Action::own(message!("next"), PracticeAction::Next);
    let toolbar = [
        close_tool(),
        undo_tool(!attempt.earlier.is_empty() || attempt.is_removed),
        reveal(practice).icon(Icon::Bulb),
        next.icon(Icon::Forward).on(Binding::NextPuzzle),
    ];
    let judged = attempt.feedback.judged();
    let hint = attempt.hint.card(&attempt.game, context.coach).filter(|_| !attempt.is_removed);
    let marked = match judged {
        Some(judged) if hint.is_none() => judged.marked(&attempt.game.board()),
        _ => attempt.hint.marked(context.coach),
    };
    let mut cards = cards(practice, context);
    if let Some((hint, first)) = hint.zip(cards.first_mut()) {
        // The answer takes the place of the question or of the last verdict, and keeps its buttons.
        let buttons = first.rows.drain(..).filter(|row| matches!(row, Row::Actions(_)));
        *first = hint.and(buttons.collect::<Vec<_>>());
    }
    let played = match &practice.series {
        Series::Review(mistake) if attempt.earlier.is_empty() => {
            Some((mistake.played, Tone::Plain))
        }
        _ => None,
    };
    ModeView {
        subtitle: Some(subtitle(practice)),
        cards,
        unlisted: Action::on_arrows(|direction| Command::Move(direction).into()),
        marked,
        played,
        suggestion: attempt.hint.suggestion(context.coach),
        ..ModeView::new(message!("title-practice"), toolbar)
    }
}

/// Which puzzle this is.
fn subtitle(practice: &Practice) -> Message {
    match &practice.series {
        Series::Lesson(lesson) => {
            let number = lesson.number.min(lesson.puzzles());
            let count = message!("puzzle-number", number = number, total = lesson.puzzles());
            Message::facts([Message::named("lesson", lesson.topic.name()), count])
        }
        Series::Drills(to_come) => Message::facts([
            message!("drill-origin"),
            message!("drills-left", count = to_come.len()),
        ]),
        Series::Review(mistake) => Message::facts([
            message!("move-number", number = mistake.number),
            message!("puzzle-played", direction = mistake.played),
        ]),
    }
}

fn reveal(practice: &Practice) -> Action {
    let reveal = Action::new(message!("reveal"), Command::Hint).on(Binding::Answer);
    reveal.enabled(
        practice.has_puzzle() && !practice.attempt.is_revealed && !practice.attempt.is_removed,
    )
}

fn cards(practice: &Practice, context: &Context) -> Vec<Card> {
    let attempt = &practice.attempt;
    if attempt.is_removed {
        let undo = Action { icon: None, ..undo_tool(true) };
        let next = Action::own(message!("next-puzzle"), PracticeAction::Next).on(Binding::Confirm);
        let actions = Row::Actions(vec![next.prominent(true), undo]);
        return vec![Card::raised([Row::Text(message!("drill-removed")), actions])];
    }
    let waiting = |work: Message| {
        let excuse = context.coach.excuse(Need::Verdict, &attempt.game.rules());
        vec![Card::raised([Row::Text(excuse.unwrap_or(work))])]
    };
    let mut cards = match (&practice.series, attempt.feedback.judged()) {
        (Series::Lesson(lesson), _) if lesson.is_finished() => vec![recap_card(lesson)],
        _ if !practice.has_puzzle() => waiting(message!("puzzle-searching")),
        (_, Some(judged)) => answer_cards(practice, judged, context),
        _ if attempt.feedback.is_awaited() => waiting(message!("coach-thinking")),
        _ => vec![question_card(practice, context)],
    };
    let extra = match practice.series {
        Series::Drills(_) => {
            Some(Action::own(message!("drill-remove"), PracticeAction::RemoveDrill))
        }
        _ if practice.has_played_on() => {
            Some(Action::new(message!("keep-moves"), Command::PlayFromHere))
        }
        _ => None,
    };
    cards.extend(extra.map(|action| Card::plain([Row::Links(vec![action])])));
    cards
}

fn question_card(practice: &Practice, context: &Context) -> Card {
    let how =
        if context.host.is_touch { message!("puzzle-how-touch") } else { message!("puzzle-how") };
    let Series::Lesson(lesson) = &practice.series else {
        return Card::raised([Row::Heading(message!("puzzle-find")), Row::Note(how)]);
    };
    let tile = practice.attempt.task().map_or(practice.attempt.game.rules().goal(), |task| task.0);
    let task = Message::named("lesson-text", lesson.topic.name()).with("tile", tile);
    Card::raised([Row::Text(task), Row::Note(how)])
}

fn answer_cards(practice: &Practice, judged: &JudgedMove, context: &Context) -> Vec<Card> {
    let attempt = &practice.attempt;
    let mut rows = vec![judged.headline()];
    rows.extend(judged.sentence(attempt.is_revealed));
    let is_compared = attempt.is_revealed && judged.is_fault();
    rows.extend(is_compared.then(|| judged.comparison()).into_iter().flatten());
    let mut notes = Vec::from_iter(judged.chances().filter(|_| !is_compared));
    if matches!(practice.series, Series::Drills(_)) && attempt.earlier.len() == 1 {
        notes.push(Row::Note(match context.profile.drills.due_time(judged.board()) {
            Some(due) => {
                message!("drill-returns", when = wording::when(due, context.now.as_secs()))
            }
            None => message!("drill-learnt"),
        }));
    }
    let task = attempt.task();
    rows.extend(task.map(|(tile, task)| match task {
        Progress::Open => Row::Text(message!("endgame-task", tile = tile)),
        Progress::Made => Row::Text(message!("endgame-made", tile = tile)),
        Progress::Lost if judged.is_fault() => Row::Text(message!("endgame-lost", tile = tile)),
        Progress::Lost => Row::Text(message!("endgame-unlucky", tile = tile)),
    }));
    if judged.is_fault() {
        let again = Action::new(message!("try-again"), Command::Undo).on(Binding::Confirm);
        rows.push(Row::Actions(vec![again.prominent(true), reveal(practice)]));
        let follow_up = attempt.feedback.follow_up_card().filter(|_| attempt.is_revealed);
        return [Card::raised(rows).and(notes)].into_iter().chain(follow_up).collect();
    }
    if matches!(task, Some((_, Progress::Open))) {
        return vec![Card::new(Tone::Good, rows).and(notes)];
    }
    let label = match &practice.series {
        Series::Review(_) => message!("next-mistake"),
        Series::Lesson(lesson) if lesson.number == lesson.puzzles() => message!("lesson-finish"),
        Series::Drills(_) | Series::Lesson(_) => message!("next-puzzle"),
    };
    let next = Action::own(label, PracticeAction::Next).on(Binding::Confirm);
    rows.push(Row::action(next.prominent(true)));
    notes.extend(task.is_none().then(|| Row::Note(message!("puzzle-play-on"))));
    vec![Card::new(Tone::Good, rows).and(notes)]
}

fn recap_card(lesson: &Lesson) -> Card {
    let score = message!("lesson-score", count = lesson.solved, total = lesson.puzzles());
    let recap = Message::named("lesson-recap", lesson.topic.name());
    let close = Action::new(message!("lesson-close"), Intent::Back).on(Binding::Confirm);
    let title = Row::Title(message!("lesson-done"));
    Card::new(
        Tone::Good,
        [title, Row::Text(score), Row::Note(recap), Row::action(close.prominent(true))],
    )
}
