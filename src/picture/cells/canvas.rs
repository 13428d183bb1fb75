//! The board's ground as dots. A dot is half a cell, which makes it about square.
//!
//! Each dot has its own colour, so a line can cross a row that two ranks share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

/// A dot's column and half row, from the top left of the screen.
pub(super) type Dot = (i32, i32);

pub(super) struct Canvas {
    area: Rect,
    /// Row by row. A dot that was never painted keeps the terminal's background.
    dots: Vec<Option<Color>>,
}

impl Canvas {
    pub fn over(area: Rect) -> Self {
        Self { area, dots: vec![None; 2 * usize::from(area.width) * usize::from(area.height)] }
    }

    fn index(&self, (x, y): Dot) -> Option<usize> {
        let x = usize::try_from(x - i32::from(self.area.x)).ok()?;
        let y = usize::try_from(y - 2 * i32::from(self.area.y)).ok()?;
        let width = usize::from(self.area.width);
        Some(y * width + x).filter(|&index| x < width && index < self.dots.len())
    }

    pub fn paint(&mut self, dots: impl IntoIterator<Item = Dot>, color: Color) {
        for dot in dots {
            if let Some(index) = self.index(dot) {
                self.dots[index] = Some(color);
            }
        }
    }

    /// The colours of a cell's upper and lower half.
    pub fn halves(&self, at: Position) -> [Option<Color>; 2] {
        let (x, y) = (i32::from(at.x), 2 * i32::from(at.y));
        [(x, y), (x, y + 1)].map(|dot| self.dots[self.index(dot)?])
    }

    /// A colour above a half block is the background, as some fonts leave a gap over `▀`.
    pub fn draw(&self, buffer: &mut Buffer) {
        const INK: Option<Color> = Some(Color::Reset);
        let plain = Style::reset();
        for at in self.area.intersection(buffer.area).positions() {
            let (glyph, style) = match self.halves(at) {
                [None, None] => continue,
                // Faint, so that a solid piece stands out from its arrows.
                [INK, INK] => ('█', plain.dim()),
                [INK, None] => ('▀', plain.dim()),
                [None, INK] => ('▄', plain.dim()),
                [Some(upper), None] => ('▄', plain.fg(upper).reversed()),
                [None, Some(lower)] => ('▄', plain.fg(lower)),
                [Some(upper), Some(lower)] if upper == lower => (' ', plain.bg(upper)),
                [Some(upper), Some(lower)] => ('▄', plain.bg(upper).fg(lower)),
            };
            buffer[at].set_char(glyph).set_style(style);
        }
    }
}
