//! Matching a list of queens with a king, and a rook with a bishop.
//!
//! Values wait here until the one after next has been seen, because that may have the better
//! claim: by its name, or by standing closer.

use super::context::Context;
use super::found::{Draft, Fault, Sink};
use super::token::{Kind, Token};
use super::vocabulary::Label;
use crate::board::{Board, Piece, Square};
use crate::notation::error::{Oddity, Problem};
use crate::solver::{Answer, Position, Puzzle, solve};

/// A square as it was written: where it is in the text, or what is wrong with it.
pub(super) type Spot = Result<(Square, usize), Fault>;

/// Adds to a list, which is not let grow beyond any that could be meant.
pub(super) fn add(spots: &mut Vec<Spot>, spot: Spot) {
    match spots.get_mut(1000) {
        Some(last) => {
            if let Ok((_, at)) = *last {
                *last = Err(Fault { at, problem: Problem::TooLong });
            }
        }
        None => spots.push(spot),
    }
}

/// Where a value stands, which tells how surely it is meant.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts, not a state")]
pub(super) struct Standing {
    pub at: usize,
    pub line: usize,
    pub paragraph: usize,
    pub role: Option<Piece>,
    /// If it finds no partner, that is an error rather than noise.
    pub is_firm: bool,
    pub is_prose: bool,
    pub is_assigned: bool,
    pub is_nested: bool,
}

impl Standing {
    pub fn of(token: &Token, context: &Context) -> Self {
        Self {
            at: token.at,
            line: context.line.number,
            paragraph: context.line.paragraph,
            role: context.role(),
            is_firm: context.is_firm(),
            is_prose: context.line.is_prose,
            is_assigned: context.line.assigns,
            is_nested: context.depth() > 0,
        }
    }
}

/// One argument of a puzzle.
pub(super) struct Value {
    /// What its shape suggests; its name, if it has one, outranks that.
    piece: Piece,
    spots: Vec<Spot>,
    standing: Standing,
    last_line: usize,
    /// Whether it is a list of queens without brackets, which the next square may go on.
    is_open: bool,
}

impl Value {
    pub fn list(spots: Vec<Spot>, standing: Standing, last_line: usize) -> Self {
        Self {
            piece: standing.role.unwrap_or(Piece::Queen),
            spots,
            standing,
            last_line,
            is_open: false,
        }
    }

    pub fn single(piece: Piece, spot: Spot, standing: Standing) -> Self {
        let piece = standing.role.unwrap_or(piece);
        Self {
            piece,
            spots: vec![spot],
            standing,
            last_line: standing.line,
            is_open: piece == Piece::Queen,
        }
    }

    const fn is_named(&self) -> bool {
        self.standing.role.is_some()
    }

    const fn distance(&self, next: &Self) -> usize {
        next.standing.line.saturating_sub(self.last_line)
    }

    /// Whether it is its puzzle's first argument.
    const fn leads(&self) -> bool {
        matches!(self.piece, Piece::Queen | Piece::Rook)
    }

    fn puzzle(&self) -> Puzzle {
        if Puzzle::Duel.has(self.piece) { Puzzle::Duel } else { Puzzle::Queens }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.spots.iter().flatten().map(|spot| spot.0)
    }

    /// Whether it says nothing by itself: it is empty, or only might be a damaged square.
    fn is_void(&self) -> bool {
        let is_sure = self.standing.is_firm && (self.is_named() || self.piece != Piece::King);
        self.spots.is_empty() || (!is_sure && self.squares().next().is_none())
    }

    fn fits(&self, next: &Self) -> bool {
        let differ = self.piece != next.piece
            || (self.puzzle() == Puzzle::Duel && !(self.is_named() && next.is_named()));
        let is_sure = |value: &Self| value.is_named() || value.standing.is_firm;
        let reach = match (
            is_sure(self) && is_sure(next),
            self.standing.is_prose || next.standing.is_prose,
        ) {
            (true, _) => usize::MAX,
            (false, true) => 0,
            (false, false) => 2,
        };
        let is_noise =
            self.is_void() && next.is_void() && !(self.standing.is_firm && next.standing.is_firm);
        let starts_damaged = self.is_void()
            && !self.spots.is_empty()
            && self.piece == Piece::King
            && !self.is_named();
        self.puzzle() == next.puzzle()
            && differ
            && self.distance(next) <= reach
            && !is_noise
            && !starts_damaged
    }
}

#[derive(Default)]
pub(super) struct Join {
    waiting: Vec<Value>,
    /// The last queens case and where it ended, whose answer a spare list may be.
    last: Option<(Board, Standing)>,
    /// Whether the last case gave its arguments in the order of the puzzle.
    was_in_order: bool,
}

impl Join {
    pub fn push(&mut self, value: Value, sink: &mut Sink) {
        match self.waiting.last_mut() {
            Some(last) if last.is_open && value.is_open && last.distance(&value) <= 2 => {
                for spot in value.spots {
                    add(&mut last.spots, spot);
                }
                last.last_line = value.last_line;
            }
            _ => self.waiting.push(value),
        }
        while self.waiting.len() > 2 {
            self.decide(sink);
        }
    }

    pub fn feed(&mut self, token: &Token, context: &Context, sink: &mut Sink) {
        let line = context.line.number;
        match token.kind {
            Kind::End | Kind::Name(Label::Start) => self.settle_before(Some(token.at), sink),
            // An assertion's expected side, before the call.
            Kind::Function => {
                self.waiting.pop_if(|last| {
                    last.piece == Piece::Queen
                        && !last.is_named()
                        && !last.standing.is_assigned
                        && last.last_line == line
                });
            }
            Kind::Word | Kind::Newline if context.line.is_prose && !context.in_puzzle_call() => {
                for value in self.waiting.iter_mut().filter(|value| {
                    value.standing.line == line && !value.is_named() && !value.standing.is_assigned
                }) {
                    (value.standing.is_firm, value.standing.is_prose) = (false, true);
                }
            }
            _ => {}
        }
    }

    /// Decides on every value that starts before `at`.
    pub fn settle_before(&mut self, at: Option<usize>, sink: &mut Sink) {
        while self.waiting.first().is_some_and(|first| Some(first.standing.at) <= at) {
            self.decide(sink);
        }
    }

    /// Takes at least one value off the queue.
    fn decide(&mut self, sink: &mut Sink) {
        let (spare, is_pair) = match self.waiting.as_slice() {
            [a, b, c]
                if a.is_named()
                    && !b.is_named()
                    && c.is_named()
                    && a.fits(c)
                    && !(a.fits(b) && b.standing.is_firm && a.distance(b) < b.distance(c)) =>
            {
                (1, false)
            }
            [a, b, c]
                if b.standing.at < c.standing.at && b.fits(c) && self.has_better_claim(a, b, c) =>
            {
                (0, false)
            }
            [a, b, ..] => (0, a.fits(b)),
            _ => (0, false),
        };
        let first = self.waiting.remove(spare);
        if is_pair {
            let second = self.waiting.remove(0);
            let find = draft(&[&first, &second]);
            if let (Ok(draft), Puzzle::Queens) = (&find, first.puzzle()) {
                self.last = Some((
                    draft.board.clone(),
                    Standing { line: second.last_line, ..second.standing },
                ));
            }
            self.was_in_order = first.leads();
            sink.push(first.standing.at, find);
        } else if first.standing.is_firm && !first.is_void() && !self.is_an_answer(&first) {
            let at = first.standing.at;
            let find = draft(&[&first]).and_then(|draft| {
                match Position::new(draft.puzzle, draft.board.clone()) {
                    Ok(position) if first.piece == Piece::King => {
                        Err(Fault { at, problem: Problem::NoQueens(position.into()) })
                    }
                    _ => Ok(draft),
                }
            });
            sink.push(at, find);
        }
    }

    /// Whether `b` belongs with `c`, which follows it, rather than with `a`.
    fn has_better_claim(&self, a: &Value, b: &Value, c: &Value) -> bool {
        let gap = |one: &Value, next: &Value| {
            (one.distance(next), next.standing.paragraph.saturating_sub(one.standing.paragraph))
        };
        let (before, after) = (gap(a, b), gap(b, c));
        match (a.is_named(), b.is_named(), c.is_named()) {
            (false, true, true) => after <= before || before.0 > 0,
            (true, _, false) => false,
            _ if a.leads() => after.0 == 0 && before.0 > 0,
            _ => after < before || (after == before && self.was_in_order),
        }
    }

    /// Whether a list without a king is the unlabelled answer to the case beside it.
    fn is_an_answer(&self, list: &Value) -> bool {
        if list.piece != Piece::Queen || list.is_named() || list.spots.iter().any(Result::is_err) {
            return false;
        }
        let is_within = |queens: &[Square]| list.squares().all(|square| queens.contains(&square));
        let follows = self.last.as_ref().is_some_and(|(board, end)| {
            let answer = || solve(&Position::new(Puzzle::Queens, board.clone()).ok()?).answer;
            let mut sorted: Vec<_> = list.squares().collect();
            sorted.sort_unstable();
            is_within(board.queens())
                && end.paragraph == list.standing.paragraph
                && (end.line == list.standing.line
                    || (list.standing.is_nested && end.is_nested)
                    || answer() == Some(Answer::Queens(sorted)))
        });
        let precedes = |next: &Value| {
            next.piece == Piece::Queen
                && list.distance(next) == 0
                && is_within(&next.squares().collect::<Vec<_>>())
        };
        follows || self.waiting.first().is_some_and(precedes)
    }
}

fn draft(values: &[&Value]) -> Result<Draft, Fault> {
    let mut draft = Draft { puzzle: values[0].puzzle(), board: Board::new(), oddities: Vec::new() };
    for (index, value) in values.iter().enumerate() {
        // Of a duel's two squares, one without a name is the piece that the other is not.
        let piece = match values.get(index ^ 1) {
            Some(other) if draft.puzzle == Puzzle::Duel && !value.is_named() => {
                if other.standing.role.map_or(index == 1, |role| role == Piece::Rook) {
                    Piece::Bishop
                } else {
                    Piece::Rook
                }
            }
            _ => value.piece,
        };
        for spot in &value.spots {
            let (square, at) = spot.clone()?;
            match draft.board.get(square) {
                None => drop(draft.board.place(square, piece)),
                Some(Piece::Queen) if piece == Piece::Queen => {
                    draft.oddities.push((at, Oddity::Repeated(square)));
                }
                Some(Piece::Queen | Piece::King) => {
                    return Err(Fault { at, problem: Problem::QueenOnKing(square) });
                }
                Some(_) => return Err(Fault { at, problem: Problem::Shared(square) }),
            }
        }
    }
    draft.oddities.truncate(8);
    Ok(draft)
}
