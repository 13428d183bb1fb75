//! The pieces and the rays' marks as block art, from `assets/pieces`.
//!
//! Each file holds, for every drawing, its glyph on a line, the drawing, and an empty line.
//! `medium.txt` and `large.txt` draw with `#` on a grid of two by two dots a cell. `ascii.txt` is
//! drawn as it stands.

use ratatui::layout::{Position, Size};
use ratatui::symbols::pixel::QUADRANTS;

const MEDIUM: &str = include_str!("../../../assets/pieces/medium.txt");
const LARGE: &str = include_str!("../../../assets/pieces/large.txt");
const ASCII: &str = include_str!("../../../assets/pieces/ascii.txt");

/// The drawings of one size.
#[derive(Clone, Copy)]
pub(super) struct Art {
    file: &'static str,
    is_ascii: bool,
    /// Both sides are odd, so that there is a middle cell. It leaves a column of the square free
    /// on each side, for brackets and marks.
    pub size: Size,
}

impl Art {
    /// The art for squares of this height; `None` where only a letter fits.
    pub const fn for_height(height: u16, is_ascii: bool) -> Option<Self> {
        let (file, size) = match height {
            ..3 => return None,
            _ if is_ascii => (ASCII, Size::new(5, 3)),
            3 | 4 => (MEDIUM, Size::new(5, 3)),
            _ => (LARGE, Size::new(7, 5)),
        };
        Some(Self { file, is_ascii, size })
    }

    /// Gives the glyph for each cell of the drawing that stands for `glyph`, if there is one.
    pub fn of(self, glyph: char) -> Option<impl Fn(Position) -> char> {
        let mut lines = self.file.lines();
        lines.find(|line| line.chars().eq([glyph]))?;
        let rows: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let at = move |x: u16, y: u16| rows.get(usize::from(y))?.chars().nth(x.into());
        Some(move |Position { x, y }| {
            if self.is_ascii {
                return at(x, y).unwrap_or(' ');
            }
            let inked = (0..4).filter(|bit| at(2 * x + bit % 2, 2 * y + bit / 2) == Some('#'));
            QUADRANTS[inked.map(|bit| 1 << bit).sum::<usize>()]
        })
    }
}
