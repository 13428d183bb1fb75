//! From bytes to plain text. What is replaced keeps its width, so that columns stay true.

use std::borrow::Cow;

use super::vocabulary::{Meaning, meaning};
use crate::board::Piece;

/// A line end that the source only spelled out, as `\n` or `<br>`: it starts no new line number.
pub(super) const SOFT_BREAK: char = '\x0b';
/// The end of a cell in an HTML table.
pub(super) const CELL_END: char = '\x0c';

pub(super) const fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == SOFT_BREAK as u8
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(is_line_end).unwrap_or(text.len())]
}

/// The number of the first line where bytes that could not be decoded may be part of a position.
/// Those in a comment or in a word, as in `café`, are not.
pub(super) fn undecoded_line(text: &str) -> Option<usize> {
    let is_word = |part: &str| {
        let letters = part.matches(char::is_alphabetic).count();
        letters > part.matches(char::REPLACEMENT_CHARACTER).count()
    };
    let has_sign = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        let mut parts = code.split(|glyph: char| glyph.is_ascii() && !glyph.is_alphabetic());
        parts.any(|part| part.contains(char::REPLACEMENT_CHARACTER) && !is_word(part))
    };
    Some(text.contains(char::REPLACEMENT_CHARACTER).then(|| text.lines().position(has_sign))?? + 1)
}

/// The plain text.
pub(super) fn normalize(text: &str) -> Cow<'_, str> {
    let is_special = |byte: &u8| !byte.is_ascii() || matches!(byte, b'\r' | b'\\' | b'<' | b'&');
    if !text.as_bytes().iter().any(is_special) {
        return text.into();
    }
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    loop {
        let (ordinary, special) =
            rest.split_at(rest.as_bytes().iter().position(is_special).unwrap_or(rest.len()));
        plain.push_str(ordinary);
        let Some(first) = special.chars().next() else { return plain.into() };
        let (length, glyph) = spelled(special).unwrap_or((first.len_utf8(), first));
        // Racket writes a character as `#\.`, which starts no comment.
        if first == '\\' && plain.ends_with('#') {
            plain.replace_range(plain.len() - 1.., " ");
        }
        plain.extend(special[..length].chars().skip(1).map(|_| ' ').chain(look_alike(glyph)));
        rest = &special[length..];
    }
}

/// The length of the escape, entity or tag that `text` starts with, and the character it means.
fn spelled(text: &str) -> Option<(usize, char)> {
    let code = |digits: &str, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let soft = |glyph| if glyph == '\n' || glyph == '\r' { SOFT_BREAK } else { glyph };
    match text.as_bytes() {
        [b'\r', b'\n', ..] => Some((2, '\n')),
        [b'\r', ..] => Some((1, '\n')),
        [b'\\', b'r', b'\\', ..] => Some((2, ' ')),
        [b'\\', b'n', ..] => Some((2, SOFT_BREAK)),
        [b'\\', b't', ..] => Some((2, '\t')),
        [b'\\', b'u', ..] => Some((6, soft(code(text.get(2..6)?, 16)?))),
        [b'\\', b'"' | b'\'', ..] => Some((2, '"')),
        [b'\\', ..] => Some((1, ' ')),
        [b'&', after @ ..] => {
            let name = &text[1..=after.iter().take(9).position(|&byte| byte == b';')?];
            let glyph = match name.to_ascii_lowercase().as_str() {
                "quot" | "apos" | "ldquo" | "rdquo" | "lsquo" | "rsquo" => '"',
                "middot" | "bull" => '.',
                "minus" => '-',
                "gt" => '>',
                "lt" => '<',
                "nbsp" | "amp" | "ensp" | "emsp" | "thinsp" => ' ',
                _ => match name.strip_prefix("#x") {
                    Some(hex) => code(hex, 16)?,
                    None => code(name.strip_prefix('#')?, 10)?,
                },
            };
            Some((name.len() + 2, soft(glyph)))
        }
        [b'<', ..] => tag(text),
        _ => None,
    }
}

fn tag(text: &str) -> Option<(usize, char)> {
    let inside = &text[1..=text[1..].find(['<', '>', '\n', '\r'])?];
    // `<bishop>` says whose square follows, so its word stays.
    if matches!(meaning(inside), Meaning::Piece(Piece::Rook | Piece::Bishop))
        && !inside.contains([' ', '/'])
    {
        return Some((1, ' '));
    }
    let named = inside.strip_prefix('/').unwrap_or(inside);
    let (name, attributes) = named
        .split_at(named.find(|glyph: char| !glyph.is_ascii_alphanumeric()).unwrap_or(named.len()));
    text[1 + inside.len()..].strip_prefix('>')?;
    let has_attributes = attributes.starts_with(' ')
        && attributes.contains('=')
        && !attributes.contains(['[', '(', '{']);
    let is_tag = name.starts_with(|glyph: char| glyph.is_ascii_alphabetic())
        && (attributes.trim_matches([' ', '/']).is_empty() || has_attributes);
    let opens = named.len() == inside.len();
    let glyph = match name {
        "td" | "th" if !opens => CELL_END,
        "br" | "tr" | "li" | "pre" if opens => SOFT_BREAK,
        "p" | "div" | "pre" | "h1" | "h2" | "h3" | "h4" if !opens => SOFT_BREAK,
        _ => ' ',
    };
    is_tag.then_some((inside.len() + 2, glyph))
}

/// The plain character that this one stands for; `None` if it has no width.
fn look_alike(glyph: char) -> Option<char> {
    let offset = |first: char| glyph as usize - first as usize;
    Some(match glyph {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' => {
            return None;
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from(b'!' + u8::try_from(offset('！')).ok()?),
        '♔'..='♟' => char::from(b"KQRBNPkqrbnp"[offset('♔')]),
        '·' | '•' | '∙' | '⋅' | '・' | '⭘' | '○' | '◦' | '□' | '■' | '◻' | '◼' | '⬜' | '⬛'
        | '░' | '▒' | '▓' | '…' => '.',
        '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '−' | '–' | '—' => '-',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '─'..='╿' => '+',
        _ if glyph.is_ascii() || glyph.is_alphabetic() => glyph,
        _ => ' ',
    })
}
