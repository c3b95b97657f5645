//! The page that offers drills, lessons and a judged game.

use game2048_coach::Topic;

use super::page::{MenuGroup, PageState, Route};
use crate::coaching::wording::when;
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::i18n::{Message, message};
use crate::input::{Binding, Intent};
use crate::profile::Choices;
use crate::view::{Action, Card, Page, Row};

pub(super) const ROUTE: Route = Route {
    name: "practice",
    label: || message!("title-practice"),
    group: MenuGroup::Coach,
    key: Some(Binding::Practice),
    open: |_| Box::new(Practice),
};

#[derive(Debug)]
struct Practice;

#[derive(Hash)]
struct ToggleJudging;

impl PageState for Practice {
    fn update(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        if let Some(ToggleJudging) = intent.get() {
            let judging = Some(!context.settings.is_judging);
            let choice = Choices { judging, ..Choices::default() };
            effects.extend([Effect::Perform(Intent::Choose(choice)), Effect::ShowGame]);
        }
    }

    fn view(&self, context: &Context) -> Page {
        let drills = &context.profile.drills;
        let due = drills.due(context.now.as_secs()).count();
        let state = match drills.next_due_time() {
            _ if due > 0 => message!("drills-due", count = due),
            Some(next) => message!("drills-next", when = when(next, context.now.as_secs())),
            None => message!("drills-none"),
        };
        let drill = Action::new(message!("drills"), Intent::OpenDrills).detail(state);
        let judging = match context.settings.is_judging {
            true => message!("judging-stop"),
            false => message!("judging-start"),
        };
        let judging = Action::own(judging, ToggleJudging).detail(message!("judging-about"));
        let lesson = |&topic: &Topic| {
            let name = Message::named("lesson", topic.name());
            let label = if drills.has_lesson(topic.name()) {
                message!("lesson-ticked", name = name)
            } else {
                name
            };
            let about = Message::named("lesson-about", topic.name());
            Row::action(Action::new(label, Intent::OpenLesson(topic)).detail(about))
        };
        let rows = [
            Row::action(drill.enabled(due > 0).prominent(due > 0)),
            Row::action(judging),
            Row::Heading(message!("lessons")),
        ];
        let card = Card::plain(rows).and(Topic::ALL.iter().map(lesson));
        Page::new(message!("title-practice"), [card])
    }
}
