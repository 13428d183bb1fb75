//! The files round a solution that it may read.

use std::fs;
use std::path::{Path, PathBuf};

use super::Source;
use crate::check::confine;

/// The endings of C++ headers, which are imported and are never a solution.
const HEADERS: [&str; 2] = ["h", "hpp"];

impl Source {
    /// The folder that its imports are looked for in, if it has one of its own.
    pub(in crate::check) fn imports_from(&self) -> Option<&Path> {
        self.own_folder.as_ref().and(self.path.parent())
    }

    /// Its own folder. If that is the home folder or the like, only the code that lies directly there.
    pub(in crate::check) fn own_files(&self) -> Vec<PathBuf> {
        let Some(folder) = &self.own_folder else { return Vec::new() };
        if !confine::is_too_wide(folder) {
            return vec![folder.clone()];
        }
        let is_code = |path: &PathBuf| {
            let mut endings = self.language.extensions.iter().chain(&HEADERS);
            path.extension().is_some_and(|ending| endings.any(|known| ending == *known))
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        files.map(|entry| entry.path()).filter(is_code).collect()
    }

    /// The packages that Node finds in the folders above it. A link there could lead anywhere.
    pub(in crate::check) fn packages(&self) -> impl Iterator<Item = PathBuf> {
        let all = self.path.ancestors().skip(1).map(|folder| folder.join("node_modules"));
        all.filter(|packages| !packages.is_symlink())
    }
}
