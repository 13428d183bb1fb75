//! The Python that the tests run.
//!
//! A check starts Python five times or more. A version manager's launcher and installed packages
//! slow each start, so the tests make virtual environments without either.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

/// Python runs this as it starts. The reply is that of a Python too old for the search.
const NO_SEARCH: &str = r#"
import os, sys
if "--search" in sys.argv:
    print('{0}started \n{0}note "done"'.format(os.environ["RAYBOARD_MARK"]), flush=True)
    os._exit(0)
"#;

#[derive(Clone, Copy)]
pub enum Python {
    Plain,
    WithoutSearch,
}

impl Python {
    /// `PATH`, with this Python first. On Windows, and without `venv`, it is the plain `PATH`.
    pub fn path(self) -> &'static OsStr {
        static PATHS: [OnceLock<OsString>; 2] = [const { OnceLock::new() }; 2];
        PATHS[self as usize].get_or_init(|| {
            // A folder of its own, as another run of the tests may be going on.
            let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
            let own = (cfg!(unix) && self.make_in(&folder)).then(|| folder.join("bin"));
            let others = env::var_os("PATH").unwrap_or_default();
            env::join_paths(own.into_iter().chain(env::split_paths(&others))).unwrap()
        })
    }

    fn make_in(self, folder: &Path) -> bool {
        let mut venv = Command::new("python3");
        venv.args(["-m", "venv", "--without-pip"]).arg(folder);
        let is_made = venv.output().is_ok_and(|output| output.status.success());
        if is_made && matches!(self, Self::WithoutSearch) {
            let version = fs::read_dir(folder.join("lib")).unwrap().next().unwrap().unwrap();
            fs::write(version.path().join("site-packages/search.pth"), "import no_search").unwrap();
            fs::write(version.path().join("site-packages/no_search.py"), NO_SEARCH).unwrap();
        }
        is_made
    }
}
