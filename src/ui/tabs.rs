//! The row of puzzle tabs.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::lines::{BOLD, PLAIN};
use crate::app::App;
use crate::picture::Theme;
use crate::solver::Puzzle;

/// Each tab's puzzle, cells and text. A narrow row has the short names.
pub(super) fn places(area: Rect) -> [(Puzzle, Rect, String); 3] {
    let mut x = area.x + 1;
    Puzzle::ALL.map(|puzzle| {
        let name = if area.width < 58 { puzzle.rules().name } else { puzzle.rules().title };
        let text = format!(" {} {name} ", puzzle as usize + 1);
        let cells = Rect::new(x, area.y, u16::try_from(text.len()).unwrap_or(0), 1);
        x = cells.right() + 1;
        (puzzle, cells, text)
    })
}

pub(super) fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if let Some((number, count)) = app.case() {
        let text = if area.width < 76 {
            format!("{number}/{count} ")
        } else {
            format!("case {number} of {count} ")
        };
        Line::from(Span::styled(text, BOLD)).right_aligned().render(area, buffer);
    }
    for (puzzle, cells, text) in places(area) {
        Span::styled(text, if puzzle == app.puzzle { theme.accent() } else { PLAIN })
            .render(cells, buffer);
    }
}
