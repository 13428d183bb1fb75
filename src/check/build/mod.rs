//! From a solution's file to a program, by the best recipe that works with the toolchain.

mod compiler;
mod program;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use itertools::Itertools;

pub(crate) use self::compiler::Refusal;
pub(crate) use self::program::Program;
pub(super) use self::program::{Driver, scratch};
pub(crate) use self::toolchain::BrokenTool;
pub(super) use self::toolchain::locate;
use self::toolchain::{Installed, Recipe};
use super::child::{Child, Event, Stop, Wiring};
use super::run::{DriverRun, Runner};
use super::source::{Definition, Source};
use super::{Error, Function, Result, TIMEOUT};
use crate::solver::Puzzle;
use crate::text::excerpt;

const BUILD_TIME: Duration = Duration::from_mins(2);
const MOST_BUILD_OUTPUT: usize = 1 << 18;

impl Program {
    /// Builds a file's solution to `puzzle`.
    pub fn of_source(source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Self> {
        let language = source.language;
        let recipes = language.recipes()?;
        let known = language.working_recipe().filter(|&index| index < recipes.len());
        let has_choice = recipes.len() > 1 || language.runtime.len() > 1;
        let mut broken = Vec::<BrokenTool>::new();
        for (index, recipe) in recipes.iter().enumerate().skip(known.unwrap_or(0)) {
            // Where a sanitizer has hung once, every build with one would.
            let is_strict = recipe.compiler.is_some() && recipe.caveat().is_none();
            if is_strict && broken.iter().any(|tool| tool.has_hung) {
                continue;
            }
            // A tool on PATH may be a stand-in, and a sanitizer can link and still refuse to start.
            let needs_trial = has_choice && known != Some(index);
            let built = build(recipe, source, puzzle, stop);
            match built.and_then(|it| if needs_trial { it.tried_out(stop) } else { Ok(it) }) {
                Ok(program) => {
                    language.remember_recipe(index);
                    return Ok(program);
                }
                Err(Error::BrokenTool(tool)) => broken.push(tool),
                // The site's empty function must build. If it does not, the fault is the tool's.
                Err(Error::Refused(Refusal { doubt: Some(tool), .. }))
                    if build(recipe, &source.starter(puzzle)?, puzzle, stop).is_err() =>
                {
                    broken.push(tool);
                }
                Err(Error::Refused(refusal)) => {
                    let older = recipes[index + 1..].iter().find(|it| it.is_older_language());
                    let built = older.and_then(|older| build(older, source, puzzle, stop).ok());
                    return built.ok_or(refusal.into());
                }
                Err(error) => return Err(error),
            }
        }
        Err(anyhow!(language.nothing_works(broken, &versions(&recipes, stop)?)).into())
    }

    /// The program, once its driver has been seen to start.
    fn tried_out(self, stop: Stop) -> Result<Self> {
        if let Some(driver) = &self.driver {
            DriverRun::try_out(Runner { program: &self, timeout: TIMEOUT, stop }, driver)?;
        }
        Ok(self)
    }
}

/// Writes the source and its driver to a new folder, and compiles them if the language needs that.
fn build(recipe: &Recipe, source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Program> {
    let (language, definition, scratch) = (source.language, source.function(puzzle)?, scratch()?);
    write_files(source, &definition, scratch.path())?;
    let filled_in = |word: &&str| argument(word, &source.path, scratch.path());
    let mut tool = "";
    if let Some((compiler, build)) = &recipe.compiler {
        tool = compiler.name;
        let arguments: Vec<_> = build.arguments.concat().iter().map(filled_in).collect();
        let (ending, output) = compile(compiler, &arguments, scratch.path(), stop)?;
        if let Err(ending) = ending {
            let broken = BrokenTool::new(tool, &ending, &output);
            return Err(compiler::explain(&output, source, puzzle, broken));
        }
    }
    let mut command = Vec::new();
    if let Some(runtime) = &recipe.runtime {
        (tool, command) = (runtime.name, runtime.words.clone());
    }
    command.extend(language.run.iter().map(filled_in));
    let function = Function {
        name: definition.full_name("."),
        file: source.name.clone(),
        line: definition.line,
        hiding_places: language.hiding_places,
        can_replay: language.has_helpers(),
    };
    let driver = Driver { language, function, source: source.clone(), tool, scratch };
    Ok(Program { puzzle, command, driver: Some(driver), caveat: recipe.caveat() })
}

/// What each compiler calls itself, as one that fails may only be too old.
fn versions(recipes: &[Recipe], stop: Stop) -> Result<Vec<String>> {
    let (scratch, mut versions) = (scratch()?, Vec::new());
    let compilers = recipes.iter().filter_map(|recipe| Some(&recipe.compiler.as_ref()?.0));
    for compiler in compilers.unique_by(|compiler| compiler.name) {
        let (ending, output) = compile(compiler, &["--version".into()], scratch.path(), stop)?;
        let first_line = output.lines().next().filter(|_| ending.is_ok());
        versions.extend(first_line.map(|line| format!("`{}` is {}", compiler.name, excerpt(line))));
    }
    Ok(versions)
}

/// Runs a compiler. Returns how it failed, if it did, and what it said.
fn compile(
    tool: &Installed,
    arguments: &[OsString],
    scratch: &Path,
    stop: Stop,
) -> Result<(Result<(), String>, String)> {
    let (name, own_arguments) = tool.words.split_first().context("the command is empty")?;
    let mut command = Command::new(name);
    // Its messages are read, so they must be in English.
    command.args(own_arguments).args(arguments).env("LANGUAGE", "C");
    let mut compiler = match Child::spawn(command, Wiring::Compiler, scratch) {
        Ok(compiler) => compiler,
        Err(error) => return Ok((Err(format!("cannot start: {error}")), String::new())),
    };
    let (deadline, mut output) = (Instant::now() + BUILD_TIME, Vec::new());
    loop {
        match compiler.wait(deadline, stop)? {
            Event::Out(bytes) | Event::Err(bytes) => {
                output.extend(bytes.into_iter().take(MOST_BUILD_OUTPUT - output.len()));
            }
            Event::Exited(status) => {
                let ending = status.success().then_some(()).ok_or(format!("failed ({status})"));
                return Ok((ending, String::from_utf8_lossy(&output).into_owned()));
            }
            Event::TimedOut | Event::Broke(_) => {
                let seconds = BUILD_TIME.as_secs();
                return Err(anyhow!("the compiler did not finish in {seconds} s").into());
            }
        }
    }
}

fn write_files(source: &Source, function: &Definition, folder: &Path) -> Result<()> {
    let (language, rules) = (source.language, function.puzzle.rules());
    for (name, template) in language.files.iter().chain(language.helpers) {
        // The source goes in last, so that nothing in it is ever filled in.
        let content = template
            .replace("@ARGUMENTS@", rules.arguments.name())
            .replace("@SITE@", rules.site)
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
