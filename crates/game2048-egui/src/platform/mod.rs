//! What differs between a desktop and a browser: starting up, files and links.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod host;

use std::{borrow::Cow, sync::mpsc};

use eframe::egui::Context;
use game2048_session::{Record, RecordError};

pub(crate) use host::{
    announce, copy, fit, open_file, page_address, read_dropped, run, save_file, tint,
};

/// The result of work that a frame did not wait for.
pub(crate) enum Delivery {
    /// What was read, and from where.
    Record(String, Box<Result<Record, RecordError>>),
    Weights(Result<Cow<'static, [u8]>, String>),
    /// The name of the file, or why a file could not be saved or picked.
    Saved(Result<String, String>),
}

/// Hands a delivery to the app and wakes it.
#[derive(Clone)]
pub(crate) struct Sender(mpsc::Sender<Delivery>, Context);

impl Sender {
    pub(crate) fn send(&self, delivery: Delivery) {
        if self.0.send(delivery).is_ok() {
            self.1.request_repaint();
        }
    }
}

pub(crate) struct Post(Sender, mpsc::Receiver<Delivery>);

impl Post {
    pub(crate) fn new(ctx: &Context) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(Sender(sender, ctx.clone()), receiver)
    }

    pub(crate) fn sender(&self) -> Sender {
        self.0.clone()
    }

    pub(crate) fn receive(&self) -> Option<Delivery> {
        self.1.try_recv().ok()
    }
}
