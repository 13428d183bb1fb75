//! What goes into the app, and what comes out.

use std::path::PathBuf;

use super::Edit;
use crate::board::{Direction, Piece};
use crate::check::Request;
use crate::replay::Leap;
use crate::solver::Position;
use crate::store::Record;

/// Something that the user asks for, whatever key it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Leave whatever is open, and do this on the board.
    Do(Command),
    /// Go this many rows down the open list or page, or steps on in the trace or the replay.
    Advance(isize),
    /// Go to the replay's next step of this kind.
    LeapOn(Leap),
    LeapBack(Leap),
    Edit(Edit),
    Accept,
    Cancel,
    /// A key of the bare board, which a quiz keeps from it.
    NotInQuiz,
    QuitNow,
    Suspend,
}

/// Something to do on the bare board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    Place(Piece),
    Cycle,
    Remove,
    PickUp,
    Clear,
    Undo,
    Redo,
    /// Open the tab at this index.
    Switch(usize),
    /// Go this many tabs to the right.
    Tab(isize),
    /// Go this many examples onwards.
    Next(isize),
    Prompt(Topic),
    Browse(Menu),
    Trace,
    Heat,
    Random,
    Check,
    Prints,
    Replay,
    Quiz,
    /// In the quiz, mark the piece under the cursor.
    Mark,
    Help,
    /// Go from the pixel board to the text board, or back.
    SwitchBoard,
    Quit,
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

/// Something that the app needs done outside itself. A path is as the user typed it.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Keep this for the next launch.
    Keep(Record),
    /// Take the file at this path as the solution.
    UseSolution(String),
    /// Write the open puzzle's starter to this path, and take it as the solution.
    WriteStarter(String),
    /// Tell of every save of this file, and no longer of another.
    Watch(PathBuf),
    Request(Request),
    /// Send this to the clipboard.
    Copy(String),
    /// Read the positions in the file at this path.
    Open(String),
    Save(Save),
    SwitchBoard,
    Quit,
    Suspend,
}

/// A board to write to a file.
#[derive(Debug, PartialEq)]
pub(crate) struct Save {
    pub path: String,
    pub position: Position,
    pub overwrite: bool,
}
