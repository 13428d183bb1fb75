//! Which dots make a square, an arrow and the cursor.

use itertools::iproduct;

use super::canvas::Dot;
use crate::board::{Direction, Square};
use crate::picture::Grid;

/// A square's place and size, in dots.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Patch {
    pub fn of(square: Square, grid: Grid) -> Self {
        let cells = grid.cells(square);
        Self {
            left: cells.x.into(),
            top: 2 * i32::from(cells.y) + i32::from(grid.is_shifted),
            width: grid.square.width.into(),
            height: 2 * i32::from(grid.square.height),
        }
    }

    pub fn dots(self) -> impl Iterator<Item = Dot> {
        iproduct!(self.left..self.left + self.width, self.top..self.top + self.height)
    }

    /// The four corners, each with an arm along the top or the bottom, and one along the side.
    pub fn corners(self, along_top: i32, along_side: i32) -> impl Iterator<Item = Dot> {
        self.dots().filter(move |&(x, y)| {
            let from_side = (x - self.left).min(self.left + self.width - 1 - x);
            let from_top = (y - self.top).min(self.top + self.height - 1 - y);
            (from_top == 0 && from_side < along_top) || (from_side == 0 && from_top < along_side)
        })
    }

    /// An arrow that leaves this square and fills the next `squares` in its direction.
    pub fn arrow(self, direction: Direction, squares: u8) -> Vec<Dot> {
        let (down, right) = direction.delta();
        let (down, right, squares) = (i32::from(down), i32::from(right), i32::from(squares));
        // The shaft's thickness, and a straight head's length. The smallest squares have no room
        // for a head that stands out from a thick shaft.
        let (shaft, head) = (if self.height > 6 { 2 } else { 1 }, self.height / 4 + 2);
        let tip = |start: i32, side: i32, sign: i32| match sign {
            0 => start + (side - shaft) / 2,
            1 => start + (squares + 1) * side - 1,
            _ => start - squares * side,
        };
        let (x, y) = (tip(self.left, self.width, right), tip(self.top, self.height, down));
        if direction.is_diagonal() {
            let dots = self.diagonal_arrow(squares, shaft, self.height / 2 + 2);
            dots.into_iter().map(|(column, row)| (x - right * column, y - down * row)).collect()
        } else if down == 0 {
            let dots = straight_arrow(squares * self.width, shaft, head);
            dots.map(|(back, aside)| (x - right * back, y + aside)).collect()
        } else {
            let dots = straight_arrow(squares * self.height, shaft, head);
            dots.map(|(back, aside)| (x + aside, y - down * back)).collect()
        }
    }

    /// Each dot as its columns and rows back from the tip. The head is a corner with these `sides`.
    fn diagonal_arrow(self, squares: i32, shaft: i32, sides: i32) -> Vec<Dot> {
        // A square is a dot wider than it is tall, so the shaft is not quite at 45 degrees.
        let start = |row: i32| row * self.width / self.height - (shaft - 1);
        let run = |row| start(row)..=(start(row) + shaft).max(start(row + 1));
        let rows = (0..squares * self.height).flat_map(|row| run(row).map(move |at| (at, row)));
        let head = iproduct!(0..sides, 0..sides).filter(|(column, row)| column + row < sides);
        rows.chain(head).filter(|dot| (0..squares * self.width).contains(&dot.0)).collect()
    }
}

/// Each dot as its distance back from the tip, and aside from the shaft's first line.
fn straight_arrow(length: i32, shaft: i32, head: i32) -> impl Iterator<Item = Dot> {
    (0..length).flat_map(move |back| {
        let wing = if back < head { back } else { 0 };
        (-wing..shaft + wing).map(move |aside| (back, aside))
    })
}
