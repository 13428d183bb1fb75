//! How a solution did on one position.

use serde_json::Value;

use super::run::Outcome;
use crate::diagnosis::{self, Mistake};
use crate::solver::Position;

/// Errors that come from how the file is written, on whatever board they first show.
const NOT_ABOUT_A_BOARD: &[&str] =
    &["NameError", "ReferenceError", "ModuleNotFoundError", "The site's signature"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Wrong(Mistake),
    /// With words that finish "the solution ...".
    Error(String),
    Timeout(String),
}

impl Verdict {
    /// Its name in JSON, which is promised for good.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong(_) => "wrong",
            Self::Error(_) => "error",
            Self::Timeout(_) => "timeout",
        }
    }

    /// Words that finish "the solution ...".
    pub fn words(&self) -> &str {
        match self {
            Self::Pass => "is right",
            Self::Wrong(Mistake { words, .. }) | Self::Error(words) | Self::Timeout(words) => {
                words.trim_end_matches('.')
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// What it returned, if it did.
    pub got: Option<Value>,
    pub printed: String,
    /// The errors of the file's top-level code.
    pub load_errors: Vec<String>,
}

impl Judgement {
    pub(super) fn of(position: &Position, outcome: Outcome) -> Self {
        let (verdict, got) = match outcome {
            Outcome::Returned(got) => (
                diagnosis::of_answer(position, &got).map_or(Verdict::Pass, Verdict::Wrong),
                Some(got),
            ),
            Outcome::Faulted(cause) => (Verdict::Error(cause), None),
            Outcome::TimedOut(cause) => (Verdict::Timeout(cause), None),
        };
        Self { verdict, got, printed: String::new(), load_errors: Vec::new() }
    }

    pub fn is_pass(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub const fn mistake(&self) -> Option<&Mistake> {
        if let Verdict::Wrong(mistake) = &self.verdict { Some(mistake) } else { None }
    }

    /// What it returned, written as the solver's answers are.
    pub fn shown(&self) -> String {
        self.got.as_ref().map_or_else(|| "no answer".to_owned(), diagnosis::shown)
    }

    /// Whether looking at the board helps to understand the verdict.
    pub fn is_about_the_board(&self) -> bool {
        let is_in_the_text =
            NOT_ABOUT_A_BOARD.iter().any(|name| self.verdict.words().contains(name));
        !is_in_the_text && self.got != Some(Value::Null)
    }

    /// What went wrong, in sentences about `subject`. A top-level error comes first.
    pub fn sentences(&self, subject: &str) -> String {
        let cause = self.load_errors.first().map(|error| {
            format!("Likely cause: top-level code failed: {}. ", error.trim_end_matches('.'))
        });
        format!("{}{subject} {}.", cause.unwrap_or_default(), self.verdict.words())
    }
}
