//! What goes into the app, and what comes out.

use tui_input::InputRequest;

use crate::board::{Direction, Piece};
use crate::solver::Puzzle;

/// Something that the user asks for, whatever key it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    Place(Piece),
    Cycle,
    Remove,
    Carry,
    Clear,
    Undo,
    Redo,
    Switch(Puzzle),
    /// Go this many tabs to the right.
    Tab(isize),
    /// Go this many examples onwards.
    Next(isize),
    Ask(Topic),
    Edit(InputRequest),
    /// Go this many rows down the open list or page.
    Step(isize),
    Help,
    Accept,
    Cancel,
    Quit,
    QuitNow,
    Suspend,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Square,
}

/// Something that the app needs done outside itself.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    Quit,
    Suspend,
}
