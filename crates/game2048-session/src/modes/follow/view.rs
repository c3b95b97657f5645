//! What stands around a followed game.

use game2048_coach::Level;

use super::state::{Follow, FollowAction};
use crate::coaching::wording;
use crate::context::Context;
use crate::host::HostKind;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent, Key};
use crate::modes::mode::{Mode, ModeView, close_tool, redo_tool, undo_tool};
use crate::view::{Action, Card, Figure, Icon, Place, Row};

/// After this many moves, the player knows how to follow.
const MOVES_TO_LEARN: usize = 3;

pub(super) fn view(follow: &Follow, context: &Context) -> ModeView {
    let mut letters = follow.labels();
    letters.retain(|(_, label)| label.starts_with(&follow.typed.to_ascii_lowercase()));
    let mut unlisted = Action::on_arrows(|direction| Command::Move(direction).into());
    // The menu's letter is a cell's for now, and so must not be shown as the menu's key.
    let menu_key = Action::unlisted(Binding::Menu, Intent::own(FollowAction::Type('m')));
    unlisted.extend(follow.awaits_tile().then_some(menu_key));
    let board = follow.game().board();
    ModeView {
        subtitle: Some(Message::of(board.size())),
        scores: vec![
            Figure::new(message!("score"), follow.game().score()),
            Figure::new(message!("follow-moves"), follow.history().cursor()),
        ],
        cards: cards(follow, context),
        unlisted,
        letters,
        marked: if follow.awaits_slide() { follow.hint.marked(context.coach) } else { Vec::new() },
        suggestion: follow.hint.suggestion(context.coach).filter(|_| follow.awaits_slide()),
        is_coached: follow.awaits_slide(),
        ..ModeView::new(message!("title-following"), toolbar(follow))
    }
}

fn review(follow: &Follow) -> Action {
    let review = Action::new(message!("review"), Command::ToggleReview).on(Binding::Review);
    review.enabled(follow.history().cursor() > 0)
}

fn toolbar(follow: &Follow) -> [Action; 5] {
    let history = follow.history();
    let mut tools = [
        close_tool(),
        undo_tool(follow.can_undo()).on(Binding::TakeBack),
        redo_tool(history.cursor() < history.len()),
        Action::new(message!("follow-edit"), Intent::OpenEditor)
            .icon(Icon::Edit)
            .on(Binding::Editor)
            .on(Binding::Correct),
        review(follow).icon(Icon::Chart),
    ];
    for tool in &mut tools {
        tool.keys.retain(|&key| match key {
            Key::Char(letter) => !follow.is_for_a_cell(letter),
            _ => true,
        });
    }
    tools
}

fn cards(follow: &Follow, context: &Context) -> Vec<Card> {
    if follow.awaits_tile() {
        return tile_cards(follow, context);
    }
    if follow.game().is_over() {
        let review = Row::action(review(follow).prominent(true));
        return vec![Card::raised([Row::Heading(message!("banner-over")), review])];
    }
    let level = |level| {
        let choice = Action::own(wording::level(level), FollowAction::CoachAt(level));
        choice.prominent(level == follow.level)
    };
    let levels = Row::Choice(message!("follow-level"), Level::ALL.map(level).into());
    let mut cards = Vec::from_iter(
        follow.hint.card(follow.game(), context.coach).map(|card| card.and([levels])),
    );
    if follow.history().len() < MOVES_TO_LEARN {
        let how = match context.host.is_touch {
            true => message!("follow-how-touch"),
            false => message!("follow-how"),
        };
        cards.push(Card::plain([Row::Note(how)]).at(Place::Spare));
    }
    cards
}

fn tile_cards(follow: &Follow, context: &Context) -> Vec<Card> {
    let board = follow.game().board();
    let question = match (&follow.slid, board.tiles().next()) {
        (Some(_), _) => message!("follow-where"),
        (None, None) => message!("follow-where-first"),
        (None, Some(_)) => message!("follow-where-second"),
    };
    let how = match context.host.kind {
        _ if context.host.is_touch => message!("follow-place-touch"),
        HostKind::Terminal => message!("follow-place-terminal"),
        _ => message!("follow-place"),
    };
    let mut cards = vec![Card::raised([Row::Heading(question), Row::Note(how)])];
    if follow.slid.is_none() {
        let resize = |side| Intent::own(FollowAction::Resize(side));
        cards.push(Card::plain([Row::Note(message!("follow-under-way"))]));
        cards.push(Card::plain(Row::size_choices(board.size(), resize)));
    }
    cards
}
