//! Which recipe to try next, and what to say of those that have failed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::{BrokenTool, Recipe, ToolStage, recipe};
use crate::check::child::{Child, Stop};
use crate::check::language::Language;
use crate::check::scratch::Scratch;
use crate::check::{Result, can_confine};
use crate::text::excerpt;

/// The recipe that is known to work for a language.
#[derive(Clone)]
struct Working {
    index: usize,
    /// How it is less strict or less safe than the best.
    caveat: Option<String>,
}

/// By language. It lasts as long as the program, so that a tool that hangs is waited for once, and
/// not at every save.
fn working() -> MutexGuard<'static, BTreeMap<&'static str, Working>> {
    static WORKING: Mutex<BTreeMap<&str, Working>> = Mutex::new(BTreeMap::new());
    WORKING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(in crate::check) struct Choice {
    language: &'static Language,
    /// The best first.
    pub recipes: Vec<Recipe>,
    untried: Range<usize>,
    known: Option<Working>,
    /// Why each recipe that was tried has failed.
    pub broken: Vec<BrokenTool>,
}

impl Choice {
    pub fn of(language: &'static Language) -> Result<Self> {
        let (recipes, known) = (recipe::all_for(language)?, working().get(language.name).cloned());
        let untried = known.as_ref().map_or(0, |known| known.index)..recipes.len();
        Ok(Self { language, recipes, untried, known, broken: Vec::new() })
    }

    /// The index of the next recipe. Once a confined one has worked, no unconfined one is tried.
    pub fn next(&mut self) -> Option<usize> {
        let has_hung = self.broken.iter().any(|tool| tool.stage == ToolStage::Hung);
        let known = self.known.as_ref().and_then(|known| self.recipes.get(known.index));
        let was_confined = known.is_some_and(|recipe| recipe.is_confined);
        self.untried.find(|&index| {
            let recipe = &self.recipes[index];
            (recipe.may_follow_a_hang() || !has_hung) && (recipe.is_confined || !was_confined)
        })
    }

    pub fn is_known(&self, index: usize) -> bool {
        self.known.as_ref().is_some_and(|known| known.index == index)
    }

    /// Where a confined recipe has failed and this unconfined one works, confinement is why.
    pub fn why_not_confined(&self, index: usize) -> Option<&BrokenTool> {
        self.broken.first().filter(|_| can_confine() && !self.recipes[index].is_confined)
    }

    /// Remembers that this recipe works, and gives the warning that it needs.
    pub fn settle_on(&self, index: usize) -> Option<String> {
        let unconfined = self
            .why_not_confined(index)
            .map(|tool| format!("it is not confined, because then {tool}"));
        let unchecked = self.recipes[index].lacks_sanitizer().then(|| {
            let why = if self.broken.iter().all(|tool| tool.stage == ToolStage::Building) {
                "this compiler has no AddressSanitizer"
            } else {
                "the AddressSanitizer does not start here, as under a limit on memory (ulimit -v)"
            };
            format!("{why}, so a bad memory access may go unnoticed")
        });
        let known = self.known.as_ref().and_then(|known| known.caveat.clone());
        let caveat = known.or(unconfined).or(unchecked);
        working().insert(self.language.name, Working { index, caveat: caveat.clone() });
        caveat
    }

    /// Each tool's last failure in its own words, and what each compiler calls itself, as one that
    /// fails may only be too old.
    pub fn why_none_works(&self, stop: Stop) -> Result<String> {
        let last = self.broken.iter().rev().unique_by(|failure| &failure.tool).collect_vec();
        let mut lines = last.iter().rev().map(ToString::to_string).collect_vec();
        let compilers = self.recipes.iter().filter_map(|recipe| Some(&recipe.compiler.as_ref()?.0));
        for compiler in compilers.unique_by(|compiler| compiler.name) {
            let mut command = compiler.command();
            command.arg("--version");
            let (ending, output) = Child::finish(command, Scratch::new()?.path(), None, stop)?;
            let version = output.lines().next().filter(|_| ending.is_ok());
            lines.extend(version.map(|line| format!("`{}` is {}", compiler.name, excerpt(line))));
        }
        lines.extend(self.language.note_on(&lines.join("\n")).map(|note| format!("Note: {note}.")));
        Ok(lines.join("\n"))
    }
}
