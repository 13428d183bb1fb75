//! The colours of the text board.
//!
//! They are palette entries 16 to 255, which no terminal theme redefines, and wherever one colour
//! of a cell is set the other is too. The mono look sets no colour at all.

use ratatui::style::{Color, Style};

use crate::picture::{Theme, Tone};

pub(crate) const BLACK: u8 = 16;
pub(crate) const WHITE: u8 = 231;
pub(crate) const LIGHT_WOOD: u8 = 223;
pub(crate) const GOLD: u8 = 220;
pub(crate) const DEEP_RED: u8 = 124;
pub(super) const LIGHT_RED: u8 = 203;
pub(super) const BLUE: u8 = 39;
pub(super) const NAVY: u8 = 18;
pub(super) const FOREST: u8 = 22;
pub(super) const GREY: u8 = 246;
pub(super) const CHARCOAL: u8 = 236;
pub(super) const PURPLE: u8 = 90;
/// The two sides' pieces where they are hidden.
pub(super) const FADED_BLACK: u8 = 242;
pub(super) const FADED_WHITE: u8 = 253;
pub(super) const CURSOR: u8 = 21;
pub(super) const CARRYING: u8 = 91;
pub(super) const FRAME: u8 = 236;
pub(super) const LABEL: u8 = 230;
pub(super) const FAINT_LABEL: u8 = 246;
/// Under a piece that an answer missed, and one that it added. The second is for white art.
pub(super) const MISSED: [u8; 2] = [GOLD, 172];
pub(super) const ADDED: [u8; 2] = [213, 164];

/// Each is the colour of a light square, and of a dark one.
pub(super) const WOOD: [u8; 2] = [LIGHT_WOOD, 180];
pub(super) const UNDER_ATTACK: [u8; 2] = [217, 210];
pub(super) const SEEN: [u8; 2] = [183, 177];
/// White art would be lost on the wood, and on a square that was seen. These take their place.
pub(super) const UNDER_WHITE: [u8; 2] = [137, 140];

/// The colour of a square of the heat map, unless it keeps the board's own.
pub(super) fn heat(tone: Tone) -> Option<u8> {
    let (shades, level): (&[u8], _) = match tone {
        Tone::Neutral => return None,
        Tone::Good(level) => (&[151, 114, 77, 40], level),
        Tone::Danger(level) => (&[224, 217, 210, 209, 203], level),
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

    /// The colour of a line: without colour, that of the terminal's text.
    pub(super) const fn ink(self, ink: u8) -> Color {
        if self.color { Color::Indexed(ink) } else { Color::Reset }
    }

    /// A patch that stands out in every look.
    pub const fn patch(self, ground: u8, ink: u8) -> Style {
        if self.color { self.on(ground, ink).bold() } else { Style::new().reversed().bold() }
    }
}
