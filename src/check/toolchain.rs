//! Building a solution with the first recipe that works.
//!
//! A recipe is given up only if it fails on the site's empty function. So no solution can get
//! itself a weaker one, and none can turn confinement off.

use anyhow::anyhow;

use super::build::{BrokenTool, Choice, Order, Recipe, Refusal, build};
use super::run::{DriverRun, Runner};
use super::{Error, Header, Program, Result, Source, Stop, TIMEOUT};
use crate::solver::Puzzle;

/// Builds a file's solution to `puzzle`. Many builds may share a `header`.
pub(crate) fn prepare(
    source: &Source,
    puzzle: Puzzle,
    header: Option<&Header>,
    stop: Stop,
) -> Result<Program> {
    let (order, language) = (Order { source, puzzle, header, stop }, source.language);
    let mut choice = Choice::of(language)?;
    while let Some(index) = choice.next() {
        match try_recipe(&choice.recipes[index], choice.is_known(index), order) {
            Ok(mut program) => {
                program.caveat = choice.settle_on(index);
                return Ok(program);
            }
            Err(Error::BrokenTool(tool)) => choice.broken.push(tool),
            Err(Error::Refused(refusal)) => {
                return as_older_language(&choice.recipes[index..], order).ok_or(refusal.into());
            }
            Err(error @ Error::NotConfined) => {
                let why = choice
                    .why_not_confined(index)
                    .map(|tool| format!("When confined, {tool}\nSo "));
                return Err(anyhow!("{}{error}", why.unwrap_or_default()).into());
            }
            Err(error) => return Err(error),
        }
    }
    Err(anyhow!(choice.why_none_works(stop)?).into())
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
