//! The pieces' large forms, from `assets/pieces`.
//!
//! Each file holds, for every piece, its letter on a line, its drawing, and an empty line.
//! `medium.txt` and `large.txt` draw with `#` on a grid of two by two dots a cell, which covers
//! a whole square. `ascii.txt` is drawn as it stands.

use super::Scale;
use crate::board::Piece;

const MEDIUM: &str = include_str!("../../assets/pieces/medium.txt");
const LARGE: &str = include_str!("../../assets/pieces/large.txt");
const ASCII: &str = include_str!("../../assets/pieces/ascii.txt");

/// The block element with these quarters inked: top left is 1, top right 2, then 4 and 8 below.
pub(super) const fn quadrants(mask: usize) -> char {
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'][mask % 16]
}

/// The piece's inked cells as `(x, y, glyph)` within its square; none where a letter serves.
pub(super) fn cells(piece: Piece, scale: Scale, ascii: bool) -> Vec<(u16, u16, char)> {
    let file = match scale.height {
        ..4 => return Vec::new(),
        _ if ascii => ASCII,
        4 => MEDIUM,
        _ => LARGE,
    };
    let from_letter = file.lines().skip_while(|line| !line.chars().eq([piece.letter()]));
    let rows: Vec<_> = from_letter.skip(1).take_while(|line| !line.is_empty()).collect();
    let at = |x: u16, y: u16| rows.get(usize::from(y))?.as_bytes().get(usize::from(x)).copied();
    let glyph = |x: u16, y: u16| {
        if ascii {
            let (left, top) = (scale.width / 2 - 2, (scale.height - 3) / 2);
            return at(x.checked_sub(left)?, y.checked_sub(top)?).map(char::from);
        }
        let inked = (0..4).filter(|bit| at(2 * x + bit % 2, 2 * y + bit / 2) == Some(b'#'));
        Some(quadrants(inked.map(|bit| 1 << bit).sum()))
    };
    let all = (0..scale.height).flat_map(|y| (0..scale.width).map(move |x| (x, y)));
    all.filter_map(|(x, y)| Some((x, y, glyph(x, y).filter(|&glyph| glyph != ' ')?))).collect()
}
