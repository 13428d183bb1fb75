//! Squares, directions, pieces and a board that holds them. Nothing here knows a puzzle.

mod direction;
mod piece;
mod square;

use std::fmt;

pub use direction::Direction;
pub use piece::Piece;
pub(crate) use square::{Pairs, names};
pub use square::{ParseSquareError, Square};

/// Pieces on an 8×8 board.
///
/// The board remembers the order in which its queens arrived, because a solution that takes
/// them as a list can depend on it. Two boards are equal only if that order is, too.
///
/// ```
/// use rayboard::board::{Board, Piece};
///
/// let mut board = Board::new();
/// board.place("h1".parse()?, Piece::Queen);
/// board.place("b7".parse()?, Piece::Queen);
/// let queens: Vec<_> = board.pieces().map(|(square, _)| square.to_string()).collect();
/// assert_eq!(queens, ["h1", "b7"]);
/// # Ok::<(), rayboard::board::ParseSquareError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// For each kind of piece, a bit for each square that holds one.
    masks: [u64; Piece::ALL.len()],
    /// Exactly the squares that hold a queen, oldest first.
    queens: Vec<Square>,
}

impl Board {
    /// An empty board.
    #[must_use]
    pub const fn new() -> Self {
        Self { masks: [0; Piece::ALL.len()], queens: Vec::new() }
    }

    /// What stands on `square`.
    #[must_use]
    pub fn get(&self, square: Square) -> Option<Piece> {
        Piece::ALL.into_iter().find(|&piece| self.masks[piece as usize] & square.bit() != 0)
    }

    /// Puts `piece` on `square`, and returns what it replaced.
    pub fn place(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.masks[piece as usize] |= square.bit();
        if piece == Piece::Queen {
            self.queens.push(square);
        }
        replaced
    }

    /// Empties `square`, and returns what stood there.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let removed = self.get(square)?;
        self.masks[removed as usize] &= !square.bit();
        if removed == Piece::Queen {
            self.queens.retain(|&queen| queen != square);
        }
        Some(removed)
    }

    /// Every piece: first the others in reading order, then the queens in order of arrival.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let occupied = self.masks.iter().fold(0, |all, mask| all | mask);
        Square::in_mask(occupied & !self.masks[Piece::Queen as usize])
            .filter_map(|square| Some((square, self.get(square)?)))
            .chain(self.queens.iter().map(|&square| (square, Piece::Queen)))
    }

    /// Exchanges the contents of two squares. A queen that moves keeps its place in the order.
    pub(crate) fn swap(&mut self, one: Square, other: Square) {
        for mask in &mut self.masks {
            if (*mask & one.bit() == 0) != (*mask & other.bit() == 0) {
                *mask ^= one.bit() | other.bit();
            }
        }
        for queen in &mut self.queens {
            if *queen == one {
                *queen = other;
            } else if *queen == other {
                *queen = one;
            }
        }
    }

    /// The squares that hold `piece`, in reading order.
    pub(crate) fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        Square::in_mask(self.masks[piece as usize])
    }

    pub(crate) fn find(&self, piece: Piece) -> Option<Square> {
        self.squares_of(piece).next()
    }

    pub(crate) fn queens(&self) -> &[Square] {
        &self.queens
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl FromIterator<(Square, Piece)> for Board {
    fn from_iter<T: IntoIterator<Item = (Square, Piece)>>(pieces: T) -> Self {
        let mut board = Self::new();
        for (square, piece) in pieces {
            board.place(square, piece);
        }
        board
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map().entries(self.pieces()).finish()
    }
}
