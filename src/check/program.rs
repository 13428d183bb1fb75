//! A solution made ready to run.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::Stopped;
use super::language::Source;
use super::process::{Event, Process, Stop, Wiring};
use crate::solver::Puzzle;

const BUILD_TIME: Duration = Duration::from_mins(2);
const MOST_BUILD_OUTPUT: usize = 4000;

pub(crate) struct Program {
    pub(super) puzzle: Puzzle,
    pub(super) wiring: Wiring,
    pub(super) scratch: TempDir,
    command: Vec<OsString>,
    /// What to call the toolchain if it is missing.
    language: Option<&'static str>,
    /// The name of the file that holds the source, and the solution's name to show in its place.
    names: Option<(&'static str, String)>,
}

fn scratch() -> Result<TempDir> {
    tempfile::Builder::new().prefix("rayboard-").tempdir().context("cannot make a temporary folder")
}

/// The puzzles whose functions a file has.
pub(crate) fn puzzles_in(path: &Path) -> Result<Vec<Puzzle>> {
    Ok(Source::read(path)?.functions.into_iter().map(|function| function.0).collect())
}

impl Program {
    /// A command that speaks the line protocol itself.
    pub fn of_command(command: Vec<OsString>, puzzle: Puzzle) -> Result<Self> {
        Ok(Self {
            puzzle,
            wiring: Wiring::Dialogue,
            scratch: scratch()?,
            command,
            language: None,
            names: None,
        })
    }

    /// Builds a file's solution to `puzzle`, or to the only puzzle that it solves.
    pub fn of_file(path: &Path, puzzle: Option<Puzzle>, stop: Stop) -> Result<Self> {
        let source = Source::read(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (puzzle, function) = match (puzzle, source.functions.as_slice()) {
            (None, [only]) => only,
            (None, _) => bail!("{name} solves several puzzles: pick one with --puzzle"),
            (Some(puzzle), all) => all
                .iter()
                .find(|found| found.0 == puzzle)
                .with_context(|| format!("{name} has no {}", puzzle.rules().function))?,
        };
        let (language, scratch, path) = (source.language, scratch()?, std::path::absolute(path)?);
        let receiver = if source.has_solution_type { language.receiver } else { "" };
        let fill = |text: &str| {
            text.replace("@PUZZLE@", puzzle.rules().name)
                .replace("@FUNCTION@", function)
                .replace("@RECEIVER@", receiver)
        };
        // Paths stay whole arguments, and the source goes in last, so neither is ever expanded.
        let expand = |word: &&str| match (*word, word.strip_prefix("@SCRATCH@/")) {
            ("@PATH@", _) => path.clone().into(),
            ("@FOLDER@", _) => path.parent().unwrap_or(&path).into(),
            (_, Some(built)) => scratch.path().join(built).into(),
            _ => OsString::from(fill(word)),
        };
        let text = (language.adapt)(&source.text);
        let driver = fill(language.driver).replacen("@SOURCE@", &text, 1);
        for (name, content) in
            language.copy.map(|copy| (copy, text)).into_iter().chain([(language.file, driver)])
        {
            fs::write(scratch.path().join(name), content)
                .context("cannot write a temporary file")?;
        }

        let (build, command): (Vec<_>, _) = (
            language.build.iter().map(expand).collect(),
            language.run.iter().map(expand).collect(),
        );
        let program = Self {
            puzzle: *puzzle,
            wiring: Wiring::Merged,
            scratch,
            command,
            language: Some(language.name),
            names: Some((language.copy.unwrap_or(language.file), name)),
        };
        if !build.is_empty() {
            program.build(&build, stop)?;
        }
        Ok(program)
    }

    fn build(&self, command: &[OsString], stop: Stop) -> Result<()> {
        let (mut process, deadline, mut output) =
            (self.spawn(command)?, Instant::now() + BUILD_TIME, Vec::new());
        process.is_limited = false;
        loop {
            match process.wait(deadline, stop)? {
                Event::Out(bytes) | Event::Err(bytes) => {
                    output.extend(bytes.into_iter().take(MOST_BUILD_OUTPUT - output.len()));
                }
                Event::Exited(status) if status.success() => return Ok(()),
                Event::Exited(_) => {
                    bail!("the solution does not compile:\n{}", self.text(&output).trim_end())
                }
                Event::Stopped => bail!(Stopped),
                Event::TimedOut | Event::Overgrown(_) => {
                    bail!("the compiler did not finish in {} s", BUILD_TIME.as_secs())
                }
            }
        }
    }

    pub(super) fn start(&self) -> Result<Process> {
        self.spawn(&self.command)
    }

    fn spawn(&self, words: &[OsString]) -> Result<Process> {
        let (name, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments);
        if self.wiring == Wiring::Merged {
            command.current_dir(&self.scratch);
        }
        Process::spawn(command, self.wiring, self.scratch.path()).map_err(|error| {
            match (error.kind(), self.language) {
                (ErrorKind::NotFound, Some(language)) => {
                    anyhow!("checking {language} needs `{}`, which is not on PATH", name.display())
                }
                _ => anyhow!("cannot run `{}`: {error}", name.display()),
            }
        })
    }

    /// A child's output as text, with the solution's own name for its file.
    pub(super) fn text(&self, output: &[u8]) -> String {
        let text = String::from_utf8_lossy(output);
        self.names
            .as_ref()
            .map_or_else(|| text.to_string(), |(ours, theirs)| text.replace(ours, theirs))
    }
}
