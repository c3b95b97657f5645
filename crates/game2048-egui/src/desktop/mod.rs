//! The desktop: the command line and the window.

mod dialogs;
#[cfg(target_os = "linux")]
mod display;

use std::{path::PathBuf, process::ExitCode, sync::OnceLock, thread};

use clap::Parser;
use eframe::egui::{Context, DroppedFileHandle, FontData, ViewportBuilder, ViewportCommand};
use game2048_ai::Network;
use game2048_core::{Board, Size};
use game2048_record::read_board;
use game2048_session::{
    Command, Folder, Host, HostKind, Input, Request, Session, Store, parse_seed,
};

use crate::app::{App, steady_clock, wall_clock};
use crate::paint::fonts;
use crate::platform::{Platform, Sender};

/// Why the last moves were not saved, once the window has closed.
static UNSAVED: OnceLock<String> = OnceLock::new();

/// 2048 in a window. With no options, it resumes the game played last.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Start a new game on this seed
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Start a new game of this size, from 2x2 to 8x8
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Follow a game that is played elsewhere, from this board or else from its two opening tiles
    #[arg(long, value_name = "BOARD", value_parser = read_board, num_args = 0..=1, conflicts_with_all = ["seed", "file"])]
    follow: Option<Option<Board>>,
    /// A game, a board or a backup to open; - for standard input
    file: Option<PathBuf>,
}

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        show_where_there_is_no_console(&error.to_string());
        error.exit()
    });
    let cause = match (open_window(arguments), UNSAVED.get()) {
        (Err(cause), _) => format!("error: {cause}"),
        (Ok(()), Some(warning)) => warning.clone(),
        (Ok(()), None) => return ExitCode::SUCCESS,
    };
    eprintln!("{cause}");
    show_where_there_is_no_console(&cause);
    ExitCode::FAILURE
}

fn open_window(Arguments { seed, size, follow, file }: Arguments) -> Result<(), String> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon-192.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("game2048")
        .with_title("2048")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([920.0, 600.0])
        .with_min_inner_size([320.0, 360.0]);
    #[allow(unused_mut, reason = "only Linux has a display to choose")]
    let mut options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    #[cfg(target_os = "linux")]
    display::choose(&mut options).map_err(|cause| format!("cannot open the window: {cause}"))?;
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let folder = Folder::standard();
        let host = Host::on_this_computer(HostKind::Window, folder.path());
        let mut session = Session::open(Store::new(folder), size, seed, wall_clock());
        session.set_host(host);
        session.set_steady_clock(steady_clock);
        if let Some(board) = follow {
            session.apply(Command::Follow(board), wall_clock());
        }
        file.map(|path| session.handle(Input::file(&path), wall_clock()));
        Ok(Box::new(app(&creation.egui_ctx, session)))
    });
    eframe::run_native("game2048", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => {
            "there is no display to open a window on (`game2048` plays in a terminal)".to_owned()
        }
        error => format!("cannot open the window: {error}"),
    })
}

pub(crate) fn app(ctx: &Context, mut session: Session) -> App {
    fonts::install(ctx, Some(FontData::from_static(fonts::CHINESE)));
    session.supply_weights(Ok(Network::embedded_bytes().into()));
    let (sender, deliveries) = Sender::new(ctx);
    let mut desktop = Desktop(sender);
    desktop.refocus();
    App::new(ctx, session, desktop, deliveries)
}

/// On Windows a program with a window has no console to print to.
fn show_where_there_is_no_console(text: &str) {
    if cfg!(all(windows, not(debug_assertions))) {
        rfd::MessageDialog::new().set_title("2048").set_description(text).show();
    }
}

struct Desktop(Sender);

impl Platform for Desktop {
    fn serve(&mut self, request: Request, ctx: &Context) {
        match request {
            Request::Copy(text) => ctx.copy_text(text),
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::Leave => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::OpenFile => dialogs::open(self.0.clone()),
            Request::SaveFile { name, text, kind } => {
                dialogs::save(self.0.clone(), name, text, kind)
            }
            _ => {}
        }
    }

    fn close_unsaved(&mut self, warning: String) {
        UNSAVED.get_or_init(|| warning);
    }

    fn read_dropped(&mut self, file: DroppedFileHandle) {
        let sender = self.0.clone();
        thread::spawn(move || sender.input(Input::file(file.path())));
    }

    /// On Linux a window is not told of dark mode, so the desktop's portal is asked.
    #[cfg(all(target_os = "linux", not(test)))]
    fn refocus(&mut self) {
        let sender = self.0.clone();
        thread::spawn(move || {
            if let Ok(mode) = dark_light::detect() {
                sender.send(crate::platform::Delivery::DarkMode(mode == dark_light::Mode::Dark));
            }
        });
    }
}
