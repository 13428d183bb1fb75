//! A whole check: the verdict, the score and the cause.

use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::confirm::confirm;
use super::judgement::Details;
use super::run::{Outcome, Run, Runner};
use super::{Failure, Finding, Function, Judgement, Progress, Report, Score, Stopped};
use crate::solver::Position;
use crate::solver::slip::{Cause, Reply, right_reply};

const CASES_BETWEEN_UPDATES: usize = 200;
/// How long the other cases may take once one has failed.
const SCORING_TIME: Duration = Duration::from_secs(10);

/// Who is told how a check is going. It is called on more than one thread.
pub(crate) trait Listener: Sync {
    fn progress(&self, _: Progress) {}

    /// The verdict is known, and the score, the cause and any clue are still to come.
    fn failed(&self, _: &Report) {}
}

/// Nobody.
impl Listener for () {}

/// Runs every case in one process. The first failure is confirmed and shrunk meanwhile.
pub(crate) fn check(runner: Runner, cases: &[Position], listener: &dyn Listener) -> Result<Report> {
    let cut_off = OnceLock::<Instant>::new();
    let is_over = || (runner.stop)() || cut_off.get().is_some_and(|&end| Instant::now() > end);
    let process = Runner { stop: &is_over, ..runner }.start(cases)?;
    let mut sweep = Sweep { process, cases, replies: Vec::new(), passed: 0, tried: 0 };

    let failed = sweep.run_to_failure(&|progress| listener.progress(progress))?;
    let details = sweep.process.details();
    let mut report = report_without_verdict(runner, &details, sweep.tried);
    let Some(outcome) = failed else { return Ok(Report { score: Some(sweep.score()), ..report }) };
    let (ran, position) = (&cases[..sweep.tried], cases[sweep.tried - 1].clone());
    let judgement = Judgement::of(&position, outcome, details);
    let (goes_on, is_loaded) = (judgement.is_survived(), !judgement.details.was_loading);
    let failure = Failure { position, judgement, finding: Finding::WhileLoading };

    listener.progress(Progress::Shrinking);
    cut_off.get_or_init(|| Instant::now() + SCORING_TIME);
    let look_into_failure = || {
        report.failure = Some(if is_loaded { confirm(runner, ran, failure)? } else { failure });
        listener.failed(&report);
        if let Some(Failure { position, judgement, .. }) = &mut report.failure {
            judgement.details.clue = runner.clue(position, judgement);
        }
        anyhow::Ok(report)
    };
    let (report, score, replies) = thread::scope(|scope| {
        let shrinking = scope.spawn(look_into_failure);
        let progress = |progress| {
            if shrinking.is_finished() {
                listener.progress(progress);
            }
        };
        match if goes_on { sweep.run_to_end(&progress) } else { Ok(()) } {
            Err(error) if !error.is::<Stopped>() || (runner.stop)() => return Err(error),
            Ok(()) | Err(_) => {}
        }
        let (score, replies) = sweep.finish();
        let report = shrinking.join().map_err(|_| anyhow!("shrinking ended in a panic"))??;
        Ok((report, score, replies))
    })?;

    // What depends on earlier calls, or on chance, is no variation of the walk.
    let finding = report.failure.as_ref().map(|failure| failure.finding);
    let is_steady = matches!(finding, Some(Finding::Smallest | Finding::Unshrunk));
    let cause = (is_steady && replies.len() == cases.len()).then(|| Cause::find(cases, &replies));
    Ok(Report { score: Some(score), cause: cause.flatten(), ..report })
}

fn report_without_verdict(runner: Runner, details: &Details, cases: usize) -> Report {
    let program = runner.program;
    let function = program.driver.as_ref().map(|driver| Function {
        line: details.line.unwrap_or(driver.function.line),
        ..driver.function.clone()
    });
    Report {
        puzzle: program.puzzle,
        function,
        cases,
        load_errors: details.load_errors.clone(),
        lack: program.lack,
        failure: None,
        score: None,
        cause: None,
    }
}

/// One process on its way through the cases.
struct Sweep<'a> {
    process: Box<dyn Run + 'a>,
    cases: &'a [Position],
    /// One for each case that it has survived.
    replies: Vec<Reply>,
    passed: usize,
    tried: usize,
}

impl Sweep<'_> {
    /// Goes on to the next case that fails, and returns its outcome.
    fn run_to_failure(&mut self, progress: &dyn Fn(Progress)) -> Result<Option<Outcome>> {
        while let Some(case) = self.cases.get(self.tried) {
            if self.tried.is_multiple_of(CASES_BETWEEN_UPDATES) {
                progress(Progress::Running { done: self.tried, total: self.cases.len() });
            }
            let outcome = self.process.ask(case)?;
            self.tried += 1;
            let reply = match &outcome {
                Ok(value) => Reply::of(value),
                Err(fault) if fault.is_survived() => Reply::Threw,
                Err(_) => return Ok(Some(outcome)),
            };
            let is_right = right_reply(case).as_ref() == Some(&reply);
            self.replies.push(reply);
            if !is_right {
                return Ok(Some(outcome));
            }
            self.passed += 1;
        }
        Ok(None)
    }

    /// Goes on for as long as the process can.
    fn run_to_end(&mut self, progress: &dyn Fn(Progress)) -> Result<()> {
        while self.run_to_failure(progress)?.is_some() && self.replies.len() == self.tried {}
        Ok(())
    }

    const fn score(&self) -> Score {
        Score { passed: self.passed, tried: self.tried, total: self.cases.len() }
    }

    /// Ends the process.
    fn finish(self) -> (Score, Vec<Reply>) {
        (self.score(), self.replies)
    }
}
