//! Choosing the best recipe that builds a solution, and starts it.
//!
//! A recipe is given up only if it fails on the site's empty function. So no solution can get
//! itself a weaker one, and none can turn confinement off.

use anyhow::anyhow;
use itertools::Itertools;

use super::build::{BrokenTool, Order, Recipe, Refusal, build, recipe};
use super::child::{Child, Stop};
use super::run::{DriverRun, Runner};
use super::scratch::Scratch;
use super::{Error, Header, Program, Result, Source, TIMEOUT, can_confine};
use crate::solver::Puzzle;
use crate::text::excerpt;

/// Builds a file's solution to `puzzle`. Many builds may share a `header`.
pub(crate) fn prepare(
    source: &Source,
    puzzle: Puzzle,
    header: Option<&Header>,
    stop: Stop,
) -> Result<Program> {
    let (order, language) = (Order { source, puzzle, header, stop }, source.language);
    let recipes = recipe::all_for(language)?;
    let (known, known_caveat) = recipe::working(language).unzip();
    let was_confined = known.and_then(|it| recipes.get(it)).is_some_and(|it| it.is_confined);
    let mut broken = Vec::<BrokenTool>::new();
    for (index, recipe) in recipes.iter().enumerate().skip(known.unwrap_or(0)) {
        let has_hung = broken.iter().any(|tool| tool.has_hung);
        if (has_hung && !recipe.may_follow_a_hang()) || (was_confined && !recipe.is_confined) {
            continue;
        }
        // Where a confined recipe has failed and an unconfined one works, confinement is why.
        let confined_failure = broken.first().filter(|_| can_confine() && !recipe.is_confined);
        match try_recipe(recipe, known == Some(index), order) {
            Ok(mut program) => {
                let unconfined =
                    confined_failure.map(|tool| format!("it is not confined, because then {tool}"));
                program.caveat = known_caveat.flatten().or(unconfined).or(program.caveat);
                recipe::remember(language, index, program.caveat.clone());
                return Ok(program);
            }
            Err(error @ Error::NotConfined) => {
                let why = confined_failure.map(|tool| format!("When confined, {tool}\nSo "));
                return Err(anyhow!("{}{error}", why.unwrap_or_default()).into());
            }
            Err(Error::BrokenTool(tool)) => broken.push(tool),
            Err(Error::Refused(refusal)) => {
                return as_older_language(&recipes[index..], order).ok_or(refusal.into());
            }
            Err(error) => return Err(error),
        }
    }
    // Each tool's last failure, in its own words.
    let last = broken.iter().rev().unique_by(|failure| &failure.tool).collect_vec();
    let mut lines = last.iter().rev().map(ToString::to_string).collect_vec();
    lines.extend(versions(&recipes, stop)?);
    lines.extend(language.hint(&lines.join("\n")).map(|hint| format!("Note: {hint}.")));
    Err(anyhow!(lines.join("\n")).into())
}

/// The program, once its driver has been seen to start. A sanitizer can link and still refuse to.
fn tried_out(program: Program, stop: Stop) -> Result<Program> {
    if let Some(driver) = &program.driver {
        DriverRun::try_out(Runner { program: &program, timeout: TIMEOUT, stop }, driver)?;
    }
    Ok(program)
}

/// Builds with one recipe. The error is a [`BrokenTool`] only if the empty function fails too.
fn try_recipe(recipe: &Recipe, is_known: bool, order: Order) -> Result<Program> {
    let Order { source, stop, .. } = order;
    let recipe = &recipe.located(stop)?;
    if source.must_be_confined && !recipe.is_confined {
        prove(recipe, order)?;
        return Err(Error::NotConfined);
    }
    match build(recipe, order).and_then(|it| if is_known { Ok(it) } else { tried_out(it, stop) }) {
        // A compiler may have written a header that it cannot load.
        Err(Error::BrokenTool(_) | Error::Refused(Refusal { is_in_driver: true, .. }))
            if order.header.is_some_and(|header| header.ready_for(recipe).is_some()) =>
        {
            try_recipe(recipe, is_known, Order { header: None, ..order })
        }
        Err(Error::BrokenTool(BrokenTool { tool, cause, .. })) => {
            prove(recipe, order)?;
            Err(anyhow!("`{tool}` works, but not on {}: {cause}", source.name).into())
        }
        Err(Error::Refused(refusal)) if refusal.is_in_driver => {
            prove(recipe, order).and(Err(refusal.into()))
        }
        Ok(program) => {
            order.header.inspect(|header| header.make(recipe, source));
            Ok(program)
        }
        other => other,
    }
}

/// Fails with a [`BrokenTool`] unless the recipe builds and starts the site's empty function.
fn prove(recipe: &Recipe, order: Order) -> Result<()> {
    let source = &order.source.starter(order.puzzle)?;
    match build(recipe, Order { source, header: None, ..order })
        .and_then(|it| tried_out(it, order.stop))
    {
        Err(Error::Refused(refusal)) => Err(refusal.as_broken_tool.into()),
        other => other.map(drop),
    }
}

/// Code that the first of these recipes has refused may be of an older edition of its language.
fn as_older_language(recipes: &[Recipe], order: Order) -> Option<Program> {
    let (refusing, later) = recipes.split_first()?;
    let recipe =
        later.iter().find(|it| it.is_older_language() && it.is_confined == refusing.is_confined)?;
    build(&recipe.located(order.stop).ok()?, order).ok()
}

/// What each compiler calls itself, as one that fails may only be too old.
fn versions(recipes: &[Recipe], stop: Stop) -> Result<Vec<String>> {
    let (scratch, mut versions) = (Scratch::new()?, Vec::new());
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
