//! A picture as SVG. This one drawing serves the pixel board, SVG and PNG files, and worksheets.
//!
//! A square's side is 100. The only text is our own, so nothing needs escaping.

mod letters;
pub(crate) mod raster;
mod shapes;
#[cfg(test)]
mod tests;

use std::f32::consts::SQRT_2;

use super::inks::{DARK_WOOD, FAINT_LABEL, FRAME, LABEL, LIGHT_WOOD};
use super::{Content, Cursor, Label, Picture, Sight, Stroke, StrokeKind, Theme};
use crate::board::{Direction, Square};

/// Paper and print, which are the same in every look.
const WHITE: &str = "#fff";
const BLACK: &str = "#000";
const SIDE: f32 = 800.0;
/// The room round the board for its labels, and under it for a caption.
const MARGIN: f32 = 50.0;

/// The 64 squares and all that is on them, from edge to edge.
pub(crate) fn board(picture: &Picture, theme: Theme) -> String {
    document([0.0, 0.0, SIDE, SIDE], &contents(picture, theme))
}

/// The cursor alone, to lay over its square.
pub(crate) fn cursor(cursor: Cursor, theme: Theme) -> String {
    document([-50.0, -50.0, 100.0, 100.0], &shapes::cursor(cursor, theme))
}

/// A sample for the legend, `width` times as wide as it is tall.
pub(crate) fn sample(sample: Content, width: f32, theme: Theme) -> String {
    let (shape, height) = match sample {
        Content::Stroke(kind, _) => {
            (shapes::stroke(kind, -26.0 * width, 26.0 * width, theme), 60.0)
        }
        Content::Figure(figure) => (shapes::figure(figure, theme), 100.0),
        Content::Mark(mark) => (shapes::mark(mark, theme), 46.0),
        Content::Sight(Sight::OwnRay) => {
            (shapes::own_ray(-26.0 * width, 26.0 * width, 0.0, theme), 60.0)
        }
        Content::Sight(sight) => (shapes::sight(sight, theme), 100.0),
        Content::Heat(heat) => (shapes::heat(heat, theme), 70.0),
        Content::Empty => (String::new(), 100.0),
    };
    let view = [-width * height / 2.0, -height / 2.0, width * height, height];
    document(view, &(fill(view, &LIGHT_WOOD.hex(theme)) + &shape))
}

/// A part of the frame round the pixel board. Its size is in rows of text.
pub(crate) fn label(label: Label, (width, height): (f32, f32), theme: Theme) -> String {
    let view = [-50.0 * width, -50.0 * height, 100.0 * width, 100.0 * height];
    let ink = if label.is_own { LABEL } else { FAINT_LABEL }.hex(theme);
    let text = letters::text(&label.glyph.to_string(), (0.0, -3.0), 58.0, &ink);
    document(view, &(fill(view, &FRAME.hex(theme)) + &text))
}

/// The board on white, labelled as the terminal's is, and a caption under it unless that is empty.
pub(crate) fn diagram(picture: &Picture, caption: &str, theme: Theme) -> String {
    let (width, foot) = (SIDE + 2.0 * MARGIN, if caption.is_empty() { 0.0 } else { 1.3 * MARGIN });
    let view = [-MARGIN, -MARGIN, width, width + foot];
    let mut parts = vec![format!("<title>{caption}</title>"), fill(view, WHITE)];
    let faint = if theme.color { "#555" } else { BLACK };
    for square in Square::all().filter(|square| square.row() == square.column()) {
        let (x, y) = middle(square);
        for (is_own, at, size, ink) in
            [(true, -25.0, 24.0, BLACK), (false, SIDE + 25.0, 19.0, faint)]
        {
            let [column, row] = Label::of(square, picture.puzzle, is_own);
            parts.push(letters::text(&column.glyph.to_string(), (x, at), size, ink));
            parts.push(letters::text(&row.glyph.to_string(), (at, y), size, ink));
        }
    }
    parts.push(contents(picture, theme));
    parts.push(format!(
        r#"<path d="M0 0H{SIDE}V{SIDE}H0z" fill="none" stroke="{BLACK}" stroke-width="3"/>"#
    ));
    parts.push(letters::text(caption, (SIDE / 2.0, SIDE + MARGIN + foot / 2.0), 24.0, BLACK));
    document(view, &parts.join("\n"))
}

fn document([x, y, width, height]: [f32; 4], body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round">
{body}
</svg>"#
    )
}

fn fill([x, y, width, height]: [f32; 4], color: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{color}"/>"#)
}

fn middle(square: Square) -> (f32, f32) {
    let along = |index: u8| 100.0 * f32::from(index) + 50.0;
    (along(square.column()), along(square.row()))
}

fn placed((x, y): (f32, f32), shape: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{shape}</g>"#)
}

/// From the bottom up: squares, looks, heat, pieces, strokes, marks.
fn contents(picture: &Picture, theme: Theme) -> String {
    let dark = Square::all().filter(|square| square.is_dark()).map(|square| {
        let (x, y) = middle(square);
        format!("M{} {}h100v100h-100z", x - 50.0, y - 50.0)
    });
    let mut parts = vec![
        fill([0.0, 0.0, SIDE, SIDE], &LIGHT_WOOD.hex(theme)),
        format!(
            r#"<path d="{}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
            dark.collect::<Vec<_>>().concat(),
            DARK_WOOD.hex(theme),
            if theme.color { "none" } else { BLACK }
        ),
    ];
    for square in Square::all() {
        let heat = picture.heat[square.index()].map(|heat| shapes::heat(heat, theme));
        let figure = picture.figure(square).map(|figure| shapes::figure(figure, theme));
        let sight = picture.sight(square).map(|sight| shapes::sight(sight, theme));
        let tile = picture.mark(square).map(|mark| shapes::marked_tile(mark, theme));
        let shapes = tile.or(sight).into_iter().chain(heat.or(figure));
        parts.extend(shapes.map(|shape| placed(middle(square), &shape)));
    }
    parts.extend(picture.strokes.iter().map(|&each| stroke(each, theme)));
    parts.extend(picture.own_rays.iter().map(|&(square, way)| own_ray(square, way, theme)));
    for &(square, mark) in &picture.marks {
        let (x, y) = middle(square);
        parts.push(placed((x + 27.0, y - 27.0), &shapes::mark(mark, theme)));
    }
    parts.join("\n")
}

/// Drawn pointing right and then turned, so that one shape serves all directions.
fn stroke(stroke: Stroke, theme: Theme) -> String {
    let is_diagonal = stroke.direction.is_diagonal();
    let step = if is_diagonal { (100.0 * SQRT_2).round() } else { 100.0 };
    let length = step * f32::from(stroke.steps());
    let (start, end) = match stroke.kind {
        StrokeKind::Open | StrokeKind::BlackOpen | StrokeKind::OffBoard => {
            (46.0, length + step / 2.0 - 3.0)
        }
        StrokeKind::Heading => (14.0, step / 2.0 - 2.0),
        StrokeKind::Walk => (42.0, length),
        StrokeKind::Blocked => (42.0, length - 46.0),
        // A diagonal head lies further in, where its wings stay on the target's square.
        StrokeKind::Attack if is_diagonal => (42.0, length - 26.0),
        StrokeKind::Attack => (34.0, length - 35.0),
    };
    turned(stroke.from, stroke.direction, &shapes::stroke(stroke.kind, start, end, theme))
}

/// One square's part of a solution's ray. It runs beside the middle, where the true ray is.
fn own_ray(square: Square, direction: Direction, theme: Theme) -> String {
    let half = if direction.is_diagonal() { 50.0 * SQRT_2 } else { 50.0 };
    turned(square, direction, &shapes::own_ray(-half - 12.0, half - 24.0, 22.0, theme))
}

/// A shape that points right, turned to `direction` round the middle of a square.
fn turned(square: Square, direction: Direction, shape: &str) -> String {
    let angle = 45 * direction as i32 - 90;
    placed(middle(square), &format!(r#"<g transform="rotate({angle})">{shape}</g>"#))
}
