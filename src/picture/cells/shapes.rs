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

    /// A beam's way through the square's middle. A diagonal one also takes a corner of each square
    /// that it brushes, so that it is as wide between two squares as on them.
    pub fn beam(self, direction: Direction) -> Vec<Dot> {
        let half_width = match self.height {
            ..=2 => return self.dots().collect(),
            3..=8 => 1.1,
            _ => 1.6,
        };
        let (down, right) = direction.delta();
        let across = f64::from(i32::from(right) * self.width);
        let down = f64::from(i32::from(down) * self.height);
        let length = across.hypot(down);
        let is_on_it = |&(x, y): &Dot| {
            let x = f64::from(x - self.left) - f64::from(self.width - 1) / 2.0;
            let y = f64::from(y - self.top) - f64::from(self.height - 1) / 2.0;
            let (aside, along) =
                ((x * down - y * across) / length, (x * across + y * down) / length);
            aside.abs() <= half_width
                && along.abs() <= length / 2.0 + f64::from(direction.is_diagonal())
        };
        self.inset(-2).dots().filter(is_on_it).collect()
    }
}
