//! How one square looks: its ground, and what stands in its middle.

use ratatui::style::Style;

use crate::diagnosis::Mark;
use crate::picture::inks::{
    ATTACK, BLACK, BLOCKER, CASTER, DARK_WOOD, DEEP_LOOKED_AT, DEEP_TARGET, DEEP_WOOD, FADED_BLACK,
    FADED_WHITE, Ink, LIGHT_WOOD, LOOKED_AT, OWN_RAY, QUIET, TARGET, WHITE,
};
use crate::picture::{Content, Figure, Heat, Part, StrokeKind, Theme, Tone};

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub content: Content,
    pub theme: Theme,
    /// Whether a piece is a drawing, and not a letter on a tile.
    pub has_art: bool,
    pub is_dark: bool,
    pub mark: Option<Mark>,
    /// Whether a replay has read the square.
    pub is_looked_at: bool,
}

impl Face {
    pub fn ground(self) -> Ink {
        let is_white_art =
            self.has_art && matches!(self.content, Content::Figure(Figure { black: false, .. }));
        let (plain, deep) = if self.is_looked_at {
            (LOOKED_AT, DEEP_LOOKED_AT)
        } else {
            ([LIGHT_WOOD, DARK_WOOD], DEEP_WOOD)
        };
        let plain = plain[usize::from(self.is_dark)];
        let [usual, under_white_art] = match (self.mark, self.content) {
            (Some(mark), _) => Ink::of_mark(mark),
            (_, Content::Figure(Figure { part: Part::Struck, .. })) => [TARGET, DEEP_TARGET],
            (_, Content::Figure(Figure { part: Part::Caster, .. })) => [CASTER; 2],
            (_, Content::Figure(Figure { part: Part::Blocker, .. })) => [BLOCKER; 2],
            (_, Content::Heat(heat)) => [Ink::of_heat(heat.tone).unwrap_or(plain); 2],
            _ => [plain, deep],
        };
        if is_white_art { under_white_art } else { usual }
    }

    /// A piece's letter, or the square's one sign. None of these has an emoji form.
    pub const fn glyph(self) -> char {
        match self.content {
            Content::Figure(figure) => figure.piece.letter(),
            Content::Mark(mark) => mark.sign(),
            Content::Heat(heat) => heat.sign,
            Content::Sight(_) => '○',
            Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _)
                if self.has_art || !self.theme.color =>
            {
                '●'
            }
            Content::Stroke(StrokeKind::Open | StrokeKind::Blocked, _) => '•',
            Content::Stroke(StrokeKind::BlackOpen, _) => '◊',
            Content::Stroke(StrokeKind::OffBoard, _) => '×',
            Content::Stroke(_, direction) => {
                ['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'][direction as usize]
            }
            Content::Empty if self.theme.color => ' ',
            Content::Empty => '·',
        }
    }

    pub fn style(self) -> Style {
        let (theme, ground) = (self.theme, self.ground());
        match self.content {
            _ if !theme.color => self.mono_style(),
            Content::Figure(figure) if self.has_art => inks(figure)[0].on(ground, theme),
            Content::Figure(figure) => inks(figure)[1].patch_on(inks(figure)[0], theme),
            Content::Heat(Heat { tone: Tone::Neutral, .. }) => QUIET.on(ground, theme),
            Content::Stroke(StrokeKind::Attack, _) => WHITE.on(ATTACK, theme),
            Content::Stroke(StrokeKind::OffBoard, _) => WHITE.patch_on(BLACK, theme),
            Content::Stroke(kind, _) => Ink::of_stroke(kind).on(ground, theme),
            Content::Sight(_) => OWN_RAY.on(ground, theme),
            Content::Mark(mark) => WHITE.patch_on(Ink::of_mark(mark)[1], theme),
            Content::Heat(_) | Content::Empty => BLACK.patch_on(ground, theme),
        }
    }

    const fn mono_style(self) -> Style {
        let (plain, is_marked) = (Style::new(), self.mark.is_some());
        match self.content {
            Content::Figure(Figure { part: Part::Hidden, .. }) if !is_marked => plain.dim(),
            Content::Figure(_) if self.has_art => plain,
            _ if is_marked => plain.reversed().bold(),
            Content::Figure(_) | Content::Stroke(..) if self.is_looked_at => {
                plain.bold().underlined()
            }
            Content::Figure(Figure { part: Part::Struck, .. }) => plain.reversed().bold(),
            Content::Empty | Content::Heat(Heat { tone: Tone::Neutral, .. }) => plain.dim(),
            Content::Stroke(StrokeKind::Open | StrokeKind::Blocked | StrokeKind::BlackOpen, _)
            | Content::Sight(_) => plain,
            _ => plain.bold(),
        }
    }

    /// What stands on each side of a piece, so that its part shows without colour.
    pub const fn brackets(self) -> Option<[char; 2]> {
        match self.content {
            _ if self.theme.color => None,
            Content::Figure(Figure { part: Part::Hidden, .. }) => Some(['(', ')']),
            Content::Figure(Figure { part: Part::Blocker, .. }) => Some(['#'; 2]),
            Content::Figure(Figure { part: Part::Struck, .. }) => Some(['*'; 2]),
            _ => None,
        }
    }
}

/// The piece's own colour, and that of a letter on it.
pub(super) const fn inks(figure: Figure) -> [Ink; 2] {
    match (figure.black, figure.part) {
        (true, Part::Hidden) => [FADED_BLACK, FADED_WHITE],
        (false, Part::Hidden) => [FADED_WHITE, FADED_BLACK],
        (true, _) => [BLACK, WHITE],
        (false, _) => [WHITE, BLACK],
    }
}
