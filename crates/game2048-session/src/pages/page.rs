//! What the router needs of every page.

use std::fmt::Debug;

use strum::VariantArray;

use crate::context::Context;
use crate::effect::Effects;
use crate::i18n::Message;
use crate::input::{Binding, Intent};
use crate::view::Page;

/// How a page is reached.
#[derive(Debug)]
pub(super) struct Route {
    /// What [`Intent::Open`] names it by.
    pub(super) name: &'static str,
    /// Its entry in the menu.
    pub(super) label: fn() -> Message,
    pub(super) group: MenuGroup,
    pub(super) key: Option<Binding>,
    pub(super) open: fn(&Context) -> Box<dyn PageState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum MenuGroup {
    Playing,
    Coach,
    Games,
    App,
    Files,
}

/// A page's state, with its update and its view. Only the view is required.
pub(crate) trait PageState: Debug + Send {
    fn view(&self, context: &Context) -> Page;

    /// Acts on one of the page's [own intents](Intent::own), and ignores any other.
    fn update(&mut self, _intent: &Intent, _context: &Context, _effects: &mut Effects) {}

    /// Takes the text of its field. Gives whether it has a field.
    fn type_text(&mut self, _text: &str) -> bool {
        false
    }

    /// Whether it needs [`Context::listing`], which takes reading every saved game.
    fn lists_games(&self) -> bool {
        false
    }

    /// Whether it has done its job once the player chooses this. Otherwise it stays, and the player
    /// comes back to it from whatever it opens.
    fn closes_on(&self, _intent: &Intent) -> bool {
        false
    }
}
