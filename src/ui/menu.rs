//! A list in the panel, with more about the chosen row.

use std::ops::Range;

use ratatui::layout::Position;
use ratatui::text::{Line, Span};

use super::layout::Panel;
use super::lines::{Lines, at_most, cells, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, panel};
use crate::app::{App, Menu};
use crate::export::Format;
use crate::text::clipped;

/// The rows for the list's title, and for the part under the list.
const OTHER_ROWS: u16 = 6;
const FEWEST_IN_VIEW: u16 = 3;

/// The rows of the list that are in view.
fn in_view(count: usize, chosen: usize, panel: Panel) -> Range<usize> {
    let others = if panel.columns > 1 { 1 } else { OTHER_ROWS };
    let room = usize::from(panel.area.height.saturating_sub(others).max(FEWEST_IN_VIEW));
    let first = chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

/// The first cell of the chosen row.
pub(super) fn start_of_row(app: &App, menu: Menu, chosen: usize, panel: Panel) -> Position {
    let above = chosen - in_view(app.row_count(menu), chosen, panel).start;
    Position::new(panel.area.x, panel.area.y + 1 + cells(above))
}

/// The row of the list at this cell.
pub(super) fn row_at(
    app: &App,
    menu: Menu,
    chosen: usize,
    panel: Panel,
    cell: Position,
) -> Option<usize> {
    let under_title = panel.column(0).rows().skip(1);
    let mut rows = in_view(app.row_count(menu), chosen, panel).zip(under_title);
    rows.find(|(_, area)| area.contains(cell)).map(|(row, _)| row)
}

pub(super) fn sections(view: &View, menu: Menu, chosen: usize, panel: Panel) -> Sections {
    let rows = in_view(view.app.row_count(menu), chosen, panel);
    let above = if panel.columns > 1 { 0 } else { 1 + rows.len() };
    let room = usize::from(view.height).saturating_sub(above);
    let about = match menu {
        Menu::Examples => {
            let note = view.app.listed(chosen).map_or("", |listed| listed.note);
            let answer = panel::answer(view);
            let note =
                at_most(paragraph(note, PLAIN, view.width), room.saturating_sub(answer.len()));
            Section::in_column(1).with(Rank::Detail, note).with(Rank::Answer, answer)
        }
        Menu::Forms => {
            let text = match App::format(chosen) {
                Format::Text(_) | Format::Pieces => {
                    view.app.form(chosen).unwrap_or_else(|error| error.to_string())
                }
                _ => "The whole board, with its rays and its answer.".to_owned(),
            };
            let sample = at_most(paragraph(&text, FAINT, view.width), room);
            Section::in_column(1).with(Rank::Detail, sample)
        }
    };
    let title = Line::styled(view.app.row_title(menu, chosen), BOLD);
    let list = rows.map(|row| {
        let (mark, style) =
            if row == chosen { ('►', styles::accent(view.theme)) } else { (' ', PLAIN) };
        let name = view.app.row_name(menu, row).unwrap_or_default();
        let name = clipped(&name, usize::from(view.width).saturating_sub(2));
        Span::styled(format!("{mark} {name} "), style).into()
    });
    let list = Section::in_column(0).with(Rank::Verdict, [title].into_iter().chain(list).collect());
    Sections { all: vec![list, about], foot: Lines::new() }
}
