//! Checking a learner's solution against the solver.
//!
//! A [`Source`] in some [`language`] is [built](build) into a [`Program`]. Then [`check`] takes
//! its steps: [`run`] every case, [`confirm`] and shrink the first failure, and [`explain`] it.
//! Every child is [confined](confine). The board has all this done in the background, through
//! [`live`].

mod build;
mod child;
mod confine;
mod confirm;
mod explain;
mod language;
mod live;
mod run;
mod source;
mod steps;

use std::time::Duration;

pub(crate) use self::build::Program;
use self::build::{BrokenTool, Refusal};
pub(crate) use self::child::Stop;
pub(crate) use self::confine::works as can_confine;
pub(crate) use self::confirm::{Failure, Finding};
pub(crate) use self::explain::{
    Explanation, Function, NamedLine, NextStep, Report, Why, find_lines,
};
pub(crate) use self::language::starter::starter;
pub(crate) use self::language::{can_replay, extensions, has_known_ending};
pub(crate) use self::live::{Checker, Request, Task, Update, Watch};
pub(crate) use self::run::{
    Cases, Details, Fault, Judgement, ONLY_PYTHON, Replay, Runner, Score, Verdict,
};
pub(crate) use self::source::Source;
pub(crate) use self::steps::{Listener, Progress, check, check_for_state};

/// The time for one case, unless the user gives another.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);

/// Why a solution has no verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// The work was told to stop.
    #[error("stopped")]
    Stopped,
    #[error(transparent)]
    BrokenTool(#[from] BrokenTool),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "solutions are not confined here, so several files are not run: each could change or read \
         any file of yours. Check them on Linux 5.13 or later (on Windows, in WSL), or add --trust \
         if you trust them all"
    )]
    NotConfined,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{0:#}")]
    Other(anyhow::Error),
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Other(error)
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
