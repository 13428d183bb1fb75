//! One process, asked about a list of positions.

use std::time::{Duration, Instant};
use std::{fs, mem, slice};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tempfile::TempDir;

use super::child::{Child, Event, Stop};
use super::program::{self, BrokenTool, Driver, Program};
use super::{Function, Judgement, Stopped, crash};
use crate::board::{Piece, Square};
use crate::notation::{self, Form};
use crate::solver::{Arguments, Position};
use crate::text::excerpt;

/// What starts a driver's reply, anywhere in a line.
const MARK: &[u8] = b"\x1erayboard:";
const MOST_OUTPUT: usize = 1 << 20;
/// How long a toolchain may take to start a driver.
const STARTING: Duration = Duration::from_secs(20);
/// Added to the time limit while a driver loads the file.
const LOADING: Duration = Duration::from_secs(6);
/// Added to the time limit for a command's first answer.
const FIRST_ANSWER: Duration = Duration::from_secs(1);
const FLUSH_ADVICE: &str = ". A command must write one JSON line for each line that it reads, and flush it; debugging goes to standard error";

/// A program, and the limits to run it under.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub program: &'a Program,
    /// For one case.
    pub timeout: Duration,
    pub stop: Stop<'a>,
}

impl Runner<'_> {
    /// Judges one position in a fresh process.
    pub fn try_alone(self, position: &Position) -> Result<Judgement> {
        let mut run = Run::start(self, slice::from_ref(position))?;
        let judgement = Judgement::of(position, run.ask(position)?);
        Ok(run.with_details(judgement))
    }
}

/// What became of one case.
pub(super) enum Outcome {
    Returned(Value),
    /// These words finish "the solution ...".
    Faulted(String),
    TimedOut(String),
}

/// What waiting for a reply brought.
enum Heard {
    /// Its kind and its text.
    Reply(String, String),
    /// No reply will come, because the process ended or broke a limit. These words say how.
    End(String),
    Silence,
}

pub(super) struct Run<'a> {
    runner: Runner<'a>,
    child: Child,
    /// Declared after the child, so that it is removed after the child has gone.
    _folder: TempDir,
    /// Output that has not been looked at starts at `cursor`.
    output: Vec<u8>,
    cursor: usize,
    printed: Vec<u8>,
    is_first: bool,
    is_ready: bool,
    /// The line of the function, if the driver has told it.
    line: Option<usize>,
    pub load_errors: Vec<String>,
}

impl<'a> Run<'a> {
    /// Starts a process that must then be asked about each of `cases`, in order.
    pub fn start(runner: Runner<'a>, cases: &[Position]) -> Result<Self> {
        ensure!(!(runner.stop)(), Stopped);
        let (program, folder) = (runner.program, program::scratch()?);
        if program.driver.is_some() {
            // A driver takes its cases from a file, which leaves standard input at its end.
            fs::write(folder.path().join("cases.txt"), cases.iter().map(line).collect::<String>())
                .context("cannot write a temporary file")?;
        }
        let mut run = Self {
            runner,
            child: program.start(folder.path())?,
            _folder: folder,
            output: Vec::new(),
            cursor: 0,
            printed: Vec::new(),
            is_first: true,
            is_ready: false,
            line: None,
            load_errors: Vec::new(),
        };
        if program.driver.is_none() {
            return Ok(run);
        }
        // Until the driver speaks, none of the solution has run.
        let ending = match run.listen(Instant::now() + STARTING)? {
            Heard::Reply(kind, _) if kind == "started" => return Ok(run),
            Heard::Reply(_, text) => format!("failed: {text}"),
            Heard::End(words) => words.replace("without an answer", "before the solution ran"),
            Heard::Silence => format!("did not start in {} s", STARTING.as_secs()),
        };
        bail!(BrokenTool::new(program.command(), &ending, &program.text(&run.printed)))
    }

    /// The index and the judgement of the first case that fails. `before_each` is told each index.
    pub fn first_failure(
        &mut self,
        cases: &[Position],
        before_each: &dyn Fn(usize),
    ) -> Result<Option<(usize, Judgement)>> {
        for (index, position) in cases.iter().enumerate() {
            before_each(index);
            let judgement = Judgement::of(position, self.ask(position)?);
            if !judgement.is_pass() {
                return Ok(Some((index, self.with_details(judgement))));
            }
        }
        Ok(None)
    }

    /// Whether the file has loaded, so that faults are the cases' own.
    pub const fn is_loaded(&self) -> bool {
        self.is_ready || self.driver().is_none()
    }

    pub fn function(&self) -> Option<Function> {
        let function = self.driver()?.function.clone();
        Some(Function { line: self.line.unwrap_or(function.line), ..function })
    }

    const fn driver(&self) -> Option<&'a Driver> {
        self.runner.program.driver.as_ref()
    }

    fn ask(&mut self, case: &Position) -> Result<Outcome> {
        let timeout = self.runner.timeout;
        let mut deadline = Instant::now() + timeout;
        if self.driver().is_none() {
            self.child.send(notation::write(case, Form::Json).unwrap_or_default() + "\n");
        }
        if mem::take(&mut self.is_first) {
            deadline += if self.driver().is_some() { LOADING } else { FIRST_ANSWER };
        }
        self.printed.clear();
        loop {
            let stage = if self.is_loaded() { "" } else { ", while its file was loading" };
            let (kind, text) = match self.listen(deadline)? {
                Heard::Reply(kind, text) => (kind, text),
                Heard::End(words) => {
                    return Ok(Outcome::Faulted(self.crash().unwrap_or(words) + stage));
                }
                Heard::Silence => {
                    let advice = if self.driver().is_some() { stage } else { FLUSH_ADVICE };
                    let seconds = timeout.as_secs_f64();
                    return Ok(Outcome::TimedOut(format!("gave no answer in {seconds} s{advice}")));
                }
            };
            match kind.as_str() {
                "warning" => self.load_errors.push(self.with_hint(&text)),
                "ready" => {
                    (self.is_ready, self.line) = (true, text.parse().ok());
                    (self.printed, deadline) = (Vec::new(), Instant::now() + timeout);
                }
                "fatal" => {
                    let earlier = self.load_errors.first().cloned();
                    bail!(
                        "the solution does not load: {}",
                        earlier.unwrap_or(self.with_hint(&text))
                    )
                }
                "misfit" => {
                    let signature = self.driver().map(|it| it.language.signature(case.puzzle()));
                    let words =
                        format!("cannot be called: {text}. {}", signature.unwrap_or_default());
                    ensure!(self.is_ready, "the solution {words}");
                    return Ok(Outcome::Faulted(words));
                }
                "error" => {
                    return Ok(Outcome::Faulted(format!("failed: {}", self.with_hint(&text))));
                }
                "answer" => {
                    let not_json = |_| {
                        Outcome::Faulted(format!("answered {}, which is not JSON", excerpt(&text)))
                    };
                    return Ok(serde_json::from_str(&text).map_or_else(not_json, Outcome::Returned));
                }
                unknown => {
                    bail!("the driver gave a reply of an unknown kind: {}", excerpt(unknown))
                }
            }
        }
    }

    fn with_hint(&self, error: &str) -> String {
        match self.driver().and_then(|driver| driver.language.hint(error)) {
            Some(hint) => format!("{error}. {hint}"),
            None => error.to_owned(),
        }
    }

    /// Takes the runtime's report of a crash out of what was printed, and words it.
    fn crash(&mut self) -> Option<String> {
        let output = String::from_utf8_lossy(&self.printed).into_owned();
        let (printed, cause) = crash::explain(&output, self.driver()?.language.copy())?;
        self.printed = printed.trim_end().into();
        Some(format!("failed: {}", self.runner.program.text(cause.as_bytes())))
    }

    /// Adds what the solution printed for the last case, and what failed while it loaded.
    fn with_details(&mut self, judgement: Judgement) -> Judgement {
        // A command's standard error is another pipe, and may be a moment behind.
        while self.driver().is_none()
            && self.printed.len() < MOST_OUTPUT
            && let Ok(Event::Err(bytes)) = self.child.wait(Instant::now(), self.runner.stop)
        {
            self.printed.extend(bytes);
        }
        let printed = self.runner.program.text(&self.printed);
        Judgement { printed, load_errors: self.load_errors.clone(), ..judgement }
    }

    fn listen(&mut self, deadline: Instant) -> Result<Heard> {
        let end = loop {
            if let Some(reply) = self.next_reply() {
                return Ok(reply);
            }
            if self.printed.len() + self.output.len() > MOST_OUTPUT {
                break Heard::End("printed more than 1 MiB for one case".to_owned());
            }
            match self.child.wait(deadline, self.runner.stop)? {
                Event::Out(bytes) => self.output.extend(bytes),
                Event::Err(bytes) => self.printed.extend(bytes),
                Event::Stopped => bail!(Stopped),
                Event::Overgrown(excess) => break Heard::End(excess),
                Event::Exited(status) => {
                    break Heard::End(format!("ended without an answer ({status})"));
                }
                Event::TimedOut => break Heard::Silence,
            }
        };
        self.printed.append(&mut self.output);
        Ok(end)
    }

    /// The next reply in the output so far. What comes before it was printed.
    fn next_reply(&mut self) -> Option<Heard> {
        let program = self.runner.program;
        while let Some(length) = self.output[self.cursor..].iter().position(|&byte| byte == b'\n') {
            let line = &self.output[self.cursor..=self.cursor + length];
            self.cursor += line.len();
            if program.driver.is_none() && !line.trim_ascii().is_empty() {
                return Some(Heard::Reply("answer".into(), program.text(line.trim_ascii())));
            }
            let mark = line.windows(MARK.len()).position(|window| window == MARK);
            let (printed, reply) = line.split_at(mark.unwrap_or(line.len()));
            self.printed.extend(printed);
            let reply = program.text(reply.get(MARK.len()..).unwrap_or_default());
            if let Some((kind, text)) = reply.split_once(' ') {
                return Some(Heard::Reply(kind.into(), text.trim_end().replace('\x1f', "\n")));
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
