//! What one row of a check is about.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::check;

/// What tools and systems leave in a folder.
const NOT_HAND_INS: [&str; 5] =
    ["node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];

pub(super) enum Subject {
    File(PathBuf),
    /// A folder that could not be listed, and why.
    Unreadable(PathBuf, String),
    /// A file in no known language or an empty folder, and what to do about it.
    Skipped(PathBuf, String),
    /// The command after `--`.
    Command,
}

impl Subject {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Unreadable(path, _) | Self::Skipped(path, _) => Some(path),
            Self::Command => None,
        }
    }

    pub fn name(&self) -> String {
        self.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
    }

    pub const fn is_skipped(&self) -> bool {
        matches!(self, Self::Skipped(..))
    }

    /// The file, or everything in the folder at any depth, so that no pupil vanishes.
    pub fn all_in(path: &Path) -> Vec<Self> {
        if !path.is_dir() {
            return vec![Self::File(path.into())];
        }
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let mut entries =
            entries.filter_entry(|it| it.depth() == 0 || !belongs_to_a_tool(it)).peekable();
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
                Ok(entry) if check::has_known_ending(entry.path()) => Self::File(entry.into_path()),
                Ok(entry) => Self::Skipped(entry.path().into(), advice(entry.path())),
                // A link back to a folder above holds nothing new.
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => {
                    let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                    Self::Unreadable(error.path().unwrap_or(path).into(), cause)
                }
            });
        }
        subjects
    }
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
