//! The reader. It knows shapes, not languages, and makes one pass in bounded memory.
//!
//! # Rules
//!
//! 1. [`normalize`]: any encoding, line end, markup or look-alike character becomes plain text.
//! 2. [`token`]: quotes, subscripts and type annotations vanish. Brackets, separators, numbers,
//!    cells and words remain.
//! 3. [`context`]: answers (Output, Expected, what follows the puzzle's call) and asides
//!    (Explanation, Constraints) are muted, and the names of values are noted.
//! 4. Each recogniser sees every remaining token and looks for its own shape:
//!    - [`rows`] and [`grid`]: 8 rows of 8 cells, in brackets, in strings or on lines. Labels
//!      give the orientation.
//!    - [`fen`]: ranks between slashes.
//!    - [`pairs`]: a pair of numbers, or a list of them.
//!    - [`squares`]: square names as arguments, as named values or alone on their line.
//!    - [`list`]: pieces on squares, `queens: Ka8 Qb8`.
//! 5. [`join`] matches a list with a king, and a rook with a bishop. Names outrank order.
//! 6. [`found`]: the pieces tell the puzzle, and the puzzle's limits are checked.
//!
//! [`json_lines`] is only a short cut past these steps, for generated input.
//!
//! Whatever is clearly meant as a position gives a case or an error. The rest is noise.

mod context;
mod fen;
mod found;
mod grid;
mod join;
mod json_lines;
mod list;
mod normalize;
mod pairs;
mod rows;
mod squares;
mod token;
mod vocabulary;

use std::ops::ControlFlow;

use self::context::Context;
use self::found::{Fault, Sink};
use self::token::{Kind, Lexer, Token};
use super::error::Problem;
use super::{Case, ReadError};
use crate::solver::Puzzle;

/// The largest input that is read.
pub(crate) const MOST_BYTES: usize = 64 << 20;
const MOST_DEPTH: usize = 64;

/// Takes each case as it is found, and says whether to go on.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(Result<Case, ReadError>) -> ControlFlow<()>;

/// [`read`](super::read()), without collecting the cases.
pub(crate) fn for_each(input: &[u8], puzzle: Option<Puzzle>, visit: Visitor) {
    if input.len() > MOST_BYTES {
        let _ = visit(Err(ReadError { place: None, problem: Problem::TooLarge }));
        return;
    }
    let text = normalize::normalize(input);
    let mut sink = Sink::new(&text, puzzle, visit);
    let (mut context, mut shapes) = (Context::default(), Shapes::default());
    for token in Lexer::new(&text, json_lines::read(&text, &mut sink)) {
        if context.admit(&token) {
            shapes.feed(&token, &mut context, &mut sink);
        }
        context.pass(&token);
        if sink.take_fault_seen() {
            // Brackets that a broken case left open are not the next one's nesting.
            context.forget_brackets();
        }
        if context.depth() > MOST_DEPTH {
            sink.push(token.at, Err(Fault { at: token.at, problem: Problem::TooDeep }));
            break;
        }
        if sink.is_closed() {
            return;
        }
    }
    shapes.feed(&Token::end(text.len()), &mut context, &mut sink);
    sink.finish();
}

#[derive(Default)]
struct Shapes<'a> {
    rows: rows::Rows<'a>,
    pairs: pairs::Pairs<'a>,
    squares: squares::Squares<'a>,
    list: list::List,
    join: join::Join,
}

impl<'a> Shapes<'a> {
    fn feed(&mut self, token: &Token<'a>, context: &mut Context, sink: &mut Sink) {
        let before = sink.latest();
        if token.kind == Kind::Fen {
            sink.push(token.at, fen::read(token, sink.puzzle()));
        }
        self.rows.feed(token, sink);
        self.list.feed(token, context, sink);
        if sink.latest() != before {
            self.join.settle_before(sink.latest(), sink);
        }
        self.pairs.feed(token, context, &mut self.join, sink);
        self.squares.feed(token, context, &mut self.join, sink);
        self.join.feed(token, context, sink);
    }
}
