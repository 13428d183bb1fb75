//! The pages to hand back: the class at a glance, and then one for each pupil.
//!
//! Every text goes through [`tag`], which escapes it. Only [`around`] takes HTML.

use itertools::Itertools;

use super::rows::ClassRow;
use super::subject::Subject;
use super::{summary, text};
use crate::check::{Explanation, FailingBoard, Failure, Help, NextTask, Report, Source};
use crate::diagnosis::Mark;
use crate::export::html::{escaped, head};
use crate::picture::{Content, Glyphs, Picture, Sight, StrokeKind, Theme, legend, vector};
use crate::text::{clipped, lines_of_code};
use crate::words::counted;

const TITLE: &str = "Feedback";
const STYLE: &str = include_str!("../../../assets/feedback.css");
/// It is printed in black and white as often as not, so no meaning may rest on a colour.
const THEME: Theme = Theme { color: false, has_true_color: false, glyphs: Glyphs::All };
const MOST_CODE_LINES: usize = 1000;
const LONGEST_LINE: usize = 1000;
const MOST_PRINTED_LINES: usize = 8;

/// `opening` is an element's name, with any attributes.
fn around(opening: &str, html: impl IntoIterator<Item = String>) -> String {
    let name = opening.split(' ').next().unwrap_or_default();
    format!("<{opening}>{}</{name}>", html.into_iter().collect::<String>())
}

fn tag(opening: &str, text: &str) -> String {
    around(opening, [escaped(text)])
}

/// A section that starts a new sheet. A browser repeats a table's head on each sheet that it fills.
fn sheets(heading: &str, beside: &str, parts: Vec<String>) -> String {
    let header = around("header", [tag("h1", heading), tag("p", beside)]);
    let whole_row = |html| around("tr", [around("td", html)]);
    let table = [around("thead", [whole_row(vec![header])]), whole_row(parts)];
    around("section", [around("table", table)]) + "\n"
}

/// How every file of pages starts, up to its title.
pub(super) fn start() -> String {
    head(TITLE, "").split("<style>").take(1).collect()
}

/// The start of the file, up to the first pupil's page.
pub(super) fn of_class(rows: &[ClassRow]) -> String {
    let titles = ["Pupil", "How far", "What next"].map(|title| tag("th", title));
    let row = |row: &ClassRow| {
        around("tr", [&row.cells.name, row.standing.words(), &row.gist].map(|it| tag("td", it)))
    };
    let mut lines = vec![summary::counts(rows)];
    lines.extend(summary::next_tasks(rows));
    let table = [around("thead", titles)].into_iter().chain(rows.iter().map(row));
    let mut parts = lines.iter().map(|line| tag("p", line)).collect_vec();
    parts.push(around("table class=pupils", table));
    parts.push(tag(
        "p class=key",
        "Near: a few small changes mend it, or it has a well-known mistake.",
    ));
    parts.extend(summary::about_languages(rows).map(|words| tag("p class=key", words)));
    head(TITLE, STYLE) + &sheets("The class at a glance", "For the teacher", parts)
}

/// `report` is `None` for a subject that was not run.
pub(super) fn of_pupil(row: &ClassRow, subject: &Subject, report: Option<&Report>) -> String {
    let mut parts = Vec::new();
    let explanation = report.and_then(|report| Explanation::of_failure(report, "Your solution"));
    match (report, report.and_then(|it| it.failure.as_ref()).zip(explanation.as_ref())) {
        (_, Some((failure, explanation))) => parts.extend(what_is_wrong(failure, explanation)),
        (Some(report), None) if !report.is_unfinished() => {
            parts.extend([
                tag("h2", "It passes"),
                tag("p", &format!("In the check, {}", report.worth_of_pass())),
            ]);
            parts.extend(report.warnings().iter().map(|it| tag("p", &format!("Warning: {it}"))));
        }
        _ => {
            parts.extend([tag("h2", "It could not be checked"), tag("pre", &row.cells.message)]);
            parts.extend(row.task.as_ref().map(next_task));
        }
    }
    let of_task = || row.task.iter().filter_map(|task| task.line).collect();
    let named = explanation.as_ref().map_or_else(of_task, Explanation::named_lines);
    parts.extend(subject.source().map(|source| code(source, &named)));
    sheets(&row.cells.name, row.puzzle.map_or("", |puzzle| puzzle.rules().title), parts)
}

fn next_task(task: &NextTask) -> String {
    tag("h2", &format!("Your next task: {}", task.words))
}

fn what_is_wrong(failure: &FailingBoard, explanation: &Explanation) -> Vec<String> {
    let Explanation { picture, expected, got, reason, call, task, helps, .. } = explanation;
    let mut words = call.iter().map(|call| tag("pre", call)).collect_vec();
    words.push(tag("p", reason));
    if let Some(task) = task {
        words.push(next_task(task));
        let ladder = format!("Your tasks: {} (✓ done, ✗ this task, · later)", task.signs());
        words.extend((!task.ladder.is_empty()).then(|| tag("p class=key", &ladder)));
    }
    for Help { words: sentences, lines } in helps {
        words.extend((!sentences.is_empty()).then(|| tag("p", sentences)));
        words.extend(lines.iter().map(|(number, text)| tag("pre", &format!("{number:3}  {text}"))));
    }
    let mut parts = vec![tag("h2", "It does not pass yet")];
    if explanation.failure.is_some_and(Failure::shows_on_board) {
        let answers = [("On this board, the answer is ", expected), ("Yours: ", got)];
        words.splice(
            ..0,
            answers.map(|(label, answer)| around("p", [label.to_owned(), tag("b", answer)])),
        );
        let board = [vector::diagram(picture, "", THEME), tag("p class=key", &key(picture))];
        parts.push(around("div class=board", [around("div", board), around("div", words)]));
    } else {
        parts.extend(words);
    }
    let printed = failure.attempt.details.printed.lines().collect_vec();
    let printed = text::prints(&printed, MOST_PRINTED_LINES, "these are the last");
    parts.extend((!printed.is_empty()).then(|| tag("pre", &printed.join("\n"))));
    parts
}

/// What the signs on this board mean.
fn key(picture: &Picture) -> String {
    let sentence = |(content, _): legend::Entry| match content {
        Content::Stroke(StrokeKind::Attack, _) => Some("An arrow is an attack."),
        Content::Mark(Mark::Missed) => Some("! is a piece that you missed."),
        Content::Mark(Mark::Extra) => Some("+ is one that you added."),
        Content::Sight(Sight::OwnRay) => Some("Rings show where your code seems to look."),
        Content::Sight(Sight::Looked) => {
            Some("Your code looked at each square with a frame and a ring.")
        }
        Content::Stroke(StrokeKind::OffBoard, _) => Some("At the stop sign, it left the board."),
        _ => None,
    };
    legend::of(picture).into_iter().filter_map(sentence).join(" ")
}

/// The pupil's own lines without the empty ones, with a mark on those that are `named`.
fn code(source: &Source, named: &[usize]) -> String {
    let given = source.lines_as_given();
    let is_own = |(number, line): &(usize, String)| {
        named.contains(number) || !(given.contains(number) || line.trim().is_empty())
    };
    let lines = (1..).zip(lines_of_code(&source.text)).filter(is_own).collect_vec();
    let row = |(number, line): &(usize, String)| {
        let (opening, mark) =
            if named.contains(number) { ("div class=named", "► ") } else { ("div", "") };
        around(
            opening,
            [tag("i", &format!("{mark}{number}")), tag("span", &clipped(line, LONGEST_LINE))],
        )
    };
    let more = lines.len().checked_sub(MOST_CODE_LINES).filter(|&more| more > 0);
    let more = more.map(|more| tag("p", &format!("And {}.", counted(more, "more line"))));
    let listing = around("div class=code", lines.iter().take(MOST_CODE_LINES).map(row));
    [tag("h2", &format!("Your code in {}", source.name)), listing].into_iter().chain(more).collect()
}
