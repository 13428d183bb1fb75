//! Telling a square's name from a variable such as `a1`.

use super::super::shapes::{self, Name, Shape, Value};
use super::super::token::{Token, is_quote};
use super::Parser;
use super::brackets::Purpose;
use crate::board::{Piece, Square};

impl Parser<'_> {
    pub(super) fn takes_as_square(&self, token: &Token) -> bool {
        let is_real = Square::named(token.text).is_some();
        let in_queens = self.frames.last().is_some_and(|frame| frame.brackets.hold_queens);
        match self.item.name {
            // A short string in a square's place is a typo, and the error should quote it.
            Name::Argument(Piece::Rook | Piece::Bishop) if !self.item.has_value => {
                token.is_square_like() || (token.is_quoted() && token.text.len() <= 3)
            }
            _ if token.is_quoted() || self.line_is_bare => token.is_square_like(),
            Name::Argument(_) => is_real,
            _ if !is_real => false,
            _ if in_queens || self.is_in(Purpose::PuzzleCall) => true,
            _ => self.starts_duel_string(self.lone_square().unwrap_or(token.at)),
        }
    }

    pub(super) fn square(&mut self, token: &Token) {
        self.statement += usize::from(self.starts_duel_string(token.at));
        self.push(Shape::Square(shapes::square(token.text, token.at)), token.at);
    }

    /// Whether it is the second of two squares. In `A1 A5: rook`, that is no name.
    pub(super) fn ends_duel(&self, token: &Token) -> bool {
        token.is_square_like() && self.lone_square().is_some()
    }

    /// The place of the last value, if it is a square that still lacks its partner.
    fn lone_square(&self) -> Option<usize> {
        let is_square = |value: &&Value| {
            matches!(value.shape, Shape::Square(_))
                && (value.name, value.statement) == (Name::None, self.statement)
        };
        let mut squares = self.own_values().iter().rev().take_while(is_square);
        squares.next().filter(|_| squares.next().is_none()).map(|square| square.at)
    }

    /// Whether a string such as `"A1, A5, rook"` starts here. Small letters, as in `"h1, h2"`,
    /// more likely mean something else.
    fn starts_duel_string(&self, at: usize) -> bool {
        let (before, text) = self.text.as_bytes().split_at(at);
        let [b'A'..=b'H', b'1'..=b'8', b',' | b' ', rest @ ..] = text else { return false };
        before.last().is_some_and(|&byte| is_quote(byte))
            && matches!(rest.trim_ascii_start(), [b'A'..=b'H', b'1'..=b'8', ..])
    }
}
