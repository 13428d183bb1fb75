//! The cells and glyphs of a stroke.

use ratatui::layout::{Margin, Position};
use ratatui::symbols::braille::BRAILLE;

use crate::board::Direction;
use crate::picture::{Grid, Kind, Stroke};

/// A cell holds this many Braille dots, across and down.
const DOTS: (i32, i32) = (2, 4);

/// The stroke's cells in order, from the middle of its first square to its end.
pub(super) fn cells(stroke: Stroke, grid: Grid, ascii: bool) -> Vec<(Position, char)> {
    let (down, right) = stroke.direction.delta();
    let (width, height) = (i32::from(grid.square.width), i32::from(grid.square.height));
    let half_squares = 2 * i32::from(stroke.steps()) + i32::from(stroke.overshoots());
    let (columns, rows) = (half_squares * width / 2, half_squares * height / 2);
    // The line is worked out as if it ran right and down, and then turned.
    let offsets: Vec<(i32, i32, char)> = match (down, right) {
        (0, _) => (0..=columns).map(|x| (x, 0, straight(stroke.kind, true))).collect(),
        (_, 0) => (0..=rows).map(|y| (0, y, straight(stroke.kind, false))).collect(),
        _ if ascii || height == 1 => slashes(stroke, grid, rows),
        _ => dots(stroke, grid, half_squares),
    };
    let start = grid.middle(stroke.from);
    let shifted =
        |from: u16, by: i32, sign: i8| u16::try_from(i32::from(from) + by * i32::from(sign)).ok();
    let placed = offsets.into_iter().filter_map(|(x, y, glyph)| {
        Some((Position::new(shifted(start.x, x, right)?, shifted(start.y, y, down)?), glyph))
    });
    // Half of a shifted board's first and last row is off the board, so no glyph can go there.
    let whole_cells = grid.board().inner(Margin::new(0, grid.is_shifted.into()));
    placed.filter(|&(at, _)| whole_cells.contains(at)).collect()
}

pub(super) const fn straight(kind: Kind, horizontal: bool) -> char {
    let (across, upright) = match kind {
        Kind::Open => ('╌', '╎'),
        Kind::Blocked | Kind::Heading | Kind::Walk | Kind::OffBoard => ('─', '│'),
        Kind::Attack => ('━', '┃'),
    };
    if horizontal { across } else { upright }
}

/// The glyph that ends a stroke. None of these has an emoji form.
pub(super) const fn head(kind: Kind, direction: Direction) -> Option<char> {
    match kind {
        Kind::Open => None,
        Kind::Blocked | Kind::OffBoard => Some('×'),
        Kind::Walk => Some('●'),
        Kind::Attack | Kind::Heading => {
            Some(['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize])
        }
    }
}

/// A diagonal as a slash in each row, and two for an attack where there is room.
fn slashes(stroke: Stroke, grid: Grid, rows: i32) -> Vec<(i32, i32, char)> {
    let (width, height) = (i32::from(grid.square.width), i32::from(grid.square.height));
    let (down, right) = stroke.direction.delta();
    let slash = if down == right { '╲' } else { '╱' };
    let doubled = i32::from(stroke.kind == Kind::Attack && height > 1);
    let row = |y: i32| {
        let x = (2 * y * width + height) / (2 * height);
        (x - doubled..=x).map(move |x| (x, y, slash))
    };
    (0..=rows).flat_map(row).collect()
}

/// A diagonal in Braille: one dot wide for an open ray, and two for any other.
fn dots(stroke: Stroke, grid: Grid, half_squares: i32) -> Vec<(i32, i32, char)> {
    let (down, right) = stroke.direction.delta();
    let (across, tall) =
        (DOTS.0 * i32::from(grid.square.width), DOTS.1 * i32::from(grid.square.height));
    let thickness = if stroke.kind == Kind::Open { 1 } else { 2 };
    let mut cells: Vec<(i32, i32, usize)> = Vec::new();
    // Dots count from the top left of the first square's middle cell.
    for step in 0..half_squares * tall / 2 {
        let y = DOTS.1 / 2 + step;
        let last = DOTS.0 / 2 + (2 * step + 1) * across / (2 * tall);
        for x in (last + 1 - thickness..=last).filter(|&x| !bites_neighbour(x, y, grid)) {
            let turned = |dot: i32, span: i32, sign: i8| {
                if sign > 0 { dot % span } else { span - 1 - dot % span }
            };
            let bit = 1 << (turned(y, DOTS.1, down) * DOTS.0 + turned(x, DOTS.0, right));
            let at = (x / DOTS.0, y / DOTS.1);
            match cells.iter_mut().rev().find(|cell| (cell.0, cell.1) == at) {
                Some(cell) => cell.2 |= bit,
                None => cells.push((at.0, at.1, bit)),
            }
        }
    }
    cells.into_iter().map(|(x, y, bits)| (x, y, BRAILLE[bits])).collect()
}

/// Whether a dot lies in a row that two ranks share, outside the two cells at the squares' corner.
/// A cell with dots has one background, so it would take a bite out of another square.
fn bites_neighbour(x: i32, y: i32, grid: Grid) -> bool {
    let (width, height) = (i32::from(grid.square.width), i32::from(grid.square.height));
    let (column, row) = (x / DOTS.0, y / DOTS.1);
    let corner = row / height * width + width / 2;
    grid.is_shifted && row % height == height / 2 && !(corner..=corner + 1).contains(&column)
}
