//! The piece list, `Ka8 Qb8 Qa7`: the one form that holds any position, finished or not.

use crate::board::{Board, Piece, Square};
use crate::solver::{Position, Puzzle};

/// What a file says in place of a list without pieces.
pub(super) const EMPTY: &str = "empty";

/// The text of a saved file.
pub(crate) fn file(position: &Position) -> String {
    format!("# rayboard position, format 1\n{}\n", labelled(position))
}

/// The list after its puzzle's name: `duel: Ra1 Ba5`.
pub(crate) fn labelled(position: &Position) -> String {
    let list = write(position);
    format!("{}: {}", position.puzzle(), if list.is_empty() { EMPTY } else { &list })
}

/// Writes the list, with the queens in their order.
pub(crate) fn write(position: &Position) -> String {
    let words =
        position.board().pieces().map(|(square, piece)| format!("{}{square}", piece.letter()));
    words.collect::<Vec<_>>().join(" ")
}

/// Reads exactly what [`write()`] writes, for the files that we keep ourselves.
pub(crate) fn parse(puzzle: Puzzle, list: &str) -> Option<Position> {
    let mut board = Board::new();
    for word in list.split_whitespace() {
        let (letter, square) = placement(word)?;
        if board.place(square, Piece::from_letter(letter.into())?).is_some() {
            return None;
        }
    }
    Position::new(puzzle, board).ok()
}

/// The letter and the square of a word such as `Qb8`.
pub(super) fn placement(word: &str) -> Option<(u8, Square)> {
    let mut chars = word.chars();
    Some((
        u8::try_from(chars.next().filter(char::is_ascii_alphabetic)?).ok()?,
        Square::named(chars.as_str())?,
    ))
}
