//! A list in the panel, with more about the chosen row under it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::widgets::{List, ListState, Padding};

use super::lines::{FAINT, PLAIN, at_most, cells, paragraph};
use super::sections::{self, Section};
use super::{View, panel};
use crate::app::{App, Menu};
use crate::examples;
use crate::export::Format;

/// The rows that the part under the list needs.
const BELOW: u16 = 8;

/// The list's area, the area under it, and the first row that is in view.
fn split(count: usize, chosen: usize, panel: Rect) -> (Rect, Rect, usize) {
    let room = panel.height.saturating_sub(BELOW + 2).clamp(1, cells(count).max(1));
    let [list, below] =
        Layout::vertical([Constraint::Length(room + 2), Constraint::Fill(1)]).areas(panel);
    let room = usize::from(room);
    (list, below, chosen.saturating_sub(room / 2).min(count.saturating_sub(room)))
}

/// The row of the list at this cell.
pub(super) fn row_at(
    app: &App,
    menu: Menu,
    chosen: usize,
    panel: Rect,
    cell: Position,
) -> Option<usize> {
    let (list, _, first) = split(app.rows(menu).len(), chosen, panel);
    list.inner(Margin::new(1, 1)).rows().position(|row| row.contains(cell)).map(|row| first + row)
}

pub(super) fn draw(view: &View, menu: Menu, chosen: usize, panel: Rect, screen: &mut Frame) {
    let rows = view.app.rows(menu);
    let (list_area, below, first) = split(rows.len(), chosen, panel);
    let (title, about) = match menu {
        Menu::Examples => {
            let note = examples::of(view.app.puzzle).get(chosen).map_or("", |example| example.note);
            let about = Section::new("What it shows")
                .with(1, paragraph(note, PLAIN, view.width))
                .gap(3)
                .with(2, panel::answer(view));
            ("Examples", about)
        }
        Menu::Forms => {
            let text = match App::format(chosen) {
                Format::Text(_) => view.app.form(chosen).unwrap_or_else(|lack| lack.to_string()),
                _ => "The whole board, with its rays and its answer.".to_owned(),
            };
            let room = usize::from(below.height).saturating_sub(2);
            let sample = at_most(paragraph(&text, FAINT, view.width), room);
            ("Copy as", Section::new("What is copied").with(1, sample))
        }
    };
    let title = format!("{title} ({} of {})", chosen + 1, rows.len());
    let list = List::new(rows)
        .block(sections::frame(&title).padding(Padding::ZERO))
        .highlight_symbol("► ")
        .highlight_style(view.theme.accent());
    let mut state = ListState::default().with_offset(first).with_selected(Some(chosen));
    screen.render_stateful_widget(list, list_area, &mut state);
    sections::draw(vec![about], below, screen);
}
