//! The piece placement of a FEN, also inside a link.

use super::found::{Draft, Flaw, offset};
use super::token::is_cell;
use crate::board::Square;
use crate::notation::error::Problem;
use crate::solver::Puzzle;

/// One typo cuts a FEN in two at worst, and one part then has this many whole ranks.
const FEWEST_RANKS: usize = 4;
/// Eight full ranks with encoded slashes, and a little more.
const LONGEST: usize = 100;

/// How many squares the text covers, if it is made of pieces and counts.
fn width(rank: &str) -> Option<usize> {
    let each = |byte: u8| match byte {
        b'1'..=b'8' => Some(usize::from(byte - b'0')),
        _ => (byte.is_ascii_alphabetic() && is_cell(byte)).then_some(1),
    };
    rank.bytes().map(each).sum()
}

/// The parts between slashes, which a link may spell `%2F`.
fn ranks(text: &str) -> impl Iterator<Item = &str> {
    text.split('/').flat_map(|part| part.split("%2F")).flat_map(|part| part.split("%2f"))
}

/// The length of the FEN, whole or damaged, that the bytes start with.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    let belongs = |at: &usize| match bytes[*at..] {
        [b'%', b'2', b'F' | b'f', ..] | [b'/', ..] => true,
        _ => bytes[*at].is_ascii_alphanumeric(),
    };
    let run =
        str::from_utf8(&bytes[..(0..bytes.len().min(LONGEST)).take_while(belongs).count()]).ok()?;
    let is_whole = |rank: &&str| width(rank) == Some(8);
    let (first, whole) = (ranks(run).next()?, ranks(run).filter(is_whole).count());
    // In `editor/8/8/…` the first part is no rank: eight follow it, or it has letters of no piece.
    let misfits =
        first.matches(|glyph: char| width(glyph.encode_utf8(&mut [0; 4])).is_none()).count();
    let is_path = !is_whole(&first) && (whole >= 8 || misfits > 1);
    (whole >= FEWEST_RANKS && !is_path).then_some(run.len())
}

pub(super) fn read(text: &str, at: usize, puzzle: Option<Puzzle>) -> Result<Draft, Flaw> {
    let ranks: Vec<_> = ranks(text.trim_end_matches('/')).collect();
    if ranks.len() != 8 {
        return Err(Flaw { at, problem: Problem::Rows(ranks.len()) });
    }
    let mut letters = Vec::new();
    for (row, rank) in (0..).zip(ranks) {
        let (at, mut cells) = (at + offset(rank, text), 0);
        for (index, byte) in rank.bytes().enumerate() {
            if byte.is_ascii_digit() {
                cells += usize::from(byte - b'0');
            } else {
                let square = u8::try_from(cells).ok().and_then(|column| Square::new(row, column));
                letters.extend(square.map(|square| (square, byte, at + index)));
                cells += 1;
            }
        }
        if cells != 8 {
            return Err(Flaw { at, problem: Problem::Cells { row: row.into(), cells } });
        }
    }
    Draft::of_letters(&letters, puzzle, at)
}
