//! From a line to tokens. Quotes and most punctuation leave none.

use super::fen;
use crate::board::Square;

/// A run of cells this long is a row, though a damaged one. Shorter runs are words and ellipses.
pub(super) const SHORTEST_ROW: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    /// `;` or `/`, which also end a row.
    Stop,
    /// `=`, `:`, `:=`, `=>` or `<-`, after a name.
    Sign,
    /// `->`, before an answer.
    Arrow,
    /// A sign of arithmetic or comparison, which shows a line to be code.
    Operator,
    Number,
    /// One letter, one empty cell, or a run of cells.
    Cells,
    Word,
    Fen,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its offset in the whole text.
    pub at: usize,
    /// The bytes on each side of it.
    pub before: u8,
    pub after: u8,
}

impl Token<'_> {
    pub const fn is_quoted(&self) -> bool {
        is_quote(self.before) && is_quote(self.after)
    }

    /// Whether it is a square's name, on the board or off it.
    pub fn is_square_like(&self) -> bool {
        self.kind == Kind::Word && is_square_like(self.text)
    }
}

pub(super) const fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

pub(super) const fn is_empty_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'_' | b'*' | b' ')
}

/// Whether it is an empty cell or a chess piece.
pub(super) const fn is_cell(byte: u8) -> bool {
    is_empty_cell(byte)
        || matches!(byte.to_ascii_lowercase(), b'r' | b'b' | b'p' | b'q' | b'k' | b'n')
}

pub(super) fn is_square_like(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, digits @ ..]
        if letter.is_ascii_alphabetic() && matches!(digits.len(), 1 | 2) && digits.iter().all(u8::is_ascii_digit))
}

const fn is_word_part(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
}

/// Adds the tokens of `line`, which starts at `offset`, until there are `most`. Returns how many
/// of its bytes it has read.
pub(super) fn read<'a>(
    line: &'a str,
    offset: usize,
    most: usize,
    tokens: &mut Vec<Token<'a>>,
) -> usize {
    let (bytes, mut at) = (line.as_bytes(), 0);
    while at < bytes.len() && tokens.len() < most {
        let before = if at == 0 { b' ' } else { bytes[at - 1] };
        let (kind, length) = first(&bytes[at..], before);
        if let Some(kind) = kind {
            let after = bytes.get(at + length).copied().unwrap_or(b' ');
            tokens.push(Token {
                kind,
                text: &line[at..at + length],
                at: offset + at,
                before,
                after,
            });
        }
        at += length;
    }
    split_touching_squares(tokens);
    at
}

/// The kind and the length of what the bytes start with.
fn first(bytes: &[u8], before: u8) -> (Option<Kind>, usize) {
    let (kind, length) = match bytes {
        [b'[' | b'(' | b'{', ..] => (Kind::Open, 1),
        [b']' | b')' | b'}', ..] => (Kind::Close, 1),
        [b',' | b'\t', ..] => (Kind::Comma, 1),
        [b';' | b'/', ..] => (Kind::Stop, 1),
        [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b':', b':', ..] => (Kind::Operator, 2),
        [b':', b'=', ..] | [b'=', b'>', ..] | [b'<', b'-', ..] => (Kind::Sign, 2),
        [b'=' | b':', ..] => (Kind::Sign, 1),
        [b'-', b'>', ..] => (Kind::Arrow, 2),
        [b'+' | b'<' | b'&' | b'^', ..] => (Kind::Operator, 1),
        // A space in quotes is an empty cell.
        [b' ', b'"' | b'\'', b',' | b']' | b'}' | b')', ..] if before == bytes[1] => {
            (Kind::Cells, 1)
        }
        [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'-' | b'*' | 0x80.., ..] => {
            return word_like(bytes, before);
        }
        _ => return (None, 1),
    };
    (Some(kind), length)
}

fn word_like(bytes: &[u8], before: u8) -> (Option<Kind>, usize) {
    let span = |fits: fn(u8) -> bool| bytes.iter().take_while(|&&byte| fits(byte)).count();
    let is_run_part = |byte| matches!(byte, b'.' | b'-' | b'*') || is_word_part(byte);
    if !is_run_part(before) {
        let run = &bytes[..span(is_run_part)];
        if matches!(bytes.get(run.len()), Some(b'/' | b'%'))
            && let Some(length) = fen::length(bytes)
        {
            return (Some(Kind::Fen), length);
        }
        match run {
            // The prefix of a literal, as in `b'.'`.
            [b'a'..=b'z' | b'L']
                if !is_quote(before)
                    && matches!(bytes, [_, b'"' | b'\'', next, ..] if is_cell(*next) && *next != b' ') =>
            {
                return (None, 1);
            }
            [digit] if digit.is_ascii_digit() => return (Some(Kind::Number), 1),
            _ if is_cells(run) => return (Some(Kind::Cells), run.len()),
            _ => {}
        }
    }
    match bytes {
        [b'-', b'0'..=b'9', ..] | [b'0'..=b'9', ..] => {
            // A fraction and a type's suffix belong to it.
            let rest = bytes[1..]
                .windows(2)
                .take_while(|two| is_word_part(two[0]) || matches!(two, [b'.', b'0'..=b'9']));
            let length = 1 + rest.count();
            let takes_last = length + 1 == bytes.len() && is_word_part(bytes[length]);
            (Some(Kind::Number), length + usize::from(takes_last))
        }
        [first, ..] if is_empty_cell(*first) => (None, 1),
        _ => (Some(Kind::Word), span(is_word_part)),
    }
}

/// Whether the run is one cell, or several with at most one typo among them.
fn is_cells(run: &[u8]) -> bool {
    let misfits = run.iter().filter(|&&byte| !is_cell(byte)).count();
    match run.len() {
        1 => true,
        ..SHORTEST_ROW => misfits == 0 && run.contains(&b'.'),
        _ => misfits <= 1,
    }
}

/// A line that is only `A1A5`, or has one typo between the two, is two squares.
fn split_touching_squares(tokens: &mut Vec<Token>) {
    if let [whole @ Token { text, .. }] = tokens[..]
        && matches!(text.len(), 4 | 5)
        && let (Some(first), Some(second)) = (text.get(..2), text.get(text.len() - 2..))
        && Square::named(first).and(Square::named(second)).is_some()
    {
        let at = whole.at + text.len() - 2;
        *tokens = vec![Token { text: first, ..whole }, Token { text: second, at, ..whole }];
    }
}
