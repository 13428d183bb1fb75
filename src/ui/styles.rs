//! The styles of the screen round the board.

use ratatui::style::Style;

use crate::picture::Theme;
use crate::picture::cells::palette::{BLACK, DEEP_RED, GOLD, LIGHT_WOOD, WHITE};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();

const GREEN: u8 = 28;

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

    /// Something went wrong.
    pub(super) const fn alarm(self) -> Style {
        self.patch(DEEP_RED, WHITE)
    }
}
