//! The page of keys.

use super::page;
use crate::message::{Message, message};
use crate::view::{Card, Page, Row, Tone};
use crate::{host::HostKind, keys::Key, session::Session};

fn section(title: Message, keys: impl IntoIterator<Item = Row>) -> Card {
    Card::new(Tone::Plain, [Row::Heading(title)].into_iter().chain(keys))
}

impl Session {
    pub(super) fn help_page(&self) -> Page {
        let key = |name: &str, meaning| Row::Key(Message::of(name), meaning);
        let playing = [
            key("← ↑ ↓ →", message!("key-move")),
            key("U / R", message!("key-undo-redo")),
            key("N", message!("new-game")),
            key("C", message!("daily-challenge")),
            key("G", message!("past-games")),
            key("I", message!("statistics")),
            key("O", message!("settings")),
            key("M", message!("menu")),
        ];
        let coach = [
            key("T", message!("hint")),
            key("P", message!("key-autoplay")),
            key("+ / -", message!("key-pace")),
            key("V", message!("review-game")),
            key("B", message!("replay-game")),
            key("F", message!("title-practice")),
            key("E", message!("position-editor")),
        ];
        let replay = [
            key("← / →", message!("key-step")),
            key("Home / End", message!("key-ends")),
            Row::Key(message!("key-space"), message!("key-play-pause")),
            key("M", message!("next-mistake")),
            key("Enter", message!("key-play-on")),
            key("Esc", message!("key-back")),
        ];
        let cards = vec![
            section(message!("keys-playing"), playing),
            section(message!("keys-coach"), coach),
            section(message!("keys-replay"), replay),
            section(message!("keys-other"), self.host_keys()),
            Card::new(Tone::Plain, [Row::Note(message!("credit"))]),
        ];
        let mut page = page(message!("keys"), cards);
        page.close.keys.push(Key::Char('?'));
        page
    }

    fn host_keys(&self) -> Vec<Row> {
        let host = self.host();
        let shortcut = |letter, meaning| Row::Key(Key::Shortcut(letter).name(host.is_mac), meaning);
        let mut rows = vec![Row::Key(Message::of("Tab, Enter"), message!("key-tab"))];
        if host.kind == HostKind::Terminal {
            rows.push(Row::Key(Message::of("PgUp / PgDn"), message!("key-scroll")));
            rows.push(Row::Key(Message::of("X, Ctrl+C"), message!("key-leave")));
            return rows;
        }
        rows.extend(
            (host.kind == HostKind::Window).then(|| shortcut('n', message!("key-new-game"))),
        );
        rows.extend([
            shortcut('c', message!("key-copy")),
            shortcut('v', message!("key-paste")),
            shortcut('s', message!("save-file")),
            shortcut('o', message!("open-file")),
        ]);
        rows
    }
}
