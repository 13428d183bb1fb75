//! How one square looks: its one colour, and what stands in its middle.

use ratatui::style::Style;

use super::palette::{
    self, ADDED, BLACK, BLUE, CARRYING, CHARCOAL, CURSOR, DEEP_CURSOR, DEEP_RED, FADED, FOREST,
    GREY, LIGHT_BLUE, LIGHT_RED, MISSED, NAVY, PURPLE, RED, SEEN, SEEN_UNDER_ART, UNDER_ATTACK,
    WHITE, WOOD, WOOD_UNDER_ART,
};
use crate::diagnosis::Mark;
use crate::picture::{Content, Cursor, Figure, Heat, Part, Sight, StrokeKind, Theme, Tone};

/// What a square's look depends on, beside its content.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub theme: Theme,
    pub is_dark: bool,
    pub has_art: bool,
    /// The cursor, if it colours this square.
    pub cursor: Option<Cursor>,
    pub mark: Option<Mark>,
    pub sight: Option<Sight>,
    pub is_under_attack: bool,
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
        let style = match content {
            Content::Figure(figure) => piece_style(figure, ground, setting),
            Content::Heat(Heat { tone: Tone::Neutral, .. }) => faint(ground, theme),
            Content::Heat(_) => theme.on(ground, BLACK).bold(),
            Content::Mark(_) => theme.patch(ground, BLACK),
            Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _) => theme.on(ground, NAVY),
            Content::Stroke(StrokeKind::BishopOpen, _) => theme.on(ground, FOREST),
            Content::Stroke(..) if !theme.color => Style::new().bold(),
            Content::Stroke(StrokeKind::Heading | StrokeKind::Walk, _) => theme.on(ground, BLACK),
            Content::Stroke(StrokeKind::Attack | StrokeKind::OffBoard, _) => {
                theme.on(ground, DEEP_RED)
            }
            Content::Sight(_) => theme.on(ground, PURPLE),
            Content::Empty if theme.color => theme.on(ground, NAVY),
            Content::Empty => faint(ground, theme),
        };
        let brackets = match content {
            Content::Figure(Figure { part: Part::Hidden, .. }) => Some(['(', ')']),
            Content::Figure(Figure { part: Part::Blocker, .. }) if !theme.color => Some(['#'; 2]),
            Content::Figure(Figure { part: Part::Struck, .. }) if !theme.color => Some(['*'; 2]),
            _ => None,
        };
        Self { ground, glyph: glyph(content, theme), style, brackets }
    }
}

/// None of these has an emoji form.
pub(super) const fn glyph(content: Content, theme: Theme) -> char {
    match content {
        Content::Figure(figure) => figure.piece.letter(),
        Content::Mark(mark) => mark.sign(),
        Content::Heat(heat) => heat.sign,
        Content::Sight(_) => '○',
        Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _) => '•',
        Content::Stroke(StrokeKind::BishopOpen, _) => '◊',
        Content::Stroke(StrokeKind::OffBoard, _) => '×',
        Content::Stroke(_, direction) => {
            ['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize]
        }
        Content::Empty if theme.color => ' ',
        Content::Empty => '·',
    }
}

const fn faint(ground: u8, theme: Theme) -> Style {
    if theme.color { theme.on(ground, CHARCOAL) } else { Style::new().dim() }
}

fn ground(content: Content, setting: Backdrop) -> u8 {
    let Backdrop { is_dark, has_art, cursor, mark, sight, is_under_attack, .. } = setting;
    let figure = if let Content::Figure(figure) = content { Some(figure) } else { None };
    let is_white_art = has_art && figure.is_some_and(|figure| !figure.black);
    // An empty square has the ring of an own ray, and needs no colour for it too.
    let is_seen = sight.is_some_and(|sight| sight == Sight::Looked || figure.is_some());
    let plain = match (is_seen, has_art) {
        (true, true) => SEEN_UNDER_ART,
        (true, false) => SEEN,
        (false, true) => WOOD_UNDER_ART,
        (false, false) => WOOD,
    };
    let wood = plain[usize::from(is_dark)];
    match (cursor, mark, content) {
        (Some(Cursor { carries: true, .. }), ..) => CARRYING,
        (Some(_), ..) if is_white_art => DEEP_CURSOR,
        (Some(_), ..) => CURSOR,
        (_, Some(Mark::Extra), _) => ADDED[usize::from(is_white_art)],
        (_, Some(Mark::Missed | Mark::Chosen), _) => MISSED[usize::from(is_white_art)],
        (.., Content::Figure(Figure { part, black, .. })) => match part {
            Part::Struck if has_art && black => LIGHT_RED,
            Part::Struck => RED,
            Part::Caster if has_art && black => LIGHT_BLUE,
            Part::Caster => BLUE,
            Part::Blocker => GREY,
            Part::Hidden | Part::Uninvolved => wood,
        },
        (.., Content::Heat(heat)) => palette::heat(heat.tone).unwrap_or(wood),
        _ if is_under_attack => UNDER_ATTACK[usize::from(is_dark)],
        _ => wood,
    }
}

/// Art has its piece's own colour. A letter has whichever reads best on its square.
const fn piece_style(figure: Figure, ground: u8, setting: Backdrop) -> Style {
    let Backdrop { theme, has_art, cursor, mark, sight, .. } = setting;
    match figure.part {
        _ if mark.is_some() && !has_art => theme.patch(ground, BLACK),
        _ if mark.is_some() => theme.on(ground, if figure.black { BLACK } else { WHITE }),
        _ if sight.is_some() && !theme.color && !has_art => Style::new().underlined(),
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
