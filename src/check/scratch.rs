//! A temporary folder for a build or a run.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::TempDir;

const TRIES_TO_REMOVE: usize = 50;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// No other user can enter it. Dropping it removes it.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("rayboard-").tempdir().map(Self).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make a temporary folder: {error}"))
        })
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    /// Windows keeps a folder for a moment after the last process in it has been killed. Elsewhere,
    /// the `TempDir`'s one try is enough.
    fn drop(&mut self) {
        if !cfg!(windows) {
            return;
        }
        for _ in 0..TRIES_TO_REMOVE {
            if fs::remove_dir_all(self.path()).is_ok() || !self.path().exists() {
                break;
            }
            thread::sleep(PAUSE_BETWEEN_TRIES);
        }
    }
}
