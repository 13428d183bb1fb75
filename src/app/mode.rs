//! What the app is in the middle of. Each mode carries its own data.

use super::{Field, Menu, Save, Topic};
use crate::board::Square;
use crate::notation::Case;

pub(crate) enum Mode {
    Board,
    /// The piece from this square follows the cursor. The desk changes when it is put down.
    Carry(Square),
    Prompt(Topic, Field),
    /// A question, which the status line asks.
    Confirm(Question),
    /// The trace, at this step.
    Trace(usize),
    /// The solution's replay, at this step.
    Replay(usize),
    /// A list, and its chosen row.
    Menu(Menu, usize),
    /// A page of text, scrolled down by so many lines.
    Page(Page, usize),
}

/// What Enter would go ahead with.
pub(crate) enum Question {
    Quit,
    Overwrite(Save),
    Load(Vec<Case>),
    /// At this typed path.
    WriteStarter(String),
}

/// A text that takes the whole window.
pub(crate) enum Page {
    /// With the view that it lies over.
    Help(Box<Mode>),
    /// What was sent to the clipboard, to select by hand if the terminal ignored that.
    Copied(String),
    /// What the solution printed for the board on show.
    Prints,
}

/// The status line's message. It lasts until the next action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    pub text: String,
    pub is_error: bool,
}
