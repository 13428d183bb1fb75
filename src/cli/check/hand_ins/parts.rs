//! What belongs to a pupil's solution, and so needs no row of its own.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::walk::{Tree, way_to_unpack};
use crate::check;
use crate::cli::check::subject::Subject;
use crate::store::files;
use crate::text::{decode, listed};

/// The names, without their endings, of what a repository comes with.
#[rustfmt::skip]
const SCAFFOLDING: &[&str] = &[
    "readme", "license", "makefile", "cmakelists", "requirements", "pyvenv", "setup", "conftest",
    "__init__",
];
const SETTINGS_ENDINGS: &[&str] =
    &["json", "toml", "yml", "yaml", "xml", "ini", "cfg", "lock", "mod", "iml", "log"];
/// What a compiler makes. A pupil may hand that in by mistake.
const BUILT_ENDINGS: &[&str] = &["class", "o", "out", "exe"];
/// Beside a solution, these are no classmate's names.
const HELPERS: &[&str] = &["helper", "helpers", "util", "utils", "lib", "data", "docs", "tests"];
const IMPORT_WORDS: &[&str] = &["import", "require", "include"];
const MOST_NAMES: usize = 5;

/// The entries of a folder that is no class's: those that get rows, and those that are parts.
pub(super) fn split(entries: Vec<Tree>) -> (Vec<Tree>, Vec<Tree>) {
    let has_solution = entries.iter().any(Tree::has_solution);
    let is_part = |entry: &Tree| {
        is_scaffolding(entry) || (has_solution && HELPERS.contains(&&*stem(entry).to_lowercase()))
    };
    let (mut parts, mut others): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| can_be_a_part(entry) && is_part(entry));
    // What a part uses is a part too. Only code that lies here can import what lies here.
    let solutions = others.iter().flat_map(Tree::files).filter(|it| it.is_solution());
    let mut users = solutions.filter_map(Subject::path).map(Path::to_owned).collect_vec();
    users.extend(parts.iter().filter(|_| has_solution).map(|part| part.path().to_owned()));
    while let Some(user) = users.pop() {
        let is_code = check::has_known_ending(&user) || has_ending(&user, &check::HEADERS);
        let bytes = is_code.then(|| files::read_file(&user).ok()).flatten();
        let text = decode(bytes.as_deref().unwrap_or_default());
        let is_its_own = |entry: &Tree| uses(&user, &text, entry) || builds(&user, &text, entry);
        for used in others.extract_if(.., |it| can_be_a_part(it) && is_its_own(it)) {
            users.extend(used.files().into_iter().filter_map(Subject::path).map(Path::to_owned));
            parts.push(used);
        }
    }
    (others, parts)
}

fn stem(entry: &Tree) -> String {
    entry.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending == *known))
}

/// A solution is never a part, nor is what may hide one.
fn can_be_a_part(entry: &Tree) -> bool {
    let may_be_work = |subject: &Subject| {
        subject.is_solution()
            || matches!(subject, Subject::Unreadable(..))
            || subject.path().and_then(way_to_unpack).is_some()
    };
    !entry.files().into_iter().any(may_be_work)
}

fn is_scaffolding(entry: &Tree) -> bool {
    let stem = stem(entry);
    match entry {
        // A class's folder may be called "test" too.
        Tree::Folder(_, entries) => is_name_of_test(&stem) && entries.iter().all(is_scaffolding),
        // It calls the puzzle's function. Without that, it may be a pupil's misnamed solution.
        Tree::File(Subject::File(..)) if is_name_of_test(&stem) || stem == "main" => true,
        Tree::File(_) => {
            has_ending(entry.path(), SETTINGS_ENDINGS)
                || SCAFFOLDING.contains(&&*stem.to_lowercase())
        }
    }
}

/// `test_rook`, `rook.test` and `RookTests` are, and `latest` and `Testa` are not.
fn is_name_of_test(stem: &str) -> bool {
    let words = stem.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_lowercase());
    words.map(<[u8]>::to_ascii_lowercase).any(|word| word == b"test" || word == b"tests")
}

/// Whether the code in `user`, which has this text, imports the entry or opens it as data.
fn uses(user: &Path, text: &str, entry: &Tree) -> bool {
    let path = entry.path();
    let has_code = entry.files().into_iter().filter_map(Subject::path).any(check::has_known_ending);
    if !has_code && matches!(entry, Tree::File(_)) {
        return text.contains(&*path.file_name().unwrap_or_default().to_string_lossy());
    }
    // Java finds a class without an import.
    let is_java = has_ending(path, &["java"]);
    let can_name_it =
        |line: &&str| !has_code || is_java || IMPORT_WORDS.iter().any(|word| line.contains(word));
    let is_between_words = |glyph: char| !glyph.is_alphanumeric() && !"_-".contains(glyph);
    let mut words = text.lines().filter(can_name_it).flat_map(|line| line.split(is_between_words));
    user.parent() == path.parent() && words.contains(&&*stem(entry))
}

/// Whether a compiler would make the entry from the code in `user`, which has this text.
fn builds(user: &Path, text: &str, entry: &Tree) -> bool {
    // Java calls an inner class `Outer$Inner`, and a C++ compiler calls its program `a`.
    let stem = stem(entry);
    let name = stem.split('$').next().unwrap_or_default();
    let is_named_after_it =
        user.file_stem().is_some_and(|own| own == name) || text.contains(&format!("class {name}"));
    has_ending(entry.path(), BUILT_ENDINGS) && (is_named_after_it || name == "a")
}

/// Moodle gives a pupil one folder for files, and another for what they typed into its page.
pub(super) fn drop_text_beside_upload(entries: &mut Vec<Tree>) {
    let pupil = |entry: &Tree, kind: &str| {
        let name = entry.path().file_name()?.to_string_lossy();
        Some(name.split_once(&format!("_assignsubmission_{kind}"))?.0.to_owned())
    };
    let solved = entries.iter().filter(|entry| entry.has_solution());
    let solved = solved.filter_map(|entry| pupil(entry, "file")).collect_vec();
    entries.retain(|entry| {
        entry.has_solution() || pupil(entry, "onlinetext").is_none_or(|it| !solved.contains(&it))
    });
}

/// The row of a folder that holds only these parts.
pub(super) fn without_solution(folder: PathBuf, parts: &[Tree]) -> Subject {
    let name = |part: &Tree| part.path().file_name().unwrap_or_default().display().to_string();
    let more = parts.len().checked_sub(MOST_NAMES).filter(|&more| more > 0);
    let names = parts.iter().map(name).take(MOST_NAMES).chain(more.map(|it| format!("{it} more")));
    let words = match listed(names, "and").as_str() {
        "" => "The folder holds no file. Ask for the solution again.".into(),
        names => format!(
            "The folder holds no solution, only {names}. \
             Ask for a file that defines the puzzle's function."
        ),
    };
    if parts.iter().flat_map(Tree::files).all(Subject::is_skipped) {
        Subject::Skipped(folder, words)
    } else {
        Subject::NoSolution(folder, words)
    }
}
