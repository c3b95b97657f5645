//! The browser: local storage, and the page's services in `web/host.js` and `web/mirror.js`.

mod local_storage;

use std::{cell::RefCell, process::ExitCode, rc::Rc};

use eframe::egui::{Context, DroppedFileHandle};
use game2048_session::{
    Chunked, Host, HostKind, Input, Key, Palette, Record, Request, Session, Store, View,
};
use js_sys::Uint8Array;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, wall_clock};
use crate::fonts;
use crate::platform::{Delivery, Platform, Sender};
use crate::screen::{Kind, Part};
use local_storage::LocalStorage;

const WEIGHTS: &str = "4x4.weights";
const CHINESE_FONT: &str = "NotoSansSC-Medium.otf";
/// The first of the characters that only the Chinese font has.
const FIRST_CHINESE: char = '\u{2e80}';

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type PickedFile;
    #[wasm_bindgen(method, getter)]
    fn name(file: &PickedFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(file: &PickedFile) -> Uint8Array;

    fn canvas() -> web_sys::HtmlCanvasElement;
    fn ready(listener: &JsValue);
    fn fail(cause: &str);
    fn surroundings() -> String;
    #[wasm_bindgen(js_name = ownGame)]
    fn own_game() -> String;
    fn link() -> String;
    #[wasm_bindgen(js_name = keepPlace)]
    fn keep_place(game: &str, has_replay: bool, can_go_back: bool);
    #[wasm_bindgen(catch, js_name = fetchAsset)]
    async fn fetch_asset(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = pickFile)]
    fn pick_file(most_bytes: usize) -> Result<js_sys::Promise, JsValue>;
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text();
    fn speak(text: &str, language: &str);
    #[wasm_bindgen(js_name = setColours)]
    fn set_colours(page: &[u8], text: &[u8]);
    fn mirror(parts: &str);
}

fn message(error: JsValue) -> String {
    let of_error = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    of_error.or_else(|| error.as_string()).unwrap_or_default()
}

pub(crate) fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    spawn_local(async {
        let listener = Rc::new(RefCell::new(JsValue::NULL));
        let slot = listener.clone();
        let create: eframe::AppCreator<'static> = Box::new(move |creation| {
            let ctx = &creation.egui_ctx;
            fonts::install(ctx, None);
            let store = Store::new(Chunked::new(LocalStorage));
            let mut session = Session::reopen(store, own_game().parse().ok(), wall_clock());
            session.set_host(host());
            session.handle(Input::Link(link()), wall_clock());
            let (sender, deliveries) = Sender::new(ctx);
            let mut page = Page { sender, parts: Rc::default(), has_asked_for_font: false };
            page.serve(Request::Weights, ctx);
            slot.replace(page.listener());
            Ok(Box::new(App::new(ctx, session, page, deliveries)))
        });
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        match eframe::WebRunner::new().start(canvas(), options, create).await {
            Ok(()) => ready(&listener.borrow()),
            Err(error) => fail(&message(error)),
        }
    });
    ExitCode::SUCCESS
}

fn host() -> Host {
    let facts: Value = serde_json::from_str(&surroundings()).unwrap_or_default();
    let mut host = Host::default();
    host.kind = HostKind::Browser;
    host.locales = serde_json::from_value(facts["locales"].clone()).unwrap_or_default();
    host.address = facts["address"].as_str().map(str::to_owned);
    host.is_touch = facts["isTouch"] == true;
    host.is_mac = facts["isMac"] == true;
    host.reduces_motion = facts["reducesMotion"] == true;
    host.is_storage_nearly_full = facts["isStorageNearlyFull"] == true;
    host
}

struct Page {
    sender: Sender,
    /// What the page's copy for screen readers holds.
    parts: Rc<RefCell<Vec<Part>>>,
    has_asked_for_font: bool,
}

impl Page {
    /// What the page calls with its events: a name, and a number or a text.
    fn listener(&self) -> JsValue {
        let sender = self.sender.clone();
        let parts = self.parts.clone();
        let listen = move |event: String, detail: String| {
            let number = detail.parse().unwrap_or(usize::MAX);
            let input = match event.as_str() {
                "press" => parts.borrow().get(number).and_then(|part| part.input.clone()),
                "focus" => return sender.send(Delivery::Focused(number)),
                "surroundings" => return sender.send(Delivery::Host(host())),
                "seek" => Some(Input::Seek(number)),
                "text" => Some(Input::Text(detail)),
                "enter" => Some(Input::Key(Key::Enter)),
                "back" => Some(Input::Back),
                "link" => Some(Input::Link(detail)),
                "paste" => Some(Input::Paste(detail)),
                "no-clipboard" => Some(Input::NoClipboard),
                "storage" => Some(Input::StoreChanged),
                _ => None,
            };
            input.into_iter().for_each(|input| sender.input(input));
        };
        Closure::<dyn Fn(String, String)>::new(listen).into_js_value()
    }

    fn fetch(
        &self,
        name: &'static str,
        then: impl FnOnce(Result<Vec<u8>, String>) -> Option<Delivery> + 'static,
    ) {
        let sender = self.sender.clone();
        spawn_local(async move {
            let bytes = fetch_asset(name).await.map(|bytes| Uint8Array::new(&bytes).to_vec());
            then(bytes.map_err(message)).into_iter().for_each(|delivery| sender.send(delivery));
        });
    }

    fn open_file(&self) {
        let sender = self.sender.clone();
        // Asked for now, while the click that allows it is still being handled.
        let Ok(picking) = pick_file(Record::MAX_BYTES + 1) else {
            return sender.input(Input::NoFileDialog);
        };
        spawn_local(async move {
            let picked = wasm_bindgen_futures::JsFuture::from(picking).await;
            sender.input(match picked.map(JsCast::unchecked_into::<PickedFile>) {
                Ok(file) => Input::File(file.name(), Ok(file.bytes().to_vec())),
                Err(error) => Input::File(String::new(), Err(message(error))),
            });
        });
    }
}

fn to_json(part: &Part, zoom: f32) -> Value {
    let rect = part.rect * zoom;
    let mut fields = match &part.kind {
        Kind::Heading => json!({"kind": "heading"}),
        Kind::Text => json!({"kind": "text"}),
        Kind::Button => json!({"kind": "button", "isEnabled": part.input.is_some()}),
        Kind::Choice { is_chosen } => {
            json!({"kind": "button", "isEnabled": true, "isChosen": is_chosen})
        }
        Kind::Slider { position, length } => {
            json!({"kind": "slider", "value": position.to_string(), "length": length})
        }
        Kind::Field { text, placeholder } => {
            json!({"kind": "field", "value": text, "placeholder": placeholder})
        }
    };
    fields["label"] = part.label.as_str().into();
    fields["box"] = json!([rect.left(), rect.top(), rect.width().max(0.0), rect.height().max(0.0)]);
    fields
}

/// Scales everything down in a page that is smaller than the layout can hold.
fn fit(ctx: &Context) {
    let page = ctx.content_rect().size() * ctx.zoom_factor();
    let zoom = (page.min_elem() / 300.0).min(page.max_elem() / 480.0).clamp(0.25, 1.0);
    if (zoom - ctx.zoom_factor()).abs() > 0.01 {
        ctx.set_zoom_factor(zoom);
    }
}

impl Platform for Page {
    fn serve(&mut self, request: Request, _: &Context) {
        match request {
            // The page does this, since it has a way where the clipboard is not allowed.
            Request::Copy(text) => copy_text(&text),
            Request::Paste => paste_text(),
            Request::OpenFile => self.open_file(),
            Request::SaveFile { name, text } => {
                download(&name, &text);
                self.sender.input(Input::Saved(name, Ok(())));
            }
            Request::Weights => {
                self.fetch(WEIGHTS, |bytes| Some(Delivery::Weights(bytes.map(Into::into))))
            }
            _ => {}
        }
    }

    fn read_dropped(&mut self, file: DroppedFileHandle) {
        let sender = self.sender.clone();
        spawn_local(async move {
            sender.input(Input::File(file.path().display().to_string(), file.bytes_async().await));
        });
    }

    /// The browser's own brings up a numeric keypad.
    fn has_own_fields(&self) -> bool {
        true
    }

    /// egui's labels do not reach the browser, so the page keeps a copy of them.
    fn mirror(&mut self, ctx: &Context, view: &View, parts: Vec<Part>, palette: &Palette) {
        fit(ctx);
        set_colours(&palette.page, &palette.text);
        keep_place(
            &view.game.map(|id| id.to_string()).unwrap_or_default(),
            view.has_replay,
            view.can_go_back,
        );
        let is_board_read = !view.board.is_running && view.page.is_none();
        let board =
            if is_board_read { view.words.say(&view.board.describe()) } else { String::new() };
        speak(&format!("{} {board}", view.words.say(&view.announcement)), view.words.language());
        if *self.parts.borrow() == parts {
            return;
        }
        let has_chinese = parts.iter().any(|part| part.label.chars().any(|c| c >= FIRST_CHINESE));
        if has_chinese && !std::mem::replace(&mut self.has_asked_for_font, true) {
            // Without it, the browser's own fonts are drawn.
            self.fetch(CHINESE_FONT, |font| font.ok().map(Delivery::ChineseFont));
        }
        let fields: Vec<_> = parts.iter().map(|part| to_json(part, ctx.zoom_factor())).collect();
        self.parts.replace(parts);
        mirror(&Value::from(fields).to_string());
    }
}
