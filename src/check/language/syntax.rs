//! Telling code from comments and strings, as far as finding a function needs it.

/// What a language's comments, strings and blocks look like.
pub(in crate::check) struct Syntax {
    /// What starts a comment that runs to the line's end.
    pub comment: &'static str,
    /// What opens and closes a comment or a string that may span lines.
    spans: &'static [(&'static str, &'static str)],
    /// The quotes of a string that ends on its line.
    quotes: &'static [char],
    /// Whether indentation makes its blocks, and not braces.
    pub is_indented: bool,
}

impl Syntax {
    pub const PYTHON: Self = Self {
        comment: "#",
        spans: &[("\"\"\"", "\"\"\""), ("'''", "'''")],
        quotes: &['"', '\''],
        is_indented: true,
    };
    pub const C: Self = Self {
        comment: "//",
        spans: &[("/*", "*/"), ("\"\"\"", "\"\"\"")],
        quotes: &['"'],
        is_indented: false,
    };
    pub const GO: Self = Self { spans: &[("/*", "*/"), ("`", "`")], ..Self::C };
    pub const JAVASCRIPT: Self = Self { quotes: &['"', '\''], ..Self::GO };

    /// The text with spaces in place of its comments and strings. Every byte keeps its place.
    pub fn code_of(&self, text: &str) -> String {
        let (mut code, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(first) = rest.chars().next() {
            let Some(length) = self.not_code(rest) else {
                code.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            };
            code.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            rest = &rest[length..];
        }
        code
    }

    /// The length of the comment or string that the text starts with, if it does.
    fn not_code(&self, text: &str) -> Option<usize> {
        if text.starts_with(self.comment) {
            return Some(text.find('\n').unwrap_or(text.len()));
        }
        if let Some((open, close)) = self.spans.iter().find(|span| text.starts_with(span.0)) {
            return text[open.len()..].find(close).map(|at| open.len() + at + close.len());
        }
        let quote = text.chars().next().filter(|&first| first == '\'' || first == '"')?;
        // Where `'` quotes no strings, it quotes one character or starts a Rust lifetime.
        let longest = match text[1..].chars().next() {
            _ if self.quotes.contains(&quote) => usize::MAX,
            Some('\\') => 3,
            _ => 2,
        };
        let mut is_escaped = false;
        let inside = text.char_indices().skip(1).take(longest);
        let mut on_this_line = inside.take_while(|&(_, glyph)| glyph != '\n');
        let (end, _) = on_this_line.find(|&(_, glyph)| {
            let closes = glyph == quote && !is_escaped;
            is_escaped = glyph == '\\' && !is_escaped;
            closes
        })?;
        Some(end + 1)
    }
}

pub(super) fn is_in_word(glyph: char) -> bool {
    glyph.is_ascii_alphanumeric() || glyph == '_'
}

/// Each identifier, with its offset.
pub(in crate::check) fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + code[end..].find(is_in_word)?;
        end = code[start..].find(|glyph| !is_in_word(glyph)).map_or(code.len(), |at| start + at);
        Some((start, &code[start..end]))
    })
}
