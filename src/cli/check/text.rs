//! The report on one solution, for people.

use std::path::Path;

use itertools::Itertools;

use crate::check::{Explanation, FailingBoard, Failure, Function, Help, Report, Rerun};
use crate::cli::shell;
use crate::export::{self, Options};
use crate::notation::pieces;
use crate::text::{clean, clipped, shortened, wrap};
use crate::words::counted;

const COLUMNS: usize = 80;
const ROWS: usize = 24;
const MOST_PRINTED_LINES: usize = 2;
const LONGEST_CODE: usize = 140;
const MOST_WARNINGS: usize = 5;
const LONGEST_WARNING: usize = 220;
pub(super) const LONGEST_DIAGNOSIS: usize = 400;

/// Everything about one solution. It ends with the verdict, the reason and the way to the board.
pub(super) fn report(
    report: &Report,
    path: Option<&Path>,
    all_prints: bool,
    options: Options,
) -> String {
    let explanation = Explanation::of_failure(report, "The solution");
    let (Some(failure), Some(mut explanation)) = (&report.failure, explanation) else {
        return safe(&[warnings(&report.warnings()), pass(report)].concat(), options);
    };
    // The reason gives the first top-level error, and the others often follow from that.
    let mut top = warnings(report.caveat.as_slice());
    if let errors @ 2.. = failure.attempt.details.load_errors.len() {
        top.push(format!("Warning: {errors} top-level statements failed; --json lists them."));
    }
    let has_board = explanation.failure.is_some_and(Failure::has_board);
    let middle = match failure.rerun {
        _ if !has_board => Vec::new(),
        _ if !explanation.failure.is_some_and(Failure::shows_on_board) => {
            vec![safe(&answers(&explanation).map(|(label, text)| [label, text].concat()), options)]
        }
        Rerun::Smallest => board(&explanation, "Simplest failing board", options),
        _ => board(&explanation, "Failing board", options),
    };
    let printed = failure.attempt.details.printed.lines().collect_vec();
    let most_printed = if all_prints { usize::MAX } else { MOST_PRINTED_LINES };
    let mut rest = vec![
        prints(&printed, most_printed, "--prints shows all"),
        paragraph(&heading(report), options),
        report.fix.words_for_giving_up().into_iter().map(str::to_owned).collect(),
        if has_board { way_to_the_board(report, failure, path) } else { Vec::new() },
    ];
    // A further help is left out where the board would scroll away.
    let lines = [top.clone(), rest.concat(), story(&explanation, options)].concat();
    let rows =
        lines.iter().map(|line| line.chars().count().div_ceil(COLUMNS).max(1)).sum::<usize>();
    if middle.len() + rows > ROWS && explanation.helps.len() > 1 && !all_prints {
        explanation.helps.pop();
    }
    rest.insert(2, story(&explanation, options));
    let parts = [safe(&top, options), middle.join("\n"), safe(&rest.concat(), options)];
    parts.into_iter().filter(|part| !part.is_empty()).join("\n")
}

/// The lines as one text that a terminal will not obey.
pub(in crate::cli) fn safe(lines: &[String], options: Options) -> String {
    clean(&lines.join("\n")).chars().map(|glyph| options.theme.glyph(glyph)).collect()
}

/// Sentences for a terminal's width. In a pipe they stay one line, which a script can search.
fn paragraph(text: &str, options: Options) -> Vec<String> {
    if options.styled { wrap(text, COLUMNS) } else { vec![text.to_owned()] }
}

fn warnings(all: &[String]) -> Vec<String> {
    let shown = all.iter().take(MOST_WARNINGS);
    let mut lines: Vec<_> =
        shown.map(|it| format!("Warning: {}", shortened(it, LONGEST_WARNING))).collect();
    if let Some(more @ 1..) = all.len().checked_sub(MOST_WARNINGS) {
        lines.push(format!("And {}, which --json lists.", counted(more, "more warning")));
    }
    lines
}

fn function(report: &Report) -> Option<String> {
    report
        .function
        .as_ref()
        .map(|Function { name, file, line, .. }| format!("{name} ({file}:{line})"))
}

fn pass(report: &Report) -> Vec<String> {
    let verdict = format!("PASS  {}: {}", report.puzzle.rules().title, report.worth_of_pass());
    function(report)
        .map(|function| format!("Checked {function}{}.", report.if_not_confined()))
        .into_iter()
        .chain([verdict])
        .collect()
}

fn heading(report: &Report) -> String {
    let subject = function(report).unwrap_or_else(|| "The command".to_owned());
    let verdict = report.verdict().name().to_uppercase();
    format!("{verdict}  {subject}{}", report.if_not_confined())
}

fn answers(explanation: &Explanation) -> [(&str, &str); 2] {
    [("Expected: ", &explanation.expected), ("Got:      ", &explanation.got)]
}

/// The board, with a heading, the two answers and the legend beside it.
pub(in crate::cli) fn board(
    explanation: &Explanation,
    heading: &str,
    options: Options,
) -> Vec<String> {
    export::small_board(&explanation.picture, heading, &answers(explanation), options)
}

/// What differs, the task and the help, with an empty row before the task.
pub(in crate::cli) fn story(explanation: &Explanation, options: Options) -> Vec<String> {
    let Explanation { reason, call, task, helps, .. } = explanation;
    let mut lines = Vec::from_iter(call.clone());
    if !reason.is_empty() {
        lines.extend(paragraph(&shortened(reason, LONGEST_DIAGNOSIS), options));
    }
    if let Some(task) = task {
        lines.push(String::new());
        lines.extend(paragraph(format!("{} {}", task.signs(), task.words).trim_start(), options));
    }
    for Help { words, lines: named } in helps {
        if !words.is_empty() {
            lines.extend(paragraph(words, options));
        }
        for (number, text) in named {
            let rows = wrap(&clipped(text, LONGEST_CODE), COLUMNS - 5);
            lines.push(format!("{number:3}  {}", rows.join("\n     ")));
        }
    }
    lines
}

/// What the solution printed, or the `most` last lines of that.
pub(in crate::cli) fn prints(printed: &[&str], most: usize, way_to_all: &str) -> Vec<String> {
    let (earlier, last) = printed.split_at(printed.len().saturating_sub(most));
    let heading = match (earlier, last) {
        (_, []) => return Vec::new(),
        ([], [only]) if only.len() < COLUMNS / 2 => return vec![format!("It printed: {only}")],
        ([], _) => "It printed:".to_owned(),
        _ => format!("It printed {}; {way_to_all}.", counted(printed.len(), "line")),
    };
    let width = if most == usize::MAX { most } else { COLUMNS };
    let rows = last.iter().map(|line| clipped(&format!("  {line}"), width));
    [heading].into_iter().chain(rows).collect()
}

/// The command that shows the failure on the board, under its heading.
fn way_to_the_board(report: &Report, failure: &FailingBoard, path: Option<&Path>) -> Vec<String> {
    let solution = path.map(|it| format!(" --solution {}", shell::path(it))).unwrap_or_default();
    let can_replay = report.function.as_ref().is_some_and(|function| function.can_replay);
    vec![
        format!("To see it on the board{}:", if can_replay { ", where w replays it" } else { "" }),
        format!("rayboard{solution} {}", shell::word(&pieces::labelled(&failure.position))),
    ]
}
