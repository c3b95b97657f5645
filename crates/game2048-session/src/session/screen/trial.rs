//! The cards beside a puzzle.

use std::time::Duration;

use super::findings;
use crate::finding::{Feedback, Finding};
use crate::intent::PracticeIntent;
use crate::message::{Message, message};
use crate::trial::{Source, Trial};
use crate::view::{Action, Card, Row, Tone};
use crate::{command::Command, keys::Key, session::Session};

impl Session {
    pub(super) fn trial_cards(&self, trial: &Trial, now: Duration) -> Vec<Card> {
        let mut cards = Vec::from_iter(self.hint_card());
        match self.counsel.feedback {
            Feedback::Given(finding) => cards.extend(self.answer_cards(trial, &finding)),
            Feedback::Awaited(..) => cards.push(self.waiting_card(message!("coach-thinking"))),
            Feedback::None if trial.search.is_some() => {
                cards.push(self.waiting_card(message!("puzzle-searching")))
            }
            Feedback::None => cards.push(self.question_card(trial, now)),
        }
        cards
    }

    fn waiting_card(&self, work: Message) -> Card {
        Card::new(Tone::Raised, [Row::Text(self.grader_excuse().unwrap_or(work))])
    }

    fn question_card(&self, trial: &Trial, now: Duration) -> Card {
        let how = if self.host().is_touch {
            message!("puzzle-how-touch")
        } else {
            message!("puzzle-how")
        };
        let rows = match &trial.source {
            Source::Lesson(topic) => {
                let tile =
                    trial.solution().map_or(trial.game.rules().goal(), |advice| advice.milestone());
                let lesson = Message::named("lesson-text", topic.name()).with("tile", tile);
                [
                    Row::Heading(Message::named("lesson", topic.name())),
                    Row::Text(lesson),
                    Row::Note(how),
                ]
            }
            Source::Drill => {
                let due = message!("drills-due", count = self.drills.due(now.as_secs()).count());
                let about = Message::facts([message!("drill-origin"), due]);
                [Row::Heading(message!("puzzle-find")), Row::Text(how), Row::Note(about)]
            }
            Source::Review(replay) => {
                let played = replay
                    .judgement()
                    .map(|judgement| message!("puzzle-played", direction = judgement.played));
                let number = message!("move-number", number = replay.history.cursor() + 1);
                let about = Message::facts([number].into_iter().chain(played));
                [Row::Heading(message!("puzzle-find")), Row::Text(how), Row::Note(about)]
            }
        };
        Card::new(Tone::Raised, rows)
    }

    fn answer_cards(&self, trial: &Trial, finding: &Finding) -> Vec<Card> {
        let mut rows = findings::rows(finding, trial.is_revealed);
        if !finding.is_fault() {
            let label = match trial.source {
                Source::Review(_) => message!("next-mistake"),
                Source::Drill | Source::Lesson(_) => message!("next-puzzle"),
            };
            rows.push(Row::Actions(vec![Action::new(label, PracticeIntent::Next).key(Key::Enter)]));
            let play_on = Card::new(Tone::Plain, [Row::Note(message!("puzzle-play-on"))]);
            return vec![Card::new(Tone::Good, rows), play_on];
        }
        let again =
            Action::new(message!("try-again"), Command::Undo).key(Key::Enter).prominent(true);
        let reveal = Action::new(message!("reveal"), PracticeIntent::Reveal).letter('t');
        rows.push(Row::Actions(vec![again, reveal.enabled(!trial.is_revealed)]));
        let mut cards = vec![Card::new(Tone::Raised, rows)];
        if trial.is_revealed {
            let follow_up = self.counsel.follow_up.as_deref().unwrap_or_default();
            cards.push(Card::new(Tone::Raised, findings::comparison(finding, follow_up)));
        }
        cards
    }
}
