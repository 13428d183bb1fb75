//! A step's variables, in the rows that there are.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::replay::Recording;
use crate::text::{clean, clipped, wrap};
use crate::ui::View;
use crate::ui::lines::Lines;
use crate::ui::styles::{self, FAINT, PLAIN};

const GAP: &str = "  ";
const MOST_ROWS_OF_A_VALUE: usize = 2;

/// Short ones share rows and come first. Those that have just changed stand out, and are the last
/// to go where rows are short.
pub(super) fn lines(view: &View, recording: &Recording, index: usize, rows: usize) -> Lines {
    let Some(step) = recording.moment(index) else { return Lines::new() };
    let (width, changed) = (usize::from(view.width), recording.changed(index));
    let variable = |(name, value): &(String, String)| {
        let style =
            if changed.contains(&name.as_str()) { styles::answer(view.theme) } else { PLAIN };
        Span::styled(clean(&format!("{name}={value}")), style)
    };
    let unseen = step.variables.iter().filter(|(name, _)| !step.on_board.contains(name));
    let mut all: Vec<_> = unseen.map(variable).collect();
    all.sort_by_key(|span| span.width().max(width / 2));
    for value_rows in (1..=MOST_ROWS_OF_A_VALUE).rev() {
        let lines = packed(&all, width, value_rows);
        if lines.len() <= rows {
            return lines;
        }
    }
    all.sort_by_key(|span| span.style == PLAIN);
    let mut lines = packed(&all, width, 1);
    lines.truncate(rows);
    if let [_, .., last] = &mut lines[..] {
        *last = Line::styled(clipped("… and more, in a taller window", width), FAINT);
    }
    lines
}

fn packed(variables: &[Span<'static>], width: usize, value_rows: usize) -> Lines {
    let mut lines = Lines::new();
    for variable in variables {
        match lines.last_mut() {
            Some(line) if line.width() + GAP.width() + variable.width() <= width => {
                line.extend([GAP.into(), variable.clone()]);
            }
            _ => {
                let mut parts = wrap(&variable.content, width);
                if parts.len() > value_rows {
                    let rest = parts.split_off(value_rows - 1).join(" ");
                    parts.push(clipped(&rest, width));
                }
                lines.extend(parts.into_iter().map(|it| Span::styled(it, variable.style).into()));
            }
        }
    }
    lines
}
