//! Choosing the size and the seed of a new game.

use eframe::egui::{Key, Margin, RichText, TextEdit, Ui};
use game2048_core::Size;
use game2048_session::{Command, Palette, wording};

use crate::style::{bold, colour};
use crate::widgets::{Button, choice, heading};

pub(crate) struct Form {
    size: Size,
    seed: String,
    is_new: bool,
}

impl Form {
    pub(super) fn new(size: Size) -> Self {
        Self { size, seed: String::new(), is_new: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, palette: &Palette) -> Option<Command> {
        let sides: Vec<_> = (Size::MIN_SIDE..=Size::MAX_SIDE).collect();
        let [width, height] =
            [("Width", self.size.width()), ("Height", self.size.height())].map(|(name, side)| {
                heading(ui, name);
                choice(ui, palette, name, &sides, side).unwrap_or(side)
            });
        self.size = Size::new(width, height).unwrap_or(self.size);

        let caption = ui.label(RichText::new("Seed").font(bold(14.0)));
        let field = TextEdit::singleline(&mut self.seed)
            .hint_text("Random. The same seed, the same tiles.");
        let field = ui
            .add(field.margin(Margin::same(12)).desired_width(f32::INFINITY))
            .labelled_by(caption.id);
        let seed = Some(self.seed.trim())
            .filter(|text| !text.is_empty())
            .map(wording::parse_seed)
            .transpose();
        if let Err(cause) = &seed {
            ui.colored_label(colour(palette.alert), format!("Not a seed: {cause}."));
        }
        let start = Button::new(&format!("Start a {} game", self.size))
            .strong(true)
            .enabled(seed.is_ok())
            .show(ui, palette);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            start.request_focus();
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        (start.clicked() || is_entered)
            .then_some(Command::NewGame { size: Some(self.size), seed: seed.ok()? })
    }
}
