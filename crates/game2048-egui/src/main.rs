//! 2048 in a window or a browser: turns input into commands, and paints the session.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod app;
mod board;
mod deck;
mod dialogs;
mod editor;
mod header;
mod icon;
mod input;
mod layout;
mod platform;
mod style;
#[cfg(test)]
mod tests;
mod toolbar;
mod widgets;

fn main() -> std::process::ExitCode {
    platform::run()
}
