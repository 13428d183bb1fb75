//! The three checks: of every case, of one board of the user's choice, and for kept state.

use std::cell::LazyCell;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::build::DriverMode;
use super::confirm::confirm;
use super::run::Sweep;
use super::search::find_fix;
use super::why::{find_out_why, finish};
use super::{
    Attempt, Cases, Error, FailingBoard, Goal, Listener, Progress, Report, Rerun, Result, Runner,
};
use crate::background::joined;
use crate::solver::Position;

/// How many cases are run to find out whether a solution keeps state.
const CASES_FOR_STATE: usize = 200;

/// How many cases confirm a pass with each other order of sets.
const CASES_FOR_AN_ORDER: usize = 300;

/// Checks a solution on every case.
///
/// With a `time_limit`, a solution that is right so far but too slow is left
/// [unfinished](Report::is_unfinished).
pub(crate) fn check(
    runner: Runner,
    cases: &Cases,
    goal: Goal,
    time_limit: Option<Duration>,
    listener: Listener,
) -> Result<Report> {
    let total = cases.positions.len();
    let mut sweep = Sweep::start(runner, cases, DriverMode::Answer)?;
    if let Some(time) = time_limit {
        sweep = sweep.within(time);
    }
    let (first_failure, in_other_order) = thread::scope(|scope| {
        let other_orders = OnceLock::new();
        let first_failure = sweep.first_failure(&|done| {
            listener(Progress::Running { done, total });
            // Most wrong solutions have failed by then, and a right one need not wait at its end.
            if 2 * done >= total {
                other_orders.get_or_init(|| scope.spawn(|| failure_in_other_order(runner, cases)));
            }
        });
        (first_failure, other_orders.into_inner().map_or(Ok(None), joined))
    });
    match first_failure {
        Ok(Some((ran, attempt))) => find_out_why(runner, sweep, ran, attempt, goal, listener),
        Ok(None) | Err(Error::TooSlow) => {
            let passed = Report::new(runner.program, &sweep.details(), sweep.results.score().tried);
            let Some((index, attempt)) = in_other_order? else {
                return Ok(passed.scored(&sweep.results));
            };
            sweep.results.passes[index] = Some(false);
            let position = cases.positions[index].clone();
            let failure = Some(FailingBoard { position, attempt, rerun: Rerun::Unsteady });
            Ok(Report { failure, cases: index + 1, ..passed }.scored(&sweep.results))
        }
        Err(error) => Err(error),
    }
}

/// A case of the sample that fails where sets have another order, after its index.
fn failure_in_other_order(runner: Runner, cases: &Cases) -> Result<Option<(usize, Attempt)>> {
    let indices = cases.sampled_indices().take(CASES_FOR_AN_ORDER).sorted().dedup().collect_vec();
    let sample = indices.iter().map(|&index| cases.positions[index].clone()).collect_vec();
    for &seed in runner.program.driver.iter().flat_map(|driver| driver.language.other_seeds) {
        let mut process = runner.start_for(DriverMode::AnswerWithSeed(seed), &sample)?;
        for (&index, case) in indices.iter().zip(&sample) {
            let attempt = process.judge(case)?;
            if !attempt.is_pass() {
                return Ok(Some((index, attempt)));
            }
        }
    }
    Ok(None)
}

/// The report on a solution that has failed on a board of the user's choice, with that board's line.
pub(crate) fn check_board(
    runner: Runner,
    cases: &Cases,
    position: &Position,
    attempt: Attempt,
) -> Report {
    let passes =
        || Sweep::start(runner, cases, DriverMode::Answer).and_then(finish).map(|it| it.passes);
    let passes = LazyCell::new(|| passes().unwrap_or_default());
    let report = Report::new(runner.program, &attempt.details, 0);
    let failure = FailingBoard { position: position.clone(), attempt, rerun: Rerun::Unconfirmed };
    let fix = find_fix(runner, cases, &failure, Goal::NextLine, &|| passes.clone());
    Report { failure: Some(failure), fix, ..report }
}

/// The report on a solution that passes `position` alone, if it fails after earlier calls.
pub(crate) fn check_for_state(
    runner: Runner,
    cases: &Cases,
    position: &Position,
) -> Result<Option<Report>> {
    let some = cases.sample().take(CASES_FOR_STATE).chain([position]).cloned().collect();
    let cases = Cases::new(some, Vec::new());
    let mut sweep = Sweep::start(runner, &cases, DriverMode::Answer)?;
    let Some((ran, attempt)) = sweep.first_failure(&|_| {})? else { return Ok(None) };
    let position = ran[ran.len() - 1].clone();
    if !runner.try_alone(&position)?.is_pass() {
        return Ok(None);
    }
    let report = Report::new(runner.program, &attempt.details, ran.len());
    let first = FailingBoard { position, attempt, rerun: Rerun::Unconfirmed };
    Ok(Some(Report { failure: Some(confirm(runner, ran, first, None)?), ..report }))
}
