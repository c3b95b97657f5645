//! The list of past games.

use super::page::{MenuGroup, PageState, Route};
use crate::coaching::wording::accuracy;
use crate::context::Context;
use crate::effect::{Effect, Effects, GameRequest, StoreTask, WatchFrom};
use crate::game::Fingerprint;
use crate::i18n::{Argument, Message, message};
use crate::input::{Binding, Command, Intent, Transfer};
use crate::notices::Subject;
use crate::store::{GameId, GameRef, GameSummary, Listing, Store, StoreError};
use crate::view::{Action, Card, Item, Page, Row};

pub(super) const ROUTE: Route = Route {
    name: "past-games",
    label: || message!("past-games"),
    group: MenuGroup::Games,
    key: Some(Binding::PastGames),
    open: |_| Box::new(PastGames::default()),
};

/// The games that are shown at a time.
const PAGE_LENGTH: usize = 20;

#[derive(Debug, Default)]
struct PastGames {
    /// Of the page of the list, from 0. After a deletion it can be past the last.
    number: usize,
    /// What the player is being asked whether to delete.
    asked: Option<Deletion>,
    /// What the player has just chosen to keep. The focus goes back to it.
    kept: Option<Deletion>,
}

/// Something to delete.
#[derive(Clone, Debug, PartialEq, Hash)]
enum Deletion {
    /// With the fingerprint of its moves, so that the question lapses if another copy plays on in it.
    Game(GameId, Fingerprint),
    DamagedFile(String),
}

#[derive(Hash)]
enum ListAction {
    Newer,
    Older,
    Watch(GameId, WatchFrom),
    AskToDelete(Deletion),
    Keep,
    Delete(Deletion),
}

fn last_page(listing: &Listing) -> usize {
    (listing.problems.len() + listing.games.len()).saturating_sub(1) / PAGE_LENGTH
}

impl PageState for PastGames {
    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        let Some(action) = intent.get() else { return };
        self.number = self.number.min(context.listing.map_or(0, last_page));
        let asked = self.asked.take();
        self.kept = None;
        match action {
            ListAction::Newer => self.number = self.number.saturating_sub(1),
            ListAction::Older => self.number += 1,
            &ListAction::Watch(id, start) => {
                let load = move |store: &mut Store| match store.record(Some(id)) {
                    Ok(record) => vec![Effect::watch(record, Some(GameRef::Listed(id)), start)],
                    Err(error) => vec![Effect::from(&error)],
                };
                effects.push(StoreTask::new(load).holding_input().into());
            }
            ListAction::AskToDelete(deletion) => self.asked = Some(deletion.clone()),
            ListAction::Keep => self.kept = asked,
            ListAction::Delete(deletion) => effects.push(delete(deletion.clone()).into()),
        }
    }

    fn view(&self, context: &Context) -> Page {
        let note = |text| Page::new(message!("past-games"), [Card::plain([Row::Note(text)])]);
        let mut page = match context.listing {
            None => note(message!("store-reading")),
            Some(listing) if listing.games.is_empty() && listing.problems.is_empty() => {
                note(message!("games-none"))
            }
            Some(listing) => self.list(listing),
        };
        page.footer.push(Action::new(message!("back-up"), Transfer::BackUp));
        // In a terminal that is `game2048 restore`.
        let can_open = Binding::Open.works_in(context.host.kind);
        page.footer.extend(can_open.then(|| Action::new(message!("restore"), Transfer::Open)));
        page
    }

    fn lists_games(&self) -> bool {
        true
    }
}

fn delete(deletion: Deletion) -> StoreTask {
    let delete = move |store: &mut Store| {
        let deleted = match deletion {
            Deletion::Game(id, end) => store.delete(id, Some(end)),
            Deletion::DamagedFile(name) => store.delete_damaged(&name),
        };
        let outcome = match deleted {
            Ok(was_in_play) => was_in_play.then(|| GameRequest::Replace.into()),
            Err(error) => Some(Effect::Report(Subject::Saving, error.message())),
        };
        outcome.into_iter().chain([Effect::Refresh]).collect()
    };
    StoreTask::new(delete).holding_input().with_lock()
}

impl PastGames {
    fn list(&self, listing: &Listing) -> Page {
        let last = last_page(listing);
        let number = self.number.min(last);
        let problems = listing.problems.len();
        let card = |place: usize| match listing.problems.get(place) {
            Some(problem) => Some(self.problem_card(problem, listing)),
            None => listing.games.get(place - problems).map(|game| self.game_card(game, listing)),
        };
        let cards = (number * PAGE_LENGTH..).take(PAGE_LENGTH).map_while(card);
        let mut page = Page::new(message!("past-games"), cards);
        page.id.number = number;
        if last > 0 {
            let place = message!("share-of", count = number + 1, total = last + 1);
            page.title = Message::facts([page.title, place]);
            let newer = Action::own(message!("games-newer"), ListAction::Newer);
            let older = Action::own(message!("games-older"), ListAction::Older);
            page.footer = vec![
                newer.on(Binding::Newer).enabled(number > 0),
                older.on(Binding::Older).enabled(number < last),
            ];
        }
        page
    }

    fn game_card(&self, game: &GameSummary, listing: &Listing) -> Card {
        let grade = game.details.grade.as_ref().and_then(|grade| {
            let share = accuracy(grade.accuracy?);
            Some(match grade.is_current() {
                true => message!("game-accuracy", share = share),
                false => message!("game-accuracy-outdated", share = share),
            })
        });
        let points = message!("points", count = game.score);
        let played = Message::of(Argument::Moment(game.played_ms));
        let current = (listing.current == Some(game.id)).then(|| message!("game-current"));
        let facts = [Message::of(game.size), message!("moves", count = game.moves)];
        let time = game.duration_ms.map(Message::duration);
        let facts =
            Message::facts(facts.into_iter().chain(time).chain(current).chain([game.remarks()]));
        let watch = |label, start| Action::own(label, ListAction::Watch(game.id, start));
        let review = watch(message!("review"), WatchFrom::Review).on(Binding::Review);
        let mut item = Item {
            board: Some(game.details.board),
            title: Message::facts([points.clone()].into_iter().chain(grade)),
            lines: vec![played.clone(), facts],
            actions: vec![
                Action::new(message!("resume"), Command::ResumeGame(game.id)),
                review.enabled(game.moves > 0),
                watch(message!("replay"), WatchFrom::FirstMove).on(Binding::Replay),
                Action::new(message!("export"), Transfer::Export(game.id)).on(Binding::Export),
            ],
        };
        // The likeliest next step comes first.
        if game.over {
            item.actions.swap(0, 1);
        }
        let deletion = Deletion::Game(game.id, game.details.end);
        self.card(item, Message::list([points, played]), Some(deletion))
    }

    fn problem_card(&self, problem: &StoreError, listing: &Listing) -> Card {
        let salvageable = problem.game().filter(|id| listing.salvageable.contains(id));
        let resume = salvageable.map(|id| Action::new(message!("resume"), Command::ResumeGame(id)));
        let title =
            if resume.is_some() { message!("game-damaged") } else { message!("game-unreadable") };
        let actions = Vec::from_iter(resume);
        let item = Item { board: None, title, lines: vec![problem.message()], actions };
        let deletion =
            problem.is_damage().then(|| Deletion::DamagedFile(problem.name().to_owned()));
        self.card(item, Message::of(problem.name()), deletion)
    }

    /// Adds the way to delete it: one press asks, and a second one, of another action, does it.
    fn card(&self, mut item: Item, name: Message, deletion: Option<Deletion>) -> Card {
        let mut question = None;
        match deletion {
            Some(deletion) if self.asked.as_ref() == Some(&deletion) => {
                let keep = Action::own(message!("delete-decline"), ListAction::Keep);
                let confirm = Action::own(message!("delete-confirm"), ListAction::Delete(deletion));
                item.actions =
                    vec![keep.on(Binding::No).prominent(true).focused(), confirm.on(Binding::Yes)];
                question = Some(Row::Text(message!("delete-ask")));
            }
            Some(deletion) => {
                let takes_focus = self.kept.as_ref() == Some(&deletion);
                let ask = Action::own(message!("delete"), ListAction::AskToDelete(deletion));
                item.actions.push(Action { takes_focus, ..ask.on(Binding::DeleteGame) });
            }
            None => {}
        }
        for action in &mut item.actions {
            action.spoken =
                Some(message!("spoken-action", action = action.label.clone(), name = name.clone()));
        }
        Card::raised(question).and([Row::Item(item)])
    }
}
