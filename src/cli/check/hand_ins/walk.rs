//! Everything that a named path holds.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use crate::check;
use crate::cli::check::subject::Subject;
use crate::store::files;
use crate::text::decode;

/// What tools and systems fill. No pupil's work is looked for there.
const TOOLS_OWN: [&str; 6] =
    ["node_modules", "site-packages", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];
const ENVIRONMENT_PARTS: [&str; 7] =
    ["bin", "scripts", "include", "lib", "lib64", "share", "pyvenv.cfg"];

/// Says whether a file is one that a check has written.
pub(super) type IsOurs<'a> = &'a dyn Fn(&Path) -> bool;

pub(super) enum Tree {
    /// Also a link, or a folder that cannot be read.
    File(Subject),
    /// Its entries are in the order of their names.
    Folder(PathBuf, Vec<Tree>),
}

impl Tree {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(subject) => subject.path(),
            Self::Folder(path, _) => path,
        }
    }

    /// At any depth.
    pub fn files(&self) -> Vec<&Subject> {
        match self {
            Self::File(subject) => vec![subject],
            Self::Folder(_, entries) => entries.iter().flat_map(Self::files).collect(),
        }
    }

    pub fn into_files(self) -> Vec<Subject> {
        match self {
            Self::File(subject) => vec![subject],
            Self::Folder(_, entries) => entries.into_iter().flat_map(Self::into_files).collect(),
        }
    }

    pub fn has_solution(&self) -> bool {
        self.files().into_iter().any(Subject::is_solution)
    }
}

/// A link could lead to a classmate's work or to the teacher's. So it is followed only if it
/// `is_named_alone`: among several paths, a wildcard may have named it.
pub(super) fn named(path: &Path, is_named_alone: bool, is_ours: IsOurs) -> Tree {
    if path.is_symlink() && !is_named_alone {
        Tree::File(Subject::link(path))
    } else if path.is_dir() {
        folder(path, is_ours).unwrap_or_else(|error| {
            let cause = format!("cannot read {}: {error}", path.display());
            Tree::File(Subject::Unreadable(path.into(), cause))
        })
    } else {
        Tree::File(Subject::read(path.into()))
    }
}

fn folder(path: &Path, is_ours: IsOurs) -> io::Result<Tree> {
    let found: Vec<_> = fs::read_dir(path)?.map_ok(|entry| entry.path()).try_collect()?;
    let paths = found.into_iter().filter(|path| !is_ours(path) && !is_tools_own(path)).sorted();
    let entry = |path: PathBuf| {
        if path.is_file() && !path.is_symlink() && !check::has_known_ending(&path) {
            Tree::File(Subject::other_file(path))
        } else {
            named(&path, false, is_ours)
        }
    };
    let mut entries = paths.map(entry).collect_vec();
    entries.retain(|entry| !is_usually_a_tools(entry) || entry.has_solution());
    let uploads = entries.iter().filter(|entry| entry.has_solution()).map(|it| name(it.path()));
    let uploads = uploads.collect_vec();
    entries.retain(|entry| !is_only_a_remark(entry, &uploads));
    Ok(Tree::Folder(path.into(), entries))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// A hidden folder, such as `.git`, holds old copies at most. But pupils do save in `.venv`.
fn is_tools_own(path: &Path) -> bool {
    TOOLS_OWN.iter().any(|known| name(path).eq_ignore_ascii_case(known))
        || (name(path).starts_with('.') && path.is_dir() && !is_environment(path))
}

/// A hidden file, or a Python virtual environment's own. It counts only if it holds a solution.
fn is_usually_a_tools(entry: &Tree) -> bool {
    let (path, name) = (entry.path(), name(entry.path()).to_lowercase());
    (name.starts_with('.') && !path.is_dir())
        || (ENVIRONMENT_PARTS.contains(&&*name) && path.parent().is_some_and(is_environment))
        || (name.ends_with("env") && is_environment(path) && entry.files().is_empty())
}

/// Whether it is what a pupil typed into Moodle beside one of these uploads, and has no function.
fn is_only_a_remark(entry: &Tree, uploads: &[String]) -> bool {
    let has_function = |file: &Subject| {
        let bytes = files::read_file(file.path());
        bytes.is_err() || bytes.is_ok_and(|bytes| check::mentions_function(&decode(&bytes)))
    };
    let upload =
        name(entry.path()).replace("_assignsubmission_onlinetext", "_assignsubmission_file");
    uploads.contains(&upload)
        && !entry.has_solution()
        && !entry.files().into_iter().any(has_function)
}
