//! From a run of rows to a board.

use std::mem;

use super::found::{Draft, Flaw, Letter};
use super::token::{is_cell, is_empty_cell};
use crate::board::Square;
use crate::notation::error::{Oddity, Problem};
use crate::solver::Puzzle;

/// One typo cuts a board in two at worst, and one part then has this many rows.
const FEWEST_ROWS: usize = 4;
/// More rows than this are only counted, so that junk cannot fill memory.
const MOST_ROWS: usize = 80;

/// A row as it was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// The first eight cells, and their offsets in the text.
    pub cells: [u8; 8],
    pub offsets: [usize; 8],
    pub length: usize,
    pub label: Option<usize>,
    /// Whether it is a line of a diagram, and not a value in code.
    pub is_drawn: bool,
    /// Whether an empty line, or a change from code to a diagram, sets it off from the row before.
    pub follows_gap: bool,
}

impl Row {
    pub fn push(&mut self, cell: u8, at: usize) {
        if self.length < 8 {
            (self.cells[self.length], self.offsets[self.length]) = (cell, at);
        }
        self.length += 1;
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.length.min(8)]
    }

    /// Whether most of it is empty cells and chess pieces.
    pub fn is_plausible(&self) -> bool {
        2 * self.cells().iter().filter(|&&cell| is_cell(cell)).count() > self.cells().len()
    }

    /// Whether it may be a row of a 4x4 or 5x5 board. Three dots are more likely an ellipsis.
    pub fn is_of_small_board(&self) -> bool {
        self.length >= 4
            && self.cells().contains(&b'.')
            && self.cells().iter().all(|&it| is_cell(it))
    }

    fn is_empty(&self) -> bool {
        self.cells().iter().all(|&cell| is_empty_cell(cell))
    }
}

/// The rows of one board, as they come in.
#[derive(Default)]
pub(super) struct BoardRows {
    rows: Vec<Row>,
    uncounted: usize,
    /// Whether the files run from h to a.
    pub is_mirrored: bool,
    /// Whether its rows are named as a board, so that even a few of them are meant as one.
    pub is_named: bool,
    /// Whether a closing bracket is missing.
    pub is_cut_off: bool,
}

impl BoardRows {
    pub fn push(&mut self, mut row: Row) {
        row.follows_gap |= self.rows.last().is_some_and(|last| last.is_drawn != row.is_drawn);
        if self.rows.len() < MOST_ROWS { self.rows.push(row) } else { self.uncounted += 1 }
    }

    /// Whether an empty line may come before more of this board: each row so far followed one.
    pub fn spans_gaps(&self) -> bool {
        self.rows.len() <= 8 && self.rows.iter().skip(1).all(|row| row.follows_gap)
    }

    pub const fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    /// What the rows make, with the place of each. The grid starts afresh.
    pub fn finish(&mut self, puzzle: Option<Puzzle>) -> Vec<(usize, Result<Draft, Flaw>)> {
        let mut grid = mem::take(self);
        // A line of dashes under a title is no row, unless the board draws its empty cells so.
        let drawn: Vec<u8> =
            grid.rows.iter().filter(|row| !row.is_empty()).flat_map(Row::cells).copied().collect();
        grid.rows.retain(|row| {
            !row.is_empty() || b". ".contains(&row.cells[0]) || drawn.contains(&row.cells[0])
        });
        let is_one = grid.rows.len() == 8 || grid.rows.iter().skip(1).all(|row| row.follows_gap);
        let boards = grid.rows.chunk_by(|_, next| is_one || !next.follows_gap);
        let meant = boards.filter(|rows| grid.is_meant(rows));
        meant.map(|rows| (rows[0].offsets[0], grid.read(rows, puzzle))).collect()
    }

    /// Whether the rows are most of a position.
    fn is_meant(&self, rows: &[Row]) -> bool {
        let whole = rows
            .iter()
            .filter(|row| row.length == 8 && (!row.is_empty() || row.cells[0] == b'.'))
            .count();
        let has_piece = rows.iter().any(|row| !row.is_empty());
        let has_empty_cell = rows.iter().flat_map(Row::cells).any(|&cell| is_empty_cell(cell));
        let near_size = rows.iter().filter(|row| (7..=9).contains(&row.length)).count();
        let is_started = whole > 0 && (self.is_named || self.is_cut_off);
        let is_damaged = has_piece && has_empty_cell && (near_size >= 7 || is_started);
        whole >= FEWEST_ROWS || is_damaged || is_board_of_any_size(rows)
    }

    fn read(&self, rows: &[Row], puzzle: Option<Puzzle>) -> Result<Draft, Flaw> {
        let (at, last) = (rows[0].offsets[0], &rows[rows.len() - 1]);
        if self.is_cut_off && (rows.len() < 8 || last.length < 8) {
            return Err(Flaw { at: last.offsets[0], problem: Problem::CutOff("board") });
        } else if rows.len() != 8 {
            return Err(Flaw { at, problem: Problem::Rows(rows.len() + self.uncounted) });
        }
        let is_upside_down = is_upside_down(rows).ok_or(Flaw { at, problem: Problem::Labels })?;
        let (mut letters, mut oddities) = (Vec::<Letter>::new(), Vec::new());
        for (index, written) in (0..).zip(rows) {
            let row = if is_upside_down { 7 - index } else { index };
            let (at, cells) = (written.offsets[0], written.length);
            if cells < 8 && written.is_empty() {
                oddities.push((at, Oddity::ShortRow { row: row.into(), cells }));
            } else if cells != 8 {
                return Err(Flaw { at, problem: Problem::Cells { row: row.into(), cells } });
            }
            for (index, (&cell, at)) in (0..).zip(written.cells().iter().zip(written.offsets)) {
                let square = Square::new(row, if self.is_mirrored { 7 - index } else { index });
                letters.extend(
                    square.filter(|_| !is_empty_cell(cell)).map(|square| (square, cell, at)),
                );
            }
        }
        letters.sort_unstable();
        Ok(Draft { oddities, ..Draft::of_letters(&letters, puzzle, at)? })
    }
}

/// Whether the labels put rank 1, or row 7, on top; `None` if they are in no order.
/// A few digits are no labels, but a row that has lost its label does not undo the others.
fn is_upside_down(rows: &[Row]) -> Option<bool> {
    let labels = || rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.label?)));
    let follow = |expected: fn(usize) -> usize| labels().all(|(index, it)| it == expected(index));
    if labels().count() < FEWEST_ROWS || follow(|index| 8 - index) || follow(|index| index) {
        return Some(false);
    }
    (follow(|index| index + 1) || follow(|index| 7 - index)).then_some(true)
}

/// Whether the rows are mostly dots, with a rook or a king among them.
fn is_board_of_any_size(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(Row::cells);
    let is_sparse = 2 * cells().filter(|&&cell| cell == b'.').count() > cells().count();
    rows.len() > 1 && is_sparse && cells().any(|cell| b"RK".contains(cell))
}
