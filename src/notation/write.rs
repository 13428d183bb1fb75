//! The written forms.

use serde_json::{Map, Value, json};

use crate::board::{Piece, Square};
use crate::solver::{Arguments, Position};

/// A way to write a position. Each reads back as the same puzzle and pieces, and each that
/// lists the queens keeps their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// As in the problem: `queens = [[0,1]], king = [0,0]`.
    Args,
    /// One argument a line, for LeetCode's test-case box.
    Testcase,
    /// The named arguments: `{"queens":[[0,1]],"king":[0,0]}`.
    Json,
    /// For chess programs, with the pieces in their true colours.
    Fen,
    /// Eight lines of eight cells.
    Grid,
}

/// Writes the position without a final line end, or gives `None` if it
/// [lacks a piece](Position::missing).
#[must_use]
pub fn write(position: &Position, form: Form) -> Option<String> {
    let (arguments, rules) = (arguments(position)?, position.puzzle().rules());
    let join = |each: fn((&String, &Value)) -> String, separator| {
        arguments.iter().map(each).collect::<Vec<_>>().join(separator)
    };
    let true_color = |piece: Piece| {
        if piece == rules.counted { piece.letter().to_ascii_lowercase() } else { piece.letter() }
    };
    Some(match (form, rules.arguments) {
        (Form::Args, _) => join(|(name, value)| format!("{name} = {value}"), ", "),
        (Form::Testcase, _) => join(|(_, value)| value.to_string(), "\n"),
        (Form::Json, _) => Value::Object(arguments).to_string(),
        (Form::Fen, _) => {
            let ranks = rows(position, true_color).map(|row| row.concat()).join("/");
            (1..=8).rev().fold(ranks, |fen, gap| fen.replace(&".".repeat(gap), &gap.to_string()))
                + " w - - 0 1"
        }
        // Only the bishop's letter case tells a duel from the rook puzzle.
        (Form::Grid, Arguments::Squares) => grid(rows(position, true_color)),
        (Form::Grid, Arguments::Grid | Arguments::Pairs) => grid(rows(position, Piece::letter)),
    })
}

/// The arguments that the puzzle's site gives a solution, by name and in order; `None` if the
/// position lacks a piece.
pub(crate) fn arguments(position: &Position) -> Option<Map<String, Value>> {
    let (puzzle, board) = (position.puzzle(), position.board());
    let pair = |square: Square| json!([square.row(), square.column()]);
    let mut arguments = Map::new();
    if puzzle.rules().arguments == Arguments::Pairs {
        arguments.insert("queens".into(), board.queens().iter().copied().map(pair).collect());
    }
    for piece in puzzle.singles() {
        let square = board.find(piece)?;
        let (name, value) = match puzzle.rules().arguments {
            Arguments::Grid => ("board", json!(rows(position, Piece::letter))),
            Arguments::Squares => (piece.name(), json!(square.to_string().to_uppercase())),
            Arguments::Pairs => (piece.name(), pair(square)),
        };
        arguments.insert(name.into(), value);
    }
    Some(arguments)
}

type LetterGrid = [Vec<String>; 8];

fn rows(position: &Position, letter: impl Fn(Piece) -> char) -> LetterGrid {
    let mut rows = LetterGrid::default();
    for square in Square::all() {
        let cell = position.board().get(square).map_or('.', &letter);
        rows[usize::from(square.row())].push(cell.into());
    }
    rows
}

fn grid(rows: LetterGrid) -> String {
    rows.map(|row| row.join(" ")).join("\n")
}
