//! Finding pairs of numbers, and lists of them.

use super::MOST_DEPTH;
use super::context::Context;
use super::found::{Fault, Sink};
use super::join::{Join, Spot, Standing, Value, add};
use super::token::{Kind, Token};
use super::vocabulary::Label;
use crate::board::{Piece, Square};
use crate::notation::error::Problem;

/// What one pair of brackets holds directly.
#[expect(clippy::struct_excessive_bools, reason = "independent facts, not a state")]
struct Group<'a> {
    standing: Standing,
    numbers: [Option<Token<'a>>; 2],
    number_count: usize,
    /// Whether it has cells or words, which no pair has.
    has_text: bool,
    /// Whether its keys give the column first.
    is_swapped: bool,
    /// Its inner groups, each taken for a pair.
    spots: Vec<Spot>,
    /// Whether one of those had two numbers.
    has_pair: bool,
    /// Whether it holds arguments or statements, so that its pairs are not one list.
    is_container: bool,
}

#[derive(Default)]
pub(super) struct Pairs<'a> {
    groups: Vec<Group<'a>>,
    /// The first of two numbers that have a name but no brackets.
    loose: Option<Token<'a>>,
}

impl<'a> Pairs<'a> {
    pub fn feed(
        &mut self,
        token: &Token<'a>,
        context: &mut Context,
        join: &mut Join,
        sink: &mut Sink,
    ) {
        match (token.kind, self.groups.last_mut()) {
            (Kind::Open | Kind::Call, _) => {
                if self.groups.len() > MOST_DEPTH {
                    self.groups.remove(0);
                }
                self.groups.push(Group {
                    standing: Standing::of(token, context),
                    numbers: [None; 2],
                    number_count: 0,
                    has_text: false,
                    is_swapped: false,
                    spots: Vec::new(),
                    has_pair: false,
                    is_container: context.follows_function(),
                });
            }
            (Kind::Close, _) => self.close(context, join, sink),
            (Kind::Number, Some(group)) => {
                if let Some(slot) = group.numbers.get_mut(group.number_count) {
                    *slot = Some(*token);
                }
                group.number_count += 1;
            }
            (Kind::Number, None) if context.role().is_some() => match self.loose.take() {
                Some(row) => {
                    single(spot(row, *token), Standing::of(&row, context), context, join, sink);
                }
                None => self.loose = Some(*token),
            },
            (Kind::Cells | Kind::Word | Kind::Fen, Some(group)) => group.has_text = true,
            (Kind::Name(Label::Other), Some(group)) => {
                group.is_swapped |=
                    group.number_count == 0 && ["y", "c", "col", "column"].contains(&token.text);

                group.release(join, sink);
            }
            (Kind::Name(Label::Role(_)), _) => self.abandon(join, sink),
            _ if token.is_break() => self.abandon(join, sink),
            _ => {}
        }
    }

    fn close(&mut self, context: &mut Context, join: &mut Join, sink: &mut Sink) {
        let Some(mut group) = self.groups.pop() else { return };
        let standing = group.standing;
        let is_empty = group.spots.is_empty() && group.number_count == 0 && !group.has_text;
        let list = self.groups.last_mut().filter(|parent| {
            !parent.is_container && standing.role.is_none_or(|role| role == Piece::Queen)
        });
        let in_list =
            list.as_ref().is_some_and(|list| list.has_pair || list.standing.role.is_some());

        if group.is_container && !group.is_pair() {
            group.release(join, sink);
        } else if group.is_list()
            || (is_empty
                && standing.is_firm
                && standing.role.is_none_or(|role| role == Piece::Queen)
                && !(in_list && standing.role.is_some()))
        {
            group
                .spots
                .extend(group.numbers[0].map(|stray| Err(fault(stray.at, Problem::NotAPair))));
            if let Some(parent) = self.groups.last_mut() {
                parent.release(join, sink);
            }
            context.end_role();
            join.push(Value::list(group.spots, standing, context.line.number), sink);
        } else if !group.spots.is_empty() || (group.number_count == 0 && !in_list) {
            return self.groups.last_mut().into_iter().for_each(|parent| parent.has_text = true);
        } else if let Some(list) = list {
            list.has_pair |= group.is_pair();
            return add(&mut list.spots, group.spot());
        } else if group.number_count <= 3 || standing.is_firm {
            single(group.spot(), standing, context, join, sink);
        }
        if let Some(parent) = self.groups.last_mut() {
            parent.is_container = true;
        }
    }

    /// Gives up on the brackets that are still open.
    fn abandon(&mut self, join: &mut Join, sink: &mut Sink) {
        self.loose = None;
        let mut is_told = false;
        for mut group in self.groups.drain(..) {
            let has_begun = group.is_list()
                || (group.number_count > 0 && group.standing.is_firm && !group.has_text);
            if group.is_container
                || (group.spots.len() == 1
                    && group.standing.role.is_none()
                    && !group.standing.is_firm)
            {
                group.release(join, sink);
            } else if has_begun && !std::mem::replace(&mut is_told, true) {
                group.cut_off(join, sink);
            }
        }
    }
}

impl Group<'_> {
    const fn is_pair(&self) -> bool {
        self.number_count == 2 && !self.has_text && self.spots.is_empty()
    }

    fn spot(&self) -> Spot {
        match self.numbers {
            [Some(column), Some(row)] if self.is_pair() && self.is_swapped => spot(row, column),
            [Some(row), Some(column)] if self.is_pair() => spot(row, column),
            _ => Err(fault(self.standing.at, Problem::NotAPair)),
        }
    }

    fn is_list(&self) -> bool {
        // Steps such as [-1,0] in a solution's table of directions.
        let is_step = |spot: &Spot| match spot {
            Ok((square, _)) => square.row() <= 1 && square.column() <= 1,
            Err(fault) => fault.problem == Problem::OutOfRange("-1".into()),
        };
        let is_table = !self.standing.is_firm
            && self.spots.len() > 2
            && self.spots.iter().all(is_step)
            && self.spots.iter().any(Result::is_err);
        let is_meant = self.standing.is_firm && self.spots.len() == 1 && !self.has_text;
        !is_table && (self.has_pair || is_meant)
    }

    /// Hands on what it has gathered, now that it turns out not to be a list.
    fn release(&mut self, join: &mut Join, sink: &mut Sink) {
        if self.spots.len() > 1 && self.has_pair
            || (self.number_count == 2
                && self.standing.is_firm
                && !self.is_container
                && self.standing.role.is_none()
                && !self.has_text)
        {
            self.cut_off(join, sink);
        } else if let (Some(spot), true) = (self.spots.pop(), self.has_pair) {
            join.push(Value::single(Piece::King, spot, self.standing), sink);
            self.is_container = true;
        }
        self.spots.clear();
        self.has_pair = false;
    }

    fn cut_off(&mut self, join: &mut Join, sink: &mut Sink) {
        let is_list = !self.spots.is_empty() || self.standing.role == Some(Piece::Queen);
        let spot =
            Err(fault(self.standing.at, Problem::CutOff(if is_list { "list" } else { "pair" })));
        join.push(
            if is_list {
                Value::list(vec![spot], self.standing, self.standing.line)
            } else {
                Value::single(Piece::King, spot, self.standing)
            },
            sink,
        );
        self.number_count = 0;
    }
}

/// Hands on a pair that is in no list. Only the queens' name goes on to the next one.
fn single(spot: Spot, standing: Standing, context: &mut Context, join: &mut Join, sink: &mut Sink) {
    if standing.role != Some(Piece::Queen) {
        context.end_role();
    }
    join.push(Value::single(Piece::King, spot, standing), sink);
}

const fn fault(at: usize, problem: Problem) -> Fault {
    Fault { at, problem }
}

fn spot(row: Token, column: Token) -> Spot {
    let index = |token: Token| {
        let digits = token.text.split(|glyph: char| glyph != '-' && !glyph.is_ascii_digit()).next();
        let index = digits.and_then(|digits| digits.parse::<u8>().ok()).filter(|&index| index < 8);
        index.ok_or_else(|| fault(token.at, Problem::OutOfRange(token.excerpt())))
    };
    let square =
        Square::new(index(row)?, index(column)?).ok_or_else(|| fault(row.at, Problem::NotAPair))?;
    Ok((square, row.at))
}
