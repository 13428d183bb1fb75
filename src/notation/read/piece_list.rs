//! Pieces on squares, after their puzzle's name or not: `queens: Ka8 Qb8 a7`.

use super::found::{Draft, Flaw, Letter, excerpt, offset};
use crate::board::{Piece, Square};
use crate::notation::error::Problem;
use crate::notation::pieces::{EMPTY, placement};
use crate::solver::Puzzle;

/// A list, as a part of the text.
pub(super) struct List<'a> {
    pub puzzle: Option<Puzzle>,
    pub text: &'a str,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|glyph: char| glyph.is_whitespace() || glyph == ',');
    words
        .map(|word| word.trim_matches(['.', '*', '-', '>', '(', ')', '[', ']']))
        .filter(|word| !word.is_empty())
}

pub(super) fn may_be_in_list(word: &str) -> bool {
    is_piece_on_square(word) || word == EMPTY
}

fn is_piece_on_square(word: &str) -> bool {
    placement(word).is_some_and(|(letter, _)| Piece::from_letter(letter.into()).is_some())
}

/// Whether the line has nothing but pieces and squares, so that it may carry on a list.
pub(super) fn is_only_pieces(line: &str) -> bool {
    words(line).next().is_some()
        && words(line).all(|word| is_piece_on_square(word) || Square::named(word).is_some())
}

/// The lists on a line. Quotes, colons and a table's columns set one off from the words round it.
/// A lone piece is a list only after its puzzle's name, or if it `is_all` that the text has.
pub(super) fn find(line: &str, is_all: bool) -> Vec<List<'_>> {
    let (mut lists, mut puzzle) = (Vec::new(), None);
    for part in line
        .split(['"', '\'', '`', ':', '=', '\t', '|', ';'])
        .filter(|part| words(part).next().is_some())
    {
        let mut text = part;
        // A list's number, or its puzzle's name without a colon.
        if let Some(first) = words(part)
            .next()
            .filter(|word| word.parse::<u32>().is_ok() || Puzzle::named(word).is_some())
        {
            (puzzle, text) = (Puzzle::named(first), &part[offset(first, part) + first.len()..]);
        }
        let is_assigned_to = line[offset(part, line) + part.len()..].starts_with('=');
        if !is_assigned_to && is_list(text, puzzle.is_some(), is_all) {
            lists.push(List { puzzle: puzzle.take(), text });
        } else if words(text).next().is_some() {
            puzzle = words(text).last().and_then(Puzzle::named);
        }
    }
    lists
}

/// Without its puzzle's name, a list starts like one, and half its words at least are right.
fn is_list(text: &str, is_named: bool, is_all: bool) -> bool {
    let count = |fits: fn(&str) -> bool| words(text).filter(|word| fits(word)).count();
    let (all, pieces) = (count(|_| true), count(is_piece_on_square));
    let is_mostly_right = 2 * (pieces + count(|word| Square::named(word).is_some())) >= all;
    let starts_right = pieces > 1
        || words(text)
            .next()
            .is_some_and(|first| first.len() <= 4 && first.contains(char::is_numeric));
    match pieces {
        0 => is_named && text.trim() == EMPTY,
        _ => is_named || (is_mostly_right && starts_right && (all > 1 || is_all)),
    }
}

/// The position of a list that lies in `whole`. A piece's letter carries on to bare squares.
pub(super) fn read(list: &List, whole: &str, puzzle: Option<Puzzle>) -> Result<Draft, Flaw> {
    let mut letters: Vec<Letter> = Vec::new();
    // The 65th piece must share a square, which is an error.
    for word in words(list.text).filter(|word| *word != EMPTY).take(65) {
        let carried = letters.last().map(|last| last.1).zip(Square::named(word));
        let at = offset(word, whole);
        let (letter, square) = placement(word)
            .or(carried)
            .ok_or_else(|| Flaw { at, problem: Problem::NotAPlacement(excerpt(word)) })?;
        letters.push((square, letter, at));
    }
    let draft = Draft::of_letters(&letters, puzzle.or(list.puzzle), offset(list.text, whole))?;
    let repeats_single = |&&(square, _, at): &&Letter| {
        whole[at..].get(..2).and_then(Square::named).is_some()
            && draft.board.get(square).is_some_and(|piece| draft.puzzle.is_single(piece))
    };
    match letters.iter().find(repeats_single) {
        Some(&(square, letter, at)) => {
            Err(Flaw { at, problem: Problem::Carried(letter.into(), square, draft.puzzle) })
        }
        None => Ok(draft),
    }
}
