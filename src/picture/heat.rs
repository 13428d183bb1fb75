//! An answer as a mark and a shade.

use crate::board::Piece;
use crate::solver::Answer;

/// How a square of the heat map looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heat {
    pub mark: char,
    /// From 0 to 8.
    pub level: usize,
}

impl Heat {
    pub fn of(answer: &Answer) -> Self {
        let counted = |count: usize, level| Self {
            mark: b"012345678".get(count).map_or('+', |&digit| digit.into()),
            level,
        };
        match answer {
            Answer::Captures(count) => counted(*count, 2 * count),
            Answer::Queens(queens) => counted(queens.len(), queens.len()),
            Answer::Attacker(None) => Self { mark: '-', level: 0 },
            Answer::Attacker(Some(Piece::Rook)) => Self { mark: 'r', level: 3 },
            Answer::Attacker(Some(_)) => Self { mark: 'b', level: 7 },
        }
    }

    /// The shade for a terminal without colour.
    pub(super) const fn glyph(self) -> char {
        match self.level {
            0 => ' ',
            1..=2 => '░',
            3..=5 => '▒',
            _ => '▓',
        }
    }
}
