//! How near a pupil is.

use crate::check::{Report, Rerun};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Right,
    /// A line was found, or a cause.
    Near,
    /// Its own code gives the same on every board.
    OneAnswer,
    Wrong,
    /// It is the starter, with no code of the pupil's.
    Untouched,
    NotRun,
}

impl Standing {
    pub fn of(report: &Report) -> Self {
        let has_cause = report.cause.is_some() && report.one_answer.is_none();
        match &report.failure {
            None if report.is_unfinished() => Self::NotRun,
            None => Self::Right,
            Some(failure) if failure.attempt.is_forbidden() => Self::NotRun,
            Some(_) if has_cause || report.fix.changes > 0 => Self::Near,
            Some(_) if report.one_answer.is_some() => Self::OneAnswer,
            Some(failure) if failure.rerun == Rerun::WhileLoading => Self::NotRun,
            Some(_) => Self::Wrong,
        }
    }

    /// For people.
    pub const fn words(self) -> &'static str {
        match self {
            Self::OneAnswer => "with one answer for every board",
            Self::Untouched => "not started",
            Self::NotRun => "not run",
            other => other.name(),
        }
    }

    /// Its name in the CSV, which is promised for good.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Near => "near",
            Self::OneAnswer | Self::Untouched => "one-answer",
            Self::Wrong => "wrong",
            Self::NotRun => "not-run",
        }
    }
}
