//! The reader. It knows shapes, not languages, and reads in bounded memory.
//!
//! Its promise: every case in a text is read, or named in a warning or an error, and the code and
//! prose around the cases give no errors.
//!
//! 1. [`normalize`] makes plain text of any encoding, markup and look-alike characters.
//! 2. [`comments`] splits that in two. The comments and the rest are each read by the next steps.
//! 3. [`lines`] tries the shapes that fill a line: a [`diagram`]'s row, a [`piece_list`], a
//!    [`table`]'s row.
//! 4. The [`token`]s of any other line go to the [`tree`], which has the one bracket stack. The
//!    words of an [`item`] name its value. When a bracket closes, [`shapes`] says what it held.
//!    An expression, or a list whose brackets do not match, becomes a fault there.
//! 5. Rows in a run make a [`grid`]. [`pairing`] joins each [`half`] of a case with the other,
//!    and [`half::worth`] judges what is left over.
//! 6. The [`report`] keeps the finds in order, and [`found`] holds each position to its puzzle's limits.

mod comments;
mod diagram;
mod fen;
mod found;
mod grid;
mod half;
mod item;
mod lines;
mod normalize;
mod pairing;
mod piece_list;
mod report;
mod shapes;
mod table;
mod token;
mod tree;
mod vocabulary;

use std::ops::ControlFlow;

use self::found::Places;
use self::lines::Reader;
use super::error::Problem;
use super::{Case, ReadError};
use crate::solver::Puzzle;

/// The largest input that is read.
pub(crate) const MOST_BYTES: usize = 64 << 20;

/// Takes each case as it is found, and says whether to go on.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(Result<Case, ReadError>) -> ControlFlow<()>;

/// [`read`](super::read()), without collecting the cases.
pub(crate) fn for_each(input: &[u8], puzzle: Option<Puzzle>, visit: Visitor) {
    if let Err(problem) = visit_all(input, puzzle, visit) {
        let _ = visit(Err(ReadError { place: None, problem }));
    }
}

/// Fails with a problem of the whole input.
fn visit_all(input: &[u8], puzzle: Option<Puzzle>, visit: Visitor) -> Result<(), Problem> {
    if input.len() > MOST_BYTES {
        return Err(Problem::TooLarge);
    }
    let text = normalize::normalize(input).ok_or(Problem::Binary)?;
    let (code, comments) = comments::split(&text);
    let mut readers = [Reader::new(&code, puzzle, false), Reader::new(&comments, puzzle, true)]
        .map(Iterator::peekable);
    let mut next = || {
        let places = readers.iter_mut().filter_map(|reader| Some((reader.peek()?.at, reader)));
        places.min_by_key(|(at, _)| *at)?.1.next()
    };
    let (mut places, mut find) = (Places::new(&text), next().ok_or(Problem::NothingFound)?);
    while visit(find.into_case(puzzle, &mut places)).is_continue()
        && let Some(following) = next()
    {
        find = following;
    }
    Ok(())
}
