//! A square, in both notations.

use std::{fmt, iter, str::FromStr};

use super::Direction;

/// One of the 64 squares. Squares sort in reading order, from a8 to h1.
///
/// ```
/// use rayboard::board::Square;
///
/// let square: Square = "d6".parse()?;
/// assert_eq!((square.row(), square.column()), (2, 3));
/// assert_eq!(Square::new(2, 3), Some(square));
/// assert_eq!(Square::new(8, 0), None);
/// # Ok::<(), rayboard::board::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The text is not a square's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a square: they run from a1 to h8")]
pub struct ParseSquareError(String);

impl Square {
    pub(crate) const A8: Self = Self(0);

    /// The square at `[row,column]`, counted from the top left, if both are below 8.
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square that Python reads at these indices, where -8 to -1 count from the far side.
    pub(crate) fn wrapping(indices: [i64; 2]) -> Option<Self> {
        let [row, column] =
            indices.map(|index| u8::try_from(if index < 0 { index + 8 } else { index }));
        Self::new(row.ok()?, column.ok()?)
    }

    /// Every square, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..64).map(Self)
    }

    /// The row: 0 is rank 8, at the top.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The column: 0 is file a, on the left.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The neighbour in `direction`, or `None` at the edge.
    #[must_use]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.delta();
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }

    /// The squares from the neighbour in `direction` to the edge.
    pub(crate) fn towards(self, direction: Direction) -> impl Iterator<Item = Self> {
        iter::successors(self.step(direction), move |square| square.step(direction))
    }

    /// The square of a name such as `d6` or `D6`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        Self::new(b'8'.checked_sub(rank)?, file.to_ascii_lowercase().checked_sub(b'a')?)
    }

    /// The squares whose [bits](Self::bit) are set, in reading order.
    pub(super) fn in_mask(mut mask: u64) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let square =
                Self(u8::try_from(mask.trailing_zeros()).ok().filter(|&index| index < 64)?);
            mask ^= square.bit();
            Some(square)
        })
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn file(self) -> char {
        (b'a' + self.column()) as char
    }

    pub(crate) const fn rank(self) -> char {
        (b'8' - self.row()) as char
    }

    pub(crate) const fn is_dark(self) -> bool {
        (self.row() + self.column()) % 2 == 1
    }

    /// Displays as `[row,column]`.
    pub(crate) const fn pair(self) -> Pair {
        Pair(self)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::named(name).ok_or_else(|| ParseSquareError(name.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.file(), self.rank())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A square that displays as `[row,column]`.
pub(crate) struct Pair(Square);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{},{}]", self.0.row(), self.0.column())
    }
}

/// Squares that display as `[[row,column],...]`.
pub(crate) struct Pairs<'a>(pub &'a [Square]);

impl fmt::Display for Pairs<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("[")?;
        for (index, square) in self.0.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { "," })?;
            square.pair().fmt(out)?;
        }
        out.write_str("]")
    }
}

/// The squares' names, with `separator` between them.
pub(crate) fn names(squares: impl IntoIterator<Item = Square>, separator: &str) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(separator)
}
