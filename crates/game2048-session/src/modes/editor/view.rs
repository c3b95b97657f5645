//! What stands around the editor's board.

use std::ops::RangeInclusive;

use game2048_core::{Size, Tile};

use super::state::{Editor, EditorAction, LARGEST_KEY};
use crate::context::Context;
use crate::effect::Effect;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent, Transfer};
use crate::modes::follow::FollowAction;
use crate::modes::mode::{ModeView, close_tool, redo_tool, undo_tool};
use crate::view::{Action, Card, Icon, Page, Place, Row};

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
        marked: editor.hint.marked(context.coach),
        is_coached: true,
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
    let put = |exponent| {
        let tile = Tile::from_exponent(exponent);
        let label =
            tile.map_or(message!("editor-empty"), |tile| message!("editor-put", tile = tile));
        Action::own(label, EditorAction::Put(tile)).icon(Icon::Tile(tile))
    };
    let tiles = TILE_ROWS.map(|exponents| Row::Actions(exponents.map(put).collect()));

    let own_game = Action::own(message!("editor-from-game"), EditorAction::TakeOwnGame);
    let paste = Action::new(message!("paste"), Transfer::Paste).on(Binding::Paste);
    let board = editor.game.board();
    let other_way = match context.is_following {
        true => Action::new(message!("play-board"), Command::PlayFromHere)
            .enabled(!editor.game.is_over()),
        false => Action::new(message!("follow"), Command::Follow(Some(board))),
    };
    let mut actions = vec![
        other_way,
        Action::own(message!("editor-size"), EditorAction::ChooseSize),
        own_game.enabled(context.in_play.board() != board),
    ];
    actions.extend(Binding::Paste.works_in(context.host.kind).then_some(paste));
    // The hint changes its height with each edit, so nothing that can be pressed stands under it.
    let mut cards = vec![Card::plain(tiles).and([Row::Actions(actions)]).at(Place::Pinned)];
    let is_empty = board.top_tile().is_none();
    cards.extend(editor.hint.card(&editor.game, context.coach).filter(|_| !is_empty));
    let how =
        if context.host.is_touch { message!("editor-how-touch") } else { message!("editor-how") };
    cards.push(Card::plain([Row::Note(how)]).at(Place::Spare));
    cards
}

pub(super) fn ask_for_size(size: Size) -> Effect {
    let sides = Row::size_choices(size, |side| Intent::own(EditorAction::Resize(side)));
    Effect::Ask(Box::new(Page::new(message!("editor-size"), [Card::plain(sides)])))
}
