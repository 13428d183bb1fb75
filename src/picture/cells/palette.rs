//! The colours of the text board and of the screen round it.
//!
//! They are palette entries 16 to 255, which no terminal theme redefines, and wherever one colour
//! of a cell is set the other is too. The mono look sets no colour at all.

use ratatui::style::{Color, Style};

use crate::picture::{Cursor, Figure, Kind, Mark, Part, Theme, Tone};

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;
pub(super) const LIGHT_WOOD: u8 = 223;
pub(super) const DARK_WOOD: u8 = 180;
const RED: u8 = 124;
const BLUE: u8 = 25;
const DEEP_BLUE: u8 = 24;
const FADED: u8 = 95;
/// Block art is large enough to be seen in a fainter colour than a letter.
pub(super) const FADED_ART: u8 = 137;
const GOLD: u8 = 220;
const PURPLE: u8 = 90;
const GREEN: u8 = 28;

/// The colour of a piece: of its art, or of the token that bears its letter. White would be lost
/// on the light squares, so White's pieces are blue.
pub(super) const fn figure(figure: Figure) -> u8 {
    match figure.part {
        Part::Struck => RED,
        Part::Hidden => FADED,
        _ if figure.black => BLACK,
        Part::Caster => BLUE,
        Part::Uninvolved | Part::Blocker => DEEP_BLUE,
    }
}

pub(super) const fn stroke(kind: Kind) -> u8 {
    match kind {
        Kind::Attack => RED,
        Kind::Open | Kind::Blocked => DEEP_BLUE,
        Kind::Heading | Kind::Walk | Kind::OffBoard => BLACK,
    }
}

/// The colour of the cursor's square.
pub(super) const fn cursor(cursor: Cursor) -> u8 {
    if cursor.carries { 227 } else { 117 }
}

/// The colour of a square of the heat map, unless it keeps the board's own.
pub(super) fn heat(tone: Tone) -> Option<u8> {
    let (shades, level): (&[u8], _) = match tone {
        Tone::Neutral => return None,
        Tone::Good(level) => (&[151, 114, 77, 40], level),
        Tone::Danger(level) => (&[224, 217, 210, 203, 196, 160], level),
    };
    shades.iter().take(level).next_back().copied()
}

impl Theme {
    /// `ink` on `ground`, in the look with colour.
    pub(super) const fn on(self, ground: u8, ink: u8) -> Style {
        if self.color {
            Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground))
        } else {
            Style::new()
        }
    }

    /// A patch that stands out in every look.
    pub(super) const fn patch(self, ground: u8, ink: u8) -> Style {
        if self.color { self.on(ground, ink).bold() } else { Style::new().reversed().bold() }
    }

    pub(super) const fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::Missed | Mark::Chosen => self.patch(GOLD, BLACK),
            Mark::Extra => self.patch(PURPLE, WHITE),
        }
    }

    /// The open tab, and the chosen row of a list.
    pub const fn accent(self) -> Style {
        self.patch(LIGHT_WOOD, BLACK)
    }

    pub const fn answer(self) -> Style {
        self.patch(GOLD, BLACK)
    }

    pub const fn success(self) -> Style {
        self.patch(GREEN, WHITE)
    }

    /// Something went wrong.
    pub const fn alarm(self) -> Style {
        self.patch(RED, WHITE)
    }
}
