//! What the learner's solution says, and how far its check has come.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{BOLD, Block, FAINT, Lines, PLAIN, labelled, paragraph};
use super::panel::badge;
use crate::app::Solution;
use crate::check::{Verdict, excerpt};

/// `Yours:`, then what differs and what it printed.
pub(super) fn blocks(view: &View, width: u16) -> Vec<Block> {
    let Some(solution) = &view.app.solution else { return Vec::new() };
    let note =
        |text: &str| vec![Block::new(1, labelled(Span::raw(" Yours: "), text, FAINT, width))];
    let judgement = match solution.answer_to(&view.position) {
        _ if view.position.missing().is_some() => return note("waits for the board"),
        None => return note("…"),
        Some(Err(problem)) => {
            return note(&excerpt(
                problem.lines().next().unwrap_or_default().trim_end_matches(':'),
            ));
        }
        Some(Ok(judgement)) => judgement,
    };
    if judgement.verdict == Verdict::Pass {
        // It equals the answer above, so it gets one line at most.
        let (shown, room) = (judgement.shown(), usize::from(width).saturating_sub(9));
        let fitting =
            [format!("{shown} (right)"), shown].into_iter().find(|text| text.len() <= room);
        return vec![Block::new(
            1,
            badge("Yours: ", fitting.as_deref().unwrap_or("the same queens"), BOLD, width),
        )];
    }
    let mut printed = Lines::new();
    if !judgement.printed.is_empty() {
        printed = paragraph("It printed", BOLD, width);
        printed.extend(
            judgement
                .printed
                .lines()
                .take(6)
                .flat_map(|line| paragraph(&excerpt(line), FAINT, width)),
        );
    }
    vec![
        Block::new(
            1,
            badge("Yours: ", &format!("{} (wrong)", judgement.shown()), view.theme.alarm(), width),
        ),
        Block::new(
            2,
            paragraph(&format!("It {}.", judgement.message.trim_end_matches('.')), PLAIN, width),
        ),
        Block::new(5, printed),
    ]
}

/// One line, for as long as a check runs.
pub(super) fn gauge(solution: &Solution, width: u16) -> Option<Line<'static>> {
    let (full, empty, words) =
        solution.progress?.gauge(usize::from(width).saturating_sub(37).clamp(2, 40));
    Some(Line::from(vec![
        Span::styled("Checking ", BOLD),
        Span::raw("█".repeat(full)),
        Span::styled("░".repeat(empty), FAINT),
        Span::raw(format!(" {words:14} Esc cancels")),
    ]))
}
