//! The sizes of a square, and where squares lie at each.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Square;

/// The size of one square in cells. A cell is about twice as tall as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub width: u16,
    pub height: u16,
}

impl Scale {
    pub const COMPACT: Self = Self::of_height(1);
    pub const SMALL: Self = Self::of_height(2);
    pub const LARGEST_FIRST: [Self; 5] =
        [Self::of_height(5), Self::of_height(4), Self::of_height(3), Self::SMALL, Self::COMPACT];

    const fn of_height(height: u16) -> Self {
        Self { width: 2 * height + 1, height }
    }

    /// The columns on each side of the board, for its labels.
    const fn margin(self) -> u16 {
        if self.height == 1 { 2 } else { 3 }
    }

    /// The size of the board with its labels.
    pub const fn size(self) -> Size {
        Size::new(8 * self.width + 2 * self.margin(), 8 * self.height + 2)
    }

    /// The cells of a square, on a board whose labels start at `corner`.
    pub fn cells(self, corner: Position, square: Square) -> Rect {
        Rect::new(
            corner.x + self.margin() + u16::from(square.column()) * self.width,
            corner.y + 1 + u16::from(square.row()) * self.height,
            self.width,
            self.height,
        )
    }

    /// The cell of a square's letter, through which its straight rays and its labels line up.
    pub fn middle(self, corner: Position, square: Square) -> Position {
        let cells = self.cells(corner, square);
        Position::new(cells.x + self.width / 2, cells.y + (self.height - 1) / 2)
    }
}
