//! Numbers and operators. Code is not run, so in `[size + 1, 0]` the 1 must not pass for a row.

use super::super::shapes::{self, Name, Shape};
use super::super::token::{Kind, Token, is_quote};
use super::super::vocabulary;
use super::Parser;
use crate::notation::error::Problem;

impl<'a> Parser<'a> {
    /// Adds a number. The only word that may stand before it is its label, as in `row 5`.
    pub(super) fn number(&mut self, token: &Token<'a>) {
        let shape = match self.item.word {
            None => Shape::Number(Some(token.text), self.item.axis),
            Some((word, _)) => {
                let between = &self.text[word.at + word.text.len()..token.at];
                // From the end, so that a long run of numbers is not searched again and again.
                let touches = between.chars().rev().all(char::is_whitespace);
                let axis = vocabulary::axis(word.text).filter(|_| touches);
                Shape::Number(axis.and(Some(token.text)), axis)
            }
        };
        self.push(shape, token.at);
    }

    pub(super) fn operator(&mut self, token: &Token) {
        self.end_in_expression(token);
        // The two sides of a comparison are no halves of one case.
        if token.text.ends_with('=') {
            self.push(Shape::Other, token.at);
        }
        self.item.has_words = true;
    }

    /// The value just before this operator or word turns out to be part of an expression.
    pub(super) fn end_in_expression(&mut self, token: &Token) {
        let joins_strings = self.text[..token.at].trim_end().bytes().last().is_some_and(is_quote);
        let Some(last) = self.values.last_mut().filter(|_| self.item.has_value && !joins_strings)
        else {
            return;
        };
        match (&mut last.shape, last.name) {
            (Shape::Number(text, _), _) => *text = None,
            (Shape::List(spots), Name::Argument(_)) if token.text == "+" => {
                spots.push(shapes::faulty(token.at, Problem::NotAPair));
            }
            // Its letters were variables.
            (Shape::Cells(_), _) if token.kind == Kind::Operator => last.shape = Shape::Other,
            _ => {}
        }
    }
}
