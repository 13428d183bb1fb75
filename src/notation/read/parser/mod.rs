//! The one bracket stack. It turns tokens into named values, and hands those on to be paired.
//!
//! Brackets that make one shape become one value. Any others only keep their values apart from
//! those outside, so it does no harm to close them too early.

mod brackets;
mod expressions;
mod mismatch;
mod rows;
mod squares;

use self::brackets::{Frame, Purpose};
use super::fen;
use super::found::Flaw;
use super::item::Item;
use super::normalize::first_line;
use super::pairing::Pairing;
use super::report::Prose;
use super::shapes::{MOST_ENTRIES, Name, Setting, Shape, Value};
use super::token::{Kind, Token};
use super::vocabulary::{self, Meaning};
use crate::board::Piece;
use crate::notation::error::Problem;

const MOST_DEPTH: usize = 64;

#[derive(Default)]
pub(super) struct Parser<'a> {
    text: &'a str,
    pub pairing: Pairing<'a>,
    /// Whether the line, and any before it in the same brackets, has no words. On other lines,
    /// `a1` without quotes is most likely a variable.
    pub line_is_bare: bool,
    frames: Vec<Frame<'a>>,
    /// The values of the open brackets, outermost first.
    values: Vec<Value<'a>>,
    item: Item<'a>,
    statement: usize,
    /// Where the last subscript ended, as another may follow it.
    subscript_end: Option<usize>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, pairing: Pairing<'a>) -> Self {
        Self { text, pairing, ..Self::default() }
    }

    /// Takes a token, and the one after it on the line.
    pub fn feed(&mut self, token: &Token<'a>, next: Option<&Token>) -> Result<(), Flaw> {
        let has_sign = next.is_some_and(|next| next.kind == Kind::Sign);
        let is_name = (has_sign && !self.ends_duel(token)) || token.after == b'(';
        match token.kind {
            Kind::Open if self.frames.len() == MOST_DEPTH => {
                // Over many lines, they are more likely brackets that were never closed.
                let outermost = self.frames[0].brackets.at;
                if !self.text[outermost..token.at].contains('\n') {
                    self.values.retain(|value| value.at < outermost);
                    self.frames.clear();
                    return Err(Flaw { at: token.at, problem: Problem::TooDeep });
                }
                self.close_all();
                self.open(token);
            }
            Kind::Open => self.open(token),
            Kind::Close => self.close(Some(token)),
            Kind::Comma => self.comma(),
            Kind::Stop => {
                self.end_row();
                self.end_item();
                self.statement += usize::from(token.text == ";" && !self.is_in_list());
            }
            Kind::Sign => self.sign(token),
            Kind::Arrow => self.item = Item { has_words: true, ..Item::named(Name::Answer) },
            Kind::Operator => self.operator(token),
            Kind::Number => self.number(token),
            Kind::Cells if !is_name => self.cells(token.text, token.at, token.is_quoted()),
            Kind::Word if !is_name && self.takes_as_square(token) => self.square(token),
            Kind::Cells | Kind::Word => self.word(token, next),
            Kind::Fen => {
                self.hand_on();
                self.pairing.whole(token.at, fen::read(token.text, token.at, self.pairing.puzzle));
            }
        }
        Ok(())
    }

    /// Starts a line at its `first` token. Unless it `carries_on` the last one, every bracket closes.
    pub fn new_line(
        &mut self,
        carries_on: bool,
        follows_comma: bool,
        has_bullet: bool,
        first: &str,
    ) {
        let name = self.item.name_for_next_line(has_bullet, first);
        if !carries_on {
            self.close_all();
        }
        self.end_item();
        if !self.is_in_brackets() {
            // Bullets may spell out a row cell by cell, or an argument number by number.
            if !has_bullet {
                self.hand_on();
            }
            self.statement += usize::from(!follows_comma);
        }
        self.item = Item { carried: name, ..Item::named(name) };
    }

    /// Drops a name that the last line left for an answer, since this line starts with none.
    pub fn expect_no_answer(&mut self) {
        if self.item.name == Name::Answer {
            self.item.name = Name::None;
        }
    }

    /// Closes every bracket as cut off, and hands on all values.
    pub fn finish(&mut self) {
        self.close_all();
        self.end_item();
        self.hand_on();
    }

    pub const fn is_in_brackets(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Whether the innermost brackets end in a row so far.
    pub fn is_in_row(&self) -> bool {
        self.is_in_brackets() && matches!(self.last_shape(), Some(Shape::Cells(_) | Shape::Row(_)))
    }

    /// Whether the innermost brackets start like a pair or a list of pairs.
    fn is_in_list(&self) -> bool {
        let is_entry = |value: &Value| {
            matches!(value.shape, Shape::Pair(..) | Shape::Number(..)) && value.name == Name::None
        };
        self.frames
            .last()
            .is_some_and(|frame| frame.start.is_some() && frame.brackets.opener != b'(')
            && self.own_values().first().is_some_and(is_entry)
    }

    fn is_in(&self, purpose: Purpose) -> bool {
        self.frames.last().is_some_and(|frame| frame.purpose == purpose)
    }

    fn own_values(&self) -> &[Value<'a>] {
        &self.values[self.frames.last().and_then(|frame| frame.start).unwrap_or(0)..]
    }

    fn last_shape(&self) -> Option<&Shape<'a>> {
        self.own_values().last().map(|value| &value.shape)
    }

    fn word(&mut self, token: &Token<'a>, next: Option<&Token>) {
        let (meaning, next_kind) =
            (vocabulary::meaning_in_place(token), next.map(|next| next.kind));
        let is_heading = meaning.is_heading()
            && match next_kind {
                // `Your output` is one, but not `return result` or the end of a sentence.
                None => token.after != b'.' && self.item.may_start_heading(),
                Some(kind) => matches!(kind, Kind::Sign | Kind::Number | Kind::Open),
            };
        // No list has a heading or an argument's name in it, so that list has lost its bracket.
        let is_argument = matches!(meaning, Meaning::Piece(_)) && next_kind == Some(Kind::Sign);
        if (is_heading || is_argument) && self.is_in_list() {
            self.close_all();
        }
        let is_label = next_kind == Some(Kind::Sign) || vocabulary::axis(token.text).is_some();
        if self.is_in_brackets() && !is_label {
            self.end_in_expression(token);
        }
        if meaning == Meaning::Prose {
            self.push(Shape::Other, token.at);
        }
        if is_heading {
            self.heading(token, meaning);
        } else {
            self.item.add_word(token, meaning, next);
        }
    }

    fn heading(&mut self, token: &Token, meaning: Meaning) {
        self.end_item();
        self.hand_on();
        self.pairing.end_board();
        self.pairing.settle_if_whole();
        self.pairing.set_explanation(Prose::Outside);
        let after = &self.text[token.at + token.text.len()..];
        match (meaning, self.frames.last()) {
            // In brackets, an explanation is only one field of a record.
            (Meaning::Explanation, None) => {
                self.pairing.set_explanation(Prose::after_heading(first_line(after)));
            }
            (Meaning::Output, frame) => {
                self.pairing.report.output(after, frame.map_or(0, |frame| frame.brackets.at));
            }
            _ => {}
        }
        if matches!(meaning, Meaning::Output | Meaning::Answer) {
            self.item.name = Name::Answer;
        }
    }

    fn sign(&mut self, token: &Token) {
        // What stood between `king:` and `=` was a type.
        if token.text == "="
            && self.item.has_value
            && self.last_shape().is_some_and(|shape| !shape.has_square())
        {
            self.values.pop();
            self.item.has_value = false;
        }
        // A number before a sign is a key or a slice's start, and no part of a pair.
        if let Some(Value { shape: Shape::Number(..), name, .. }) =
            self.values.last_mut().filter(|_| self.item.has_value)
        {
            *name = Name::Other;
        }
        self.item.add_sign();
    }

    /// A name goes on past a comma over loose numbers, and over the queens' loose squares.
    fn comma(&mut self) {
        let Item { name, is_prose, .. } = self.item;
        self.end_item();
        let goes_on = match self.last_shape() {
            Some(Shape::Number(..)) => matches!(name, Name::Argument(_)),
            Some(Shape::Pair(..) | Shape::Square(_)) => name.piece() == Some(Piece::Queen),
            _ => false,
        };
        if goes_on {
            self.item = Item { has_value: true, ..Item::named(name) };
        }
        self.item.is_prose =
            is_prose && self.frames.last().is_none_or(|frame| frame.outer.is_prose);
    }

    fn end_item(&mut self) {
        if self.item.has_words && !self.item.has_value {
            self.push(Shape::Other, self.item.word.map_or(0, |(word, _)| word.at));
        }
        self.item = Item::default();
    }

    fn value(&self, shape: Shape<'a>, at: usize) -> Value<'a> {
        let setting = if self.is_in(Purpose::PuzzleCall) {
            Setting::Call
        } else {
            self.item.setting(self.line_is_bare)
        };
        let name = if self.is_in(Purpose::Answer) { Name::Answer } else { self.item.name };
        Value { shape, at, name, setting, statement: self.statement }
    }

    fn push(&mut self, shape: Shape<'a>, at: usize) {
        self.item.has_value = true;
        // Past the limit a list is an error anyway, and any other values can go.
        if self.own_values().len() > MOST_ENTRIES {
            if self.is_in_list() && matches!(shape, Shape::Pair(..)) {
                return;
            }
            self.hand_on();
        }
        self.values.push(self.value(shape, at));
    }

    /// Hands on all values so far. The brackets that are open can then no longer be one shape.
    fn hand_on(&mut self) {
        self.end_row();
        for frame in &mut self.frames {
            frame.start = None;
        }
        self.pairing.take(&mut self.values);
    }
}
