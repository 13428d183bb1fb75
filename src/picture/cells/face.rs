//! How one square looks: its one colour, and what stands in its middle.

use ratatui::style::Style;

use super::palette::{
    self, BLACK, BLUE, CARRYING, CHARCOAL, CURSOR, DEEP_CURSOR, DEEP_RED, FADED, GREY, LIGHT_BLUE,
    LIGHT_RED, NAVY, PURPLE, RED, SEEN, SEEN_UNDER_ART, UNDER_ATTACK, WHITE, WOOD, WOOD_UNDER_ART,
};
use crate::board::Direction;
use crate::picture::{Cursor, Figure, Heat, Part, Sight, StrokeKind, Theme, Tone};

/// What a square holds.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Figure(Figure),
    Heat(Heat),
    /// A ray crosses it.
    Stroke(StrokeKind, Direction),
    /// Only a solution has seen it.
    Sight(Sight),
    Empty,
}

/// What a square's look depends on, beside its content.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub theme: Theme,
    pub is_dark: bool,
    pub has_art: bool,
    /// The cursor, if it is on this square.
    pub cursor: Option<Cursor>,
    pub sight: Option<Sight>,
}

pub(super) struct Face {
    pub ground: u8,
    /// A piece's letter, or the square's one mark.
    pub glyph: char,
    pub style: Style,
    /// What stands on each side of a piece, so that its part shows without colour.
    pub brackets: Option<[char; 2]>,
}

impl Face {
    pub fn of(content: Content, setting: Backdrop) -> Self {
        let (theme, ground) = (setting.theme, ground(content, setting));
        let (glyph, style) = match content {
            Content::Figure(figure) => {
                (figure.piece.letter(), piece_style(figure, ground, setting))
            }
            Content::Heat(Heat { sign, tone: Tone::Neutral }) => (sign, faint(ground, theme)),
            Content::Heat(Heat { sign, .. }) => (sign, theme.on(ground, BLACK).bold()),
            Content::Stroke(kind, direction) => {
                let style = match kind {
                    StrokeKind::Open | StrokeKind::Blocked => theme.on(ground, NAVY),
                    _ if !theme.color => Style::new().bold(),
                    StrokeKind::Heading | StrokeKind::Walk => theme.on(ground, BLACK),
                    StrokeKind::Attack | StrokeKind::OffBoard => theme.on(ground, DEEP_RED),
                };
                (sign(kind, direction), style)
            }
            Content::Sight(sight) => (sight_sign(sight), theme.on(ground, PURPLE)),
            Content::Empty if theme.color => (' ', theme.on(ground, NAVY)),
            Content::Empty => ('·', faint(ground, theme)),
        };
        let brackets = match content {
            Content::Figure(Figure { part: Part::Hidden, .. }) => Some(['(', ')']),
            Content::Figure(Figure { part: Part::Blocker, .. }) if !theme.color => Some(['#'; 2]),
            Content::Figure(Figure { part: Part::Struck, .. }) if !theme.color => Some(['*'; 2]),
            _ => None,
        };
        Self { ground, glyph, style, brackets }
    }
}

/// The mark of a ray. None of these has an emoji form.
pub(super) const fn sign(kind: StrokeKind, direction: Direction) -> char {
    match kind {
        StrokeKind::Open | StrokeKind::Blocked => '•',
        StrokeKind::OffBoard => '×',
        StrokeKind::Attack | StrokeKind::Heading | StrokeKind::Walk => {
            ['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize]
        }
    }
}

/// The mark of a square that a solution has seen.
pub(super) const fn sight_sign(sight: Sight) -> char {
    match sight {
        Sight::Searched => '°',
        Sight::Looked | Sight::OwnRay => '○',
    }
}

const fn faint(ground: u8, theme: Theme) -> Style {
    if theme.color { theme.on(ground, CHARCOAL) } else { Style::new().dim() }
}

fn ground(content: Content, Backdrop { is_dark, has_art, cursor, sight, .. }: Backdrop) -> u8 {
    let plain = match sight {
        Some(Sight::Looked | Sight::OwnRay) if has_art => SEEN_UNDER_ART,
        Some(Sight::Looked | Sight::OwnRay) => SEEN,
        Some(Sight::Searched) | None if has_art => WOOD_UNDER_ART,
        Some(Sight::Searched) | None => WOOD,
    };
    let wood = plain[usize::from(is_dark)];
    match (content, cursor) {
        (_, Some(Cursor { carries: true, .. })) => CARRYING,
        (Content::Figure(figure), Some(_)) if has_art && !figure.black => DEEP_CURSOR,
        (_, Some(_)) => CURSOR,
        (Content::Figure(Figure { part, black, .. }), None) => match part {
            Part::Struck if has_art && black => LIGHT_RED,
            Part::Struck => RED,
            Part::Caster if has_art && black => LIGHT_BLUE,
            Part::Caster => BLUE,
            Part::Blocker => GREY,
            Part::Hidden | Part::Uninvolved => wood,
        },
        (Content::Heat(heat), None) => palette::heat(heat.tone).unwrap_or(wood),
        (Content::Stroke(StrokeKind::Attack, _), None) => UNDER_ATTACK[usize::from(is_dark)],
        (Content::Stroke(..) | Content::Sight(_) | Content::Empty, None) => wood,
    }
}

/// Art has its piece's own colour. A letter has whichever reads best on its square.
const fn piece_style(figure: Figure, ground: u8, setting: Backdrop) -> Style {
    let Backdrop { theme, has_art, cursor, .. } = setting;
    match figure.part {
        Part::Hidden if !theme.color => Style::new().dim(),
        Part::Hidden if has_art && !figure.black => theme.on(ground, WOOD[0]),
        Part::Hidden if has_art && ground == WOOD_UNDER_ART[0] => {
            theme.on(ground, WOOD_UNDER_ART[1])
        }
        Part::Hidden => theme.on(ground, FADED),
        _ if has_art && !figure.black => theme.on(ground, WHITE),
        Part::Uninvolved => theme.on(ground, CHARCOAL),
        _ if has_art => theme.on(ground, BLACK),
        Part::Blocker => theme.on(ground, BLACK).bold(),
        Part::Struck if cursor.is_some() => theme.on(ground, DEEP_RED).bold(),
        Part::Caster if cursor.is_some() => theme.on(ground, NAVY).bold(),
        Part::Struck => theme.patch(ground, WHITE),
        Part::Caster => theme.on(ground, WHITE).bold(),
    }
}
