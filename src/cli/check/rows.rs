//! One hand-in's row in a class: in the table, and in the sheet.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::sheet::{self, Cells};
use super::standing::Standing;
use super::subject::Subject;
use super::text::LONGEST_DIAGNOSIS;
use crate::check::{Report, Rerun, Result, Verdict};
use crate::cli::json;
use crate::notation::pieces;
use crate::solver::Puzzle;
use crate::text::shortened;
use crate::words;

/// The little that is kept of a file once it has been checked.
pub(super) struct HandIn {
    pub cells: Cells,
    pub status: u8,
    pub standing: Standing,
    pub puzzle: Option<Puzzle>,
    /// What the summary says if it ran with all the user's rights.
    pub if_not_confined: &'static str,
    /// The kind of board that it should get right next, if the board is why it fails.
    pub task: Option<String>,
    /// The ladder's signs.
    signs: String,
    /// What is wrong, in a sentence or two.
    pub gist: String,
}

impl HandIn {
    pub const SKIPPED: &str = "skipped";

    fn not_run(subject: &Subject, verdict: &'static str, status: u8, message: String) -> Self {
        let standing = Standing::of(None);
        // A message may end in indented lines of code, for which a row has no room.
        let words = message.lines().filter(|line| !line.starts_with("    ")).join(" ");
        let gist = shortened(&words, LONGEST_DIAGNOSIS);
        let cells = Cells {
            file: subject.name(),
            verdict,
            message,
            standing: standing.name(),
            ..Cells::default()
        };
        Self {
            cells,
            status,
            standing,
            puzzle: None,
            if_not_confined: "",
            task: None,
            signs: String::new(),
            gist,
        }
    }

    pub fn skipped(subject: &Subject, advice: &str) -> Self {
        Self::not_run(subject, Self::SKIPPED, 0, advice.to_owned())
    }

    pub fn of(subject: &Subject, outcome: &Result<Report>) -> Self {
        let (verdict, status) = (json::verdict(outcome), super::status(outcome));
        let report = match outcome {
            Ok(report) => report,
            Err(error) => return Self::not_run(subject, verdict, status, error.to_string()),
        };
        let standing = Standing::of(Some(report));
        let cells =
            Cells { file: subject.name(), verdict, standing: standing.name(), ..cells(report) };
        let ladder = report.ladder();
        Self {
            cells,
            status,
            standing,
            puzzle: Some(report.puzzle),
            if_not_confined: report.if_not_confined(),
            task: ladder.task().map(|task| words::kind(report.puzzle, task.kind)),
            signs: ladder.signs(),
            gist: shortened(&gist(report), LONGEST_DIAGNOSIS),
        }
    }

    /// The row of the table, on one line.
    pub fn line(&self, name_width: usize) -> String {
        let Cells { file, verdict, standing, .. } = &self.cells;
        let padding = " ".repeat(name_width.saturating_sub(file.width()));
        let ran =
            self.puzzle.map(|puzzle| format!("{puzzle:6}  {:7}  ", self.signs)).unwrap_or_default();
        let line = format!(
            "{file}{padding}  {:8}  {standing:10}  {ran}{}",
            verdict.to_uppercase(),
            self.gist
        );
        line.trim_end().replace('\n', " ")
    }
}

/// What there is to say of a solution that has not failed.
fn warning(report: &Report) -> String {
    let warning = report.warnings().first().map(|warning| format!("Warning: {warning}"));
    report.how_far().or(warning).unwrap_or_default()
}

/// The lines, and the most telling of the cause, the next task and the reason.
fn gist(report: &Report) -> String {
    let Some(explanation) = report.explanation("It") else { return warning(report) };
    let why = match (&explanation.causes[..], explanation.ladder.task(), report.verdict()) {
        ([], Some(task), Verdict::Wrong(_)) => format!("Next: {}.", task.words),
        ([], ..) => explanation.reason,
        (causes, ..) => causes.join(" "),
    };
    match &report.fix.lines[..] {
        [] => why,
        [line] => format!("Line {line}. {why}"),
        lines => format!("Lines {}. {why}", lines.iter().join(", ")),
    }
}

fn cells(report: &Report) -> Cells {
    let has_ladder = report.ladder().task().is_some();
    let wrong_kinds = report.kinds.iter().filter(|it| has_ladder && it.score.is_wrong());
    let mut cells = Cells {
        puzzle: report.puzzle.rules().name,
        passed: report.score.map(|score| score.passed),
        tried: report.score.map(|score| score.tried),
        cause: report.slips().iter().map(|slip| slip.id).join(" "),
        message: warning(report),
        lines: sheet::numbers(&report.fix.lines),
        wrong_kinds: wrong_kinds.map(|score| score.kind.id()).join(" "),
        ..Cells::default()
    };
    if let (Some(failure), Some(explanation)) =
        (&report.failure, report.explanation("The solution"))
    {
        let partial =
            report.score.filter(|it| it.is_partial()).map(|_| "The score is partial.".into());
        let cut = report.fix.heading().filter(|_| report.fix.ran_out_of_time);
        let sentences = explanation.causes.into_iter().chain([explanation.reason]);
        cells.message = sentences.chain(partial).chain(cut).join(" ");
        if failure.rerun != Rerun::WhileLoading {
            cells.position = pieces::labelled(&failure.position);
            (cells.expected, cells.got) = (explanation.expected, explanation.got);
        }
    }
    cells
}
