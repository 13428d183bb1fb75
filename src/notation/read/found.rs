//! From what a recogniser found to a case or an error, handed on in the order of the text.

use std::collections::VecDeque;
use std::mem;

use super::Visitor;
use crate::board::{Board, Piece, Square};
use crate::notation::error::{Oddity, Place, Problem};
use crate::notation::{Case, ReadError, Warning};
use crate::solver::{Position, Puzzle};

/// A problem, at an offset in the plain text.
#[derive(Clone)]
pub(super) struct Fault {
    pub at: usize,
    pub problem: Problem,
}

/// Pieces that are yet to be held to their puzzle's limits.
pub(super) struct Draft {
    pub puzzle: Puzzle,
    pub board: Board,
    pub oddities: Vec<(usize, Oddity)>,
}

/// A letter on a square, and its offset in the text.
pub(super) type Letter = (Square, u8, usize);

impl Draft {
    /// The letters as pieces of `puzzle`, or of the puzzle that they suggest.
    pub fn of_letters(
        letters: &[Letter],
        puzzle: Option<Puzzle>,
        at: usize,
    ) -> Result<Self, Fault> {
        let puzzle = puzzle
            .or_else(|| suggested(letters))
            .ok_or(Fault { at, problem: Problem::FitsNone })?;
        let mut board = Board::new();
        for &(square, letter, at) in letters {
            let Some(piece) = Piece::from_letter(letter.into()).filter(|&piece| puzzle.has(piece))
            else {
                return Err(Fault {
                    at,
                    problem: Problem::UnknownPiece(letter.into(), square, puzzle),
                });
            };
            if board.place(square, piece).is_some() {
                return Err(Fault { at, problem: Problem::Shared(square) });
            }
        }
        Ok(Self { puzzle, board, oddities: Vec::new() })
    }
}

fn suggested(letters: &[Letter]) -> Option<Puzzle> {
    if let [(_, one, _), (_, other, _)] = *letters
        && matches!(&[one, other], b"Rb" | b"bR" | b"rB" | b"Br")
    {
        return Some(Puzzle::Duel);
    }
    let count = |puzzle: Puzzle| {
        letters
            .iter()
            .filter(|letter| {
                Piece::from_letter(letter.1.into()).is_some_and(|piece| puzzle.has(piece))
            })
            .count()
    };
    // One stray piece among many is a slip, and the error can point to it.
    match (count(Puzzle::Rook), count(Puzzle::Queens)) {
        (_, 0) | (2.., 1) => Some(Puzzle::Rook),
        (0, _) | (1, 2..) => Some(Puzzle::Queens),
        _ => None,
    }
}

/// Recognisers finish at different moments, so this many finds are held back to be put in order.
const LAG: usize = 64;

pub(super) struct Sink<'a> {
    text: &'a str,
    puzzle: Option<Puzzle>,
    visit: Visitor<'a>,
    held: VecDeque<(usize, Result<Draft, Fault>)>,
    latest: Option<usize>,
    fault_seen: bool,
    is_closed: bool,
    /// The last offset that was turned into a place, from which the next is counted.
    mark: (usize, Place),
}

impl<'a> Sink<'a> {
    pub fn new(text: &'a str, puzzle: Option<Puzzle>, visit: Visitor<'a>) -> Self {
        let mark = (0, Place { line: 1, column: 1 });
        Self {
            text,
            puzzle,
            visit,
            held: VecDeque::new(),
            latest: None,
            fault_seen: false,
            is_closed: false,
            mark,
        }
    }

    /// The puzzle that the caller asked for.
    pub const fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle
    }

    /// Where the latest find starts.
    pub const fn latest(&self) -> Option<usize> {
        self.latest
    }

    pub const fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn take_fault_seen(&mut self) -> bool {
        mem::take(&mut self.fault_seen)
    }

    /// Takes a find that starts at `at`.
    pub fn push(&mut self, at: usize, find: Result<Draft, Fault>) {
        self.latest = Some(at);
        self.fault_seen |= find.is_err();
        let later = self.held.iter().rev().take_while(|held| held.0 > at).count();
        self.held.insert(self.held.len() - later, (at, find));
        self.hand_on(LAG);
    }

    pub fn finish(mut self) {
        if self.latest.is_none() {
            let _ = (self.visit)(Err(ReadError { place: None, problem: Problem::NothingFound }));
        }
        self.hand_on(0);
    }

    fn hand_on(&mut self, keep: usize) {
        while self.held.len() > keep
            && let Some((at, find)) = self.held.pop_front()
        {
            let case = find
                .and_then(|draft| self.case(draft, at).map_err(|problem| Fault { at, problem }));
            let case = case.map_err(|Fault { at, problem }| ReadError {
                place: Some(self.place(at)),
                problem,
            });
            self.is_closed = self.is_closed || (self.visit)(case).is_break();
        }
    }

    fn case(&mut self, mut draft: Draft, at: usize) -> Result<Case, Problem> {
        let position = Position::new(self.puzzle.unwrap_or(draft.puzzle), draft.board)?;
        if let Some(piece) = position.missing() {
            return Err(Problem::Missing(piece, position.into()));
        }
        if position.puzzle().has(Piece::Queen) && position.board().queens().is_empty() {
            draft.oddities.push((at, Oddity::NoQueens));
        }
        let warnings = draft
            .oddities
            .into_iter()
            .map(|(at, oddity)| Warning { line: self.place(at).line, oddity });
        Ok(Case { position, warnings: warnings.collect() })
    }

    fn place(&mut self, at: usize) -> Place {
        let (from, Place { line, column }) = self.mark;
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
