//! 2048 in a window or a browser: turns events into input, and lays the session's view out.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod app;
mod board;
mod buttons;
mod cards;
mod charts;
mod fonts;
mod header;
mod icon;
mod input;
mod layout;
mod page;
mod platform;
mod screen;
#[cfg_attr(not(target_arch = "wasm32"), path = "start/desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "start/web.rs")]
mod start;
mod style;
#[cfg(test)]
mod tests;
mod text;

fn main() -> std::process::ExitCode {
    start::run()
}
