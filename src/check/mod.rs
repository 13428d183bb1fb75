//! Checking a learner's solution against the solver.
//!
//! A [`Source`] in some [`language`] is [built](build) into a [`Program`]. Then [`check`] has
//! it [`run`] on the [`cases`]. To find out [`why`] one fails, it must [`confirm`] and shrink the
//! failure, [`search`] for the lines that mend it, and [`explain`] it.
//! Every child is [confined](confine). The board has all this done in the background, through
//! [`live`].
//!
//! A run on one board is an [`Attempt`], with a [`Verdict`]. A [`Fault`] is why it gave no answer.
//! A whole check gives a [`Report`], and an [`Explanation`] is how that is told.

mod build;
mod cases;
mod checks;
mod child;
mod confine;
mod confirm;
mod explain;
mod language;
mod live;
mod progress;
mod run;
mod scratch;
mod search;
mod source;
mod toolchain;
mod why;

use std::time::Duration;

pub(crate) use self::build::Program;
use self::build::{BrokenTool, Refusal};
pub(crate) use self::build::{CompilerWarning, Function, Header};
pub(crate) use self::cases::{AllCases, Cases, KindScore, Score};
pub(crate) use self::checks::{check, check_board, check_for_state};
pub(crate) use self::child::Stop;
pub(crate) use self::confine::works as can_confine;
pub(crate) use self::confirm::{FailingBoard, Rerun};
pub(crate) use self::explain::{Explanation, Failure, Help, NextTask, Report, Sign, Unusable};
pub(crate) use self::language::starter::write_starter;
pub(crate) use self::language::{
    can_replay, extensions, has_known_ending, is_solution, mentions_function, way_to_rename,
};
pub(crate) use self::live::{Checker, Request, Task, Update, Watch};
pub(crate) use self::progress::{Listener, Progress};
pub(crate) use self::run::{Attempt, Details, Fault, ONLY_PYTHON, Replay, Runner, Verdict};
pub(crate) use self::search::{Fix, Goal};
pub(crate) use self::source::{NoFunction, Readable, Source};
pub(crate) use self::toolchain::prepare;

/// The time for one case, unless the user gives another.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);

/// Why a solution has no verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// The work was told to stop.
    #[error("stopped")]
    Stopped,
    /// It answers, but all the cases would take too long.
    #[error("the solution is too slow")]
    TooSlow,
    #[error(transparent)]
    BrokenTool(#[from] BrokenTool),
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Its file does not load, for a mistake on this line if that is known.
    #[error("the solution {words}")]
    NotLoaded { words: String, line: Option<usize> },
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
