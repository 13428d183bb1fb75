//! A picture as a self-contained SVG. Its only text is our own, so nothing needs escaping.

use super::theme::{Ground, rgb};
use super::{Kind, Part, Picture, Stroke};
use crate::board::Square;

const SQUARE: i32 = 60;
const MARGIN: i32 = 30;
const SIDE: i32 = 8 * SQUARE + 2 * MARGIN;
const TOKEN: i32 = 17;

fn middle(square: Square) -> (i32, i32) {
    let at = |index: u8| MARGIN + i32::from(index) * SQUARE + SQUARE / 2;
    (at(square.column()), at(square.row()))
}

fn hex(entry: u8) -> String {
    let [red, green, blue] = rgb(entry);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn text((x, y): (i32, i32), size: i32, fill: &str, words: impl std::fmt::Display) -> String {
    format!(
        r#"<text x="{x}" y="{}" font-size="{size}" fill="{fill}">{words}</text>"#,
        y + size * 7 / 20
    )
}

/// The board with its labels, and a caption under it.
pub(super) fn write(picture: &Picture, caption: &str) -> String {
    let height = SIDE + MARGIN;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}" font-family="sans-serif" font-weight="bold" text-anchor="middle">"#
        ),
        format!(
            r##"<title>{caption}</title><rect width="{SIDE}" height="{height}" fill="#fff"/>"##
        ),
        text((SIDE / 2, SIDE + MARGIN / 3), 16, "#000", caption),
    ];
    for square in Square::all() {
        let ((x, y), fill) = (middle(square), hex(picture.ground(square).entry));
        parts.push(format!(
            r#"<rect x="{}" y="{}" width="{SQUARE}" height="{SQUARE}" fill="{fill}"/>"#,
            x - SQUARE / 2,
            y - SQUARE / 2
        ));
        if square.row() == square.column() {
            let (near, far) = (MARGIN / 2, SIDE - MARGIN / 2);
            parts.extend([(x, near), (far, y)].map(|at| text(at, 14, "#777", square.row())));
            parts.extend(
                [((x, far), square.file()), ((near, y), square.rank())]
                    .map(|(at, label)| text(at, 14, "#000", label)),
            );
        }
    }
    parts.extend(picture.strokes.iter().map(|&ray| stroke(ray)));
    for (square, figure) in
        Square::all().filter_map(|square| Some((square, picture.figure(square)?)))
    {
        let ((x, y), token) = (middle(square), Ground::token(figure));
        let (body, face) = (hex(token.entry), hex(token.ink()));
        parts.push(if figure.part == Part::Hidden {
            text((x, y), 22, &body, format!("({})", figure.piece.letter()))
        } else {
            format!(r#"<circle cx="{x}" cy="{y}" r="{TOKEN}" fill="{body}"/>"#)
                + &text((x, y), 22, &face, figure.piece.letter())
        });
    }
    parts.join("\n") + "\n</svg>"
}

/// Drawn along the x axis and then turned, so that one shape serves all directions.
fn stroke(stroke: Stroke) -> String {
    let ((x, y), (to_x, to_y)) = (middle(stroke.from), middle(stroke.to));
    let beyond = if stroke.kind == Kind::Open { SQUARE / 2 } else { 0 };
    let span = (to_x - x).abs().max((to_y - y).abs()) + beyond;
    let length = if stroke.direction.is_diagonal() { span * 1414 / 1000 } else { span };
    let (tip, ink) = (length - TOKEN - 1, hex(Ground::LANE.line_ink(stroke.kind)));
    let shape = match stroke.kind {
        Kind::Open | Kind::Walk => {
            format!(r#"d="M0 0H{length}" stroke="{ink}" stroke-width="2" stroke-dasharray="5 5""#)
        }
        Kind::Blocked => format!(
            r#"d="M0 0H{}m-5 -5l10 10m0 -10l-10 10" stroke="{ink}" stroke-width="3""#,
            tip - 8
        ),
        Kind::Attack => {
            format!(r##"d="M0 -3H{}v-7l16 10l-16 10v-7H0z" fill="{ink}" stroke="#000""##, tip - 16)
        }
    };
    format!(
        r#"<path transform="translate({x} {y}) rotate({})" {shape}/>"#,
        45 * stroke.direction as i32 - 90
    )
}
