//! The board's ground as dots. A dot is half a cell, which makes it about square.
//!
//! Each dot has its own colour, so a line can cross a row that two ranks share.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::picture::Theme;
use crate::picture::inks::Ink;

/// A dot's column and half row, from the top left of the screen.
pub(super) type Dot = (i32, i32);

pub(super) struct Canvas {
    area: Rect,
    theme: Theme,
    /// Row by row. A dot that was never painted keeps the terminal's background.
    dots: Vec<Option<Color>>,
}

impl Canvas {
    pub fn over(area: Rect, theme: Theme) -> Self {
        let count = 2 * usize::from(area.width) * usize::from(area.height);
        Self { area, theme, dots: vec![None; count] }
    }

    fn index(&self, (x, y): Dot) -> Option<usize> {
        let x = usize::try_from(x - i32::from(self.area.x)).ok()?;
        let y = usize::try_from(y - 2 * i32::from(self.area.y)).ok()?;
        let width = usize::from(self.area.width);
        Some(y * width + x).filter(|&index| x < width && index < self.dots.len())
    }

    pub fn paint(&mut self, dots: impl IntoIterator<Item = Dot>, ink: Ink) {
        let color = ink.color(self.theme);
        // A product of two ranges is much faster in `for_each` than in a loop.
        dots.into_iter().for_each(|dot| {
            if let Some(index) = self.index(dot) {
                self.dots[index] = Some(color);
            }
        });
    }

    /// A colour above a half block is the background, as some fonts leave a gap over `▀`.
    pub fn draw(&self, buffer: &mut Buffer) {
        let plain = Style::reset();
        for at in self.area.intersection(buffer.area).positions() {
            let (x, y) = (i32::from(at.x), 2 * i32::from(at.y));
            let (glyph, style) = match [(x, y), (x, y + 1)].map(|it| self.dots[self.index(it)?]) {
                [None, _] => continue,
                [Some(upper), None] => ('▄', plain.fg(upper).reversed()),
                [Some(upper), Some(lower)] if upper == lower => (' ', plain.bg(upper)),
                [Some(upper), Some(lower)] => ('▄', plain.bg(upper).fg(lower)),
            };
            buffer[at].set_char(glyph).set_style(style);
        }
    }
}
