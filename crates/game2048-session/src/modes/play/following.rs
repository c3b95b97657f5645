//! Changing to a followed game, and back to the game that was played before it.

use game2048_core::{Board, Rules};
use game2048_record::{Help, Record};

use super::state::{Earlier, Play};
use super::switching::{Arrival, Reply, resume_in, seeded};
use crate::context::Context;
use crate::effect::{Effect, Effects, StoreTask};
use crate::game::{Change, Origin, SavedGame, fresh_seed};
use crate::i18n::message;
use crate::store::{GameRef, Store};

impl Play {
    /// Begins to follow a game at this board, unless that is the followed game's already.
    pub(in crate::modes) fn follow(
        &mut self,
        board: Board,
        context: &Context,
        effects: &mut Effects,
    ) {
        if !self.saved.is_followed() || self.saved.game().board() != board {
            // The coach advises on every move.
            let record = Record::from_board(Rules::default(), 0, board).with_help(Help::HINT);
            let game = SavedGame::new(&record, Origin::Followed, context.now.as_secs());
            self.start(game, Arrival::Picked, context, effects);
        }
        effects.push(Effect::ShowGame);
    }

    /// Goes back to the game before the following, or else to the last one played, or else a new one.
    pub(in crate::modes) fn stop_following(&mut self, context: &Context, effects: &mut Effects) {
        let news = (!self.saved.is_untouched()).then(|| Effect::News(message!("follow-closed")));
        let before = match self.before_following.take() {
            Some(Earlier::Untouched(game)) => {
                self.start(*game, Arrival::Picked, context, effects);
                self.show_change(Change::Jumped, effects);
                return effects.extend(news);
            }
            Some(Earlier::Saved(handle)) => Some(GameRef::Played(handle)),
            None => None,
        };
        let handle = self.handle.next();
        let new_game = seeded(self.saved.size(), fresh_seed(context.now), false);
        let go_back = move |store: &mut Store| match store.last_played_here(before) {
            Some(id) => resume_in(store, GameRef::Listed(id), handle, Arrival::Picked),
            None => vec![Effect::reply(Reply::Seeded(new_game, false))],
        };
        effects.push(StoreTask::new(go_back).holding_input().into());
        effects.extend(news);
    }
}
