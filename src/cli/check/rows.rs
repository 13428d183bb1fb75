//! One hand-in's row in a class: in the table, and in the sheet.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::hand_ins::HandIn;
use super::sheet::{self, Cells};
use super::standing::Standing;
use super::text::LONGEST_DIAGNOSIS;
use crate::check::{Explanation, Failure, NextTask, Report, Result, Unusable};
use crate::cli::json;
use crate::notation::pieces;
use crate::solver::Puzzle;
use crate::solver::slip::Slip;
use crate::text::shortened;

/// The little that is kept of a file once it has been checked.
pub(super) struct ClassRow {
    pub cells: Cells,
    pub status: u8,
    pub standing: Standing,
    pub puzzle: Option<Puzzle>,
    /// What the summary says if it ran with all the user's rights.
    pub if_not_confined: &'static str,
    pub task: Option<NextTask>,
    /// Whether small changes can be tried in its language, if it ran.
    pub can_be_searched: Option<bool>,
    /// What is wrong, in a sentence or two.
    pub gist: String,
}

impl ClassRow {
    pub const SKIPPED: &str = "skipped";

    fn not_run(hand_in: &HandIn, verdict: &'static str, status: u8, message: String) -> Self {
        let standing = Standing::NotRun;
        // A message may end in indented code and notes, for which a row has no room.
        let words = message.lines().filter(|line| !line.starts_with("  ")).join(" ");
        let gist = shortened(&words, LONGEST_DIAGNOSIS);
        let cells = Cells {
            file: hand_in.subject.file(),
            name: hand_in.name.clone(),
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
            can_be_searched: None,
            if_not_confined: "",
            task: None,
            gist,
        }
    }

    pub fn skipped(hand_in: &HandIn, advice: &str) -> Self {
        Self::not_run(hand_in, Self::SKIPPED, 0, advice.to_owned())
    }

    pub fn of(hand_in: &HandIn, outcome: &Result<Report>) -> Self {
        let (verdict, status) = (json::verdict(outcome), super::status(outcome));
        let report = match outcome {
            Ok(report) => report,
            Err(error) => {
                let Unusable { message, task, .. } = Unusable::of(error);
                let row = Self::not_run(hand_in, verdict, status, message);
                let with_task =
                    |task: &NextTask| format!("{}. {}", row.gist.trim_end_matches('.'), task.words);
                let gist = task.as_ref().map_or(row.gist.clone(), with_task);
                return Self { gist, ..row }.with_task(task);
            }
        };
        let HandIn { name, subject, .. } = hand_in;
        let is_untouched = subject.source().is_some_and(|it| it.is_starter_of(report.puzzle));
        let standing = if is_untouched { Standing::Untouched } else { Standing::of(report) };
        let explanation = Explanation::of_failure(report, "It");
        let cells = Cells {
            file: subject.file(),
            name: name.clone(),
            verdict,
            standing: standing.name(),
            ..cells(report)
        };
        let gist = explanation.as_ref().map_or_else(|| warning(report), Explanation::in_short);
        let gist =
            if is_untouched { format!("It is the starter, unchanged. {gist}") } else { gist };
        Self {
            cells,
            status,
            standing,
            puzzle: Some(report.puzzle),
            can_be_searched: report.function.as_ref().map(|it| it.can_replay),
            if_not_confined: report.if_not_confined(),
            task: None,
            gist: shortened(&gist, LONGEST_DIAGNOSIS),
        }
        .with_task(explanation.and_then(|explanation| explanation.task))
    }

    fn with_task(mut self, task: Option<NextTask>) -> Self {
        self.cells.task = task.as_ref().map(|task| task.words.clone()).unwrap_or_default();
        Self { task, ..self }
    }

    /// With the names of the files beside it that have no row.
    pub fn with_also_here(mut self, names: &[String]) -> Self {
        for text in
            [&mut self.gist, &mut self.cells.message].into_iter().filter(|_| !names.is_empty())
        {
            let gap = if text.is_empty() { "" } else { " " };
            *text = format!("{text}{gap}Also here: {}", names.join(", "));
        }
        self
    }

    /// The row of the table, on one line.
    pub fn line(&self, name_width: usize) -> String {
        let Cells { file, verdict, standing, .. } = &self.cells;
        let padding = " ".repeat(name_width.saturating_sub(file.width()));
        let signs = self.task.as_ref().map(NextTask::signs).unwrap_or_default();
        let ran = self.puzzle.map(|puzzle| format!("{puzzle:6}  {signs:7}  ")).unwrap_or_default();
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

fn cells(report: &Report) -> Cells {
    let has_ladder = report.kind_of_failure().is_some_and(Failure::has_rung);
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
        (&report.failure, Explanation::of_failure(report, "The solution"))
    {
        let partial =
            report.score.filter(|it| it.is_partial()).map(|_| "The score is partial.".into());
        let cut = report.fix.words_for_giving_up().map(str::to_owned);
        let sentences = report.slips().iter().map(Slip::sentence).chain([explanation.reason]);
        cells.message = sentences.chain(partial).chain(cut).join(" ");
        if explanation.failure.is_some_and(Failure::has_board) {
            cells.position = pieces::labelled(&failure.position);
            (cells.expected, cells.got) = (explanation.expected, explanation.got);
        }
    }
    cells
}
