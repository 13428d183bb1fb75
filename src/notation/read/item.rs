//! Naming a value from the words before it.

use super::shapes::{Name, Setting};
use super::token::{Kind, Token};
use super::vocabulary::{self, Meaning};
use crate::board::Piece;

/// What has been read since the last comma, or since the start of the line or the brackets.
#[derive(Clone, Copy, Default)]
pub(super) struct Item<'a> {
    pub name: Name,
    /// The name, if it was written on the line above.
    pub carried: Name,
    /// The last word, and what it means.
    pub word: Option<(Token<'a>, Meaning)>,
    /// Whether there are words after the name.
    pub has_words: bool,
    pub has_value: bool,
    pub is_prose: bool,
    /// Which half of a pair the name stands for.
    pub axis: Option<usize>,
}

impl<'a> Item<'a> {
    pub fn named(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    /// Takes a word that is no heading. A piece's name starts the item afresh.
    pub fn add_word(&mut self, token: &Token<'a>, meaning: Meaning, next: Option<&Token>) {
        let has_sign = next.is_some_and(|next| next.kind == Kind::Sign);
        // In `king = new King(0, 0)` the first name stays.
        let awaits_value = matches!(self.name, Name::Argument(_)) && !self.has_value && !has_sign;
        match meaning {
            Meaning::Piece(piece) if !awaits_value => {
                let method = next.filter(|next| token.after == b'.' && next.before == b'.');
                let name = match method {
                    Some(method) if piece == Piece::Queen && vocabulary::adds(method.text) => {
                        Name::Addition
                    }
                    Some(_) => Name::None,
                    None => Name::Mention(piece),
                };
                *self = Self { is_prose: self.is_prose, ..Self::named(name) };
            }
            Meaning::Board if !awaits_value => self.name = Name::Board,
            Meaning::Prose => (self.is_prose, self.has_value) = (true, false),
            _ if vocabulary::is_verdict(token.text) => self.has_value = true,
            _ => self.has_words = true,
        }
        self.word = Some((*token, meaning));
    }

    /// Takes `=` or `:`, which makes a name of what stands before it.
    pub fn add_sign(&mut self) {
        // In a sentence, `king = [7,0]` is only talked about.
        let is_talk = self.is_prose && self.word.is_none_or(|(word, _)| !word.is_quoted());
        let name = match self.name {
            _ if self.has_value && self.word.is_none() => Name::None,
            Name::Mention(piece) if !self.has_value && !is_talk => Name::Argument(piece),
            Name::None | Name::Addition => self.word.map_or(Name::None, |_| Name::Other),
            _ if self.has_value => Name::Other,
            name => name,
        };
        let axis = self.word.and_then(|(word, _)| vocabulary::axis(word.text));
        *self = Self { is_prose: self.is_prose, axis, ..Self::named(name) };
    }

    /// Whether its words so far, if any, may be the start of a heading.
    pub fn may_start_heading(&self) -> bool {
        let is_title = |(word, meaning): (Token, Meaning)| {
            meaning.is_heading() || !word.text.starts_with(char::is_lowercase)
        };
        self.name != Name::Other && (!self.has_words || self.word.is_some_and(is_title))
    }

    /// The name that goes on to the next line: one that stands over its value, over a list with
    /// bullets, or over the brace after `new int[][]`.
    pub fn name_for_next_line(&self, has_bullet: bool, first: &str) -> Name {
        let is_in_list = has_bullet && self.name == self.carried;
        match self.name {
            Name::Mention(_) | Name::Addition => Name::None,
            Name::Argument(_) if first == "{" && !self.has_value => self.name,
            name if is_in_list || !(self.has_value || self.has_words) => name,
            _ => Name::None,
        }
    }

    pub fn setting(&self, is_bare: bool) -> Setting {
        if self.is_prose {
            Setting::Prose
        } else if is_bare {
            Setting::Bare
        } else if self.has_words && self.name == Name::None {
            Setting::Code
        } else {
            Setting::Plain
        }
    }
}
