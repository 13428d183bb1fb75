//! What a prompt does with its text.

use std::io::{self, ErrorKind};
use std::path::Path;

use tui_input::Input;

use super::{App, Effect, Mode, Question, Reading, Topic};
use crate::board::Square;
use crate::picture::export;

impl Topic {
    /// The prompt's label, and a sample for while it is empty.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Square => ("Go to", "d5 or 3,3"),
            Self::Position => ("Position", "A1 A5, or [[0,1]] [0,0], or a FEN, or paste any case"),
            Self::Open => ("Open", "a file with positions"),
            Self::Solution => ("Check", "your solution: a .py, .js, .cpp, .java or .rs file"),
            Self::Save => ("Save as", "board.txt, .json, .fen or .svg"),
        }
    }

    /// Puts pasted text in at the cursor. Only a position can have several lines.
    pub(super) fn insert(self, input: &mut Input, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = if self == Self::Position { &text } else { text.trim_matches('\n') };
        let (old, cursor) = (input.value().chars(), input.cursor());
        let value = old.clone().take(cursor).chain(text.chars()).chain(old.skip(cursor)).collect();
        *input = Input::new(value).with_cursor(cursor + text.chars().count());
    }
}

impl App {
    /// Acts on the text. If it will not do, the prompt stays open with the text in it.
    pub(super) fn submit(&mut self, topic: Topic, input: &Input) {
        let text = input.value().trim();
        match topic {
            _ if text.is_empty() => {}
            Topic::Square => match square(text) {
                Some(square) => self.desk_mut().cursor = square,
                None => self.ask_again(
                    topic,
                    text,
                    format!("{text} is not a square: type a1 to h8, or row,column from 0 to 7."),
                ),
            },
            Topic::Position => {
                let reading = Reading::of(text.as_bytes(), None);
                match reading.refusal() {
                    // A diagram can be typed row by row.
                    Some(error) if error.wants_more() => {
                        self.ask_again(topic, &format!("{text}\n"), error.to_string());
                    }
                    Some(error) => self.ask_again(topic, text, error.to_string()),
                    None => self.load(reading),
                }
            }
            Topic::Open => self.effects.push(Effect::Open(text.to_owned())),
            Topic::Solution => self.effects.push(Effect::Check(text.to_owned())),
            Topic::Save => self.save(text, false),
        }
    }

    pub(super) fn ask_again(&mut self, topic: Topic, text: &str, problem: String) {
        self.complain(problem);
        self.mode = Mode::Prompt(topic, Input::new(text.to_owned()));
    }

    pub(super) fn save(&mut self, path: &str, overwrite: bool) {
        match export::file(&self.shown(), Path::new(path.trim_matches(['\'', '"']))) {
            Ok(text) => self.effects.push(Effect::Save { path: path.to_owned(), text, overwrite }),
            Err(problem) => self.ask_again(Topic::Save, path, problem),
        }
    }

    /// Takes the outcome of [`Effect::Save`].
    pub fn saved(&mut self, path: String, outcome: io::Result<()>) {
        match outcome {
            Ok(()) => self.say(format!("Saved {path}")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.say(format!("{path} exists. Overwrite it?"));
                self.mode = Mode::Confirm(Question::Overwrite(path));
            }
            Err(error) => {
                self.ask_again(Topic::Save, &path, format!("Cannot save {path}: {error}"));
            }
        }
    }

    /// Takes the outcome of [`Effect::Open`].
    pub fn opened(&mut self, path: &str, outcome: io::Result<Vec<u8>>) {
        match outcome.map(|text| Reading::of(&text, None)) {
            Ok(reading) => match reading.refusal() {
                Some(error) => self.ask_again(Topic::Open, path, format!("{path}: {error}")),
                None => self.load(reading),
            },
            Err(error) => self.ask_again(Topic::Open, path, format!("Cannot open {path}: {error}")),
        }
    }
}

fn square(text: &str) -> Option<Square> {
    let parts =
        text.trim_matches(['[', ']', '(', ')']).split([',', ' ']).filter(|part| !part.is_empty());
    match parts.collect::<Vec<_>>().as_slice() {
        [name] => Square::named(name),
        [row, column] => Square::new(row.parse().ok()?, column.parse().ok()?),
        _ => None,
    }
}
