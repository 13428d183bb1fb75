//! The styles of the screen round the board.

use ratatui::style::{Color, Style};

use crate::check::Sign;
use crate::picture::Theme;
use crate::picture::cells::palette::{BLACK, DEEP_RED, GOLD, LIGHT_WOOD, WHITE};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();

const GREEN: u8 = 28;
/// These two can be read on a dark background, and on a light one.
const GREEN_INK: u8 = 34;
const RED_INK: u8 = 196;

impl Theme {
    /// The open tab, and the chosen row of a list.
    pub(super) const fn accent(self) -> Style {
        self.patch(LIGHT_WOOD, BLACK)
    }

    pub(super) const fn answer(self) -> Style {
        self.patch(GOLD, BLACK)
    }

    pub(super) const fn success(self) -> Style {
        self.patch(GREEN, WHITE)
    }

    /// A rung's sign.
    pub(super) const fn sign(self, sign: Sign) -> Style {
        match sign {
            Sign::Right if self.color => BOLD.fg(Color::Indexed(GREEN_INK)),
            Sign::Task if self.color => BOLD.fg(Color::Indexed(RED_INK)),
            Sign::Right | Sign::Task => BOLD,
            Sign::Later => FAINT,
        }
    }

    /// Something went wrong.
    pub(super) const fn alarm(self) -> Style {
        self.patch(DEEP_RED, WHITE)
    }
}
