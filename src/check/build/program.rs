//! A solution that is ready to run.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, anyhow};

use super::tool::{BrokenTool, locate};
use crate::check::child::{Child, Wiring};
use crate::check::confine::Policy;
use crate::check::language::Language;
use crate::check::scratch::Scratch;
use crate::check::{CompilerWarning, Result, Source};
use crate::solver::Puzzle;

pub(crate) struct Program {
    pub puzzle: Puzzle,
    pub(super) command: Vec<OsString>,
    /// `None` for a command that speaks the line protocol itself.
    pub(in crate::check) driver: Option<Driver>,
    /// `None` if it is not confined.
    pub(super) policy: Option<Policy>,
    /// How the toolchain is less strict than the site, if it is.
    pub caveat: Option<String>,
    pub warnings: Vec<CompilerWarning>,
}

/// A solution's file, wrapped in its language's driver.
pub(in crate::check) struct Driver {
    pub language: &'static Language,
    pub function: Function,
    pub source: Source,
    /// The tool to blame if the driver does not start.
    pub tool: &'static str,
    pub scratch: Scratch,
}

/// The function that a driver calls.
#[derive(Clone)]
pub(crate) struct Function {
    /// With its class, if it has one.
    pub name: String,
    pub file: String,
    pub line: usize,
    /// The line of an earlier function of the same name, which it replaces.
    pub replaced_line: Option<usize>,
    /// Where its language can keep a value from one call to the next.
    pub places_for_state: &'static str,
    pub can_replay: bool,
    /// The text of its whole file.
    pub(in crate::check) code: Arc<str>,
}

impl Function {
    /// The line of its file that an error names. Every driver gives a place as `(FILE:7)`.
    pub fn line_in(&self, error: &str) -> Option<usize> {
        let place = error.rsplit_once(&format!("({}:", self.file))?.1;
        place.split_once(')')?.0.parse().ok().filter(|&line| self.code_on(line).is_some())
    }

    /// A line of its file, without the indentation. Lines count from 1.
    pub fn code_on(&self, line: usize) -> Option<String> {
        Some(self.code.lines().nth(line.checked_sub(1)?)?.trim().to_owned())
    }
}

/// What a driver is started for.
#[derive(Clone, Copy)]
pub(in crate::check) enum DriverMode {
    Answer,
    /// To answer with another hash seed than 0, which gives Python's sets another order.
    AnswerWithSeed(u32),
    /// To answer, and throw where a walk has run far off the board.
    GuardRunaways,
    /// Only to show that it starts.
    Trial,
    Record,
    Search,
}

impl Program {
    pub fn of_command(mut command: Vec<OsString>, puzzle: Puzzle) -> Self {
        if let Some(name) = command.first_mut() {
            *name = locate(Path::new(name));
        }
        Self { puzzle, command, driver: None, policy: None, caveat: None, warnings: Vec::new() }
    }

    pub const fn is_confined(&self) -> bool {
        self.policy.is_some()
    }

    /// Its driver, if that can record a run and search for the line.
    pub(in crate::check) fn inspecting_driver(&self) -> Option<&Driver> {
        self.driver.as_ref().filter(|driver| driver.language.can_inspect())
    }

    /// Starts the solution, with `folder` for its cases and its own files. A driver starts each
    /// reply with `mark`.
    pub(in crate::check) fn start(
        &self,
        folder: &Path,
        mark: &str,
        mode: DriverMode,
    ) -> Result<Child> {
        let (name, arguments) = self.command.split_first().context("the command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments);
        let Some(driver) = &self.driver else {
            return Child::spawn(command, Wiring::Dialogue, folder, None)
                .map_err(|error| anyhow!("cannot run `{}`: {error}", name.display()).into());
        };
        // With Python's usual random seed, a set's order would differ from run to run.
        command.current_dir(folder).env("RAYBOARD_MARK", mark).env("PYTHONHASHSEED", "0");
        match mode {
            DriverMode::Answer => &mut command,
            DriverMode::AnswerWithSeed(seed) => command.env("PYTHONHASHSEED", seed.to_string()),
            DriverMode::GuardRunaways => command.arg("--guard-runaways"),
            DriverMode::Trial => command.arg("--trial"),
            DriverMode::Record => command.arg("--record"),
            DriverMode::Search => command.arg("--search"),
        };
        Child::spawn(command, Wiring::Driver, folder, self.policy.as_ref()).map_err(|error| {
            let was_built = Path::new(name).starts_with(driver.scratch.path());
            if was_built && error.kind() == ErrorKind::PermissionDenied {
                let advice = "If that folder is mounted noexec, name another in TMPDIR";
                let place = env::temp_dir();
                return anyhow!("no program can start in {}: {error}. {advice}", place.display())
                    .into();
            }
            BrokenTool::new(driver.tool, &format!("cannot start: {error}"), "").into()
        })
    }
}

impl Driver {
    /// What a solution printed, with its own file's name for the full path of the copy.
    pub fn with_own_path(&self, text: &str) -> String {
        let copy = self.scratch.path().join(self.language.source_file());
        text.replace(&*copy.to_string_lossy(), &self.function.file)
    }

    /// An error with its own file's name, also where the driver gives a place as `(solution.py:7)`.
    pub fn with_own_place(&self, text: &str) -> String {
        let place = |file| format!("({file}:");
        self.with_own_path(
            &text.replace(&place(self.language.source_file()), &place(&self.function.file)),
        )
    }
}
