//! A list in the panel, with more about the chosen row under it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::lines::{BOLD, Block, FAINT, Lines, PLAIN, paragraph};
use super::{View, panel};
use crate::app::{App, Menu};
use crate::examples;
use crate::picture::export::{FORMATS, Format};

/// The lines that the title and the part under the list need.
const BELOW: usize = 9;

/// The rows that are in view. They start on the panel's second line.
pub(super) fn window(app: &App, menu: Menu, chosen: usize, panel: Rect) -> std::ops::Range<usize> {
    let (count, height) = (app.rows(menu).len(), usize::from(panel.height));
    let room = height.saturating_sub(BELOW).clamp(1, count.max(1));
    let first = chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..first + room
}

pub(super) fn blocks(view: &View, menu: Menu, chosen: usize, panel: Rect) -> Vec<Block> {
    let (rows, width) = (view.app.rows(menu), usize::from(panel.width).saturating_sub(3));
    let list = window(view.app, menu, chosen, panel).filter_map(|row| {
        let (mark, style) = if row == chosen { ('►', view.theme.accent()) } else { (' ', PLAIN) };
        Some(Span::styled(format!("{mark} {:width$}", rows.get(row)?), style).into())
    });
    let list: Lines = list.collect();
    let room = usize::from(panel.height).saturating_sub(list.len() + 2);
    let (title, about) = match menu {
        Menu::Examples => {
            let note = examples::of(view.app.puzzle).get(chosen).map_or("", |example| example.note);
            let about = vec![
                Block::gap(3),
                Block::new(1, paragraph(note, PLAIN, panel.width)),
                Block::gap(4),
                Block::new(2, panel::answer(view, panel.width)),
                Block::new(5, panel::rays(view, usize::MAX, panel.width)).spaced(),
            ];
            ("Examples", about)
        }
        Menu::Forms => {
            ("Copy as", vec![Block::new(1, sample(view.app, chosen, panel.width, room)).spaced()])
        }
    };
    let title =
        paragraph(&format!("{title} ({} of {})", chosen + 1, rows.len()), BOLD, panel.width);
    [Block::new(0, title), Block::new(0, list)].into_iter().chain(about).collect()
}

/// The start of the board's text in a form.
fn sample(app: &App, row: usize, width: u16, room: usize) -> Lines {
    let is_text = matches!(FORMATS.get(row), Some((Format::Text(_), ..)));
    let mut lines = if is_text {
        paragraph(&app.form(row).unwrap_or_else(|lack| lack), FAINT, width)
    } else {
        Lines::new()
    };
    if lines.len() > room {
        lines.truncate(room.saturating_sub(1));
        lines.push("…".into());
    }
    lines
}
