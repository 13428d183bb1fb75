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
pub(super) const RED: u8 = 160;
/// Under black art, which would be lost on the darker red.
pub(super) const LIGHT_RED: u8 = 203;
pub(super) const BLUE: u8 = 25;
pub(super) const LIGHT_BLUE: u8 = 32;
pub(super) const NAVY: u8 = 18;
pub(super) const FOREST: u8 = 22;
pub(super) const GREY: u8 = 246;
pub(super) const CHARCOAL: u8 = 236;
pub(super) const FADED: u8 = 95;
pub(super) const PURPLE: u8 = 90;
pub(super) const CURSOR: u8 = 117;
/// Under white art, which would be lost on the lighter blue.
pub(super) const DEEP_CURSOR: u8 = 39;
pub(super) const CARRYING: u8 = 214;
/// Under a piece that an answer missed, and one that it added. The second is for white art.
pub(super) const MISSED: [u8; 2] = [GOLD, 172];
pub(super) const ADDED: [u8; 2] = [213, 164];

/// Each is the colour of a light square, and of a dark one. White art needs the darker wood.
pub(super) const WOOD: [u8; 2] = [LIGHT_WOOD, 180];
pub(super) const WOOD_UNDER_ART: [u8; 2] = [180, 137];
pub(super) const UNDER_ATTACK: [u8; 2] = [217, 210];
pub(super) const SEEN: [u8; 2] = [183, 177];
pub(super) const SEEN_UNDER_ART: [u8; 2] = [182, 140];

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

    /// A patch that stands out in every look.
    pub const fn patch(self, ground: u8, ink: u8) -> Style {
        if self.color { self.on(ground, ink).bold() } else { Style::new().reversed().bold() }
    }
}
