//! One process on its way through all the cases.

use super::{Details, Fault, Judgement, Outcome, Run, Runner, Verdict};
use crate::check::{Error, Listener, Progress, Result};
use crate::solver::Position;
use crate::solver::slip::Returned;

const CASES_BETWEEN_UPDATES: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub passed: usize,
    pub tried: usize,
    /// How many cases there are.
    pub total: usize,
}

impl Score {
    pub const fn is_partial(self) -> bool {
        self.tried < self.total
    }
}

/// How a solution did on the cases that it was asked about.
pub(in crate::check) struct Results<'a> {
    pub cases: &'a [Position],
    /// Whether it passed, for each case that it was asked about.
    pub passes: Vec<bool>,
    /// What came back, for each case that it survived.
    pub returned: Vec<Returned>,
    /// The fault that ended the process, if one did.
    pub last_fault: Option<Fault>,
}

impl Results<'_> {
    pub fn score(&self) -> Score {
        let passed = self.passes.iter().filter(|&&passed| passed).count();
        Score { passed, tried: self.passes.len(), total: self.cases.len() }
    }
}

pub(in crate::check) struct Sweep<'a> {
    process: Box<dyn Run + 'a>,
    results: Results<'a>,
}

impl<'a> Sweep<'a> {
    pub fn start(runner: Runner<'a>, cases: &'a [Position], options: &[&str]) -> Result<Self> {
        let results = Results { cases, passes: Vec::new(), returned: Vec::new(), last_fault: None };
        Ok(Self { process: runner.start_with(cases, options)?, results })
    }

    /// The cases that it has been asked about.
    pub fn ran(&self) -> &'a [Position] {
        &self.results.cases[..self.results.passes.len()]
    }

    /// What the process has shown by the end of the latest case.
    pub fn details(&mut self) -> Details {
        self.process.details()
    }

    /// Goes on to the next case that fails, if there is one and the process lives.
    pub fn run_to_failure(&mut self, listener: Listener) -> Result<Option<Outcome>> {
        let Results { cases, passes, returned, last_fault } = &mut self.results;
        while let (Some(case), None) = (cases.get(passes.len()), &last_fault) {
            if passes.len().is_multiple_of(CASES_BETWEEN_UPDATES) {
                listener(Progress::Running { done: passes.len(), total: cases.len() });
            }
            let outcome = self.process.ask(case)?;
            match &outcome {
                Ok(got) => returned.push(Returned::of(got)),
                Err(fault) if fault.is_survived() => returned.push(fault.returned()),
                Err(fault) => *last_fault = Some(fault.clone()),
            }
            passes.push(Verdict::of(case, &outcome, None) == Verdict::Pass);
            if passes.last() == Some(&false) {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// The same, with all that is known of that case.
    pub fn judge_first_failure(&mut self, listener: Listener) -> Result<Option<Judgement>> {
        let failure = self.run_to_failure(listener)?.zip(self.ran().last());
        let judgement = failure.map(|(outcome, case)| Judgement::of(case, outcome, self.details()));
        if let Some(ended) = judgement.as_ref().filter(|it| !it.is_survived()) {
            self.results.last_fault = ended.fault().cloned();
        }
        Ok(judgement)
    }

    /// Goes on for as long as the process can, or until it is stopped, and ends it.
    pub fn run_to_end(mut self) -> Result<Results<'a>> {
        loop {
            match self.run_to_failure(&|_| {}) {
                Ok(Some(_)) => {}
                Ok(None) | Err(Error::Stopped) => return Ok(self.results),
                Err(error) => return Err(error),
            }
        }
    }
}
