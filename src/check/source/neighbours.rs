//! The files round a solution that it may read.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Source;
use crate::check::confine;
use crate::store::files::read_file;

/// The endings of C++ headers, which are imported and are never a solution.
const HEADERS: [&str; 2] = ["h", "hpp"];

/// What a solution may read of the folder that it lies in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Readable {
    Folder,
    /// These entries, as the others hold hand-ins of their own.
    Only(Vec<PathBuf>),
    Nothing,
}

impl Source {
    /// The folder that its imports are looked for in, if it may read anything there.
    pub(in crate::check) fn imports_from(&self) -> Option<&Path> {
        self.path.parent().filter(|_| self.readable != Readable::Nothing)
    }

    /// What it may read. Of the home folder or the like, that is only the code directly in it.
    pub(in crate::check) fn own_files(&self) -> Vec<PathBuf> {
        match (&self.readable, self.imports_from()) {
            (_, None) => Vec::new(),
            (Readable::Only(entries), Some(folder)) if confine::is_too_wide(folder) => {
                let code = self.code_in(&folder.canonicalize().unwrap_or_default());
                code.into_iter().filter(|file| entries.contains(file)).collect()
            }
            (Readable::Only(entries), _) => entries.clone(),
            (_, Some(folder)) if confine::is_too_wide(folder) => self.code_in(folder),
            (_, Some(folder)) => vec![folder.into()],
        }
    }

    fn code_in(&self, folder: &Path) -> Vec<PathBuf> {
        let is_code = |path: &PathBuf| {
            let mut endings = self.language.extensions.iter().chain(&HEADERS);
            path.extension().is_some_and(|ending| endings.any(|known| ending == *known))
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        files.map(|entry| entry.path()).filter(is_code).collect()
    }

    /// The other files in its language that lie beside it, and that it may read.
    pub(in crate::check) fn code_beside(&self) -> Vec<PathBuf> {
        let folder = self.imports_from().and_then(|folder| folder.canonicalize().ok());
        let own: Vec<_> = self.own_files().iter().flat_map(|path| path.canonicalize()).collect();
        let mut files = folder.map(|folder| self.code_in(&folder)).unwrap_or_default();
        files.retain(|file| own.iter().any(|own| file.starts_with(own)));
        files.retain(|file| file.file_name() != self.path.file_name());
        files
    }

    /// Whether TypeScript must become a module, and not CommonJS: its name or its package says so,
    /// or it has what only a module may have.
    pub(in crate::check) fn needs_es_module(&self) -> bool {
        let package =
            self.packages().find(|path| path.is_file()).and_then(|it| read_file(&it).ok());
        let settings = package.and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        let code = self.language.syntax.code_of(&self.text);
        self.path.extension().is_some_and(|ending| ending == "mts")
            || settings.is_some_and(|settings| settings["type"] == "module")
            || ["import.meta", "await "].iter().any(|sign| code.contains(sign))
    }

    /// What Node looks for in the folders above it. A link there could lead anywhere.
    pub(in crate::check) fn packages(&self) -> impl Iterator<Item = PathBuf> {
        let folders = self.path.ancestors().skip(1);
        let all =
            folders.flat_map(|folder| ["node_modules", "package.json"].map(|it| folder.join(it)));
        all.filter(|path| !path.is_symlink())
    }
}
