//! What the learner's solution says, and how far its check has come.

use ratatui::widgets::LineGauge;

use super::View;
use super::lines::{BOLD, FAINT, PLAIN, badge, paragraph};
use super::sections::Section;
use crate::check::{Progress, Verdict};

/// `Yours:`, then what differs.
pub(super) fn section(view: &View) -> Option<Section> {
    let (solution, width) = (view.app.solution.as_ref()?, view.width);
    let section = Section::new(solution.path.file_name().unwrap_or_default().to_string_lossy());
    let note = |text: &str| badge("Yours: ", text, FAINT, width);
    Some(match solution.answer_to(&view.position) {
        _ if view.position.missing().is_some() => section.with(1, note("waits for the board")),
        None => section.with(1, note("…")),
        Some(Err(problem)) => section.with(1, note(problem.lines().next().unwrap_or_default())),
        Some(Ok(judgement)) if judgement.verdict == Verdict::Pass => {
            let text = format!("{} (right)", judgement.shown());
            section.with(1, badge("Yours: ", &text, view.theme.success(), width))
        }
        Some(Ok(judgement)) => {
            let text = format!("{} (wrong)", judgement.shown());
            section
                .with(1, badge("Yours: ", &text, view.theme.alarm(), width))
                .with(1, paragraph(&format!("It {}.", judgement.message), PLAIN, width))
        }
    })
}

pub(super) fn gauge(progress: Progress) -> LineGauge<'static> {
    let (full, empty, words) = progress.gauge(100);
    let share = |count| f64::from(super::lines::cells(count));
    LineGauge::default()
        .ratio(share(full) / share(full + empty))
        .label(format!("Checking, Esc cancels: {words:14}"))
        .filled_symbol("━")
        .filled_style(BOLD)
        .unfilled_style(FAINT)
}
