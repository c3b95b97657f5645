//! The desktop: the command line, the window and file dialogs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, process::ExitCode, thread};

use clap::Parser;
use eframe::egui::{Context, DroppedFileHandle, IconData, Vec2, ViewportBuilder, vec2};
use game2048_ai::Network;
use game2048_core::{Board, Size, Tile};
use game2048_session::{Folder, Palette, Record, Rgb, Session, Store, Theme, wording};

use super::{Delivery, Sender};
use crate::app::{App, wall_clock};

/// 2048 in a window. With no options, it resumes the game played last.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Start a new game on this seed
    #[arg(long, value_name = "N", value_parser = wording::parse_seed, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Start a new game of this size, from 2x2 to 8x8
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// A record or a 2048verse replay to watch; - for standard input
    file: Option<PathBuf>,
}

pub(crate) fn run() -> ExitCode {
    let Arguments { seed, size, file } = Arguments::parse();
    let viewport =
        ViewportBuilder::default().with_app_id("game2048").with_title("2048").with_icon(icon());
    let viewport = viewport.with_inner_size([920.0, 600.0]).with_min_inner_size([320.0, 480.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let ended = eframe::run_native(
        "game2048",
        options,
        Box::new(|creation| {
            let app = App::new(
                &creation.egui_ctx,
                Session::open(Store::new(Folder::standard()), size, seed, wall_clock()),
            );
            app.post.sender().send(Delivery::Weights(Ok(Network::embedded_bytes().into())));
            file.inspect(|path| read(path, &app.post.sender()));
            Ok(Box::new(app))
        }),
    );
    match ended {
        Ok(()) => return ExitCode::SUCCESS,
        Err(eframe::Error::WinitEventLoop(_)) => eprintln!(
            "error: there is no display to open a window on (`game2048` plays in a terminal)"
        ),
        Err(error) => eprintln!("error: cannot open the window: {error}"),
    }
    ExitCode::FAILURE
}

/// Four tiles on a board.
fn icon() -> IconData {
    const SIDE: u32 = 128;
    let palette = Palette::of(Theme::Light, false);
    // How much of the pixel at `point` a rounded square covers.
    let cover = |point: Vec2, centre: Vec2, half: f32, radius: f32| {
        let outside =
            ((point - centre).abs() - Vec2::splat(half - radius)).max(Vec2::ZERO).length() - radius;
        (0.5 - outside).clamp(0.0, 1.0)
    };
    let pixel = |index: u32| {
        let point = vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let (right, low) = (u8::from(point.x > 64.0), u8::from(point.y > 64.0));
        let tile =
            Tile::from_exponent([1, 8, 4, 11][usize::from(2 * low + right)]).unwrap_or(Tile::TWO);
        let on_tile = cover(
            point,
            vec2(37.0 + 54.0 * f32::from(right), 37.0 + 54.0 * f32::from(low)),
            23.0,
            9.0,
        );
        let mix = |part: usize| {
            eframe::egui::lerp(
                f32::from(palette.text[part])..=f32::from(palette.tile(tile).0[part]),
                on_tile,
            ) as u8
        };
        [mix(0), mix(1), mix(2), (255.0 * cover(point, Vec2::splat(64.0), 60.0, 18.0)) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}

fn read(path: &Path, sender: &Sender) {
    sender.send(Delivery::Record(path.display().to_string(), Box::new(Record::from_file(path))));
}

pub(crate) fn read_dropped(file: DroppedFileHandle, sender: Sender) {
    thread::spawn(move || read(file.path(), &sender));
}

/// Waits for a dialog off the frame's thread.
fn after_dialog(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    sender: Sender,
    then: impl FnOnce(&Path, &Sender) + Send + 'static,
) {
    const NO_DIALOG: &str = "No file dialog could be opened (on Linux it takes xdg-desktop-portal \
        or zenity). Copy, paste or drop the game instead.";
    let opened = Instant::now();
    thread::spawn(move || match pollster::block_on(dialog) {
        Some(file) => then(file.path(), &sender),
        // A dialog that cannot open looks like one that was cancelled, only sooner.
        None if opened.elapsed() < Duration::from_millis(400) => {
            sender.send(Delivery::Saved(Err(NO_DIALOG.to_owned())));
        }
        None => {}
    });
}

pub(crate) fn open_file(sender: Sender) {
    after_dialog(rfd::AsyncFileDialog::new().set_title("Open a game").pick_file(), sender, read);
}

pub(crate) fn save_file(name: String, text: String, sender: Sender) {
    let dialog =
        rfd::AsyncFileDialog::new().set_title("Save the game").set_file_name(name).save_file();
    after_dialog(dialog, sender, move |path, sender| {
        let name = path.display().to_string();
        sender.send(Delivery::Saved(
            fs::write(path, text).map_err(|error| format!("{name}: {error}")).map(|()| name),
        ));
    });
}

pub(crate) fn copy(ctx: &Context, text: String) {
    ctx.copy_text(text);
}

/// A window has no address to share.
pub(crate) fn page_address() -> Option<String> {
    None
}

/// The window's own accessibility tree does this.
pub(crate) fn announce(_: &str, _: Option<&Board>) {}

/// A window has a least size of its own.
pub(crate) fn fit(_: &Context) {}

/// A window has no page around it.
pub(crate) fn tint(_: Rgb) {}
