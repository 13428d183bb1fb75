//! Telling comments from the rest. A comment is no part of the case beside it, but may hold one.

use std::borrow::Cow;
use std::ops::Range;

use super::normalize::{first_line, is_line_end};

/// The text without its comments, and the comments without the text. What is taken out leaves
/// spaces, so an offset means the same in both.
pub(super) fn split(text: &str) -> (Cow<'_, str>, String) {
    let (bytes, mut code, mut comments) = (text.as_bytes(), None, Vec::new());
    let blanked = |byte: &u8| if is_line_end(*byte) { *byte } else { b' ' };
    let mut from = 0;
    while let Some(comment) = next_comment(text, from) {
        comments.extend(bytes[comments.len()..comment.start].iter().map(blanked));
        // A comment's own marks stand at the start of each of its lines.
        let marks: &[u8] = match bytes[comment.start..] {
            [b'/', b'*', ..] => b"/* \t",
            [b'-', ..] => b"- ",
            _ => b"#/;! ",
        };
        let mut is_mark = true;
        comments.extend(bytes[comment.clone()].iter().map(|byte| {
            is_mark = is_line_end(*byte) || (is_mark && marks.contains(byte));
            if is_mark { blanked(byte) } else { *byte }
        }));
        let code = code.get_or_insert_with(|| bytes.to_vec());
        code[comment.clone()].iter_mut().for_each(|byte| *byte = blanked(byte));
        from = comment.end;
    }
    // Whole characters were blanked, so both are still UTF-8.
    let text_of = |bytes| String::from_utf8(bytes).unwrap_or_default();
    (code.map_or(text.into(), |code| text_of(code).into()), text_of(comments))
}

/// The comment on the rest of the line from `at`, as far as it lies in the next 500 bytes.
pub(super) fn note(comments: &str, at: usize) -> String {
    let near = comments.get(at..comments.floor_char_boundary(at + 500)).unwrap_or_default();
    first_line(near).trim().trim_end_matches("*/").to_owned()
}

/// The first comment at or after `from` that is not inside a string.
fn next_comment(text: &str, from: usize) -> Option<Range<usize>> {
    let (bytes, mut quote, mut line_end) = (text.as_bytes(), None, b'\n');
    for (at, &byte) in (from..).zip(&bytes[from..]) {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        match byte {
            _ if quote == Some(byte) => quote = None,
            b'"' => quote = quote.or(Some(byte)),
            // Not the apostrophe of `rook's`, nor the one that starts a list in Lisp.
            b'\'' if b" \t\n([{,=:".contains(&before) && bytes.get(at + 1) != Some(&b'(') => {
                quote = quote.or(Some(byte));
            }
            b'#' | b'/' | b'-' | b';' if quote.is_none() => {
                // A `\n` that is spelled out ends a comment only if one started its line.
                let to_line_end =
                    || bytes[at..].iter().position(|&byte| byte == b'\n' || byte == line_end);
                let length = match bytes[at..] {
                    _ if before > b' ' && !b",;)]}".contains(&before) => continue,
                    // A Markdown heading, which may say that an input or an output follows.
                    [b'#', b'#', ..] => continue,
                    [b'#', b'0'..=b'9', ..] if is_case_number(&text[..at], &text[at + 1..]) => {
                        continue;
                    }
                    [b'#', ..] if is_field(&text[..at], &text[at + 1..]) => continue,
                    [b'/', b'*', ..] => text[at + 2..].find("*/").map(|end| end + 4),
                    [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => to_line_end(),
                    [b';', b';', b' ', ..] if before <= b' ' => to_line_end(),
                    _ => continue,
                };
                return Some(at..length.map_or(text.len(), |length| at + length));
            }
            _ if is_line_end(byte) => (quote, line_end) = (None, byte),
            _ => {}
        }
    }
    None
}

/// Whether the `#` between these two numbers a case: `Case #2`, or `#2:` at the start of a line.
fn is_case_number(before: &str, after: &str) -> bool {
    let last = before.trim_end_matches(' ').chars().next_back().unwrap_or('\n');
    let has_colon = after.trim_start_matches(char::is_numeric).starts_with(':');
    (last.is_alphabetic() && !before.ends_with("  ")) || (last == '\n' && has_colon)
}

/// Whether the `#` between these two is in a table's field: `#` itself, `#12`, or a
/// spreadsheet's `#N/A`.
fn is_field(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(|glyph| matches!(glyph, 'A'..='Z' | '0'..='9' | '/' | '!'));
    let has_bars = before.trim_end_matches(' ').ends_with('|')
        && rest.trim_start_matches(' ').starts_with('|');
    has_bars || rest.starts_with([',', ';']) || (rest.starts_with('\t') && rest.len() < after.len())
}
