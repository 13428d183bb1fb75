//! Checking a learner's solution against the solver.
//!
//! A [`Source`] is built into a [`Program`], and [`check`] runs that on the cases. The board talks
//! to a [`Checker`], and knows of no language and no process.

mod adapt;
mod cases;
mod checker;
mod child;
mod compiler;
mod confirm;
mod crash;
mod judgement;
mod language;
mod program;
mod report;
mod run;
mod source;
mod starter;
mod watch;

use std::time::Duration;

use anyhow::Result;

pub(crate) use self::cases::Cases;
pub(crate) use self::checker::{Checker, News, Request, Task};
use self::child::Stop;
pub(crate) use self::judgement::{Judgement, Verdict};
pub(crate) use self::language::extensions;
pub(crate) use self::program::Program;
pub(crate) use self::report::{Failure, Finding, Function, Report};
use self::run::{Run, Runner};
pub(crate) use self::source::Source;
pub(crate) use self::starter::starter;
pub(crate) use self::watch::Watch;
use crate::solver::Position;

/// The time for one case, unless the user gives another.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);
const CASES_BETWEEN_UPDATES: usize = 200;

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

/// Runs every case in one process, up to the first that fails; then confirms and shrinks that.
pub(crate) fn check(
    program: &Program,
    cases: &[Position],
    timeout: Duration,
    stop: Stop,
    progress: &dyn Fn(Progress),
) -> Result<Report> {
    let runner = Runner { program, timeout, stop };
    let mut run = Run::start(runner, cases)?;
    let failed = run.first_failure(cases, &|done| {
        if done % CASES_BETWEEN_UPDATES == 0 {
            progress(Progress::Running { done, total: cases.len() });
        }
    })?;
    let top_level = run.load_errors.iter().map(|error| format!("top-level code failed: {error}"));
    let mut report = Report {
        puzzle: program.puzzle,
        function: run.function(),
        cases: cases.len(),
        warnings: top_level.chain(program.lack.map(str::to_owned)).collect(),
        failure: None,
    };
    if let Some((index, judgement)) = failed {
        let is_loaded = run.is_loaded();
        drop(run);
        progress(Progress::Shrinking);
        let position = cases[index].clone();
        let failure = Failure { position, judgement, finding: Finding::WhileLoading };
        report.cases = index + 1;
        report.failure = Some(if is_loaded {
            confirm::confirm(runner, &cases[..=index], failure)?
        } else {
            failure
        });
    }
    Ok(report)
}
