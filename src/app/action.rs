//! What goes into the app, and what comes out.

use tui_input::InputRequest;

use crate::board::{Direction, Piece};
use crate::check::Request;
use crate::solver::Puzzle;
use crate::store::Record;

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
    /// Go this many rows down the open list or page, or steps on in the trace.
    Step(isize),
    Browse(Menu),
    Trace,
    Heat,
    Random,
    Check,
    Help,
    /// Something from outside takes over: leave whatever is open.
    Interrupt,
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
    Position,
    Open,
    Save,
    Solution,
}

/// A list to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    Forms,
    Examples,
}

/// Something that the app needs done outside itself.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Keep this for the next launch.
    Keep(Record),
    /// Check the solution at this typed path.
    Check(String),
    Ask(Request),
    /// Send this to the clipboard.
    Copy(String),
    /// Read the file at this typed path.
    Open(String),
    Save {
        path: String,
        text: String,
        overwrite: bool,
    },
    Quit,
    Suspend,
}
