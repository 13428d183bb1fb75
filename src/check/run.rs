//! One process, asked about a list of positions.

use std::time::{Duration, Instant};
use std::{fs, mem};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::Stopped;
use super::process::{Event, Process, Stop, Wiring};
use super::program::Program;
use crate::board::{Piece, Square};
use crate::notation::{self, Form};
use crate::solver::{Arguments, Position};

/// What starts a driver's reply, anywhere in a line.
const MARK: &[u8] = b"\x1erayboard:";
const MOST_OUTPUT: usize = 1 << 20;
/// Added to the time limit while a driver loads, and for a command's first answer.
const LOADING: Duration = Duration::from_secs(5);
const STARTING: Duration = Duration::from_secs(1);

/// What became of one case.
pub(super) enum Outcome {
    Returned(Value),
    /// These words finish "the solution ...".
    Faulted(String),
    TimedOut(String),
}

pub(super) struct Run<'a> {
    program: &'a Program,
    process: Process,
    timeout: Duration,
    stop: Stop<'a>,
    /// Output that has not been looked at starts at `cursor`.
    output: Vec<u8>,
    cursor: usize,
    printed: Vec<u8>,
    is_first: bool,
    /// Whether the driver has loaded the file, so that faults are the cases' own.
    pub is_ready: bool,
}

impl<'a> Run<'a> {
    /// Starts a process that [`Self::ask`] must be called on for each of `cases`, in order.
    pub fn start(
        program: &'a Program,
        cases: &[Position],
        timeout: Duration,
        stop: Stop<'a>,
    ) -> Result<Self> {
        ensure!(!stop(), Stopped);
        let is_ready = program.wiring == Wiring::Dialogue;
        if !is_ready {
            // A driver takes its cases from a file, which leaves standard input at its end.
            fs::write(
                program.scratch.path().join("cases.txt"),
                cases.iter().map(line).collect::<String>(),
            )
            .context("cannot write a temporary file")?;
        }
        Ok(Self {
            program,
            process: program.start()?,
            timeout,
            stop,
            output: Vec::new(),
            cursor: 0,
            printed: Vec::new(),
            is_first: true,
            is_ready,
        })
    }

    pub fn ask(&mut self, case: &Position) -> Result<Outcome> {
        let mut allowed = self.timeout;
        if self.program.wiring == Wiring::Dialogue {
            self.process.send(notation::write(case, Form::Json).unwrap_or_default() + "\n");
        }
        if mem::take(&mut self.is_first) {
            allowed += if self.is_ready { STARTING } else { LOADING };
        }
        self.printed.clear();
        let mut deadline = Instant::now() + allowed;
        loop {
            while let Some((kind, text)) = self.next_reply() {
                match kind.as_str() {
                    "ready" => {
                        (self.is_ready, self.printed, deadline) =
                            (true, Vec::new(), Instant::now() + self.timeout);
                    }
                    "fatal" => bail!("the solution does not load: {text}"),
                    "error" => return Ok(Outcome::Faulted(format!("failed: {text}"))),
                    _ => {
                        return Ok(serde_json::from_str(&text).map_or_else(
                            |_| {
                                Outcome::Faulted(format!(
                                    "answered {}, which is not JSON",
                                    super::excerpt(&text)
                                ))
                            },
                            Outcome::Returned,
                        ));
                    }
                }
            }
            if self.printed.len() + self.output.len() > MOST_OUTPUT {
                return Ok(self.give_up(Outcome::Faulted, "printed more than 1 MiB for one case"));
            }
            match self.process.wait(deadline, self.stop)? {
                Event::Out(bytes) => self.output.extend(bytes),
                Event::Err(bytes) => self.printed.extend(bytes),
                Event::Stopped => bail!(Stopped),
                Event::Overgrown(excess) => return Ok(self.give_up(Outcome::Faulted, &excess)),
                Event::Exited(status) => {
                    return Ok(self.give_up(
                        Outcome::Faulted,
                        &format!("ended without an answer ({status})"),
                    ));
                }
                Event::TimedOut => {
                    let advice = match self.program.wiring {
                        Wiring::Merged => "",
                        Wiring::Dialogue => {
                            ". A command must write one JSON line for each line that it reads, and flush it; debugging goes to standard error"
                        }
                    };
                    return Ok(self.give_up(
                        Outcome::TimedOut,
                        &format!("gave no answer in {} s{advice}", self.timeout.as_secs_f64()),
                    ));
                }
            }
        }
    }

    /// What the solution printed for the last case.
    pub fn printed(&mut self) -> String {
        if self.program.wiring == Wiring::Dialogue {
            // Standard error is another pipe, and may be a moment behind.
            while self.printed.len() < MOST_OUTPUT
                && let Ok(Event::Err(bytes)) = self.process.wait(Instant::now(), self.stop)
            {
                self.printed.extend(bytes);
            }
        }
        self.program.text(&self.printed)
    }

    fn give_up(&mut self, outcome: fn(String) -> Outcome, cause: &str) -> Outcome {
        self.printed.append(&mut self.output);
        outcome(if self.is_ready {
            cause.to_owned()
        } else {
            format!("{cause}, while its file was loading")
        })
    }

    /// The next reply's kind and text. What comes before it was printed.
    fn next_reply(&mut self) -> Option<(String, String)> {
        while let Some(length) = self.output[self.cursor..].iter().position(|&byte| byte == b'\n') {
            let line = &self.output[self.cursor..=self.cursor + length];
            self.cursor += line.len();
            if self.program.wiring == Wiring::Dialogue && !line.trim_ascii().is_empty() {
                return Some(("answer".into(), self.program.text(line.trim_ascii())));
            }
            let (printed, reply) = line.split_at(
                line.windows(MARK.len()).position(|window| window == MARK).unwrap_or(line.len()),
            );
            self.printed.extend(printed);
            if let Some((kind, text)) =
                self.program.text(reply.get(MARK.len()..).unwrap_or_default()).split_once(' ')
            {
                return Some((kind.into(), text.trim_end().replace('\x1f', "\n")));
            }
        }
        self.output.drain(..mem::take(&mut self.cursor));
        None
    }
}

/// A case for a driver: 64 cells, or two squares, or the king's digits and then the queens'.
fn line(position: &Position) -> String {
    let board = position.board();
    let singles = position.puzzle().singles().filter_map(|piece| board.find(piece));
    let mut line: String = match position.puzzle().rules().arguments {
        Arguments::Grid => {
            Square::all().map(|square| board.get(square).map_or('.', Piece::letter)).collect()
        }
        Arguments::Squares => {
            singles.flat_map(|square| [square.file().to_ascii_uppercase(), square.rank()]).collect()
        }
        Arguments::Pairs => singles
            .chain(board.queens().iter().copied())
            .flat_map(|square| [square.row(), square.column()])
            .map(|index| char::from(b'0' + index))
            .collect(),
    };
    line.push('\n');
    line
}
