//! Opening and closing brackets.

use std::mem;

use super::super::grid::Row;
use super::super::item::Item;
use super::super::shapes::{self, Brackets, Name, Shape, Value};
use super::super::token::Token;
use super::super::vocabulary::Meaning;
use super::Parser;
use crate::board::Piece;

/// What a pair of brackets is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Plain,
    /// The arguments of one of the puzzles' functions.
    PuzzleCall,
    /// `board[0]`, `List[int]`
    Subscript,
    /// Everything inside is an answer.
    Answer,
}

/// A bracket that is open.
pub(super) struct Frame<'a> {
    pub brackets: Brackets,
    pub purpose: Purpose,
    /// Where its values start, or `None` once some of them have been handed on.
    pub start: Option<usize>,
    /// The item that the bracket opened in.
    pub outer: Item<'a>,
}

impl Parser<'_> {
    pub(super) fn open(&mut self, token: &Token) {
        let is_attached = token.before.is_ascii_alphanumeric() || token.before == b'_';
        let purpose = match (token.text, self.item.word) {
            ("(", Some((_, Meaning::Function))) => Purpose::PuzzleCall,
            ("(", _) if is_attached => Purpose::Plain,
            ("[", _)
                if !self.line_is_bare && (is_attached || self.subscript_end == Some(token.at)) =>
            {
                Purpose::Subscript
            }
            _ if self.item.name == Name::Answer || self.is_in(Purpose::Answer) => Purpose::Answer,
            _ => Purpose::Plain,
        };
        let wraps_queens =
            |frame: &Frame| frame.brackets.hold_queens && frame.brackets.opener == b'(';
        let is_wrapped = self.frames.last().is_some_and(wraps_queens);
        let is_first_argument =
            self.is_in(Purpose::PuzzleCall) && self.own_values().is_empty() && token.text == "(";
        let hold_queens =
            is_wrapped || is_first_argument || self.item.name == Name::Argument(Piece::Queen);
        let opener = token.text.as_bytes()[0];
        let brackets = Brackets { opener, at: token.at, hold_queens, is_cut_off: false };
        // A remark in round brackets is still part of its sentence.
        let is_prose = self.item.is_prose && token.text == "(" && !is_attached;
        let outer = mem::replace(&mut self.item, Item { is_prose, ..Item::default() });
        self.frames.push(Frame { brackets, purpose, start: Some(self.values.len()), outer });
    }

    pub(super) fn close_all(&mut self) {
        self.check_unclosed();
        while self.is_in_brackets() {
            self.close(None);
        }
    }

    /// Closes the innermost brackets, with this token or else as cut off.
    pub(super) fn close(&mut self, token: Option<&Token>) {
        self.end_item();
        if let Some(token) = token {
            self.check_closer(token.text);
        }
        let Some(Frame { brackets, purpose, start, outer }) = self.frames.pop() else { return };
        self.item = outer;
        let is_cut_off = token.is_none_or(|token| brackets.opener == b'[' && token.text != "]");
        let brackets = Brackets { is_cut_off, ..brackets };
        let shape = start
            .filter(|_| purpose != Purpose::PuzzleCall)
            .and_then(|start| shapes::of_group(&mut self.values[start..], brackets));
        let (Some(shape), Some(start)) = (shape, start) else {
            return self.hand_on_group(start, brackets);
        };
        let inner_name = self.values.drain(start..).next().map(|value| value.name);
        // The brackets of a type, as in `[][]int` and `new []`, are no value.
        let is_type = !is_cut_off
            && (token.is_some_and(|it| it.after.is_ascii_alphabetic() || it.after == b'[')
                || ["[]", "new "].iter().any(|end| self.text[..brackets.at].ends_with(end)));
        match shape {
            Shape::Cells(row @ Row { length: 1, .. }) if purpose != Purpose::Subscript => {
                self.cells(&self.text[row.offsets[0]..][..1], row.offsets[0], false);
            }
            Shape::Cells(_) | Shape::Pair(..) | Shape::Square(_) | Shape::Other
                if purpose == Purpose::Subscript =>
            {
                self.subscript_end = token.map(|token| token.at + 1);
            }
            Shape::List(_) | Shape::Pair(..)
                if (is_type || purpose == Purpose::Subscript) && !shape.has_square() => {}
            Shape::Other => self.item.has_words = true,
            shape => {
                let outer_name = self.item.name;
                self.item.name = inner_name
                    .filter(|name| matches!(name, Name::Argument(_)))
                    .unwrap_or(outer_name);
                self.push(shape, brackets.at);
                self.item.name = outer_name;
            }
        }
    }

    /// Hands on the values of closed brackets between two gaps, so that they pair only with each
    /// other. Where the bracket is missing, the next line may hold their other half.
    fn hand_on_group(&mut self, start: Option<usize>, brackets: Brackets) {
        if let Some(start) = start {
            self.values
                .insert(start, Value { name: Name::None, ..self.value(Shape::Other, brackets.at) });
        }
        self.pairing.grid.is_cut_off = brackets.is_cut_off;
        self.hand_on();
        if brackets.is_cut_off {
            self.pairing.end_board();
        } else {
            self.pairing.gap();
        }
        (self.pairing.grid.is_cut_off, self.item.has_value) = (false, true);
    }
}
