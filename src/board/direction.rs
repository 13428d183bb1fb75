//! The eight directions of a ray.

use std::fmt;

/// A compass direction, with north at the top of the board. Displays as `N`, `NE` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards rank 8.
    North,
    /// Towards rank 8 and file h.
    NorthEast,
    /// Towards file h.
    East,
    /// Towards rank 1 and file h.
    SouthEast,
    /// Towards rank 1.
    South,
    /// Towards rank 1 and file a.
    SouthWest,
    /// Towards file a.
    West,
    /// Towards rank 8 and file a.
    NorthWest,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

impl Direction {
    pub(crate) const ALL: [Self; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
    pub(crate) const STRAIGHT: [Self; 4] = [North, East, South, West];
    pub(crate) const DIAGONAL: [Self; 4] = [NorthEast, SouthEast, SouthWest, NorthWest];

    /// What one step adds to the row and to the column.
    #[must_use]
    pub const fn delta(self) -> (i8, i8) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The direction as it looks on the screen.
    pub(crate) const fn word(self) -> &'static str {
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"]
            [self as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["N", "NE", "E", "SE", "S", "SW", "W", "NW"][*self as usize])
    }
}
