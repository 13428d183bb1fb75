//! Tables of square names: duels under a heading, and the list of all 64 squares.

use std::collections::HashSet;

use super::found::offset;
use super::token::is_square_like;
use super::vocabulary::{self, Meaning};
use crate::board::{Piece, Square};

/// Where a heading has put the rook's and the bishop's columns.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// `None` for spaces.
    separator: Option<char>,
    rook: usize,
    bishop: usize,
}

/// The fields of a line, without their quotes and emphasis.
fn fields(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = line.split(move |glyph: char| {
        is_quoted ^= glyph == '"';
        !is_quoted && separator.map_or(glyph == ' ', |separator| glyph == separator)
    });
    let fields = parts.filter(move |part| separator.is_some() || !part.is_empty());
    fields.map(|field| field.trim_matches([' ', '"', '\'', '`', '*', '_']))
}

/// Whether the field is a heading for this piece's square: `rook`, `rook_pos` or `White rook`.
fn heads(field: &str, piece: Piece) -> bool {
    field.chars().all(|glyph| glyph.is_alphanumeric() || " _".contains(glyph))
        && field.split(' ').count() <= 2
        && vocabulary::meaning(field) == Meaning::Piece(piece)
}

impl Columns {
    /// The columns, if the line is a heading.
    pub fn of(line: &str) -> Option<Self> {
        let separator = ['\t', '|', super::normalize::CELL_END, ';', ',']
            .into_iter()
            .find(|&it| line.contains(it));
        let column = |piece| fields(line, separator).position(|field| heads(field, piece));
        let (rook, bishop) = (column(Piece::Rook)?, column(Piece::Bishop)?);
        let has_value = line.contains('=')
            || line.split(|glyph: char| !glyph.is_alphanumeric()).any(is_square_like);
        // Between spaces, other words would make it a sentence.
        (!has_value && (separator.is_some() || rook.abs_diff(bishop) == 1 && rook.max(bishop) <= 2))
            .then_some(Self { separator, rook, bishop })
    }

    /// The rook's and the bishop's fields, if the line is a row. A missing one is empty.
    pub fn row(self, line: &str) -> Option<[&str; 2]> {
        let field =
            |column| fields(line, self.separator).nth(column).unwrap_or(&line[line.len()..]);
        let row = [field(self.rook), field(self.bishop)];
        row.iter().any(|field| is_square_like(field)).then_some(row)
    }
}

/// The length of the list of all 64 squares that the text starts with, if it does.
pub(super) fn all_squares(text: &str) -> Option<usize> {
    let words = text.split(|glyph: char| !glyph.is_alphanumeric()).filter(|word| !word.is_empty());
    let (mut seen, mut end) = (HashSet::new(), 0);
    for word in words.take(64) {
        seen.insert(Square::named(word)?).then_some(())?;
        end = offset(word, text) + word.len();
    }
    (seen.len() == 64).then_some(end)
}
