//! What the learner's solution says, and how its check stands.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{Lines, at_most, badge, flagged, paragraph};
use super::sections::{Rank, Section};
use super::styles::{BOLD, FAINT, PLAIN};
use crate::app::{App, Check, Solution};
use crate::board::{Direction, Square};
use crate::check::{Finding, Progress};
use crate::diagnosis::Mistake;
use crate::solver::Position;
use crate::text::shortened;

/// The rest of a longer message is on the page that `d` opens.
const MOST_LINES: usize = 6;
const LONGEST_SUMMARY: usize = 200;
const NEVER_SENT: &str = "The site never sends a board without a queen.";

fn name(solution: &Solution) -> String {
    solution.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `Yours:`, then what differs.
pub(super) fn section(view: &View) -> Option<Section> {
    let (solution, width) = (view.app.solution.as_ref()?, view.width);
    let yours = |text: &str, style, reason: &str| {
        let lines = at_most(paragraph(reason, PLAIN, width), MOST_LINES);
        let reason = if reason.is_empty() { Lines::new() } else { lines };
        Section::in_column(0)
            .with(Rank::Verdict, badge("Yours: ", text, style, width))
            .with(Rank::Reason, reason)
    };
    Some(match solution.answer_to(&view.position) {
        Some(Err(problem)) => yours("cannot run", view.theme.alarm(), problem),
        None if view.position.missing().is_some() => yours("waits for the board", FAINT, ""),
        None if !view.position.can_be_sent() => yours("not asked", FAINT, NEVER_SENT),
        None => yours("…", FAINT, ""),
        Some(Ok(judgement)) if judgement.is_pass() => {
            // Only the check's report knows the toolchain's caveat.
            let caveat = solution.report().and_then(|report| report.caveat);
            let warning = judgement.details.load_errors.first().map(String::as_str).or(caveat);
            let warning = warning.map(|text| format!("Warning: {text}")).unwrap_or_default();
            yours(&format!("{} (right)", judgement.shown()), view.theme.success(), &warning)
        }
        Some(Ok(judgement)) => {
            let verdict = format!("{} (wrong)", judgement.shown());
            yours(&verdict, view.theme.alarm(), &judgement.sentences("It"))
        }
    })
}

/// The proved cause, if the check has one for the puzzle on show.
pub(super) fn cause(view: &View) -> Option<Section> {
    let report = view.app.solution.as_ref()?.report()?;
    let slips = report.slips().iter().filter(|_| report.puzzle == view.position.puzzle());
    Some(slips.fold(Section::in_column(1), |section, slip| {
        section
            .with(Rank::Verdict, paragraph(&slip.sentence(), BOLD, view.width))
            .with(Rank::Reason, paragraph(slip.advice, PLAIN, view.width))
    }))
}

/// The squares that the solution's own rays cross here, if its cause shows them.
pub(super) fn own_rays(
    solution: &Solution,
    position: &Position,
) -> Option<Vec<(Square, Direction)>> {
    let report = solution.report().filter(|report| report.puzzle == position.puzzle())?;
    Some(report.cause.as_ref()?.rays(position, &solution.answer_to(position)?.ok()?.returned()))
}

/// What is wrong with the Output that came with a pasted case.
pub(super) fn pasted(view: &View, mistake: &Mistake) -> Section {
    let output = format!("{} (wrong)", mistake.given);
    Section::in_column(0)
        .with(Rank::Verdict, badge("Output: ", &output, view.theme.alarm(), view.width))
        .with(Rank::Reason, paragraph(&format!("It {}.", mistake.words), PLAIN, view.width))
}

/// The result of the latest check. It is made anew for each frame, so it is never out of date.
pub(super) fn summary(view: &View, solution: &Solution, width: u16) -> Lines {
    let (label, style, text) = match &solution.check {
        Check::Cancelled => return Lines::new(),
        Check::NoSolution(_) | Check::Unusable(_) => (
            " Error ",
            view.theme.alarm(),
            format!("{} cannot run. d shows the whole message.", name(solution)),
        ),
        Check::Done(report) | Check::Running(Progress::Explaining(report)) => match &report.failure
        {
            None if report.puzzle == view.position.puzzle() => {
                (" Pass ", view.theme.success(), report.sentences())
            }
            None => (
                " Pass ",
                view.theme.success(),
                format!("{}: {}", report.puzzle, report.sentences()),
            ),
            Some(failure) => {
                let is_right_here =
                    matches!(solution.answer_to(&view.position), Some(Ok(it)) if it.is_pass());
                let text = match (failure.finding, failure.position == view.position) {
                    (Finding::Smallest, true) if !is_right_here => {
                        "This is the smallest failing board.".into()
                    }
                    (Finding::WhileLoading, _) | (_, true) => report.sentences(),
                    _ if solution.fails_on(&view.position) => {
                        "It is wrong here. c loads the smallest failing board.".into()
                    }
                    _ => "It fails on another board. c loads that one.".into(),
                };
                let score = report.score.map(|score| format!("It passes {score}. "));
                (" Fail ", view.theme.alarm(), score.unwrap_or_default() + &text)
            }
        },
        Check::Running(progress) => return vec![gauge(progress, width)],
    };
    flagged(Span::styled(label, style), &shortened(&text, LONGEST_SUMMARY), PLAIN, width)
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
            return (format!("{} cannot run", name(solution)), problem.to_owned());
        }
        None if position.missing().is_some() => "It runs once the board is finished.".to_owned(),
        None if !position.can_be_sent() => NEVER_SENT.to_owned(),
        None => "It is running…".to_owned(),
        Some(Ok(judgement)) => {
            let printed = judgement.details.printed.trim_end();
            let mut parts =
                vec![if printed.is_empty() { "It printed nothing." } else { printed }.to_owned()];
            parts.extend(
                judgement
                    .details
                    .load_errors
                    .iter()
                    .map(|error| format!("Top-level code failed: {error}")),
            );
            parts.push(judgement.sentence("It"));
            parts.join("\n\n")
        }
    };
    (format!("What {} printed for this board", name(solution)), text)
}
