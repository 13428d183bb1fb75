//! One process, asked about one position after another.

mod attempt;
mod command;
mod crash;
mod driver;
mod fault;
mod output;
mod record;
mod sweep;

use std::slice;
use std::time::Duration;

use serde_json::Value;

pub(crate) use self::attempt::{Attempt, Details, Verdict};
use self::command::CommandRun;
pub(super) use self::driver::{DriverRun, Heard};
pub(crate) use self::fault::Fault;
pub(crate) use self::record::{ONLY_PYTHON, Replay};
pub(super) use self::sweep::{Results, Sweep};
use super::build::DriverMode;
use super::{Error, Program, Result, Stop, TIMEOUT};
use crate::solver::Position;

const MOST_STRETCH: f64 = 10.0;

/// A running solution: a file in its language's driver, or a user's command.
pub(super) trait Run: Send {
    /// What it returns for the case, or why it does not.
    fn ask(&mut self, case: &Position) -> Result<Result<Value, Fault>>;

    /// What the process has shown by the end of the latest case.
    fn details(&mut self) -> Details;

    fn judge(&mut self, case: &Position) -> Result<Attempt> {
        Ok(Attempt::of(case, self.ask(case)?, self.details()))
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
        self.start_for(DriverMode::Answer, first_cases)
    }

    pub(super) fn start_for(
        self,
        mode: DriverMode,
        first_cases: &[Position],
    ) -> Result<Box<dyn Run + 'a>> {
        if (self.stop)() {
            return Err(Error::Stopped);
        }
        Ok(match &self.program.driver {
            Some(driver) => Box::new(DriverRun::start(self, driver, first_cases, mode)?),
            None => Box::new(CommandRun::start(self)?),
        })
    }

    /// A time for work on many cases. A longer timeout stands for a slower machine, and stretches it.
    pub(super) fn stretched(self, time: Duration) -> Duration {
        time.mul_f64(self.timeout.div_duration_f64(TIMEOUT).clamp(1.0, MOST_STRETCH))
    }

    /// Judges one position in a fresh process.
    pub fn try_alone(self, position: &Position) -> Result<Attempt> {
        self.start(slice::from_ref(position))?.judge(position)
    }
}

fn parse_answer(text: String) -> Result<Value, Fault> {
    serde_json::from_str(&text).map_err(|_| Fault::NotJson(text))
}
