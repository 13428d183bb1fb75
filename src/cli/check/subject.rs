//! What one row of a check is about.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::check;
use crate::cli::tell;
use crate::words::counted;

/// Folders that tools fill with other people's code.
const NOT_SOLUTIONS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];

pub(super) enum Subject {
    File(PathBuf),
    /// A folder that could not be listed, and why.
    Unreadable(PathBuf, String),
    /// The command after `--`.
    Command,
}

impl Subject {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Unreadable(path, _) => Some(path),
            Self::Command => None,
        }
    }

    /// The files as they were given, with each folder's solutions in its place.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut subjects = Vec::new();
        for path in paths {
            if path.is_dir() {
                subjects.extend(in_folder(path)?);
            } else {
                subjects.push(Self::File(path.clone()));
            }
        }
        subjects.extend(paths.is_empty().then_some(Self::Command));
        Ok(subjects)
    }
}

/// Every file in a known language, at any depth. One without a puzzle's function is among them:
/// a pupil who has misspelt the name must not vanish.
fn in_folder(folder: &Path) -> Result<Vec<Subject>> {
    let (mut subjects, mut others) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !belongs_to_a_tool(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if check::has_known_ending(entry.path()) => {
                subjects.push(Subject::File(entry.into_path()));
            }
            Ok(entry) => others.push(entry.into_path()),
            // A link back to a folder above holds nothing new.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                subjects.push(Subject::Unreadable(error.path().unwrap_or(folder).into(), cause));
            }
        }
    }
    ensure!(
        !subjects.is_empty(),
        "{} has no file that ends in {}",
        folder.display(),
        check::extensions()
    );
    if let Some(first) = others.first() {
        let count = counted(others.len(), "file");
        tell(
            "note",
            format!("passed over {count} in no known language, such as {}", first.display()),
        );
    }
    Ok(subjects)
}

fn belongs_to_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_virtual_environment = entry.path().join("pyvenv.cfg").is_file();
    name.starts_with('.') || NOT_SOLUTIONS.contains(&&*name) || is_virtual_environment
}
