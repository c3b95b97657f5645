//! What stands around the editor's board.

use std::ops::RangeInclusive;

use game2048_core::Tile;

use super::state::{Editor, EditorAction, LARGEST_KEY};
use crate::context::Context;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent};
use crate::modes::follow::FollowAction;
use crate::modes::mode::{ModeView, close_tool, redo_tool, undo_tool};
use crate::transfer::clipboard_actions;
use crate::view::{Action, Card, Icon, Place, Row};

/// The exponents of the buttons, a row at a time. 0 is an empty cell.
const TILE_ROWS: [RangeInclusive<u8>; 2] = [0..=8, 9..=LARGEST_KEY];

pub(super) fn view(editor: &Editor, context: &Context) -> ModeView {
    let clear = Action::own(message!("clear"), EditorAction::Clear);
    let board = editor.game.board();
    let play = match context.is_following {
        true => Action::own(message!("follow"), FollowAction::Correct(board)),
        false => Action::new(message!("play-board"), Command::PlayFromHere),
    };
    let toolbar = [
        close_tool(),
        undo_tool(!editor.earlier.is_empty()),
        redo_tool(!editor.undone.is_empty()),
        clear.icon(Icon::Erase).on(Binding::Clear),
        play.icon(Icon::Play)
            .on(Binding::Confirm)
            .prominent(true)
            .enabled(context.is_following || !editor.game.is_over()),
    ];
    ModeView {
        cards: cards(editor, context),
        subtitle: Some(Message::of(editor.game.board().size())),
        unlisted: keys(editor),
        selected: Some(editor.cell),
        suggestion: editor.hint.suggestion(context.coach),
        is_coached: editor.hint.is_asked(),
        ..ModeView::new(message!("title-editor"), toolbar)
    }
}

fn keys(editor: &Editor) -> Vec<Action> {
    let tile = editor.game.board().get(editor.cell);
    let doubled = tile.map_or(Some(Tile::TWO), |tile| tile.doubled().or(Some(tile)));
    let halved = tile.and_then(|tile| Tile::from_exponent(tile.exponent() - 1));
    let put = |binding, tile| Action::unlisted(binding, Intent::own(EditorAction::Put(tile)));
    let mut keys = Action::on_arrows(|direction| Intent::own(EditorAction::Step(direction)));
    keys.extend([put(Binding::Double, doubled), put(Binding::Halve, halved)]);
    keys.push(put(Binding::EmptyCell, None));
    keys.extend(Action::on_digits(|digit| Intent::own(EditorAction::Type(digit))));
    keys
}

fn cards(editor: &Editor, context: &Context) -> Vec<Card> {
    let ask = Action::new(message!("editor-ask"), Command::Hint).on(Binding::Hint);
    let advice = editor.hint.card(&editor.game, context.coach);
    let advice = advice.unwrap_or_else(|| Card::plain([Row::action(ask)]));
    let put = |exponent| {
        let tile = Tile::from_exponent(exponent);
        let label =
            tile.map_or(message!("editor-empty"), |tile| message!("editor-put", tile = tile));
        Action::own(label, EditorAction::Put(tile)).icon(Icon::Tile(tile))
    };
    let tiles = TILE_ROWS.map(|exponents| Row::Actions(exponents.map(put).collect()));

    let board = editor.game.board();
    let own_game = Action::own(message!("editor-from-game"), EditorAction::TakeOwnGame);
    let other_way = match context.is_following {
        true => Action::new(message!("play-board"), Command::PlayFromHere)
            .enabled(!editor.game.is_over()),
        false => Action::new(message!("follow"), Command::Follow(Some(board))),
    };
    let mut actions = vec![other_way, own_game.enabled(context.in_play.board() != board)];
    actions.extend(clipboard_actions(context));
    let how =
        if context.host.is_touch { message!("editor-how-touch") } else { message!("editor-how") };

    let sides = Row::size_choices(board.size(), |side| Intent::own(EditorAction::Resize(side)));
    let about = Card::plain([Row::Note(how), Row::Actions(actions)]);
    vec![Card::plain(tiles).at(Place::Pinned), advice, about, Card::plain(sides)]
}
