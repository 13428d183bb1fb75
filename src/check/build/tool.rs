//! Finding a tool, and the folders that it needs.
//!
//! What is on PATH is often a version manager's launcher, which needs much of the user's home
//! folder. So the tool is asked once where it lives, and the real program is started.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use itertools::Itertools;

use crate::check::Result;
use crate::check::child::{Child, Stop};
use crate::check::confine;
use crate::check::language::Tool;
use crate::check::scratch::Scratch;
use crate::text::shortened;

/// How much of a failed tool's output goes into the message.
const LONGEST_CAUSE: usize = 600;

/// The tools that have said where they live, by name.
static ASKED: Mutex<BTreeMap<&str, Installed>> = Mutex::new(BTreeMap::new());

/// The toolchain itself has failed, which is no fault of the solution.
#[derive(Debug, thiserror::Error)]
#[error("`{tool}` does not work here: {cause}")]
pub(crate) struct BrokenTool {
    pub tool: String,
    pub cause: String,
    pub stage: ToolStage,
}

/// How far a tool got before it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolStage {
    Building,
    /// The driver was started, and ended before the solution ran.
    Starting,
    /// The driver was started, and said nothing.
    Hung,
}

impl BrokenTool {
    pub fn new(tool: &str, ending: &str, output: &str) -> Self {
        let cause = format!("it {ending}\n{}", shortened(output.trim(), LONGEST_CAUSE));
        Self {
            tool: tool.to_owned(),
            cause: cause.trim_end().to_owned(),
            stage: ToolStage::Building,
        }
    }
}

/// A tool that is on PATH.
#[derive(Clone)]
pub(in crate::check) struct Installed {
    tool: &'static Tool,
    /// As the user would type it: `py -3`.
    pub name: &'static str,
    pub program: PathBuf,
    /// The arguments that are part of its name.
    pub arguments: Vec<&'static str>,
    /// The files and folders that it is made of. Known once it is [located](Self::located).
    pub parts: Vec<PathBuf>,
    /// The variable that names its cache, and that folder.
    pub cache: Option<(&'static str, PathBuf)>,
    /// Apple's headers and libraries, if it is Apple's compiler.
    pub sdk: Option<PathBuf>,
}

impl Installed {
    /// Those of a tool's names that are on PATH.
    pub fn all(tool: &'static Tool) -> Vec<Self> {
        let path = env::join_paths(whole_paths_in("PATH")).unwrap_or_default();
        let find = |&name: &&'static str| {
            let mut words = name.split(' ');
            let program = which::which_in_global(words.next()?, Some(&path)).ok()?.next()?;
            let arguments = words.collect();
            Some(Self { tool, name, program, arguments, parts: Vec::new(), cache: None, sdk: None })
        };
        // Links to one program are one tool. But a launcher such as `ccache` goes by the link's name.
        let identity = |it: &Self| {
            let real = it.program.canonicalize().unwrap_or_default();
            let file = real.file_name().unwrap_or_default().to_string_lossy();
            let is_launcher = !tool.names.iter().any(|name| file.contains(name));
            (is_launcher.then_some(it.name), real)
        };
        tool.names.iter().filter_map(find).unique_by(identity).collect()
    }

    pub fn words(&self) -> Vec<OsString> {
        let arguments = self.arguments.iter().map(OsString::from);
        [self.program.clone().into()].into_iter().chain(arguments).collect()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// The real program, with its parts.
    pub fn located(&self, stop: Stop) -> Result<Self> {
        let asked = || ASKED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = asked().get(self.name) {
            return Ok(known.clone());
        }
        let mut real =
            Self { parts: self.ask(self.command(), self.tool.question, stop)?, ..self.clone() };
        // Apple's compilers there only launch Xcode's, for which they would need the user's caches.
        if cfg!(target_os = "macos")
            && self.name.ends_with("++")
            && self.program.starts_with("/usr/bin")
        {
            let xcrun = |question| self.ask(Command::new("/usr/bin/xcrun"), question, stop);
            real.sdk = xcrun(&["--show-sdk-path"])?.pop();
            real.parts =
                xcrun(&["--find", self.name])?.into_iter().chain(real.sdk.clone()).collect();
        }
        // A tool without a usable home folder names no cache.
        if let Some(variable) = self.tool.cache_variable.filter(|_| real.parts.len() > 1) {
            let cache = real.parts.pop().filter(|folder| fs::create_dir_all(folder).is_ok());
            real.cache = cache.map(|folder| (variable, folder));
        }
        if let Some(first) = real.parts.first() {
            let inside = first.join("bin").join(self.name).with_extension(EXE_EXTENSION);
            if let Some(program) = [first.clone(), inside].into_iter().find(|it| it.is_file()) {
                (real.program, real.arguments) = (program, Vec::new());
            }
        }
        let paths = [Some(real.program.clone()), real.program.canonicalize().ok()];
        real.parts.extend(paths.into_iter().flatten().flat_map(|path| installation(&path)));
        real.parts.extend(whole_paths_in("PYTHONPATH"));
        asked().insert(self.name, real.clone());
        Ok(real)
    }

    /// The runtime that comes with this compiler, once that is located.
    pub fn own_runtime(&self) -> Option<Self> {
        let name = self.tool.own_runtime?;
        let program = self.parts.first()?.join("bin").join(name).with_extension(EXE_EXTENSION);
        Some(Self { name, program, ..self.clone() })
    }

    /// The paths that it gives when it is asked where it lives.
    fn ask(&self, mut command: Command, question: &[&str], stop: Stop) -> Result<Vec<PathBuf>> {
        if question.is_empty() {
            return Ok(Vec::new());
        }
        // The question is not confined, and Python would run a `sitecustomize.py` from there.
        command.args(question).env_remove("PYTHONPATH");
        let (ending, output) = Child::finish(command, Scratch::new()?.path(), None, stop)?;
        ending.map_err(|ending| BrokenTool::new(self.name, &ending, &output))?;
        let answers = output.lines().filter_map(|line| line.trim().strip_prefix(self.tool.label));
        Ok(answers.map(PathBuf::from).filter(|path| path.is_absolute()).collect())
    }
}

/// The folders that a variable lists. One that is not absolute could lie among pupils' files.
fn whole_paths_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|path| path.is_absolute()).collect()
}

/// A program, and what was installed with it: the folders beside its `bin`, or npm's packages.
fn installation(program: &Path) -> Vec<PathBuf> {
    let prefix = program.ancestors().nth(2);
    let mut parts = prefix.map(confine::program_folders).unwrap_or_default();
    // conda's Node reads this as it starts.
    parts.extend(prefix.map(|prefix| prefix.join("ssl/openssl.cnf")));
    let packages = program.ancestors().filter(|folder| folder.ends_with("node_modules"));
    parts.extend(packages.chain([program]).map(Path::to_owned));
    parts
}

/// The program's full path, or else its name as it is. Windows also knows it by endings such as
/// `.cmd`.
pub(in crate::check) fn locate(program: &Path) -> OsString {
    which::which(program).map_or_else(|_| program.into(), OsString::from)
}
