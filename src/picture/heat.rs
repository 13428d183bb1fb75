//! What an answer means on the heat map.

use crate::board::Piece;
use crate::solver::Answer;

/// How to feel about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    /// Nothing happens there.
    Neutral,
    /// Good for the piece that moves, from 1 to 4.
    Good(usize),
    /// Dangerous for the piece that moves, from 1 to 8.
    Danger(usize),
}

/// One square of the heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Heat {
    pub tone: Tone,
    /// The answer in one character.
    pub sign: char,
}

impl Heat {
    pub fn of(answer: &Answer) -> Self {
        let digit = |count: usize| b"012345678".get(count).map_or('+', |&digit| digit.into());
        let (tone, sign) = match answer {
            Answer::Captures(0) => (Tone::Neutral, '0'),
            Answer::Captures(count) => (Tone::Good(*count), digit(*count)),
            Answer::Queens(queens) if queens.is_empty() => (Tone::Good(1), '0'),
            Answer::Queens(queens) => (Tone::Danger(queens.len()), digit(queens.len())),
            Answer::Attacker(None) => (Tone::Neutral, '-'),
            // The bishop is the piece that moves.
            Answer::Attacker(Some(Piece::Rook)) => (Tone::Danger(4), 'r'),
            Answer::Attacker(Some(_)) => (Tone::Good(2), 'b'),
        };
        Self { tone, sign }
    }
}
