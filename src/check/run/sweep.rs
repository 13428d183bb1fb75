//! A solution on its way through all the cases.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::Value;

use super::{Attempt, Details, Fault, Run, Runner};
use crate::check::build::DriverMode;
use crate::check::{Cases, Error, Result, Score};
use crate::solver::Position;
use crate::solver::slip::Returned;

const CASES_BETWEEN_UPDATES: usize = 200;
/// How long a solution runs before its pace is judged.
const TIME_TO_SHOW_PACE: Duration = Duration::from_secs(10);

/// How a solution did on the cases that it was asked about.
#[derive(Clone)]
pub(in crate::check) struct Results<'a> {
    pub cases: &'a Cases,
    /// For each case, whether it passed, if it was tried.
    pub passes: Vec<Option<bool>>,
    /// What came back, for each case that it survived.
    pub returned: Vec<Returned>,
    pub has_hung: bool,
}

impl Results<'_> {
    pub fn score(&self) -> Score {
        Score::of(self.passes.iter().copied())
    }

    /// What it returned, if that was the same on every case that has run.
    pub fn one_answer_so_far(&self) -> Option<Returned> {
        let only = self.returned.iter().all_equal_value().ok()?;
        (!matches!(only, Returned::BadIndex | Returned::Other)).then(|| only.clone())
    }

    /// The same, if every case has run.
    pub fn one_answer(&self) -> Option<Returned> {
        self.one_answer_so_far().filter(|_| self.returned.len() == self.passes.len())
    }
}

/// All cases run in one process. If that crashes, a new one goes on with the next rung.
pub(in crate::check) struct Sweep<'a> {
    runner: Runner<'a>,
    mode: DriverMode,
    process: Box<dyn Run + 'a>,
    has_crashed: bool,
    /// The index of the case to ask about next.
    next: usize,
    /// Since when, and from which case, its pace is measured; and how long all cases may take.
    pace: Option<(Instant, usize, Duration)>,
    pub results: Results<'a>,
}

impl<'a> Sweep<'a> {
    pub fn start(runner: Runner<'a>, cases: &'a Cases, mode: DriverMode) -> Result<Self> {
        let passes = vec![None; cases.positions.len()];
        let results = Results { cases, passes, returned: Vec::new(), has_hung: false };
        let process = runner.start_for(mode, &cases.positions)?;
        Ok(Self { runner, mode, process, has_crashed: false, next: 0, pace: None, results })
    }

    /// From now on, it ends in [`Error::TooSlow`] once its pace shows that it would take longer.
    pub fn within(self, time: Duration) -> Self {
        Self { pace: Some((Instant::now(), self.next, self.runner.stretched(time))), ..self }
    }

    /// What the process has shown by the end of the latest case.
    pub fn details(&mut self) -> Details {
        self.process.details()
    }

    /// Runs up to the first case that fails, if one does. Gives the cases up to that one, and all
    /// that is known of it. `tell` hears how many cases are done.
    pub fn first_failure(
        &mut self,
        tell: &dyn Fn(usize),
    ) -> Result<Option<(&'a [Position], Attempt)>> {
        let positions = &self.results.cases.positions;
        for (index, case) in positions.iter().enumerate() {
            if index.is_multiple_of(CASES_BETWEEN_UPDATES) {
                tell(index);
            }
            let outcome = self.ask_next()?;
            if self.results.passes[index] == Some(false) {
                let attempt = Attempt::of(case, outcome, self.details());
                if attempt.details.was_loading {
                    self.next = positions.len();
                }
                return Ok(Some((&positions[..=index], attempt)));
            }
        }
        Ok(None)
    }

    /// Runs the cases that are left.
    pub fn run_to_end(mut self) -> Result<Results<'a>> {
        while self.next < self.results.passes.len() {
            drop(self.ask_next()?);
        }
        Ok(self.results)
    }

    fn ask_next(&mut self) -> Result<Result<Value, Fault>> {
        let (index, cases) = (self.next, self.results.cases);
        if self.is_too_slow() {
            return Err(Error::TooSlow);
        }
        if self.has_crashed {
            self.process = self.runner.start_for(self.mode, &cases.positions[index..])?;
        }
        let outcome = self.process.ask(&cases.positions[index])?;
        let got = outcome.as_ref().map_or_else(Fault::returned, Returned::of);
        self.results.passes[index] = Some(cases.is_right(index, &got));
        self.has_crashed = outcome.as_ref().is_err_and(|fault| !fault.is_survived());
        self.results.has_hung = outcome.as_ref().is_err_and(Fault::is_timeout);
        self.next = if self.results.has_hung {
            // Each further hang would cost the whole timeout.
            cases.positions.len()
        } else if self.has_crashed {
            cases.after_rung_of(index)
        } else {
            self.results.returned.push(got);
            index + 1
        };
        Ok(outcome)
    }

    fn is_too_slow(&self) -> bool {
        let Some((start, first, allowed)) = self.pace else { return false };
        let (taken, done, total) = (start.elapsed(), self.next - first, self.results.passes.len());
        taken > TIME_TO_SHOW_PACE
            && taken.as_millis() * total as u128 > allowed.as_millis() * done as u128
    }
}
