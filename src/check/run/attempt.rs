//! How a solution did on one position.

use itertools::Itertools;
use serde_json::Value;

use super::Fault;
use crate::board::Square;
use crate::diagnosis::{self, Mark, Mistake, Written};
use crate::picture::Picture;
use crate::solver::Position;
use crate::solver::slip::Returned;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Wrong(Mistake),
    Failed(Fault),
    /// A whole check was given up for its time.
    Unfinished,
}

impl Verdict {
    fn of(position: &Position, outcome: &Result<Value, Fault>, written: Option<&Written>) -> Self {
        match outcome {
            Ok(got) => diagnosis::of_value(position, got, written).map_or(Self::Pass, Self::Wrong),
            Err(fault) => Self::Failed(fault.clone()),
        }
    }

    /// Its name in JSON, which is promised for good.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong(_) => "wrong",
            Self::Failed(fault) if fault.is_timeout() => "timeout",
            Self::Unfinished => "timeout",
            Self::Failed(_) => "error",
        }
    }
}

#[derive(Clone)]
pub(crate) struct Attempt {
    pub verdict: Verdict,
    /// What it returned, if it did.
    pub got: Option<Value>,
    pub details: Details,
}

/// What else a process has shown by the end of a case.
#[derive(Clone, Default)]
pub(crate) struct Details {
    /// For that case alone.
    pub printed: String,
    /// The errors of the file's top-level code.
    pub load_errors: Vec<String>,
    /// The latest error that one of our own rules has caused, in this case or as the file loaded.
    pub forbidden: Option<String>,
    /// Whether the file was still loading, so that the case never reached the solution.
    pub was_loading: bool,
    /// The function's line, if the driver has told it; or the statement's that was loading.
    pub line: Option<usize>,
    /// A sentence on its fault, from a recorded run.
    pub clue: Option<String>,
    /// The board with the squares that it has looked at, from the same run.
    pub looks: Option<Box<Picture>>,
    /// What it returned, as its language writes that, if the type is not the answer's.
    pub written: Option<Written>,
}

impl Attempt {
    pub(super) fn of(position: &Position, outcome: Result<Value, Fault>, details: Details) -> Self {
        let verdict = match Verdict::of(position, &outcome, details.written.as_ref()) {
            Verdict::Pass => Verdict::Pass,
            // Without the rule it might have been right.
            failure => details
                .forbidden
                .clone()
                .map_or(failure, |it| Verdict::Failed(Fault::Forbidden(it))),
        };
        Self { verdict, got: outcome.ok(), details }
    }

    const fn is_forbidden(&self) -> bool {
        matches!(self.fault(), Some(Fault::Forbidden(_)))
    }

    pub fn is_pass(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub fn is_timeout(&self) -> bool {
        self.fault().is_some_and(Fault::is_timeout)
    }

    /// Whether both are wrong answers, both hangs, or both errors.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (&self.verdict, &other.verdict) {
            (Verdict::Wrong(_), Verdict::Wrong(_)) => true,
            (Verdict::Failed(_), Verdict::Failed(_)) => self.is_timeout() == other.is_timeout(),
            _ => false,
        }
    }

    pub const fn mistake(&self) -> Option<&Mistake> {
        if let Verdict::Wrong(mistake) = &self.verdict { Some(mistake) } else { None }
    }

    /// The squares that its answer missed and added.
    pub fn marks(&self) -> &[(Square, Mark)] {
        self.mistake().map_or(&[], |mistake| &mistake.marks)
    }

    pub const fn fault(&self) -> Option<&Fault> {
        if let Verdict::Failed(fault) = &self.verdict { Some(fault) } else { None }
    }

    /// Whether the process that gave it can be asked again.
    pub fn is_survived(&self) -> bool {
        !self.details.was_loading && self.fault().is_none_or(Fault::is_survived)
    }

    /// What it gave, to compare with a slip.
    pub fn returned(&self) -> Returned {
        let returned = self.got.as_ref().map(Returned::of);
        returned.or(self.fault().map(Fault::returned)).unwrap_or(Returned::Other)
    }

    /// What it returned, written as the solver's answers are.
    pub(in crate::check) fn shown(&self) -> String {
        match (&self.verdict, &self.got) {
            (Verdict::Wrong(mistake), _) => mistake.given.clone(),
            (_, Some(got)) => diagnosis::shown(got),
            (_, None) => "no answer".to_owned(),
        }
    }

    /// What went wrong, in sentences about `subject`, after any error of the file's top level.
    pub(in crate::check) fn sentences(&self, subject: &str) -> String {
        let Details { was_loading, line, clue, load_errors, .. } = &self.details;
        let warning = load_errors.first().filter(|_| !self.is_forbidden()).map(|error| {
            format!("Warning: top-level code failed: {}.", error.trim_end_matches('.'))
        });
        let stage = match (was_loading, line) {
            (true, Some(line)) => {
                format!(", while its file was loading, in the statement on line {line}")
            }
            (true, None) => ", while its file was loading".to_owned(),
            (false, _) => String::new(),
        };
        let own = match &self.verdict {
            Verdict::Pass | Verdict::Unfinished => None,
            Verdict::Wrong(mistake) => Some(format!("{subject} {}.", mistake.words)),
            Verdict::Failed(fault) => Some(format!("{subject} {fault}{stage}.")),
        };
        [own, clue.clone(), warning].into_iter().flatten().join(" ")
    }
}
