//! The app in a web page. The page's own side is in `web/` at the top of the repository.

mod browser;
mod host;
mod mirror;
mod storage;

use std::{cell::OnceCell, rc::Rc};

use eframe::{WebRunner, egui::Context};
use game2048_session::{Chunked, Input, Session, Store};
use wasm_bindgen::prelude::*;

use crate::app::{App, steady_clock, wall_clock};
use crate::paint::fonts;
use crate::platform::Sender;
use {browser::Browser, storage::LocalStorage};

pub(crate) fn run() {
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        if let Err(error) = start().await {
            host::fail(&host::cause(error));
        }
    });
}

async fn start() -> Result<(), JsValue> {
    let runner = WebRunner::new();
    let callbacks = Rc::new(OnceCell::new());
    let (slot, handle) = (callbacks.clone(), runner.clone());
    let create: eframe::AppCreator<'static> = Box::new(move |creation| {
        let ctx = &creation.egui_ctx;
        fonts::install(ctx, None);
        let mut store = Store::new(Chunked::new(LocalStorage));
        // Unless the page has had to reload with unsaved moves, there is nothing to take over.
        let _ = store.take_over(&host::unsaved_games());
        let mut session = Session::reopen(store, host::own_game().parse().ok(), wall_clock());
        session.set_host(host::describe());
        session.set_steady_clock(steady_clock);
        session.handle(Input::Link(host::link()), wall_clock());
        let (sender, deliveries) = Sender::new(ctx);
        let browser = Browser::new(sender);
        slot.get_or_init(|| (browser.listener(), saver(handle, ctx.clone())));
        Ok(Box::new(App::new(ctx, session, browser, deliveries)))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    runner.start(host::canvas(), options, create).await?;
    if let Some((listener, save)) = callbacks.get() {
        host::ready(listener, save);
    }
    Ok(())
}

/// What the page calls to save at once. A hidden tab might wait a minute for its next frame.
///
/// It is told whether the page is hidden, and gives the games that still have unsaved moves, as text, or else an empty text.
fn saver(runner: WebRunner, ctx: Context) -> JsValue {
    let save = move |is_hidden: bool| {
        let unsaved = runner.app_mut::<App>().and_then(|mut app| {
            app.session.set_visible(!is_hidden, wall_clock());
            app.session.unsaved_games()
        });
        ctx.request_repaint();
        unsaved.unwrap_or_default()
    };
    Closure::<dyn Fn(bool) -> String>::new(save).into_js_value()
}
