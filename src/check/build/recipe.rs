//! The ways to build and run a language with the tools that are installed.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::ensure;
use itertools::{Itertools, iproduct};

use super::tool::Installed;
use crate::check::confine::{self, Policy};
use crate::check::language::{Build, Language, Tool};
use crate::check::{Result, Source, Stop};
use crate::text::either;

/// A compiler's messages are read, so they must be in English. The rest keeps compilers from
/// using further caches, downloads and tools.
const COMPILER_VARIABLES: [(&str, &str); 4] =
    [("LANGUAGE", "C"), ("CCACHE_DISABLE", "1"), ("CGO_ENABLED", "0"), ("GOTOOLCHAIN", "local")];

/// One way to get a solution running.
pub(in crate::check) struct Recipe {
    pub compiler: Option<(Installed, &'static Build)>,
    /// `None` where the compiler makes a program.
    pub runtime: Option<Installed>,
    pub is_confined: bool,
}

impl Recipe {
    pub fn lacks_sanitizer(&self) -> bool {
        self.compiler.as_ref().is_some_and(|(_, build)| build.lacks_sanitizer)
    }

    pub fn is_older_language(&self) -> bool {
        self.compiler.as_ref().is_some_and(|(_, build)| build.is_older_language)
    }

    /// Whether to try it after an earlier recipe has hung. A sanitizer that hangs would do so again,
    /// and a slow machine is no reason to give up confinement.
    pub fn may_follow_a_hang(&self) -> bool {
        let is_strict = self.compiler.is_some() && !self.lacks_sanitizer();
        !is_strict && self.is_confined == confine::works()
    }

    /// The same recipe with the real programs.
    pub fn located(&self, stop: Stop) -> Result<Self> {
        let compiler = match &self.compiler {
            Some((tool, build)) => Some((tool.located(stop)?, *build)),
            None => None,
        };
        let runtime = self.runtime.as_ref().map(|tool| tool.located(stop)).transpose()?;
        let runtime = runtime.or_else(|| compiler.as_ref()?.0.own_runtime());
        Ok(Self { compiler, runtime, ..*self })
    }

    fn tools(&self) -> impl Iterator<Item = &Installed> {
        self.runtime.iter().chain(self.compiler.iter().map(|(tool, _)| tool))
    }

    /// What its children may do for this solution, if they are confined.
    pub fn policy(&self, source: &Source) -> Option<Policy> {
        self.is_confined.then(|| {
            let parts = self.tools().flat_map(|tool| tool.parts.iter().cloned());
            let mut policy = Policy::reading(parts.chain(source.packages()), &source.path);
            policy.reads.extend(source.own_files());
            policy
        })
    }

    pub fn compiler_policy(&self, source: &Source) -> Option<Policy> {
        let cache = self.compiler.as_ref()?.0.cache.clone().map(|(_, folder)| folder);
        Some(Policy { cache, is_compiler: true, ..self.policy(source)? })
    }

    /// Its compiler, still without arguments, and the build that has them.
    pub fn compiler_command(&self) -> Option<(Command, &'static Build)> {
        let (compiler, build) = self.compiler.as_ref()?;
        let mut command = compiler.command();
        command
            .envs(COMPILER_VARIABLES)
            .envs(compiler.cache.clone())
            .envs(compiler.sdk.iter().map(|sdk| ("SDKROOT", sdk)))
            .env("PATH", self.search_path());
        Some((command, build))
    }

    /// PATH with the real programs first, as one tool may start another: `tsc` starts `node`.
    fn search_path(&self) -> OsString {
        let users = env::var_os("PATH").unwrap_or_default();
        let own = self.tools().filter_map(|tool| tool.program.parent().map(PathBuf::from));
        env::join_paths(own.chain(env::split_paths(&users))).unwrap_or(users)
    }
}

/// Every recipe that the tools on PATH give, best first. All that are confined come before any that
/// is not.
pub(super) fn all_for(language: &'static Language) -> anyhow::Result<Vec<Recipe>> {
    let compilers = or_none(iproduct!(installed(language, &language.compiler)?, language.builds));
    let runtimes = or_none(installed(language, &language.runtime)?);
    let all = iproduct!([confine::works(), false].into_iter().dedup(), compilers, runtimes);
    Ok(all
        .map(|(is_confined, compiler, runtime)| Recipe { compiler, runtime, is_confined })
        .collect())
}

/// Fails if the tool is needed, and none of its names is on PATH.
fn installed(language: &Language, tool: &'static Tool) -> anyhow::Result<Vec<Installed>> {
    let found = Installed::all(tool);
    ensure!(
        tool.names.is_empty() || !found.is_empty(),
        "checking {} needs {}, which is not on PATH. Install {}",
        language.name,
        either(tool.names.iter().map(|name| format!("`{name}`"))),
        language.install
    );
    Ok(found)
}

/// Each choice, or a single `None` where there is nothing to choose.
fn or_none<T>(choices: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    choices.into_iter().map(Some).pad_using(1, |_| None).collect()
}
