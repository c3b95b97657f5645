//! The session's palette in the colours that this terminal has.

use std::env;

use anstyle::RgbColor;
use anstyle_lossy::rgb_to_xterm;
use game2048_core::Tile;
use game2048_session::view::{Action, Tone};
use game2048_session::{Palette, Rgb, Theme};
use ratatui::style::{Color, Style};

/// For text on the terminal's own background, which may be white or black: each has a contrast of
/// 4.5 on both.
const ACCENT_ON_ANY: Rgb = [0x41, 0x71, 0xd5];

fn tone_on_any(tone: Tone) -> Option<Rgb> {
    match tone {
        Tone::Good => Some([0x2c, 0x85, 0x55]),
        Tone::Inaccuracy | Tone::Gold => Some([0x95, 0x6f, 0x0c]),
        Tone::Mistake => Some([0xc4, 0x52, 0x0c]),
        Tone::Bad => Some([0xe1, 0x29, 0x3a]),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Depth {
    None,
    Indexed,
    True,
}

impl Depth {
    pub(super) fn detect() -> Self {
        if anstyle_query::no_color() || !anstyle_query::term_supports_color() {
            Self::None
        } else if crossterm::style::available_color_count() > 256 {
            Self::True
        } else {
            Self::Indexed
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub(super) palette: &'static Palette,
    pub(super) depth: Depth,
    /// Whether the terminal's own background and text colour are kept.
    keeps_page: bool,
}

impl Colours {
    pub(super) fn new(theme: Theme, depth: Depth) -> Self {
        let is_light = env::var("COLORFGBG")
            .is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"));
        Self { palette: Palette::of(theme, !is_light), depth, keeps_page: theme == Theme::System }
    }

    pub(super) fn of(self, [red, green, blue]: Rgb) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Indexed => Color::Indexed(rgb_to_xterm(RgbColor(red, green, blue)).0),
            Depth::True => Color::Rgb(red, green, blue),
        }
    }

    fn style(self, fill: Rgb, ink: Rgb) -> Style {
        Style::new().bg(self.of(fill)).fg(self.of(ink))
    }

    pub(super) fn page(self) -> Style {
        if self.keeps_page {
            Style::new()
        } else {
            self.style(self.palette.page, self.palette.text)
        }
    }

    pub(super) fn accent_ink(self) -> Color {
        self.of(if self.keeps_page { ACCENT_ON_ANY } else { self.palette.accent })
    }

    /// Text in a tone's colour. A tone that says nothing leaves it as it is.
    pub(super) fn ink(self, tone: Tone) -> Style {
        let ink = if self.keeps_page { tone_on_any(tone) } else { self.palette.tone(tone) };
        ink.map_or(Style::new(), |ink| Style::new().fg(self.of(ink)))
    }

    /// Text on a patch of a tone's colour, or in reverse where there is no colour.
    pub(super) fn patch(self, tone: Tone) -> Style {
        let (fill, ink) = self.palette.patch(tone);
        if self.depth == Depth::None { Style::new().reversed() } else { self.style(fill, ink) }
    }

    /// A tile at the game's end: `fade` is 0 to 1. In 256 colours it would only turn muddy.
    pub(super) fn faded_tile(self, tile: Tile, fade: f32) -> Style {
        let fade = if self.depth == Depth::True { fade } else { 0.0 };
        let (fill, ink) = self.palette.tile(tile);
        let mix =
            |own: u8, board: u8| f32::from(own) + (f32::from(board) - f32::from(own)) * fade * 0.4;
        self.style(std::array::from_fn(|i| mix(fill[i], self.palette.board[i]) as u8), ink)
    }

    /// A tile, or an empty cell.
    pub(super) fn tile(self, tile: Option<Tile>) -> Style {
        let (fill, ink) =
            tile.map_or((self.palette.cell, self.palette.faint), |tile| self.palette.tile(tile));
        self.style(fill, ink)
    }

    pub(super) fn control(self, action: &Action) -> Style {
        if !action.is_enabled {
            Style::new().dim()
        } else if action.is_prominent {
            self.band(self.palette.accent)
        } else {
            self.style(self.palette.control, self.palette.text)
        }
    }

    /// Text that stands out on a coloured band, or in reverse where there is no colour.
    pub(super) fn band(self, fill: Rgb) -> Style {
        match self.depth {
            Depth::None => Style::new().reversed(),
            _ => self.style(fill, self.palette.page),
        }
    }
}
