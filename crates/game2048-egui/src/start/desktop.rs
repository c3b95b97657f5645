//! The desktop: the command line, the window and file dialogs.

mod window_icon;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, process::ExitCode, sync::OnceLock, thread};

use clap::Parser;
use eframe::egui::{Context, DroppedFileHandle, FontData, ViewportBuilder, ViewportCommand};
use game2048_ai::Network;
use game2048_core::Size;
use game2048_session::{Folder, Host, HostKind, Input, Request, Session, Store, wording};

use crate::app::{App, wall_clock};
use crate::fonts;
use crate::platform::{Platform, Sender};

/// Why the last moves were not saved, once the window has closed.
static UNSAVED: OnceLock<String> = OnceLock::new();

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
    /// A game, a board or a backup to open; - for standard input
    file: Option<PathBuf>,
}

pub(crate) fn run() -> ExitCode {
    let Arguments { seed, size, file } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            show_where_there_is_no_console(&error.to_string());
            error.exit()
        }
    };
    let viewport = ViewportBuilder::default()
        .with_app_id("game2048")
        .with_title("2048")
        .with_icon(window_icon::draw());
    let viewport = viewport.with_inner_size([920.0, 600.0]).with_min_inner_size([320.0, 480.0]);
    let mut options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    prefer_x11(&mut options);
    let ended = eframe::run_native(
        "game2048",
        options,
        Box::new(|creation| {
            let folder = Folder::standard();
            let host = Host::on_this_computer(HostKind::Window, &folder);
            let mut session = Session::open(Store::new(folder), size, seed, wall_clock());
            session.set_host(host);
            file.map(|path| session.handle(Input::file(&path), wall_clock()));
            Ok(Box::new(app(&creation.egui_ctx, session)))
        }),
    );
    let cause = match ended {
        Ok(()) => match UNSAVED.get() {
            Some(warning) => warning.clone(),
            None => return ExitCode::SUCCESS,
        },
        Err(eframe::Error::WinitEventLoop(_)) => {
            "error: there is no display to open a window on (`game2048` plays in a terminal)"
                .to_owned()
        }
        Err(error) => format!("error: cannot open the window: {error}"),
    };
    eprintln!("{cause}");
    show_where_there_is_no_console(&cause);
    ExitCode::FAILURE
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

/// winit takes no dropped files on Wayland, so the window goes through XWayland where that runs.
#[cfg(target_os = "linux")]
fn prefer_x11(options: &mut eframe::NativeOptions) {
    use winit::platform::x11::EventLoopBuilderExtX11;
    if std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty()) {
        options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_x11(_: &mut eframe::NativeOptions) {}

struct Desktop(Sender);

impl Desktop {
    /// Waits for a dialog off the frame's thread.
    fn after_dialog(
        &self,
        dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
        then: impl FnOnce(&Path) -> Input + Send + 'static,
    ) {
        let sender = self.0.clone();
        let opened = Instant::now();
        thread::spawn(move || match pollster::block_on(dialog) {
            Some(file) => sender.input(then(file.path())),
            // A dialog that cannot open looks like one that was cancelled, only sooner.
            None if opened.elapsed() < Duration::from_millis(400) => {
                sender.input(Input::NoFileDialog)
            }
            None => {}
        });
    }
}

impl Platform for Desktop {
    fn serve(&mut self, request: Request, ctx: &Context) {
        match request {
            Request::Copy(text) => ctx.copy_text(text),
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::OpenFile => {
                self.after_dialog(rfd::AsyncFileDialog::new().pick_file(), Input::file)
            }
            Request::SaveFile { name, text } => {
                let dialog = rfd::AsyncFileDialog::new().set_file_name(name).save_file();
                self.after_dialog(dialog, move |path| {
                    Input::Saved(
                        path.display().to_string(),
                        fs::write(path, text).map_err(|error| error.to_string()),
                    )
                });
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
