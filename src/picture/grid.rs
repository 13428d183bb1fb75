//! Where a board's squares and labels lie among a terminal's cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::board::Square;

/// A board of some size at some place. As a widget, it draws the labels round the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The top left cell of the labels.
    pub corner: Position,
    /// The size of one square in cells.
    pub square: Size,
    /// Whether the board starts half a row down. That gives a square of even height a middle
    /// row for its letter, and makes the row between two ranks half one's and half the other's.
    pub is_shifted: bool,
}

impl Grid {
    /// A board of characters. A cell is about twice as tall as it is wide.
    pub const fn of_text(height: u16) -> Self {
        let square = Size::new(2 * height + 1, height);
        Self { corner: Position::ORIGIN, square, is_shifted: height.is_multiple_of(2) }
    }

    /// A board of images, with squares as near to square as whole cells of this size allow.
    pub fn of_pixels(height: u16, cell: Size) -> Self {
        let (tall, wide) =
            (u32::from(height) * u32::from(cell.height), u32::from(cell.width.max(1)));
        let width = u16::try_from((tall + wide / 2) / wide).unwrap_or(u16::MAX).clamp(1, 99);
        Self { corner: Position::ORIGIN, square: Size::new(width, height), is_shifted: false }
    }

    /// The columns on each side of the board, for its labels.
    const fn margin(self) -> u16 {
        if self.square.height == 1 { 2 } else { 3 }
    }

    /// The cells of the 64 squares.
    pub fn board(self) -> Rect {
        let height = 8 * self.square.height + u16::from(self.is_shifted);
        Rect::new(self.corner.x + self.margin(), self.corner.y + 1, 8 * self.square.width, height)
    }

    /// The size of the board with its labels.
    pub fn size(self) -> Size {
        Size::new(self.board().width + 2 * self.margin(), self.board().height + 2)
    }

    /// The cells of a square, with the rows that it shares.
    pub fn cells(self, square: Square) -> Rect {
        let (board, Size { width, height }) = (self.board(), self.square);
        Rect::new(
            board.x + u16::from(square.column()) * width,
            board.y + u16::from(square.row()) * height,
            width,
            height + u16::from(self.is_shifted),
        )
    }

    /// The cell of a square's letter, with which its straight rays and its labels line up.
    pub fn middle(self, square: Square) -> Position {
        let cells = self.cells(square);
        Position::new(cells.x + cells.width / 2, cells.y + cells.height / 2)
    }

    /// The square that a cell belongs to; in a shared row, the upper one.
    pub fn square_at(self, at: Position) -> Option<Square> {
        Square::all().find(|&square| self.cells(square).contains(at))
    }
}

impl Widget for Grid {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let (board, faint) = (self.board(), Style::new().dim());
        for square in Square::all().filter(|square| square.row() == square.column()) {
            let (Position { x, y }, index) = (self.middle(square), char::from(b'0' + square.row()));
            for (at, label, style) in [
                ((x, board.y - 1), index, faint),
                ((board.right() + 1, y), index, faint),
                ((x, board.bottom()), square.file(), Style::new()),
                ((board.x - 2, y), square.rank(), Style::new()),
            ] {
                if let Some(cell) = buffer.cell_mut(at) {
                    cell.set_char(label).set_style(style);
                }
            }
        }
    }
}
