//! The coach's values as messages, for the apps and the command alike.

use game2048_coach::{
    Aim, Basis, EndgameScore, Habit, Judgement, Level, Luck, Merit, MoveChances, Reason,
    ReasonKind, Review, Topic, Verdict,
};

use game2048_core::Direction;

use crate::calendar::local_time;
use crate::i18n::{Message, message};
use crate::{input::Intent, view::Action};

/// A verdict's name.
pub fn verdict(verdict: Verdict) -> Message {
    Message::named("verdict", verdict.name())
}

pub(crate) fn habit(kind: ReasonKind) -> Message {
    Message::named("habit", kind.name())
}

/// An accuracy from 0 to 100.
pub(crate) fn accuracy(accuracy: f64) -> Message {
    Message::percent(accuracy.round() / 100.0)
}

pub(crate) fn level(level: Level) -> Message {
    Message::named("level", level.name())
}

/// A chance from 0 to 1. Only what is sure is 0% or 100%.
pub fn chance(chance: f32) -> Message {
    Message::percent(chance.into())
}

/// What a board's figures are the chance of.
pub fn chance_caption(chances: &MoveChances) -> Message {
    match (chances.aim, chances.basis) {
        (Aim::Milestone(tile), Basis::Exact) => message!("chance-exact", tile = tile),
        (Aim::Milestone(tile), Basis::Fitted) => message!("chance-fitted", tile = tile),
        (Aim::Milestone(tile), _) => message!("chance-expert", tile = tile),
        (Aim::NewTile(tile), _) => message!("chance-locked", tile = tile),
        (Aim::Survival, _) => message!("chance-survival"),
        (Aim::NextMoves, _) => message!("chance-next-moves"),
    }
}

/// A move's chance after its caption, and for a fault the best move's too.
pub fn chances(judgement: &Judgement) -> Option<Message> {
    let chances = judgement.chances()?;
    let (played, best) =
        (chance(chances.of(judgement.played)?), chance(chances.of(judgement.best)?));
    let figures = match judgement.verdict.is_fault() {
        true => message!("chance-two", played = played, best = best),
        false => played,
    };
    Some(message!("finding-chance", caption = chance_caption(&chances), figures = figures))
}

/// A mistake of a review in brief: its verdict, and then its habit, its chances, and whether the
/// game ended by it.
pub fn mistake(review: &Review, (index, mistake): (usize, &Judgement)) -> [Message; 2] {
    let is_ending = review.ending().is_some_and(|(ending, _)| ending == index);
    let facts = [
        is_ending.then(|| message!("review-how-it-ended")),
        mistake.reason.map(|reason| habit(reason.kind)),
        chances(mistake),
    ];
    [verdict(mistake.verdict), Message::facts(facts.into_iter().flatten())]
}

/// When something is due, such as "in 10 minutes" or "tomorrow". Times are seconds since 1970.
pub(crate) fn when(due: u64, now: u64) -> Message {
    const HOUR: u64 = 60;
    let day = |seconds: u64| local_time(seconds.saturating_mul(1000)).date();
    let (minutes, days) = (due.saturating_sub(now).div_ceil(60), (day(due) - day(now)).get_days());
    match days {
        _ if minutes < HOUR => message!("in-minutes", count = minutes),
        2.. => message!("in-days", count = u64::from(days.unsigned_abs())),
        1 if minutes >= 12 * HOUR => message!("tomorrow"),
        _ => message!("in-hours", count = (minutes + HOUR / 2) / HOUR),
    }
}

/// The button that opens a lesson, where one is recommended.
pub(crate) fn lesson_action(topic: Topic) -> Action {
    Action::new(lesson(topic), Intent::OpenLesson(topic))
        .detail(Message::named("lesson-about", topic.name()))
}

/// What a review says of the whole game: the accuracy, the level, and how a lost game ended.
pub fn story(review: &Review) -> Message {
    let graded =
        review.accuracy().map(|grade| message!("review-accuracy", share = accuracy(grade)));
    let is_faultless = graded.is_some() && review.mistakes().next().is_none();
    let sentences = [
        graded.or(Some(message!("review-too-early"))),
        Some(message!("review-level", level = level(review.level()))),
        is_faultless.then(|| message!("review-no-mistakes")),
        ending(review),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

/// A sentence on how a lost game ended.
pub(crate) fn ending(review: &Review) -> Option<Message> {
    Some(match review.ending() {
        Some((index, it)) => {
            message!("review-ended-by-move", number = index + 1, direction = it.best)
        }
        None if review.is_lost() => message!("review-ended-without-fault"),
        None => return None,
    })
}

/// A sentence on the habit that cost most.
pub fn worst_habit(worst: &Habit) -> Message {
    message!("review-habit", habit = habit(worst.reason), count = worst.mistakes)
}

/// The name of a lesson.
pub fn lesson(topic: Topic) -> Message {
    message!("lesson-named", name = Message::named("lesson", topic.name()))
}

/// An endgame's target, and how much of its chance the player kept.
pub fn endgame(endgame: &EndgameScore) -> [Message; 2] {
    [
        message!("endgame-target", tile = endgame.target),
        message!("endgame-kept", share = chance(endgame.kept)),
    ]
}

/// The luck of a game's spawns, if it has chances to tell by.
pub fn luck(review: &Review) -> Option<Message> {
    Some(match Luck::of(review.luck()?) {
        Luck::Bad => message!("luck-bad"),
        Luck::Ordinary => message!("luck-ordinary"),
        Luck::Good => message!("luck-good"),
    })
}

/// Whether the spawn after the move at `index` was lucky, and what it did to the chance.
pub fn spawn(review: &Review, index: usize) -> Option<[Message; 2]> {
    let judged = review.judgements().get(index)?;
    let (from, to) = (judged.advice.chance(judged.played)?, review.chance_after(index)?);
    Some([
        if to > from { message!("spawn-lucky") } else { message!("spawn-unlucky") },
        message!(
            "chance-change",
            tile = judged.advice.milestone(),
            from = chance(from),
            to = chance(to)
        ),
    ])
}

/// A sentence on what the best move does.
pub fn merit(merit: Merit) -> Message {
    let sentence = Message::named("merit", merit.name());
    match merit {
        Merit::MakesMilestone(tile) | Merit::Waits(tile) => sentence.with("tile", tile),
        Merit::OnlyMove => sentence,
        Merit::Avoids(reason) => with_particulars(sentence, reason),
    }
}

/// A sentence on what is wrong with a move.
pub fn reason(reason: Reason) -> Message {
    match reason.kind {
        ReasonKind::EndsGame if reason.risk == 1.0 => message!("reason-ends-game-surely"),
        _ => with_particulars(Message::named("reason", reason.name()), reason),
    }
}

/// The same where the `better` move may be named. What a move misses is told as what that one does.
pub fn against(fault: Option<Reason>, better: Direction) -> Message {
    let sentence = match fault {
        Some(it) if it.kind == ReasonKind::MissesMerge => message!("better-merges", tile = it.tile),
        Some(it) if it.kind == ReasonKind::MissesSetUp => {
            message!("better-sets-up", tile = it.tile)
        }
        Some(it) if it.kind == ReasonKind::MissesCorner => {
            message!("better-takes-corner", tile = it.tile)
        }
        Some(other) => return reason(other),
        None => message!("finding-better"),
    };
    sentence.with("slide", Message::slide(better))
}

fn with_particulars(sentence: Message, reason: Reason) -> Message {
    sentence.with("tile", reason.tile).with("risk", chance(reason.risk))
}
