//! The row of puzzle tabs.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::lines::PLAIN;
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

pub(super) fn draw(open: Puzzle, theme: Theme, area: Rect, buffer: &mut Buffer) {
    for (puzzle, cells, text) in places(area) {
        Span::styled(text, if puzzle == open { theme.accent() } else { PLAIN })
            .render(cells, buffer);
    }
}
