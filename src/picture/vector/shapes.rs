//! The things on a board, as SVG elements. Each is drawn round the middle of its square, which is
//! the origin, and a square's side is 100.

use super::{WHITE, letters};
use crate::board::Piece;
use crate::diagnosis::Mark;
use crate::picture::inks::{
    ATTACK, BLACK, BLOCKER, CARRYING, CURSOR, FADED_BLACK, FADED_WHITE, Ink, LOOKED_AT, OPEN_RAY,
    OWN_RAY, QUIET, TARGET,
};
use crate::picture::{Cursor, Figure, Heat, Part, Sight, StrokeKind, Theme, Tone};

/// The elements of a piece's file. They take their colours from the group round them.
fn art(piece: Piece) -> &'static str {
    let file = match piece {
        Piece::Rook => include_str!("../../../assets/pieces/rook.svg"),
        Piece::Bishop => include_str!("../../../assets/pieces/bishop.svg"),
        Piece::Pawn => include_str!("../../../assets/pieces/pawn.svg"),
        Piece::Queen => include_str!("../../../assets/pieces/queen.svg"),
        Piece::King => include_str!("../../../assets/pieces/king.svg"),
    };
    file.split_once('>').map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"))
}

/// A piece. A target stands on a disc, a blocker in a box, and a hidden piece is a dashed outline.
pub(super) fn figure(figure: Figure, theme: Theme) -> String {
    let under = match figure.part {
        Part::Struck => format!(
            r#"<circle r="46" fill="{}" stroke="{}" stroke-width="4"/>"#,
            TARGET.hex(theme),
            ATTACK.hex(theme)
        ),
        Part::Blocker => format!(
            r#"<rect x="-45" y="-45" width="90" height="90" rx="6" fill="{}" stroke="{}" stroke-width="4"/>"#,
            BLOCKER.hex(theme),
            OPEN_RAY.hex(theme)
        ),
        Part::Uninvolved | Part::Hidden | Part::Caster => String::new(),
    };
    let black = BLACK.hex(theme);
    let (body, detail) = if figure.black { (&*black, WHITE) } else { (WHITE, &*black) };
    let paint = if figure.part == Part::Hidden {
        let faded = if figure.black { FADED_BLACK } else { FADED_WHITE }.hex(theme);
        let outline = QUIET.hex(theme);
        format!(
            r#"fill="{faded}" fill-opacity="0.7" stroke="{outline}" color="none" stroke-dasharray="3 6""#
        )
    } else {
        format!(r#"fill="{body}" stroke="{black}" color="{detail}""#)
    };
    let scale = if under.is_empty() { 0.94 } else { 0.82 };
    format!(
        r#"{under}<g transform="scale({scale}) translate(-50 -50)" stroke-width="3" {paint}>{}</g>"#,
        art(figure.piece)
    )
}

/// A stroke that points right, from `start` to `end`.
pub(super) fn stroke(kind: StrokeKind, start: f32, end: f32, theme: Theme) -> String {
    let ink = Ink::of_stroke(kind).hex(theme);
    let line = |path: String, width: u8| {
        format!(r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>"#)
    };
    let arrow = |shaft: f32, head: f32| {
        let (neck, wing) = (end - 1.5 * head, head - shaft);
        format!(
            r#"<path d="M{start} -{shaft}H{neck}v-{wing}L{end} 0L{neck} {head}v-{wing}H{start}z" fill="{ink}" stroke="{WHITE}" stroke-width="4" paint-order="stroke"/>"#
        )
    };
    match kind {
        StrokeKind::Open => format!(
            r#"<path d="M{start} 0H{end}" stroke="{ink}" stroke-width="4" stroke-dasharray="7 13"/>"#
        ),
        StrokeKind::BlackOpen => format!(
            r#"<path d="M{start} 0H{end}" stroke="{ink}" stroke-width="7" stroke-dasharray="0 16"/>"#
        ),
        StrokeKind::Blocked => {
            let cross = end - 12.0;
            line(format!("M{} 0H{cross}m-9 -9l18 18m0 -18l-18 18", start.min(cross)), 6)
        }
        StrokeKind::OffBoard => {
            let (sign, fill) = (end - 18.0, ATTACK.hex(theme));
            line(format!("M{} 0H{sign}", start.min(sign)), 6)
                + &format!(
                    r#"<circle cx="{sign}" r="18" fill="{fill}"/><path d="M{sign} -10v20" stroke="{WHITE}" stroke-width="7"/>"#
                )
        }
        StrokeKind::Walk => {
            line(format!("M{start} 0H{end}"), 6) + &format!(r#"<circle cx="{end}" r="13"/>"#)
        }
        StrokeKind::Heading => arrow(3.0, 12.0),
        StrokeKind::Attack => arrow(5.5, 16.0),
    }
}

/// A line with a ring at its end, which points right and lies `aside` below the middle.
pub(super) fn own_ray(start: f32, end: f32, aside: f32, theme: Theme) -> String {
    let (ink, ring) = (OWN_RAY.hex(theme), end - 9.0);
    format!(
        r#"<g stroke="{ink}" stroke-width="6"><path d="M{start} {aside}H{ring}"/><circle cx="{ring}" cy="{aside}" r="9" fill="{WHITE}"/></g>"#
    )
}

/// What lies under a square that a replay has read. An own ray has a shape of its own.
pub(super) fn sight(sight: Sight, theme: Theme) -> String {
    let (fill, ink) = (LOOKED_AT[0].hex(theme), OWN_RAY.hex(theme));
    match sight {
        Sight::Looked => format!(
            r#"<g fill="{fill}" stroke="{ink}" stroke-width="3"><rect x="-46" y="-46" width="92" height="92" rx="10"/><circle r="14" stroke-width="7"/></g>"#
        ),
        Sight::OwnRay => String::new(),
    }
}

pub(super) fn heat(heat: Heat, theme: Theme) -> String {
    let tile = Ink::of_heat(heat.tone).filter(|_| theme.color).map(|ink| {
        let fill = ink.hex(theme);
        format!(r#"<rect x="-46" y="-46" width="92" height="92" rx="10" fill="{fill}"/>"#)
    });
    let ink = if heat.tone == Tone::Neutral { QUIET } else { BLACK }.hex(theme);
    tile.unwrap_or_default() + &letters::text(&heat.sign.to_string(), (0.0, 0.0), 38.0, &ink)
}

/// What lies under a marked square, so that it is the brightest.
pub(super) fn marked_tile(mark: Mark, theme: Theme) -> String {
    let fill = Ink::of_mark(mark)[0].hex(theme);
    format!(r#"<rect x="-50" y="-50" width="100" height="100" fill="{fill}"/>"#)
}

/// A badge, of radius 21.
pub(super) fn mark(mark: Mark, theme: Theme) -> String {
    let fill = Ink::of_mark(mark)[1].hex(theme);
    format!(r#"<circle r="21" fill="{fill}" stroke="{WHITE}" stroke-width="3"/>"#)
        + &letters::text(&mark.sign().to_string(), (0.0, 0.0), 25.0, WHITE)
}

/// Four corners; or a whole frame, round a piece that is being carried.
pub(super) fn cursor(cursor: Cursor, theme: Theme) -> String {
    let (path, color) = if cursor.carries {
        ("M-44 -44H44V44H-44z", CARRYING)
    } else {
        ("M-44 -20V-44H-20M20 -44H44V-20M44 20V44H20M-20 44H-44V20", CURSOR)
    };
    let ink = color.hex(theme);
    format!(
        r#"<g fill="none"><path d="{path}" stroke="{WHITE}" stroke-width="12"/><path d="{path}" stroke="{ink}" stroke-width="8"/></g>"#
    )
}
