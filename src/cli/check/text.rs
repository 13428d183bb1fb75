//! The report on one solution, for people.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::check::{Explanation, FailingBoard, Function, NamedLine, NextStep, Report, Rerun, Rung};
use crate::cli::shell;
use crate::export::{self, Options};
use crate::notation::pieces;
use crate::text::{clean, clipped, shortened, wrap};
use crate::words::counted;

/// A report fits a window of this size, with a row left for the shell's prompt.
const COLUMNS: usize = 80;
const ROWS: usize = 23;
const LONGEST_CODE: usize = 140;
const MOST_WARNINGS: usize = 5;
const LONGEST_WARNING: usize = 220;
pub(super) const LONGEST_DIAGNOSIS: usize = 400;

/// Everything about one solution. It ends with the verdict, the reason and the next step.
pub(super) fn report(
    report: &Report,
    path: Option<&Path>,
    all_prints: bool,
    options: Options,
) -> String {
    let (Some(failure), Some(explanation)) = (&report.failure, report.explanation("The solution"))
    else {
        return safe(&[warnings(&report.warnings()), pass(report)].concat(), options);
    };
    // The reason gives the first top-level error, and the others often follow from that.
    let mut top = warnings(report.caveat.map(str::to_owned).as_slice());
    if let errors @ 2.. = failure.attempt.details.load_errors.len() {
        top.push(format!("Warning: {errors} top-level statements failed; --json lists them."));
    }
    let words = |has_whole_ladder| {
        [paragraph(&heading(report), options), reasons(&explanation, has_whole_ladder, options)]
            .concat()
    };
    let printed: Vec<_> = failure.attempt.details.printed.lines().collect();
    let smallest = failure.rerun == Rerun::Smallest;
    let board = board(
        &explanation,
        if smallest { "Simplest failing board" } else { "Failing board" },
        options,
    );

    // Where rows are short, the ladder takes one; then the replay's command goes, and the board.
    let mut next = next_steps(failure, path, explanation.next == NextStep::Replay);
    let all_else = rows(&top) + board.len() + printed.len() + rows(&next);
    let words = words(all_else + rows(&words(true)) < ROWS);
    let mut room = ROWS.saturating_sub(rows(&top) + rows(&words) + printed.len().min(1));
    if room < board.len() + rows(&next) {
        next = next_steps(failure, path, false);
    }
    room = room.saturating_sub(rows(&next));
    let middle = match explanation.next {
        _ if failure.rerun == Rerun::WhileLoading => Vec::new(),
        NextStep::Replay | NextStep::StudyBoard if room >= board.len() => board,
        _ => answers(&explanation)
            .map(|(label, text)| safe(&[[label, text].concat()], options))
            .into(),
    };
    let room = (!all_prints).then_some(room.saturating_sub(middle.len()) + 1);
    let rest = [prints(&printed, room, "--prints shows all"), words, next].concat();
    let parts = [safe(&top, options), middle.join("\n"), safe(&rest, options)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn rows(lines: &[String]) -> usize {
    lines
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| line.width().div_ceil(COLUMNS).max(1))
        .sum()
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

/// What is wrong on the board, and why.
pub(in crate::cli) fn reasons(
    explanation: &Explanation,
    has_whole_ladder: bool,
    options: Options,
) -> Vec<String> {
    let Explanation { causes, ladder, fix, warnings, .. } = explanation;
    let reason =
        Some(shortened(&explanation.reason, LONGEST_DIAGNOSIS)).filter(|it| !it.is_empty());
    let sentences = reason.into_iter().chain(causes.iter().map(|cause| format!("Cause: {cause}")));
    let mut lines: Vec<_> = sentences.flat_map(|sentence| paragraph(&sentence, options)).collect();
    if has_whole_ladder {
        let row = |Rung { sign, words, .. }: &Rung| format!("  {} {words}", sign.glyph());
        lines.extend(ladder.rungs.iter().map(row));
    } else {
        lines.extend(ladder.task().map(|task| format!("{} Next: {}", ladder.signs(), task.words)));
    }
    lines.extend((!warnings.is_empty()).then(|| "The compiler warns:".to_owned()));
    lines.extend(warnings.iter().map(|it| format!("  line {}: {}", it.line, it.words)));
    lines.extend(fix.heading().iter().flat_map(|heading| paragraph(heading, options)));
    for NamedLine { number, code, .. } in &fix.first {
        let rows = wrap(&clipped(code, LONGEST_CODE), COLUMNS - 5);
        lines.push(format!("{number:3}  {}", rows.join("\n     ")));
    }
    lines
}

/// What the solution printed: all of it, or its end in so many rows.
pub(in crate::cli) fn prints(
    printed: &[&str],
    room: Option<usize>,
    way_to_all: &str,
) -> Vec<String> {
    if printed.is_empty() {
        return Vec::new();
    }
    let all: Vec<_> = printed.iter().map(|line| format!("  {line}")).collect();
    let Some(room) = room.filter(|&room| rows(&all) >= room) else {
        return [vec!["It printed:".to_owned()], all].concat();
    };
    let in_one_row = [format!("It printed: {}", printed[0])];
    if printed.len() == 1 && rows(&in_one_row) == 1 {
        return in_one_row.into();
    }
    let last = &all[all.len().saturating_sub(room.saturating_sub(1))..];
    let heading = format!("It printed {}; {way_to_all}.", counted(all.len(), "line"));
    [heading].into_iter().chain(last.iter().map(|line| clipped(line, COLUMNS))).collect()
}

/// The commands that show more of the failure, under their heading.
fn next_steps(failure: &FailingBoard, path: Option<&Path>, with_replay: bool) -> Vec<String> {
    let (board, path) = (shell::word(&pieces::labelled(&failure.position)), path.map(shell::path));
    let solution = path.as_ref().map(|path| format!(" --solution {path}")).unwrap_or_default();
    let on_board = format!("rayboard{solution} {board}");
    match path.filter(|_| with_replay) {
        _ if failure.rerun == Rerun::WhileLoading => Vec::new(),
        Some(path) => vec![
            "To see it on the board, where w replays it; or to list what it looks at:".to_owned(),
            on_board,
            format!("rayboard replay {path} {board}"),
        ],
        None => vec!["To see it on the board:".to_owned(), on_board],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_short_line_is_shown_even_in_one_row() {
        assert_eq!(prints(&["3"], Some(1), "see more"), ["It printed: 3"]);
        assert_eq!(prints(&["3", "4"], Some(1), "see more"), ["It printed 2 lines; see more."]);
    }
}
