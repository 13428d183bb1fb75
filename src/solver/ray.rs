//! The one walk that serves every puzzle.

use super::Position;
use crate::board::{Board, Direction, Piece, Square};

/// A line of sight from a piece to the first piece in one direction, or to the edge.
///
/// In the queens puzzle the rays start at the king, so an attack runs against its ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ray {
    /// The piece that casts the ray.
    pub piece: Piece,
    /// Where that piece stands.
    pub origin: Square,
    /// Where the ray heads.
    pub direction: Direction,
    /// What stops it.
    pub end: End,
}

/// What stops a [`Ray`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The edge of the board.
    Edge,
    /// A piece that counts towards the answer.
    Attack(Square),
    /// A piece that is only in the way.
    Blocked(Square),
}

impl End {
    pub(crate) const fn square(self) -> Option<Square> {
        match self {
            Self::Edge => None,
            Self::Attack(square) | Self::Blocked(square) => Some(square),
        }
    }
}

impl Ray {
    pub(super) fn cast(
        position: &Position,
        piece: Piece,
        origin: Square,
        direction: Direction,
    ) -> Self {
        let blocker = position.puzzle().rules().blocker;
        let stop = |square| match position.board().get(square)? {
            met if Some(met) == blocker => Some(End::Blocked(square)),
            _ => Some(End::Attack(square)),
        };
        let end = origin.towards(direction).find_map(stop).unwrap_or(End::Edge);
        Self { piece, origin, direction, end }
    }

    /// The empty squares that the ray crosses, nearest first.
    pub fn path(&self) -> impl Iterator<Item = Square> + use<> {
        let stop = self.end.square();
        self.origin.towards(self.direction).take_while(move |&square| Some(square) != stop)
    }

    /// The pieces behind the one that stops the ray, nearest first. `board` is the one
    /// that the ray was cast on.
    ///
    /// ```
    /// use rayboard::{notation, solver};
    ///
    /// let position = notation::read("Ra1 pa3 pa7", None).remove(0)?.position;
    /// let north = solver::solve(&position).rays[0];
    /// assert!(north.hidden(position.board()).eq(["a7".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hidden(self, board: &Board) -> impl Iterator<Item = Square> {
        let behind =
            self.end.square().into_iter().flat_map(move |stop| stop.towards(self.direction));
        behind.filter(|&square| board.get(square).is_some())
    }

    pub(crate) const fn attack(self) -> Option<Square> {
        match self.end {
            End::Attack(square) => Some(square),
            _ => None,
        }
    }
}
