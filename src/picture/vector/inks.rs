//! The colours of the drawing.

use crate::diagnosis::Mark;
use crate::picture::{StrokeKind, Theme, Tone};

pub(super) struct Inks {
    pub light: &'static str,
    pub dark: &'static str,
    /// The lines between the squares.
    pub grid: &'static str,
    /// The pixel board's frame, and the labels on it in each notation.
    pub frame: &'static str,
    pub label: &'static str,
    pub faint_label: &'static str,
    /// The disc under a target, and the box under a blocker.
    pub target: &'static str,
    pub blocker: &'static str,
    /// The tile under a square that a replay has looked at.
    pub looked: &'static str,
    pub attack: &'static str,
    open: &'static str,
    bishop_open: &'static str,
    missed: &'static str,
    extra: &'static str,
}

pub(super) const BLACK: &str = "#000";
pub(super) const WHITE: &str = "#fff";

const WOOD: Inks = Inks {
    light: "#f3dfbd",
    dark: "#c9a077",
    grid: "none",
    frame: "#303030",
    label: "#fff1d9",
    faint_label: "#949494",
    target: "#ffb84d",
    blocker: "#7f98ab",
    looked: "#dcb8f5",
    attack: "#c81e1e",
    open: "#1b5e94",
    bishop_open: "#1d6b3a",
    missed: "#b45309",
    extra: "#86198f",
};

/// Every meaning is a black line, so a photocopier may drop the grey of the dark squares.
const PAPER: Inks = Inks {
    light: WHITE,
    dark: "#e6e6e6",
    grid: BLACK,
    frame: WHITE,
    label: BLACK,
    faint_label: BLACK,
    target: WHITE,
    blocker: WHITE,
    looked: WHITE,
    attack: BLACK,
    open: BLACK,
    bishop_open: BLACK,
    missed: BLACK,
    extra: BLACK,
};

impl Inks {
    pub const fn of(theme: Theme) -> &'static Self {
        if theme.color { &WOOD } else { &PAPER }
    }

    pub const fn stroke(&self, kind: StrokeKind) -> &'static str {
        match kind {
            StrokeKind::Attack => self.attack,
            StrokeKind::BishopOpen => self.bishop_open,
            StrokeKind::Open | StrokeKind::Blocked => self.open,
            StrokeKind::Heading | StrokeKind::Walk | StrokeKind::OffBoard => BLACK,
        }
    }

    pub const fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Missed => self.missed,
            Mark::Extra => self.extra,
            Mark::Chosen => self.open,
        }
    }
}

/// The tile of a square of the heat map, if it has one.
pub(super) fn heat(tone: Tone, theme: Theme) -> Option<&'static str> {
    let (shades, level): (&[&str], _) = match tone {
        Tone::Good(level) if theme.color => (&["#c4e6b0", "#8fd17f", "#56b85c", "#2c9c46"], level),
        Tone::Danger(level) if theme.color => {
            (&["#fcd5c8", "#f9ab96", "#f58067", "#ec5742", "#db3a2b", "#c92a20"], level)
        }
        Tone::Neutral | Tone::Good(_) | Tone::Danger(_) => return None,
    };
    shades.iter().take(level).next_back().copied()
}
