//! What the learner's solution says, and how its check stands.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{Lines, at_most, badge, flagged, labelled, paragraph};
use super::sections::{Rank, Section};
use super::styles::{self, BOLD, FAINT, PLAIN};
use crate::app::{App, Check, Solution};
use crate::check::{Attempt, Explanation, Failure, Progress, Report, Rerun};
use crate::diagnosis::Mistake;
use crate::solver::Puzzle;
use crate::text::{clipped, shortened};
use crate::words::counted;

/// The rest of a longer message is on the page that `d` opens.
const MOST_LINES: usize = 8;
const MOST_PRINTED_LINES: usize = 3;
const LONGEST_SUMMARY: usize = 200;
const NEVER_SENT: &str = "The site never sends a board without a queen.";

fn name(solution: &Solution) -> String {
    solution.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether the solution is known to be wrong, here or on another board of this puzzle.
pub(super) fn is_failing(view: &View) -> bool {
    view.app.solution.as_ref().filter(|_| !view.app.wants_another_file()).is_some_and(|solution| {
        let report = solution.report_for(&view.position);
        report.is_some_and(|report| report.failure.is_some())
            || solution.answer_to(&view.position).is_some_and(|it| !it.is_ok_and(Attempt::is_pass))
    })
}

/// The section with `Yours:` added, and then what differs.
pub(super) fn with_answer(section: Section, view: &View) -> Section {
    let (Some(solution), width) = (&view.app.solution, view.width) else { return section };
    let yours = |text: &str, style, reason: Lines| {
        section.with(Rank::Verdict, badge("Yours: ", text, style, width)).with(Rank::Reason, reason)
    };
    let say =
        |text: &str| if text.is_empty() { Lines::new() } else { paragraph(text, PLAIN, width) };
    match (&view.explanation, solution.answer_to(&view.position)) {
        (Some(Explanation { got, failure, reason, .. }), _) => {
            let (verdict, style) = match failure {
                None => ("right", styles::success(view.theme)),
                Some(Failure::KeepsState { is_right_here: true }) => {
                    ("when run alone", styles::alarm(view.theme))
                }
                Some(_) => ("wrong", styles::alarm(view.theme)),
            };
            yours(&format!("{got} ({verdict})"), style, at_most(say(reason), MOST_LINES))
        }
        _ if view.app.wants_another_file() => {
            yours("none yet", FAINT, say("c names a file for this puzzle, or starts one."))
        }
        (_, Some(Err(problem))) => {
            let task = problem.task.iter().flat_map(|task| paragraph(&task.words, BOLD, width));
            yours("cannot run", styles::alarm(view.theme), task.collect())
        }
        _ if view.position.missing().is_some() => yours("waits for the board", FAINT, say("")),
        _ if !view.position.can_be_sent() => yours("not asked", FAINT, say(NEVER_SENT)),
        _ => yours("…", FAINT, say("")),
    }
}

/// The section with what the solution printed for this board: the last lines, or how many.
pub(super) fn with_prints(section: Section, view: &View) -> Section {
    let answer = view.app.solution.as_ref().and_then(|it| it.answer_to(&view.position)?.ok());
    let printed = answer.map_or("", |attempt| attempt.details.printed.trim_end());
    let count = printed.lines().count();
    if count == 0 {
        return section;
    }
    let in_one_row = labelled(
        Span::styled("It printed: ", FAINT),
        &clipped(printed, view.width.into()),
        PLAIN,
        view.width,
    );
    if in_one_row.len() == 1 {
        return section.with(Rank::Reason, in_one_row);
    }
    let heading = format!("It printed {} (d).", counted(count, "line"));
    let last = printed.lines().skip(count.saturating_sub(MOST_PRINTED_LINES));
    section
        .with(Rank::Reason, paragraph(&heading, FAINT, view.width))
        .with(Rank::Background, last.map(|line| clipped(line, view.width.into()).into()).collect())
}

/// What to do after a pass.
pub(super) fn next_puzzle(view: &View) -> Section {
    let report = view.app.solution.as_ref().and_then(|it| it.report_for(&view.position));
    let Some(passed) = report.filter(|report| report.failure.is_none()) else {
        return Section::in_column(0);
    };
    let next = (passed.puzzle as usize + 1) % Puzzle::ALL.len();
    let text = format!("Next: {}. Press {}, then c.", Puzzle::ALL[next].rules().title, next + 1);
    Section::in_column(0).with(Rank::Reason, paragraph(&text, BOLD, view.width))
}

/// What is wrong with the Output that came with a pasted case.
pub(super) fn pasted(view: &View, mistake: &Mistake) -> Section {
    let output = format!("{} (wrong)", mistake.given);
    Section::in_column(0)
        .with(Rank::Verdict, badge("Output: ", &output, styles::alarm(view.theme), view.width))
        .with(Rank::Reason, paragraph(&format!("It {}.", mistake.words), PLAIN, view.width))
}

/// The result of the latest check. It is made anew for each frame, so it is never out of date.
pub(super) fn summary(view: &View, solution: &Solution, width: u16) -> Lines {
    let (label, style, text) = match &solution.check {
        Check::Cancelled => return Lines::new(),
        Check::NoSolution(_) | Check::Unusable(_) => (
            " Error ",
            styles::alarm(view.theme),
            format!("{} cannot run. d shows the whole message.", name(solution)),
        ),
        Check::Done(report) | Check::Running(Progress::Explaining(report)) => match &report.failure
        {
            None if report.puzzle == view.position.puzzle() => {
                (" Pass ", styles::success(view.theme), report.worth_of_pass())
            }
            None => (
                " Pass ",
                styles::success(view.theme),
                format!("{}: {}", report.puzzle, report.worth_of_pass()),
            ),
            Some(failure) => {
                let is_right_here =
                    matches!(solution.answer_to(&view.position), Some(Ok(it)) if it.is_pass());
                let text = match (failure.rerun, failure.position == view.position) {
                    (Rerun::Smallest, true) if !is_right_here => {
                        "This is the simplest failing board."
                    }
                    _ if !report.kind_of_failure().is_some_and(Failure::has_board) => {
                        "It fails while its file loads."
                    }
                    (_, true) => "It failed on this board.",
                    _ if solution.fails_on(&view.position) => {
                        "It is wrong here. c loads the simplest failing board."
                    }
                    _ => "It fails on another board. c loads that one.",
                };
                let news = if solution.has_moved_up() { "Good: one task is done. " } else { "" };
                let status = match &solution.check {
                    Check::Running(_) => Some("Finding out why; Esc stops."),
                    _ => report.fix.words_for_giving_up(),
                };
                (" Fail ", styles::alarm(view.theme), [news, status.unwrap_or(text)].concat())
            }
        },
        Check::Running(progress) => return vec![gauge(progress, width)],
    };
    let text =
        shortened(&text, LONGEST_SUMMARY) + solution.report().map_or("", Report::if_not_confined);
    flagged(Span::styled(label, style), &text, PLAIN, width)
}

fn gauge(progress: &Progress, width: u16) -> Line<'static> {
    let label = format!("Checking, Esc cancels: {:17}", progress.words());
    let length = usize::from(width).saturating_sub(label.len());
    let done = length * usize::from(progress.percent()) / 100;
    let bar = [("━".repeat(done), BOLD), ("─".repeat(length - done), FAINT)];
    [label.into()].into_iter().chain(bar.map(|(part, style)| Span::styled(part, style))).collect()
}

/// The title and the text of the page with all that the solution printed for this board.
pub(super) fn prints(app: &App) -> (String, String) {
    let Some(solution) = &app.solution else { return Default::default() };
    let position = app.shown();
    let text = match solution.answer_to(&position) {
        Some(Err(problem)) => {
            let text = problem.whole.as_deref().unwrap_or(&problem.message);
            return (format!("{} cannot run", name(solution)), text.to_owned());
        }
        None if position.missing().is_some() => "It runs once the board is finished.".to_owned(),
        None if !position.can_be_sent() => NEVER_SENT.to_owned(),
        None => "It is running…".to_owned(),
        Some(Ok(attempt)) => {
            let printed = attempt.details.printed.trim_end();
            let mut parts =
                vec![if printed.is_empty() { "It printed nothing." } else { printed }.to_owned()];
            parts.extend(
                attempt
                    .details
                    .load_errors
                    .iter()
                    .skip(1)
                    .map(|error| format!("Top-level code failed: {error}")),
            );
            let report = solution.report_for(&position);
            let Explanation { reason, task, helps, .. } =
                Explanation::of(&position, attempt, report, "It");
            parts.push(reason);
            parts.extend(task.map(|task| task.words));
            parts.extend(helps.iter().map(ToString::to_string));
            parts.join("\n\n").trim_end().to_owned()
        }
    };
    (format!("What {} printed for this board", name(solution)), text)
}
