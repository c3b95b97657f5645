//! Reading the terminal's events.

use std::sync::mpsc::{self, Receiver};
use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};

/// Characters that come closer together than this were not typed by hand.
const PASTE_GAP: Duration = Duration::from_millis(4);
/// The shortest board is `2 2/0 0`.
const SHORTEST_PASTE: usize = 7;

/// Reads on a thread of its own, since a read from a terminal that has closed never returns.
pub(super) fn read_on_a_thread() -> Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        loop {
            let is_heard = match read_burst() {
                Ok(burst) => {
                    as_paste(burst).into_iter().all(|event| sender.send(Ok(event)).is_ok())
                }
                Err(error) => sender.send(Err(error)).is_ok(),
            };
            if !is_heard {
                return;
            }
        }
    });
    events
}

/// One event, or all the characters that come at once.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while burst.last().is_some_and(|last| typed(last).is_some()) && event::poll(PASTE_GAP)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

fn typed(event: &Event) -> Option<char> {
    match event.as_key_event()?.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// Windows' console does not mark a paste. Every game and board has a digit, and no run of moves does.
pub(super) fn as_paste(mut burst: Vec<Event>) -> Vec<Event> {
    burst.retain(|event| event.as_key_event().is_none_or(|key| key.kind != KeyEventKind::Release));
    let text: String = burst.iter().map_while(typed).collect();
    let length = text.chars().count();
    if length >= SHORTEST_PASTE && text.contains(|c: char| matches!(c, '1'..='9')) {
        burst.splice(..length, [Event::Paste(text)]);
    }
    burst
}
