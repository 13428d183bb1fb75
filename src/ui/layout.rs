//! Where everything goes: a pure function of the window. Drawing and the mouse share it.
//!
//! From [`ROOMY`] up, the keys, the legend and both notations have their rows, and the board gets
//! the rest. In a smaller window, height goes to the board first.

use ratatui::layout::{Position, Rect, Size};

use crate::picture::Grid;

/// The smallest window that holds a board.
pub(super) const SMALLEST: Size = Size::new(40, 12);
const ROOMY: Size = Size::new(80, 24);
/// The tallest square, in rows.
pub(super) const TALLEST: u16 = 6;
/// The columns between the board and the panel, and between the panel's own columns.
pub(super) const GAP: u16 = 2;
/// The width of a panel that holds its lines without breaking them.
const ROOMY_PANEL: u16 = 32;
/// The width of two squares of an answer.
const NARROWEST_PANEL: u16 = 13;
const WIDEST_PANEL: u16 = 64;
const WIDEST_COLUMN: u16 = 42;
const NARROWEST_COLUMN: u16 = 36;
const MOST_COLUMNS: u16 = 3;
/// A panel of fewer rows than this spreads into columns, if it has the width.
pub(super) const TALL_PANEL: u16 = 18;
/// The width that the tabs and the hints need when they stand beside the board.
const NARROWEST_SIDE: u16 = 50;
/// The rows that a panel needs under the board.
const LOWEST_PANEL: u16 = 8;
/// The status line and the hints.
const SHORT_FOOTER: u16 = 2;
/// The status line, the hints and the legend.
pub(super) const FOOTER: u16 = 3;

/// The regions of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Regions {
    pub tabs: Rect,
    pub grid: Grid,
    pub panel: Panel,
    pub footer: Rect,
    /// The solution's source, which has room only in a replay.
    pub code: Rect,
}

/// The place for the words about the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panel {
    pub area: Rect,
    pub columns: u16,
}

impl Panel {
    /// The panel that suits this room. It may leave some of its width unused.
    fn within(room: Rect) -> Self {
        let fitting = ((room.width + GAP) / (NARROWEST_COLUMN + GAP)).clamp(1, MOST_COLUMNS);
        let columns = if room.height < TALL_PANEL { fitting } else { 1 };
        let widest = if columns == 1 { WIDEST_PANEL } else { WIDEST_COLUMN };
        let width = room.width.min(columns * (widest + GAP) - GAP);
        Self { area: Rect { width, ..room }, columns }
    }

    pub const fn column(self, index: u16) -> Rect {
        let stride = (self.area.width + GAP) / self.columns;
        Rect { x: self.area.x + index * stride, width: stride - GAP, ..self.area }
    }
}

pub(super) const fn is_roomy(window: Rect) -> bool {
    window.width >= ROOMY.width && window.height >= ROOMY.height
}

/// The room for hints that every layout of this window, or of a larger one, can give them. So a
/// larger window never has fewer, even where its larger board leaves the footer less.
pub(super) fn room_for_key_hints(window: Rect) -> Size {
    let width = window.width.saturating_sub(2).max(SMALLEST.width - 1);
    if window.height >= ROOMY.height {
        return Size::new(width, 2);
    }
    let beside_board = width.saturating_sub(bare_grid(2, None).size().width + GAP);
    Size::new(width.min(ROOMY.width - 2).max(beside_board), 1)
}

/// A board with squares of this height, and one notation.
pub(super) fn bare_grid(height: u16, cell: Option<Size>) -> Grid {
    let grid = cell.map_or(Grid::of_text(height), |cell| Grid::of_pixels(height, cell));
    Grid { has_both_notations: false, ..grid }
}

impl Regions {
    /// The layout with the largest squares that fit, or `None` in too small a window. `cell` is a
    /// cell's size in pixels, if the board is made of images.
    pub fn of(window: Rect, cell: Option<Size>) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        let grid = |height| bare_grid(height, cell);
        // The first column stays empty, and so does the last unless the window is the narrowest.
        let margins = 1 + u16::from(window.width > SMALLEST.width);
        let room = Rect { x: 1, width: window.width - margins, ..window };
        let shows_all = |regions: &Self| {
            let Rect { width, height, .. } = regions.footer;
            regions.grid.has_both_notations && height >= FOOTER && width >= ROOMY.width - margins
        };
        let layouts = (1..=TALLEST).rev().map(grid).flat_map(|grid| {
            [
                Self::panel_beside(room, grid, ROOMY_PANEL, SHORT_FOOTER),
                Self::all_beside(room, grid),
                Self::panel_beside(room, grid, ROOMY_PANEL, 1),
                Self::panel_below(room, grid),
            ]
        });
        let comfortable = layouts.flatten().find(|it| shows_all(it) || !is_roomy(window));
        // This narrow, the panel does without its gap.
        comfortable.or_else(|| Self::panel_beside(room, grid(1), NARROWEST_PANEL - 1, SHORT_FOOTER))
    }

    /// The tabs above, the footer below, and the panel to the right of the board.
    fn panel_beside(
        room: Rect,
        mut grid: Grid,
        least_panel: u16,
        least_footer: u16,
    ) -> Option<Self> {
        let spare_columns = room.width.checked_sub(grid.size().width + 1 + least_panel)?;
        let mut spare_rows = room.height.checked_sub(1 + grid.size().height + least_footer)?;
        let mut take = |rows: u16| {
            let taken = rows.min(spare_rows);
            spare_rows -= taken;
            taken
        };
        let mut footer = least_footer + take(FOOTER - least_footer);
        grid.has_both_notations = spare_columns > GAP && least_panel == ROOMY_PANEL && take(1) == 1;
        footer += take(1);
        // Beside the smallest board, the panel can use more rows than the board has.
        let body = grid.size().height + take(TALL_PANEL.saturating_sub(grid.size().height));
        let gap = take(1);
        footer += take(1);
        let top = spare_rows / 2;

        let beside = grid.size().width + if spare_columns > 1 { GAP } else { 1 };
        // A tall panel starts level with the squares, and not with their labels.
        let (first, lower) = (top + 1 + gap, u16::from(body > TALL_PANEL));
        let panel =
            Panel::within(Rect::new(beside, first + lower, room.width - beside, body - lower));
        let width = beside + panel.area.width;
        let left = room.x + (room.width - width) / 2;
        Some(Self {
            tabs: Rect::new(left, top, width, 1),
            grid: Grid { corner: Position::new(left, first), ..grid },
            panel: Panel { area: Rect { x: left + beside, ..panel.area }, ..panel },
            footer: Rect::new(left, panel.area.bottom(), room.right() - left, footer),
            code: Rect::ZERO,
        })
    }

    /// The board in the whole height, and all else to its right, for a short and wide window.
    fn all_beside(room: Rect, mut grid: Grid) -> Option<Self> {
        grid.has_both_notations = room.height.checked_sub(grid.size().height)? > 0;
        let beside = grid.size().width + GAP;
        let width = room.width.checked_sub(beside).filter(|&width| width >= NARROWEST_SIDE)?;
        let side = |top, height| Rect::new(room.x + beside, top, width, height);
        Some(Self {
            tabs: side(0, 1),
            grid: Grid { corner: room.as_position(), ..grid },
            panel: Panel::within(side(2, room.height - 2 - FOOTER)),
            footer: side(room.height - FOOTER, FOOTER),
            code: Rect::ZERO,
        })
    }

    /// The panel under the board, for a narrow window.
    fn panel_below(room: Rect, mut grid: Grid) -> Option<Self> {
        let spare_columns = room.width.checked_sub(grid.size().width)?;
        let spare_rows = room.height.checked_sub(1 + grid.size().height + LOWEST_PANEL + FOOTER)?;
        grid.has_both_notations = spare_rows > 0 && spare_columns >= GAP;
        let footer = FOOTER + u16::from(spare_rows > 1);
        let band = |top, height| Rect { y: top, height, ..room };
        let (left, under) = (room.x + (room.width - grid.size().width) / 2, 1 + grid.size().height);
        Some(Self {
            tabs: band(0, 1),
            grid: Grid { corner: Position::new(left, 1), ..grid },
            panel: Panel::within(band(under, room.height - under - footer)),
            footer: band(room.height - footer, footer),
            code: Rect::ZERO,
        })
    }
}
