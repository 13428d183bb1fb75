//! The help page: the rules, every key, the legend.

use ratatui::text::{Line, Span};

use super::footer;
use super::lines::{BOLD, Lines, PLAIN, labelled};
use crate::app::keys::{self, Scope};
use crate::picture::Theme;
use crate::solver::Puzzle;

const COLUMN: usize = 39;

pub(super) fn lines(open: Puzzle, theme: Theme, width: u16) -> Lines {
    let mut lines = Lines::new();
    for puzzle in Puzzle::ALL {
        let rules = puzzle.rules();
        let (title, text) = (rules.title, format!("{} ({})", rules.summary, rules.source));
        if usize::from(width) < 2 * COLUMN {
            lines.push(Line::styled(title, BOLD));
            lines.extend(labelled(Span::raw("  "), &text, PLAIN, width));
        } else {
            lines.extend(labelled(Span::styled(format!("{title:16}"), BOLD), &text, PLAIN, width));
        }
    }
    lines.push(Line::default());

    let bindings: Vec<_> =
        keys::bindings(Scope::Board).chain(keys::bindings(Scope::Anywhere)).collect();
    let rows = bindings.len().div_ceil((usize::from(width) / COLUMN).clamp(1, 2));
    lines.extend((0..rows).map(|row| {
        let spans = bindings.iter().skip(row).step_by(rows).flat_map(|binding| {
            [
                Span::styled(format!("{:16}", binding.label), BOLD),
                format!("{:23}", binding.does).into(),
            ]
        });
        spans.collect::<Line>()
    }));
    lines.extend(labelled(
        Span::styled(format!("{:16}", "mouse"), BOLD),
        "click, click again to cycle, drag, right-click to remove",
        PLAIN,
        width,
    ));
    lines.push(Line::default());
    lines.extend(footer::legend(open, theme, false, width));
    lines
}
