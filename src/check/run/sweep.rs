//! One process on its way through all the cases.

use super::{Details, Fault, Judgement, Run, Runner, Verdict};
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

pub(in crate::check) struct Sweep<'a> {
    /// `None` once it cannot be asked again.
    process: Option<Box<dyn Run + 'a>>,
    pub cases: &'a [Position],
    /// Whether it passed, for each case that it was asked about.
    pub passes: Vec<bool>,
    /// What came back, for each case that it survived.
    pub results: Vec<Returned>,
    /// Whether it ended at a case that got no answer in time.
    pub has_hung: bool,
}

impl<'a> Sweep<'a> {
    pub fn start(runner: Runner<'a>, cases: &'a [Position], options: &[&str]) -> Result<Self> {
        let process = Some(runner.start_with(cases, options)?);
        Ok(Self { process, cases, passes: Vec::new(), results: Vec::new(), has_hung: false })
    }

    /// Goes on to the next case that fails, if there is one and the process lives.
    pub fn run_to_failure(&mut self, listener: Listener) -> Result<Option<Judgement>> {
        while let (Some(process), Some(case)) =
            (&mut self.process, self.cases.get(self.passes.len()))
        {
            let done = self.passes.len();
            if done.is_multiple_of(CASES_BETWEEN_UPDATES) {
                listener(Progress::Running { done, total: self.cases.len() });
            }
            let outcome = process.ask(case)?;
            let passes = Verdict::of(case, &outcome, None) == Verdict::Pass;
            self.passes.push(passes);
            if let (true, Ok(got)) = (passes, &outcome) {
                self.results.push(Returned::of(got));
                continue;
            }
            let judgement = Judgement::of(case, outcome, process.details());
            if judgement.is_survived() {
                self.results.push(judgement.returned());
            } else {
                self.process = None;
                self.has_hung = judgement.fault().is_some_and(Fault::is_timeout);
            }
            return Ok(Some(judgement));
        }
        Ok(None)
    }

    /// Goes on for as long as the process can, or until it is stopped, and ends it.
    pub fn run_to_end(mut self, listener: Listener) -> Result<Self> {
        loop {
            match self.run_to_failure(listener) {
                Ok(Some(_)) => {}
                Ok(None) | Err(Error::Stopped) => return Ok(Self { process: None, ..self }),
                Err(error) => return Err(error),
            }
        }
    }

    /// What the living process has shown of itself.
    pub fn details(&mut self) -> Details {
        self.process.as_mut().map(|process| process.details()).unwrap_or_default()
    }

    pub fn score(&self) -> Score {
        let passed = self.passes.iter().filter(|&&passed| passed).count();
        Score { passed, tried: self.passes.len(), total: self.cases.len() }
    }
}
