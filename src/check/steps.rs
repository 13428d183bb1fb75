//! The steps of a check: run every case, confirm and shrink the first failure, explain it.

use std::cell::LazyCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::build::DriverMode;
use super::confirm::{can_shrink, confirm};
use super::run::{Results, Sweep};
use super::search::find_fix;
use super::{
    Attempt, Cases, Error, FailingBoard, Failure, Goal, Listener, Progress, Report, Rerun, Result,
    Runner,
};
use crate::background::joined;
use crate::solver::Position;
use crate::solver::slip::Cause;

/// How long the other cases may take once one has failed.
const SCORING_TIME: Duration = Duration::from_mins(2);
/// How many cases are run to find out whether a solution keeps state.
const CASES_FOR_STATE: usize = 200;

/// How many cases confirm a pass with each other order of sets.
const CASES_FOR_AN_ORDER: usize = 300;

/// Checks a solution. While its first failure is confirmed, the other cases and the search run.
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
    let (ran, attempt) = match first_failure {
        Ok(Some(failure)) => failure,
        Ok(None) | Err(Error::TooSlow) => {
            let mut report =
                Report::new(runner.program, &sweep.details(), sweep.results.score().tried);
            if let Some((index, attempt)) = in_other_order? {
                let position = cases.positions[index].clone();
                report.failure = Some(FailingBoard { position, attempt, rerun: Rerun::Unsteady });
                (report.cases, sweep.results.passes[index]) = (index + 1, Some(false));
            }
            return Ok(report.scored(&sweep.results));
        }
        Err(error) => return Err(error),
    };
    explain(runner, sweep, ran, attempt, goal, listener)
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

/// Looks into the first failure, which is the `attempt` on the last of the cases that `ran`.
fn explain(
    runner: Runner,
    sweep: Sweep,
    ran: &[Position],
    attempt: Attempt,
    goal: Goal,
    listener: Listener,
) -> Result<Report> {
    let cases = sweep.results.cases;
    let rung = cases.rung(ran.len() - 1);
    let mut report = Report::new(runner.program, &attempt.details, ran.len());
    let one_answer = sweep.results.one_answer_so_far();
    report = Report { score: None, one_answer, ..report.scored(&sweep.results) };
    let tell = |report: &Report| listener(Progress::Explaining(report.clone().into()));
    let board = &ran[ran.len() - 1];
    let first = FailingBoard { position: board.clone(), attempt, rerun: Rerun::Unconfirmed };
    if can_shrink(rung) {
        listener(Progress::Shrinking);
    } else {
        tell(&Report { failure: Some(first.clone()), ..report.clone() });
    }

    let is_search_pointless = AtomicBool::new(first.attempt.details.was_loading);
    let stop_search = || (runner.stop)() || is_search_pointless.load(SeqCst);
    let passes = OnceLock::<Vec<_>>::new();
    let search = |failure: FailingBoard| {
        let runner = Runner { stop: &stop_search, ..runner };
        find_fix(runner, cases, &failure, goal, &|| passes.wait().clone())
    };
    thread::scope(|scope| {
        let scoring = scope.spawn(|| {
            let scored = score(runner, sweep);
            passes.get_or_init(|| scored.iter().flat_map(|it| it.0.passes.clone()).collect());
            scored
        });
        // The search is about the board that will be shown, so it must wait for any shrinking.
        let early_search = (!can_shrink(rung)).then(|| scope.spawn(|| search(first.clone())));
        let confirmed = confirm(runner, ran, first.clone(), rung);
        report.failure = confirmed.as_ref().ok().cloned();
        let kind = report.kind_of_failure();
        is_search_pointless.store(!kind.is_some_and(Failure::can_be_searched), SeqCst);
        let mut failure = confirmed?;
        let shown = failure.clone();
        let search = early_search.unwrap_or_else(|| scope.spawn(|| search(shown)));
        tell(&report);

        if failure.rerun.is_steady() {
            runner.look_into(&failure.position, &mut failure.attempt);
            tell(&Report { failure: Some(failure.clone()), ..report.clone() });
        }
        let (results, cause) = joined(scoring)?;
        // What depends on earlier calls, or on chance, is no variation of the walk.
        report.cause =
            cause.filter(|_| failure.rerun.is_steady() && kind != Some(Failure::Forbidden));
        report = Report { failure: Some(failure), ..report.scored(&results) };
        tell(&report);

        if !is_search_pointless.load(SeqCst) {
            report.fix = joined(search);
        }
        if (runner.stop)() { Err(Error::Stopped) } else { Ok(report) }
    })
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

/// Runs the cases after the first failure, and looks for slips that give the same results.
fn score<'a>(runner: Runner, sweep: Sweep<'a>) -> Result<(Results<'a>, Option<Cause>)> {
    let cause_of = |results: &Results| Cause::find(&results.cases.positions, &results.returned);
    let results = finish(sweep)?;
    let can_guard = runner.program.driver.as_ref().is_some_and(|it| it.language.can_guard_runaways);
    let cause = if results.has_hung && can_guard {
        cause_of(&finish(Sweep::start(runner, results.cases, DriverMode::GuardRunaways)?)?)
    } else {
        cause_of(&results)
    };
    Ok((results, cause))
}

/// If the cases that are left take too long or cannot be run, none of them counts. So the score is
/// the same on every run, and the verdict stands.
fn finish(sweep: Sweep<'_>) -> Result<Results<'_>> {
    let so_far = sweep.results.clone();
    match sweep.within(SCORING_TIME).run_to_end() {
        Err(error) if !matches!(error, Error::Stopped) => Ok(so_far),
        other => other,
    }
}
