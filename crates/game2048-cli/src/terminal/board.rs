//! Draws the board in characters.

use game2048_core::{Direction, Size};
use game2048_session::view::{BoardView, Tone};
use game2048_session::{Occasion, Sprite, tile_label};
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use ratatui::{buffer::Buffer, style::Style, text::Line};

use super::colours::{Colours, Depth};
use super::digits;

/// The size of a cell and of the gaps between cells, in characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    cell: (u16, u16),
    gap: (u16, u16),
}

impl Scale {
    /// Largest first.
    pub(super) const ALL: [Self; 6] = [
        Self { cell: (17, 7), gap: (2, 1) },
        Self { cell: (13, 5), gap: (2, 1) },
        Self { cell: (8, 3), gap: (2, 1) },
        Self { cell: (6, 1), gap: (2, 1) },
        Self { cell: (6, 1), gap: (1, 0) },
        Self::SMALLEST,
    ];
    pub(super) const SMALLEST: Self = Self { cell: (4, 1), gap: (1, 0) };

    /// The compact scales have no rim.
    fn rim(self) -> (u16, u16) {
        (self.gap.0 * self.gap.1, self.gap.1)
    }

    /// The columns and rows that a board takes.
    pub(super) fn extent(self, size: Size) -> (u16, u16) {
        let along = |count: usize, cell: u16, gap: u16, rim: u16| {
            count as u16 * (cell + gap) - gap + 2 * rim
        };
        (
            along(size.width(), self.cell.0, self.gap.0, self.rim().0),
            along(size.height(), self.cell.1, self.gap.1, self.rim().1),
        )
    }

    fn cell_rect(self, board: Rect, column: f32, row: f32) -> Rect {
        let x = f32::from(board.x + self.rim().0) + column * f32::from(self.cell.0 + self.gap.0);
        let y = f32::from(board.y + self.rim().1) + row * f32::from(self.cell.1 + self.gap.1);
        Rect::new(x.round() as u16, y.round() as u16, self.cell.0, self.cell.1).clamp(board)
    }
}

fn fill(buffer: &mut Buffer, rect: Rect, style: Style, text: &str) {
    Clear.render(rect, buffer);
    buffer.set_style(rect, style);
    let middle = Rect { y: rect.y + rect.height / 2, height: 1, ..rect };
    Line::raw(text).centered().render(middle, buffer);
}

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    scale: Scale,
    board: &BoardView,
    colours: Colours,
) {
    let palette = colours.palette;
    let size = board.tiles.size();
    let rect_of = |cell: usize| {
        scale.cell_rect(area, (cell % size.width()) as f32, (cell / size.width()) as f32)
    };
    buffer.set_style(area, Style::new().bg(colours.of(palette.board)));
    // In 256 colours an empty cell can come out the colour of the board.
    let needs_dot = scale.gap.1 == 0 || colours.of(palette.cell) == colours.of(palette.board);
    for cell in 0..size.cells() {
        fill(buffer, rect_of(cell), colours.tile(None), if needs_dot { "·" } else { "" });
    }
    for (cell, key) in &board.letters {
        fill(buffer, rect_of(*cell), colours.tile(None).fg(colours.of(palette.text)), key);
    }
    for sprite in &board.scene.sprites {
        let rect = scale.cell_rect(area, sprite.column, sprite.row);
        draw_tile(buffer, rect, sprite, board.scene.fade, colours);
    }
    // A new top tile and the win have a double edge for a moment.
    for burst in board.scene.bursts.iter().filter(|burst| burst.occasion != Occasion::Merge) {
        mark(buffer, rect_of(burst.cell), BorderType::Double);
    }
    for &cell in board.marked.iter().chain(&board.selected) {
        mark(buffer, rect_of(cell), BorderType::Thick);
    }
    let suggestion = board.suggestion.map(|direction| (direction, Tone::Good));
    for (direction, tone) in board.played.into_iter().chain(suggestion).filter(|_| scale.gap.1 > 0)
    {
        point(buffer, area, direction, colours.patch(tone));
    }
}

fn draw_tile(buffer: &mut Buffer, mut rect: Rect, sprite: &Sprite, fade: f32, colours: Colours) {
    let has_border = colours.depth == Depth::None && rect.height >= 3;
    let text = tile_label(sprite.tile, usize::from(rect.width - 2 * u16::from(has_border)));
    if sprite.scale < 0.7 && !has_border {
        rect = rect.inner(Margin::new(rect.width / 4, rect.height / 3));
    }
    let style = colours.faded_tile(sprite.tile, fade);
    // Clear of the edge that a mark is drawn on.
    let inner = rect.inner(Margin::new(1, 1));
    match digits::large(sprite.tile.value(), inner.width.into()).filter(|_| inner.height >= 3) {
        Some(lines) => {
            fill(buffer, rect, style, "");
            for (y, line) in (rect.y + rect.height / 2 - 1..).zip(lines) {
                Line::raw(line).centered().render(Rect { y, height: 1, ..rect }, buffer);
            }
        }
        None => fill(buffer, rect, style.bold(), &text),
    }
    if has_border {
        Block::bordered().border_type(BorderType::Rounded).render(rect, buffer);
    }
}

fn mark(buffer: &mut Buffer, rect: Rect, edge: BorderType) {
    if rect.height >= 3 {
        Block::bordered().border_type(edge).render(rect, buffer);
    } else {
        buffer.set_style(rect, Style::new().reversed());
    }
}

/// An arrow on the rim, at the wall to slide to.
fn point(buffer: &mut Buffer, area: Rect, direction: Direction, style: Style) {
    let across = Rect::new(area.x + area.width / 2 - 3, area.y, 6, 1);
    let upright = Rect::new(area.x, area.y + area.height / 2 - 1, 2, 3);
    let (rect, arrow) = match direction {
        Direction::Up => (across, "▲▲"),
        Direction::Down => (Rect { y: area.bottom() - 1, ..across }, "▼▼"),
        Direction::Left => (upright, "◀"),
        Direction::Right => (Rect { x: area.right() - 2, ..upright }, "▶"),
    };
    fill(buffer, rect, style, arrow);
}
