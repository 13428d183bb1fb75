//! Finding a language's tools, and the recipes for building and running with them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};

use crate::check::language::{Build, Language, Tool};
use crate::text::{either, shortened};

/// How much of a failed tool's output goes into the message.
const LONGEST_CAUSE: usize = 600;

/// For each language, the index of the first recipe that is known to work. It lasts as long as the
/// program, so that a tool that hangs is waited for once, and not at every save.
static WORKING: Mutex<BTreeMap<&str, usize>> = Mutex::new(BTreeMap::new());

/// A tool that is on PATH.
#[derive(Clone)]
pub(super) struct Installed {
    /// As the user would type it: `py -3`.
    pub name: &'static str,
    /// Its full path, and the arguments that are part of its name.
    pub words: Vec<OsString>,
}

/// One way to get a solution running.
pub(super) struct Recipe {
    pub compiler: Option<(Installed, &'static Build)>,
    /// `None` where the compiler makes a program.
    pub runtime: Option<Installed>,
}

impl Recipe {
    /// How it is less strict than the site, if it is.
    pub fn caveat(&self) -> Option<&'static str> {
        self.compiler.as_ref()?.1.caveat
    }

    pub fn is_older_language(&self) -> bool {
        self.compiler.as_ref().is_some_and(|(_, build)| build.is_older_language)
    }
}

/// The toolchain itself has failed, which is no fault of the solution.
#[derive(Debug, thiserror::Error)]
#[error("`{tool}` does not work here: {cause}")]
pub(crate) struct BrokenTool {
    pub tool: String,
    cause: String,
    pub has_hung: bool,
}

impl BrokenTool {
    pub fn new(tool: &str, ending: &str, output: &str) -> Self {
        let cause = format!("it {ending}\n{}", shortened(output.trim(), LONGEST_CAUSE));
        Self { tool: tool.to_owned(), cause: cause.trim_end().to_owned(), has_hung: false }
    }

    pub fn hung(self) -> Self {
        Self { has_hung: true, ..self }
    }
}

/// The program's full path, or else its name as it is. Windows also knows it by endings such as
/// `.cmd`.
pub(in crate::check) fn locate(program: &Path) -> OsString {
    which::which(program).map_or_else(|_| program.into(), OsString::from)
}

impl Language {
    /// Every recipe that the tools on PATH give, best first.
    pub(super) fn recipes(&self) -> Result<Vec<Recipe>> {
        let (compilers, runtimes) = (self.installed(self.compiler)?, self.installed(self.runtime)?);
        let mut builds = Vec::new();
        for compiler in &compilers {
            builds.extend(self.builds.iter().map(|build| Some((compiler.clone(), build))));
        }
        let mut runtimes: Vec<_> = runtimes.into_iter().map(Some).collect();
        builds.extend(builds.is_empty().then_some(None));
        runtimes.extend(runtimes.is_empty().then_some(None));
        let mut recipes = Vec::new();
        for compiler in builds {
            let recipe = |runtime| Recipe { compiler: compiler.clone(), runtime };
            recipes.extend(runtimes.iter().cloned().map(recipe));
        }
        Ok(recipes)
    }

    /// Those of a tool's names that are on PATH. Fails if it has names and none is.
    fn installed(&self, tool: Tool) -> Result<Vec<Installed>> {
        let find = |&name: &&'static str| {
            let mut words = name.split(' ');
            let path = which::which(words.next()?).ok()?;
            Some(Installed {
                name,
                words: [path.into()].into_iter().chain(words.map(Into::into)).collect(),
            })
        };
        let found: Vec<_> = tool.iter().filter_map(find).collect();
        ensure!(
            tool.is_empty() || !found.is_empty(),
            "checking {} needs {}, which is not on PATH. Install {}",
            self.name,
            any_of(tool),
            self.install
        );
        Ok(found)
    }

    /// What to say when every recipe has failed, with each tool's last failure.
    pub(super) fn nothing_works(
        &self,
        mut failures: Vec<BrokenTool>,
        versions: &[String],
    ) -> String {
        failures.reverse();
        failures.dedup_by(|earlier, later| earlier.tool == later.tool);
        let lines: Vec<_> =
            failures.iter().rev().map(ToString::to_string).chain(versions.to_vec()).collect();
        let tools = [self.compiler, self.runtime].into_iter().filter(|tool| !tool.is_empty());
        let needs = tools.map(any_of).collect::<Vec<_>>().join(" and ");
        format!(
            "{}\nChecking {} needs {needs}. Install {}",
            lines.join("\n"),
            self.name,
            self.install
        )
    }

    pub(super) fn working_recipe(&self) -> Option<usize> {
        WORKING.lock().unwrap_or_else(PoisonError::into_inner).get(self.name).copied()
    }

    pub(super) fn remember_recipe(&self, index: usize) {
        WORKING.lock().unwrap_or_else(PoisonError::into_inner).insert(self.name, index);
    }
}

/// "`a`, `b` or `c`"
fn any_of(names: Tool) -> String {
    either(names.iter().map(|name| format!("`{name}`")))
}
