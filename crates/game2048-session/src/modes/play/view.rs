//! What stands around the player's game.

use game2048_record::Help;

use super::state::{Play, PlayAction};
use crate::coaching::Need;
use crate::context::Context;
use crate::game::Challenge;
use crate::host::HostKind;
use crate::i18n::{Message, message};
use crate::input::{Binding, Command, Intent, NEW_GAME};
use crate::modes::clock::clock_card;
use crate::modes::mode::{ModeView, redo_tool, undo_tool};
use crate::modes::pacer::pace_choice;
use crate::profile::Choices;
use crate::view::{Action, Badge, Card, Figure, Icon, Place, Row, Tone};

/// After this many moves, the player knows how to slide.
const MOVES_TO_LEARN: usize = 5;

pub(super) fn view(play: &Play, context: &Context) -> ModeView {
    let game = play.saved.game();
    let is_running = play.autoplay.is_running();
    let mut unlisted = Action::on_arrows(|direction| Command::Move(direction).into());
    let mut cards = Vec::new();
    if game.is_over() {
        cards.push(end_card(play, context));
    } else if play.win.is_some() {
        cards.push(win_card(play, context));
        unlisted.push(Action::unlisted(Binding::Confirm, Intent::own(PlayAction::KeepGoing)));
    }
    cards.extend(is_running.then(|| autoplay_card(play, context)));
    cards.extend(play.hint.card(game, context.coach));
    cards.extend((context.settings.is_judging && !is_running).then(|| judging_card(play, context)));
    if cards.is_empty() && play.saved.history().len() < MOVES_TO_LEARN {
        cards.push(goal_card(play, context));
    }
    let best_time = |tile| play.time_to_beat(tile, context);
    cards.extend(play.clock(context).map(|time| clock_card(play.saved.history(), time, best_time)));
    cards.push(facts_card(play));
    let marked = match play.feedback.judged() {
        Some(judged) if !play.hint.is_asked() => judged.marked(&game.board()),
        _ => play.hint.marked(context.coach),
    };
    ModeView {
        scores: vec![Figure::new(message!("score"), game.score()), best(play, context)],
        cards,
        unlisted,
        marked,
        suggestion: play.hint.suggestion(context.coach),
        is_coached: play.hint.is_asked() || is_running,
        ..ModeView::new(Message::of("2048"), toolbar(play, context))
    }
}

fn best(play: &Play, context: &Context) -> Figure {
    let best = context.profile.results.best(play.saved.size());
    // In a first game every merge is a new best, which is no news.
    if play.passed_best.is_some_and(|old| old > 0) && play.is_best(context) {
        return Figure { tone: Tone::Gold, ..Figure::new(message!("new-best"), best) };
    }
    Figure::new(message!("best"), best)
}

fn toolbar(play: &Play, context: &Context) -> [Action; 5] {
    let history = play.saved.history();
    let is_open = !history.game().is_over();
    // A button asks for the size and the seed, since it is easily hit. The N key does not.
    let new = match context.host.kind {
        HostKind::Terminal => Action::new(message!("new"), Command::NEW_GAME).on(Binding::NewGame),
        host => Action::new(message!("new"), Intent::Open(NEW_GAME))
            .on(Some(Binding::NewGamePage).filter(|binding| binding.works_in(host))),
    };
    let hint = Action::new(message!("hint"), Command::Hint).icon(Icon::Bulb);
    let autoplay = play.autoplay.tool(Action::own(message!("autoplay"), PlayAction::Autoplay));
    [
        new.icon(Icon::Plus),
        undo_tool(play.can_undo()),
        redo_tool(history.cursor() < history.len()),
        hint.on(Binding::Hint).enabled(is_open),
        autoplay.on(Binding::Autoplay).enabled(is_open),
    ]
}

fn win_card(play: &Play, context: &Context) -> Card {
    let goal = play.saved.game().rules().goal();
    let title = message!("banner-goal", tile = goal);
    let moves = message!("moves", count = play.win.map_or(0, |win| win.moves));
    let how =
        if context.host.is_touch { message!("play-on-touch") } else { message!("play-on-keys") };
    let splits = play.clock(context).and(play.saved.history().splits()).unwrap_or_default();
    let time = splits.iter().find(|split| split.0 == goal).map(|split| Message::duration(split.1));
    let text = match time {
        Some(time) if play.has_beaten_time_to(goal) => message!("won-fastest", time = time),
        Some(time) => message!("won-timed", time = time, moves = moves),
        None => message!("banner-won", moves = moves),
    };
    let rows = [Row::Title(title), Row::Text(text)];
    Card::new(Tone::Gold, rows).and([Row::Note(how)])
}

/// The score, and the ways on from a game that is over.
fn end_card(play: &Play, context: &Context) -> Card {
    let game = play.saved.game();
    let top_before = play.saved.history().last_turn().and_then(|turn| turn.before().top_tile());
    let is_just_won = game.is_won() && top_before.is_some_and(|top| top < game.rules().goal());
    let heading =
        if is_just_won { message!("banner-won-and-over") } else { message!("banner-over") };
    let heading =
        Message::facts([heading].into_iter().chain(play.clock(context).map(Message::duration)));
    let is_best = play.is_best(context);
    let heading = match game.board().top_tile() {
        _ if is_best => {
            Row::Badged(Badge { tone: Tone::Gold, text: message!("new-best") }, heading)
        }
        Some(tile) if game.is_won() && !is_just_won => {
            Row::Badged(Badge { tone: Tone::Gold, text: Message::of(tile) }, heading)
        }
        _ => Row::Heading(heading),
    };
    let review = Action::new(message!("see-the-end"), Command::ToggleReview).on(Binding::Review);
    let review = review.prominent(true).enabled(play.saved.history().cursor() > 0);
    let again = Command::NewGame { size: Some(play.saved.size()), seed: Some(game.seed()) };
    let back = match play.saved.challenge() {
        Some(_) => Action::new(message!("try-again"), again),
        None => Action { icon: None, ..undo_tool(play.can_undo()) },
    };
    let new = Action::new(message!("new-game"), Command::NEW_GAME).on(Binding::NewGame);
    let score = Row::Title(Message::of(game.score()));
    let tone = if is_best || is_just_won { Tone::Gold } else { Tone::Raised };
    Card::new(tone, [heading, score, Row::action(review), Row::Actions(vec![back, new])])
}

fn why_uncounted(play: &Play) -> Option<Message> {
    if play.saved.is_custom() {
        return Some(message!("uncounted-custom"));
    }
    play.saved.history().help().contains(Help::AUTOPLAY).then(|| message!("uncounted-autoplay"))
}

fn autoplay_card(play: &Play, context: &Context) -> Card {
    let is_touch = context.host.is_touch;
    let how = if is_touch { message!("autoplay-stop-touch") } else { message!("autoplay-stop") };
    let excuse = context.coach.excuse(Need::Advice, &play.saved.game().rules());
    let state = excuse.unwrap_or_else(|| message!("autoplay-running"));
    Card::raised([Row::Heading(state), Row::Note(how), pace_choice(context)])
}

fn judging_card(play: &Play, context: &Context) -> Card {
    let stop = Intent::Choose(Choices { judging: Some(false), ..Choices::default() });
    let stop = Action::new(message!("judging-stop"), stop);
    let Some(judged) = play.feedback.judged() else {
        let excuse = context.coach.excuse(Need::Verdict, &play.saved.game().rules());
        let state =
            excuse.filter(|_| play.feedback.is_awaited()).unwrap_or_else(|| message!("judging-on"));
        let card = Card::raised([Row::Text(state), Row::action(stop)]);
        return if play.feedback.is_awaited() { card.unspoken() } else { card };
    };
    let take_back = Action::new(message!("take-back"), Command::Undo).on(Binding::Undo);
    let actions = judged.is_fault().then(|| take_back.prominent(true)).into_iter().chain([stop]);
    Card::raised(judged.rows()).and([Row::Actions(actions.collect())])
}

fn goal_card(play: &Play, context: &Context) -> Card {
    let game = play.saved.game();
    let tile = game.rules().goal();
    let goal = if game.is_won() { message!("goal-reached") } else { message!("goal", tile = tile) };
    let how = match context.host.kind {
        _ if context.host.is_touch => message!("how-touch"),
        HostKind::Terminal => message!("how-terminal"),
        _ => message!("how-keys"),
    };
    Card::raised([Row::Heading(goal), Row::Note(how)]).unspoken()
}

/// Which game this is, and what it counts for.
fn facts_card(play: &Play) -> Card {
    let seed = || message!("seed-number", seed = play.saved.game().seed().to_string());
    let name = play.saved.challenge().map_or_else(seed, Challenge::name);
    let help = play.saved.history().help();
    let helped = (!help.is_empty()).then(|| message!("helped-by", kinds = help));
    let facts = Message::facts([name].into_iter().chain(helped));
    Card::plain([Row::Note(facts)]).and(why_uncounted(play).map(Row::Note)).at(Place::Spare)
}
