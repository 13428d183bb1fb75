//! A temporary folder for a build or a run.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::TempDir;
use walkdir::WalkDir;

/// What even an empty file takes of a disk.
const SMALLEST_FILE: u64 = 4096;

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
    /// Windows keeps a folder for a moment after the last process in it has been killed.
    fn drop(&mut self) {
        for _ in 0..if cfg!(windows) { TRIES_TO_REMOVE } else { 1 } {
            #[cfg(unix)]
            open_up(self.path());
            if fs::remove_dir_all(self.path()).is_ok() || !self.path().exists() {
                break;
            }
            thread::sleep(PAUSE_BETWEEN_TRIES);
        }
    }
}

/// A solution may make a folder that even its owner cannot list, and so cannot empty.
#[cfg(unix)]
fn open_up(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()))
        .for_each(|it| open_up(&it.path()));
}

/// Whether the files in a folder take more than so many bytes.
pub(super) fn holds_more_than(folder: &Path, bytes: u64) -> bool {
    // Each file is asked, as on Windows a folder lists an open file with its old size.
    let files =
        WalkDir::new(folder).into_iter().flatten().flat_map(|it| it.path().symlink_metadata());
    let mut sizes = files.map(|file| file.len().max(SMALLEST_FILE));
    sizes.try_fold(bytes, u64::checked_sub).is_none()
}
