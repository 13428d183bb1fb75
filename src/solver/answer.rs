//! What the rays add up to.

use std::fmt;

use super::{Puzzle, Ray};
use crate::board::{Pairs, Piece, Square};

/// A puzzle's answer. Displays as the puzzle writes it: `3`, `neither`, `[[0,1],[1,0]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// How many pawns the rook can take.
    Captures(usize),
    /// The piece that attacks the other, if one does.
    Attacker(Option<Piece>),
    /// The queens that attack the king, in reading order.
    Queens(Vec<Square>),
}

impl Answer {
    pub(super) fn of(puzzle: Puzzle, rays: &[Ray]) -> Self {
        let mut attacks = rays.iter().filter(|ray| ray.attack().is_some());
        match puzzle {
            Puzzle::Rook => Self::Captures(attacks.count()),
            Puzzle::Duel => Self::Attacker(attacks.next().map(|ray| ray.piece)),
            Puzzle::Queens => {
                let mut queens: Vec<_> = attacks.filter_map(|ray| ray.attack()).collect();
                queens.sort_unstable();
                Self::Queens(queens)
            }
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Captures(count) => count.fmt(out),
            Self::Attacker(piece) => out.write_str(piece.map_or("neither", Piece::name)),
            Self::Queens(queens) => Pairs(queens).fmt(out),
        }
    }
}
