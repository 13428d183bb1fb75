//! A file in its language's driver. `docs/architecture.md` has the protocol.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{mem, slice};

use anyhow::{Context, anyhow, bail};
use serde_json::Value;
use tempfile::NamedTempFile;

use super::output::LineReader;
use super::{Attempt, Details, Fault, Replay, Run, Runner, crash, parse_answer};
use crate::check::build::{BrokenTool, Driver, DriverMode, ToolStage, locate};
use crate::check::scratch::Scratch;
use crate::check::{Error, Result};
use crate::diagnosis::Written;
use crate::replay::{Cut, Recording};
use crate::solver::{Arguments, Position};
use crate::text::excerpt;

/// How long a toolchain may take to start a driver.
const STARTING: Duration = Duration::from_secs(20);
/// How long a compiled program on trial may take to start. A sanitizer can hang before that.
const TRIAL: Duration = Duration::from_secs(5);
/// Added to the time limit while a driver loads the file.
const LOADING: Duration = Duration::from_secs(6);

/// Added to the time limit for all the steps of a recorded run.
const RECORDING: Duration = Duration::from_secs(6);

/// A reply's kind and its text.
type RawReply = (String, String);

pub(in crate::check) enum Heard {
    /// What a driver that was started to record or to search has to tell, as JSON.
    Note(String),
    /// The case is over, with this answer or without one.
    End(Result<Value, Fault>),
}

pub(in crate::check) struct DriverRun<'a> {
    lines: LineReader<'a>,
    driver: &'a Driver,
    /// What starts a reply, anywhere in a line. It is new for each run, so no print can hold it.
    mark: String,
    /// How many files of cases the driver has been given, and how many answers it still owes.
    batches: usize,
    owed: usize,
    extra_time: Duration,
    /// The runtime and its version, if the driver has told them.
    runtime: String,
    /// The code of the error that comes next, if it has one.
    code: String,
    /// What one of our rules has stopped as the file loaded.
    forbidden_while_loading: Option<String>,
    details: Details,
}

impl<'a> DriverRun<'a> {
    pub fn start(
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &[Position],
        mode: DriverMode,
    ) -> Result<Self> {
        Self::start_within(STARTING, runner, driver, cases, mode)
    }

    /// Finds out whether the driver starts at all.
    pub fn try_out(runner: Runner<'a>, driver: &'a Driver) -> Result<()> {
        let time = if driver.language.is_native() { TRIAL } else { STARTING };
        Self::start_within(time, runner, driver, &[], DriverMode::Trial).map(drop)
    }

    fn start_within(
        time: Duration,
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &[Position],
        mode: DriverMode,
    ) -> Result<Self> {
        let folder = Scratch::new()?;
        write_batch(folder.path(), 0, cases)?;
        let mark = format!("\x1e{:012x}:", RandomState::new().hash_one(()) >> 16);
        let child = runner.program.start(folder.path(), &mark, mode)?;
        let mut run = Self {
            lines: LineReader::new(runner, child, folder),
            driver,
            mark,
            batches: 1,
            owed: cases.len(),
            extra_time: LOADING,
            runtime: String::new(),
            code: String::new(),
            forbidden_while_loading: None,
            details: Details { was_loading: true, ..Details::default() },
        };
        // Until the driver speaks, none of the solution has run.
        let ending = match run.listen(Instant::now() + time)? {
            Ok((kind, runtime)) if kind == "started" => return Ok(Self { runtime, ..run }),
            Ok((_, text)) => format!("failed: {text}"),
            Err(Fault::Ended(status)) => format!("ended before the solution ran ({status})"),
            Err(Fault::Silent(_)) => {
                let ending = format!("did not start in {} s", time.as_secs());
                let broken = BrokenTool::new(driver.tool, &ending, &run.details().printed);
                return Err(BrokenTool { stage: ToolStage::Hung, ..broken }.into());
            }
            Err(fault) => fault.to_string(),
        };
        let broken = BrokenTool::new(driver.tool, &ending, &run.details().printed);
        Err(BrokenTool { stage: ToolStage::Starting, ..broken }.into())
    }

    /// Follows a driver that was started to record its one case.
    pub fn record(mut self, mut recording: Recording) -> Result<Replay> {
        let (position, timeout) = (recording.position.clone(), self.lines.runner.timeout);
        let mut end = None;
        while recording.cut.is_none() {
            match self.hear(&position)? {
                Heard::Note(text) => {
                    recording
                        .add(serde_json::from_str(&text).context("the recording cannot be read")?);
                    if Instant::now() > *end.get_or_insert(Instant::now() + timeout + RECORDING) {
                        recording.cut = Some(Cut::Time(timeout + RECORDING));
                    }
                }
                Heard::End(Err(Fault::Silent(time))) => recording.cut_while_stuck(time),
                Heard::End(Err(Fault::Broke(_))) => recording.cut = Some(Cut::Ended),
                Heard::End(outcome) => {
                    recording.end.take_if(|_| outcome.is_err());
                    let ending = Some(Attempt::of(&position, outcome, self.details()));
                    return Ok(Replay { recording, ending });
                }
            }
        }
        Ok(Replay { recording, ending: None })
    }

    /// Waits for the next case's outcome, or for a note on the way to it.
    pub fn hear(&mut self, case: &Position) -> Result<Heard> {
        let timeout = self.lines.runner.timeout;
        let mut deadline = Instant::now() + timeout + mem::take(&mut self.extra_time);
        loop {
            let (kind, text) = match self.listen(deadline)? {
                Ok(message) => message,
                Err(fault) if fault.is_timeout() => return Ok(Heard::End(Err(fault))),
                Err(fault) => return Ok(Heard::End(Err(self.crash().unwrap_or(fault)))),
            };
            let outcome = match kind.as_str() {
                "note" => return Ok(Heard::Note(text)),
                "answer" => parse_answer(text),
                "error" if (self.driver.language.is_bad_index)(&text) => {
                    Err(Fault::BadIndex(self.error(&text)))
                }
                "error" => Err(Fault::Threw(self.error(&text))),
                "unknown" => Err(Fault::UnknownName(self.error(&text))),
                "crashed" => Err(Fault::Crashed(self.error(&text))),
                "misfit" => {
                    let signature = self.driver.language.signature(case.puzzle());
                    let fault = Fault::Misfit { cause: text, signature };
                    if self.details.was_loading {
                        let line = Some(self.driver.function.line);
                        return Err(Error::NotLoaded { words: fault.to_string(), line });
                    }
                    Err(fault)
                }
                "fatal" => return Err(self.not_loaded(&text)),
                "ready" => {
                    (self.details.was_loading, self.details.line) = (false, text.parse().ok());
                    self.lines.printed.clear();
                    deadline = Instant::now() + timeout;
                    continue;
                }
                other => {
                    self.note_detail(other, &text)?;
                    continue;
                }
            };
            return Ok(Heard::End(outcome));
        }
    }

    /// Why the file does not load. An earlier error often is the cause of the `fatal` one.
    fn not_loaded(&mut self, fatal: &str) -> Error {
        let own = self.error(fatal);
        let Details { forbidden, load_errors, .. } = &self.details;
        let reason = forbidden.iter().chain(load_errors).next().unwrap_or(&own);
        let place = if self.runtime.is_empty() { "" } else { " in " };
        let words = format!("does not load{place}{}: {reason}", self.runtime);
        match forbidden {
            Some(_) => anyhow!("the solution {words}").into(),
            None => Error::NotLoaded { words, line: self.driver.function.line_in(reason) },
        }
    }

    fn note_detail(&mut self, kind: &str, text: &str) -> anyhow::Result<()> {
        match kind {
            "warning" => {
                let error = self.error(text);
                self.details.load_errors.push(error);
                self.forbidden_while_loading.clone_from(&self.details.forbidden);
            }
            "code" => self.code = text.into(),
            "loading" => self.details.line = text.parse().ok(),
            "written" => {
                let (type_name, text) = text.split_once(' ').unwrap_or((text, ""));
                self.details.written =
                    Some(Written { type_name: type_name.into(), text: text.into() });
            }
            _ => bail!("the driver gave a reply of an unknown kind: {}", excerpt(kind)),
        }
        Ok(())
    }

    /// The next reply. What comes before it was printed.
    fn listen(&mut self, deadline: Instant) -> Result<Result<RawReply, Fault>> {
        loop {
            let line = match self.lines.next(deadline)? {
                Ok(line) => line,
                Err(fault) => return Ok(Err(fault)),
            };
            let mark = self.mark.as_bytes();
            let start = line.windows(mark.len()).position(|window| window == mark);
            let (printed, reply) = line.split_at(start.unwrap_or(line.len()));
            self.lines.printed.extend(printed);
            let reply = String::from_utf8_lossy(reply.get(mark.len()..).unwrap_or_default());
            if let Some((kind, text)) = reply.split_once(' ') {
                return Ok(Ok((kind.into(), text.trim_end().replace('\x1f', "\n"))));
            }
        }
    }

    /// An error of the solution, with its own file's name, and any hint or rule behind it.
    fn error(&mut self, text: &str) -> String {
        let text = self.driver.with_own_place(text);
        let is_confined = self.lines.runner.program.is_confined();
        if let Some(rule) =
            self.driver.source.rule_behind(&mem::take(&mut self.code), &text, is_confined)
        {
            return self.details.forbidden.insert(format!("{text}. {rule}")).clone();
        }
        self.driver.language.note_on(&text).map_or(text.clone(), |note| format!("{text}. {note}"))
    }

    /// Takes the runtime's report of a crash out of what was printed.
    fn crash(&mut self) -> Option<Fault> {
        let output = String::from_utf8_lossy(&self.lines.printed).into_owned();
        let scratch = self.driver.scratch.path().to_string_lossy();
        // A failed check in a library's header names that file, which is installed with the compiler.
        let compiler = locate(Path::new(self.driver.tool));
        let installed =
            Path::new(&compiler).ancestors().nth(2).filter(|folder| folder.file_name().is_some());
        let mut paths = vec![&*scratch, "solution.exe: ", "/usr/"];
        paths.extend(installed.and_then(Path::to_str));
        let (printed, cause) = crash::explain(&output, self.driver.language.source_file(), &paths)?;
        self.lines.printed = printed.trim_end().into();
        // C++ tells of the system's error only in the words of its exception.
        if cause.starts_with("filesystem error") && cause.contains("Permission denied") {
            self.code = "EACCES".into();
        }
        Some(Fault::Crashed(self.error(&cause)))
    }
}

impl Run for DriverRun<'_> {
    fn ask(&mut self, case: &Position) -> Result<Result<Value, Fault>> {
        if self.owed == 0 {
            write_batch(self.lines.folder.path(), self.batches, slice::from_ref(case))?;
            (self.batches, self.owed) = (self.batches + 1, 1);
        }
        self.owed -= 1;
        self.lines.printed.clear();
        self.details.written = None;
        self.details.forbidden.clone_from(&self.forbidden_while_loading);
        match self.hear(case)? {
            Heard::End(outcome) => Ok(outcome),
            Heard::Note(_) => Err(anyhow!("the driver sent a note, and was not asked to").into()),
        }
    }

    fn details(&mut self) -> Details {
        let printed = self.driver.with_own_path(&String::from_utf8_lossy(&self.lines.printed));
        Details { printed, ..self.details.clone() }
    }
}

/// A driver takes its cases from files, which leaves standard input at its end. It waits for the
/// next file, so each must appear whole. The draft is a new file, as the solution could put a link
/// under any name that it knows.
fn write_batch(folder: &Path, number: usize, cases: &[Position]) -> anyhow::Result<()> {
    let write = || {
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(&cases.iter().fold(Vec::new(), add_line))?;
        anyhow::Ok(draft.into_temp_path().persist(folder.join(format!("cases-{number}.txt")))?)
    };
    write().context("cannot write a temporary file")
}

/// Adds a case for a driver: 64 cells, or two squares, or the king's digits and then the queens'.
fn add_line(mut text: Vec<u8>, position: &Position) -> Vec<u8> {
    let board = position.board();
    let singles = position.puzzle().singles().filter_map(|piece| board.find(piece));
    match position.puzzle().rules().arguments {
        Arguments::Grid => {
            let mut cells = [b'.'; 64];
            board.pieces().for_each(|(at, piece)| cells[at.index()] = piece.letter() as u8);
            text.extend(cells);
        }
        Arguments::Squares => {
            text.extend(singles.flat_map(|square| square.to_string().to_uppercase().into_bytes()));
        }
        Arguments::Pairs => {
            let squares = singles.chain(board.queens().iter().copied());
            text.extend(squares.flat_map(|square| [b'0' + square.row(), b'0' + square.column()]));
        }
    }
    text.push(b'\n');
    text
}
