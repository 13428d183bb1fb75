//! What a solution and its compiler may do. The whole policy is this table:
//!
//! | A child may | Only |
//! |---|---|
//! | write | in its temporary folder, to [`DEVICES`], and in [`Policy::cache`] |
//! | read | those, the system, and [`Policy::reads`]: its toolchain and its own folder |
//! | see | the environment's [`VARIABLES`] |
//! | reach | no socket, and no process but its own |
//!
//! Each system enforces that in a file of its own, and [`works`] proves it when we run.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "elsewhere.rs")]
mod system;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io};

use super::scratch::Scratch;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

#[rustfmt::skip]
const VARIABLES: &[&str] = &[
    "PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH",
    "PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "NODE_PATH", "SDKROOT", "DEVELOPER_DIR",
];

/// The folders that a program is installed in, beside one another. The rest of a place such as
/// `~/.local` is the user's own.
const PROGRAM_FOLDERS: [&str; 7] = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include"];

/// What one child may do beyond the use of its temporary folder.
#[derive(Clone, Default)]
pub(super) struct Policy {
    /// Files, and folders with all that is in them.
    pub reads: Vec<PathBuf>,
    /// Where a compiler keeps its work between builds.
    pub cache: Option<PathBuf>,
    /// A compiler may set a file's permissions and times, as a linker must.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux asks"))]
    pub is_compiler: bool,
}

impl Policy {
    /// The system and these folders of a toolchain. One that holds the `solution` would hold its
    /// classmates too, and is left out, as is one that is too wide.
    pub fn reading(toolchain: impl IntoIterator<Item = PathBuf>, solution: &Path) -> Self {
        let installed = ["/", "/usr", "/usr/local"].map(Path::new).map(program_folders);
        let all = (installed.into_iter().flatten())
            .chain(system::FOLDERS.iter().map(PathBuf::from))
            .chain(toolchain);
        let place = solution.parent().and_then(|folder| folder.canonicalize().ok());
        let holds_solution = |path: &Path| place.as_ref().is_some_and(|it| it.starts_with(path));
        let mut reads: Vec<_> = all.filter_map(|path| path.canonicalize().ok()).collect();
        reads.retain(|path| !holds_solution(path) && !is_too_wide(path));
        reads.sort();
        reads.dedup_by(|inner, outer| inner.starts_with(outer));
        Self { reads, ..Self::default() }
    }

    /// The same command, to start in `scratch` with only the allowed variables and those set on it.
    pub fn command(&self, plain: &Command, scratch: &Path) -> Command {
        let mut command = system::command(plain.get_program(), self, scratch);
        command.args(plain.get_args()).current_dir(scratch).env_clear();
        command.envs(VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
    }

    /// Calls `spawn`, which starts a [`Self::command`]. The files that come back with the child
    /// must stay open while it runs.
    pub fn enforce<T: Send>(
        &self,
        scratch: &Path,
        spawn: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<(T, Vec<fs::File>)> {
        system::enforce(self, scratch, spawn)
    }

    #[cfg_attr(windows, expect(dead_code, reason = "Windows confines nothing"))]
    fn writes(&self, scratch: &Path) -> Vec<PathBuf> {
        let own = [scratch.to_owned()].into_iter().chain(self.cache.clone());
        own.chain(DEVICES.map(PathBuf::from)).collect()
    }
}

/// Whether this system confines a child: a shell must write in its own folder, and fail to in
/// another.
pub(crate) fn works() -> bool {
    fn trial() -> io::Result<bool> {
        let (inside, outside) = (Scratch::new()?, Scratch::new()?);
        let files = [&inside, &outside].map(|folder| folder.path().join("trial"));
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", r#"echo > "$0"; echo > "$1""#]).args(&files);
        let policy = Policy::reading([], &files[0]);
        let mut shell = policy.command(&shell, inside.path());
        shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        policy.enforce(inside.path(), || with_ctrl_z_blocked(|| shell.spawn()))?.0.wait()?;
        Ok(files[0].exists() && !files[1].exists())
    }
    static WORKS: LazyLock<bool> = LazyLock::new(|| trial().unwrap_or(false));
    *WORKS
}

/// A new child is in our process group for a moment. A Ctrl-Z then would stop it before its program
/// has started, and `spawn` would wait for ever. So it inherits a block on that signal.
pub(super) fn with_ctrl_z_blocked<T>(spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, SigmaskHow, Signal};
        let before = SigSet::from(Signal::SIGTSTP).thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        let child = spawn();
        before.thread_set_mask()?;
        child
    }
    #[cfg(not(unix))]
    spawn()
}

/// Whether a folder holds the whole home folder, or everybody's temporary files.
pub(super) fn is_too_wide(folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    let private = env::home_dir().into_iter().chain([env::temp_dir()]);
    private.filter_map(|path| path.canonicalize().ok()).any(|path| path.starts_with(&folder))
}

/// The folders of the programs that are installed under `prefix`. A compiler may have one more,
/// which is named after its target, as `x86_64-conda-linux-gnu` is.
pub(super) fn program_folders(prefix: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    let is_wanted = |name: &str| {
        PROGRAM_FOLDERS.contains(&name) || name.starts_with(&format!("{}-", env::consts::ARCH))
    };
    entries.filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}
