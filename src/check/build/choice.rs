//! Choosing the best recipe that works.
//!
//! A recipe is given up only if it fails on the site's empty function. So no solution can get
//! itself a weaker one, and none can turn confinement off.

use anyhow::anyhow;
use itertools::Itertools;

use super::recipe::Recipe;
use super::{BrokenTool, Program, build};
use crate::check::child::{Child, Stop};
use crate::check::run::{DriverRun, Runner};
use crate::check::{Error, Result, Source, TIMEOUT, confine};
use crate::solver::Puzzle;
use crate::text::excerpt;

impl Program {
    /// Builds a file's solution to `puzzle`.
    pub fn of_source(source: &Source, puzzle: Puzzle, stop: Stop) -> Result<Self> {
        let language = source.language;
        let recipes = language.recipes()?;
        let known = language.working_recipe();
        let was_confined = known.and_then(|it| recipes.get(it)).is_some_and(|it| it.is_confined);
        let mut broken = Vec::<BrokenTool>::new();
        for (index, recipe) in recipes.iter().enumerate().skip(known.unwrap_or(0)) {
            let has_hung = broken.iter().any(|tool| tool.has_hung);
            if (has_hung && !recipe.may_follow_a_hang()) || (was_confined && !recipe.is_confined) {
                continue;
            }
            match attempt(recipe, known == Some(index), source, puzzle, stop) {
                Ok(program) => {
                    language.remember_recipe(index);
                    return Ok(program);
                }
                Err(Error::BrokenTool(tool)) => broken.push(tool),
                Err(Error::Refused(refusal)) => {
                    let is_older = |it: &&Recipe| {
                        it.is_older_language() && it.is_confined == recipe.is_confined
                    };
                    let older = recipes[index + 1..].iter().find(is_older);
                    let built = older.map(|it| build(&it.located(stop)?, source, puzzle, stop));
                    return built.and_then(Result::ok).ok_or(refusal.into());
                }
                Err(error) => return Err(error),
            }
        }
        Err(anyhow!(language.nothing_works(&broken, &versions(&recipes, stop)?)).into())
    }

    /// The program, once its driver has been seen to start. A sanitizer can link and still refuse to.
    fn tried_out(self, stop: Stop) -> Result<Self> {
        if let Some(driver) = &self.driver {
            DriverRun::try_out(Runner { program: &self, timeout: TIMEOUT, stop }, driver)?;
        }
        Ok(self)
    }
}

/// Builds with one recipe. The error is a [`BrokenTool`] only if the empty function fails too.
fn attempt(
    recipe: &Recipe,
    is_known: bool,
    source: &Source,
    puzzle: Puzzle,
    stop: Stop,
) -> Result<Program> {
    let recipe = &recipe.located(stop)?;
    let prove = || {
        let starter = build(recipe, &source.starter(puzzle)?, puzzle, stop);
        starter.and_then(|it| it.tried_out(stop)).map_err(|error| match error {
            Error::Refused(refusal) => refusal.as_broken_tool.into(),
            other => other,
        })
    };
    if source.must_be_confined && !recipe.is_confined {
        prove()?;
        return Err(Error::NotConfined);
    }
    let built = build(recipe, source, puzzle, stop);
    match built.and_then(|it| if is_known { Ok(it) } else { it.tried_out(stop) }) {
        Err(Error::BrokenTool(BrokenTool { tool, cause, .. })) => {
            prove()?;
            Err(anyhow!("`{tool}` works, but not on {}: {cause}", source.name).into())
        }
        Err(Error::Refused(refusal)) if refusal.is_in_driver => prove().and(Err(refusal.into())),
        other => other,
    }
}

/// What each compiler calls itself, as one that fails may only be too old.
fn versions(recipes: &[Recipe], stop: Stop) -> Result<Vec<String>> {
    let (scratch, mut versions) = (confine::scratch()?, Vec::new());
    let compilers = recipes.iter().filter_map(|recipe| Some(&recipe.compiler.as_ref()?.0));
    for compiler in compilers.unique_by(|compiler| compiler.name) {
        let mut command = compiler.command();
        command.arg("--version");
        let (ending, output) = Child::finish(command, scratch.path(), None, stop)?;
        let first_line = output.lines().next().filter(|_| ending.is_ok());
        versions.extend(first_line.map(|line| format!("`{}` is {}", compiler.name, excerpt(line))));
    }
    Ok(versions)
}
