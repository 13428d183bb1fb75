//! From plain text to tokens.

use super::fen;
use super::normalize::{BLANK, SOFT_BREAK};
use super::vocabulary::{self, Label};
use crate::notation::puzzle_of_function;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    /// The opening bracket of a call's arguments.
    Call,
    Close,
    Newline,
    /// `,`, `;`, `/`, `|` or a tab.
    Separator,
    /// The `-` or `*` that starts an item or a comment's line.
    Bullet,
    /// Part of a ruled line, or an ellipsis.
    Rule,
    Number,
    /// One cell or several, a byte each. Any single letter is a cell.
    Cells,
    Fen,
    /// The name of one of the puzzles' functions.
    Function,
    /// A heading, or a word that a value is assigned to.
    Name(Label),
    Word,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The offset in the plain text.
    pub at: usize,
    /// The byte before the token.
    pub after: u8,
}

impl Token<'_> {
    pub const fn end(at: usize) -> Self {
        Self { kind: Kind::End, text: "", at, after: 0 }
    }

    pub const fn is_quoted(&self) -> bool {
        is_quote(self.after)
    }

    /// Whether nothing that is under way can go on past this token.
    pub const fn is_break(&self) -> bool {
        matches!(
            self.kind,
            Kind::End
                | Kind::Function
                | Kind::Name(Label::Board | Label::Start | Label::Answer | Label::Aside)
        )
    }

    /// The text, cut to a length that suits a message.
    pub fn excerpt(&self) -> String {
        self.text.chars().take(24).collect()
    }
}

const fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

const fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub(super) const fn is_empty_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'_' | b'*') || byte == BLANK as u8
}

/// Whether the byte is an empty cell or any chess piece.
pub(super) const fn is_cell(byte: u8) -> bool {
    is_empty_cell(byte)
        || matches!(byte.to_ascii_lowercase(), b'r' | b'b' | b'p' | b'q' | b'k' | b'n')
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The tokens on this line so far, if they are all words.
    leading_words: Option<usize>,
    /// The closing bracket of a wrapper whose opening one was dropped.
    dropped_close: usize,
    /// Up to here, a run is known to be no row, so it is not scanned again.
    no_row_until: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let at = self.at;
            let (kind, length) = self.scan(*self.text.as_bytes().get(at)?);
            self.at += length;
            let Some(mut kind) = kind else { continue };
            let text = &self.text[at..self.at];
            if kind == Kind::Word
                || (kind == Kind::Cells && length == 1 && text.as_bytes()[0].is_ascii_alphabetic())
            {
                kind = self.name(text).unwrap_or(kind);
            } else if kind == Kind::Fen {
                self.at += fen::trailer(&self.text[self.at..]);
            }
            self.leading_words = match kind {
                Kind::Newline => Some(0),
                Kind::Bullet | Kind::Rule => self.leading_words,
                Kind::Word => self.leading_words.map(|count| count + 1),
                _ => None,
            };
            return Some(Token { kind, text, at, after: self.byte_before(at) });
        }
    }
}

impl<'a> Lexer<'a> {
    /// Starts at the offset `at`, where a line starts.
    pub const fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, leading_words: Some(0), dropped_close: usize::MAX, no_row_until: 0 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn byte_before(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at.wrapping_sub(1)).copied().unwrap_or(b'\n')
    }

    /// The kind and length of what starts with `first`; no kind if it is to be dropped.
    fn scan(&mut self, first: u8) -> (Option<Kind>, usize) {
        let rest = self.rest();
        let kind = match first {
            // An empty cell, written as a quoted space.
            b' ' => matches!(
                (self.byte_before(self.at), rest),
                (b'"' | b'\'', [_, b'"' | b'\'', b',' | b']' | b'}', ..])
            )
            .then_some(Kind::Cells),

            b'/' if rest.get(1) == Some(&b'/') || rest.get(1) == Some(&b'*') => return (None, 2),

            b',' | b';' | b'/' | b'|' | b'\t' => Some(Kind::Separator),
            b'[' | b'(' | b'{' => return self.bracket(),
            b']' | b')' | b'}' => (self.at != self.dropped_close).then_some(Kind::Close),
            b'#' if self.byte_before(self.at) == b'\n' && rest.starts_with(b"##") => {
                Some(Kind::Name(Label::Start))
            }
            b'+' => Some(Kind::Rule),
            b'-' | b'*' if self.leading_words == Some(0) && self.is_bullet() => Some(Kind::Bullet),
            _ if first == b'\n' || first == SOFT_BREAK as u8 => Some(Kind::Newline),
            _ if is_word(first) || is_empty_cell(first) => return self.run(),
            0x80.. => {
                return (Some(Kind::Word), rest.iter().take_while(|byte| !byte.is_ascii()).count());
            }
            _ => None,
        };
        (kind, 1)
    }

    /// Whether this `-` or `*` marks its line, rather than being the first of its cells.
    fn is_bullet(&self) -> bool {
        let line = self
            .rest()
            .iter()
            .take(64)
            .take_while(|&&byte| byte != b'\n' && byte != SOFT_BREAK as u8);
        let marks = line
            .filter(|byte| !byte.is_ascii_whitespace() && !byte.is_ascii_digit() && **byte != b'|');
        let is_row = marks.clone().all(|&byte| byte != b'.' && is_cell(byte))
            && (7..=8).contains(&marks.count());
        matches!(self.rest().get(1), None | Some(b' ' | b'\n')) && !is_row
    }

    /// An opening bracket, unless it belongs to a subscript or only wraps cells.
    fn bracket(&mut self) -> (Option<Kind>, usize) {
        let (rest, before) = (self.rest(), self.byte_before(self.at));
        let wrapped = match rest {
            [b'(', b')', ..] => return (None, 2),
            [b'[', cell, b']', ..] if is_cell(*cell) && !is_word(before) => Some(2),
            [b'(', quote, inside @ ..] if is_quote(*quote) => {
                let cells = inside.iter().take(64).take_while(|&&byte| is_cell(byte)).count();
                (cells > 0 && inside[cells..].starts_with(&[*quote, b')'])).then_some(cells + 3)
            }
            _ => None,
        };
        if let Some(close) = wrapped {
            self.dropped_close = self.at + close;
            return (None, 1);
        }
        let length = subscripts(rest);
        if length > 0 && (is_word(before) || rest.get(length).is_some_and(u8::is_ascii_alphabetic))
        {
            return (None, length);
        }
        (
            Some(if rest[0] == b'(' && (is_word(before) || before == b'!') {
                Kind::Call
            } else {
                Kind::Open
            }),
            1,
        )
    }

    /// A FEN, a number, cells or a word.
    fn run(&mut self) -> (Option<Kind>, usize) {
        let rest = self.rest();
        match rest {
            // By far the commonest tokens.
            [b'0'..=b'9', b',' | b']', ..] => return (Some(Kind::Number), 1),
            [b'.', b'"' | b'\'' | b' ', ..] if !is_word(self.byte_before(self.at)) => {
                return (Some(Kind::Cells), 1);
            }
            // The prefix of a literal, as in b'.'.
            [b'b' | b'r' | b'u' | b'L', b'"' | b'\'', cell, ..] if is_cell(*cell) => {
                return (None, 1);
            }
            _ => {}
        }
        if let Some(length) = fen::length(rest) {
            return (Some(Kind::Fen), length);
        }
        if self.at >= self.no_row_until {
            let run = &rest
                [..rest.iter().take_while(|&&byte| is_word(byte) || is_empty_cell(byte)).count()];
            if let Some(found) = cells(run, self.byte_before(self.at), rest.get(run.len())) {
                return found;
            }
            self.no_row_until = self.at + run.len();
        }
        let sign = usize::from(rest[0] == b'-' && !is_word(self.byte_before(self.at)));
        let word = rest[sign..].iter().take_while(|&&byte| is_word(byte)).count();
        let digits = rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits == 0 {
            return if sign == 0 && word > 0 { (Some(Kind::Word), word) } else { (None, 1) };
        }
        let (suffix, after) = rest[sign + digits..].split_at(word - digits);
        let fraction = after
            .strip_prefix(b".")
            .map_or(0, |after| 1 + after.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let is_whole = after[..fraction].iter().all(|byte| matches!(byte, b'.' | b'0'));
        let is_typed = matches!(
            suffix.strip_prefix(b"_").unwrap_or(suffix),
            [] | [b'L' | b'u'] | [b'i' | b'u', b'0'..=b'9' | b's', ..]
        );
        (Some(if is_whole && is_typed { Kind::Number } else { Kind::Word }), sign + word + fraction)
    }

    /// What the word just read is, if not a plain one. Takes in the sign that makes it a name.
    fn name(&mut self, word: &str) -> Option<Kind> {
        const SIGNS: [&str; 6] = [":=", "=>", "<-", "->", ":", "="];
        const ADDERS: [&str; 4] = [".add(", ".append(", ".push(", ".push_back("];
        if puzzle_of_function(word).is_some() {
            return Some(Kind::Function);
        }
        let skip = |text: &'a str| text.trim_start_matches([' ', '"', '\'', '`', '*']);
        let rest = skip(&self.text[self.at..]);
        let indices = subscripts(rest.as_bytes());
        let rest = skip(&rest[indices..]);
        let sign = match rest.as_bytes() {
            [b',' | b']', ..] | [b'=', b'=', ..] | [b':', b':', ..] => return None,
            [b'(', ..] if word.len() == 1 => return Some(Kind::Word),
            [b'.', ..] if word == "queens" => {
                ADDERS.into_iter().find(|sign| rest.starts_with(sign))
            }
            _ => SIGNS.into_iter().find(|sign| rest.starts_with(sign)),
        };
        let Some(sign) = sign else {
            let ends_line =
                rest.chars().next().is_none_or(|next| next == '\n' || next == SOFT_BREAK);
            let before = self.leading_words?;
            let is_title = ends_line
                && (before == 0 || (before <= 2 && !word.starts_with(char::is_lowercase)));
            return vocabulary::heading(word)
                .filter(|&label| is_title || (before == 0 && label == Label::Start))
                .map(Kind::Name);
        };
        let label = match vocabulary::name(word, sign == ":") {
            // It may be one row of the board.
            Label::Board if indices > 0 => Label::Other,
            label => label,
        };
        let value = &rest[sign.len()..];
        let annotated =
            sign == ":" && matches!(label, Label::Role(_) | Label::Board | Label::Answer);
        self.at = self.text.len() - value.len() + if annotated { annotation(value) } else { 0 };
        Some(Kind::Name(label))
    }
}

/// What a run of letters, digits and empty cells is, if it is cells or a ruled line.
fn cells(run: &[u8], before: u8, next: Option<&u8>) -> Option<(Option<Kind>, usize)> {
    let empties = run.iter().filter(|&&byte| is_empty_cell(byte)).count();
    let is_ruled = run.iter().all(|&byte| byte == run[0]) && matches!(run[0], b'-' | b'_' | b'*');
    let kind = match run {
        [b'-', ..] if next == Some(&b'>') => None,
        [b'*'] if next == Some(&b'/') => None,
        _ if (is_ruled && ![1, 8].contains(&run.len())) || (run == b"..." && !is_quote(before)) => {
            Some(Kind::Rule)
        }
        // A full stop, or the star of a pointer.
        [_] if empties == 1 && (is_word(before) || before == b')' || before == b']') => None,
        // A label that touches its row.
        [b'0'..=b'9', row @ ..] if row.len() >= 8 && row[..8].iter().all(|&byte| is_cell(byte)) => {
            return Some((Some(Kind::Number), 1));
        }
        [row @ .., b'0'..=b'9'] if row.len() == 8 && row.iter().all(|&byte| is_cell(byte)) => {
            return Some((Some(Kind::Cells), 8));
        }
        [letter] if letter.is_ascii_alphabetic() => Some(Kind::Cells),
        _ if run.iter().all(|&byte| is_cell(byte))
            || (run.len() >= 6 && 2 * empties > run.len() && !run.contains(&b'*')) =>
        {
            Some(Kind::Cells)
        }
        _ => return None,
    };
    Some((kind, run.len()))
}

/// The length of the subscripts or array sizes that `text` starts with: `[i][0]`, `[]`, `[6,2]{`.
fn subscripts(text: &[u8]) -> usize {
    let mut length = 0;
    while let [b'[', after @ ..] = &text[length..] {
        let inside = &after[..after
            .iter()
            .take(16)
            .take_while(|&&byte| is_word(byte) || b", +-".contains(&byte))
            .count()];
        let [b']', next @ ..] = &after[inside.len()..] else { break };
        let is_pair = inside.contains(&b',') && inside.iter().any(u8::is_ascii_digit);
        if length > 64 || (is_pair && !next.starts_with(b"{") && !next.starts_with(b" {")) {
            break;
        }
        length += inside.len() + 2;
    }
    length
}

/// The length of a type and its `=`, if that is what follows a name's colon.
fn annotation(text: &str) -> usize {
    let length = text
        .bytes()
        .take(64)
        .take_while(|&byte| is_word(byte) || b" []<>&,;.?*".contains(&byte))
        .count();
    let (words, after) = text.split_at(length);
    let mut parts =
        words.split(|glyph: char| !glyph.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    let is_type =
        parts.next().is_some_and(|first| first.len() > 2 && vocabulary::role(first).is_none())
            && parts.all(|part| vocabulary::name(part, false) == Label::Other)
            && !words.trim_end().rsplit([']', '>']).next().is_some_and(|tail| tail.contains(','));
    if is_type && after.starts_with('=') && !after.starts_with("==") { length + 1 } else { 0 }
}
