//! Brackets that do not match. What they held must not pass for a smaller position.

use super::super::grid::Row;
use super::super::shapes::{self, Shape, Value};
use super::Parser;
use super::brackets::Frame;
use crate::notation::error::Problem;

impl Parser<'_> {
    /// Looks at a closing bracket before it closes the innermost open one.
    pub(super) fn check_closer(&mut self, closer: &str) {
        let problem = match (self.frames.last().map(|frame| frame.brackets.opener), closer) {
            (None, "]") => {
                self.spoil(Problem::StrayBracket);
                Problem::StrayBracket
            }
            (Some(b'(' | b'{'), "]") | (Some(b'('), "}") => Problem::StrayBracket,
            (Some(b'[' | b'{'), ")") | (Some(b'['), "}") => Problem::CutOff("list"),
            _ => return,
        };
        self.blame_list(self.own_values().len(), problem);
    }

    /// Looks at the open brackets before they are closed for lack of their own ends.
    pub(super) fn check_unclosed(&mut self) {
        if self.frames.first().is_some_and(|frame| frame.brackets.opener == b'[') {
            self.spoil(Problem::CutOff("list"));
        }
        let are_queens =
            |frame: &Frame| frame.brackets.hold_queens && frame.brackets.opener != b'(';
        if self.frames.iter().any(are_queens) {
            self.blame_list(self.values.len(), Problem::CutOff("list"));
        }
    }

    /// Gives the fault to the latest list among the last `count` values.
    fn blame_list(&mut self, count: usize, problem: Problem) {
        // A list that ended too soon has left at most a boardful of pairs behind it.
        for value in self.values.iter_mut().rev().take(count.min(64)) {
            if let Shape::List(spots) = &mut value.shape {
                if spots.iter().all(Result::is_ok) {
                    spots.push(shapes::faulty(value.at, problem));
                }
                return;
            }
        }
    }

    /// Where a bare line's brackets do not match, its values cannot be trusted. They become one
    /// faulty list. Rows are left to their board, which can tell what is missing.
    fn spoil(&mut self, problem: Problem) {
        let is_cells = |value: &Value| {
            matches!(value.shape, Shape::Row(_) | Shape::Cells(Row { length: 2.., .. }))
        };
        if let Some(at) = self.values.first().map(|value| value.at)
            && self.line_is_bare
            && !self.values.iter().any(|value| is_cells(value) || value.name.piece().is_some())
        {
            self.values.clear();
            self.frames.clear();
            self.push(Shape::List(vec![shapes::faulty(at, problem)]), at);
        }
    }
}
