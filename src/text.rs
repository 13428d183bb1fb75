//! Reading text, making it safe to show, and fitting it to a width.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// What [`decode`] reads, in words.
pub(crate) const ENCODINGS: &str = "UTF-8, or UTF-16 with a byte order mark";
/// A space without a width, where a line may break.
const SEAM: char = '\u{200b}';

/// The text of a file. Bytes that are in none of the [`ENCODINGS`] become U+FFFD.
pub(crate) fn decode(input: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(input).0
}

/// The lines of a solution, each with a tab as four spaces.
pub(crate) fn lines_of_code(source: &str) -> Vec<String> {
    source.lines().map(|line| line.replace('\t', "    ")).collect()
}

/// The text without anything that a terminal would obey. Line ends stay.
pub(crate) fn clean(text: &str) -> String {
    let shown = |glyph: char| match glyph {
        '\n' => Some(glyph),
        '\r' => None,
        '\t' => Some(' '),
        _ => Some(if is_harmful(glyph) { '?' } else { glyph }),
    };
    text.chars().filter_map(shown).collect()
}

/// The text in at most about `most` characters. The middle goes, as a message ends in its point.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let head = text.char_indices().nth(most / 2).map(|found| found.0);
    let tail = text.char_indices().nth_back(most / 2).map(|found| found.0);
    match head.zip(tail).filter(|(head, tail)| head < tail) {
        Some((head, tail)) => format!("{}...{}", &text[..head], &text[tail..]),
        None => text.to_owned(),
    }
}

/// The text, cleaned, in at most `width` cells. Where its end is cut off, it ends in `…`.
pub(crate) fn clipped(text: &str, width: usize) -> String {
    // A mark without a width counts as a cell too, so that a flood of them is cut.
    let cells = |glyph: char| glyph.width().unwrap_or(1).max(1);
    let start = |mut room: usize| {
        let fits =
            move |glyph: &char| room.checked_sub(cells(*glyph)).map(|left| room = left).is_some();
        text.chars().take_while(fits).collect::<String>()
    };
    let whole = start(width);
    clean(&if whole.len() == text.len() { whole } else { start(width.saturating_sub(1)) + "…" })
}

/// The start of a solution's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(100).collect();
    if start.len() < text.len() { start + "..." } else { start }
}

/// The text with `\u200b` and the like for each character that could hide among its Latin letters.
pub(crate) fn unmasked(text: &str) -> String {
    let has_latin = text.contains(|glyph: char| glyph.is_ascii_alphabetic());
    let shown = |glyph: char| {
        let is_odd = has_latin && !glyph.is_ascii();
        if is_odd { format!("\\u{:04x}", u32::from(glyph)) } else { glyph.into() }
    };
    text.chars().map(shown).collect()
}

/// "up, down or left"
pub(crate) fn either<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    listed(words, "or")
}

/// "a, b, c, d, e and 7 more"
pub(crate) fn some_of(names: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 5;
    let mut names = Vec::from_iter(names);
    if names.len() > MOST + 1 {
        let more = names.split_off(MOST).len();
        names.push(format!("{more} more"));
    }
    listed(names, "and")
}

/// The words with commas between them, and `last_joint` before the last.
pub(crate) fn listed<T: AsRef<str>>(
    words: impl IntoIterator<Item = T>,
    last_joint: &str,
) -> String {
    let words: Vec<_> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_joint} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// Whether a terminal would obey the character, or let it reverse the text after it.
pub(crate) fn is_harmful(glyph: char) -> bool {
    glyph.is_control() || matches!(glyph, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Cleans the text and breaks it into lines of at most `width` cells: after a space or between
/// two pairs of a list where it can, and inside a word where it must.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .word_separator(WordSeparator::Custom(|line| {
            let words = line.split_inclusive([' ', SEAM]).flat_map(|it| it.split_inclusive("],"));
            Box::new(words.map(Word::from))
        }))
        .word_splitter(WordSplitter::NoHyphenation);
    let text: String =
        clean(text).split_inclusive([' ', '\n']).map(|word| with_seams(word, width)).collect();
    textwrap::wrap(&text, options)
        .iter()
        .map(|line| line.replace(SEAM, "").trim_end().to_owned())
        .collect()
}

/// A word that is too wide, such as an exception's name, gets a [`SEAM`] between its parts.
fn with_seams(word: &str, width: usize) -> Cow<'_, str> {
    if word.trim_end().width() <= width {
        return word.into();
    }
    let mut marked = String::new();
    for glyph in word.chars() {
        let follows_a_part = marked.ends_with(|last: char| last.is_lowercase() || last == '.');
        marked.extend((follows_a_part && glyph.is_uppercase()).then_some(SEAM));
        marked.push(glyph);
    }
    marked.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_between_pairs_and_inside_long_words() {
        assert_eq!(wrap("takes d6, hides d7", 10), ["takes d6,", "hides d7"]);
        assert_eq!(wrap("[[0,1],[1,0],[3,3]]", 14), ["[[0,1],[1,0],", "[3,3]]"]);
        assert_eq!(wrap("a ZeroDivisionError: b", 14), ["a ZeroDivision", "Error: b"]);
        assert_eq!(wrap("a ZeroDivisionError: b", 18), ["a", "ZeroDivisionError:", "b"]);
        assert_eq!(wrap("a 棋盘棋盘", 5), ["a", "棋盘", "棋盘"]);
    }

    #[test]
    fn control_characters_are_not_passed_on() {
        assert_eq!(clean("a\u{1b}[2J\u{9b}\u{202e}b\r\n"), "a?[2J??b\n");
    }
}
