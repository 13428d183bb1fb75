//! From what was found to a case or an error, with its line and column.

use serde_json::Value;

use super::comments;
use crate::board::{Board, Piece, Square};
use crate::notation::error::{Oddity, Place, Problem};
use crate::notation::{Case, ReadError, Warning};
use crate::solver::{Position, Puzzle};

/// A problem, at an offset in the plain text.
#[derive(Clone)]
pub(super) struct Flaw {
    pub at: usize,
    pub problem: Problem,
}

/// Pieces that are yet to be held to their puzzle's limits.
pub(super) struct Draft {
    pub puzzle: Puzzle,
    pub board: Board,
    pub oddities: Vec<(usize, Oddity)>,
    /// What the text gives as this case's Output.
    pub output: Option<Value>,
}

/// A case or its fault, and the offset where it starts.
pub(super) struct Find {
    pub at: usize,
    pub draft: Result<Draft, Flaw>,
}

/// A square with its offset in the text, or why it is none.
pub(super) type Spot = Result<(Square, usize), Box<Flaw>>;

/// Where `part` starts in `whole`, which it is a slice of.
pub(super) fn offset(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The start of a word, for a message.
pub(super) fn excerpt(word: &str) -> String {
    if word.is_empty() { "an empty field".into() } else { word.chars().take(20).collect() }
}

/// A letter on a square, and its offset in the text.
pub(super) type Letter = (Square, u8, usize);

impl Draft {
    pub const fn new(puzzle: Puzzle, board: Board) -> Self {
        Self { puzzle, board, oddities: Vec::new(), output: None }
    }

    /// The problem of a king that came without a list.
    pub fn lacks_queens(self) -> Problem {
        Position::new(self.puzzle, self.board)
            .map_or_else(Problem::from, |it| Problem::NoQueens(it.into()))
    }

    /// The letters as pieces of `puzzle`, or of the puzzle that they suggest.
    pub fn of_letters(letters: &[Letter], puzzle: Option<Puzzle>, at: usize) -> Result<Self, Flaw> {
        let puzzle =
            puzzle.or_else(|| suggested(letters)).ok_or(Flaw { at, problem: Problem::FitsNone })?;
        let mut board = Board::new();
        for &(square, letter, at) in letters {
            let Some(piece) = Piece::from_letter(letter.into()).filter(|&piece| puzzle.has(piece))
            else {
                return Err(Flaw {
                    at,
                    problem: Problem::UnknownPiece(letter.into(), square, puzzle),
                });
            };
            if board.place(square, piece).is_some() {
                return Err(Flaw { at, problem: Problem::Shared(square) });
            }
        }
        Ok(Self::new(puzzle, board))
    }

    fn into_case(
        mut self,
        puzzle: Option<Puzzle>,
        at: usize,
        places: &mut Places,
    ) -> Result<Case, Problem> {
        let position = Position::new(puzzle.unwrap_or(self.puzzle), self.board)?;
        if let Some(piece) = position.missing() {
            return Err(Problem::Missing(piece, position.into()));
        }
        if position.puzzle().has(Piece::Queen) && position.board().queens().is_empty() {
            self.oddities.push((at, Oddity::NoQueens));
        }
        let warnings = self
            .oddities
            .into_iter()
            .map(|(at, oddity)| Warning { line: places.place(at).line, oddity });
        let (warnings, note) = (warnings.collect(), comments::note(places.comments, at));
        Ok(Case { position, warnings, output: self.output, note })
    }
}

fn suggested(letters: &[Letter]) -> Option<Puzzle> {
    if let [(_, one, _), (_, other, _)] = *letters
        && matches!(&[one, other], b"Rb" | b"bR" | b"rB" | b"Br")
    {
        return Some(Puzzle::Duel);
    }
    let pieces = || letters.iter().filter_map(|letter| Piece::from_letter(letter.1.into()));
    let count = |puzzle: Puzzle| pieces().filter(|&piece| puzzle.has(piece)).count();
    // One stray piece among many is a typo, and the error can point to it.
    match (count(Puzzle::Rook), count(Puzzle::Queens)) {
        (_, 0) | (2.., 1) => Some(Puzzle::Rook),
        (0, _) | (1, 2..) => Some(Puzzle::Queens),
        _ => None,
    }
}

impl Find {
    /// The case, as one of `puzzle` if the caller asked for that.
    pub fn into_case(self, puzzle: Option<Puzzle>, places: &mut Places) -> Result<Case, ReadError> {
        let at = self.at;
        let case = self.draft.and_then(|draft| {
            draft.into_case(puzzle, at, places).map_err(|problem| Flaw { at, problem })
        });
        case.map_err(|Flaw { at, problem }| ReadError { place: Some(places.place(at)), problem })
    }
}

/// Turns offsets into lines and columns.
pub(super) struct Places<'a> {
    text: &'a str,
    comments: &'a str,
    /// The last offset that was asked for, from which the next is counted.
    mark: (usize, Place),
}

impl<'a> Places<'a> {
    pub const fn new(text: &'a str, comments: &'a str) -> Self {
        Self { text, comments, mark: (0, Place { line: 1, column: 1 }) }
    }

    fn place(&mut self, at: usize) -> Place {
        let (at, (from, Place { line, column })) = (self.text.floor_char_boundary(at), self.mark);
        let between = &self.text[at.min(from)..at.max(from)];
        let (lines, glyphs) = (between.matches('\n').count(), || between.chars().count());
        let column = match lines {
            0 if at >= from => column + glyphs(),
            0 => column - glyphs(),
            _ => 1 + self.text[..at].chars().rev().take_while(|&glyph| glyph != '\n').count(),
        };
        self.mark =
            (at, Place { line: if at >= from { line + lines } else { line - lines }, column });
        self.mark.1
    }
}
