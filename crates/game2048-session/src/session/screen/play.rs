//! The cards beside the game in play.

use game2048_record::Help;

use super::findings;
use crate::finding::Feedback;
use crate::intent::PracticeIntent;
use crate::message::{Message, message};
use crate::saved_game::Challenge;
use crate::session::Session;
use crate::settings::{Pace, Settings};
use crate::view::{Action, Card, Row, Tone};
use crate::{command::Command, host::HostKind, keys::Key, play::Banner};

pub(super) fn challenge_name(challenge: Challenge) -> Message {
    match challenge {
        Challenge::Daily(day) => message!("challenge-daily", day = day),
        Challenge::Seed(seed) => message!("challenge-seed", seed = seed.to_string()),
    }
}

impl Session {
    pub(super) fn play_cards(&self) -> Vec<Card> {
        let mut cards = Vec::from_iter(self.banner().map(|banner| self.banner_card(banner)));
        if self.is_running() {
            cards.push(self.autoplay_card());
        }
        cards.extend(self.hint_card());
        if self.play.is_judged && !self.is_running() {
            cards.push(self.judging_card());
        }
        if cards.is_empty() {
            cards.push(self.about_card());
        }
        cards
    }

    fn banner_card(&self, banner: Banner) -> Card {
        let game = self.game();
        let challenge = self.play.saved.challenge();
        let mut rows = vec![Row::Title(match banner {
            Banner::Won => message!("banner-won"),
            Banner::Over => message!("banner-over"),
            Banner::WonAndOver => message!("banner-won-and-over"),
        })];
        let top_tile = game.board().top_tile().filter(|_| banner == Banner::Over && game.is_won());
        let facts = [
            challenge.map(challenge_name),
            top_tile.map(|tile| message!("banner-reached", tile = tile)),
            self.why_uncounted(),
        ];
        if facts.iter().any(Option::is_some) {
            rows.push(Row::Text(Message::facts(facts.into_iter().flatten())));
        }
        let new_game = Action::new(message!("new-game"), Command::NEW_GAME).letter('n');
        let actions = if banner == Banner::Won {
            vec![Action::new(message!("keep-going"), Command::KeepGoing).key(Key::Enter), new_game]
        } else {
            let review = Action::new(message!("review"), Command::ToggleReview).letter('v');
            let again =
                Command::NewGame { size: Some(game.rules().size()), seed: Some(game.seed()) };
            let second = match challenge {
                Some(_) => Action::new(message!("try-again"), again),
                None => Action::new(message!("undo"), Command::Undo)
                    .letter('u')
                    .enabled(self.can_undo()),
            };
            vec![review.enabled(self.moves() > 0), second, new_game]
        };
        rows.push(Row::Actions(actions));
        Card::new(if banner == Banner::Over { Tone::Bad } else { Tone::Good }, rows)
    }

    fn why_uncounted(&self) -> Option<Message> {
        let saved = &self.play.saved;
        if saved.is_custom() {
            return Some(message!("uncounted-custom"));
        }
        saved.history.help().contains(Help::AUTOPLAY).then(|| message!("uncounted-autoplay"))
    }

    fn autoplay_card(&self) -> Card {
        let how_to_stop = if self.host().is_touch {
            message!("autoplay-stop-touch")
        } else {
            message!("autoplay-stop")
        };
        let state = self.coach_excuse().unwrap_or_else(|| message!("autoplay-running"));
        Card::new(Tone::Raised, [Row::Heading(state), Row::Note(how_to_stop), self.pace_choice()])
    }

    pub(super) fn pace_choice(&self) -> Row {
        let settings = self.settings();
        let option = |&pace: &Pace| {
            let label = match 1000_u128.checked_div(pace.interval().as_millis()) {
                Some(rate) => message!("pace-rate", count = rate as u64),
                None => message!("pace-flat-out"),
            };
            let choice = Command::Configure(Settings { pace, ..settings });
            Action::new(label, choice).prominent(pace == settings.pace)
        };
        Row::Choice(message!("pace"), Pace::ALL.iter().map(option).collect())
    }

    fn judging_card(&self) -> Card {
        let stop = Action::new(message!("judging-stop"), PracticeIntent::ToggleJudging);
        match self.counsel.feedback {
            Feedback::Given(finding) if finding.is_fault() => {
                let take_back = Action::new(message!("take-back"), Command::Undo).letter('u');
                let mut rows = findings::rows(&finding, false);
                rows.push(Row::Actions(vec![take_back.prominent(true), stop]));
                Card::new(Tone::Raised, rows)
            }
            Feedback::Given(finding) => {
                let rows = findings::rows(&finding, false).into_iter();
                Card::new(Tone::Raised, rows.chain([Row::Actions(vec![stop])]))
            }
            Feedback::Awaited(..) | Feedback::None => {
                let state = self.grader_excuse().unwrap_or_else(|| message!("judging-on"));
                Card::new(Tone::Raised, [Row::Text(state), Row::Actions(vec![stop])])
            }
        }
    }

    fn about_card(&self) -> Card {
        let game = self.game();
        let goal = if game.is_won() {
            message!("goal-reached")
        } else {
            message!("goal", tile = game.rules().goal())
        };
        let how = match self.host().kind {
            _ if self.host().is_touch => message!("how-touch"),
            HostKind::Terminal => message!("how-terminal"),
            _ => message!("how-keys"),
        };
        let deal = match self.play.saved.challenge() {
            Some(challenge) => challenge_name(challenge),
            None => message!("seed-number", seed = game.seed().to_string()),
        };
        let helped = (!self.help().is_empty()).then(|| message!("helped-by", kinds = self.help()));
        let mut rows = vec![Row::Heading(goal)];
        rows.push(self.why_uncounted().map_or(Row::Note(how), Row::Text));
        rows.push(Row::Note(Message::facts([deal].into_iter().chain(helped))));
        Card::new(Tone::Raised, rows)
    }
}
