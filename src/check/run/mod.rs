//! One process, asked about one position after another.

mod command;
mod crash;
mod driver;
mod fault;
mod judgement;
mod output;
mod record;
mod sweep;

use std::slice;
use std::time::Duration;

use serde_json::Value;

use self::command::CommandRun;
pub(super) use self::driver::{DriverRun, Heard};
pub(crate) use self::fault::{Fault, Limit};
pub(crate) use self::judgement::{Details, Judgement, Verdict};
pub(crate) use self::record::{ONLY_PYTHON, Replay};
pub(super) use self::sweep::{Results, Sweep};
use super::{Error, Program, Result, Stop, TIMEOUT};
use crate::solver::Position;

const MOST_STRETCH: f64 = 10.0;

/// What a solution returned for one case, or why it did not.
pub(super) type Outcome = Result<Value, Fault>;

/// A running solution: a file in its language's driver, or a user's command.
pub(super) trait Run: Send {
    fn ask(&mut self, case: &Position) -> Result<Outcome>;

    /// What goes with the last outcome.
    fn details(&mut self) -> Details;

    fn judge(&mut self, case: &Position) -> Result<Judgement> {
        Ok(Judgement::of(case, self.ask(case)?, self.details()))
    }
}

/// A program, and the limits to run it under.
#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub program: &'a Program,
    /// For one case.
    pub timeout: Duration,
    pub stop: Stop<'a>,
}

impl<'a> Runner<'a> {
    /// Starts a process. It must be asked about `first_cases` in order, and then about any others.
    pub(super) fn start(self, first_cases: &[Position]) -> Result<Box<dyn Run + 'a>> {
        self.start_with(first_cases, &[])
    }

    /// The same, with options for the driver.
    fn start_with(self, first_cases: &[Position], options: &[&str]) -> Result<Box<dyn Run + 'a>> {
        if (self.stop)() {
            return Err(Error::Stopped);
        }
        Ok(match &self.program.driver {
            Some(driver) => Box::new(DriverRun::start(self, driver, first_cases, options)?),
            None => Box::new(CommandRun::start(self)?),
        })
    }

    /// A time for work on many cases. A longer timeout stands for a slower machine, and stretches it.
    pub(super) fn stretched(self, time: Duration) -> Duration {
        time.mul_f64(self.timeout.div_duration_f64(TIMEOUT).clamp(1.0, MOST_STRETCH))
    }

    /// Judges one position in a fresh process.
    pub fn try_alone(self, position: &Position) -> Result<Judgement> {
        self.start(slice::from_ref(position))?.judge(position)
    }
}

fn parse_answer(text: String) -> Outcome {
    serde_json::from_str(&text).map_err(|_| Fault::NotJson(text))
}
