//! Numbers. Code is not run, so in `[size + 1, 0]` the 1 must not pass for a row.

use super::super::shapes::{self, Name, Shape, Value};
use super::super::token::{Token, is_quote};
use super::super::vocabulary;
use super::Tree;
use crate::notation::error::Problem;

impl<'a> Tree<'a> {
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

    /// Takes a token that makes an expression of the number, or the named list, just before it.
    pub(super) fn go_on_with(&mut self, token: &Token) {
        let joins_strings = self.text[..token.at].trim_end().bytes().last().is_some_and(is_quote);
        match self.values.last_mut().filter(|_| self.item.has_value && !joins_strings) {
            Some(Value { shape: Shape::Number(text, _), .. }) => *text = None,
            Some(Value { shape: Shape::List(spots), name: Name::Argument(_), .. })
                if token.text == "+" =>
            {
                spots.push(shapes::faulty(token.at, Problem::NotAPair));
            }
            _ => {}
        }
    }
}
