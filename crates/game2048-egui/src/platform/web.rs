//! The browser: local storage, and the page's services in `web/host.js`.

use std::{io, process::ExitCode};

use eframe::egui::{Context, DroppedFileHandle};
use game2048_core::Board;
use game2048_session::{Chunked, KeyValue, Record, RecordError, Rgb, Session, Store, wording};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Delivery, Sender};
use crate::app::{App, wall_clock};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type PickedFile;
    #[wasm_bindgen(method, getter)]
    fn name(file: &PickedFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(file: &PickedFile) -> Uint8Array;

    fn canvas() -> web_sys::HtmlCanvasElement;
    fn ready();
    fn fail(cause: &str);
    fn address() -> String;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> String;
    #[wasm_bindgen(catch, js_name = fetchWeights)]
    async fn fetch_weights() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = pickFile)]
    async fn pick_file(most_bytes: usize) -> Result<JsValue, JsValue>;
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    fn speak(text: &str);
    #[wasm_bindgen(js_name = setBackground)]
    fn set_background(red: u8, green: u8, blue: u8);
}

fn message(error: JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map(|error| error.message().into())
        .or_else(|| error.as_string())
        .unwrap_or_default()
}

pub(crate) fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    spawn_local(async {
        let started = eframe::WebRunner::new()
            .start(
                canvas(),
                eframe::WebOptions { dithering: false, ..Default::default() },
                Box::new(|creation| {
                    let mut session = Session::open(
                        Store::new(Chunked::new(LocalStorage)),
                        None,
                        None,
                        wall_clock(),
                    );
                    let link = take_link();
                    if !link.is_empty() {
                        session.open_text("The link", &link, wall_clock());
                    }
                    let app = App::new(&creation.egui_ctx, session);
                    let sender = app.post.sender();
                    spawn_local(async move {
                        let weights = fetch_weights()
                            .await
                            .map(|bytes| Uint8Array::new(&bytes).to_vec().into());
                        sender.send(Delivery::Weights(weights.map_err(message)));
                    });
                    Ok(Box::new(app))
                }),
            )
            .await;
        started.map_or_else(|error| fail(&message(error)), |()| ready());
    });
    ExitCode::SUCCESS
}

#[derive(Debug)]
struct LocalStorage;

impl LocalStorage {
    fn with<T>(call: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> io::Result<T> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
        let storage = storage.ok_or_else(|| {
            io::Error::other("it is turned off. Save the record to keep this game.")
        })?;
        call(storage).map_err(|_| {
            io::Error::other("it is full. Delete some past games, or save the record.")
        })
    }
}

impl KeyValue for LocalStorage {
    // Storage that is turned off reads as empty: the warning comes with the first save.
    fn keys(&self) -> io::Result<Vec<String>> {
        let keys = Self::with(|storage| {
            (0..storage.length()?).filter_map(|index| storage.key(index).transpose()).collect()
        });
        Ok(keys.unwrap_or_default())
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(Self::with(|storage| storage.get_item(key)).unwrap_or_default())
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> io::Result<()> {
        Self::with(|storage| {
            value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value))
        })
    }
}

fn deliver(name: String, bytes: Result<Vec<u8>, String>, sender: &Sender) {
    let record =
        bytes.map_err(RecordError::Unreadable).and_then(|bytes| Record::from_bytes(&bytes));
    sender.send(Delivery::Record(name, Box::new(record)));
}

pub(crate) fn read_dropped(file: DroppedFileHandle, sender: Sender) {
    spawn_local(async move {
        deliver(file.path().display().to_string(), file.bytes_async().await, &sender)
    });
}

pub(crate) fn open_file(sender: Sender) {
    spawn_local(async move {
        match pick_file(Record::MAX_BYTES + 1).await.map(JsCast::unchecked_into::<PickedFile>) {
            Ok(file) => deliver(file.name(), Ok(file.bytes().to_vec()), &sender),
            Err(error) => deliver("The file".to_owned(), Err(message(error)), &sender),
        }
    });
}

pub(crate) fn save_file(name: String, text: String, sender: Sender) {
    download(&name, &text);
    sender.send(Delivery::Saved(Ok(name)));
}

/// The page does this, since it has a way where the clipboard is not allowed.
pub(crate) fn copy(_: &Context, text: String) {
    copy_text(&text);
}

pub(crate) fn page_address() -> Option<String> {
    Some(address())
}

/// egui's labels do not reach the browser, so the page has a live region of its own.
pub(crate) fn announce(text: &str, board: Option<&Board>) {
    speak(&format!("{text} {}", board.map(wording::board).unwrap_or_default()));
}

/// Scales everything down in a page that is smaller than the layout can hold.
pub(crate) fn fit(ctx: &Context) {
    let page = ctx.content_rect().size() * ctx.zoom_factor();
    let zoom = (page.min_elem() / 300.0).min(page.max_elem() / 480.0).clamp(0.25, 1.0);
    if (zoom - ctx.zoom_factor()).abs() > 0.01 {
        ctx.set_zoom_factor(zoom);
    }
}

pub(crate) fn tint([red, green, blue]: Rgb) {
    set_background(red, green, blue);
}
