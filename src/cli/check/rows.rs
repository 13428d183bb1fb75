//! A class's results: a row for each file, as a table, as JSON or as CSV.

use std::collections::BTreeMap;
use std::io;

use unicode_width::UnicodeWidthStr;

use super::subject::Subject;
use super::text::{LONGEST_DIAGNOSIS, safe};
use crate::check::{Report, Result};
use crate::cli::args::CheckArgs;
use crate::cli::json;
use crate::export::Options;
use crate::solver::Puzzle;
use crate::solver::slip::Slip;
use crate::text::{clean, shortened};
use crate::words::counted;

const HEADINGS: [&str; 7] = ["file", "puzzle", "verdict", "passed", "tried", "cause", "message"];
/// The width of "36,000 of 36,000".
const SCORE_WIDTH: usize = 16;
/// Sorts after every slip's id.
const NO_CAUSE: &str = "~";

pub(super) struct FileRow {
    /// With its line end.
    pub text: String,
    pub summary: Summary,
}

/// The little that is kept of a file once its row is printed.
pub(super) struct Summary {
    name: String,
    status: u8,
    verdict: &'static str,
    puzzle: Option<Puzzle>,
    causes: Vec<&'static str>,
}

pub(super) struct Table<'a> {
    name_width: usize,
    args: &'a CheckArgs,
    options: Options<'a>,
}

fn name(subject: &Subject) -> String {
    subject.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
}

impl<'a> Table<'a> {
    pub fn new(subjects: &[Subject], args: &'a CheckArgs, options: Options<'a>) -> Self {
        let name_width = subjects.iter().map(|it| name(it).width()).max().unwrap_or(0);
        Self { name_width, args, options }
    }

    pub fn heading(&self) -> io::Result<String> {
        if self.args.csv { csv_line(&HEADINGS.map(str::to_owned)) } else { Ok(String::new()) }
    }

    pub fn row(&self, subject: &Subject, outcome: &Result<Report>) -> io::Result<FileRow> {
        let report = outcome.as_ref().ok();
        let summary = Summary {
            name: name(subject),
            status: super::status(outcome),
            verdict: json::verdict(outcome),
            puzzle: report.map(|report| report.puzzle),
            causes: report.iter().flat_map(|report| report.slips()).map(|slip| slip.id).collect(),
        };
        let text = if self.args.json {
            json::line(&json::checked(subject.path(), outcome, self.args.prints)) + "\n"
        } else if self.args.csv {
            csv_line(&cells(&summary, outcome))?
        } else {
            self.line(&summary, outcome) + "\n"
        };
        Ok(FileRow { text, summary })
    }

    fn line(&self, summary: &Summary, outcome: &Result<Report>) -> String {
        let words = match outcome {
            Ok(report @ Report { score: Some(score), puzzle, .. }) => {
                let slips = report.slips().iter().map(|slip| format!("{}: {}", slip.id, slip.act));
                let reason = match (&report.cause, &report.failure) {
                    (Some(_), _) => slips.collect::<Vec<_>>().join("; "),
                    (None, Some(_)) => reason(report),
                    (None, None) => warning(report).unwrap_or_default(),
                };
                format!("{puzzle:6}  {score:>SCORE_WIDTH$}  {reason}")
            }
            Ok(report) => reason(report),
            Err(error) => format!("{error:#}").split_whitespace().collect::<Vec<_>>().join(" "),
        };
        let Summary { name, verdict, .. } = summary;
        let padding = " ".repeat(self.name_width - name.width());
        let words = shortened(words.trim_end(), LONGEST_DIAGNOSIS);
        let row = format!("{name}{padding}  {:8}  {words}", verdict.to_uppercase());
        let mut lines = vec![row.replace('\n', " ")];
        if let (Ok(Report { failure: Some(failure), .. }), true) = (outcome, self.args.prints) {
            lines.extend(failure.judgement.details.printed.lines().map(|line| format!("  {line}")));
        }
        safe(&lines, self.options)
    }

    /// What follows the last row.
    pub fn ending(&self, tally: &Tally) -> String {
        if self.args.json || self.args.csv {
            return String::new();
        }
        let lines = [vec![tally.total()], tally.puzzles().into_iter().collect(), tally.causes()];
        let lines: Vec<_> = lines.concat().iter().map(|line| line.replace('\n', " ")).collect();
        safe(&lines, self.options) + "\n"
    }
}

fn reason(report: &Report) -> String {
    report.explanation("The solution").map(|it| it.reason).unwrap_or_default()
}

fn warning(report: &Report) -> Option<String> {
    report.warnings().first().map(|warning| format!("Warning: {warning}"))
}

fn cells(summary: &Summary, outcome: &Result<Report>) -> [String; HEADINGS.len()] {
    let score = outcome.as_ref().ok().and_then(|report| report.score);
    let message = match outcome {
        Ok(Report { failure: None, .. }) => {
            outcome.as_ref().ok().and_then(warning).unwrap_or_default()
        }
        Ok(report) => {
            let partial =
                score.filter(|it| it.is_partial()).map(|_| "The score is partial.".into());
            let causes = report.slips().iter().map(Slip::sentence);
            causes.chain([reason(report)]).chain(partial).collect::<Vec<_>>().join(" ")
        }
        Err(error) => format!("{error:#}"),
    };
    [
        summary.name.clone(),
        summary.puzzle.map(|puzzle| puzzle.to_string()).unwrap_or_default(),
        summary.verdict.to_owned(),
        score.map(|score| score.passed.to_string()).unwrap_or_default(),
        score.map(|score| score.tried.to_string()).unwrap_or_default(),
        summary.causes.join(" "),
        message,
    ]
}

fn csv_line(cells: &[String]) -> io::Result<String> {
    // A spreadsheet takes a cell that starts with one of these for a formula, and one that starts
    // with an apostrophe for text.
    let as_text = |cell: &String| {
        let is_formula = clean(cell).trim_start().starts_with(['=', '+', '-', '@']);
        format!("{}{}", if is_formula { "'" } else { "" }, clean(cell))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().map(as_text))?;
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// The files whose rows have been printed.
#[derive(Default)]
pub(super) struct Tally(Vec<Summary>);

impl Tally {
    pub fn add(&mut self, summary: Summary) {
        self.0.push(summary);
    }

    pub const fn count(&self) -> usize {
        self.0.len()
    }

    pub fn status(&self) -> u8 {
        self.0.iter().map(|file| file.status).max().unwrap_or(0)
    }

    /// The files' names under each of their keys, in the keys' order.
    fn grouped<K: Ord>(&self, keys: impl Fn(&Summary) -> Vec<K>) -> Vec<(K, Vec<&str>)> {
        let mut groups = BTreeMap::<K, Vec<&str>>::new();
        for file in &self.0 {
            for key in keys(file) {
                groups.entry(key).or_default().push(&file.name);
            }
        }
        groups.into_iter().collect()
    }

    /// "20 files: 17 pass, 2 wrong, 1 unusable"
    fn total(&self) -> String {
        let groups = self.grouped(|file| vec![(file.status, file.verdict)]);
        let counts =
            groups.iter().map(|((_, verdict), names)| format!("{} {verdict}", names.len()));
        format!("{}: {}", counted(self.count(), "file"), counts.collect::<Vec<_>>().join(", "))
    }

    /// A sentence that names the files that solve another puzzle than most, if there are any.
    fn puzzles(&self) -> Option<String> {
        let mut groups =
            self.grouped(|file| file.puzzle.iter().map(|it| it.rules().name).collect());
        groups.sort_by_key(|(_, names)| usize::MAX - names.len());
        let ((usual, most), others) = groups.split_first().filter(|split| !split.1.is_empty())?;
        let others = others
            .iter()
            .map(|(puzzle, names)| format!("{} {puzzle} ({})", names.len(), names.join(", ")));
        let others = others.collect::<Vec<_>>().join(", ");
        Some(format!("They solve different puzzles: {} {usual}, {others}", most.len()))
    }

    /// The failing files by cause, the commonest first. A file with two slips stands under both.
    fn causes(&self) -> Vec<String> {
        let mut groups = self.grouped(|file| match &file.causes[..] {
            [] if file.status == super::FAILED => vec![NO_CAUSE],
            ids => ids.chunk_by(PartialEq::eq).map(|same| same[0]).collect(),
        });
        groups.sort_by_key(|(id, names)| (*id == NO_CAUSE, usize::MAX - names.len()));
        let lines = groups.iter().map(|(id, names)| {
            let cause = if *id == NO_CAUSE { "no proved cause" } else { id };
            format!("{:4}  {cause}: {}", names.len(), names.join(", "))
        });
        (!groups.is_empty()).then(|| "By cause:".to_owned()).into_iter().chain(lines).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula_and_every_cell_stays_one() {
        let cells = ["=cmd|x.py", "\t+1", "-2", "@a", "a, \"b\"\nc\x1b", "12"].map(str::to_owned);
        assert_eq!(csv_line(&cells).unwrap(), "'=cmd|x.py,' +1,'-2,'@a,\"a, \"\"b\"\"\nc?\",12\n");
    }
}
