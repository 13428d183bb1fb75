//! A class's rows as CSV, and the file for them. The columns are promised for good.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::subject::Subject;
use crate::check;
use crate::store::files;
use crate::text::clean;

pub(super) const HEADING: &str = "file,puzzle,verdict,passed,tried,cause,message,standing,lines,wrong_kinds,position,expected,got\n";

#[derive(Default)]
pub(super) struct Cells {
    pub file: String,
    pub puzzle: &'static str,
    pub verdict: &'static str,
    pub passed: Option<usize>,
    pub tried: Option<usize>,
    pub cause: String,
    pub message: String,
    pub standing: &'static str,
    pub lines: String,
    pub wrong_kinds: String,
    pub position: String,
    pub expected: String,
    pub got: String,
}

impl Cells {
    /// The row, with its line end.
    pub fn line(&self) -> io::Result<String> {
        let [passed, tried] = [self.passed, self.tried]
            .map(|it| it.map(|count| count.to_string()).unwrap_or_default());
        #[rustfmt::skip]
        let cells: [&str; _] = [
            &self.file, self.puzzle, self.verdict, &passed, &tried, &self.cause, &self.message,
            self.standing, &self.lines, &self.wrong_kinds, &self.position, &self.expected, &self.got,
        ];
        csv_line(&cells)
    }
}

fn csv_line(cells: &[&str]) -> io::Result<String> {
    // A spreadsheet takes a cell that starts with one of these for a formula, and one that starts
    // with an apostrophe for text.
    let as_text = |cell: &&str| {
        let is_formula = clean(cell).trim_start().starts_with(['=', '+', '-', '@']);
        format!("{}{}", if is_formula { "'" } else { "" }, clean(cell))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().map(as_text))?;
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Finds out before the work whether the sheet can go to `path`. An earlier sheet there is taken
/// out of `subjects`. Anything else that is among them, or is `cases`, is never replaced.
pub(super) fn prepare(
    path: &Path,
    subjects: &mut Vec<Subject>,
    cases: Option<&Path>,
) -> Result<()> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| PathBuf::from(path));
    let target = real(path);
    let is_target = |other: Option<&Path>| other.is_some_and(|other| real(other) == target);
    let is_csv = target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    subjects.retain(|subject| !(is_csv && subject.is_skipped() && is_target(subject.path())));
    let is_input = is_target(cases) || subjects.iter().any(|subject| is_target(subject.path()));
    ensure!(
        !(is_input || check::has_known_ending(&target) || check::has_known_ending(path)),
        "--output would write over {}, which may be somebody's work. Name a .csv file",
        path.display()
    );
    files::try_saving(path).with_context(|| format!("cannot write {}", path.display()))
}

/// Writes the whole sheet. Its byte order mark tells Excel that the names are in UTF-8.
pub(super) fn save<'a>(
    path: &Path,
    rows: impl Iterator<Item = &'a Cells>,
    may_replace: bool,
) -> Result<()> {
    let text =
        format!("\u{feff}{HEADING}{}", rows.map(Cells::line).collect::<io::Result<String>>()?);
    ensure!(
        may_replace || !path.exists(),
        "no file could be run, so {} is left as it was",
        path.display()
    );
    files::save(path, text.as_bytes(), true)
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula_and_every_cell_stays_one() {
        let cells = ["=cmd|x.py", "\t+1", "-2", "@a", "a, \"b\"\nc\x1b", "12"];
        assert_eq!(csv_line(&cells).unwrap(), "'=cmd|x.py,' +1,'-2,'@a,\"a, \"\"b\"\"\nc?\",12\n");
    }
}
