//! One script for every frontend. After each step, the frontend must show all that its view says.

use game2048_session::View;
use game2048_session::view::{Icon, Row};

pub(crate) const LOST_GAME: &str = include_str!("../data/lost-game.json");

/// It starts on seed 42, with the coach's weights.
pub(crate) trait Frontend {
    /// `⏎` is Enter and `⎋` is Escape. Waits until all that the key set off is done.
    fn type_key(&mut self, key: char);
    fn paste(&mut self, text: &str);
    fn view(&self) -> View;
    fn shows(&mut self, words: &str) -> bool;
}

/// What to paste, what to type, and what must then be on the screen.
const SCRIPT: &[(&str, &str, &[&str])] = &[
    ("", "awds", &["4 moves", "Join the tiles to reach 2048", "Seed 42"]),
    ("", "t", &["The coach would play", "Chance of 2048"]),
    ("", "p", &["Let the coach play?"]),
    ("", "⎋n", &["Undo brings the old one back"]),
    ("", "g", &["8 points", "helped by hint"]),
    ("", "⎋u", &["4 moves"]),
    ("", "ia", &["Daily streak"]),
    ("", "⎋o", &["Language", "Русский"]),
    ("", "⎋f", &["The locked row"]),
    ("", "⎋m", &["Position editor"]),
    ("", "⎋?", &["Next mistake"]),
    ("2 3/0 0", "", &["3 is not a tile"]),
    ("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "s+", &["Editor", "My game"]),
    ("", "⏎a", &["You win!", "Keep going"]),
    (LOST_GAME, "", &["Replay", "Keep in Past games"]),
    ("", "vm", &["Accuracy", "was better", "Worst mistakes"]),
    ("", "⏎", &["Find the better move"]),
];

/// The words of each row that is text, and of each action that has a caption.
fn all_words(view: &View) -> Vec<String> {
    let (cards, bar) =
        view.page.as_ref().map_or((&view.cards, &view.toolbar), |page| (&page.cards, &page.footer));
    let mut messages = Vec::from_iter(bar.iter().map(|action| &action.label));
    for row in cards.iter().flat_map(|card| &card.rows) {
        match row {
            Row::Title(text) | Row::Heading(text) | Row::Text(text) | Row::Note(text) => {
                messages.push(text)
            }
            Row::Choice(name, _) | Row::Bars(name, _) | Row::Key(_, name) => messages.push(name),
            Row::Figures(figures) => messages.extend(figures.iter().map(|figure| &figure.caption)),
            Row::Item(item) => messages.push(&item.title),
            _ => {}
        }
        for action in
            row.actions().iter().filter(|action| !matches!(action.icon, Some(Icon::Tile(_))))
        {
            messages.push(action.detail.as_ref().unwrap_or(&action.label));
        }
    }
    messages.into_iter().map(|message| view.words.say(message)).collect()
}

pub(crate) fn run(frontend: &mut impl Frontend) {
    for &(pasted, keys, expected) in SCRIPT {
        if !pasted.is_empty() {
            frontend.paste(pasted);
        }
        keys.chars().for_each(|key| frontend.type_key(key));
        let words = all_words(&frontend.view());
        for words in words.iter().map(String::as_str).chain(expected.iter().copied()) {
            assert!(frontend.shows(words), "after {keys:?}, {words:?} is not shown");
        }
    }
}
