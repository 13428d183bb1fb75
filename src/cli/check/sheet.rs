//! A class's rows as CSV, and the file for them. The columns are promised for good.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::subject::Subject;
use crate::store::files;
use crate::text::{clean, decode};

pub(super) const HEADING: &str = "file,puzzle,verdict,passed,tried,cause,message,standing,lines,wrong_kinds,position,expected,got\n";

const VERDICTS: [&str; 6] = ["pass", "wrong", "error", "timeout", "unusable", "skipped"];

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

/// The cell, with an apostrophe wherever a spreadsheet could find the start of a formula. One whose
/// list separator is `;` starts a new cell after each of those, and a new row after each line end.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|glyph: char| glyph.is_whitespace() || glyph == '"');
        format!("{}{part}", if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" })
    };
    clean(cell).split_inclusive([';', '\n']).map(guarded).collect()
}

fn csv_line(cells: &[&str]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().copied().map(as_text))?;
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Finds out before the work whether the sheet can go to `path`. An earlier sheet there is taken
/// out of `subjects`.
pub(super) fn prepare(path: &Path, subjects: &mut Vec<Subject>) -> Result<()> {
    let is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    ensure!(is_csv, "--output writes a .csv file, and {} is none", path.display());
    files::try_saving(path).with_context(|| format!("cannot write {}", path.display()))?;
    require_own(path)?;
    if let Ok(sheet) = path.canonicalize() {
        let is_sheet = |path: &Path| path.canonicalize().is_ok_and(|real| real == sheet);
        subjects.retain(|subject| !subject.path().is_some_and(is_sheet));
    }
    Ok(())
}

/// Fails if the file holds anything but a sheet of ours, with our columns and no more.
fn require_own(path: &Path) -> Result<()> {
    let bytes = match files::read_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        other => other.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let text = decode(&bytes);
    let is_verdict = |row: csv::StringRecord| row.get(2).is_some_and(|it| VERDICTS.contains(&it));
    let mut rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    let is_own = text.starts_with(HEADING) && rows.all(|row| row.is_ok_and(is_verdict));
    ensure!(
        is_own || text.is_empty(),
        "{} is not a sheet as rayboard wrote it, so it is left as it is. Name another file",
        path.display()
    );
    Ok(())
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
    // A class takes minutes, in which somebody may have saved their own work there.
    require_own(path)?;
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
        assert_eq!(as_text("a;=1+1;b; \"@c\n-d;\t+e"), "a;'=1+1;b;' \"@c\n'-d;' +e");
    }
}
