//! Positions that come from a text: a paste, a prompt or a file.

use std::ops::ControlFlow;

use super::{App, Mode, Question, around};
use crate::check;
use crate::diagnosis::{self, Mistake};
use crate::notation::{self, Case, ReadError};
use crate::solver::Position;
use crate::store::paths;

pub(crate) const MOST_PASTED_BYTES: usize = 1 << 20;
const MOST_CASES: usize = 100_000;

const CHECK_AS_A_FILE: &str = "To check this code, save it as a file, and press c.";

/// A case that is only its position.
pub(super) fn bare_case(position: Position) -> Case {
    Case { position, warnings: Vec::new(), output: None, note: String::new() }
}

/// What a text holds for the board.
#[derive(Default)]
pub(crate) struct Contents {
    /// The positions, those that only lack a piece included.
    cases: Vec<Case>,
    /// The first case that is no position at all.
    broken: Option<ReadError>,
    /// The first case that lacks a piece.
    unfinished: Option<ReadError>,
    /// The name of the text's file, if that has a puzzle's function in it.
    pub solution: Option<String>,
}

impl Contents {
    pub fn of(text: &[u8]) -> Self {
        let mut contents = Self::default();
        notation::for_each(text, None, &mut |case| contents.add(case));
        contents
    }

    pub fn add(&mut self, case: Result<Case, ReadError>) -> ControlFlow<()> {
        match case {
            Ok(case) => self.cases.push(case),
            Err(error) => {
                let partial = error.partial().cloned().map(bare_case);
                if partial.is_some() { &mut self.unfinished } else { &mut self.broken }
                    .get_or_insert(error);
                self.cases.extend(partial);
            }
        }
        if self.cases.len() < MOST_CASES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    pub(super) fn first(self) -> Option<Position> {
        self.cases.into_iter().next().map(|case| case.position)
    }

    /// Why there is nothing to load, if so.
    pub fn refusal(&self) -> Option<&ReadError> {
        self.broken.as_ref().filter(|_| self.cases.is_empty())
    }
}

/// The cases of a loaded text, which `n` and `N` walk through.
pub(crate) struct LoadedCases {
    all: Vec<Case>,
    index: usize,
}

impl App {
    /// Loads the cases. Where some are broken, it names the first and asks.
    pub fn load(&mut self, Contents { cases, broken, solution, .. }: Contents) {
        let Some(error) = broken else {
            self.open_cases(cases);
            if let Some(name) = solution.filter(|_| self.solution.is_none()) {
                self.say(format!("Loaded its positions. To check it: c, or --solution {name}"));
            }
            return;
        };
        match cases.len() {
            0 => return self.complain(error.to_string()),
            1 => self.complain(format!("{error}. Enter loads the one good case.")),
            count => self.complain(format!("{error}. Enter loads the {count} good cases.")),
        }
        self.mode = Mode::Confirm(Question::Load(cases));
    }

    pub fn paste(&mut self, text: &str) {
        if text.len() > MOST_PASTED_BYTES {
            // A question must not stay open without its words.
            if let Mode::Confirm(_) = self.mode {
                self.close();
            }
            return self.complain(
                "The paste is larger than 1 MiB. Save it to a file, and open that with o.",
            );
        }
        if let Mode::Prompt(topic, field) = &mut self.mode {
            return topic.insert(field, text);
        }
        self.close();
        if paths::is_dropped_file(text) {
            return self.open(text.trim());
        }
        let contents = Contents::of(text.as_bytes());
        if check::is_solution(text) {
            return self.pasted_code(contents);
        }
        // A paste that lacks a piece was more likely cut short than meant.
        if let (None, Some(error)) = (&contents.broken, &contents.unfinished) {
            self.complain(format!("{error}. Enter loads it anyway."));
            self.mode = Mode::Confirm(Question::Load(contents.cases));
        } else {
            self.load(contents);
        }
    }

    /// Loads the whole positions of its tests, if it has any.
    pub(super) fn pasted_code(&mut self, Contents { mut cases, .. }: Contents) {
        cases.retain(|case| case.position.missing().is_none());
        if cases.is_empty() {
            return self.say(CHECK_AS_A_FILE);
        }
        self.open_cases(cases);
        self.say(format!("Loaded its positions. {CHECK_AS_A_FILE}"));
    }

    pub(super) fn open_cases(&mut self, all: Vec<Case>) {
        if self.quiz.is_some() {
            return self.start_quiz(&all);
        }
        self.cases = Some(LoadedCases { all, index: 0 });
        self.load_case(0);
        self.cases.take_if(|cases| cases.all.len() == 1);
    }

    pub(super) fn loaded_cases(&self) -> &[Case] {
        self.cases.as_ref().map_or(&[], |cases| &cases.all)
    }

    pub(super) fn next_case(&mut self, by: isize) {
        if let Some(LoadedCases { all, index }) = &self.cases {
            self.load_case(around(*index, by, all.len()));
        }
    }

    pub(super) fn load_case(&mut self, chosen: usize) {
        let Some(LoadedCases { all, index }) = &mut self.cases else { return };
        *index = chosen;
        let Some(case) = all.get(*index).cloned() else { return };
        let mut news = match all.len() {
            1 => "Loaded. u brings the old board back.".to_owned(),
            MOST_CASES => format!(
                "Loaded case {} of the first {MOST_CASES}; --case reaches the rest.",
                *index + 1
            ),
            count => format!(
                "Loaded case {} of {count}. n and N walk through them; e lists them.",
                *index + 1
            ),
        };
        if let Some(warning) = case.warnings.first() {
            news = format!("{news} Warning: {warning}.");
        }
        let mistake = case.output.and_then(|output| diagnosis::of_answer(&case.position, &output));
        self.commit(case.position.clone());
        let suspect = mistake.as_ref().and_then(|it| diagnosis::suspect(&case.position, Some(it)));
        self.set_cursor(suspect.unwrap_or(self.cursor()));
        self.wrong_output = mistake.map(|mistake| (case.position, mistake));
        self.say(news);
    }

    /// What is wrong with the Output that the loaded text gave for this position, if anything.
    pub fn wrong_output(&self, position: &Position) -> Option<&Mistake> {
        self.wrong_output.as_ref().filter(|wrong| wrong.0 == *position).map(|wrong| &wrong.1)
    }

    /// The number of the case on show, and how many its text has.
    pub fn case(&self) -> Option<(usize, usize)> {
        match &self.quiz {
            Some(quiz) => quiz.place(),
            None => self.cases.as_ref().map(|cases| (cases.index + 1, cases.all.len())),
        }
    }
}
