//! The five pieces.

use std::fmt;

/// A kind of piece; the puzzle decides its colour. Displays as its name: `rook`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// `R`
    Rook,
    /// `B`
    Bishop,
    /// `p`
    Pawn,
    /// `Q`
    Queen,
    /// `K`
    King,
}

impl Piece {
    pub(crate) const ALL: [Self; 5] =
        [Self::Rook, Self::Bishop, Self::Pawn, Self::Queen, Self::King];

    /// The letter that the puzzles write it with, which is also its key.
    #[must_use]
    pub const fn letter(self) -> char {
        ['R', 'B', 'p', 'Q', 'K'][self as usize]
    }

    /// The piece of a letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter().eq_ignore_ascii_case(&letter))
    }

    pub(crate) const fn name(self) -> &'static str {
        ["rook", "bishop", "pawn", "queen", "king"][self as usize]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
