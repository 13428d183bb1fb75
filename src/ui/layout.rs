//! Where everything goes: a pure function of the window. Drawing and the mouse share it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::picture::Grid;

/// The smallest window that holds a board.
pub(super) const SMALLEST: Size = Size::new(40, 16);
const NARROWEST_PANEL: u16 = 33;
const WIDEST_PANEL: u16 = 68;
/// The tallest square, in rows.
const TALLEST: u16 = 6;
/// The legend, the status line and the hints.
const FOOTER: u16 = 3;

/// The regions of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Regions {
    pub tabs: Rect,
    pub grid: Grid,
    pub panel: Rect,
    pub footer: Rect,
}

impl Regions {
    /// The layout with the largest squares that fit, or `None` in too small a window. `cell` is a
    /// cell's size in pixels, if the board is made of images.
    pub fn of(window: Rect, cell: Option<Size>) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        let grid =
            |height| cell.map_or(Grid::of_text(height), |cell| Grid::of_pixels(height, cell));
        let mut grids = (1..=TALLEST).rev().map(grid);
        grids.find_map(|grid| Self::beside(window, grid).or_else(|| Self::below(window, grid)))
    }

    /// The panel to the right of the board, and the whole in the middle of the window.
    fn beside(window: Rect, grid: Grid) -> Option<Self> {
        let size = grid.size();
        let room = window.width.checked_sub(size.width).filter(|&room| room >= NARROWEST_PANEL)?;
        let spare = window.height.checked_sub(1 + size.height + FOOTER)?;
        // Beside the smallest board, the panel needs more rows than the board has.
        let body = size.height + if grid.square.height == 1 { spare.min(10) } else { 0 };
        let gap = u16::from(window.height > 1 + body + FOOTER);
        let foot_gap = u16::from(window.height > 2 + body + FOOTER);

        let whole = window.centered_horizontally(Length(size.width + room.min(WIDEST_PANEL)));
        let rows = [1, gap, body, FOOTER + foot_gap].map(Length);
        let [tabs, _, body, footer] = Layout::vertical(rows).flex(Flex::Center).areas(whole);
        let [board, panel] = Layout::horizontal([Length(size.width), Fill(1)]).areas(body);
        Some(Self { tabs, grid: Grid { corner: board.as_position(), ..grid }, panel, footer })
    }

    /// The panel under the board, for a narrow window.
    fn below(window: Rect, grid: Grid) -> Option<Self> {
        let size = grid.size();
        let least = if grid.square.height == 1 { 5 } else { 11 };
        let rest = window.height.checked_sub(1 + size.height).filter(|&rest| rest >= least)?;
        window.width.checked_sub(size.width)?;

        let footer = (rest / 3).min(FOOTER);
        let rows = [Length(1), Length(size.height), Fill(1), Length(footer)];
        let [tabs, board, panel, footer] = Layout::vertical(rows).areas(window);
        let corner = board.centered_horizontally(Length(size.width)).as_position();
        Some(Self { tabs, grid: Grid { corner, ..grid }, panel, footer })
    }
}
