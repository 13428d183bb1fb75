//! The styles of the screen round the board.

use ratatui::style::Style;

use crate::check::Sign;
use crate::picture::Theme;
use crate::picture::inks::{ATTACK, BLACK, CROSS, LIGHT_WOOD, SUCCESS, TARGET, TICK, WHITE};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();

impl Theme {
    /// The open tab, and the chosen row of a list.
    pub(super) const fn accent(self) -> Style {
        BLACK.patch_on(LIGHT_WOOD, self)
    }

    pub(super) const fn answer(self) -> Style {
        BLACK.patch_on(TARGET, self)
    }

    pub(super) const fn success(self) -> Style {
        WHITE.patch_on(SUCCESS, self)
    }

    /// A rung's sign.
    pub(super) const fn sign(self, sign: Sign) -> Style {
        match sign {
            Sign::Right => BOLD.fg(TICK.color(self)),
            Sign::Task => BOLD.fg(CROSS.color(self)),
            Sign::Later => FAINT,
        }
    }

    /// Something went wrong.
    pub(super) const fn alarm(self) -> Style {
        WHITE.patch_on(ATTACK, self)
    }
}
