//! A buffer as lines of text, for printing.

use crossterm::style::ContentStyle;
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

/// The buffer's rows without their trailing spaces, with their styles or without. Empty rows at
/// the top and the bottom of the board are left out, as they only hold half rows of colour.
pub(super) fn lines(buffer: &Buffer, styled: bool) -> Vec<String> {
    let row = |cells: &[Cell]| {
        let runs = cells.chunk_by(|one, next| one.style() == next.style()).map(|run| {
            let text: String = run.iter().map(Cell::symbol).collect();
            if styled { style(&run[0]).apply(text).to_string() } else { text }
        });
        runs.collect::<String>().trim_end_matches(' ').to_owned()
    };
    let mut lines: Vec<_> =
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(row).collect();
    for index in [lines.len().saturating_sub(2), 1] {
        if lines.get(index).is_some_and(String::is_empty) {
            lines.remove(index);
        }
    }
    lines
}

fn style(cell: &Cell) -> ContentStyle {
    let color = |color: Color| (color != Color::Reset).then(|| color.into_crossterm());
    let attributes = ratatui::style::Style::from(cell.modifier).into_crossterm().attributes;
    ContentStyle {
        foreground_color: color(cell.fg),
        background_color: color(cell.bg),
        underline_color: None,
        attributes,
    }
}
