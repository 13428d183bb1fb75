//! The results of `check`, for people.

use std::path::{Path, PathBuf};

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::super::{json, quoted};
use crate::check::{Failure, Finding, Function, Report};
use crate::export::{self, Options};
use crate::notation::{self, Form, pieces};
use crate::text::{clean, shortened, wrap};
use crate::words::{self, counted};

/// A report fits a window of this size, with a row left for the shell's prompt.
const COLUMNS: usize = 80;
const ROWS: usize = 23;
const MOST_WARNINGS: usize = 5;
const LONGEST_WARNING: usize = 220;
const LONGEST_DIAGNOSIS: usize = 400;
/// The rows of printed text that the report would rather keep than the larger board.
const FEW_PRINTED_ROWS: usize = 4;

/// Everything about one solution. It ends with the verdict, the diagnosis and the next step.
pub(super) fn report(
    report: &Report,
    path: Option<&Path>,
    all_prints: bool,
    options: Options,
) -> String {
    let Some(failure) = &report.failure else {
        return safe(&[warnings(&report.warnings), verdict(report, options)].concat(), options);
    };
    // The diagnosis gives the first top-level error, and the others often follow from that.
    let errors = failure.judgement.load_errors.len();
    let mut top = warnings(report.warnings.get(errors..).unwrap_or_default());
    if errors > 1 {
        top.push(format!("Warning: {errors} top-level statements failed; --json lists them."));
    }
    let (mut facts, mut end) = (Vec::new(), verdict(report, options));
    if failure.finding != Finding::WhileLoading {
        facts = self::facts(failure);
        end.extend(["To see it on the board:".to_owned(), board_command(failure, path)]);
    }
    let printed: Vec<_> = failure.judgement.printed.lines().collect();
    let for_prints = if printed.is_empty() { 0 } else { FEW_PRINTED_ROWS.min(printed.len() + 1) };
    let room = |facts: &[String]| ROWS.saturating_sub(rows(&top) + rows(facts) + rows(&end));
    let board = board(failure, room(&facts).saturating_sub(for_prints), options);
    if !board.is_empty() && board.len() + for_prints.min(1) > room(&facts) {
        // The board and the command hold the input too.
        facts.remove(0);
    }
    let room = room(&facts).saturating_sub(board.len());
    let printed = prints(&printed, (!all_prints).then_some(room));
    let parts =
        [safe(&top, options), board.join("\n"), safe(&[facts, printed, end].concat(), options)];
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
fn safe(lines: &[String], options: Options) -> String {
    let text = clean(&lines.join("\n"));
    if options.theme.ascii { text.replace(|glyph: char| !glyph.is_ascii(), "?") } else { text }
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
    let function = report
        .function
        .as_ref()
        .map(|Function { name, file, line }| format!("{name} ({file}:{line})"));
    if report.failure.is_none() {
        let ran = function.map(|function| format!("Checked {function}."));
        return ran.into_iter().chain([format!("{start}: {}", report.sentences())]).collect();
    }
    let place = function.map(|function| format!(", in {function}")).unwrap_or_default();
    let diagnosis = shortened(&report.sentences(), LONGEST_DIAGNOSIS);
    // In a pipe it stays one line, which a script can search.
    let diagnosis = if options.styled { wrap(&diagnosis, COLUMNS) } else { vec![diagnosis] };
    [vec![format!("{start}: case {}{place}", report.cases)], diagnosis].concat()
}

fn facts(Failure { position, judgement, .. }: &Failure) -> Vec<String> {
    vec![
        format!("Input:    {}", notation::write(position, Form::Args).unwrap_or_default()),
        format!("Expected: {}", words::answer(position)),
        format!("Got:      {}", judgement.shown()),
    ]
}

/// The board under its heading, as large as fits the room, unless it is beside the point.
fn board(failure: &Failure, room: usize, options: Options) -> Vec<String> {
    let heading = match failure.finding {
        Finding::WhileLoading => return Vec::new(),
        _ if !failure.judgement.is_about_the_board() => return Vec::new(),
        Finding::Smallest => "Smallest failing board",
        Finding::Unshrunk | Finding::AfterEarlierCalls | Finding::Unsteady => "Failing board",
    };
    let mistake = failure.judgement.mistake();
    let heading = format!("{heading}:");
    let options = Options { mistake, ..options };
    let legend = export::legend(&failure.position, options);
    let draw =
        |height| [export::board(&failure.position, height, options), vec![legend.clone()]].concat();
    let large = draw(2);
    [vec![heading], if large.len() < room { large } else { draw(1) }].concat()
}

/// What the solution printed: all of it, or its end in so many rows.
fn prints(printed: &[&str], room: Option<usize>) -> Vec<String> {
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
    let clipped = last.iter().map(|line| wrap(line, COLUMNS).swap_remove(0));
    [heading].into_iter().chain(clipped).collect()
}

fn board_command(Failure { position, .. }: &Failure, path: Option<&Path>) -> String {
    let solution = path.map(|path| format!(" --solution {}", quoted(path))).unwrap_or_default();
    format!("rayboard{solution} '{}'", pieces::labelled(position))
}

/// The rows of a check of many files.
pub(super) struct Table<'a> {
    width: usize,
    all_prints: bool,
    options: Options<'a>,
}

impl<'a> Table<'a> {
    pub fn new(paths: &[PathBuf], all_prints: bool, options: Options<'a>) -> Self {
        let width = paths.iter().map(|path| path.to_string_lossy().width()).max().unwrap_or(0);
        Self { width, all_prints, options }
    }

    pub fn row(&self, path: &Path, outcome: &Result<Report>) -> String {
        let diagnosis = match outcome {
            Ok(report @ Report { failure: Some(_), .. }) => report.sentences(),
            Ok(Report { cases, warnings, .. }) => {
                let warning = warnings.first().map(|warning| format!(" Warning: {warning}"));
                format!("All {cases} cases were right.{}", warning.unwrap_or_default())
            }
            // The second line of a compiler's message is its first error.
            Err(error) => format!("{error:#}").lines().take(2).collect::<Vec<_>>().join(" "),
        };
        let (name, verdict) = (path.to_string_lossy(), json::verdict(outcome).to_uppercase());
        let padding = " ".repeat(self.width - name.width());
        let row =
            format!("{name}{padding}  {verdict:8}  {}", shortened(&diagnosis, LONGEST_DIAGNOSIS));
        let mut lines = vec![row.replace('\n', " ")];
        if let (Ok(Report { failure: Some(failure), .. }), true) = (outcome, self.all_prints) {
            lines.extend(failure.judgement.printed.lines().map(|line| format!("  {line}")));
        }
        safe(&lines, self.options)
    }
}

/// "20 files: 17 pass, 2 wrong, 1 unusable"
pub(super) fn total(outcomes: &[Result<Report>]) -> String {
    let mut verdicts: Vec<_> =
        outcomes.iter().map(|it| (super::status(it), json::verdict(it))).collect();
    verdicts.sort_unstable();
    let counts =
        verdicts.chunk_by(PartialEq::eq).map(|same| format!("{} {}", same.len(), same[0].1));
    format!("{}: {}", counted(outcomes.len(), "file"), counts.collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_short_line_is_shown_even_in_one_row() {
        assert_eq!(prints(&["3"], Some(1)), ["It printed: 3"]);
        assert_eq!(prints(&["3", "4"], Some(1)), ["It printed 2 lines; --prints shows all."]);
    }
}
