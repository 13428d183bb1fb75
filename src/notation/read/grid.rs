//! From rows of cells to a board.

use super::found::{Draft, Fault, Letter, Sink};
use super::token::{is_cell, is_empty_cell};
use crate::board::Square;
use crate::notation::error::{Oddity, Problem};
use crate::solver::Puzzle;

/// More rows than this are only counted.
const MOST_ROWS: usize = 80;

/// A row as it was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// The first eight cells, each with its offset in the text.
    cells: [(u8, usize); 8],
    pub length: usize,
    pub label: Option<usize>,
    /// Whether brackets closed it, so that nothing more can be added.
    pub is_closed: bool,
    /// Whether something else stood between it and the row before.
    pub follows_gap: bool,
}

impl Row {
    pub fn push(&mut self, cell: u8, at: usize) {
        if let Some(slot) = self.cells.get_mut(self.length) {
            *slot = (if cell == b' ' { b'.' } else { cell }, at);
        }
        self.length += 1;
    }

    fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        self.cells.iter().take(self.length).map(|cell| cell.0)
    }

    const fn at(&self) -> usize {
        self.cells[0].1
    }

    /// Whether most of it is empty cells and chess pieces.
    pub fn is_plausible(&self) -> bool {
        2 * self.cells().filter(|&cell| is_cell(cell)).count() > self.length.min(8)
    }

    /// Whether it could as well be a ruled line.
    fn is_dashes(&self) -> bool {
        self.cells().all(|cell| cell != b'.' && cell.is_ascii_punctuation())
    }
}

/// The rows of one board, as they come in.
#[derive(Default)]
pub(super) struct Grid {
    rows: Vec<Row>,
    uncounted: usize,
    /// Whether the files run from h to a, if labels say.
    pub mirrored: Option<bool>,
}

impl Grid {
    pub const fn height(&self) -> usize {
        self.rows.len()
    }

    /// Whether it has all its rows, not counting lines that may only be ruled.
    pub fn is_full(&self) -> bool {
        self.rows.iter().filter(|row| !self.is_border(row)).count() >= 8
    }

    fn is_border(&self, row: &Row) -> bool {
        row.is_dashes()
            && !self
                .rows
                .iter()
                .any(|other| !other.is_dashes() && other.cells().any(|cell| cell == row.cells[0].0))
            && self.rows.iter().any(|other| !other.is_dashes() && other.cells().any(is_empty_cell))
    }

    /// Adds a row, or the rest of one that a line end cut in two.
    pub fn push(&mut self, row: &Row) {
        let has_room = self.rows.len() < MOST_ROWS;
        match self.rows.last_mut() {
            Some(last) if !last.is_closed && !row.is_closed && last.length + row.length <= 8 => {
                row.cells[..row.length].iter().for_each(|&(cell, at)| last.push(cell, at));
            }
            _ if has_room => self.rows.push(*row),
            _ => self.uncounted += 1,
        }
    }

    /// Hands on what the rows make, and starts afresh.
    pub fn finish(&mut self, is_cut_off: bool, sink: &mut Sink) {
        if self.rows.is_empty() {
            return;
        }
        if self.rows.iter().any(Row::is_dashes) {
            self.rows = self.rows.iter().filter(|row| !self.is_border(row)).copied().collect();
        }
        // A whole board beside a broken one, or beside noise, is still read.
        let parts = || self.rows.chunk_by(|_, next| !next.follows_gap);
        if self.rows.len() > 8 && self.uncounted == 0 && parts().any(|part| part.len() == 8) {
            parts().for_each(|part| self.hand_on(part, false, sink));
        } else {
            self.hand_on(&self.rows, is_cut_off, sink);
        }
        self.rows.clear();
        (self.uncounted, self.mirrored) = (0, None);
    }

    fn hand_on(&self, rows: &[Row], is_cut_off: bool, sink: &mut Sink) {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
        let cells = || rows.iter().flat_map(Row::cells);
        let has_piece = cells().any(|cell| !is_empty_cell(cell));
        let is_meant = match cells().count() {
            ..8 => is_cut_off && cells().any(is_empty_cell),
            8..16 => is_cut_off || (has_piece && cells().any(is_empty_cell)),
            16..24 => is_cut_off || has_piece,
            _ => has_piece || !rows.iter().all(Row::is_dashes),
        };
        if is_meant {
            let find = if is_cut_off && (rows.len() < 8 || last.length < 8) {
                Err(Fault { at: last.at(), problem: Problem::CutOff("board") })
            } else {
                self.read(rows, first.at(), sink.puzzle())
            };
            sink.push(first.at(), find);
        }
    }

    fn read(&self, rows: &[Row], at: usize, puzzle: Option<Puzzle>) -> Result<Draft, Fault> {
        if rows.len() != 8 {
            return Err(Fault { at, problem: Problem::Rows(rows.len() + self.uncounted) });
        }
        let is_upside_down = is_upside_down(rows).ok_or(Fault { at, problem: Problem::Labels })?;
        let (mut letters, mut oddities) = (Vec::<Letter>::new(), Vec::new());
        for (index, written) in (0..).zip(rows) {
            let row = if is_upside_down { 7 - index } else { index };
            let cells = written.length;
            if cells < 8 && written.cells().all(is_empty_cell) {
                oddities.push((written.at(), Oddity::ShortRow { row: row.into(), cells }));
                continue;
            } else if cells != 8 {
                return Err(Fault {
                    at: written.at(),
                    problem: Problem::Cells { row: row.into(), cells },
                });
            }
            for (index, &(cell, at)) in
                (0..).zip(&written.cells).filter(|(_, cell)| !is_empty_cell(cell.0))
            {
                let column = if self.mirrored == Some(true) { 7 - index } else { index };
                letters.extend(Square::new(row, column).map(|square| (square, cell, at)));
            }
        }
        letters.sort_unstable();
        Ok(Draft { oddities, ..Draft::of_letters(&letters, puzzle, at)? })
    }
}

/// Whether the labels put rank 1, or row 7, on top; `None` if they are in no order.
fn is_upside_down(rows: &[Row]) -> Option<bool> {
    let follow = |expected: fn(usize) -> usize| {
        rows.iter().enumerate().all(|(index, row)| row.label == Some(expected(index)))
    };
    if follow(|index| index + 1) || follow(|index| 7 - index) {
        return Some(true);
    }
    let are_labels = rows.iter().all(|row| row.label.is_some_and(|label| label <= 8));
    (!are_labels || follow(|index| 8 - index) || follow(|index| index)).then_some(false)
}
