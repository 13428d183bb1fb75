//! The steps of a check: run every case, confirm and shrink the first failure, explain it.

use std::sync::OnceLock;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::anyhow;

use super::confirm::confirm;
use super::run::{Results, Sweep};
use super::{Error, Fault, Report, Result, Runner, find_lines};
use crate::solver::Position;
use crate::solver::slip::Cause;

/// How long the other cases may take once one has failed.
const SCORING_TIME: Duration = Duration::from_secs(10);

/// How far a check has come.
#[derive(Clone)]
pub(crate) enum Progress {
    Starting,
    Running {
        done: usize,
        total: usize,
    },
    Shrinking,
    /// The verdict is known. This is the report so far.
    Explaining(Box<Report>),
}

/// Who is told how a check is going. It is called on more than one thread.
pub(crate) type Listener<'a> = &'a (dyn Fn(Progress) + Sync);

/// Checks a solution. The cases after the first failure run while that one is looked into.
pub(crate) fn check(runner: Runner, cases: &[Position], listener: Listener) -> Result<Report> {
    let scoring_ends = OnceLock::<Instant>::new();
    let is_over = || (runner.stop)() || scoring_ends.get().is_some_and(|&end| Instant::now() > end);
    let mut sweep = Sweep::start(Runner { stop: &is_over, ..runner }, cases, &[])?;
    let Some(judgement) = sweep.judge_first_failure(listener)? else {
        let report = Report::new(runner.program, &sweep.details(), cases.len());
        return Ok(report.scored(&sweep.run_to_end()?));
    };
    let ran = sweep.ran();
    let mut report = Report::new(runner.program, &judgement.details, ran.len());
    scoring_ends.get_or_init(|| Instant::now() + runner.stretched(SCORING_TIME));

    thread::scope(|scope| {
        let scoring = scope.spawn(|| {
            let results = sweep.run_to_end()?;
            Ok((cause(Runner { stop: &is_over, ..runner }, &results)?, results))
        });
        listener(Progress::Shrinking);
        let mut failure = confirm(runner, ran, judgement)?;
        report.failure = Some(failure.clone());
        listener(Progress::Explaining(report.clone().into()));

        let (position, is_searched) = (failure.position.clone(), failure.can_be_searched());
        let search = is_searched.then(|| scope.spawn(move || find_lines(runner, cases, &position)));
        failure.judgement.details.clue = runner.clue(&failure.position, &failure.judgement);
        let (cause, results) = joined(scoring)?;
        // What depends on earlier calls, or on chance, is no variation of the walk.
        report.cause = cause.filter(|_| failure.finding.is_steady());
        report = Report { failure: Some(failure), ..report.scored(&results) };
        listener(Progress::Explaining(report.clone().into()));

        report.lines = search.map(joined).transpose()?.unwrap_or_default();
        if (runner.stop)() { Err(Error::Stopped) } else { Ok(report) }
    })
}

/// The report on a solution whose first failure among these cases does not show in a run alone.
/// `None` for any other solution.
pub(crate) fn check_for_state(runner: Runner, cases: &[Position]) -> Result<Option<Report>> {
    let mut sweep = Sweep::start(runner, cases, &[])?;
    let Some(judgement) = sweep.judge_first_failure(&|_| {})? else { return Ok(None) };
    let ran = sweep.ran();
    if !runner.try_alone(&ran[ran.len() - 1])?.is_pass() {
        return Ok(None);
    }
    let report = Report::new(runner.program, &judgement.details, ran.len());
    Ok(Some(Report { failure: Some(confirm(runner, ran, judgement)?), ..report }))
}

/// The slips that give the solution's result on every case, if any do.
fn cause(runner: Runner, results: &Results) -> Result<Option<Cause>> {
    let find = |results: &Results| Cause::find(results.cases, &results.returned);
    let has_hung = results.last_fault.as_ref().is_some_and(Fault::is_timeout);
    let language = runner.program.driver.as_ref().map(|driver| driver.language);
    match language.and_then(|language| language.runaway_guard) {
        Some(option) if has_hung => match Sweep::start(runner, results.cases, &[option]) {
            Err(Error::Stopped) => Ok(None),
            guarded => Ok(find(&guarded?.run_to_end()?)),
        },
        _ => Ok(find(results)),
    }
}

pub(super) fn joined<T>(thread: ScopedJoinHandle<Result<T>>) -> Result<T> {
    thread.join().map_err(|_| anyhow!("a part of the check ended in a panic"))?
}
