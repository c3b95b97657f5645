//! The page as the app's platform.

use std::{cell::RefCell, mem, rc::Rc};

use eframe::egui::{Context, DroppedFileHandle};
use game2048_record::Record;
use game2048_session::{Input, Palette, Request, View};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host;
use super::mirror::{Mirror, key_events};
use crate::element::Element;
use crate::platform::{Delivery, Platform, Sender};

const CHINESE_FONT: &str = "NotoSansSC-Medium.otf";
/// The first of the characters that only the Chinese font has.
const FIRST_CHINESE: char = '\u{2e80}';

pub(super) struct Browser {
    sender: Sender,
    mirror: Rc<RefCell<Mirror>>,
    has_asked_for_font: bool,
}

impl Browser {
    pub(super) fn new(sender: Sender) -> Self {
        Self { sender, mirror: Rc::default(), has_asked_for_font: false }
    }

    /// What the page calls with its events: a name, and a detail as text.
    pub(super) fn listener(&self) -> JsValue {
        let (sender, mirror) = (self.sender.clone(), self.mirror.clone());
        let listen = move |event: String, detail: String| {
            let mirror = mirror.borrow();
            let control = mirror.find(&detail);
            match event.as_str() {
                "press" if let Some(offer) = control.and_then(|control| control.offer) => {
                    sender.input(Input::Press(offer));
                }
                "focus" => sender.send(Delivery::Focus(control.map(|control| control.id))),
                "key" => key_events(&detail).for_each(|key| sender.send(Delivery::Event(key))),
                "seek" if let Ok(moves) = detail.parse() => sender.input(Input::Seek(moves)),
                "text" => sender.input(Input::Text(detail)),
                "back" => sender.input(Input::Back),
                "link" => sender.input(Input::Link(detail)),
                "paste" => sender.input(Input::Paste(detail)),
                "no-clipboard" => sender.input(Input::NoClipboard),
                "storage" => sender.input(Input::StoreChanged),
                "environment" => sender.send(Delivery::Host(host::describe())),
                _ => {}
            }
        };
        Closure::<dyn Fn(String, String)>::new(listen).into_js_value()
    }

    fn deliver(&self, delivery: impl Future<Output = Option<Delivery>> + 'static) {
        let sender = self.sender.clone();
        spawn_local(async move { delivery.await.into_iter().for_each(|one| sender.send(one)) });
    }
}

/// Reads only as far as is needed to tell that a file is too large.
async fn read(file: web_sys::File) -> Option<Delivery> {
    let bytes = host::bytes(host::read_file(&file, Record::MAX_BYTES + 1).await);
    Some(Delivery::Input(Input::File(file.name(), bytes)))
}

impl Platform for Browser {
    fn serve(&mut self, request: Request, _: &Context) {
        match request {
            // The page does this, since it has a way where the clipboard is not allowed.
            Request::Copy(text) => host::copy_text(&text),
            Request::Paste => host::paste_text(),
            Request::OpenFile => {
                // Asked for now, while the click that allows it is still being handled.
                let picking = JsFuture::from(host::pick_file());
                self.deliver(async {
                    match picking.await {
                        Ok(file) => read(file.unchecked_into()).await,
                        Err(_) => Some(Delivery::Input(Input::NoFileDialog)),
                    }
                });
            }
            Request::SaveFile { name, text, .. } => {
                host::download(&name, &text);
                self.sender.input(Input::Saved(name, Ok(())));
            }
            Request::KeepLink(link) => host::keep_link(&link.unwrap_or_default()),
            Request::Weights(part) => self.deliver(async move {
                let weights = host::bytes(host::fetch_weights(part as usize).await);
                Some(Delivery::Weights(weights.map(Into::into)))
            }),
            _ => {}
        }
    }

    fn read_dropped(&mut self, file: DroppedFileHandle) {
        if let Some(file) = file.web_file() {
            self.deliver(read(file.clone()));
        }
    }

    /// The browser's own brings up a numeric keypad.
    fn has_own_fields(&self) -> bool {
        true
    }

    fn mirror(&mut self, ctx: &Context, view: &View, elements: Vec<Element>, palette: &Palette) {
        host::set_colours(&palette.page, &palette.text);
        let game = view.game.as_ref().map(ToString::to_string).unwrap_or_default();
        host::update_history(&game, view.has_replay, view.can_go_back);
        let is_board_read = !view.board.is_running && view.page.is_none();
        let board = is_board_read.then(|| view.words.say(&view.board.describe()));
        let speech =
            format!("{} {}", view.words.say(&view.announcement), board.unwrap_or_default());
        host::speak(&speech, view.words.language());
        let is_chinese = |element: &Element| element.label.chars().any(|c| c >= FIRST_CHINESE);
        if elements.iter().any(is_chinese) && !mem::replace(&mut self.has_asked_for_font, true) {
            // Without it, the browser's own fonts are drawn.
            self.deliver(async {
                host::bytes(host::fetch_asset(CHINESE_FONT).await).ok().map(Delivery::Font)
            });
        }
        self.mirror.borrow_mut().update(ctx, elements);
    }
}
