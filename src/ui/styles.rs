//! The styles of the screen round the board.

use ratatui::style::Style;

use crate::check::Sign;
use crate::picture::Theme;
use crate::picture::inks::{ATTACK, BLACK, CROSS, LIGHT_WOOD, SUCCESS, TARGET, TICK, WHITE};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();

/// The open tab, and the chosen row of a list.
pub(super) const fn accent(theme: Theme) -> Style {
    BLACK.patch_on(LIGHT_WOOD, theme)
}

pub(super) const fn answer(theme: Theme) -> Style {
    BLACK.patch_on(TARGET, theme)
}

pub(super) const fn success(theme: Theme) -> Style {
    WHITE.patch_on(SUCCESS, theme)
}

/// A rung's sign.
pub(super) const fn sign(theme: Theme, sign: Sign) -> Style {
    match sign {
        Sign::Right => BOLD.fg(TICK.color(theme)),
        Sign::Task => BOLD.fg(CROSS.color(theme)),
        Sign::Later => FAINT,
    }
}

/// Something went wrong.
pub(super) const fn alarm(theme: Theme) -> Style {
    WHITE.patch_on(ATTACK, theme)
}
