//! Checking a learner's solution against the solver.
//!
//! The command line calls [`check`]. The board talks to a [`Checker`], and knows of no language
//! and no process.

mod cases;
mod checker;
mod family;
mod judge;
mod language;
mod process;
mod program;
mod run;

use std::slice;
use std::time::{Duration, Instant};

use anyhow::Result;

pub(crate) use self::checker::{Checker, News, Request};
use self::judge::judge;
pub(crate) use self::judge::{Judgement, Verdict};
use self::process::Stop;
pub(crate) use self::program::{Program, puzzles_in};
use self::run::Run;
use crate::solver::{Position, Puzzle};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// The error with which work ends when it is told to stop.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub(crate) struct Stopped;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// For one case.
    pub timeout: Duration,
    pub seed: u64,
}

impl Settings {
    pub const DEFAULT: Self = Self { timeout: Duration::from_secs(2), seed: 0 };
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Starting,
    Running { done: usize, total: usize },
    Shrinking,
}

impl Progress {
    /// A bar of `length` cells, as how many are full and how many empty, and a few words.
    pub fn gauge(self, length: usize) -> (usize, usize, String) {
        let (full, words) = match self {
            Self::Starting => (0, "starting".to_owned()),
            Self::Running { done, total } => {
                (length * done / total.max(1), format!("{done} of {total}"))
            }
            Self::Shrinking => (length, "shrinking".to_owned()),
        };
        (full, length - full, words)
    }
}

pub(crate) struct Report {
    pub puzzle: Puzzle,
    /// How many cases ran, the failing one included.
    pub cases: usize,
    pub failure: Option<Failure>,
}

impl Report {
    /// What a pass shows, as the end of a sentence.
    pub fn pass_sentence(&self) -> String {
        let worth = if cases::is_exhaustive(self.puzzle) {
            "They are every position there is, so the solution is proven."
        } else {
            "That is good evidence, though not every position."
        };
        format!("all {} cases were right. {worth}", self.cases)
    }
}

pub(crate) struct Failure {
    pub position: Position,
    pub judgement: Judgement,
    pub finding: Finding,
}

/// What is known of a failing board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    /// It fails alone, and no piece can go.
    Smallest,
    /// It fails alone, and shrinking ran out of time.
    Unshrunk,
    /// It passes in a fresh process.
    AfterEarlierCalls,
    /// The solution failed before any board reached it.
    WhileLoading,
}

impl Failure {
    /// What went wrong, as a sentence.
    pub fn sentence(&self) -> String {
        let caveat = match self.finding {
            Finding::Smallest | Finding::WhileLoading => "",
            Finding::Unshrunk => " Shrinking ran out of time, so a smaller board may fail too.",
            Finding::AfterEarlierCalls => {
                " It fails only after earlier calls, so it keeps state between them: look for a global or static variable."
            }
        };
        format!("The solution {}.{caveat}", self.judgement.message.trim_end_matches('.'))
    }
}

/// Runs every case in one process, up to the first that fails; then confirms and shrinks that.
pub(crate) fn check(
    program: &Program,
    settings: Settings,
    stop: Stop,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report> {
    let (puzzle, cases) = (program.puzzle, cases::all(program.puzzle, settings.seed));
    let mut run = Run::start(program, &cases, settings.timeout, stop)?;
    for (done, position) in cases.iter().enumerate() {
        if done % 200 == 0 {
            progress(Progress::Running { done, total: cases.len() });
        }
        let mut judgement = judge(position, run.ask(position)?);
        if judgement.verdict == Verdict::Pass {
            continue;
        }
        judgement.printed = run.printed();
        let mut failure =
            Failure { position: position.clone(), judgement, finding: Finding::WhileLoading };
        if run.is_ready {
            drop(run);
            progress(Progress::Shrinking);
            let alone = try_alone(program, position, settings.timeout, stop)?;
            if alone.verdict == Verdict::Pass {
                failure.finding = Finding::AfterEarlierCalls;
            } else {
                failure.judgement = alone;
                failure.finding = shrink(program, &mut failure, settings.timeout, stop)?;
            }
        }
        return Ok(Report { puzzle, cases: done + 1, failure: Some(failure) });
    }
    Ok(Report { puzzle, cases: cases.len(), failure: None })
}

/// Judges one position in a fresh process.
fn try_alone(
    program: &Program,
    position: &Position,
    timeout: Duration,
    stop: Stop,
) -> Result<Judgement> {
    let mut run = Run::start(program, slice::from_ref(position), timeout, stop)?;
    let judgement = judge(position, run.ask(position)?);
    Ok(Judgement { printed: run.printed(), ..judgement })
}

/// Removes pieces, many at a time and then one by one, while the verdict stays the same.
fn shrink(
    program: &Program,
    failure: &mut Failure,
    timeout: Duration,
    stop: Stop,
) -> Result<Finding> {
    let deadline = Instant::now() + SHRINKING_TIME;
    let stop_or_late = || stop() || Instant::now() > deadline;
    let mut batch = usize::MAX;
    'smaller: loop {
        let pieces = failure
            .position
            .board()
            .pieces()
            .filter(|&(_, piece)| !program.puzzle.is_single(piece));
        let spare: Vec<_> = pieces.map(|(square, _)| square).collect();
        batch = batch.min(spare.len()).max(1);
        for squares in spare.chunks(batch) {
            let smaller = squares
                .iter()
                .fold(failure.position.clone(), |position, &square| position.without(square));
            if !cases::is_valid(&smaller) {
                continue;
            }
            match try_alone(program, &smaller, timeout, &stop_or_late) {
                Err(error) if error.is::<Stopped>() && !stop() => return Ok(Finding::Unshrunk),
                Ok(judgement) if judgement.verdict == failure.judgement.verdict => {
                    (failure.position, failure.judgement) = (smaller, judgement);
                    continue 'smaller;
                }
                other => drop(other?),
            }
        }
        if batch == 1 {
            return Ok(Finding::Smallest);
        }
        batch = batch.div_ceil(2);
    }
}

/// The start of a solution's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(100).collect();
    if start.len() < text.len() { start + "..." } else { start }
}
