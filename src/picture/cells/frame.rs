//! The frame round the text board, which holds its labels.

use itertools::iproduct;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::put;
use crate::picture::inks::{FAINT_LABEL, FRAME, LABEL};
use crate::picture::{Grid, Label, Theme};
use crate::solver::Puzzle;

/// With one notation, there is a frame only above and to the left.
pub(super) fn draw(
    grid: Grid,
    puzzle: Puzzle,
    theme: Theme,
    canvas: &mut Canvas,
    buffer: &mut Buffer,
) {
    if theme.color {
        // A column more on each side puts the labels in the frame's middle.
        let wider = grid.area().outer(Margin::new(1, 0));
        let width = wider.width - u16::from(!grid.has_both_notations);
        let area = Rect { width, ..wider };
        buffer.set_style(area, Style::new().bg(FRAME.color(theme)));
        let last = 2 * i32::from(area.bottom()) - i32::from(grid.is_shifted);
        let behind = iproduct!(area.x.into()..area.right().into(), 2 * i32::from(area.y)..last);
        canvas.paint(behind, FRAME);
    }
    for (area, Label { glyph, is_own }) in grid.labels(puzzle) {
        let style = match (theme.color, is_own) {
            (true, _) => if is_own { LABEL } else { FAINT_LABEL }.on(FRAME, theme),
            (false, true) => Style::new(),
            (false, false) => Style::new().dim(),
        };
        // A rank's label keeps its distance from the board.
        let x = if area.x == grid.corner.x { area.x } else { area.x + area.width / 2 };
        if glyph != ' ' {
            put(buffer, (x, area.y + area.height / 2).into(), glyph, style);
        }
    }
}
