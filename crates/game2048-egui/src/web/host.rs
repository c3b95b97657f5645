//! The page's services, which `web/app/host.js` exports.

use game2048_session::{Host, HostKind};
use js_sys::Uint8Array;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub(super) fn canvas() -> web_sys::HtmlCanvasElement;
    pub(super) fn ready(listener: &JsValue, save: &JsValue);
    pub(super) fn fail(cause: &str);
    fn environment() -> String;
    #[wasm_bindgen(js_name = ownGame)]
    pub(super) fn own_game() -> String;
    #[wasm_bindgen(js_name = unsavedGames)]
    pub(super) fn unsaved_games() -> String;
    pub(super) fn link() -> String;
    #[wasm_bindgen(js_name = keepLink)]
    pub(super) fn keep_link(link: &str);
    #[wasm_bindgen(js_name = updateHistory)]
    pub(super) fn update_history(game: &str, has_replay: bool, can_go_back: bool);
    #[wasm_bindgen(js_name = tryLock)]
    pub(super) fn try_lock() -> bool;
    #[wasm_bindgen(catch, js_name = fetchAsset)]
    pub(super) async fn fetch_asset(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchWeights)]
    pub(super) async fn fetch_weights(part: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = pickFile)]
    pub(super) fn pick_file() -> js_sys::Promise;
    #[wasm_bindgen(catch, js_name = readFile)]
    pub(super) async fn read_file(file: &web_sys::File, most: usize) -> Result<JsValue, JsValue>;
    pub(super) fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    pub(super) fn paste_text();
    pub(super) fn speak(text: &str, language: &str);
    #[wasm_bindgen(js_name = setColours)]
    pub(super) fn set_colours(page: &[u8], text: &[u8]);
    pub(super) fn mirror(elements: &str);
}

/// The words of an exception.
pub(super) fn cause(error: JsValue) -> String {
    let of_error = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    of_error.or_else(|| error.as_string()).unwrap_or_default()
}

/// The bytes of an `ArrayBuffer`, or why there is none.
pub(super) fn bytes(buffer: Result<JsValue, JsValue>) -> Result<Vec<u8>, String> {
    buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(cause)
}

/// What the session should know of this browser.
pub(super) fn describe() -> Host {
    let facts: Value = serde_json::from_str(&environment()).unwrap_or_default();
    let mut host = Host::default();
    host.kind = HostKind::Browser;
    host.locales = serde_json::from_value(facts["locales"].clone()).unwrap_or_default();
    host.address = facts["address"].as_str().map(str::to_owned);
    host.is_touch = facts["isTouch"] == true;
    host.is_mac = facts["isMac"] == true;
    host.reduces_motion = facts["reducesMotion"] == true;
    host.is_storage_nearly_full = facts["isStorageNearlyFull"] == true;
    host.downloads_ahead = facts["savesData"] != true;
    host
}
