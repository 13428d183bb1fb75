//! Who gets a row. `docs/teaching.md` states the rules.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::walk::Tree;
use super::{SharedFolders, folder_of, real};
use crate::cli::check::subject::Subject;
use crate::text::some_of;

pub(super) struct ChosenRow {
    pub subject: Subject,
    pub also_here: Vec<String>,
}

/// The rows of each named path, in the order of their paths. Each has one at least.
pub(super) fn of(named: Vec<Tree>, shared: &SharedFolders) -> Vec<Vec<ChosenRow>> {
    let has_solution = named.iter().any(Tree::has_solution);
    let of_named = |tree: Tree| {
        let is_in_class = folder_of(&real(tree.path())).ancestors().any(|it| shared.has(it));
        if has_solution { of_entry(tree, is_in_class, shared) } else { of_each_entry(tree) }
    };
    named.into_iter().map(of_named).collect()
}

/// For an export in which nobody has a solution.
fn of_each_entry(tree: Tree) -> Vec<ChosenRow> {
    match tree {
        Tree::Folder(_, mut entries) if matches!(entries[..], [Tree::Folder(..)]) => {
            of_each_entry(entries.remove(0))
        }
        Tree::Folder(_, entries) if !entries.is_empty() => {
            entries.into_iter().flat_map(without_solution).collect()
        }
        other => without_solution(other),
    }
}

/// The rows of something that must have one.
fn of_entry(tree: Tree, is_in_class: bool, shared: &SharedFolders) -> Vec<ChosenRow> {
    let (folder, entries) = match tree {
        Tree::Folder(folder, entries) if entries.iter().any(Tree::has_solution) => {
            (folder, entries)
        }
        other => return without_solution(other),
    };
    let (own, solved) = (real(&folder), entries.iter().filter(|it| it.has_solution()).count());
    let is_class = if is_in_class {
        shared.has(&own) && 2 * solved > entries.len()
    } else {
        // What lies beside a class may be a group in which nobody has a solution.
        shared.has_one_inside(&own)
    };
    let (mut rows, mut others) = (Vec::new(), Vec::new());
    for entry in entries {
        if is_class || entry.has_solution() {
            rows.extend(of_entry(entry, is_in_class || shared.has(&own), shared));
        } else {
            // Outside a class, this may be a pupil in a class that has only one solution.
            let has_nothing = |it: &Subject| it.is_skipped() && !it.may_hide_a_solution();
            let is_named_whole = !is_in_class && entry.files().into_iter().all(has_nothing);
            others.extend(is_named_whole.then(|| entry.path().to_owned()));
            rows.extend(only_work(entry, &mut others));
        }
    }
    name_beside(&mut rows, &folder, &others, Subject::is_solution);
    rows
}

/// One row for an entry without a solution, unless it has several files that may hide one.
fn without_solution(tree: Tree) -> Vec<ChosenRow> {
    let (path, mut others) = (tree.path().to_owned(), Vec::new());
    if tree.files().into_iter().any(Subject::may_hide_a_solution) {
        let mut rows = only_work(tree, &mut others);
        name_beside(&mut rows, &path, &others, |_| true);
        return rows;
    }
    let mut files = tree.into_files();
    let telling = files.iter().positions(|file| files.len() == 1 || file.is_code()).exactly_one();
    let subject = match telling.ok() {
        Some(index) => files.swap_remove(index),
        None => of_folder(path, &files),
    };
    vec![ChosenRow { subject, also_here: Vec::new() }]
}

/// The rows of what may hide a solution. The other code goes into `code`.
fn only_work(tree: Tree, code: &mut Vec<PathBuf>) -> Vec<ChosenRow> {
    let (work, others): (Vec<_>, Vec<_>) =
        tree.into_files().into_iter().partition(Subject::may_hide_a_solution);
    code.extend(others.iter().filter(|it| it.is_code()).map(|it| it.path().to_owned()));
    work.into_iter().map(|subject| ChosenRow { subject, also_here: Vec::new() }).collect()
}

/// Names these paths inside `folder` in each of its rows that `takes` them.
fn name_beside(
    rows: &mut [ChosenRow],
    folder: &Path,
    paths: &[PathBuf],
    takes: fn(&Subject) -> bool,
) {
    for row in rows.iter_mut().filter(|row| takes(&row.subject)) {
        row.also_here.extend(paths.iter().map(|path| name_in(folder, path)));
    }
}

fn name_in(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).display().to_string()
}

/// The row of a folder that holds only these files.
fn of_folder(folder: PathBuf, files: &[Subject]) -> Subject {
    let code_first = files.iter().sorted_by_key(|file| !file.is_code());
    let words = match some_of(code_first.map(|file| name_in(&folder, file.path()))).as_str() {
        "" => "The folder holds no file. Ask for the solution again.".into(),
        names => format!(
            "The folder holds no solution, only {names}. \
             Ask for a file that defines the puzzle's function."
        ),
    };
    if files.iter().all(Subject::is_skipped) {
        Subject::Skipped(folder, words)
    } else {
        Subject::NoSolution(folder, words)
    }
}
