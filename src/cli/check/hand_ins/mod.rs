//! The one step from the named paths to hand-ins: who gets a row, under which name, and what each
//! solution may read.
//!
//! A folder is a class's if it holds two solutions of one puzzle, and each of its entries then stands
//! alone. Any other folder may be one pupil's, or a class in which few have a solution. There, all
//! but the [`parts`] of a solution gets a row. No solution may read what has a row.
//!
//! Only what lies inside a folder decides this, so the folders round it change nothing.

mod names;
mod parts;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use self::walk::{LeftOut, Tree};
use super::subject::Subject;
use crate::check::Source;

pub(super) struct HandIn {
    /// The pupil's, as a folder or the file gives it.
    pub name: String,
    pub subject: Subject,
}

/// The hand-ins of each named path, in the order given. What `is_ours` is no pupil's.
pub(super) fn find(named: &[PathBuf], is_ours: &dyn Fn(&Path) -> bool) -> Vec<Vec<HandIn>> {
    let is_left_out = |path: &Path| walk::belongs_to_a_tool(path) || is_ours(path);
    let rows_of = |path: &PathBuf| rows(walk::named(path, named.len() == 1, &is_left_out));
    let all = named.iter().map(rows_of).collect_vec();
    let layout = Layout::of(all.iter().flatten());
    let hand_in = |named: &Path, mut subject: Subject| {
        let place = place_of(&subject);
        let is_solution = subject.is_solution();
        if let Some(source) = subject.source_mut() {
            let top = if named.is_dir() { real(named) } else { folder_of(named) };
            source.own = layout.own_files(&place, &top, is_solution, &is_left_out);
        }
        HandIn { name: names::of(&place, &layout), subject }
    };
    let of_path = |(path, rows): (&PathBuf, Vec<_>)| {
        rows.into_iter().map(|subject| hand_in(path, subject)).collect()
    };
    named.iter().zip(all).map(of_path).collect()
}

fn is_class<'a>(subjects: impl IntoIterator<Item = &'a Subject>) -> bool {
    let solutions = subjects.into_iter().filter(|subject| subject.is_solution());
    !solutions.filter_map(Subject::source).flat_map(Source::puzzles).all_unique()
}

/// What gets a row, in the order of the paths. A folder always gives at least one.
fn rows(entry: Tree) -> Vec<Subject> {
    let (folder, mut entries) = match entry {
        Tree::File(subject) => return vec![subject],
        Tree::Folder(folder, entries) => (folder, entries),
    };
    parts::drop_text_beside_upload(&mut entries);
    if !is_class(entries.iter().flat_map(Tree::files)) {
        let parts;
        (entries, parts) = parts::split(entries);
        if entries.is_empty() {
            return vec![parts::without_solution(folder, &parts)];
        }
    }
    entries.into_iter().flat_map(rows).collect()
}

/// Where the rows lie. Paths here are absolute, and without links.
struct Layout {
    /// How many there are.
    rows: usize,
    /// For each row's path and every folder above it, what lies in there.
    inside: HashMap<PathBuf, Inside>,
}

struct Inside {
    rows: usize,
    solutions: usize,
    is_class: bool,
}

impl Layout {
    fn of<'a>(subjects: impl Iterator<Item = &'a Subject>) -> Self {
        let placed = subjects.map(|it| (place_of(it), it)).unique_by(|it| it.0.clone());
        let placed = placed.collect_vec();
        let under_each_folder = placed
            .iter()
            .flat_map(|(place, subject)| place.ancestors().map(move |folder| (folder, *subject)));
        let summed_up = |(folder, subjects): (&Path, Vec<&Subject>)| {
            let solutions = subjects.iter().filter(|it| it.is_solution()).count();
            let inside = Inside { rows: subjects.len(), solutions, is_class: is_class(subjects) };
            (folder.to_owned(), inside)
        };
        let inside = under_each_folder.into_group_map().into_iter().map(summed_up).collect();
        Self { inside, rows: placed.len() }
    }

    /// The place, and the folders round it that hold no other row, from the inside out.
    fn alone_in<'a>(&self, place: &'a Path) -> impl Iterator<Item = &'a Path> {
        place.ancestors().take_while(|it| self.inside.get(*it).is_some_and(|it| it.rows == 1))
    }

    /// What the file at `place` may read: the folders up to `top` that it has to itself. Where it
    /// shares a folder that is no class's, a solution still reads what has no row there.
    fn own_files(
        &self,
        place: &Path,
        top: &Path,
        is_solution: bool,
        is_left_out: LeftOut,
    ) -> Vec<PathBuf> {
        let folders = self.alone_in(place).skip(1).filter(|folder| folder.starts_with(top));
        let (folders, beside) = (folders.map(Path::to_owned).collect_vec(), folder_of(place));
        let is_among_classmates = self.inside.get(&beside).is_none_or(|it| it.is_class);
        if !folders.is_empty() || is_among_classmates || !is_solution {
            return folders;
        }
        let entries = fs::read_dir(beside).into_iter().flatten().flatten().map(|it| it.path());
        let is_barred =
            |path: &Path| self.inside.contains_key(path) || path.is_symlink() || is_left_out(path);
        entries.filter(|path| !is_barred(path)).collect()
    }
}

fn place_of(subject: &Subject) -> PathBuf {
    let path = subject.path().unwrap_or(Path::new(""));
    path.file_name().map_or_else(|| real(path), |name| folder_of(path).join(name))
}

/// The folder that a file lies in, as an absolute path without links.
pub(super) fn folder_of(file: &Path) -> PathBuf {
    path::absolute(file).ok().and_then(|file| file.parent().map(real)).unwrap_or_default()
}

fn real(folder: &Path) -> PathBuf {
    folder.canonicalize().unwrap_or_else(|_| folder.into())
}
