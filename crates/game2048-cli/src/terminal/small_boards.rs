//! Tiles and small boards within text.

use game2048_core::{Board, Tile};
use game2048_session::{tile_label, view::Miniature};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, padded};

/// The columns of a tile of a small board, and those with the gap after it.
const TILE: usize = 4;
pub(super) const CELL: usize = TILE + 1;
/// A small board with gaps between its rows is written only where this many lines are left in view.
const ROOM_FOR_GAPS: usize = 13;

impl Sheet<'_> {
    pub(super) fn tile(&self, tile: Option<Tile>, width: usize) -> Span<'static> {
        let text = tile.map_or_else(|| "·".to_owned(), |tile| tile_label(tile, width.clamp(4, 6)));
        Span::styled(format!("{text:^width$}"), self.colours.tile(tile))
    }

    /// `room` is the columns of a cell and the gap after it. With `has_gaps`, rows are set apart too.
    pub(super) fn board(
        &self,
        board: &Board,
        marked: &[usize],
        room: usize,
        has_gaps: bool,
    ) -> Vec<Line<'static>> {
        let width = board.size().width();
        let ground = Style::new().bg(self.colours.of(self.colours.palette.board));
        let gap = Span::styled(" ".repeat(room - TILE), ground);
        let cell = |cell: usize| {
            let tile = self.tile(board.get(cell), TILE);
            [if marked.contains(&cell) { tile.underlined().bold() } else { tile }, gap.clone()]
        };
        let mut lines = Vec::new();
        for row in 0..board.size().height() {
            let cells = (row * width..(row + 1) * width).flat_map(cell);
            let line: Line<'_> = [gap.clone()].into_iter().chain(cells).collect();
            if has_gaps && row > 0 {
                lines.push(Span::styled(" ".repeat(line.width()), ground).into());
            }
            lines.push(line);
        }
        lines
    }

    /// `room` is the lines that are left in view.
    pub(super) fn boards(&mut self, boards: &[Miniature], room: usize) {
        let side = boards.first().map_or(1, |miniature| miniature.board.size().width());
        let has_gaps = 2 * (side * CELL + 1) + 2 <= self.width;
        let (cell, rim) = if has_gaps { (CELL, 1) } else { (TILE, 0) };
        let width = (side * cell + rim).max(16);
        let has_gaps = has_gaps && room >= ROOM_FOR_GAPS;
        let widened = |lines: Vec<_>| lines.into_iter().map(|line| padded(line, width)).collect();
        for together in boards.chunks(((self.width + 2) / (width + 2)).max(1)) {
            let (mut captions, mut boards) = (Vec::new(), Vec::new());
            for Miniature { board, marked, direction, caption, tone, .. } in together {
                let mut block = self.of_width(width);
                block
                    .wrapped(&self.with_arrow(*direction, caption), self.colours.ink(*tone).bold());
                captions.push(widened(block.lines));
                boards.push(widened(self.board(board, marked, cell, has_gaps)));
            }
            self.columns(captions, 2);
            self.columns(boards, 2);
        }
    }
}
