//! From a solution's file to a program.

mod choice;
mod compiler;
mod program;
mod recipe;
mod tool;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;

pub(crate) use self::compiler::{CompilerWarning, Refusal};
pub(super) use self::program::Driver;
pub(crate) use self::program::Program;
use self::recipe::Recipe;
pub(crate) use self::tool::BrokenTool;
pub(super) use self::tool::locate;
use super::child::{Child, Stop};
use super::confine::{self, Policy};
use super::source::{Definition, Source};
use super::{Function, Result};
use crate::solver::Puzzle;

/// A compiler's messages are read, so they must be in English. The rest keeps compilers from
/// using further caches, downloads and tools.
const COMPILER_VARIABLES: [(&str, &str); 4] =
    [("LANGUAGE", "C"), ("CCACHE_DISABLE", "1"), ("CGO_ENABLED", "0"), ("GOTOOLCHAIN", "local")];

/// Writes the source and its driver to a new folder, and compiles them if the language needs that.
fn build(recipe: &Recipe, source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Program> {
    let (language, definition) = (source.language, source.function(puzzle)?);
    let (scratch, mut policy) = (confine::scratch()?, recipe.policy(source));
    write_files(source, &definition, scratch.path())?;
    let filled_in = |word: &&str| argument(word, source, scratch.path());
    let (mut tool, mut warnings) = ("", Vec::new());
    if let Some((compiler, build)) = &recipe.compiler {
        tool = compiler.name;
        let mut command = compiler.command();
        command.args(build.arguments.concat().iter().map(filled_in));
        command.envs(COMPILER_VARIABLES).envs(compiler.cache.clone());
        command.env("PATH", recipe.search_path());
        let cache = compiler.cache.clone().map(|(_, folder)| folder);
        let policy = policy.clone().map(|policy| Policy { cache, is_compiler: true, ..policy });
        let (ending, output) = Child::finish(command, scratch.path(), policy.as_ref(), stop)?;
        if let Err(ending) = ending {
            let broken = BrokenTool::new(tool, &ending, &output);
            return Err(compiler::explain(&output, source, puzzle, broken));
        }
        warnings = compiler::warnings(&output, source);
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
        hiding_places: language.hiding_places,
        can_replay: language.has_helpers(),
    };
    let driver = Driver { language, function, source: source.clone(), tool, scratch };
    Ok(Program { puzzle, command, driver: Some(driver), policy, caveat: recipe.caveat(), warnings })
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
