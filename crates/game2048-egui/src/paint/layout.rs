//! Where the parts of the window go. Nothing here depends on what the cards say, so a hint or a
//! banner moves nothing.

use eframe::egui::{Rect, Vec2, pos2, vec2};
use game2048_core::Size;

use super::grid::Grid;
use super::style::space;

const HEADER: f32 = 46.0;
const TOOLBAR: f32 = 50.0;
/// The header and the toolbar, with the space under each.
const BARS: f32 = HEADER + space::TIGHT + TOOLBAR + space::ROW;
/// The room kept under an upright board: enough for a hint or for the end of a game.
const CARDS: f32 = 196.0;
/// The same under a graph: enough for a verdict and its buttons.
const UNDER_GRAPH: f32 = 143.0;
/// The same under pinned buttons: enough for a hint's sentence and its first bars.
const UNDER_PINNED: f32 = 112.0;
/// The least and the most width of the column beside a board.
const COLUMN: (f32, f32) = (290.0, 400.0);
/// The most width of that column in a replay, and the least at which it is split in two.
const WIDEST_COLUMNS: f32 = 680.0;
const TWO_COLUMNS: f32 = 440.0;

/// What a mode needs room for, beside the parts that every mode has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub(crate) has_timeline: bool,
    /// The height of the cards that are pinned.
    pub(crate) pinned: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) toolbar: Rect,
    pub(crate) grid: Grid,
    /// Hints, banners and the like: under the board, or beside it.
    pub(crate) cards: Rect,
    /// A second column of cards.
    pub(crate) aside: Option<Rect>,
    pub(crate) timeline: Option<Rect>,
    pub(crate) is_wide: bool,
}

impl Layout {
    /// `pixel` is the size of a pixel in points.
    pub(crate) fn new(window: Rect, size: Size, needs: Needs, pixel: f32) -> Self {
        let short_side = window.size().min_elem();
        let margin = if short_side < 500.0 { space::CARD } else { space::PART };
        let room = window.shrink(margin);
        if room.width() > room.height() * 1.15 && room.width() >= 440.0 {
            Self::side_by_side(room, size, needs, pixel)
        } else {
            Self::upright(room, size, needs, pixel)
        }
    }

    /// With the header and the toolbar at the top of `column`, and the cards under them.
    fn in_column(column: Rect, grid: Grid) -> Self {
        let header = column.with_max_y(column.top() + HEADER);
        let toolbar = Rect::from_min_size(
            header.left_bottom() + vec2(0.0, space::TIGHT),
            vec2(column.width(), TOOLBAR),
        );
        let cards = column.with_min_y(column.top() + BARS);
        Self { header, toolbar, grid, cards, aside: None, timeline: None, is_wide: false }
    }

    fn side_by_side(room: Rect, size: Size, needs: Needs, pixel: f32) -> Self {
        let graph = (room.height() * 0.21).clamp(64.0, 150.0).round();
        let under = if needs.has_timeline { graph + space::CARD + space::TIGHT } else { 0.0 };
        let least_width = (room.width() * 0.38).clamp(COLUMN.0, COLUMN.1).round();
        let widest_board = match room.width() - TWO_COLUMNS - space::PART {
            beside_two @ 340.0.. if needs.has_timeline => beside_two,
            _ => room.width() - least_width - space::PART,
        };
        let grid = Grid::fitting(size, vec2(widest_board, room.height() - under), pixel);
        let most_width = if needs.has_timeline { WIDEST_COLUMNS } else { COLUMN.1 };
        let width = (room.width() - grid.rect.width() - space::PART).min(most_width);
        let height = grid.rect.height().max((room.height() - under).min(500.0));
        let whole = vec2(grid.rect.width() + space::PART + width, height + under);
        let whole = Rect::from_min_size((room.center() - whole / 2.0).round(), whole);

        let spare = height - grid.rect.height();
        let grid = grid.at(whole.min + vec2(0.0, spare / 2.0), pixel);
        let column =
            Rect::from_min_size(pos2(whole.right() - width, whole.top()), vec2(width, height));
        let mut layout = Self { is_wide: true, ..Self::in_column(column, grid) };
        layout.timeline = needs.has_timeline.then(|| whole.with_min_y(whole.bottom() - graph));
        if width >= TWO_COLUMNS {
            let split = (column.left() + width * 0.575).round();
            layout.aside = Some(layout.cards.with_min_x(split + space::CARD - 1.0));
            layout.cards = layout.cards.with_max_x(split);
        }
        layout
    }

    fn upright(room: Rect, size: Size, needs: Needs, pixel: f32) -> Self {
        let graph = (room.height() * 0.078).clamp(52.0, 110.0).round();
        let kept = match needs {
            Needs { has_timeline: true, .. } => graph + space::ROW + UNDER_GRAPH,
            Needs { pinned: 0.0, .. } => CARDS,
            Needs { pinned, .. } => pinned + UNDER_PINNED,
        };
        let shared = room.height() - BARS - space::CARD - space::TIGHT;
        let board_room = vec2(room.width(), (shared - kept).max(shared * 0.45));
        let grid = Grid::fitting(size, board_room, pixel);
        let width = grid.rect.width().max(room.width().min(COLUMN.1));
        let column = Rect::from_center_size(room.center(), vec2(width, room.height()));
        let corner = column.center_top() + vec2(-grid.rect.width() / 2.0, BARS);
        let grid = grid.at(corner, pixel);

        let mut layout = Self::in_column(column, grid);
        layout.cards = column.with_min_y(grid.rect.bottom() + space::CARD + space::TIGHT);
        if needs.has_timeline {
            let timeline = Rect::from_min_size(layout.cards.min, Vec2::new(width, graph));
            layout.cards = column.with_min_y(timeline.bottom() + space::ROW);
            layout.timeline = Some(timeline);
        }
        layout
    }
}
