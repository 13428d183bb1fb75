//! The written forms.

use crate::board::{Pairs, Piece, Square};
use crate::solver::{Position, Puzzle};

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
    let arguments = arguments(position)?;
    let join = |each: fn(&str, &str) -> String, separator| {
        arguments.iter().map(|(name, value)| each(name, value)).collect::<Vec<_>>().join(separator)
    };
    let black = position.puzzle().rules().black;
    let true_color = |piece: Piece| {
        if piece == black { piece.letter().to_ascii_lowercase() } else { piece.letter() }
    };
    Some(match form {
        Form::Args => join(|name, value| format!("{name} = {value}"), ", "),
        Form::Testcase => join(|_, value| value.to_owned(), "\n"),
        Form::Json => format!("{{{}}}", join(|name, value| format!("\"{name}\":{value}"), ",")),
        Form::Fen => {
            let ranks = rows(position, true_color, "").join("/");
            (1..=8).rev().fold(ranks, |fen, gap| fen.replace(&".".repeat(gap), &gap.to_string()))
                + " w - - 0 1"
        }
        // Only the bishop's letter case tells a duel from the rook puzzle.
        Form::Grid if black == Piece::Bishop => rows(position, true_color, " ").join("\n"),
        Form::Grid => rows(position, Piece::letter, " ").join("\n"),
    })
}

/// The puzzle's arguments by name, each in JSON.
fn arguments(position: &Position) -> Option<Vec<(&'static str, String)>> {
    let board = position.board();
    let name = |piece| Some(format!("\"{}\"", board.find(piece)?).to_uppercase());
    Some(match position.puzzle() {
        _ if position.missing().is_some() => return None,
        Puzzle::Rook => vec![(
            "board",
            format!("[[\"{}\"]]", rows(position, Piece::letter, "\",\"").join("\"],[\"")),
        )],
        Puzzle::Duel => vec![("rook", name(Piece::Rook)?), ("bishop", name(Piece::Bishop)?)],
        Puzzle::Queens => vec![
            ("queens", Pairs(board.queens()).to_string()),
            ("king", board.find(Piece::King)?.pair().to_string()),
        ],
    })
}

fn rows(position: &Position, letter: impl Fn(Piece) -> char, separator: &str) -> [String; 8] {
    let mut rows = <[String; 8]>::default();
    for square in Square::all() {
        let row = &mut rows[usize::from(square.row())];
        row.push_str(if row.is_empty() { "" } else { separator });
        row.push(position.board().get(square).map_or('.', &letter));
    }
    rows
}
