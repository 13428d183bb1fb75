//! Finding square names: as named values, as arguments, or alone on their line.

use std::mem;

use super::context::Context;
use super::found::{Fault, Sink};
use super::join::{Join, Spot, Standing, Value};
use super::token::{Kind, Token};
use super::vocabulary::{self, Label};
use crate::board::{Piece, Square};
use crate::notation::error::Problem;

/// A word that may be a square's name, and the piece whose name stood just before it.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    token: Token<'a>,
    standing: Standing,
    after: Option<Piece>,
}

impl Candidate<'_> {
    fn square(&self) -> Option<Square> {
        Square::named(self.token.text)
    }

    fn hand_on(&self, role: Option<Piece>, is_firm: bool, join: &mut Join, sink: &mut Sink) {
        let at = self.token.at;
        let spot: Spot = self
            .square()
            .map(|square| (square, at))
            .ok_or_else(|| Fault { at, problem: Problem::NotASquare(self.token.excerpt()) });
        join.push(
            Value::single(Piece::Rook, spot, Standing { role, is_firm, ..self.standing }),
            sink,
        );
    }
}

#[derive(Default)]
pub(super) struct Squares<'a> {
    /// The candidates since the line's start, or since the brackets of the last two.
    run: Vec<Candidate<'a>>,
    /// A scrap beside them that may be a damaged square.
    scrap: Option<Candidate<'a>>,
    scraps: usize,
    /// Whether the line has words other than pieces' names and answers.
    has_words: bool,
    is_call: bool,
    /// The pieces that the line has named, last first.
    named: [Option<Piece>; 2],
    /// Whether a table's heading has put the bishop's column first.
    is_swapped: bool,
    /// Squares from lines of their own, held back in case they are a table of all 64.
    column: Vec<Candidate<'a>>,
}

fn looks_like_a_square(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, digits @ ..] if letter.is_ascii_alphabetic() && (1..=2).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit))
}

impl<'a> Squares<'a> {
    pub fn feed(
        &mut self,
        token: &Token<'a>,
        context: &mut Context,
        join: &mut Join,
        sink: &mut Sink,
    ) {
        match token.kind {
            // Most tokens are the cells and numbers of other shapes.
            Kind::Cells | Kind::Number
                if self.scraps > 2
                    && self.run.is_empty()
                    && context.role().is_none()
                    && !self.is_call => {}
            Kind::Word | Kind::Cells | Kind::Number => self.word(token, context, join, sink),
            Kind::Open if !self.column.is_empty() => self.end_column(join, sink),
            Kind::Close if self.run.len() >= 2 => self.end_run(true, join, sink),
            Kind::Newline
            | Kind::End
            | Kind::Function
            | Kind::Name(Label::Start | Label::Answer | Label::Aside | Label::Role(_)) => {
                let was_alone = self.run.len() == 1 && !self.has_words;
                if self.named == [Some(Piece::Rook), Some(Piece::Bishop)]
                    && self.run.is_empty()
                    && !self.has_words
                {
                    self.is_swapped = true;
                }
                self.end_run(false, join, sink);
                if token.kind != Kind::Newline
                    || (context.line.tokens > 0
                        && !was_alone
                        && self.scraps + usize::from(self.has_words) > 0)
                {
                    self.end_column(join, sink);
                }
                (self.scraps, self.has_words, self.named) = (0, false, [None; 2]);
                self.is_call = token.kind == Kind::Function;
            }
            Kind::Name(_) | Kind::Fen => self.has_words = true,
            _ => {}
        }
    }

    fn word(&mut self, token: &Token<'a>, context: &mut Context, join: &mut Join, sink: &mut Sink) {
        let (text, is_short) = (token.text, token.text.len() <= 3);
        let is_square_like = looks_like_a_square(text);
        let candidate = |token| Candidate {
            token,
            standing: Standing::of(&token, context),
            after: self.named[0],
        };
        if let Some(role) = context.role() {
            let is_duel = role == Piece::Rook || role == Piece::Bishop;
            if is_square_like || (is_duel && is_short && token.is_quoted()) {
                let is_firm = context.is_firm()
                    && is_square_like
                    && (token.is_quoted() || Square::named(text).is_some());
                candidate(*token).hand_on(Some(role), is_firm, join, sink);
                if role != Piece::Queen {
                    context.end_role();
                }
            }
            self.has_words = true;
        } else if is_square_like
            || (is_short && token.is_quoted() && (self.is_call || !self.run.is_empty()))
        {
            if self.run.len() <= 8 {
                self.run.push(candidate(*token));
            }
        } else if let Some((first, second)) = touching(token) {
            self.run.extend(
                [candidate(first), candidate(second)].into_iter().take(9 - self.run.len().min(9)),
            );
        } else if vocabulary::is_verdict(text) {
            self.named = [vocabulary::role(text), self.named[0]];
        } else if is_short && !vocabulary::is_prose(text) && !["and", "or"].contains(&text) {
            (self.scrap, self.scraps) = (Some(candidate(*token)), self.scraps + 1);
        } else {
            self.has_words = true;
            if vocabulary::is_prose(text) || is_short {
                // Squares on either side of a small word are in a sentence.
                self.end_run(false, join, sink);
            }
        }
    }

    fn end_run(&mut self, is_closed: bool, join: &mut Join, sink: &mut Sink) {
        let mut run = mem::take(&mut self.run);
        let scrap = self.scrap.take().filter(|_| self.scraps == 1);
        let is_alone = !self.has_words && self.scraps <= 2;
        if run.len() == 3
            && run.iter().filter(|candidate| looks_like_a_square(candidate.token.text)).count() == 2
        {
            // A short third value, such as an expected answer.
            run.retain(|candidate| looks_like_a_square(candidate.token.text));
        }
        let real = run.iter().filter(|candidate| candidate.square().is_some()).count();
        if let (Some(scrap), 1, 1, true) = (scrap, run.len(), real, is_alone) {
            run.insert(usize::from(scrap.token.at > run[0].token.at), scrap);
        }
        match run.as_slice() {
            [one] if self.is_call && one.token.is_quoted() => one.hand_on(None, true, join, sink),
            [one] if is_alone && self.scraps == 0 => self.hold(*one, join, sink),
            [one, other] => {
                let is_quoted = one.token.is_quoted() && other.token.is_quoted();
                let is_upper = run
                    .iter()
                    .all(|candidate| candidate.token.text.starts_with(char::is_uppercase));
                let is_meant = if self.is_call {
                    is_quoted || real == 2 || (is_upper && real == 1)
                } else {
                    (real > 0 || (is_alone && is_upper))
                        && (is_alone
                            || (!one.standing.is_prose
                                && (is_quoted || (is_closed && is_upper && real == 2))))
                };
                if is_meant {
                    self.end_column(join, sink);
                    duel(one, other, self.is_swapped && is_alone && !self.is_call, join, sink);
                }
            }
            // Eight are a row of the table of all squares.
            all if is_alone && (3..8).contains(&real) && !is_closed => too_many(all, join, sink),
            _ => {}
        }
        run.clear();
        self.run = run;
    }

    fn hold(&mut self, candidate: Candidate<'a>, join: &mut Join, sink: &mut Sink) {
        self.column.push(candidate);
        if self.column.len() == 64 {
            let squares: Vec<_> = self.column.iter().filter_map(Candidate::square).collect();
            let is_lined = |line: &[Square]| {
                line.iter().all(|square| square.row() == line[0].row())
                    || line.iter().all(|square| square.column() == line[0].column())
            };
            if Square::all().all(|square| squares.contains(&square))
                && squares.chunks(8).all(is_lined)
            {
                self.column.clear();
            }
            self.end_column(join, sink);
        }
    }

    fn end_column(&mut self, join: &mut Join, sink: &mut Sink) {
        // Empty lines part cases, unless they stand between all the lines.
        let same =
            |one: &Candidate, next: &Candidate| one.standing.paragraph == next.standing.paragraph;
        let is_spaced = self.column.chunk_by(same).all(|part| part.len() == 1);
        for part in self.column.chunk_by(|one, next| is_spaced || same(one, next)) {
            match part {
                _ if part.iter().all(|candidate| candidate.square().is_none()) => {}
                [one] => one.hand_on(one.after, true, join, sink),
                _ if part.len() % 2 == 1 => too_many(part, join, sink),
                _ => part
                    .chunks_exact(2)
                    .for_each(|pair| duel(&pair[0], &pair[1], false, join, sink)),
            }
        }
        self.column.clear();
    }
}

/// Hands on a rook and a bishop, in this order unless their names or `is_swapped` say otherwise.
fn duel(one: &Candidate, other: &Candidate, is_swapped: bool, join: &mut Join, sink: &mut Sink) {
    let is_named = one.after.is_some() && other.after.is_some() && one.after != other.after;
    let is_reversed = if is_named { one.after == Some(Piece::Bishop) } else { is_swapped };
    for (candidate, is_bishop) in [(one, is_reversed), (other, !is_reversed)] {
        candidate.hand_on(
            Some(if is_bishop { Piece::Bishop } else { Piece::Rook }),
            true,
            join,
            sink,
        );
    }
}

fn too_many(squares: &[Candidate], join: &mut Join, sink: &mut Sink) {
    let at = squares[0].token.at;
    join.settle_before(Some(at), sink);
    sink.push(at, Err(Fault { at, problem: Problem::Squares(squares.len()) }));
}

/// The two squares of a word such as `A1A5` or `a1xa5`.
fn touching<'a>(token: &Token<'a>) -> Option<(Token<'a>, Token<'a>)> {
    let start = token.text.len().checked_sub(2).filter(|start| (2..=3).contains(start))?;
    let (first, second) = (token.text.get(..2)?, token.text.get(start..)?);
    Square::named(first).and(Square::named(second))?;
    Some((Token { text: first, ..*token }, Token { text: second, at: token.at + start, ..*token }))
}
