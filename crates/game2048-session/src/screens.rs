//! The player's game, and the modes and pages that are open over it. Closing one goes back to the
//! one under it.

use crate::context::Context;
use crate::effect::Effects;
use crate::input::Intent;
use crate::modes::{InPlay, Mode};
use crate::pages::PageState;
use crate::view::Page;

#[derive(Debug, Default)]
pub(crate) struct Screens {
    pub(crate) in_play: InPlay,
    /// The one on show last. There is at most one of each kind.
    layers: Vec<Layer>,
}

#[derive(Debug)]
enum Layer {
    Mode(Box<dyn Mode>),
    Page {
        name: &'static str,
        state: Box<dyn PageState>,
        /// Whether the player has come back to it, and has done nothing there since.
        is_return: bool,
    },
}

impl Screens {
    pub(crate) fn modes(&self) -> impl DoubleEndedIterator<Item = &dyn Mode> {
        self.layers.iter().filter_map(|layer| match layer {
            Layer::Mode(mode) => Some(&**mode),
            Layer::Page { .. } => None,
        })
    }

    /// The mode whose board is on show, perhaps behind a page.
    pub(crate) fn mode(&self) -> &dyn Mode {
        self.modes().next_back().unwrap_or(self.in_play.mode())
    }

    pub(crate) fn mode_mut(&mut self) -> &mut dyn Mode {
        for layer in self.layers.iter_mut().rev() {
            if let Layer::Mode(mode) = layer {
                return &mut **mode;
            }
        }
        self.in_play.mode_mut()
    }

    pub(crate) fn has_page(&self) -> bool {
        matches!(self.layers.last(), Some(Layer::Page { .. }))
    }

    pub(crate) fn can_close(&self) -> bool {
        !self.layers.is_empty()
    }

    /// Whether any page that is open, or will be come back to, lists the saved games.
    pub(crate) fn lists_games(&self) -> bool {
        let lists = |it: &Layer| matches!(it, Layer::Page { state, .. } if state.lists_games());
        self.layers.iter().any(lists)
    }

    pub(crate) fn page_view(&self, context: &Context) -> Option<Page> {
        let Some(&Layer::Page { name, ref state, is_return }) = self.layers.last() else {
            return None;
        };
        let mut page = state.view(context);
        (page.id.name, page.is_return) = (name, is_return);
        Some(page)
    }

    /// Gives whether a page with a text field is open.
    pub(crate) fn type_text(&mut self, text: &str) -> bool {
        let Some(Layer::Page { state, .. }) = self.layers.last_mut() else { return false };
        state.type_text(text)
    }

    /// Offers an [own intent](Intent::own) to all. Only the one that it belongs to can read it.
    pub(crate) fn deliver(&mut self, intent: &Intent, context: &Context, effects: &mut Effects) {
        self.in_play.mode_mut().update(intent, context, effects);
        for layer in &mut self.layers {
            match layer {
                Layer::Mode(mode) => mode.update(intent, context, effects),
                Layer::Page { state, .. } => state.update(intent, context, effects),
            }
        }
    }

    pub(crate) fn open_mode(&mut self, mode: impl Mode + 'static) {
        let kind = mode.shown().kind;
        let is_same = |other: &Layer| matches!(other, Layer::Mode(it) if it.shown().kind == kind);
        self.open(Layer::Mode(Box::new(mode)), is_same);
    }

    pub(crate) fn open_page(&mut self, name: &'static str, state: Box<dyn PageState>) {
        let is_same =
            |other: &Layer| matches!(other, Layer::Page { name: other, .. } if *other == name);
        self.open(Layer::Page { name, state, is_return: false }, is_same);
    }

    fn open(&mut self, layer: Layer, is_same_kind: impl Fn(&Layer) -> bool) {
        self.mode_mut().stop_running();
        self.note_choice(&Intent::Back);
        self.layers.retain(|other| !is_same_kind(other));
        self.layers.push(layer);
    }

    /// Notes what the player has chosen, and closes the page if that is what it was open for.
    pub(crate) fn note_choice(&mut self, intent: &Intent) {
        self.layers
            .pop_if(|layer| matches!(layer, Layer::Page { state, .. } if state.closes_on(intent)));
        if let Some(Layer::Page { is_return, .. }) = self.layers.last_mut() {
            *is_return = false;
        }
    }

    pub(crate) fn close(&mut self) {
        self.layers.pop();
        if let Some(Layer::Page { is_return, .. }) = self.layers.last_mut() {
            *is_return = true;
        }
    }

    pub(crate) fn close_all(&mut self) {
        self.layers.clear();
    }
}
