//! One puzzle's board, cursor and undo history.

use std::collections::VecDeque;
use std::mem;

use crate::board::Square;
use crate::examples;
use crate::solver::{Position, Puzzle};
use crate::store::{KEPT_STEPS, Record};

const UNDO_DEPTH: usize = 10_000;

/// Where the cursor starts on a new board: on the piece that the rays start from.
pub(super) fn first_cursor(position: &Position) -> Square {
    let caster = position.puzzle().singles().find_map(|piece| position.board().find(piece));
    caster.unwrap_or(Square::A8)
}

/// What a puzzle keeps while another is open.
pub(crate) struct Desk {
    pub cursor: Square,
    position: Position,
    past: VecDeque<Position>,
    future: Vec<Position>,
    /// The example that was loaded last, from which `n` goes on.
    pub example: usize,
}

impl Desk {
    /// A desk with the puzzle's first example.
    pub fn new(puzzle: Puzzle) -> Self {
        let first = examples::of(puzzle).first();
        let position = first.map_or(Position::empty(puzzle), |example| example.position.clone());
        let cursor = first_cursor(&position);
        Self::restored(position, cursor, Vec::new())
    }

    pub fn restored(position: Position, cursor: Square, undo: Vec<Position>) -> Self {
        Self { cursor, position, past: undo.into(), future: Vec::new(), example: 0 }
    }

    pub fn record(&self) -> Record {
        let undo =
            self.past.iter().skip(self.past.len().saturating_sub(KEPT_STEPS)).cloned().collect();
        Record::Desk { position: self.position.clone(), cursor: self.cursor, undo }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Makes `next` the board, as one undo step. Returns whether that changed anything.
    pub fn commit(&mut self, next: Position) -> bool {
        if next == self.position {
            return false;
        }
        if self.past.len() >= UNDO_DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(mem::replace(&mut self.position, next));
        self.future.clear();
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(mem::replace(&mut self.position, earlier));
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(mem::replace(&mut self.position, later));
        true
    }
}
