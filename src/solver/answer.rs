//! What the rays add up to.

use std::fmt;

use serde_json::{Value, json};

use super::Ray;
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
    /// The answers to the duel.
    pub(crate) const DUEL_WORDS: [&str; 3] = ["rook", "bishop", "neither"];

    pub(super) fn captures(rays: &[Ray]) -> Self {
        Self::Captures(rays.iter().filter_map(|ray| ray.attack()).count())
    }

    pub(super) fn attacker(rays: &[Ray]) -> Self {
        Self::Attacker(rays.iter().find(|ray| ray.attack().is_some()).map(|ray| ray.piece))
    }

    pub(super) fn queens(rays: &[Ray]) -> Self {
        let mut queens: Vec<_> = rays.iter().filter_map(|ray| ray.attack()).collect();
        queens.sort_unstable();
        Self::Queens(queens)
    }

    /// The answer as a solution returns it.
    pub(crate) fn to_json(&self) -> Value {
        match self {
            Self::Captures(count) => json!(count),
            Self::Attacker(_) => json!(self.to_string()),
            Self::Queens(queens) => {
                queens.iter().map(|queen| json!([queen.row(), queen.column()])).collect()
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
