//! The files round a solution that it may read.

use std::fs;
use std::path::{Path, PathBuf};

use super::Source;
use crate::check::confine;

/// The endings of C++ headers, which are imported and are never a solution.
const HEADERS: [&str; 2] = ["h", "hpp"];

impl Source {
    /// The folder that its imports are looked for in, if it may read anything there.
    pub(in crate::check) fn imports_from(&self) -> Option<&Path> {
        self.own.first().and(self.path.parent())
    }

    /// What it may read. Of the home folder or the like, that is only the code directly in it.
    pub(in crate::check) fn own_files(&self) -> Vec<PathBuf> {
        self.own.iter().flat_map(|path| self.narrowed(path)).collect()
    }

    fn narrowed(&self, folder: &Path) -> Vec<PathBuf> {
        if !confine::is_too_wide(folder) {
            return vec![folder.into()];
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
