//! From a class's files to what its pupils have handed in.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::subject::Subject;
use crate::check::{self, Source};
use crate::text::listed;

/// A folder with so many solutions of one puzzle is taken for a group of pupils, and not for one.
const SOLUTIONS_OF_A_GROUP: usize = 3;
/// Moodle gives a pupil one folder for files and one for text, whose names differ after this.
const MOODLE_SUFFIX: &str = "_assignsubmission_";
const MOST_NAMES: usize = 5;

/// The subjects that get a row, of those in `folder`, which come sorted by path.
pub(super) fn hand_ins(folder: &Path, subjects: Vec<Subject>) -> Vec<Subject> {
    let subfolder = |subject: &Subject| {
        let mut parts = subject.path()?.strip_prefix(folder).ok()?.iter();
        parts.next().filter(|_| parts.next().is_some()).map(|name| folder.join(name))
    };
    let pupil = |subject: &Subject| {
        Some(
            subfolder(subject)?
                .file_name()?
                .to_string_lossy()
                .split(MOODLE_SUFFIX)
                .next()?
                .to_owned(),
        )
    };
    let mut rows = Vec::new();
    for (_, files) in &subjects.into_iter().chunk_by(pupil) {
        let files = files.collect_vec();
        rows.extend(match files.first().and_then(subfolder) {
            None => files,
            Some(group) if is_group(&files) => {
                hand_ins(&group, files).into_iter().map(excused).collect()
            }
            Some(own) => of_pupil(own, files),
        });
    }
    rows
}

fn is_solution(subject: &Subject) -> bool {
    subject.source().is_some_and(Source::is_solution)
}

fn is_group(files: &[Subject]) -> bool {
    let solutions = files.iter().filter(|it| is_solution(it)).filter_map(Subject::source);
    solutions
        .flat_map(Source::puzzles)
        .counts()
        .values()
        .any(|&count| count >= SOLUTIONS_OF_A_GROUP)
}

/// A group may be one pupil after all. So its other code keeps a row, and has no say in the status.
fn excused(subject: Subject) -> Subject {
    match subject {
        Subject::NoSolution(path, words) => Subject::Skipped(path, words),
        Subject::File(path, source) if !source.is_solution() => {
            Subject::Skipped(path, "It uses the puzzle's function, and does not define it.".into())
        }
        other => other,
    }
}

/// Their solutions, with whatever could not be read; or else one row.
fn of_pupil(folder: PathBuf, mut files: Vec<Subject>) -> Vec<Subject> {
    let counts = |it: &Subject| is_solution(it) || matches!(it, Subject::Unreadable(..));
    let is_own_code =
        |it: &Subject| !it.is_skipped() && !it.path().is_some_and(|it| is_scaffolding(it, &folder));
    if files.iter().any(counts) {
        files.retain(counts);
    } else if files.iter().filter(|it| is_own_code(it)).count() == 1 {
        files.retain(is_own_code);
    } else if files.len() > 1 || files.iter().any(|it| !it.is_skipped()) {
        return vec![without_solution(folder, &files)];
    }
    files
}

/// Whether the file is named as tests and the like are, which a pupil is given.
fn is_scaffolding(file: &Path, folder: &Path) -> bool {
    let name = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().to_lowercase();
    name.contains("test") || name.contains("__init__")
}

fn without_solution(folder: PathBuf, files: &[Subject]) -> Subject {
    let paths = || files.iter().filter_map(Subject::path);
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let more = files.len().checked_sub(MOST_NAMES).filter(|&more| more > 0);
    let names = paths().map(name).take(MOST_NAMES).chain(more.map(|more| format!("{more} more")));
    let advice = paths().find_map(way_to_unpack);
    let advice = advice.as_deref().unwrap_or("Ask for a file that defines the puzzle's function.");
    let words = format!("The folder holds no solution, only {}. {advice}", listed(names, "and"));
    if files.iter().all(Subject::is_skipped) {
        Subject::Skipped(folder, words)
    } else {
        Subject::NoSolution(folder, words)
    }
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
