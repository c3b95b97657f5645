//! What the app needs of a desktop or a browser, and how their answers come back to it.

use std::{borrow::Cow, sync::mpsc};

use eframe::egui::{Context, DroppedFileHandle, Event, Id};
use game2048_session::{Host, Input, Palette, Request, View};

use crate::element::Element;

pub(crate) trait Platform {
    fn serve(&mut self, request: Request, ctx: &Context);

    fn read_dropped(&mut self, file: DroppedFileHandle);

    /// The window has got the focus back.
    fn refocus(&mut self) {}

    /// The window is closing with moves that could not be saved.
    #[cfg(not(target_arch = "wasm32"))]
    fn close_unsaved(&mut self, _warning: String) {}

    /// Whether it puts a text field of its own over the view's.
    fn has_own_fields(&self) -> bool {
        false
    }

    /// Called after each frame with what was shown.
    fn mirror(&mut self, _: &Context, _: &View, _: Vec<Element>, _: &Palette) {}
}

/// Something that a frame did not wait for.
#[allow(dead_code, reason = "a desktop and a browser each send only some of these")]
pub(crate) enum Delivery {
    Input(Input),
    Host(Host),
    Weights(Result<Cow<'static, [u8]>, String>),
    /// The Chinese font.
    Font(Vec<u8>),
    /// Whether the system is in dark mode, where the window is not told.
    DarkMode(bool),
    /// The page's focus has gone to this control, or back to the game.
    Focus(Option<Id>),
    /// A key that egui did not see, since the page's focus was on a control.
    Event(Event),
}

/// Hands a delivery to the app and wakes it.
#[derive(Clone)]
pub(crate) struct Sender(mpsc::Sender<Delivery>, Context);

impl Sender {
    pub(crate) fn new(ctx: &Context) -> (Self, mpsc::Receiver<Delivery>) {
        let (sender, deliveries) = mpsc::channel();
        (Self(sender, ctx.clone()), deliveries)
    }

    pub(crate) fn send(&self, delivery: Delivery) {
        if self.0.send(delivery).is_ok() {
            self.1.request_repaint();
        }
    }

    pub(crate) fn input(&self, input: Input) {
        self.send(Delivery::Input(input));
    }
}
