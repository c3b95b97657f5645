//! Moves the keyboard's focus when the view changes. egui holds it, and moves it on Tab.

use std::{collections::HashMap, mem};

use eframe::egui::{Context, FocusDirection, Id, Pos2};
use game2048_session::view::{Offer, Page, PageId};
use game2048_session::{Message, View};

use crate::element::{Element, Kind};

/// All of it is as the last frame left it.
#[derive(Default)]
pub(crate) struct Focus {
    focused: Option<Id>,
    controls: Vec<Element>,
    page: Option<PageId>,
    /// The view's title, which changes with the mode.
    title: Option<Message>,
    /// Where the focus was when each page, or the game's screen, was left.
    left_at: HashMap<Option<PageId>, Id>,
    before_question: Option<Id>,
}

/// Gives the focus to a control, or to the game.
pub(crate) fn set(ctx: &Context, control: Option<Id>) {
    ctx.memory_mut(|memory| match (control, memory.focused()) {
        (Some(control), _) => memory.request_focus(control),
        (None, Some(focused)) => memory.surrender_focus(focused),
        (None, None) => {}
    });
}

impl Focus {
    pub(crate) fn control(&self, ctx: &Context) -> Option<&Element> {
        self.find(ctx.memory(|memory| memory.focused())?)
    }

    pub(crate) fn is_on_page(&self) -> bool {
        self.page.is_some()
    }

    /// What pressing the control at this point does.
    pub(crate) fn offer_at(&self, point: Pos2) -> Option<Offer> {
        self.controls.iter().find(|control| control.rect.contains(point))?.offer
    }

    fn find(&self, id: Id) -> Option<&Element> {
        self.controls.iter().find(|control| control.id == id)
    }

    /// Moves to the next option of the setting in focus, and gives the offer that chooses it.
    pub(crate) fn step_in_group(&self, ctx: &Context, is_forward: bool) -> Option<Offer> {
        let focused = self.control(ctx)?;
        let options: Vec<_> = (self.controls.iter())
            .filter(|control| control.group() == focused.group() && control.offer.is_some())
            .collect();
        let place = options.iter().position(|option| option.id == focused.id)?;
        let next =
            options[(place + if is_forward { 1 } else { options.len() - 1 }) % options.len()];
        set(ctx, Some(next.id));
        // egui has seen the arrow too, and would move the focus on from there.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        next.offer
    }

    /// Call it after painting. A player who is not using the focus is never given it.
    pub(crate) fn follow(&mut self, ctx: &Context, view: &View, elements: &[Element]) {
        if ctx.input(|input| input.pointer.any_click()) {
            self.focused = None;
            self.left_at.clear();
        }
        let had = ctx.memory(|memory| memory.focused()).or(self.focused);
        let controls = elements.iter().filter(|element| element.id != Id::NULL);
        let before = mem::replace(&mut self.controls, controls.cloned().collect());
        let last_page = mem::replace(&mut self.page, view.page.as_ref().map(|page| page.id));
        let is_new_page = self.page != last_page;
        let is_new_mode = self.title.replace(view.title.clone()).as_ref() != Some(&view.title);
        if is_new_page {
            self.left_at.remove(&last_page);
            self.left_at.extend(had.map(|id| (last_page, id)));
        }
        let is_return = is_new_page && view.page.as_ref().is_none_or(|page| page.is_return);
        let if_shown = |id: Option<Id>| id.filter(|&id| self.find(id).is_some());
        let restored = if_shown(self.left_at.get(&self.page).copied().filter(|_| is_return));
        let question = self.controls.iter().find(|control| {
            control.kind == Kind::Button { takes_focus: true }
                && before.iter().all(|old| old.id != control.id)
        });

        let target = match (had, &view.page) {
            (Some(_), _) if let Some(question) = question => {
                self.before_question = had;
                Some(question.id)
            }
            // Enter and Space have their own meanings in a replay or a drill.
            (_, None) if is_new_mode => None,
            _ if restored.is_some() => restored,
            _ if if_shown(had).is_some() => had,
            (Some(_), Some(page)) if is_new_page => self.first_on(page),
            (Some(gone), Some(_)) => {
                if_shown(self.before_question).or_else(|| self.successor(gone, &before))
            }
            _ => None,
        };
        if target != had {
            set(ctx, target);
            ctx.request_repaint();
        }
        self.focused = ctx.memory(|memory| memory.focused());
    }

    fn tab_stops(&self) -> impl Iterator<Item = &Element> {
        self.controls.iter().filter(|control| control.is_tab_stop)
    }

    /// The first control of a page's contents, or else its Close button.
    fn first_on(&self, page: &Page) -> Option<Id> {
        let around = || page.footer.iter().chain([&page.close]).map(|action| Some(action.offer));
        let first = self.tab_stops().find(|control| around().all(|offer| offer != control.offer));
        first.or(self.tab_stops().next()).map(|control| control.id)
    }

    /// The control that now stands where one has gone.
    fn successor(&self, gone: Id, before: &[Element]) -> Option<Id> {
        let is_earlier = |control: &&Element| {
            before.iter().take_while(|old| old.id != gone).any(|old| old.id == control.id)
        };
        let next = self.tab_stops().find(|control| !is_earlier(control));
        next.or(self.tab_stops().last()).map(|control| control.id)
    }
}
