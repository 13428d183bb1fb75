//! The piece list, `Ka8 Qb8 Qa7`: the one form that holds any position, finished or not.

use crate::board::{Board, Piece, Square};
use crate::solver::{Position, Puzzle};

/// Writes the list, with the queens in their order.
pub(crate) fn write(position: &Position) -> String {
    let words =
        position.board().pieces().map(|(square, piece)| format!("{}{square}", piece.letter()));
    words.collect::<Vec<_>>().join(" ")
}

/// Reads exactly what [`write`] writes, for the files that we keep ourselves.
pub(crate) fn parse(puzzle: Puzzle, list: &str) -> Option<Position> {
    let mut board = Board::new();
    for word in list.split_whitespace() {
        let (letter, square) = placement(word)?;
        if board.place(square, Piece::from_letter(letter)?).is_some() {
            return None;
        }
    }
    Position::new(puzzle, board).ok()
}

/// The letter and the square of a word such as `Qb8`.
pub(super) fn placement(word: &str) -> Option<(char, Square)> {
    let mut chars = word.chars();
    Some((chars.next().filter(char::is_ascii_alphabetic)?, Square::named(chars.as_str())?))
}
