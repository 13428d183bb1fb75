//! What a prompt does with its text.

use std::io::{self, ErrorKind};

use super::{App, Contents, Effect, Field, Mode, Question, Save, Status, Topic};
use crate::board::Square;
use crate::check;
use crate::solver::{Position, Puzzle};
use crate::store::paths;

/// A longer text is a paste, and is read only once, on Enter.
const MOST_PREVIEWED_BYTES: usize = 4096;

impl Topic {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Square => "Go to",
            Self::Position => "Position",
            Self::Open => "Open",
            Self::Solution => "Check",
            Self::Save => "Save as",
        }
    }

    /// What to type.
    pub fn advice(self, puzzle: Puzzle) -> String {
        String::from(match self {
            Self::Square => "Type a square, such as d5 or 3,3.",
            Self::Position => {
                return format!("Type a position, such as {}, or paste one.", puzzle.rules().typed);
            }
            Self::Open => "Type the name of a file with positions, or drop the file here.",
            Self::Solution => {
                "Type your solution's file name, or a new one such as mine.py, or drop it here."
            }
            Self::Save => "Type a file name. Its ending picks the form: .txt, .json, .png, .html…",
        })
    }

    /// Puts pasted text in at the cursor. Only a position can have several lines.
    pub(super) fn insert(self, field: &mut Field, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        field.before += if self == Self::Position { &text } else { text.trim_matches('\n') };
    }
}

/// The position that has been typed so far. A last word that is still half typed is left out.
pub(super) fn preview(field: &Field) -> Option<Position> {
    let text = (field.len() <= MOST_PREVIEWED_BYTES).then(|| field.text())?;
    let whole_words = text.trim_end_matches(|letter: char| !letter.is_whitespace());
    [&text, whole_words].into_iter().find_map(|text| Contents::of(text.as_bytes()).first())
}

impl App {
    /// Acts on the text. If it will not do, the prompt stays open with the text in it.
    pub(super) fn submit(&mut self, topic: Topic, text: &str) {
        match topic {
            _ if text.is_empty() => {}
            Topic::Square => match square(text) {
                Some(square) => self.set_cursor(square),
                None => self.ask_again(
                    topic,
                    text,
                    format!("{text} is not a square: type a1 to h8, or row,column from 0 to 7."),
                ),
            },
            Topic::Position if !paths::is_dropped_file(text) => {
                let contents = Contents::of(text.as_bytes());
                match contents.refusal() {
                    _ if check::is_solution(text) => self.pasted_code(contents),
                    // A diagram can be typed row by row.
                    Some(error) if error.wants_more() => {
                        self.ask_again(topic, &format!("{text}\n"), error.to_string());
                    }
                    Some(error) => self.ask_again(topic, text, error.to_string()),
                    None => self.load(contents),
                }
            }
            Topic::Position | Topic::Open => self.open(text),
            Topic::Solution => self.effects.push(Effect::UseSolution(text.to_owned())),
            Topic::Save => self.effects.push(Effect::Save(Save {
                path: text.to_owned(),
                position: self.shown(),
                overwrite: false,
            })),
        }
    }

    pub(super) fn ask_again(&mut self, topic: Topic, text: &str, problem: String) {
        self.complain(problem);
        self.mode = Mode::Prompt(topic, Field::new(text));
    }

    /// Takes the outcome of [`Effect::Save`], which tells the form that was written.
    pub fn saved(&mut self, save: Save, outcome: io::Result<String>) {
        let path = &save.path;
        match outcome {
            Ok(form) => {
                let heat = if self.shows_heat { " It has no heat map." } else { "" };
                self.say(format!("Saved {path} as {form}.{heat}"));
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.say(format!("{path} exists. Overwrite it?"));
                self.mode = Mode::Confirm(Question::Overwrite(save));
            }
            Err(error) => self.ask_again(Topic::Save, path, format!("Cannot save {path}: {error}")),
        }
    }

    pub(super) fn open(&mut self, path: &str) {
        self.say(format!("Reading {path}…"));
        self.effects.push(Effect::Open(path.to_owned()));
    }

    /// Takes the outcome of [`Effect::Open`].
    pub(super) fn opened(&mut self, path: &str, outcome: io::Result<Contents>) {
        self.close();
        self.status = Status::default();
        match outcome {
            Ok(contents) => match contents.refusal() {
                Some(_) if contents.solution.is_some() => self.ask_again(
                    Topic::Solution,
                    path,
                    "This is a solution, not a position. Enter checks it, as --solution does."
                        .into(),
                ),
                Some(error) => self.ask_again(Topic::Open, path, format!("{path}: {error}")),
                None => self.load(contents),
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
