//! A class's rows as CSV. The columns are promised for good.

use std::io;

use crate::text::clean;

pub(super) const HEADING: &str = "file,puzzle,verdict,passed,tried,cause,message,standing,lines,wrong_kinds,position,expected,got,name,task\n";
/// How every sheet that was written to a file starts.
pub(super) const START: &str = "\u{feff}file,puzzle,verdict,passed,tried,";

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
    /// The pupil's.
    pub name: String,
    pub task: String,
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
            &self.name, &self.task,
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

/// The whole sheet. Its byte order mark tells Excel that the names are in UTF-8.
pub(super) fn whole<'a>(rows: impl Iterator<Item = &'a Cells>) -> io::Result<String> {
    Ok(format!("\u{feff}{HEADING}{}", rows.map(Cells::line).collect::<io::Result<String>>()?))
}

/// Line numbers with spaces between. In French, a spreadsheet would read `7 120` as one number, so
/// a later number of three digits has two spaces before it.
pub(super) fn numbers(lines: &[usize]) -> String {
    let spaced =
        |line: &usize| format!("{}{line}", if (100..1000).contains(line) { "  " } else { " " });
    lines.iter().map(spaced).collect::<String>().trim_start().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula_and_every_cell_stays_one() {
        let cells = ["=cmd|x.py", "\t+1", "-2", "@a", "a, \"b\"\nc\x1b", "12"];
        assert_eq!(csv_line(&cells).unwrap(), "'=cmd|x.py,' +1,'-2,'@a,\"a, \"\"b\"\"\nc?\",12\n");
        assert_eq!([&[7, 12][..], &[120], &[7, 120]].map(numbers), ["7 12", "120", "7  120"]);
        assert_eq!(as_text("a;=1+1;b; \"@c\n-d;\t+e"), "a;'=1+1;b;' \"@c\n'-d;' +e");
    }
}
