//! Where a board's squares and labels lie among a terminal's cells.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Square;
use crate::solver::Puzzle;

/// A board of some size at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The top left cell of the labels.
    pub corner: Position,
    /// The size of one square in cells.
    pub square: Size,
    /// Whether the board starts half a row down. That gives a square of even height a middle
    /// row for its letter, and makes the row between two ranks half one's and half the other's.
    pub is_shifted: bool,
    /// The puzzle's own notation is above and to the left. Whether the other is opposite.
    pub has_both_notations: bool,
}

impl Grid {
    /// The columns that the labels take on one side of the board.
    const MARGIN: u16 = 2;

    /// A board of characters. A cell is about twice as tall as it is wide.
    pub const fn of_text(height: u16) -> Self {
        Self {
            corner: Position::ORIGIN,
            square: Size::new(2 * height + 1, height),
            is_shifted: height.is_multiple_of(2),
            has_both_notations: true,
        }
    }

    /// A board of images, with squares as near to square as whole cells of this size allow.
    pub fn of_pixels(height: u16, cell: Size) -> Self {
        let (tall, wide) =
            (u32::from(height) * u32::from(cell.height), u32::from(cell.width.max(1)));
        let width = u16::try_from((tall + wide / 2) / wide).unwrap_or(u16::MAX).clamp(1, 99);
        Self { square: Size::new(width, height), is_shifted: false, ..Self::of_text(height) }
    }

    /// The cells of the 64 squares.
    pub fn board(self) -> Rect {
        let height = 8 * self.square.height + u16::from(self.is_shifted);
        Rect::new(self.corner.x + Self::MARGIN, self.corner.y + 1, 8 * self.square.width, height)
    }

    /// The size of the board with its labels.
    pub fn size(self) -> Size {
        let sides = 1 + u16::from(self.has_both_notations);
        Size::new(self.board().width + sides * Self::MARGIN, self.board().height + sides)
    }

    /// The cells of the board with its labels.
    pub fn area(self) -> Rect {
        (self.corner, self.size()).into()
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

    /// The cell of a square's letter, with which its labels line up.
    pub fn middle(self, square: Square) -> Position {
        let cells = self.cells(square);
        Position::new(cells.x + cells.width / 2, cells.y + cells.height / 2)
    }

    /// The square that a cell belongs to; in a shared row, the upper one.
    pub fn square_at(self, at: Position) -> Option<Square> {
        Square::all().find(|&square| self.cells(square).contains(at))
    }

    /// The frame round the board, as a label beside each rank and file and a blank in each corner.
    pub fn labels(self, puzzle: Puzzle) -> Vec<(Rect, Label)> {
        let board = self.board();
        let sides = [(self.corner, true), (Position::new(board.right(), board.bottom()), false)];
        let sides = &sides[..=usize::from(self.has_both_notations)];
        let mut labels = Vec::new();
        for &(Position { x, y }, is_own) in sides {
            for square in Square::all().filter(|square| square.row() == square.column()) {
                let [column, row] = Label::of(square, puzzle, is_own);
                let cells = self.cells(square);
                labels.push((Rect { y, height: 1, ..cells }, column));
                labels.push((Rect { x, width: Self::MARGIN, ..cells }, row));
            }
            labels.extend(
                sides.iter().map(|end| {
                    (Rect::new(x, end.0.y, Self::MARGIN, 1), Label { glyph: ' ', is_own })
                }),
            );
        }
        labels
    }
}

/// The name of a rank or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub glyph: char,
    /// Whether it is in the puzzle's own notation.
    pub is_own: bool,
}

impl Label {
    /// The labels of a square's column and of its row.
    pub fn of(square: Square, puzzle: Puzzle, is_own: bool) -> [Self; 2] {
        let glyphs = match (is_own == puzzle.names_squares(), is_own) {
            (true, true) => [square.file().to_ascii_uppercase(), square.rank()],
            (true, false) => [square.file(), square.rank()],
            (false, _) => [square.column(), square.row()].map(|index| char::from(b'0' + index)),
        };
        glyphs.map(|glyph| Self { glyph, is_own })
    }
}
