//! One frame: input, the session's own work, then painting.

use std::time::Duration;

use eframe::egui::{self, Context, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};
use game2048_core::Board;
use game2048_session::{Command, GameId, Mode, Palette, Session, wording};
use web_time::{Instant, SystemTime};

use crate::dialogs::{Dialog, Page};
use crate::platform::{self, Delivery, Post};
use crate::{board, deck, editor::Editor, header, input::Swipe, layout::Layout, style, toolbar};

/// The part of a frame that the coach may take.
const THINKING: Duration = Duration::from_millis(7);

/// What a control asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Command(Command),
    Show(Page),
    Close,
    Copy,
    /// Saves the record of a past game, or of the game on show.
    Save(Option<GameId>),
    Open,
    ShareChallenge,
    ShareReplay,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub(crate) struct App {
    pub(crate) session: Session,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) editor: Editor,
    pub(crate) swipe: Swipe,
    /// The time of this frame, since 1970.
    pub(crate) now: Duration,
    /// Tests put egui's own time here.
    pub(crate) clock: fn(&Context) -> Duration,
    pub(crate) post: Post,
    palette: Option<&'static Palette>,
    /// How tall the deck's contents were in the last frame.
    deck_height: f32,
}

pub(crate) fn wall_clock() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

impl App {
    pub(crate) fn new(ctx: &Context, session: Session) -> Self {
        style::install_fonts(ctx);
        let (editor, swipe, now) = Default::default();
        Self {
            session,
            dialog: None,
            editor,
            swipe,
            now,
            clock: |_| wall_clock(),
            post: Post::new(ctx),
            palette: None,
            deck_height: 0.0,
        }
    }

    pub(crate) fn act(&mut self, ctx: &Context, action: Action) {
        let stays_open =
            matches!(action, Action::Command(Command::Configure(_) | Command::DeleteGame(_)));
        match action {
            Action::Command(command) => self.session.apply(command, self.now),
            Action::Show(_) | Action::Close => self.session.apply(Command::TakeControl, self.now),
            Action::Copy if self.session.mode() == Mode::Editor => {
                self.copy(ctx, self.session.game().board().to_string(), "the board")
            }
            Action::Copy => self.copy(ctx, self.session.record().to_json(), "the game's record"),
            Action::Save(id) => match id
                .map_or_else(|| Ok(self.session.record()), |id| self.session.saved_record(id))
            {
                Ok(record) => platform::save_file(
                    record.file_name(),
                    record.to_json() + "\n",
                    self.post.sender(),
                ),
                Err(error) => self.session.report(error),
            },
            Action::Open => platform::open_file(self.post.sender()),
            Action::ShareChallenge => self.share(
                ctx,
                self.session.record().challenge_link(),
                "a link to a challenge on this seed",
            ),
            Action::ShareReplay => self.share(
                ctx,
                Some(self.session.record().replay_link()),
                "a link to a replay of this game",
            ),
        }
        let page = match action {
            Action::Show(page) => Some(page),
            _ => self.dialog.as_ref().map(Dialog::page).filter(|_| stays_open),
        };
        self.dialog = page.map(|page| Dialog::new(page, &mut self.session));
        ctx.request_repaint();
    }

    fn copy(&mut self, ctx: &Context, text: String, what: &str) {
        platform::copy(ctx, text);
        self.session.inform(format_args!("Copied {what}."));
    }

    fn share(&mut self, ctx: &Context, link: Option<String>, what: &str) {
        match platform::page_address().zip(link) {
            Some((page, link)) => self.copy(ctx, page + &link, what),
            None => self
                .session
                .inform("This game did not begin from a seed alone. Share it as a replay."),
        }
    }

    pub(crate) fn paste(&mut self, text: &str) {
        match text.parse::<Board>() {
            Ok(board) => self.session.apply(Command::Edit(board), self.now),
            Err(error) if self.session.mode() == Mode::Editor => {
                self.session.report(format_args!("The pasted board: {error}"))
            }
            Err(_) => self.session.open_text("The pasted text", text, self.now),
        }
    }

    fn take_deliveries(&mut self, ctx: &Context) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            platform::read_dropped(file, self.post.sender());
        }
        while let Some(delivery) = self.post.receive() {
            match delivery {
                Delivery::Record(source, record) => {
                    self.dialog = None;
                    self.session.open_record(&source, *record, self.now);
                }
                Delivery::Weights(weights) => self.session.supply_weights(weights),
                Delivery::Saved(Ok(name)) => self.session.inform(format_args!("Saved {name}.")),
                Delivery::Saved(Err(cause)) => self.session.report(cause),
            }
        }
    }

    fn restyle(&mut self, ui: &mut Ui) -> &'static Palette {
        let palette = Palette::of(
            self.session.settings().theme,
            ui.ctx().system_theme() == Some(egui::Theme::Dark),
        );
        if self.palette.replace(palette) != Some(palette) {
            ui.ctx().all_styles_mut(|style| style::apply(palette, style));
            style::apply(palette, ui.style_mut());
            platform::tint(palette.page);
            // This frame was cleared in the old colour.
            ui.painter().rect_filled(ui.max_rect(), 0, style::colour(palette.page));
        }
        palette
    }

    fn paint(&mut self, ui: &mut Ui) -> Option<Action> {
        let (palette, ctx) = (self.restyle(ui), ui.ctx().clone());
        let (session, scene) = (&self.session, self.session.scene(self.now));
        let size = session.game().rules().size();
        let layout =
            Layout::new(ui.max_rect(), size, self.deck_height, 1.0 / ctx.pixels_per_point());
        let selected = (session.mode() == Mode::Editor).then(|| self.editor.cell(size));

        header::show(ui, layout.header, session, &scene, palette);
        let tool = toolbar::show(ui, layout.toolbar, session, palette);
        if let Some(cell) = board::show(ui, layout.grid, session, &scene, selected, palette) {
            self.editor.select(cell);
            ctx.request_repaint();
        }
        let (asked, deck_height) = deck::show(ui, &layout, session, &self.editor, palette);
        if std::mem::replace(&mut self.deck_height, deck_height) != deck_height {
            ctx.request_repaint();
        }
        self.announce(ui, selected);
        let chosen = self.dialog.as_mut().and_then(|dialog| dialog.show(&ctx, session, palette));
        chosen.or(tool).or(asked)
    }

    /// A live region, which screen readers speak whenever it changes.
    fn announce(&self, ui: &Ui, selected: Option<usize>) {
        let board = self.session.game().board();
        let text = selected.map(|cell| wording::cell(&board, cell) + ". ").unwrap_or_default()
            + &self.session.announcement();
        let response = ui.interact(
            Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)),
            Id::unique("status"),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        platform::announce(&text, (!self.session.is_running()).then_some(&board));
    }
}

impl eframe::App for App {
    /// The page is cleared rather than painted, which matters where there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let page = self.palette.map_or(visuals.panel_fill, |palette| style::colour(palette.page));
        page.to_normalized_gamma_f32()
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.now = (self.clock)(&ctx);
        platform::fit(&ctx);
        self.take_deliveries(&ctx);
        self.take_input(&ctx);
        let started = Instant::now();
        self.session.tick(self.now, || started.elapsed() < THINKING);
        // Asked first, so that a save that fails after the painting still gets a frame.
        if let Some(sleep) = self.session.sleep(self.now) {
            ctx.request_repaint_after(sleep);
        }
        if let Some(action) = self.paint(ui) {
            self.act(&ctx, action);
        }
    }
}
