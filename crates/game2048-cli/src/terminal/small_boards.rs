//! Tiles and small boards within text.

use game2048_core::{Board, Tile};
use game2048_session::{tile_label, view::Miniature};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, padded};

/// The columns of a cell of a small board, with the gap after it.
pub(super) const CELL: usize = 5;
/// A small board with gaps between its rows is written only where this many lines are left in view.
const ROOM_FOR_GAPS: usize = 13;

impl Sheet<'_> {
    pub(super) fn tile(&self, tile: Option<Tile>, width: usize) -> Span<'static> {
        let text = tile.map_or_else(|| "·".to_owned(), |tile| tile_label(tile, width.min(6)));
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
        // In a narrow cell the gap goes first, if the largest tile needs its column.
        let widest = board.top_tile().map_or(0, |top| tile_label(top, room - 1).len());
        let tile_width = widest.max(room - 1);
        let gap = Span::styled(" ".repeat(room - tile_width), ground);
        let cell = |cell: usize| {
            let tile = self.tile(board.get(cell), tile_width);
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
        let is_roomy = 2 * (side * CELL + 1) + 2 <= self.width;
        let cell = if is_roomy { CELL } else { CELL - 1 };
        let width = (side * cell + 1).max(16);
        let has_gaps = is_roomy && room >= ROOM_FOR_GAPS;
        let widened = |lines: Vec<_>| lines.into_iter().map(|line| padded(line, width)).collect();
        for together in boards.chunks(((self.width + 1) / (width + 1)).max(1)) {
            let (mut captions, mut boards) = (Vec::new(), Vec::new());
            for Miniature { board, marked, direction, caption, tone, .. } in together {
                let mut block = self.of_width(width);
                block
                    .wrapped(&self.with_arrow(*direction, caption), self.colours.ink(*tone).bold());
                captions.push(widened(block.lines));
                boards.push(widened(self.board(board, marked, cell, has_gaps)));
            }
            let gap = 1 + usize::from(2 * width + 2 <= self.width);
            self.columns(captions, gap);
            self.columns(boards, gap);
        }
    }
}
