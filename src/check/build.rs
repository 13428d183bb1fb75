//! From a solution's file to a program, by the best recipe that works with the toolchain.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};

use super::child::{Child, Event, Stop, Wiring};
use super::program::{Driver, Program, scratch};
use super::run::{DriverRun, Runner};
use super::source::{Definition, Source};
use super::toolchain::{BrokenTool, Recipe};
use super::{Function, Stopped, TIMEOUT, compiler};
use crate::solver::Puzzle;

const BUILD_TIME: Duration = Duration::from_mins(2);
const MOST_BUILD_OUTPUT: usize = 1 << 18;

/// The compiler's errors in the solution.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Refused(String);

impl Program {
    /// Builds a file's solution to `puzzle`.
    pub fn of_source(source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Self> {
        let language = source.language;
        let mut program = Self::unbuilt(source, puzzle)?;
        let recipes = language.recipes()?;
        let known = language.working_recipe().filter(|&index| index < recipes.len());
        let has_choice = recipes.len() > 1 || language.runtime.len() > 1;
        let (mut broken, mut refusal) = (Vec::<BrokenTool>::new(), None);
        for (index, recipe) in recipes.iter().enumerate().skip(known.unwrap_or(0)) {
            let is_older_language =
                recipe.compiler.as_ref().is_some_and(|it| it.1.is_older_language);
            // Where a sanitizer has hung once, every build with one would.
            let would_hang = recipe.compiler.is_some()
                && recipe.lack().is_none()
                && broken.iter().any(|it| it.has_hung);
            if would_hang || (refusal.is_some() && !is_older_language) {
                continue;
            }
            let needs_trial = has_choice && known != Some(index);
            match program.build(recipe, source, needs_trial, stop).map_err(anyhow::Error::downcast)
            {
                Ok(()) if refusal.is_some() => return Ok(program),
                Ok(()) => {
                    language.remember_recipe(index);
                    return Ok(program);
                }
                Err(Ok(failure)) => broken.push(failure),
                Err(Err(error)) if error.is::<Refused>() => refusal = refusal.or(Some(error)),
                Err(Err(error)) => return Err(error),
            }
        }
        Err(refusal.unwrap_or_else(|| anyhow!(language.nothing_works(broken))))
    }

    fn unbuilt(source: &Source, puzzle: Puzzle) -> Result<Self> {
        let (language, definition, scratch) =
            (source.language, source.function(puzzle)?, scratch()?);
        write_files(source, &definition, scratch.path())?;
        let function = Function {
            name: definition.full_name("."),
            file: source.name.clone(),
            line: definition.line,
            hiding_places: language.hiding_places,
        };
        let driver = Driver { language, function, source: source.text.clone(), tool: "", scratch };
        Ok(Self { driver: Some(driver), ..Self::of_command(Vec::new(), puzzle) })
    }

    /// A tool on PATH may be a stand-in, and a sanitizer can link and still refuse to start. So
    /// where there is a choice of tools, `needs_trial` has the driver started once.
    fn build(
        &mut self,
        recipe: &Recipe,
        source: &Source,
        needs_trial: bool,
        stop: Stop,
    ) -> Result<()> {
        let driver = self.driver.as_mut().context("a command is not built")?;
        let folder = driver.scratch.path().to_owned();
        let filled_in = |word: &&str| argument(word, &source.path, &folder);
        if let Some((tool, build)) = &recipe.compiler {
            driver.tool = tool.name;
            let mut words = tool.words.clone();
            words.extend(build.arguments.concat().iter().map(filled_in));
            if let Some((ending, output)) = compile(&words, &folder, stop)? {
                match compiler::explain(&output, source, self.puzzle) {
                    Some(errors) => bail!(Refused(errors)),
                    None => bail!(BrokenTool::new(tool.name, &ending, &output)),
                }
            }
        }
        self.command.clear();
        if let Some(runtime) = &recipe.runtime {
            driver.tool = runtime.name;
            self.command.clone_from(&runtime.words);
        }
        self.command.extend(source.language.run.iter().map(filled_in));
        self.lack = recipe.lack();
        match &self.driver {
            Some(driver) if needs_trial => {
                DriverRun::try_out(Runner { program: self, timeout: TIMEOUT, stop }, driver)
            }
            _ => Ok(()),
        }
    }
}

/// Runs a compiler. If that fails, returns how it ended and what it said.
fn compile(words: &[OsString], scratch: &Path, stop: Stop) -> Result<Option<(String, String)>> {
    let (name, arguments) = words.split_first().context("the command is empty")?;
    let mut command = Command::new(name);
    // Its messages are read, so they must be in English.
    command.args(arguments).env("LANGUAGE", "C");
    let mut compiler = match Child::spawn(command, Wiring::Compiler, scratch) {
        Ok(compiler) => compiler,
        Err(error) => return Ok(Some((format!("cannot start: {error}"), String::new()))),
    };
    let (deadline, mut output) = (Instant::now() + BUILD_TIME, Vec::new());
    loop {
        match compiler.wait(deadline, stop)? {
            Event::Out(bytes) | Event::Err(bytes) => {
                output.extend(bytes.into_iter().take(MOST_BUILD_OUTPUT - output.len()));
            }
            Event::Exited(status) if status.success() => return Ok(None),
            Event::Exited(status) => {
                let output = String::from_utf8_lossy(&output).into_owned();
                return Ok(Some((format!("failed ({status})"), output)));
            }
            Event::Stopped => bail!(Stopped),
            Event::TimedOut | Event::Broke(_) => {
                bail!("the compiler did not finish in {} s", BUILD_TIME.as_secs())
            }
        }
    }
}

fn write_files(source: &Source, function: &Definition, folder: &Path) -> Result<()> {
    let (language, rules) = (source.language, function.puzzle.rules());
    for (name, template) in language.files.iter().chain(language.recorder) {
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
