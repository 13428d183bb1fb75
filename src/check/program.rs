//! A solution made ready to run.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::child::{Child, Event, Stop, Wiring};
use super::language::{BUILT, Build, Language};
use super::run::Runner;
use super::source::{Definition, Source};
use super::{Function, Stopped, TIMEOUT, compiler};
use crate::solver::Puzzle;
use crate::text::shortened;

const BUILD_TIME: Duration = Duration::from_mins(2);
const MOST_BUILD_OUTPUT: usize = 1 << 18;
/// How much of a failed tool's output goes into the message.
const LONGEST_CAUSE: usize = 600;

pub(crate) struct Program {
    pub puzzle: Puzzle,
    command: Vec<OsString>,
    /// `None` for a command that speaks the line protocol itself.
    pub(super) driver: Option<Driver>,
    /// How the toolchain is less strict than the site, if it is.
    pub(super) lack: Option<&'static str>,
}

/// A solution's file, wrapped in its language's driver.
pub(super) struct Driver {
    pub language: &'static Language,
    pub function: Function,
    pub source: String,
    pub scratch: TempDir,
}

/// The toolchain itself has failed, which is no fault of the solution.
#[derive(Debug, thiserror::Error)]
#[error("`{tool}` does not work here: {cause}")]
pub(super) struct BrokenTool {
    tool: String,
    cause: String,
}

impl BrokenTool {
    pub fn new(command: &[OsString], ending: &str, output: &str) -> Self {
        let tool = command.first().and_then(|tool| Path::new(tool).file_name()).unwrap_or_default();
        let cause = format!("it {ending}\n{}", shortened(output.trim(), LONGEST_CAUSE));
        Self { tool: tool.to_string_lossy().into_owned(), cause: cause.trim_end().to_owned() }
    }
}

pub(super) fn scratch() -> Result<TempDir> {
    tempfile::Builder::new().prefix("rayboard-").tempdir().context("cannot make a temporary folder")
}

impl Program {
    pub const fn of_command(command: Vec<OsString>, puzzle: Puzzle) -> Self {
        Self { puzzle, command, driver: None, lack: None }
    }

    /// Builds a file's solution to `puzzle`, in the best way that the toolchain can.
    pub fn of_source(source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Self> {
        let (language, definition, scratch) =
            (source.language, source.function(puzzle)?, scratch()?);
        write_files(source, &definition, scratch.path())?;
        let folder = scratch.path().to_owned();
        let expand = |words: &[&str]| -> Vec<OsString> {
            words.iter().map(|word| argument(word, &source.path, &folder)).collect()
        };
        let function = Function {
            name: definition.full_name("."),
            file: source.name.clone(),
            line: definition.line,
            hiding_places: language.hiding_places,
        };
        let driver = Some(Driver { language, function, source: source.text.clone(), scratch });
        let mut program = Self { puzzle, command: expand(language.run), driver, lack: None };

        let mut builds = language.builds.iter().peekable();
        while let Some(Build { command, lack }) = builds.next() {
            program.lack = *lack;
            let mut built = program.build(&expand(&command.concat()), source, &folder, stop);
            if builds.peek().is_some() {
                // A sanitizer can link and still refuse to start.
                let runner = Runner { program: &program, timeout: TIMEOUT, stop };
                built = built.and_then(|()| runner.start(&[]).map(drop));
                if built.as_ref().is_err_and(anyhow::Error::is::<BrokenTool>) {
                    continue;
                }
            }
            built?;
            break;
        }
        Ok(program)
    }

    fn build(
        &self,
        command: &[OsString],
        source: &Source,
        scratch: &Path,
        stop: Stop,
    ) -> Result<()> {
        if command.is_empty() {
            return Ok(());
        }
        let mut compiler = self.spawn(command, Wiring::Compiler, scratch)?;
        let (deadline, mut output) = (Instant::now() + BUILD_TIME, Vec::new());
        let status = loop {
            match compiler.wait(deadline, stop)? {
                Event::Out(bytes) | Event::Err(bytes) => {
                    output.extend(bytes.into_iter().take(MOST_BUILD_OUTPUT - output.len()));
                }
                Event::Exited(status) if status.success() => return Ok(()),
                Event::Exited(status) => break status,
                Event::Stopped => bail!(Stopped),
                Event::TimedOut | Event::Broke(_) => {
                    bail!("the compiler did not finish in {} s", BUILD_TIME.as_secs())
                }
            }
        };
        let output = String::from_utf8_lossy(&output);
        match compiler::explain(&output, source, self.puzzle) {
            Some(errors) => bail!(errors),
            None => {
                bail!(BrokenTool::new(command, &format!("failed ({status})"), &output))
            }
        }
    }

    pub(super) fn command(&self) -> &[OsString] {
        &self.command
    }

    /// Its driver, if that can record a run.
    pub(super) fn recording_driver(&self) -> Option<&Driver> {
        self.driver.as_ref().filter(|driver| !driver.language.recorder.is_empty())
    }

    /// Starts the solution, with `folder` for its cases and its own files.
    pub(super) fn start(&self, folder: &Path, options: &[&str]) -> Result<Child> {
        let wiring = if self.driver.is_some() { Wiring::Driver } else { Wiring::Dialogue };
        let words = self.command.iter().cloned().chain(options.iter().map(OsString::from));
        self.spawn(&words.collect::<Vec<_>>(), wiring, folder)
    }

    /// A toolchain starts in the user's folder, where a version manager looks for its settings.
    fn spawn(&self, words: &[OsString], wiring: Wiring, folder: &Path) -> Result<Child> {
        let (name, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments);
        let language = self.driver.as_ref().map(|driver| driver.language);
        if wiring == Wiring::Driver && language.is_some_and(|language| language.run == [BUILT]) {
            command.current_dir(folder);
        }
        Child::spawn(command, wiring, folder).map_err(|error| match (error.kind(), language) {
            (ErrorKind::NotFound, Some(Language { name: language, install, .. })) => anyhow!(
                "checking {language} needs `{}`, which is not on PATH. Install {install}",
                name.display()
            ),
            _ => anyhow!("cannot run `{}`: {error}", name.display()),
        })
    }
}

impl Driver {
    /// The text, with the solution's own name for the copy of its file.
    pub fn with_own_name(&self, text: &str) -> String {
        let copy = self.language.copy();
        let full_path = self.scratch.path().join(copy);
        text.replace(&*full_path.to_string_lossy(), copy).replace(copy, &self.function.file)
    }
}

fn write_files(source: &Source, function: &Definition, folder: &Path) -> Result<()> {
    let (language, rules) = (source.language, function.puzzle.rules());
    for (name, template) in language.files.iter().chain(language.recorder) {
        // The source goes in last, so that nothing in it is ever filled in.
        let content = template
            .replace("@ARGUMENTS@", rules.arguments.name())
            .replace("@SITE@", rules.site())
            .replace("@OWNER@", function.owner.as_deref().unwrap_or_default())
            .replace("@FUNCTION@", &function.name)
            .replace("@CALL@", &function.full_name(language.member))
            .replacen("@SOURCE@", &(language.adapt)(&source.text), 1);
        fs::write(folder.join(name), content).context("cannot write a temporary file")?;
    }
    Ok(())
}

/// A word of a language's command, filled in. A path stays one whole argument.
fn argument(word: &str, original: &Path, scratch: &Path) -> OsString {
    match (word, word.strip_prefix("@SCRATCH@/")) {
        ("@ORIGINAL@", _) => original.into(),
        ("@FOLDER@", _) => original.parent().unwrap_or(original).into(),
        ("@SCRATCH@", _) => scratch.into(),
        (_, Some(file)) => scratch.join(file).into(),
        (_, None) => word.into(),
    }
}
