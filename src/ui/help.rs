//! The help page: the open puzzle's rule, and the keys by task.

use std::iter::repeat;

use ratatui::text::{Line, Span};

use super::lines::{Lines, paragraph};
use super::styles::{self, BOLD, PLAIN};
use crate::app::App;
use crate::app::keys::{BINDINGS, HelpLine};

pub(super) const TITLE: &str = concat!("rayboard ", env!("CARGO_PKG_VERSION"), ": help");

const KEYS_WIDTH: usize = 8;
/// The widest entry, and the two spaces after it.
const COLUMN: usize = 26;
const MOST_COLUMNS: usize = 3;

const MOUSE: [HelpLine; 3] = [
    HelpLine { task: "Mouse", keys: "click", does: "move, then place" },
    HelpLine { task: "Mouse", keys: "drag", does: "carry a piece" },
    HelpLine { task: "Mouse", keys: "right", does: "erase a piece" },
];

pub(super) fn lines(app: &App, width: u16) -> Lines {
    let mut entries: Vec<_> = BINDINGS.iter().filter_map(|binding| binding.help).collect();
    // The mouse places pieces too, so it follows the first task.
    let first_task = entries.iter().take_while(|entry| entry.task == entries[0].task).count();
    entries.splice(first_task..first_task, MOUSE);
    let tasks = entries.chunk_by(|one, next| one.task == next.task).map(|keys| {
        let heading = Line::styled(format!(" {} ", keys[0].task), styles::accent(app.theme));
        let rows =
            keys.iter().flat_map(|it| [it.keys].into_iter().chain(repeat("")).zip(it.does.lines()));
        let lines = rows.map(|(keys, does)| {
            Line::from(vec![Span::styled(format!("{keys:KEYS_WIDTH$}"), BOLD), does.into()])
        });
        [Line::default(), heading].into_iter().chain(lines).collect::<Lines>()
    });
    let columns = columns(
        &tasks.collect::<Vec<_>>(),
        ((usize::from(width) + 2) / COLUMN).clamp(1, MOST_COLUMNS),
    );

    let rules = app.shown().puzzle().rules();
    let mut lines = paragraph(&format!("{} {}", rules.question, rules.summary), PLAIN, width);
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = Line::default();
        for (index, column) in columns.iter().enumerate() {
            if let Some(cell) = column.get(row) {
                line.push_span(" ".repeat((index * COLUMN).saturating_sub(line.width())));
                line.extend(cell.spans.iter().map(|span| span.clone().patch_style(cell.style)));
            }
        }
        lines.push(line);
    }
    lines
}

/// The tasks in order, in the lowest `count` columns that keep each task whole.
fn columns(tasks: &[Lines], count: usize) -> Vec<Lines> {
    let filled_to = |height: usize| {
        let mut columns: Vec<Lines> = Vec::new();
        for task in tasks {
            match columns.last_mut() {
                Some(last) if last.len() + task.len() <= height => last.extend(task.clone()),
                _ => columns.push(task.clone()),
            }
        }
        columns
    };
    let total = tasks.iter().map(Vec::len).sum::<usize>();
    (total / count..=total)
        .map(filled_to)
        .find(|columns| columns.len() <= count)
        .unwrap_or_default()
}
