//! The cards beside the position editor.

use game2048_core::Tile;

use crate::intent::FileIntent;
use crate::message::message;
use crate::view::{Action, Card, Icon, Row, Tone};
use crate::{command::Command, host::HostKind, session::Session};

/// The tray holds an empty cell and the tiles up to 131072, in rows of this many.
const TRAY: [std::ops::Range<u8>; 3] = [0..6, 6..12, 12..18];

impl Session {
    pub(super) fn editor_cards(&self) -> Vec<Card> {
        let advice = self.hint_card().unwrap_or_else(|| {
            let ask = Action::new(message!("editor-ask"), Command::Hint).letter('t');
            Card::new(Tone::Plain, [Row::Actions(vec![ask])])
        });
        let put = |exponent| {
            let tile = Tile::from_exponent(exponent);
            let label = tile.map_or_else(
                || message!("editor-empty"),
                |tile| message!("editor-put", tile = tile),
            );
            Action::new(label, Command::Edit(self.editor.with(tile))).icon(Icon::Tile(tile))
        };
        let tray = TRAY.map(|exponents| Row::Actions(exponents.map(put).collect()));
        let own_board = self.play.saved.game().board();
        let from_game = Action::new(message!("editor-from-game"), Command::Edit(own_board));
        let mut actions = vec![from_game.enabled(own_board != self.game().board())];
        actions.push(Action::new(message!("copy"), FileIntent::Copy));
        // A terminal has a paste of its own.
        actions.extend(
            (self.host().kind != HostKind::Terminal)
                .then(|| Action::new(message!("paste"), FileIntent::Paste)),
        );
        let how = if self.host().is_touch {
            message!("editor-how-touch")
        } else {
            message!("editor-how")
        };
        vec![
            advice,
            Card::new(Tone::Plain, tray),
            Card::new(Tone::Plain, [Row::Note(how), Row::Actions(actions)]),
        ]
    }
}
