//! What one row of a check is about.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::folders;
use crate::check::{self, Source};

/// What tools and systems leave in a folder.
const NOT_HAND_INS: [&str; 5] =
    ["node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];

pub(super) enum Subject {
    /// It is read before any solution runs, so that none can change another.
    File(PathBuf, Box<Source>),
    /// A file or a folder that cannot be checked, and why.
    Unusable(PathBuf, String),
    /// A file in no known language or an empty folder, and what to do about it.
    Skipped(PathBuf, String),
    /// The command after `--`.
    Command,
}

impl Subject {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path, _) | Self::Unusable(path, _) | Self::Skipped(path, _) => Some(path),
            Self::Command => None,
        }
    }

    pub fn name(&self) -> String {
        self.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
    }

    pub const fn is_skipped(&self) -> bool {
        matches!(self, Self::Skipped(..))
    }

    pub fn source(&self) -> Option<&Source> {
        if let Self::File(_, source) = self { Some(source) } else { None }
    }

    pub fn source_mut(&mut self) -> Option<&mut Source> {
        if let Self::File(_, source) = self { Some(source) } else { None }
    }

    fn read(path: PathBuf) -> Self {
        match Source::read(&path) {
            Ok(source) => Self::File(path, source.into()),
            Err(error) => Self::Unusable(path, format!("{error:#}")),
        }
    }

    fn link_to_outside(path: PathBuf) -> Self {
        let words =
            "is a link that leaves the class, and is not followed. Put a copy in its place.";
        let cause = format!("{} {words}", path.display());
        if check::has_known_ending(&path) || path.is_dir() {
            Self::Unusable(path, cause)
        } else {
            Self::Skipped(path, cause)
        }
    }

    /// The file, or everything in the folder at any depth, so that no pupil vanishes. A path that
    /// `is_named_alone` may be a link to anywhere. Among several, a wildcard may have named it.
    pub fn all_in(path: &Path, is_named_alone: bool) -> Vec<Self> {
        if !is_named_alone && leaves(path, &folders::around(path)) {
            return vec![Self::link_to_outside(path.into())];
        } else if !path.is_dir() {
            return vec![Self::read(path.into())];
        }
        let mut outside = Vec::new();
        let is_wanted = |entry: &DirEntry| {
            let is_hand_in = entry.depth() == 0 || !belongs_to_a_tool(entry);
            let is_outside = is_hand_in && leaves(entry.path(), path);
            outside.extend(is_outside.then(|| entry.path().to_owned()));
            is_hand_in && !is_outside
        };
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let mut entries = entries.filter_entry(is_wanted).peekable();
        let mut subjects = Vec::new();
        while let Some(entry) = entries.next() {
            let next_depth = entries.peek().map_or(0, |next| {
                next.as_ref().map_or_else(walkdir::Error::depth, DirEntry::depth)
            });
            subjects.push(match entry {
                Ok(entry) if next_depth > entry.depth() => continue,
                Ok(entry) if entry.file_type().is_dir() => Self::Skipped(
                    entry.into_path(),
                    "The folder holds no file. Ask for the solution again.".into(),
                ),
                Ok(entry) if check::has_known_ending(entry.path()) => Self::read(entry.into_path()),
                Ok(entry) => Self::Skipped(entry.path().into(), advice(entry.path())),
                // A link back to a folder above holds nothing new.
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => {
                    let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                    let path = error.path().unwrap_or(path);
                    Self::Unusable(path.into(), format!("cannot read {}: {cause}", path.display()))
                }
            });
        }
        drop(entries);
        // A folder with only such a link in it is not empty.
        subjects.retain(|it| !outside.iter().any(|link| link.parent() == it.path()));
        subjects.extend(outside.into_iter().map(Self::link_to_outside));
        subjects.sort_by(|one, other| one.path().cmp(&other.path()));
        subjects
    }
}

/// Whether the path is a link to something outside the folder.
fn leaves(path: &Path, folder: &Path) -> bool {
    let real = || path.canonicalize().ok().zip(folder.canonicalize().ok());
    path.is_symlink() && real().is_some_and(|(target, folder)| !target.starts_with(folder))
}

/// What to do with a file in no known language.
fn advice(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = Path::new(path.file_stem().unwrap_or_default());
    match &*ending {
        "ipynb" => "A notebook is not run. Export its code as a .py file.".into(),
        "zip" | "7z" | "rar" | "tar" | "gz" => "An archive is not opened. Unpack it here.".into(),
        "txt" if check::has_known_ending(stem) => format!("Rename it to {}.", stem.display()),
        _ => format!(
            "If it holds a solution, save that as text, with one of the endings {}.",
            check::extensions()
        ),
    }
}

fn belongs_to_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_virtual_environment = entry.path().join("pyvenv.cfg").is_file();
    name.starts_with('.') || NOT_HAND_INS.contains(&&*name) || is_virtual_environment
}
