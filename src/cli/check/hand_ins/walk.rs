//! Everything that a named path holds.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use crate::check;
use crate::cli::check::subject::Subject;

/// What tools and systems leave in a folder.
const NOT_HAND_INS: [&str; 5] =
    ["node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];
/// The usual names of a Python virtual environment, and what one consists of.
const ENVIRONMENTS: [&str; 2] = ["venv", "env"];
const ENVIRONMENT_PARTS: [&str; 7] =
    ["bin", "scripts", "include", "lib", "lib64", "share", "pyvenv.cfg"];

/// Says whether a file or a folder is no hand-in, and no part of one.
pub(super) type LeftOut<'a> = &'a dyn Fn(&Path) -> bool;

pub(super) enum Tree {
    /// Also a link, or a folder that cannot be read.
    File(Subject),
    /// Its entries are in the order of their names.
    Folder(PathBuf, Vec<Tree>),
}

impl Tree {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(subject) => subject.path().unwrap_or(Path::new("")),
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

    pub fn has_solution(&self) -> bool {
        self.files().into_iter().any(Subject::is_solution)
    }
}

/// A link could lead to a classmate's work or to the teacher's. So it is followed only if it
/// `is_named_alone`: among several paths, a wildcard may have named it.
pub(super) fn named(path: &Path, is_named_alone: bool, is_left_out: LeftOut) -> Tree {
    if path.is_symlink() && !is_named_alone {
        Tree::File(link(path))
    } else if path.is_dir() {
        folder(path, is_left_out).unwrap_or_else(|error| {
            let cause = format!("cannot read {}: {error}", path.display());
            Tree::File(Subject::Unreadable(path.into(), cause))
        })
    } else {
        Tree::File(Subject::read(path.into()))
    }
}

fn folder(path: &Path, is_left_out: LeftOut) -> io::Result<Tree> {
    let found: Vec<_> = fs::read_dir(path)?.try_collect()?;
    let paths = found.iter().map(fs::DirEntry::path).filter(|path| !is_left_out(path)).sorted();
    let entry = |path: PathBuf| {
        if path.is_file() && !path.is_symlink() && !check::has_known_ending(&path) {
            Tree::File(Subject::Skipped(path.clone(), advice(&path)))
        } else {
            named(&path, false, is_left_out)
        }
    };
    Ok(Tree::Folder(path.into(), paths.map(entry).collect()))
}

fn link(path: &Path) -> Subject {
    let cause =
        format!("{} is a link, and is not followed. Put a copy in its place.", path.display());
    if check::has_known_ending(path) || path.is_dir() {
        Subject::Unreadable(path.into(), cause)
    } else {
        Subject::Skipped(path.into(), cause)
    }
}

/// What to do with a file in no known language.
fn advice(path: &Path) -> String {
    way_to_unpack(path).unwrap_or_else(|| {
        let endings = check::extensions();
        format!("If it holds a solution, save that as text, with one of the endings {endings}.")
    })
}

/// What to do with a file of a kind that often holds a solution, and is not run.
pub(super) fn way_to_unpack(path: &Path) -> Option<String> {
    let ending = path.extension()?.to_string_lossy().to_lowercase();
    let stem = Path::new(path.file_stem()?);
    Some(match &*ending {
        "ipynb" => "A notebook is not run. Export its code as a .py file.".into(),
        "zip" | "7z" | "rar" | "tar" | "gz" => "An archive is not opened. Unpack it here.".into(),
        "html" => "A pasted answer is not run. Open the page, and save its code as a .py file or the like.".into(),
        "txt" if check::has_known_ending(stem) => format!("Rename it to {}.", stem.display()),
        _ => return None,
    })
}

/// A pupil's own folder may be a virtual environment too, so only the parts of one are left out.
pub(super) fn belongs_to_a_tool(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_environment = |folder: &Path| folder.join("pyvenv.cfg").is_file();
    let is_among = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    name.starts_with('.')
        || is_among(&NOT_HAND_INS)
        || (is_among(&ENVIRONMENTS) && is_environment(path))
        || (is_among(&ENVIRONMENT_PARTS) && path.parent().is_some_and(is_environment))
}
