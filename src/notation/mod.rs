//! Positions as text: one reader for whatever people paste, and a writer for each form.
//!
//! ```
//! use rayboard::notation::{Form, read, write};
//! use rayboard::solver::solve;
//!
//! let cases = read("Input: queens = [[0,1],[0,4]], king = [0,0]", None);
//! let position = &cases[0].as_ref().unwrap().position;
//! assert_eq!(solve(position).answer.unwrap().to_string(), "[[0,1]]");
//! assert_eq!(write(position, Form::Fen).unwrap(), "Kq2q3/8/8/8/8/8/8/8 w - - 0 1");
//!
//! let error = read("A1 Z9", None).remove(0).unwrap_err();
//! assert_eq!(error.to_string(), "line 1, column 4: Z9 is not a square: they run from a1 to h8");
//! ```

mod error;
pub(crate) mod pieces;
mod read;
mod write;

use std::ops::ControlFlow;

pub use error::{ReadError, Warning};
pub(crate) use read::{MOST_BYTES, for_each};
pub(crate) use write::arguments;
pub use write::{Form, write};

use crate::solver::{Position, Puzzle};

/// A finished position that was found in a text.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The position.
    pub position: Position,
    /// What was odd about the text, though it had only one meaning.
    pub warnings: Vec<Warning>,
    /// What the text gives as the Output for this case, which may be a wrong answer.
    pub(crate) output: Option<serde_json::Value>,
    /// The comment on the line where the case starts, or nothing.
    pub(crate) note: String,
}

/// Comments do not make two cases differ.
impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
            && self.warnings == other.warnings
            && self.output == other.output
    }
}

/// Finds every position in `input`, in order, each as a case or as the reason why it is none.
///
/// The input is UTF-8, or UTF-16 with a byte order mark. A position's puzzle follows from its
/// shape and its pieces, unless `puzzle` names one. The result is never empty: a text without
/// a position gives one error.
pub fn read(input: impl AsRef<[u8]>, puzzle: Option<Puzzle>) -> Vec<Result<Case, ReadError>> {
    let mut cases = Vec::new();
    for_each(input.as_ref(), puzzle, &mut |case| {
        cases.push(case);
        ControlFlow::Continue(())
    });
    cases
}

/// The puzzle whose solution has this name, in any letter case, with or without underscores.
pub(crate) fn puzzle_of_function(name: &str) -> Option<Puzzle> {
    let letters = |name: &'_ str| {
        name.bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(|letter| letter.to_ascii_lowercase())
            .collect::<Vec<_>>()
    };
    (name.len() >= 15)
        .then(|| {
            Puzzle::ALL.into_iter().find(|puzzle| letters(puzzle.rules().function) == letters(name))
        })
        .flatten()
}
