//! Everything that a named path holds.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::subject::Subject;
use super::{folders, pupils};
use crate::check;

/// What tools and systems leave in a folder.
const NOT_HAND_INS: [&str; 5] =
    ["node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"];
/// The usual names of a Python virtual environment, and what one consists of.
const ENVIRONMENTS: [&str; 2] = ["venv", "env"];
const ENVIRONMENT_PARTS: [&str; 7] =
    ["bin", "scripts", "include", "lib", "lib64", "share", "pyvenv.cfg"];

/// The file, or the hand-ins in the folder at any depth. A path that `is_named_alone` may be a link
/// to anywhere. Among several, a wildcard may have named it.
pub(super) fn subjects(path: &Path, is_named_alone: bool) -> Vec<Subject> {
    if !is_named_alone && leaves(path, &folders::around(path)) {
        vec![link_to_outside(path)]
    } else if path.is_dir() {
        pupils::hand_ins(path, all_in(path))
    } else {
        vec![Subject::read(path.into())]
    }
}

/// Every file, and every empty folder, so that no pupil vanishes.
fn all_in(folder: &Path) -> Vec<Subject> {
    let (mut subjects, mut outside) = (Vec::new(), Vec::new());
    let is_wanted = |entry: &DirEntry| {
        let is_hand_in = entry.depth() == 0 || !belongs_to_a_tool(entry.path());
        let is_outside = is_hand_in && leaves(entry.path(), folder);
        outside.extend(is_outside.then(|| link_to_outside(entry.path())));
        is_hand_in && !is_outside
    };
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted) {
        subjects.push(match entry {
            Ok(entry) if entry.file_type().is_dir() => Subject::Skipped(
                entry.into_path(),
                "The folder holds no file. Ask for the solution again.".into(),
            ),
            Ok(entry) if check::has_known_ending(entry.path()) => Subject::read(entry.into_path()),
            Ok(entry) => Subject::Skipped(entry.path().into(), advice(entry.path())),
            // A link back to a folder above holds nothing new.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => {
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                let path = error.path().unwrap_or(folder);
                Subject::Unreadable(path.into(), format!("cannot read {}: {cause}", path.display()))
            }
        });
    }
    subjects.extend(outside);
    subjects.sort_by(|one, other| one.path().cmp(&other.path()));
    // A folder is not empty if something lies in it, or if it could not be read.
    subjects.reverse();
    subjects.dedup_by(|folder, next| {
        next.path().zip(folder.path()).is_some_and(|(it, folder)| it.starts_with(folder))
    });
    subjects.reverse();
    subjects
}

/// Whether the path is a link to something outside the folder.
fn leaves(path: &Path, folder: &Path) -> bool {
    let real = || path.canonicalize().ok().zip(folder.canonicalize().ok());
    path.is_symlink() && real().is_some_and(|(target, folder)| !target.starts_with(folder))
}

fn link_to_outside(path: &Path) -> Subject {
    let words = "is a link that leaves the class, and is not followed. Put a copy in its place.";
    let cause = format!("{} {words}", path.display());
    if check::has_known_ending(path) || path.is_dir() {
        Subject::Unreadable(path.into(), cause)
    } else {
        Subject::Skipped(path.into(), cause)
    }
}

/// What to do with a file in no known language.
fn advice(path: &Path) -> String {
    pupils::way_to_unpack(path).unwrap_or_else(|| {
        let endings = check::extensions();
        format!("If it holds a solution, save that as text, with one of the endings {endings}.")
    })
}

/// A pupil's own folder may be a virtual environment too, so only the parts of one are left out.
fn belongs_to_a_tool(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_environment = |folder: &Path| folder.join("pyvenv.cfg").is_file();
    let is_among = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    name.starts_with('.')
        || is_among(&NOT_HAND_INS)
        || (is_among(&ENVIRONMENTS) && is_environment(path))
        || (is_among(&ENVIRONMENT_PARTS) && path.parent().is_some_and(is_environment))
}
