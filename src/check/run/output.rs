//! A solution's output, line by line, within the limit on what it may print.

use std::mem;
use std::time::Instant;

use super::{Fault, Runner};
use crate::check::Result;
use crate::check::child::{Child, Event, Limit};
use crate::check::scratch::Scratch;

const MOST_MEBIBYTES: usize = 1;
const MOST_BYTES: usize = MOST_MEBIBYTES << 20;

pub(super) struct LineReader<'a> {
    pub runner: Runner<'a>,
    pub child: Child,
    /// Declared after the child, so that it is removed after the child has gone.
    pub folder: Scratch,
    /// Output that has not been looked at starts at `cursor`.
    output: Vec<u8>,
    cursor: usize,
    /// What the solution has printed for the present case.
    pub printed: Vec<u8>,
}

impl<'a> LineReader<'a> {
    pub const fn new(runner: Runner<'a>, child: Child, folder: Scratch) -> Self {
        Self { runner, child, folder, output: Vec::new(), cursor: 0, printed: Vec::new() }
    }

    /// The next whole line, or why none will come. Standard error, if it is apart, counts as printed.
    pub fn next(&mut self, deadline: Instant) -> Result<Result<Vec<u8>, Fault>> {
        let fault = loop {
            let rest = &self.output[self.cursor..];
            if let Some(end) = rest.iter().position(|&byte| byte == b'\n') {
                self.cursor += end + 1;
                return Ok(Ok(rest[..=end].to_vec()));
            }
            self.output.drain(..mem::take(&mut self.cursor));
            if self.printed.len() + self.output.len() > MOST_BYTES {
                break Fault::Broke(Limit::PrintedMebibytes(MOST_MEBIBYTES));
            }
            match self.child.wait(deadline, self.runner.stop)? {
                Event::Out(bytes) => self.output.extend(bytes),
                Event::Err(bytes) => self.printed.extend(bytes),
                Event::Broke(limit) => break Fault::Broke(limit),
                Event::Exited(status) => break Fault::Ended(status),
                Event::TimedOut => break Fault::Silent(self.runner.timeout),
            }
        };
        self.printed.append(&mut self.output);
        Ok(Err(fault))
    }

    /// Takes in what has come on standard error, which is another pipe and may be a moment behind.
    pub fn catch_up(&mut self) {
        while self.printed.len() < MOST_BYTES
            && let Ok(event) = self.child.wait(Instant::now(), self.runner.stop)
        {
            match event {
                Event::Err(bytes) => self.printed.extend(bytes),
                Event::Out(bytes) => return self.output.extend(bytes),
                _ => return,
            }
        }
    }
}
