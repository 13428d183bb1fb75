//! From a solution's file to a program.

mod choice;
mod compiler;
mod header;
mod program;
mod recipe;
mod tool;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow};

pub(super) use self::choice::Choice;
pub(crate) use self::compiler::{CompilerWarning, Refusal};
pub(crate) use self::header::Header;
pub(super) use self::program::{Driver, DriverMode};
pub(crate) use self::program::{Function, Program};
pub(super) use self::recipe::Recipe;
pub(crate) use self::tool::BrokenTool;
pub(super) use self::tool::{ToolStage, locate};
use super::child::{Child, Stop};
use super::language::definition::Definition;
use super::scratch::Scratch;
use super::{Result, Source};
use crate::solver::Puzzle;
use crate::store::files;
use crate::text::decode;

/// The folder in a build's own that holds copies of the files beside the source.
const BESIDE: &str = "beside";
const SIGNS_OF_A_FULL_DISK: [&str; 2] = ["no space left on device", "disk quota exceeded"];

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
        replaced_line: source.replaced_by(&definition),
        places_for_state: language.places_for_state,
        can_replay: language.can_inspect(),
        code: source.text.as_str().into(),
    };
    let driver = Driver { language, function, source: source.clone(), tool, scratch };
    Ok(Program { puzzle, command, driver: Some(driver), policy, caveat: None, warnings })
}

/// Runs the recipe's compiler on the files in `scratch`, and gives its warnings.
fn compile(recipe: &Recipe, order: Order, scratch: &Path) -> Result<Vec<CompilerWarning>> {
    let Order { source, header, stop, .. } = order;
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
        let folder = source.path.parent().unwrap_or(scratch).to_string_lossy();
        let output = output.replace(&*scratch.join(BESIDE).to_string_lossy(), &folder);
        let broken = BrokenTool::new(tool, &ending, &output);
        // No other recipe would do better, and the solution's line in that error means nothing.
        if SIGNS_OF_A_FULL_DISK.iter().any(|sign| output.to_lowercase().contains(sign)) {
            return Err(anyhow!("{broken}\nMake room, or name another folder in TMPDIR").into());
        }
        return Err(compiler::explain(&output, scratch, order, recipe.is_confined, broken));
    }
    Ok(compiler::warnings(&output, source))
}

fn write_files(source: &Source, function: &Definition, folder: &Path) -> Result<()> {
    let (language, rules) = (source.language, function.puzzle.rules());
    let module = || if source.needs_es_module() { "esnext" } else { "commonjs" };
    for (name, template) in language.files.iter().chain(language.inspection_files) {
        let module = if template.contains("@MODULE@") { module() } else { "" };
        // The source goes in last, so that nothing in it is ever filled in.
        let content = template
            .replace("@ARGUMENTS@", rules.arguments.name())
            .replace("@SITE@", rules.site)
            .replace("@MODULE@", module)
            .replace("@OWNER@", function.owner.as_deref().unwrap_or_default())
            .replace("@FUNCTION@", &function.name)
            .replace("@CALL@", &function.full_name(language.member))
            .replacen("@SOURCE@", &(language.adapt)(&source.text), 1);
        fs::write(folder.join(name), content).context("cannot write a temporary file")?;
    }
    if let Some(adapt) = language.adapt_neighbour {
        let beside = folder.join(BESIDE);
        fs::create_dir(&beside).context("cannot write a temporary file")?;
        for path in source.code_beside() {
            // One that cannot be read is missed only if it is used, and the compiler then says so.
            let Ok(bytes) = files::read_file(&path) else { continue };
            fs::write(beside.join(path.file_name().unwrap_or_default()), adapt(&decode(&bytes)))
                .context("cannot write a temporary file")?;
        }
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
