//! Checking a learner's solution against the solver.
//!
//! A [`Source`] is built into a [`Program`], and [`check`] runs that on the cases. The board talks
//! to a [`Checker`], and knows of no language and no process.

mod adapt;
mod build;
mod cases;
mod checker;
mod child;
mod compiler;
mod confirm;
mod crash;
mod fault;
mod judgement;
mod language;
mod program;
mod record;
mod report;
mod run;
mod source;
mod starter;
mod toolchain;
mod watch;
mod whole;
mod wording;

use std::time::Duration;

pub(crate) use self::cases::Cases;
pub(crate) use self::checker::{Checker, Request, Task, Update};
pub(crate) use self::child::Stop;
pub(crate) use self::fault::Fault;
#[cfg(test)]
pub(crate) use self::judgement::Details;
pub(crate) use self::judgement::{Judgement, Verdict};
pub(crate) use self::language::{can_replay, extensions, has_known_ending};
pub(crate) use self::program::Program;
pub(crate) use self::record::{ONLY_PYTHON, Replay};
pub(crate) use self::report::{Failure, Finding, Function, Report, Score};
pub(crate) use self::run::Runner;
pub(crate) use self::source::Source;
pub(crate) use self::starter::starter;
pub(crate) use self::watch::Watch;
pub(crate) use self::whole::{Listener, check};

/// The time for one case, unless the user gives another.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);

/// The error with which work ends when it is told to stop.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub(crate) struct Stopped;

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Starting,
    Running { done: usize, total: usize },
    Shrinking,
}

impl Progress {
    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        match self {
            Self::Starting => 0,
            Self::Running { done, total } => u8::try_from(100 * done / total.max(1)).unwrap_or(100),
            Self::Shrinking => 100,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Starting => "starting".to_owned(),
            Self::Running { done, total } => format!("{done} of {total}"),
            Self::Shrinking => "shrinking".to_owned(),
        }
    }
}
