//! What stands around a puzzle.

use game2048_coach::Progress;
use game2048_core::Direction;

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
        undo_tool(!attempt.earlier.is_empty()),
        reveal(practice).icon(Icon::Bulb),
        next.icon(Icon::Arrow(Direction::Right)).on(Binding::NextPuzzle),
    ];
    let judged = attempt.feedback.judged();
    let hint = attempt.hint.card(&attempt.game, context.coach);
    ModeView {
        cards: hint.into_iter().chain(cards(practice, context)).collect(),
        unlisted: Action::on_arrows(|direction| Command::Move(direction).into()),
        marked: judged.map(|judged| judged.marked(&attempt.game.board())).unwrap_or_default(),
        suggestion: attempt.hint.suggestion(context.coach),
        ..ModeView::new(message!("title-practice"), toolbar)
    }
}

fn reveal(practice: &Practice) -> Action {
    let reveal = Action::new(message!("reveal"), Command::Hint).on(Binding::Answer);
    reveal.enabled(practice.has_puzzle() && !practice.attempt.is_revealed)
}

fn cards(practice: &Practice, context: &Context) -> Vec<Card> {
    let attempt = &practice.attempt;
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
    cards.extend(extra.map(|action| Card::plain([Row::action(action)])));
    cards
}

fn question_card(practice: &Practice, context: &Context) -> Card {
    let how =
        if context.host.is_touch { message!("puzzle-how-touch") } else { message!("puzzle-how") };
    let about = match &practice.series {
        Series::Lesson(lesson) => {
            let tile = practice.attempt.task().map(|(tile, _)| tile);
            let task = Message::named("lesson-text", lesson.topic.name());
            let count = message!("puzzle-number", number = lesson.number, total = lesson.puzzles());
            let heading = Message::facts([Message::named("lesson", lesson.topic.name()), count]);
            let task = task.with("tile", tile.unwrap_or(practice.attempt.game.rules().goal()));
            return Card::raised([Row::Heading(heading), Row::Text(task), Row::Note(how)]);
        }
        Series::Drills(to_come) => {
            [message!("drill-origin"), message!("drills-left", count = to_come.len())]
        }
        Series::Review(mistake) => [
            message!("move-number", number = mistake.number),
            message!("puzzle-played", direction = mistake.played),
        ],
    };
    let about = Row::Note(Message::facts(about));
    Card::raised([Row::Heading(message!("puzzle-find")), Row::Text(how), about])
}

fn answer_cards(practice: &Practice, judged: &JudgedMove, context: &Context) -> Vec<Card> {
    let attempt = &practice.attempt;
    let mut rows = judged.rows(attempt.is_revealed);
    if matches!(practice.series, Series::Drills(_)) && attempt.earlier.len() == 1 {
        rows.push(Row::Text(match context.profile.drills.due_time(judged.board()) {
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
        let comparison = attempt.feedback.comparison_card().filter(|_| attempt.is_revealed);
        return [Card::raised(rows)].into_iter().chain(comparison).collect();
    }
    if matches!(task, Some((_, Progress::Open))) {
        return vec![Card::new(Tone::Good, rows)];
    }
    let label = match &practice.series {
        Series::Review(_) => message!("next-mistake"),
        Series::Lesson(lesson) if lesson.number == lesson.puzzles() => message!("lesson-finish"),
        Series::Drills(_) | Series::Lesson(_) => message!("next-puzzle"),
    };
    rows.push(Row::action(Action::own(label, PracticeAction::Next).on(Binding::Confirm)));
    let play_on = task.is_none().then(|| Card::plain([Row::Note(message!("puzzle-play-on"))]));
    [Card::new(Tone::Good, rows)].into_iter().chain(play_on).collect()
}

fn recap_card(lesson: &Lesson) -> Card {
    let score = message!("lesson-score", count = lesson.solved, total = lesson.puzzles());
    let recap = Message::named("lesson-recap", lesson.topic.name());
    let close = Action::new(message!("lesson-close"), Intent::Back).on(Binding::Confirm);
    let title = Row::Title(message!("lesson-done"));
    Card::new(Tone::Good, [title, Row::Text(score), Row::Text(recap), Row::action(close)])
}
