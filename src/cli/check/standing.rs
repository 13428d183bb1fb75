//! How near a pupil is.

use crate::check::{Failure, Report};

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
        match report.kind_of_failure() {
            None if report.is_unfinished() => Self::NotRun,
            None => Self::Right,
            Some(Failure::Forbidden | Failure::DoesNotLoad { .. }) => Self::NotRun,
            Some(_) if report.fix.changes > 0 => Self::Near,
            Some(Failure::OneAnswer | Failure::ReturnsNothing) => Self::OneAnswer,
            Some(_) if report.cause.is_some() => Self::Near,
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
