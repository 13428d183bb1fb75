//! A board that obeys a puzzle's limits.

use super::{Arguments, Puzzle};
use crate::board::{Board, Piece, Square, names};

/// A board for one puzzle: only that puzzle's pieces, and at most one of each that it has one
/// of. It may still lack such a piece; see [`Position::missing`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    puzzle: Puzzle,
    board: Board,
}

/// Why a board cannot be a position of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The puzzle has no such piece.
    #[error("the {1} on {2} is not a piece of the {0} puzzle")]
    Foreign(Puzzle, Piece, Square),
    /// The puzzle has just one of this piece, and it stands on all these squares.
    #[error("there are {} {}s ({}), and the puzzle has one", count(.1.len()), .0, names(.1.iter().copied(), ", "))]
    Several(Piece, Vec<Square>),
}

fn count(number: usize) -> String {
    if number == 2 { "two".to_owned() } else { number.to_string() }
}

impl Position {
    /// Takes `board` as a position of `puzzle`.
    ///
    /// # Errors
    ///
    /// If the board has a piece that the puzzle has not, or too many of one.
    pub fn new(puzzle: Puzzle, board: Board) -> Result<Self, PositionError> {
        if let Some((square, piece)) = board.pieces().find(|&(_, piece)| !puzzle.has(piece)) {
            return Err(PositionError::Foreign(puzzle, piece, square));
        }
        match puzzle.singles().find(|&piece| board.squares_of(piece).count() > 1) {
            Some(piece) => Err(PositionError::Several(piece, board.squares_of(piece).collect())),
            None => Ok(Self { puzzle, board }),
        }
    }

    /// The puzzle.
    #[must_use]
    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The pieces.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The first piece that must still be placed before there is an answer.
    #[must_use]
    pub fn missing(&self) -> Option<Piece> {
        self.puzzle.singles().find(|&piece| self.board.find(piece).is_none())
    }

    /// Whether the puzzle's site could send it: it is finished, and a king faces a queen at least.
    pub(crate) fn can_be_sent(&self) -> bool {
        let lacks_queens =
            self.puzzle.rules().arguments == Arguments::Pairs && self.board.queens().is_empty();
        self.missing().is_none() && !lacks_queens
    }

    pub(crate) const fn empty(puzzle: Puzzle) -> Self {
        Self { puzzle, board: Board::new() }
    }

    /// With `piece` on `square`. A one-of-a-kind piece moves there; a foreign one is ignored.
    pub(crate) fn with(mut self, square: Square, piece: Piece) -> Self {
        if self.puzzle.has(piece) {
            if let Some(old) =
                self.puzzle.is_single(piece).then(|| self.board.find(piece)).flatten()
            {
                self.board.remove(old);
            }
            self.board.place(square, piece);
        }
        self
    }

    pub(crate) fn without(mut self, square: Square) -> Self {
        self.board.remove(square);
        self
    }

    pub(crate) fn swapped(mut self, one: Square, other: Square) -> Self {
        self.board.swap(one, other);
        self
    }
}
