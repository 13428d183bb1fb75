//! The finds so far, and what the headings round them say.

use std::collections::VecDeque;

use serde_json::Value;

use super::found::{Draft, Find, Flaw};
use super::normalize::is_line_end;
use super::shapes::MOST_ENTRIES;
use super::vocabulary;
use crate::notation::error::Oddity;

/// Where reading stands in an explanation. One lasts to the end of its paragraph.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Prose {
    #[default]
    Outside,
    /// Its last line was only its heading, or ended in a colon, so it takes the next paragraph too.
    Opening,
    Inside,
}

impl Prose {
    /// The start of one. `rest` is what follows its heading on the line.
    pub fn after_heading(rest: &str) -> Self {
        let is_opening = !rest.contains(char::is_alphanumeric) || rest.trim_end().ends_with(':');
        if is_opening { Self::Opening } else { Self::Inside }
    }

    /// Where reading stands on the next line, which may be empty.
    pub fn on(self, line: &str) -> Self {
        match (self, line.trim()) {
            (Self::Opening, "") => Self::Opening,
            (Self::Outside, _) | (Self::Inside, "") => Self::Outside,
            (_, line) if line.starts_with("##") => Self::Outside,
            (_, line) if line.ends_with(':') => Self::Opening,
            _ => Self::Inside,
        }
    }
}

/// A line's start is sought no further back, so that a long line is not searched again and again.
const LONGEST_LEAD: usize = 200;

/// How a case or a leftover is written.
#[derive(Clone, Copy)]
struct Manner {
    at: usize,
    /// Whether its lines have no words.
    is_bare: bool,
}

impl Manner {
    /// Whether this leftover is written like the case: both are bare, or its own line starts as the
    /// case's does.
    fn is_like(self, case: Self, text: &[u8]) -> bool {
        let starts_alike = |(own_line, case_line): (usize, usize)| {
            let lead = case.lead(case_line, text).trim_ascii();
            // One bracket alone also starts sentences.
            own_line != case_line
                && !matches!(lead, [] | [b'[' | b'(' | b'{'])
                && text[own_line..].trim_ascii_start().starts_with(lead)
        };
        (self.is_bare && case.is_bare)
            || self.line_start(text).zip(case.line_start(text)).is_some_and(starts_alike)
    }

    /// The code before it on its line, such as `check(`; or if there is none, its opening brackets.
    fn lead(self, line_start: usize, text: &[u8]) -> &[u8] {
        let before = &text[line_start..self.at];
        if before.iter().any(u8::is_ascii_alphabetic) {
            return before.strip_suffix(b"\"").or(before.strip_suffix(b"'")).unwrap_or(before);
        }
        let brackets = text[self.at..].iter().take_while(|byte| b"[({".contains(byte));
        &text[line_start..self.at + brackets.count()]
    }

    fn line_start(self, text: &[u8]) -> Option<usize> {
        let before = text[..self.at].iter().rev().take(LONGEST_LEAD);
        let length = before.take_while(|&&byte| !is_line_end(byte)).count();
        (length < LONGEST_LEAD).then_some(self.at - length)
    }
}

#[derive(Default)]
pub(super) struct Reporter<'a> {
    text: &'a [u8],
    pub finds: VecDeque<Find>,
    /// The latest doubtful leftovers since the last case.
    doubts: VecDeque<(Manner, Find)>,
    last_case: Option<Manner>,
    pub text_has_words: bool,
    pub explanation: Prose,
}

impl<'a> Reporter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), ..Self::default() }
    }

    pub fn add(&mut self, at: usize, draft: Result<Draft, Flaw>, is_bare: bool) {
        match self.finds.back_mut() {
            Some(Find { draft: Ok(explained), .. }) if self.explanation != Prose::Outside => {
                if explained.oddities.len() < MOST_ENTRIES {
                    explained.oddities.push((at, Oddity::Explanation));
                }
            }
            _ => {
                let case = Manner { at, is_bare };
                let alike = self.doubts.drain(..).filter(|doubt| doubt.0.is_like(case, self.text));
                self.finds.extend(alike.map(|doubt| doubt.1));
                self.finds.push_back(Find { at, draft });
                self.last_case = Some(case);
            }
        }
    }

    /// Takes a leftover that may be a damaged case. It is reported only if it is written like the
    /// case before it or the one after it.
    pub fn doubt(&mut self, at: usize, draft: Result<Draft, Flaw>, is_bare: bool) {
        let (manner, find) = (Manner { at, is_bare }, Find { at, draft });
        match self.explanation {
            Prose::Outside if self.last_case.is_some_and(|it| manner.is_like(it, self.text)) => {
                self.finds.push_back(find);
            }
            Prose::Outside => {
                self.doubts.push_back((manner, find));
                if self.doubts.len() > MOST_ENTRIES {
                    self.doubts.pop_front();
                }
            }
            Prose::Opening | Prose::Inside => {}
        }
    }

    pub fn finish(&mut self) {
        let all = self.doubts.drain(..).filter(|_| !self.text_has_words);
        self.finds.extend(all.map(|doubt| doubt.1));
    }

    /// Gives the last case, if it starts after `since`, the Output that `text` starts with.
    pub fn output(&mut self, text: &str, since: usize) {
        if let Some(Find { at, draft: Ok(Draft { output: output @ None, .. }) }) =
            self.finds.back_mut()
            && *at >= since
        {
            *output = answer(text);
        }
    }
}

fn answer(text: &str) -> Option<Value> {
    let text =
        text.trim_start_matches(|glyph: char| glyph.is_whitespace() || "\"':=*`".contains(glyph));
    let word = text.split(|glyph: char| !glyph.is_ascii_alphanumeric() && glyph != '-').next()?;
    match word {
        "" if text.starts_with('[') => {
            serde_json::Deserializer::from_str(text).into_iter().next()?.ok()
        }
        _ if vocabulary::is_verdict(word) => Some(word.to_lowercase().into()),
        "null" | "None" | "undefined" => Some(Value::Null),
        _ => word.parse::<i64>().ok().map(Value::from),
    }
}
