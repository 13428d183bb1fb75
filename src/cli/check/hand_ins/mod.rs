//! The one step from the named paths to hand-ins: who gets a row, under which name, and what each
//! solution may read.
//!
//! Nothing here guesses what belongs to a solution. It all follows from where the solutions lie.

mod names;
mod rows;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use self::names::Names;
use self::rows::ChosenRow;
use self::walk::{IsOurs, Tree};
use super::subject::Subject;
use crate::check::Readable;

pub(super) struct HandIn {
    /// The pupil's, as a folder or the file gives it.
    pub name: String,
    pub subject: Subject,
    /// The code beside it that has no row.
    pub also_here: Vec<String>,
}

/// The hand-ins of each named path, in the order given. What `is_ours` is no pupil's.
pub(super) fn find(named: &[PathBuf], is_ours: IsOurs) -> Vec<Vec<HandIn>> {
    let trees = named.iter().map(|path| walk::named(path, named.len() == 1, is_ours)).collect_vec();
    let shared = SharedFolders::of(&trees);
    let all = rows::of(trees, &shared);
    let places = all.iter().flatten().map(|row| place(row.subject.path())).unique().collect_vec();
    let with_rows: HashSet<_> = places.iter().flat_map(|place| place.ancestors()).collect();
    let headings = Names::of(&places);
    let hand_in = |ChosenRow { mut subject, also_here }| {
        let own = place(subject.path());
        if let Some(source) = subject.source_mut() {
            let is_barred =
                |path: &Path| path != own && (with_rows.contains(path) || is_ours(path));
            source.readable = readable(&folder_of(&own), &shared, is_barred);
        }
        HandIn { name: headings.of_row(&own), subject, also_here }
    };
    all.into_iter().map(|rows| rows.into_iter().map(hand_in).collect()).collect()
}

/// The folders in which two entries hold a solution of one puzzle. Their paths are [`real`].
struct SharedFolders(HashSet<PathBuf>);

impl SharedFolders {
    fn of(trees: &[Tree]) -> Self {
        let solutions = trees.iter().flat_map(Tree::files).filter(|it| it.is_solution());
        let mut entries = HashSet::new();
        for (subject, source) in solutions.filter_map(|it| Some((it, it.source()?))) {
            let place = place(subject.path());
            entries
                .extend(place.ancestors().map(Path::to_owned).cartesian_product(source.puzzles()));
        }
        let in_folders =
            entries.iter().filter_map(|(entry, puzzle)| Some((entry.parent()?, puzzle)));
        Self(in_folders.duplicates().map(|(folder, _)| folder.into()).collect())
    }

    fn has(&self, folder: &Path) -> bool {
        self.0.contains(folder)
    }

    fn has_one_inside(&self, folder: &Path) -> bool {
        self.0.iter().any(|shared| shared.starts_with(folder))
    }
}

/// What a solution in this folder may read.
fn readable(folder: &Path, shared: &SharedFolders, is_barred: impl Fn(&Path) -> bool) -> Readable {
    if shared.has(folder) {
        return Readable::Nothing;
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let (barred, free): (Vec<_>, Vec<_>) = entries.partition(|path| is_barred(path));
    if barred.is_empty() {
        Readable::Folder
    } else {
        Readable::Only(free.into_iter().filter(|path| !path.is_symlink()).collect())
    }
}

/// Where a file or a folder is: its absolute path, without links on the way to it.
fn place(path: &Path) -> PathBuf {
    path.file_name().map_or_else(|| real(path), |name| folder_of(path).join(name))
}

/// The folder that a file lies in, as an absolute path without links.
pub(super) fn folder_of(file: &Path) -> PathBuf {
    path::absolute(file).ok().and_then(|file| file.parent().map(real)).unwrap_or_default()
}

fn real(folder: &Path) -> PathBuf {
    folder.canonicalize().unwrap_or_else(|_| folder.into())
}
