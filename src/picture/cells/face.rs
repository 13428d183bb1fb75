//! How one square looks: its one colour, and what stands in its middle.

use ratatui::style::Style;

use super::Look;
use super::palette::{
    self, ADDED, BLACK, BLUE, CHARCOAL, DEEP_RED, FADED_BLACK, FADED_WHITE, FOREST, GREY,
    LIGHT_RED, MISSED, NAVY, PURPLE, SEEN, UNDER_ATTACK, UNDER_WHITE, WHITE, WOOD,
};
use crate::diagnosis::Mark;
use crate::picture::{Content, Figure, Heat, Part, StrokeKind, Tone};

/// What a square's look depends on, beside its content.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub look: Look,
    pub is_dark: bool,
    pub mark: Option<Mark>,
    /// Whether a solution's own ray or a look of its replay has met it.
    pub is_seen: bool,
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
    pub fn of(content: Content, backdrop: Backdrop) -> Self {
        let (theme, ground) = (backdrop.look.theme, ground(content, backdrop));
        let style = match content {
            Content::Figure(figure) if theme.color => piece_style(figure, ground, backdrop.look),
            _ if !theme.color => mono_style(content, backdrop),
            Content::Heat(Heat { tone: Tone::Neutral, .. }) => theme.on(ground, CHARCOAL),
            Content::Stroke(kind, _) => theme.on(ground, ink(kind)),
            Content::Sight(_) => theme.on(ground, PURPLE),
            _ => theme.on(ground, BLACK).bold(),
        };
        let brackets = match content {
            _ if theme.color => None,
            Content::Figure(Figure { part: Part::Hidden, .. }) => Some(['(', ')']),
            Content::Figure(Figure { part: Part::Blocker, .. }) => Some(['#'; 2]),
            Content::Figure(Figure { part: Part::Struck, .. }) => Some(['*'; 2]),
            _ => None,
        };
        Self { ground, glyph: glyph(content, backdrop.look), style, brackets }
    }
}

pub(super) const fn ink(kind: StrokeKind) -> u8 {
    match kind {
        StrokeKind::Open | StrokeKind::Blocked => NAVY,
        StrokeKind::BishopOpen => FOREST,
        StrokeKind::Heading | StrokeKind::Walk => CHARCOAL,
        StrokeKind::Attack | StrokeKind::OffBoard => DEEP_RED,
    }
}

/// None of these has an emoji form.
pub(super) const fn glyph(content: Content, look: Look) -> char {
    match content {
        Content::Figure(figure) => figure.piece.letter(),
        Content::Mark(mark) => mark.sign(),
        Content::Heat(heat) => heat.sign,
        Content::Sight(_) => '○',
        Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _) if look.has_arrows() => '●',
        Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _) => '•',
        Content::Stroke(StrokeKind::BishopOpen, _) if look.has_arrows() && look.has_art() => '◆',
        Content::Stroke(StrokeKind::BishopOpen, _) => '◊',
        Content::Stroke(StrokeKind::OffBoard, _) => '×',
        Content::Stroke(_, direction) => {
            ['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize]
        }
        Content::Empty if look.theme.color => ' ',
        Content::Empty => '·',
    }
}

fn ground(content: Content, Backdrop { look, is_dark, mark, is_seen }: Backdrop) -> u8 {
    let is_white_art =
        look.has_art() && matches!(content, Content::Figure(Figure { black: false, .. }));
    let plain = if is_seen { SEEN } else { WOOD }[usize::from(is_dark)];
    match (mark, content) {
        (Some(Mark::Extra), _) => ADDED[usize::from(is_white_art)],
        (Some(Mark::Missed | Mark::Chosen), _) => MISSED[usize::from(is_white_art)],
        (_, Content::Figure(Figure { part: Part::Struck, .. })) => LIGHT_RED,
        (_, Content::Figure(Figure { part: Part::Caster, .. })) => BLUE,
        (_, Content::Figure(Figure { part: Part::Blocker, .. })) => GREY,
        (_, Content::Heat(heat)) => palette::heat(heat.tone).unwrap_or(plain),
        (_, Content::Stroke(StrokeKind::Attack, _)) if !look.has_arrows() && !is_seen => {
            UNDER_ATTACK[usize::from(is_dark)]
        }
        _ if is_white_art => UNDER_WHITE[usize::from(is_seen)],
        _ => plain,
    }
}

/// Art has its side's colour. A letter stands on a tile of that colour.
const fn piece_style(figure: Figure, ground: u8, look: Look) -> Style {
    let (own, letter) = match (figure.black, figure.part) {
        (true, Part::Hidden) => (FADED_BLACK, FADED_WHITE),
        (false, Part::Hidden) => (FADED_WHITE, FADED_BLACK),
        (true, _) => (BLACK, WHITE),
        (false, _) => (WHITE, BLACK),
    };
    if look.has_art() { look.theme.on(ground, own) } else { look.theme.on(own, letter).bold() }
}

const fn mono_style(content: Content, Backdrop { look, mark, is_seen, .. }: Backdrop) -> Style {
    let plain = Style::new();
    match content {
        Content::Figure(Figure { part: Part::Hidden, .. }) if mark.is_none() => plain.dim(),
        Content::Figure(_) if look.has_art() => plain,
        _ if mark.is_some() => plain.reversed().bold(),
        Content::Figure(_) | Content::Stroke(..) if is_seen => plain.bold().underlined(),
        Content::Figure(Figure { part: Part::Struck, .. }) => plain.reversed().bold(),
        Content::Empty | Content::Heat(Heat { tone: Tone::Neutral, .. }) => plain.dim(),
        Content::Stroke(StrokeKind::Open | StrokeKind::Blocked | StrokeKind::BishopOpen, _)
        | Content::Sight(_) => plain,
        _ => plain.bold(),
    }
}
