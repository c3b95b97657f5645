//! Making a replay's review a move at a time, and keeping it.

use game2048_coach::{Coach, Level, Review};
use game2048_core::Rules;

use super::state::Replay;
use crate::coaching::wording::accuracy;
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::game::Change;
use crate::i18n::message;
use crate::profile::{Drills, Profile};
use crate::store::KeptReview;

/// How many of a game's worst mistakes become drills.
const DRILLS_A_GAME: usize = 3;

/// Starts the review, or stops it, or goes on with it.
pub(super) fn toggle(replay: &mut Replay, context: &Context) {
    if replay.review.is_some() {
        replay.is_reviewing = !replay.is_reviewing && !replay.is_judged_to_the_end();
        return;
    }
    restart(replay, context.settings.level.unwrap_or_else(|| Level::for_game(&replay.record)));
}

pub(super) fn restart(replay: &mut Replay, level: Level) {
    replay.review = Some(Review::new(level));
    replay.is_reviewing = !replay.is_judged_to_the_end();
    replay.look_up_feedback();
}

/// Takes one short step.
pub(super) fn work(replay: &mut Replay, coach: &mut Coach, effects: &mut Effects) {
    let rules = replay.record.rules();
    let index = replay.judged_moves();
    let Some((review, turn)) = replay.review.as_mut().zip(replay.history.turn(index)) else {
        replay.is_reviewing = false;
        return;
    };
    if !coach.prepare(&turn.before(), &rules) {
        return;
    }
    review.push(coach.judge(&turn, &rules, review.level()));
    if index + 1 == replay.history.len() {
        let news =
            review.accuracy().map(|grade| message!("news-reviewed", share = accuracy(grade)));
        // A game from a link or a file opens on its first move, which has nothing to show.
        if replay.history.cursor() == 0 && !replay.playback.is_running() {
            replay.history.seek(usize::MAX);
            replay.look_up_feedback();
            effects.push(Effect::Animate(Change::Jumped));
        }
        // At the end of the game the summary is in view, and says so itself.
        effects.extend(news.filter(|_| !replay.is_at_end()).map(Effect::News));
        replay.is_reviewing = false;
        keep(replay, effects);
    }
    if index == replay.history.cursor() {
        replay.look_up_feedback();
    }
}

/// Stores the grade of the finished review of a saved game, and makes drills of its worst mistakes.
pub(super) fn keep(replay: &Replay, effects: &mut Effects) {
    let finished = replay.review.as_ref().filter(|_| replay.is_judged_to_the_end());
    let Some((game, review)) = replay.saved.zip(finished) else { return };
    let (kept, rules) = (KeptReview::new(review, &replay.record), replay.record.rules());
    effects.push(Effect::tell(move |store| store.keep_review(game, kept)));
    // A drill keeps only its board and its level, and so must be under the usual rules.
    if rules == Rules::default().with_size(rules.size()) {
        let boards = review.key_mistakes().map(|(_, mistake)| mistake.advice.board());
        let drills = Drills::of(boards.take(DRILLS_A_GAME), review.level());
        effects.push(Effect::Save(Profile { drills, ..Profile::default() }));
    }
}
