//! From a position to its rays and its answer.
//!
//! ```
//! use rayboard::board::{Board, Piece};
//! use rayboard::solver::{Answer, Position, Puzzle, solve};
//!
//! let mut board = Board::new();
//! board.place("d4".parse()?, Piece::Rook);
//! board.place("d7".parse()?, Piece::Pawn);
//! board.place("f4".parse()?, Piece::Bishop);
//! board.place("h4".parse()?, Piece::Pawn);
//!
//! let analysis = solve(&Position::new(Puzzle::Rook, board)?);
//! assert_eq!(analysis.answer, Some(Answer::Captures(1)));
//! assert_eq!(analysis.rays.len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
pub(crate) mod heat;
pub(crate) mod kind;
mod position;
mod puzzle;
mod ray;
pub(crate) mod slip;
pub(crate) mod trace;

pub use answer::Answer;
pub use position::{Position, PositionError};
pub(crate) use puzzle::{Arguments, Role};
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use ray::{End, Ray};

use crate::board::{Direction, Piece, Square};

/// Everything that the solver finds in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Each casting piece's rays, clockwise from north; the rook's come before the bishop's.
    pub rays: Vec<Ray>,
    /// The answer, unless the position [lacks a piece](Position::missing).
    pub answer: Option<Answer>,
}

/// Casts the position's rays and reads the answer from them.
#[must_use]
pub fn solve(position: &Position) -> Analysis {
    let puzzle = position.puzzle();
    let mut rays = Vec::with_capacity(8);
    for &(piece, directions) in puzzle.rules().casters {
        if let Some(origin) = position.board().find(piece) {
            rays.extend(directions.iter().map(|&way| Ray::cast(position, piece, origin, way)));
        }
    }
    let answer = position.missing().is_none().then(|| (puzzle.rules().answer)(&rays));
    Analysis { rays, answer }
}

/// The rays of the queen on `square`, if one stands there. The answer needs only the king's.
pub(crate) fn queens_rays(position: &Position, square: Square) -> Vec<Ray> {
    let is_queen = position.board().get(square) == Some(Piece::Queen);
    let ways = Direction::ALL.into_iter().filter(|_| is_queen);
    ways.map(|way| Ray::cast(position, Piece::Queen, square, way)).collect()
}
