//! A read of one square.

use std::fmt;

use serde::Deserialize;

use crate::board::{Direction, Square};
use crate::solver::Position;

/// The row and the column are as the code gave them, so they may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) struct Look {
    pub row: i64,
    /// `None` where the row failed before the column was worked out.
    pub column: Option<i64>,
    /// Whether they index a grid, where a negative one counts from the far side. A pair that is
    /// looked up in a set does not.
    is_index: bool,
}

impl Look {
    fn is_negative(self) -> bool {
        self.row < 0 || self.column.is_some_and(i64::is_negative)
    }

    /// The square that it lands on, unless it is off the board.
    pub fn square(self) -> Option<Square> {
        Square::wrapping([self.row, self.column?]).filter(|_| self.is_index || !self.is_negative())
    }

    /// The squares at the edge beyond which it lies, each with the way off the board.
    pub(super) fn edge(self) -> Vec<(Square, Direction)> {
        let first = if self.is_index { -8 } else { 0 };
        let beyond = |index: i64| i8::from(index > 7) - i8::from(index < first);
        let nearest = |index: i64| index.clamp(first, 7);
        let way = (beyond(self.row), self.column.map_or(0, beyond));
        let Some(&direction) = Direction::ALL.iter().find(|it| it.delta() == way) else {
            return Vec::new();
        };
        let columns = self.column.map_or(0..=7, |column| nearest(column)..=nearest(column));
        let squares = columns.filter_map(|column| Square::wrapping([nearest(self.row), column]));
        squares.map(|square| (square, direction)).collect()
    }

    /// With where it lands, if that is not what its numbers say.
    pub fn with_landing(self) -> String {
        match self.square() {
            None => format!("{self} (outside)"),
            Some(square) if self.is_negative() => format!("{self} (lands on {})", square.pair()),
            Some(_) => self.to_string(),
        }
    }

    /// What a line does with it, and what it finds.
    pub fn sentence(self, position: &Position) -> String {
        let Some(square) = self.square() else { return format!("Looks at {self}, off the board.") };
        let found = position.board().get(square).map_or("empty".into(), |it| format!("a {it}"));
        if self.is_negative() {
            format!("Looks at {self}. A negative index wraps round to {}: {found}.", square.pair())
        } else {
            format!("Looks at {self}: {found}.")
        }
    }
}

impl fmt::Display for Look {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            Some(column) => write!(out, "[{},{column}]", self.row),
            None => write!(out, "row {}", self.row),
        }
    }
}
