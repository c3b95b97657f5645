//! The catalogues against each other, and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use game2048_coach::{Level, Merit, ReasonKind, Topic, Verdict};
use game2048_core::{Direction, Tile};
use game2048_record::Problem;

use super::words::{CATALOGUES, ENGLISH};
use super::{Message, Words, message};

type Outline = BTreeMap<String, BTreeSet<String>>;

fn gather(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| gather(&variant.value, arguments));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
    }
}

/// Each message of a catalogue, with its arguments.
fn outline(source: &str) -> Outline {
    let mut outline = Outline::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut arguments = BTreeSet::new();
            gather(&message.value.unwrap(), &mut arguments);
            let name = message.id.name;
            assert!(outline.insert(name.to_owned(), arguments).is_none(), "{name} is there twice");
        }
    }
    outline
}

fn english() -> Outline {
    outline(CATALOGUES.iter().find(|(tag, _)| *tag == ENGLISH).unwrap().1)
}

fn differences(english: &Outline, other: &Outline) -> Vec<String> {
    let names: BTreeSet<_> = english.keys().chain(other.keys()).collect();
    names.into_iter().filter(|&name| english.get(name) != other.get(name)).cloned().collect()
}

#[test]
fn every_catalogue_has_the_english_messages_and_arguments_and_no_others() {
    for (tag, source) in CATALOGUES {
        assert_eq!(differences(&english(), &outline(source)), [""; 0], "in locales/{tag}");
    }
}

#[test]
fn a_missing_or_extra_message_or_argument_is_found() {
    let english = outline("a = { $x }\nb = B\nc = C\nsame = { $x }\n");
    let other = outline("a = A\nb = { $y }\nd = D\nsame = { $x ->\n *[other] S\n }\n");
    assert_eq!(differences(&english, &other), ["a", "b", "c", "d"]);
}

/// The names in each `message!` under `folder`.
fn named_in_code(folder: &Path, names: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            named_in_code(&path, names);
        } else if !path.ends_with("tests.rs") {
            let code = fs::read_to_string(path).unwrap();
            let calls = code.split("message!(").skip(1);
            let name = |call: &str| {
                Some(call.trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
            };
            names.extend(calls.filter_map(name));
        }
    }
}

#[test]
fn english_has_exactly_the_messages_that_the_code_can_ask_for() {
    let mut names = BTreeSet::new();
    named_in_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut names);
    let mut family = |families: &[&str], members: &[&str]| {
        for family in families {
            names.extend(members.iter().map(|name| Message::named(family, name).id.into_owned()));
        }
    };
    family(&["direction", "slide"], &["up", "right", "down", "left"]);
    family(&["between"], &["facts", "items", "words", "sentences"]);
    family(&["help"], &["undo", "hint", "autoplay", "known_seed"]);
    family(&["page"], &["loading", "canvas", "no-webgl", "not-loaded", "failed"]);
    family(&["language"], &["name"]);
    family(&["theme"], &["system", "light", "dark", "high_contrast"]);
    family(&["speed"], &["slow", "normal", "fast", "off"]);
    family(&["problem"], Problem::KINDS);
    family(&["level"], &Level::ALL.map(Level::name));
    family(&["verdict"], &Verdict::ALL.map(Verdict::name));
    family(
        &["reason", "habit", "fault"],
        &Vec::from_iter(ReasonKind::ALL.iter().map(|kind| kind.name())),
    );
    family(&["merit"], &Vec::from_iter(ReasonKind::ALL.iter().copied().map(Merit::avoiding)));
    family(
        &["merit"],
        &[Merit::OnlyMove, Merit::Waits(Tile::TWO), Merit::MakesMilestone(Tile::TWO)]
            .map(|it| it.name()),
    );
    let topics = Vec::from_iter(Topic::ALL.iter().map(|topic| topic.name()));
    family(&["lesson", "lesson-about", "lesson-recap", "lesson-text"], &topics);
    let catalogue: BTreeSet<_> = english().into_keys().collect();
    assert_eq!(Vec::from_iter(names.symmetric_difference(&catalogue)), [""; 0]);
}

#[test]
fn a_problem_reads_in_english_as_the_record_crate_has_it() {
    let english = english();
    for kind in Problem::KINDS {
        let message = Message::named("problem", kind);
        let arguments = english[&*message.id].iter();
        let message = arguments.fold(message, |message, name| {
            message.with(name.clone().leak(), format!("{{{name}}}"))
        });
        assert_eq!(Some(Words::english().say(&message).as_str()), Problem::template(kind));
    }
}

#[test]
fn text_from_a_file_or_a_user_stays_text() {
    let said =
        Words::english().say(&message!("news-saved", file = "a\u{1b}[31m\u{9b}\u{202e}\n.json"));
    assert_eq!(said, r"Saved a\u{1b}[31m\u{9b}\u{202e}\n.json.");
}

#[test]
fn a_score_too_large_for_a_float_keeps_its_digits() {
    assert_eq!(Words::english().say(&Message::of(u64::MAX)), "18,446,744,073,709,551,615");
}

#[test]
fn a_chance_is_not_rounded_to_certainty() {
    let said =
        [0.0, 0.004, 0.614, 0.996, 1.0].map(|share| Words::english().say(&Message::percent(share)));
    assert_eq!(said, ["0%", "0.4%", "61%", "99.6%", "100%"]);
    assert_eq!(Words::english().say(&Message::slide(Direction::Left)), "Left");
}
