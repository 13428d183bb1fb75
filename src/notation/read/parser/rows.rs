//! Gathering cells into rows.

use super::super::grid::Row;
use super::super::shapes::{Shape, Value};
use super::super::token::SHORTEST_ROW;
use super::Parser;

impl Parser<'_> {
    /// Adds cells to the open row. A whole string of them is a row of its own.
    pub(super) fn cells(&mut self, cells: &str, at: usize, is_whole_string: bool) {
        // Eight rows may be written as one run.
        let length = if cells.len() == 64 { 8 } else { cells.len() };
        for (cells, at) in cells.as_bytes().chunks(length).zip((at..).step_by(length)) {
            let has_room = |row: &Row| length == 1 || row.length + length <= 8;
            if !matches!(self.last_shape(), Some(Shape::Cells(row)) if has_room(row)) {
                self.push(Shape::Cells(Row::default()), at);
            }
            if let Some(Value { shape: Shape::Cells(row), .. }) = self.values.last_mut() {
                cells.iter().zip(at..).for_each(|(&cell, at)| row.push(cell, at));
                if length > 1 && (row.length >= 8 || is_whole_string) {
                    self.end_row();
                }
            }
        }
        self.item.has_value = true;
    }

    /// Ends the open row at the end of a line, unless it `may_wrap` and lacks cells.
    pub fn end_line(&mut self, may_wrap: bool) {
        if !(may_wrap && matches!(self.last_shape(), Some(Shape::Cells(row)) if row.length < 8)) {
            self.end_row();
        }
    }

    pub(super) fn end_row(&mut self) {
        if let Some(value) = self.values.last_mut()
            && let Shape::Cells(row) = value.shape
            && (row.length >= SHORTEST_ROW || row.is_of_small_board())
        {
            value.shape = Shape::Row(row);
        }
    }
}
