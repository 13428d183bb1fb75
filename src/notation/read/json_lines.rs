//! A short cut for generated input: lines of the JSON that the `json` form writes.
//!
//! It takes only flawless cases from the start of a text, and leaves everything from the first
//! other line on to the general reader, which would make the same of them more slowly.

use super::found::{Draft, Letter, Sink};
use crate::board::Square;
use crate::solver::Puzzle;

/// Hands on the leading lines' cases, and returns where the rest of the text starts.
pub(super) fn read(text: &str, sink: &mut Sink) -> usize {
    let (mut at, mut letters) = (0, Vec::with_capacity(64));
    while !sink.is_closed() {
        let mut line = Line { rest: &text.as_bytes()[at..], letters: &mut letters };
        let (Some(shape), rest) = (line.arguments(), line.rest) else { break };
        let puzzle = sink.puzzle().or(Some(shape).filter(|&shape| shape != Puzzle::Rook));
        let Ok(draft) = Draft::of_letters(&letters, puzzle, at) else { break };
        sink.push(at, Ok(draft));
        at = text.len() - rest.len();
        letters.clear();
    }
    at
}

struct Line<'a, 'b> {
    rest: &'a [u8],
    letters: &'b mut Vec<Letter>,
}

impl Line<'_, '_> {
    /// Takes in a whole line, and returns the puzzle that its shape suggests.
    fn arguments(&mut self) -> Option<Puzzle> {
        let puzzle = if self.take(b"{\"board\":").is_some() {
            self.board()?;
            Puzzle::Rook
        } else if self.take(b"{\"rook\":").is_some() {
            self.name(b'R')?.take(b",")?.take(b"\"bishop\":")?.name(b'B')?;
            Puzzle::Duel
        } else {
            self.take(b"{\"queens\":")?.take(b"[")?.pair(b'Q')?;
            while self.letters.len() < 64 && self.take(b",").is_some() {
                self.pair(b'Q')?;
            }
            self.take(b"]")?.take(b",")?.take(b"\"king\":")?.pair(b'K')?;
            Puzzle::Queens
        };
        self.take(b"}")?.take(b"\n").map(|_| puzzle)
    }

    /// Takes in these bytes, and a space after them.
    fn take<const N: usize>(&mut self, bytes: &[u8; N]) -> Option<&mut Self> {
        let rest = self.rest.strip_prefix(bytes)?;
        self.rest = rest.strip_prefix(b" ").unwrap_or(rest);
        Some(self)
    }

    fn board(&mut self) -> Option<&mut Self> {
        self.take(b"[")?;
        for square in Square::all() {
            match (square.row(), square.column()) {
                (0, 0) => self.take(b"[")?,
                (_, 0) => self.take(b"]")?.take(b",")?.take(b"[")?,
                _ => self.take(b",")?,
            };
            let [b'"', cell, b'"', rest @ ..] = self.rest else { return None };
            if *cell != b'.' {
                self.letters.push((square, *cell, 0));
            }
            self.rest = rest;
        }
        self.take(b"]]")
    }

    fn name(&mut self, letter: u8) -> Option<&mut Self> {
        let [b'"', file, rank, b'"', rest @ ..] = self.rest else { return None };
        self.letters.push((Square::named(str::from_utf8(&[*file, *rank]).ok()?)?, letter, 0));
        self.rest = rest;
        Some(self)
    }

    fn pair(&mut self, letter: u8) -> Option<&mut Self> {
        let ([b'[', row, b',', column, b']', rest @ ..]
        | [b'[', row, b',', b' ', column, b']', rest @ ..]) = self.rest
        else {
            return None;
        };
        self.letters.push((
            Square::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))?,
            letter,
            0,
        ));
        self.rest = rest;
        Some(self)
    }
}
