//! The one table of colours, for the text board, the pixel board and files.

use ratatui::style::{Color, Style};

use super::{StrokeKind, Theme, Tone};
use crate::diagnosis::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    rgb: u32,
    /// The nearest of a terminal's colours 16 to 255, which no terminal theme redefines.
    nearest: u8,
    /// In a drawing without colour, where every meaning is a black line.
    on_paper: u32,
}

const fn ground(rgb: u32, nearest: u8) -> Ink {
    Ink { rgb, nearest, on_paper: 0xff_ff_ff }
}

const fn line(rgb: u32, nearest: u8) -> Ink {
    Ink { rgb, nearest, on_paper: 0 }
}

pub(crate) const WHITE: Ink = ground(0xff_ff_ff, 231);
pub(crate) const BLACK: Ink = line(0x1c_1c_1c, 234);
pub(crate) const LIGHT_WOOD: Ink = ground(0xf3_df_bd, 223);
pub(super) const DARK_WOOD: Ink = Ink { on_paper: 0xe6_e6_e6, ..ground(0xc9_a0_77, 180) };
pub(super) const FRAME: Ink = ground(0x30_30_30, 236);
pub(super) const LABEL: Ink = line(0xff_f1_d9, 230);
pub(super) const FAINT_LABEL: Ink = line(0x94_94_94, 246);

pub(crate) const ATTACK: Ink = line(0xcf_3a_30, 167);
pub(super) const OPEN_RAY: Ink = line(0x17_4f_80, 24);
const BLACKS_RAY: Ink = line(0x17_59_30, 22);
pub(super) const OWN_RAY: Ink = line(0x86_19_8f, 90);
pub(super) const CURSOR: Ink = line(0x06_5f_2e, 22);
pub(super) const CARRYING: Ink = line(0x6d_28_d9, 56);

/// What lies under a piece.
pub(crate) const TARGET: Ink = ground(0xff_b8_4d, 214);
pub(super) const CASTER: Ink = ground(0x6b_9f_cf, 110);
pub(super) const BLOCKER: Ink = ground(0x85_90_99, 245);
/// Under a square that a replay has read.
pub(super) const LOOKED_AT: [Ink; 2] = [ground(0xe6_d3_f0, 189), ground(0xcb_b0_dd, 183)];
const MISSED: Ink = ground(0xff_f2_1f, 226);
const ADDED: Ink = ground(0xff_9e_f5, 219);
/// A white piece of block art has no outline, so it needs these in place of pale grounds.
pub(super) const DEEP_WOOD: Ink = ground(0xa8_7d_52, 137);
pub(super) const DEEP_TARGET: Ink = ground(0xd9_82_0b, 172);
pub(super) const DEEP_LOOKED_AT: Ink = ground(0xa3_80_c2, 140);

/// The two sides' pieces where they are hidden.
pub(super) const FADED_BLACK: Ink = ground(0x7d_6d_5b, 242);
pub(super) const FADED_WHITE: Ink = ground(0xe9_de_cb, 253);
/// A heat map's answer where nothing happens.
pub(super) const QUIET: Ink = line(0x5c_4a_38, 239);

pub(crate) const SUCCESS: Ink = line(0x1d_7a_3a, 28);
/// These two can be read on a dark background, and on a light one.
pub(crate) const TICK: Ink = line(0x1f_a3_45, 34);
pub(crate) const CROSS: Ink = line(0xf0_3e_33, 196);

#[rustfmt::skip]
const GOOD: [Ink; 4] = [
    ground(0xc4_e6_b0, 151), ground(0x8f_d1_7f, 114), ground(0x56_b8_5c, 77), ground(0x2c_9c_46, 34),
];
#[rustfmt::skip]
const DANGER: [Ink; 5] = [
    ground(0xfc_d5_c8, 224), ground(0xf9_ab_96, 217), ground(0xf5_80_67, 210),
    ground(0xec_57_42, 203), ground(0xdb_3a_2b, 196),
];

impl Ink {
    pub(super) const fn of_stroke(kind: StrokeKind) -> Self {
        match kind {
            StrokeKind::Attack => ATTACK,
            StrokeKind::BlackOpen => BLACKS_RAY,
            StrokeKind::Open | StrokeKind::Blocked => OPEN_RAY,
            StrokeKind::Heading | StrokeKind::Walk | StrokeKind::OffBoard => BLACK,
        }
    }

    /// A marked square's ground, which is the brightest on the board, and its badge.
    pub(super) const fn of_mark(mark: Mark) -> [Self; 2] {
        match mark {
            Mark::Missed => [MISSED, line(0xa3_48_06, 130)],
            Mark::Chosen => [MISSED, OPEN_RAY],
            Mark::Extra => [ADDED, OWN_RAY],
        }
    }

    /// A square of the heat map, unless it keeps the board's own colour.
    pub(super) fn of_heat(tone: Tone) -> Option<Self> {
        let (shades, level): (&[Self], _) = match tone {
            Tone::Neutral => return None,
            Tone::Good(level) => (&GOOD, level),
            Tone::Danger(level) => (&DANGER, level),
        };
        shades.iter().take(level).next_back().copied()
    }

    /// For a drawing: `#f3dfbd`.
    pub(super) fn hex(self, theme: Theme) -> String {
        format!("#{:06x}", if theme.color { self.rgb } else { self.on_paper })
    }

    /// For a terminal. The mono look sets no colour at all.
    pub const fn color(self, theme: Theme) -> Color {
        match (theme.color, theme.has_true_color) {
            (false, _) => Color::Reset,
            (true, false) => Color::Indexed(self.nearest),
            (true, true) => Color::from_u32(self.rgb),
        }
    }

    pub(super) const fn on(self, ground: Self, theme: Theme) -> Style {
        Style::new().fg(self.color(theme)).bg(ground.color(theme))
    }

    /// Text that stands out in every look.
    pub const fn patch_on(self, ground: Self, theme: Theme) -> Style {
        if theme.color { self.on(ground, theme).bold() } else { Style::new().reversed().bold() }
    }
}
