//! A user's command, which answers each line of JSON with one.

use std::mem;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::output::LineReader;
use super::{Details, Fault, Run, Runner, parse_answer};
use crate::check::Result;
use crate::check::build::DriverMode;
use crate::check::scratch::Scratch;
use crate::notation::{self, Form};
use crate::solver::Position;

/// Added to the time limit for the first answer.
const STARTING: Duration = Duration::from_secs(1);

pub(super) struct CommandRun<'a> {
    lines: LineReader<'a>,
    extra_time: Duration,
}

impl<'a> CommandRun<'a> {
    pub fn start(runner: Runner<'a>) -> Result<Self> {
        let folder = Scratch::new()?;
        let child = runner.program.start(folder.path(), "", DriverMode::Answer)?;
        Ok(Self { lines: LineReader::new(runner, child, folder), extra_time: STARTING })
    }
}

impl Run for CommandRun<'_> {
    fn ask(&mut self, case: &Position) -> Result<Result<Value, Fault>> {
        let deadline = Instant::now() + self.lines.runner.timeout + mem::take(&mut self.extra_time);
        self.lines.child.send(notation::write(case, Form::Json).unwrap_or_default() + "\n");
        self.lines.printed.clear();
        loop {
            return Ok(match self.lines.next(deadline)? {
                Ok(line) if line.trim_ascii().is_empty() => continue,
                Ok(line) => parse_answer(String::from_utf8_lossy(line.trim_ascii()).into_owned()),
                Err(Fault::Silent(time)) => Err(Fault::SilentCommand(time)),
                Err(fault) => Err(fault),
            });
        }
    }

    fn details(&mut self) -> Details {
        self.lines.catch_up();
        Details {
            printed: String::from_utf8_lossy(&self.lines.printed).into(),
            ..Details::default()
        }
    }
}
