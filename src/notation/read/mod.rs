//! The reader. It knows shapes, not languages, and reads in bounded memory.
//!
//! Every form in `docs/formats.md` is read exactly, and a typo inside one is an error that names
//! its line. Anything else may be passed over. It takes no new form and no new rule.
//! `docs/reader.md` explains its steps and its words.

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
mod parser;
mod piece_list;
mod report;
mod shapes;
mod table;
mod token;
mod vocabulary;

use std::ops::ControlFlow;

use self::found::Places;
use self::lines::Reader;
use super::error::Problem;
use super::{Case, ReadError};
use crate::solver::Puzzle;
use crate::text::decode;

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
    let decoded = decode(input);
    if let Some(line) = normalize::undecoded_line(&decoded) {
        return Err(Problem::Encoding(line));
    }
    let nothing = if decoded.contains('\0') { Problem::Binary } else { Problem::NothingFound };
    let text = normalize::normalize(&decoded);
    let (code, comments) = comments::split(&text);
    let mut readers = [Reader::new(&code, puzzle, false), Reader::new(&comments, puzzle, true)]
        .map(Iterator::peekable);
    let mut next = || {
        let places = readers.iter_mut().filter_map(|reader| Some((reader.peek()?.at, reader)));
        places.min_by_key(|(at, _)| *at)?.1.next()
    };
    let (mut places, mut find) = (Places::new(&text, &comments), next().ok_or(nothing)?);
    while visit(find.into_case(puzzle, &mut places)).is_continue()
        && let Some(following) = next()
    {
        find = following;
    }
    Ok(())
}
