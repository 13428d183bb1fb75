//! The report on one solution, for people.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::check::{self, Failure, Finding, Function, Report};
use crate::cli::shell;
use crate::export::{self, Options};
use crate::notation::{self, Form, pieces};
use crate::solver::Position;
use crate::text::{clean, clipped, shortened, wrap};
use crate::words::{self, counted};

/// A report fits a window of this size, with a row left for the shell's prompt.
const COLUMNS: usize = 80;
const ROWS: usize = 23;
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
    let Some(failure) = &report.failure else {
        return safe(&[warnings(&report.warnings()), verdict(report, options)].concat(), options);
    };
    // The diagnosis gives the first top-level error, and the others often follow from that.
    let mut top = warnings(report.caveat.map(str::to_owned).as_slice());
    if let errors @ 2.. = failure.judgement.details.load_errors.len() {
        top.push(format!("Warning: {errors} top-level statements failed; --json lists them."));
    }
    let (mut input, mut facts, mut end) = (Vec::new(), Vec::new(), verdict(report, options));
    if failure.finding != Finding::WhileLoading {
        input = self::input(&failure.position);
        facts.push(format!("Expected: {}", words::answer(&failure.position)));
        facts.push(format!("Got:      {}", failure.judgement.shown()));
        end.extend(next_steps(report, failure, path));
    }
    let board = board(report, failure, options);
    let printed: Vec<_> = failure.judgement.details.printed.lines().collect();
    let room = ROWS.saturating_sub(rows(&top) + board.len() + rows(&facts) + rows(&end));
    let has_more_to_say = !(top.is_empty() && printed.is_empty());
    if has_more_to_say && !board.is_empty() && room < rows(&input) + printed.len().min(1) {
        // The board and the command hold the input too.
        input.clear();
    }
    let printed = prints(&printed, (!all_prints).then_some(room.saturating_sub(rows(&input))));
    let rest = safe(&[input, facts, printed, end].concat(), options);
    let parts = [safe(&top, options), board.join("\n"), rest];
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
    let text = clean(&lines.join("\n"));
    if options.theme.ascii { text.replace(|glyph: char| !glyph.is_ascii(), "?") } else { text }
}

/// Sentences for a terminal's width. In a pipe they stay one line, which a script can search.
pub(in crate::cli) fn paragraph(text: &str, options: Options) -> Vec<String> {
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

fn verdict(report: &Report, options: Options) -> Vec<String> {
    let start =
        format!("{}  {}", report.verdict().name().to_uppercase(), report.puzzle.rules().title);
    let function = report.function.as_ref();
    let function =
        function.map(|Function { name, file, line, .. }| format!("{name} ({file}:{line})"));
    if report.failure.is_none() {
        let ran = function.map(|function| format!("Checked {function}."));
        return ran.into_iter().chain([format!("{start}: {}", report.sentences())]).collect();
    }
    let place = function.map(|function| format!(", in {function}")).unwrap_or_default();
    let score = report.score.map(|score| format!(" passes {score}; it first")).unwrap_or_default();
    let heading = format!("{start}:{score} fails on case {}{place}", report.cases);
    let diagnosis = paragraph(&shortened(&report.sentences(), LONGEST_DIAGNOSIS), options);
    let causes = report.slips().iter().map(|slip| format!("Cause: {}", slip.sentences()));
    let causes = causes.flat_map(|cause| paragraph(&cause, options)).collect();
    [paragraph(&heading, options), diagnosis, causes].concat()
}

/// The position as the site writes it. Lines break only inside a list or before a name, so that
/// they can be pasted as they are.
pub(in crate::cli) fn input(position: &Position) -> Vec<String> {
    let text = notation::write(position, Form::Args).unwrap_or_default();
    let mut lines = vec!["Input:    ".to_owned()];
    for part in text.split_inclusive("],") {
        match lines.last_mut() {
            Some(line) if line.len() + part.len() <= COLUMNS => line.push_str(part),
            _ => lines.push(format!("          {}", part.trim_start())),
        }
    }
    lines
}

/// The board, with its heading and its legend beside it, unless it is beside the point.
fn board(report: &Report, failure: &Failure, options: Options) -> Vec<String> {
    let Failure { position, judgement, finding } = failure;
    if !judgement.is_about_the_board() {
        return Vec::new();
    }
    let heading =
        if *finding == Finding::Smallest { "Smallest failing board" } else { "Failing board" };
    let own_rays = report.cause.as_ref().map(|cause| cause.rays(position, &judgement.returned()));
    let options = Options { mistake: judgement.mistake(), ..options };
    let picture = options.picture(position).with_own_rays(own_rays.unwrap_or_default());
    export::small_board(position.puzzle(), &picture, heading, options)
}

/// What the solution printed: all of it, or its end in so many rows.
pub(in crate::cli) fn prints(printed: &[&str], room: Option<usize>) -> Vec<String> {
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
    let heading = format!("It printed {}; --prints shows all.", counted(all.len(), "line"));
    [heading].into_iter().chain(last.iter().map(|line| clipped(line, COLUMNS))).collect()
}

/// The commands that show more of the failure, under their heading.
fn next_steps(report: &Report, failure: &Failure, path: Option<&Path>) -> Vec<String> {
    let board = shell::word(&pieces::labelled(&failure.position));
    let solution =
        path.map(|path| format!(" --solution {}", shell::path(path))).unwrap_or_default();
    let on_board = format!("rayboard{solution} {board}");
    let needs_replay = report.cause.is_none() && failure.judgement.is_about_the_board();
    match path.filter(|path| needs_replay && check::can_replay(path)) {
        Some(path) => vec![
            "To see it on the board, where w replays it; or to list what it looks at:".to_owned(),
            on_board,
            format!("rayboard replay {} {board}", shell::path(path)),
        ],
        None => vec!["To see it on the board:".to_owned(), on_board],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Puzzle;

    #[test]
    fn one_short_line_is_shown_even_in_one_row() {
        assert_eq!(prints(&["3"], Some(1)), ["It printed: 3"]);
        assert_eq!(prints(&["3", "4"], Some(1)), ["It printed 2 lines; --prints shows all."]);
    }

    #[test]
    fn the_input_fits_80_columns_and_reads_back() {
        for example in Puzzle::ALL.into_iter().flat_map(crate::examples::of) {
            let lines = input(&example.position);
            assert!(lines.iter().all(|line| line.len() <= COLUMNS), "{lines:?}");
            let read = notation::read(lines.join("\n"), None).remove(0).unwrap();
            assert_eq!(read.position, example.position);
        }
    }
}
