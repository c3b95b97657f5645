//! Links as they arrive from a chat, a mail or the address bar.

use game2048_core::{Direction, Rules};
use game2048_record::{Opened, Record, is_link, open};

#[test]
fn the_words_and_marks_around_a_link_do_not_change_it() {
    let record = Record::new(Rules::default(), 42).with_moves([Direction::Left]).unwrap();
    let challenge = Opened::Challenge { size: "5x3".parse().unwrap(), seed: 7 };
    let links =
        [(record.replay_link(), Opened::Game(record)), ("#seed=7&size=5x3".into(), challenge)];
    for (fragment, opened) in links {
        for text in [
            format!("replay: https://example.org/{fragment} is my best"),
            format!("My #1 game (https://example.org/{fragment})."),
            format!("<https://example.org/{fragment}>\r\n"),
            format!("https://example.org/{}", fragment.replace('&', "&amp;")),
        ] {
            assert_eq!(open(text.as_bytes()).as_ref(), Ok(&opened), "{text}");
        }
    }
}

#[test]
fn a_replay_link_may_be_wrapped_over_lines() {
    let link = Record::new(Rules::default(), 42).replay_link();
    let wrapped = format!("{}\r\n{}", &link[..30], &link[30..]);
    assert_eq!(open(wrapped.as_bytes()), Ok(open(link.as_bytes()).unwrap()));
}

#[test]
fn only_a_fragment_with_a_game_or_a_seed_is_a_link() {
    for fragment in ["#seed=1", "size=3x3&seed=x", "#game=", "game=damaged"] {
        assert!(is_link(fragment), "{fragment}");
    }
    for fragment in ["", "#", "#_=_", "#games=1", "#size=4x4", "#:~:text=seed"] {
        assert!(!is_link(fragment), "{fragment}");
    }
}
