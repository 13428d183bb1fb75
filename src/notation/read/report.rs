//! The finds so far, and what the headings round them say.

use std::collections::VecDeque;

use serde_json::Value;

use super::found::{Draft, Fault, Find};
use super::shapes::MOST_ENTRIES;
use super::vocabulary;
use crate::notation::error::Oddity;

/// Where reading stands in an explanation. One lasts to the end of its paragraph.
#[derive(Clone, Copy, Default, PartialEq)]
enum Aside {
    #[default]
    Outside,
    /// Its last line was only its heading, or ended in a colon, so it takes the next paragraph too.
    Opening,
    Inside,
}

#[derive(Default)]
pub(super) struct Report {
    pub finds: VecDeque<Find>,
    /// Doubtful leftovers since the last case.
    doubts: Vec<Find>,
    follows_bare_case: bool,
    pub text_has_words: bool,
    aside: Aside,
}

impl Report {
    pub fn add(&mut self, at: usize, draft: Result<Draft, Fault>, is_bare: bool) {
        match self.finds.back_mut() {
            Some(Find { draft: Ok(explained), .. }) if self.aside != Aside::Outside => {
                if explained.oddities.len() < MOST_ENTRIES {
                    explained.oddities.push((at, Oddity::Explanation));
                }
            }
            _ => {
                self.finds.extend(self.doubts.drain(..).filter(|_| is_bare));
                self.finds.push_back(Find { at, draft });
                self.follows_bare_case = is_bare;
            }
        }
    }

    /// Reports it now if a bare case came before it, and else if one comes next.
    pub fn doubt(&mut self, at: usize, draft: Result<Draft, Fault>) {
        match self.aside {
            Aside::Outside if self.follows_bare_case => self.add(at, draft, true),
            Aside::Outside if self.doubts.len() < MOST_ENTRIES => {
                self.doubts.push(Find { at, draft });
            }
            _ => {}
        }
    }

    pub fn finish(&mut self) {
        self.finds.extend(self.doubts.drain(..).filter(|_| !self.text_has_words));
    }

    /// Starts an explanation. `rest` is what follows its heading on the line.
    pub fn start_aside(&mut self, rest: &str) {
        let is_opening = !rest.contains(char::is_alphanumeric) || rest.trim_end().ends_with(':');
        self.aside = if is_opening { Aside::Opening } else { Aside::Inside };
    }

    pub const fn end_aside(&mut self) {
        self.aside = Aside::Outside;
    }

    /// Follows an explanation into this line, which may be empty.
    pub fn start_line(&mut self, line: &str) {
        self.aside = match (self.aside, line.trim()) {
            (Aside::Opening, "") => Aside::Opening,
            (Aside::Outside, _) | (Aside::Inside, "") => Aside::Outside,
            (_, line) if line.starts_with("##") => Aside::Outside,
            (_, line) if line.ends_with(':') => Aside::Opening,
            _ => Aside::Inside,
        };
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
