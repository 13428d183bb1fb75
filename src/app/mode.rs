//! What the app is in the middle of. Each mode carries its own data.

use tui_input::Input;

use super::Topic;
use crate::board::Square;

pub(crate) enum Mode {
    Board,
    /// The piece from this square follows the cursor. The desk changes when it is put down.
    Carry(Square),
    Prompt(Topic, Input),
    Confirm(Question),
    /// A page of text, scrolled down by so many lines.
    Page(Page, usize),
}

/// What Enter would go ahead with.
pub(crate) enum Question {
    Quit,
}

/// A text that takes the whole window.
pub(crate) enum Page {
    Help,
}

/// The status line's message. It lasts until the next action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    pub text: String,
    pub is_error: bool,
}
