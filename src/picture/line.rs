//! The cells and glyphs of a ray.

use ratatui::layout::Position;

use super::{Kind, Scale, Stroke, art};
use crate::board::Direction;

/// The stroke's cells in order, from its first square to its last.
pub(super) fn cells(
    stroke: Stroke,
    scale: Scale,
    corner: Position,
    ascii: bool,
) -> Vec<(Position, char)> {
    let (down, right) = stroke.direction.delta();
    let beyond = stroke.from.towards(stroke.direction).take_while(|&square| square != stroke.to);
    let mut line = Vec::new();
    for square in [stroke.from].into_iter().chain(beyond).chain([stroke.to]) {
        let (area, middle) = (scale.cells(corner, square), scale.middle(corner, square));
        let mut crossing: Vec<_> = if stroke.direction.is_diagonal() {
            let cells = diagonal(scale, stroke, ascii).into_iter();
            cells.map(|(x, y, glyph)| (Position::new(area.x + x, area.y + y), glyph)).collect()
        } else {
            let on_line =
                |cell: &Position| if down == 0 { cell.y == middle.y } else { cell.x == middle.x };
            area.positions()
                .filter(on_line)
                .map(|cell| (cell, straight(stroke.kind, down == 0)))
                .collect()
        };
        // How far past the square's middle a cell lies, along the stroke.
        let past = |cell: Position| {
            let along = |here: u16, there: u16, sign: i8| {
                (i32::from(here) - i32::from(there)) * i32::from(sign)
            };
            if right == 0 { along(cell.y, middle.y, down) } else { along(cell.x, middle.x, right) }
        };
        crossing.sort_by_key(|&(cell, _)| (past(cell), i32::from(cell.y) * i32::from(down)));
        crossing.retain(|&(cell, _)| {
            (square != stroke.from || past(cell) > 0)
                && (square != stroke.to
                    || stroke.kind == Kind::Open
                    || past(cell) < i32::from(stroke.kind == Kind::Walk))
        });
        if stroke.direction.is_diagonal() {
            // At either end a diagonal keeps to the corner, which leaves the piece room for others.
            let attacks = usize::from(stroke.kind == Kind::Attack);
            if square == stroke.from {
                crossing.drain(..crossing.len().saturating_sub(attacks));
            } else if square == stroke.to && attacks == 1 {
                crossing.truncate(1);
            }
        }
        line.append(&mut crossing);
    }
    line
}

pub(super) const fn straight(kind: Kind, horizontal: bool) -> char {
    let (across, upright) = match kind {
        Kind::Open => ('╌', '╎'),
        Kind::Blocked | Kind::Walk => ('─', '│'),
        Kind::Attack => ('━', '┃'),
    };
    if horizontal { across } else { upright }
}

/// The glyph that ends a stroke. None of these has an emoji form.
pub(super) const fn head(kind: Kind, direction: Direction) -> Option<char> {
    match kind {
        Kind::Open => None,
        Kind::Blocked => Some('×'),
        Kind::Walk => Some('●'),
        Kind::Attack => Some(['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize]),
    }
}

/// A diagonal from corner to corner of one square, as `(x, y, glyph)`.
fn diagonal(scale: Scale, stroke: Stroke, ascii: bool) -> Vec<(u16, u16, char)> {
    let (Scale { width, height }, (down, right)) = (scale, stroke.direction.delta());
    let slash = if down == right { '╲' } else { '╱' };
    // Coordinates below count back from the corner that the stroke heads for.
    let turn = |back: u16, span: u16, sign: i8| if sign < 0 { back } else { span - 1 - back };
    if stroke.kind != Kind::Attack {
        let cell = |y| {
            (turn((2 * y + 1) * width / (2 * height), width, right), turn(y, height, down), slash)
        };
        return (0..height).map(cell).collect();
    }
    // No bold diagonal glyph exists, so an attack is a stair of quarter blocks.
    let is_inked = |x: u16, y: u16| y == (2 * x + 1) * height / (2 * width);
    let cells = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
    let masks = cells.map(|(x, y)| {
        let dot = |bit: &u16| {
            is_inked(
                turn(2 * x + bit % 2, 2 * width, right),
                turn(2 * y + bit / 2, 2 * height, down),
            )
        };
        (x, y, (0..4).filter(dot).map(|bit| 1 << bit).sum())
    });
    masks
        .filter(|cell| cell.2 != 0)
        .map(|(x, y, mask)| (x, y, if ascii { slash } else { art::quadrants(mask) }))
        .collect()
}
