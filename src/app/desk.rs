//! One puzzle's board, cursor and undo history.

use std::collections::VecDeque;
use std::mem;

use crate::board::Square;
use crate::examples;
use crate::solver::{Position, Puzzle, solve};
use crate::store::{KEPT_STEPS, Record};

const UNDO_DEPTH: usize = 10_000;

/// Where the cursor starts: half way along the longest attack, where any piece changes the rays.
fn first_cursor(position: &Position) -> Square {
    let attacks = solve(position).rays.into_iter().filter(|ray| ray.attack().is_some());
    let path = attacks.map(|ray| ray.path().collect()).max_by_key(Vec::<Square>::len);
    path.and_then(|path| path.get(path.len() / 2).copied()).unwrap_or(Square::A8)
}

/// What a puzzle keeps while another is open.
pub(crate) struct Desk {
    pub cursor: Square,
    position: Position,
    past: VecDeque<Position>,
    future: Vec<Position>,
    /// The example that was loaded last, from which `n` goes on.
    pub example: usize,
    /// Whether its board and its cursor have never changed.
    pub is_fresh: bool,
}

impl Desk {
    /// A desk with the puzzle's first example.
    pub fn new(puzzle: Puzzle) -> Self {
        let first = examples::of(puzzle).first();
        let position = first.map_or(Position::empty(puzzle), |example| example.position.clone());
        let cursor = first_cursor(&position);
        Self { is_fresh: true, ..Self::restored(position, cursor, Vec::new()) }
    }

    pub fn restored(position: Position, cursor: Square, undo: Vec<Position>) -> Self {
        Self {
            cursor,
            position,
            past: undo.into(),
            future: Vec::new(),
            example: 0,
            is_fresh: false,
        }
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
        self.is_fresh = false;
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
