//! The row of puzzle tabs.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Tabs;

use super::View;
use super::lines::cells;
use super::styles::{self, BOLD};
use crate::solver::Puzzle;

/// A narrow row has the short names.
fn titles(area: Rect) -> [String; Puzzle::ALL.len()] {
    Puzzle::ALL.map(|puzzle| {
        let name = if area.width < 60 { puzzle.rules().name } else { puzzle.rules().title };
        format!(" {} {name} ", puzzle as usize + 1)
    })
}

/// The puzzle whose tab is at this cell.
pub(super) fn at(area: Rect, cell: Position) -> Option<Puzzle> {
    let mut left = area.x;
    let mut tabs = Puzzle::ALL.into_iter().zip(titles(area));
    tabs.find_map(|(puzzle, title)| {
        let tab = Rect::new(left, area.y, cells(title.len()), 1);
        left = tab.right() + 1;
        tab.contains(cell).then_some(puzzle)
    })
}

pub(super) fn draw(view: &View, area: Rect, screen: &mut Frame) {
    if let Some((number, count)) = view.app.case() {
        let text = if area.width < 74 {
            format!("{number}/{count}")
        } else {
            format!("case {number} of {count}")
        };
        screen.render_widget(Line::styled(text, BOLD).right_aligned(), area);
    }
    let tabs = Tabs::new(titles(area))
        .select(view.position.puzzle() as usize)
        .highlight_style(styles::accent(view.theme))
        .padding("", "")
        .divider(" ");
    screen.render_widget(tabs, area);
}
