//! Finding out why a solution has failed.
//!
//! This thread confirms and shrinks the failure. Meanwhile one thread scores the other cases, and
//! one searches for the line. The listener hears each result as it comes.

use std::sync::{Arc, OnceLock};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

use super::build::DriverMode;
use super::confirm::{can_shrink, confirm};
use super::run::{Results, Sweep};
use super::search::{Passes, find_fix};
use super::{
    Attempt, Cases, Error, FailingBoard, Failure, Fix, Goal, Listener, Progress, Report, Rerun,
    Result, Runner,
};
use crate::background::joined;
use crate::solver::Position;
use crate::solver::slip::Cause;

/// How long the other cases may take once one has failed.
const SCORING_TIME: Duration = Duration::from_mins(2);

/// Looks into the first failure, which is the `attempt` on the last of the cases that `ran`.
pub(super) fn find_out_why(
    runner: Runner,
    sweep: Sweep,
    ran: &[Position],
    attempt: Attempt,
    goal: Goal,
    listener: Listener,
) -> Result<Report> {
    let (cases, last) = (sweep.results.cases, ran.len() - 1);
    let rung = cases.rung(last);
    let unscored = Report::new(runner.program, &attempt.details, ran.len()).so_far(&sweep.results);
    let report_on = |it: &FailingBoard| Report { failure: Some(it.clone()), ..unscored.clone() };
    let tell = |report: Report| listener(Progress::Explaining(report.into()));
    let first = FailingBoard { position: ran[last].clone(), attempt, rerun: Rerun::Unconfirmed };
    let is_final_board = !can_shrink(rung);
    if is_final_board {
        tell(report_on(&first));
    } else {
        listener(Progress::Shrinking);
    }

    let passes = OnceLock::new();
    thread::scope(|scope| {
        let scoring = scope.spawn(|| {
            let scored = score(runner, sweep);
            passes.get_or_init(|| scored.iter().flat_map(|it| it.0.passes.clone()).collect());
            scored
        });
        let search_on = |it: &FailingBoard| Search::start(scope, runner, cases, it, goal, &passes);
        // The search is about the board that will be shown, so it must wait for any shrinking.
        let can_start = is_final_board && !first.attempt.details.was_loading;
        let early_search = can_start.then(|| search_on(&first));

        let mut failure = confirm(runner, ran, first, rung)?;
        let kind = report_on(&failure).kind_of_failure();
        let can_search = kind.is_some_and(Failure::can_be_searched);
        let search = can_search.then(|| early_search.unwrap_or_else(|| search_on(&failure)));
        tell(report_on(&failure));

        if failure.rerun.is_steady() {
            runner.look_into(&failure.position, &mut failure.attempt);
            tell(report_on(&failure));
        }

        let (results, cause) = joined(scoring)?;
        // What depends on earlier calls, or on chance, is no variation of the walk.
        let cause = cause.filter(|_| failure.rerun.is_steady() && kind != Some(Failure::Forbidden));
        let scored = Report { cause, ..report_on(&failure).scored(&results) };
        tell(scored.clone());

        let fix = search.map(Search::finish).unwrap_or_default();
        if (runner.stop)() { Err(Error::Stopped) } else { Ok(Report { fix, ..scored }) }
    })
}

/// The search for the line, on a thread of its own. It stops if this is dropped.
struct Search<'scope> {
    thread: ScopedJoinHandle<'scope, Fix>,
    /// The thread goes on for as long as this exists.
    wanted: Arc<()>,
}

impl<'scope> Search<'scope> {
    /// The thread waits for the solution's own `passes` only once it needs them.
    fn start(
        scope: &'scope Scope<'scope, '_>,
        runner: Runner<'scope>,
        cases: &'scope Cases,
        failure: &FailingBoard,
        goal: Goal,
        passes: &'scope OnceLock<Passes>,
    ) -> Self {
        let wanted = Arc::new(());
        let (if_wanted, failure) = (Arc::downgrade(&wanted), failure.clone());
        let thread = scope.spawn(move || {
            let stop = || (runner.stop)() || if_wanted.upgrade().is_none();
            let runner = Runner { stop: &stop, ..runner };
            find_fix(runner, cases, &failure, goal, &|| passes.wait().clone())
        });
        Self { thread, wanted }
    }

    fn finish(self) -> Fix {
        let fix = joined(self.thread);
        drop(self.wanted);
        fix
    }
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
pub(super) fn finish(sweep: Sweep<'_>) -> Result<Results<'_>> {
    let so_far = sweep.results.clone();
    match sweep.within(SCORING_TIME).run_to_end() {
        Err(error) if !matches!(error, Error::Stopped) => Ok(so_far),
        other => other,
    }
}
