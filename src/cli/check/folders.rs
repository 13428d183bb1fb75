//! Which folder is each solution's own, to read and to import from.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use super::subject::Subject;

/// The folder that a file lies in.
pub(super) fn around(file: &Path) -> PathBuf {
    path::absolute(file).ok().and_then(|file| Some(file.parent()?.into())).unwrap_or_default()
}

/// Takes a class's folder away from the solutions that lie directly in it, and gives each other
/// solution the whole folder of its pupil.
///
/// A folder is a class's if it was `named`, or its files were, and it holds several solutions of
/// one puzzle.
pub(super) fn assign(subjects: &mut [Subject], named: &[PathBuf]) {
    let real = |folder: PathBuf| folder.canonicalize().unwrap_or(folder);
    let mut solutions = Vec::new();
    for subject in subjects {
        if let Subject::File(path, source) = subject {
            solutions.push((real(around(path)), source));
        }
    }
    let is_class = |folder: &PathBuf| {
        let inside = solutions.iter().filter(|(place, _)| place.starts_with(folder));
        !inside.flat_map(|(_, source)| source.puzzles()).all_unique()
    };
    let folders = named.iter().map(|it| real(if it.is_dir() { it.clone() } else { around(it) }));
    let classes: BTreeSet<_> = folders.unique().filter(is_class).collect();
    for (place, source) in solutions {
        if place.ancestors().any(|folder| classes.contains(folder)) {
            let below_class = place.ancestors().take_while(|&folder| !classes.contains(folder));
            source.own_folder = below_class.last().map(Path::to_owned);
        }
    }
}
