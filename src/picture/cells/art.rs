//! The pieces as block art, from `assets/pieces`.
//!
//! Each file holds, for every piece, its letter on a line, the drawing, and an empty line.
//! `medium.txt` and `large.txt` draw with `#` on a grid of two by two dots a cell. `ascii.txt` is
//! drawn as it stands.

use ratatui::layout::{Position, Rect, Size};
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
    /// The art for squares of this height, which is 3 or more.
    pub const fn for_height(height: u16, is_ascii: bool) -> Self {
        let (file, size) = match height {
            _ if is_ascii => (ASCII, Size::new(5, 3)),
            ..5 => (MEDIUM, Size::new(5, 3)),
            _ => (LARGE, Size::new(7, 5)),
        };
        Self { file, is_ascii, size }
    }

    /// Each cell of the drawing of the piece with this letter, and its glyph.
    pub fn of(self, letter: char) -> impl Iterator<Item = (Position, char)> {
        let lines = self.file.lines().skip_while(move |line| !line.chars().eq([letter])).skip(1);
        let rows: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let at = move |x: u16, y: u16| rows.get(usize::from(y))?.chars().nth(x.into());
        Rect::from(self.size).positions().map(move |cell @ Position { x, y }| {
            if self.is_ascii {
                return (cell, at(x, y).unwrap_or(' '));
            }
            let inked = (0..4).filter(|bit| at(2 * x + bit % 2, 2 * y + bit / 2) == Some('#'));
            (cell, QUADRANTS[inked.map(|bit| 1 << bit).sum::<usize>()])
        })
    }
}
