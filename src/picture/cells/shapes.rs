//! Which dots make a square, a tile, a beam and the cursor.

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

    /// The same with `margin` dots less on each side.
    pub const fn inset(self, margin: i32) -> Self {
        let (width, height) = (self.width - 2 * margin, self.height - 2 * margin);
        Self { left: self.left + margin, top: self.top + margin, width, height }
    }

    /// The four corners, each with an arm along the top or the bottom, and one along the side.
    pub fn corners(self, along_top: i32, along_side: i32) -> impl Iterator<Item = Dot> {
        self.dots().filter(move |&(x, y)| {
            let from_side = (x - self.left).min(self.left + self.width - 1 - x);
            let from_top = (y - self.top).min(self.top + self.height - 1 - y);
            (from_top == 0 && from_side < along_top) || (from_side == 0 && from_top < along_side)
        })
    }

    /// A beam's way from the square's middle to that of the next square in this direction.
    pub fn beam(self, direction: Direction) -> impl Iterator<Item = Dot> {
        let half_width = if self.height > 8 { 1.6 } else { 1.1 };
        let (down, right) = direction.delta();
        let (down, right) = (i32::from(down) * self.height, i32::from(right) * self.width);
        let both_squares = Self {
            left: self.left + right.min(0),
            top: self.top + down.min(0),
            width: self.width + right.abs(),
            height: self.height + down.abs(),
        };
        let (down, right) = (f64::from(down), f64::from(right));
        let length = right.hypot(down);
        both_squares.dots().filter(move |&(x, y)| {
            let x = f64::from(x - self.left) - f64::from(self.width - 1) / 2.0;
            let y = f64::from(y - self.top) - f64::from(self.height - 1) / 2.0;
            let (aside, along) = ((x * down - y * right) / length, (x * right + y * down) / length);
            aside.abs() <= half_width && (0.0..=length).contains(&along)
        })
    }
}
