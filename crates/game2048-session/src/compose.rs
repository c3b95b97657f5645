//! Puts the view together from the mode on show, the page over it and the notices.

use game2048_core::Game;

use crate::context::{Context, ModeKind};
use crate::game::{Animation, Change};
use crate::i18n::{Message, Words, message};
use crate::input::{Binding, Command, Intent, MENU, Transfer};
use crate::modes::ModeView;
use crate::profile::Theme;
use crate::view::{Action, BoardView, Bookmark, Card, Icon, Place, View, speech};
use crate::{pages, screens::Screens};

/// The menu's entries that are shown beside the board too, where there is room.
const SHORTCUTS: [Binding; 4] =
    [Binding::Daily, Binding::Practice, Binding::PastGames, Binding::Statistics];

pub(crate) fn view(
    screens: &Screens,
    context: &Context,
    animation: &Animation,
    notices: Vec<Card>,
    words: Words,
    game: Option<Bookmark>,
) -> View {
    let mode = screens.mode();
    let mut shown = mode.view(context);
    shown.cards.extend(context.tables.card(mode.game(), shown.is_coached));
    let tiles = mode.game().board();
    let subtitle = shown.subtitle.take().unwrap_or_else(|| {
        Message::facts([Message::of(tiles.size()), message!("moves", count = context.shown.moves)])
    });

    let mut page = screens.page_view(context);
    let mut spoken = match &page {
        Some(page) => vec![page.title.clone().sentence()],
        None if mode.is_running() => vec![message!("spoken-running")],
        None => spoken(&shown, mode.game(), animation, &subtitle),
    };
    let page_cards = page.iter().flat_map(|page| &page.cards);
    spoken.extend(page_cards.chain(&notices).flat_map(Card::spoken));
    // A page may be scrolled far from its top when a result comes.
    let (cards, place) = match &mut page {
        Some(page) => (&mut page.cards, Place::Pinned),
        None => (&mut shown.cards, Place::Main),
    };
    cards.splice(0..0, notices.into_iter().map(|card| card.at(place)));
    shown.cards.sort_by_key(|card| card.place);

    let menu_entries = pages::menu_entries(context);
    let is_in_play = context.shown.kind == ModeKind::Play;
    let fades =
        is_in_play && mode.game().is_over() && context.settings.theme != Theme::HighContrast;
    let has_shortcuts = is_in_play && !mode.is_running();
    let shortcut =
        |binding: &Binding| menu_entries.iter().find(|entry| entry.keys == binding.keys()).cloned();
    let shortcuts = SHORTCUTS.iter().filter(|_| has_shortcuts).filter_map(shortcut).collect();
    // In a review, the menu's key is for the mistakes.
    let is_key_free =
        shown.unlisted.iter().all(|action| action.keys.first() != Binding::Menu.keys().first());
    let menu = Action::new(message!("menu"), Intent::Open(MENU)).icon(Icon::Menu);
    shown.toolbar.push(menu.on(is_key_free.then_some(Binding::Menu)));
    let mut unlisted = match page {
        Some(_) => Vec::new(),
        None => shown.unlisted.into_iter().chain(menu_entries).chain(board_keys()).collect(),
    };
    let can_leave = Binding::Leave.works_in(context.host.kind);
    unlisted.extend(can_leave.then(|| Action::unlisted(Binding::Leave, Intent::Leave)));

    let mut view = View {
        words,
        theme: context.settings.theme,
        title: shown.title,
        subtitle,
        scores: shown.scores,
        board: BoardView {
            tiles,
            scene: animation.scene(&tiles, fades, context.now),
            selected: shown.selected,
            marked: shown.marked,
            suggestion: shown.suggestion,
            played: shown.played,
            letters: shown.letters,
            takes_swipes: context.shown.kind.takes_moves() && page.is_none(),
            is_running: mode.is_running(),
        },
        timeline: shown.timeline,
        toolbar: shown.toolbar,
        cards: shown.cards,
        shortcuts,
        page,
        announcement: Message::sentences(spoken),
        can_go_back: screens.can_close(),
        has_replay: screens.modes().any(|mode| mode.shown().kind == ModeKind::Replay),
        game,
        unlisted,
    };
    for action in view.actions_mut() {
        action.key_name = action.keys.first().map(|key| key.name(context.host.is_mac));
    }
    view
}

/// The keys that work in every mode, unless the mode has another use for them.
fn board_keys() -> [Action; 5] {
    [
        Action::unlisted(Binding::Back, Command::Dismiss),
        Action::unlisted(Binding::NewGame, Command::NEW_GAME),
        Action::unlisted(Binding::Faster, Command::Faster),
        Action::unlisted(Binding::Slower, Command::Slower),
        Action::unlisted(Binding::Copy, Transfer::Copy),
    ]
}

/// What has just happened on the board, and what the cards say of it.
fn spoken(
    shown: &ModeView,
    game: &Game,
    animation: &Animation,
    subtitle: &Message,
) -> Vec<Message> {
    let mut sentences = Vec::new();
    let change = animation.news();
    if change == Some(&Change::Jumped) {
        sentences.extend([shown.title.clone().sentence(), subtitle.clone().sentence()]);
    }
    sentences.extend(shown.selected.map(|cell| speech::cell(&game.board(), cell).sentence()));
    if let Some(change) = change {
        sentences.extend(speech::change(change));
        let score = message!("spoken-score", score = game.score());
        sentences.extend(shown.scores.first().map(|_| score));
    }
    sentences.extend(animation.is_new_best().then(|| message!("new-best").sentence()));
    sentences.extend(shown.cards.iter().flat_map(Card::spoken));
    sentences
}
