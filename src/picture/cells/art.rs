//! The pieces as block art, from `assets/pieces`.
//!
//! Each file holds, for every piece, its letter on a line, its drawing, and an empty line.
//! `medium.txt` and `large.txt` draw with `#` on a grid of two by two dots a cell. `ascii.txt` is
//! drawn as it stands.

use ratatui::layout::{Rect, Size};
use ratatui::symbols::pixel::QUADRANTS;

use crate::picture::Figure;

const MEDIUM: &str = include_str!("../../../assets/pieces/medium.txt");
const LARGE: &str = include_str!("../../../assets/pieces/large.txt");
const ASCII: &str = include_str!("../../../assets/pieces/ascii.txt");

/// A drawing, row by row. Its sides are odd, so that it has a middle cell.
pub(super) struct Art {
    pub size: Size,
    pub glyphs: Vec<char>,
}

/// The piece's art for a square of this height; `None` where only a letter fits.
pub(super) fn of(figure: Figure, height: u16, ascii: bool) -> Option<Art> {
    let (file, size) = match height {
        ..4 => return None,
        _ if ascii => (ASCII, Size::new(7, 3)),
        4 | 5 => (MEDIUM, Size::new(7, 3)),
        _ => (LARGE, Size::new(9, 5)),
    };
    let from_letter = file.lines().skip_while(|line| !line.chars().eq([figure.piece.letter()]));
    let rows: Vec<_> = from_letter.skip(1).take_while(|line| !line.is_empty()).collect();
    let at = |x: u16, y: u16| rows.get(usize::from(y))?.as_bytes().get(usize::from(x)).copied();
    let glyph = |x: u16, y: u16| {
        if ascii {
            return x.checked_sub(1).and_then(|x| at(x, y)).map_or(' ', char::from);
        }
        let inked = (0..4).filter(|bit| at(2 * x + bit % 2, 2 * y + bit / 2) == Some(b'#'));
        QUADRANTS[inked.map(|bit| 1 << bit).sum::<usize>()]
    };
    let glyphs = Rect::from(size).positions().map(|cell| glyph(cell.x, cell.y)).collect();
    Some(Art { size, glyphs })
}
