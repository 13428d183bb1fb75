//! From a solution's file to a program.

mod compiler;
mod header;
mod program;
mod recipe;
mod tool;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;

pub(crate) use self::compiler::{CompilerWarning, Refusal};
pub(crate) use self::header::Header;
pub(super) use self::program::Driver;
pub(crate) use self::program::{Function, Program};
pub(super) use self::recipe::Recipe;
pub(crate) use self::tool::BrokenTool;
pub(super) use self::tool::locate;
use super::child::{Child, Stop};
use super::language::definition::Definition;
use super::scratch::Scratch;
use super::{Result, Source};
use crate::solver::Puzzle;

/// What is to be built.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub source: &'a Source,
    pub puzzle: Puzzle,
    pub header: Option<&'a Header>,
    pub stop: Stop<'a>,
}

/// Writes the source and its driver to a new folder, and compiles them if the language needs that.
pub(super) fn build(recipe: &Recipe, order: Order) -> Result<Program> {
    let Order { source, puzzle, .. } = order;
    let (language, definition) = (source.language, source.function(puzzle)?);
    let (scratch, mut policy) = (Scratch::new()?, recipe.policy(source));
    write_files(source, &definition, scratch.path())?;
    let filled_in = |word: &&str| argument(word, source, scratch.path());
    let (mut tool, mut warnings) = ("", Vec::new());
    if let Some((compiler, _)) = &recipe.compiler {
        (tool, warnings) = (compiler.name, compile(recipe, order, scratch.path())?);
    }
    let mut command = Vec::new();
    if let Some(runtime) = &recipe.runtime {
        (tool, command) = (runtime.name, runtime.words());
    }
    command.extend(language.run.iter().map(filled_in));
    if let Some(policy) = &mut policy {
        policy.reads.push(scratch.path().into());
    }
    let function = Function {
        name: definition.full_name("."),
        file: source.name.clone(),
        line: definition.line,
        places_for_state: language.places_for_state,
        can_replay: language.has_helpers(),
    };
    let driver = Driver { language, function, source: source.clone(), tool, scratch };
    Ok(Program { puzzle, command, driver: Some(driver), policy, caveat: recipe.caveat(), warnings })
}

/// Runs the recipe's compiler on the files in `scratch`, and gives its warnings.
fn compile(recipe: &Recipe, order: Order, scratch: &Path) -> Result<Vec<CompilerWarning>> {
    let Order { source, puzzle, header, stop } = order;
    let (mut command, build) = recipe.compiler_command().context("there is no compiler")?;
    let tool = recipe.compiler.as_ref().map_or("", |(compiler, _)| compiler.name);
    let mut policy = recipe.compiler_policy(source);
    command.args(build.arguments.concat().iter().map(|word| argument(word, source, scratch)));
    if let Some(header) = header.and_then(|header| header.ready_for(recipe)) {
        command.arg("-include").arg(header);
        if let Some(policy) = &mut policy {
            policy.reads.extend(header.parent().map(Path::to_owned));
        }
    }
    let (ending, output) = Child::finish(command, scratch, policy.as_ref(), stop)?;
    if let Err(ending) = ending {
        let broken = BrokenTool::new(tool, &ending, &output);
        return Err(compiler::explain(&output, source, puzzle, broken));
    }
    Ok(compiler::warnings(&output, source))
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
fn argument(word: &str, source: &Source, scratch: &Path) -> OsString {
    match (word, word.strip_prefix("@SCRATCH@/")) {
        ("@ORIGINAL@", _) => source.path.clone().into(),
        ("@FOLDER@", _) => source.imports_from().unwrap_or(scratch).into(),
        ("@SCRATCH@", _) => scratch.into(),
        (_, Some(file)) => scratch.join(file).into(),
        (_, None) => word.into(),
    }
}
