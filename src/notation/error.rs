//! What can be wrong with a text, and where.

use std::fmt;

use crate::board::{Piece, Square};
use crate::solver::{Position, PositionError, Puzzle};
use crate::text::ENCODINGS;

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

/// Why some text is not a position. Displays as the place, if there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) place: Option<Place>,
    pub(super) problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error(
        "no position found. Try A1 A5, or queens = [[0,1]], king = [0,0], or 8 rows of 8 cells, or a FEN"
    )]
    NothingFound,
    #[error("the input is larger than 64 MiB")]
    TooLarge,
    #[error("this is not text in {ENCODINGS}")]
    Binary,
    #[error("line {0} is not text in {ENCODINGS}. Save the file as UTF-8")]
    Encoding(usize),
    #[error("a closing bracket has no opening one")]
    StrayBracket,
    #[error("brackets are nested more than 64 deep")]
    TooDeep,
    #[error("the {0} ends early: a closing bracket is missing")]
    CutOff(&'static str),
    #[error("the board has {} row{}, not 8{}", .0, plural(*.0), if *.0 > 15 { "; put an empty line between boards" } else { "" })]
    Rows(usize),
    #[error("row {row} (rank {}) has {cells} cell{}, not 8{}", 8 - .row, plural(*.cells), if *.cells == 16 { "; put boards one under another" } else { "" })]
    Cells { row: usize, cells: usize },
    #[error("the row labels are out of order")]
    Labels,
    #[error("{0} on {1} is not a piece of the {2} puzzle")]
    UnknownPiece(char, Square, Puzzle),
    #[error("these pieces fit none of the three puzzles, which use R B p, R B, or Q K")]
    FitsNone,
    #[error("{0} is not a square: they run from a1 to h8")]
    NotASquare(String),
    #[error("{0} is not a piece on a square, such as Qb8")]
    NotAPlacement(String),
    #[error(
        "{square} has no letter, so the {letter} before it carries on, and there is only one {letter}. Did you mean {other}{square}?",
        letter = .0, square = .1, other = other_letter(*.0, *.2)
    )]
    Carried(char, Square, Puzzle),
    #[error("there are {0} squares here, and a duel has two")]
    Squares(usize),
    #[error("{0} is outside 0 to 7")]
    OutOfRange(String),
    #[error("expected a pair of whole numbers, [row,column]")]
    NotAPair,
    #[error("the list has more than 1,000 entries, and a board has 64 squares")]
    TooLong,
    #[error("both pieces are on {0}")]
    Shared(Square),
    #[error("a queen and the king are both on {} ({})", .0.pair(), .0)]
    QueenOnKing(Square),
    #[error("there is a king, but no list of queens")]
    NoQueens(Box<Position>),
    #[error("there is no {0}")]
    Missing(Piece, Box<Position>),
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// The letter of the piece that most likely follows this one in a list.
fn other_letter(letter: char, puzzle: Puzzle) -> char {
    let is_other = |piece: &Piece| Piece::from_letter(letter) != Some(*piece);
    let mut pieces = [puzzle.rules().counted].into_iter().chain(puzzle.singles());
    pieces.find(is_other).map_or(letter, Piece::letter)
}

const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl ReadError {
    /// The line of the fault, counted from 1, unless it concerns the whole input.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, counted in characters from 1, if it has a [line](Self::line).
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// The position so far, if its only fault is that something is missing.
    pub(crate) fn partial(&self) -> Option<&Position> {
        match &self.problem {
            Problem::Missing(_, position) | Problem::NoQueens(position) => Some(position),
            _ => None,
        }
    }

    /// Whether more lines could make the text right.
    pub(crate) const fn wants_more(&self) -> bool {
        matches!(self.problem, Problem::NothingFound | Problem::CutOff(_) | Problem::Rows(..8))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.problem.fmt(out)
    }
}

impl std::error::Error for ReadError {}

/// Something odd in a text that still had one meaning. Displays as its line and what it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: usize,
    pub(super) oddity: Oddity,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Oddity {
    #[error("row {row} has {cells} cell{}, all empty; taken as an empty row", plural(*.cells))]
    ShortRow { row: usize, cells: usize },
    #[error("the queen on {} is listed twice; taken once", .0.pair())]
    Repeated(Square),
    #[error("a position in an explanation is not taken as a case")]
    Explanation,
    #[error("there are no queens")]
    NoQueens,
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.oddity)
    }
}
