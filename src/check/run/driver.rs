//! A file in its language's driver. `docs/architecture.md` has the protocol.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, mem, slice};

use anyhow::{Context, anyhow};

use super::output::LineReader;
use super::{Details, Fault, Judgement, Outcome, Replay, Run, Runner, crash, parse_answer};
use crate::board::{Piece, Square};
use crate::check::Result;
use crate::check::build::{self, BrokenTool, Driver, locate};
use crate::replay::{Cut, Recording};
use crate::solver::{Arguments, Position};
use crate::text::excerpt;

/// What starts a driver's reply, anywhere in a line.
const MARK: &[u8] = b"\x1erayboard:";
/// How long a toolchain may take to start a driver.
const STARTING: Duration = Duration::from_secs(20);
/// The same for a compiled program on trial. One with a sanitizer can hang before it starts.
const TRIAL: Duration = Duration::from_secs(5);
/// Added to the time limit while a driver loads the file.
const LOADING: Duration = Duration::from_secs(6);

/// Added to the time limit for all the steps of a watched run.
const WATCHING: Duration = Duration::from_secs(6);

/// A reply's kind and its text.
type RawReply = (String, String);

pub(in crate::check) struct DriverRun<'a> {
    lines: LineReader<'a>,
    driver: &'a Driver,
    /// How many files of cases the driver has been given, and how many answers it still owes.
    batches: usize,
    owed: usize,
    extra_time: Duration,
    details: Details,
}

impl<'a> DriverRun<'a> {
    pub fn start(
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &[Position],
        options: &[&str],
    ) -> Result<Self> {
        Self::start_within(STARTING, runner, driver, cases, options)
    }

    /// Finds out whether the driver starts at all.
    pub fn try_out(runner: Runner<'a>, driver: &'a Driver) -> Result<()> {
        let time = if driver.language.runtime.is_empty() { TRIAL } else { STARTING };
        Self::start_within(time, runner, driver, &[], &["--trial"]).map(drop)
    }

    fn start_within(
        time: Duration,
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &[Position],
        options: &[&str],
    ) -> Result<Self> {
        let folder = build::scratch()?;
        write_batch(folder.path(), 0, cases)?;
        let child = runner.program.start(folder.path(), options)?;
        let mut run = Self {
            lines: LineReader::new(runner, child, folder),
            driver,
            batches: 1,
            owed: cases.len(),
            extra_time: LOADING,
            details: Details { was_loading: true, ..Details::default() },
        };
        // Until the driver speaks, none of the solution has run.
        let ending = match run.listen(Instant::now() + time)? {
            Ok((kind, _)) if kind == "started" => return Ok(run),
            Ok((_, text)) => format!("failed: {text}"),
            Err(Fault::Ended(status)) => format!("ended before the solution ran ({status})"),
            Err(Fault::Silent(_)) => {
                let ending = format!("did not start in {} s", time.as_secs());
                return Err(BrokenTool::new(driver.tool, &ending, &run.details().printed)
                    .hung()
                    .into());
            }
            Err(fault) => fault.to_string(),
        };
        Err(BrokenTool::new(driver.tool, &ending, &run.details().printed).into())
    }

    /// Follows a driver that was started to record its one case.
    pub fn record(mut self, mut recording: Recording) -> Result<Replay> {
        let (position, timeout) = (recording.position.clone(), self.lines.runner.timeout);
        let mut end = None;
        let outcome = self.await_outcome(&position, &mut |text| {
            recording.add(serde_json::from_str(text).context("the recording cannot be read")?);
            let now = Instant::now();
            if now > *end.get_or_insert(now + timeout + WATCHING) {
                recording.cut = Some(Cut::Time(timeout + WATCHING));
            }
            Ok(recording.cut.is_none())
        })?;
        match &outcome {
            _ if recording.cut.is_some() => {}
            Err(Fault::Silent(time)) => recording.cut_while_stuck(*time),
            Err(Fault::Broke(_)) => recording.cut = Some(Cut::Ended),
            _ => {}
        }
        Ok(Replay { recording, watched: Judgement::of(&position, outcome, self.details()) })
    }

    /// Waits for the next case's outcome. `note` is given what is recorded meanwhile, and says
    /// whether to wait on.
    fn await_outcome(
        &mut self,
        case: &Position,
        note: &mut dyn FnMut(&str) -> Result<bool>,
    ) -> Result<Outcome> {
        self.lines.printed.clear();
        let timeout = self.lines.runner.timeout;
        let mut deadline = Instant::now() + timeout + mem::take(&mut self.extra_time);
        loop {
            let (kind, text) = match self.listen(deadline)? {
                Ok(message) => message,
                Err(fault) if fault.is_timeout() => return Ok(Err(fault)),
                Err(fault) => return Ok(Err(self.crash().unwrap_or(fault))),
            };
            match kind.as_str() {
                "answer" => return Ok(parse_answer(text)),
                "error" => return Ok(Err(Fault::Threw(self.error(&text)))),
                "unknown" => return Ok(Err(Fault::UnknownName(self.error(&text)))),
                "misfit" => {
                    let signature = self.driver.language.signature(case.puzzle());
                    let fault = Fault::Misfit { cause: text, signature };
                    if self.details.was_loading {
                        return Err(anyhow!("the solution {fault}").into());
                    }
                    return Ok(Err(fault));
                }
                "warning" => self.details.load_errors.push(self.error(&text)),
                "ready" => {
                    (self.details.was_loading, self.details.line) = (false, text.parse().ok());
                    self.lines.printed.clear();
                    deadline = Instant::now() + timeout;
                }
                "recorded" if note(&text)? => deadline = Instant::now() + timeout,
                "recorded" => return Ok(Err(Fault::Silent(timeout))),
                "fatal" => {
                    let earlier = self.details.load_errors.first().cloned();
                    let cause = earlier.unwrap_or(self.error(&text));
                    return Err(anyhow!("the solution does not load: {cause}").into());
                }
                other => {
                    return Err(
                        anyhow!("the driver gave an unknown reply: {}", excerpt(other)).into()
                    );
                }
            }
        }
    }

    /// The next reply. What comes before it was printed.
    fn listen(&mut self, deadline: Instant) -> Result<Result<RawReply, Fault>> {
        loop {
            let line = match self.lines.next(deadline)? {
                Ok(line) => line,
                Err(fault) => return Ok(Err(fault)),
            };
            let mark = line.windows(MARK.len()).position(|window| window == MARK);
            let (printed, reply) = line.split_at(mark.unwrap_or(line.len()));
            self.lines.printed.extend(printed);
            let reply = String::from_utf8_lossy(reply.get(MARK.len()..).unwrap_or_default());
            if let Some((kind, text)) = reply.split_once(' ') {
                return Ok(Ok((kind.into(), text.trim_end().replace('\x1f', "\n"))));
            }
        }
    }

    /// An error of the solution, with its own file's name and any hint.
    fn error(&self, text: &str) -> String {
        let text = self.driver.with_own_name(text);
        match self.driver.language.hint(&text) {
            Some(hint) => format!("{text}. {hint}"),
            None => text,
        }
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
        let (printed, cause) = crash::explain(&output, self.driver.language.copy(), &paths)?;
        self.lines.printed = printed.trim_end().into();
        Some(Fault::Crashed(self.driver.with_own_name(&cause)))
    }
}

impl Run for DriverRun<'_> {
    fn ask(&mut self, case: &Position) -> Result<Outcome> {
        if self.owed == 0 {
            write_batch(self.lines.folder.path(), self.batches, slice::from_ref(case))?;
            (self.batches, self.owed) = (self.batches + 1, 1);
        }
        self.owed -= 1;
        self.await_outcome(case, &mut |_| Ok(true))
    }

    fn details(&mut self) -> Details {
        let printed = self.driver.with_own_name(&String::from_utf8_lossy(&self.lines.printed));
        Details { printed, ..self.details.clone() }
    }
}

/// A driver takes its cases from files, which leaves standard input at its end. It waits for the
/// next file, so each must appear whole.
fn write_batch(folder: &Path, number: usize, cases: &[Position]) -> anyhow::Result<()> {
    let draft = folder.join("cases.draft");
    fs::write(&draft, cases.iter().map(line).collect::<String>())
        .and_then(|()| fs::rename(&draft, folder.join(format!("cases-{number}.txt"))))
        .context("cannot write a temporary file")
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
