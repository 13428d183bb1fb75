//! Finding a piece list on a line of its own, after its puzzle's name or not: `queens: Ka8 Qb8`.

use std::mem;

use super::context::Context;
use super::found::{Draft, Fault, Letter, Sink};
use super::token::{Kind, Token};
use crate::notation::error::Problem;
use crate::notation::pieces::{EMPTY, placement};
use crate::solver::Puzzle;

#[derive(Default)]
pub(super) struct List {
    puzzle: Option<Puzzle>,
    start: usize,
    letters: Vec<Letter>,
    says_empty: bool,
    /// The first word that is no piece on a square, and how many there are.
    fault: Option<Fault>,
    faults: usize,
}

impl List {
    pub fn feed(&mut self, token: &Token, context: &mut Context, sink: &mut Sink) {
        match token.kind {
            Kind::Newline | Kind::End | Kind::Name(_) if context.line.tokens > 0 => {
                self.finish(sink);
            }
            _ if self.faults > 2 => {}
            // The further columns of a table hold answers and notes.
            Kind::Separator
                if token.text == "\t"
                    && self.letters.len() > usize::from(self.puzzle.is_none())
                    && self.faults == 0 =>
            {
                self.finish(sink);
                context.mute_line();
            }

            Kind::Word | Kind::Name(_)
                if context.line.tokens == 0 && Puzzle::named(token.text).is_some() =>
            {
                (self.puzzle, self.start) = (Puzzle::named(token.text), token.at);
            }
            Kind::Name(_) | Kind::Separator | Kind::Bullet | Kind::Newline | Kind::End => {}
            Kind::Word if token.text == EMPTY => self.says_empty = true,
            _ => {
                if let Some((letter, square)) =
                    placement(token.text).filter(|_| self.letters.len() <= 64)
                {
                    self.letters.push((square, letter, token.at));
                } else {
                    self.faults += 1;
                    if self.fault.is_none()
                        && (self.puzzle.is_some()
                            || token.kind == Kind::Word
                            || !self.letters.is_empty())
                    {
                        self.fault = Some(Fault {
                            at: token.at,
                            problem: Problem::NotAPlacement(token.excerpt()),
                        });
                    }
                }
            }
        }
    }

    fn finish(&mut self, sink: &mut Sink) {
        let Self { puzzle, start, letters, says_empty, fault, faults } = mem::take(self);
        let is_meant = match puzzle {
            Some(_) => !letters.is_empty() || (says_empty && faults == 0),
            None => letters.len() >= 2 && letters.len() > 2 * faults,
        };
        if is_meant && faults <= 2 {
            let at = letters.first().map_or(start, |letter| letter.2);
            sink.push(
                at,
                fault
                    .map_or_else(|| Draft::of_letters(&letters, sink.puzzle().or(puzzle), at), Err),
            );
        }
    }
}
