//! Why a run gave no answer.

use std::process::ExitStatus;
use std::time::Duration;

use crate::check::child::Limit;
use crate::solver::slip::Returned;

/// Each text is the runtime's own. `wording` has our words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// An exception, which the driver survives.
    Threw(String),
    /// An exception for an index off the board, such as `board[8]`.
    BadIndex(String),
    /// An exception for a name or a module that does not exist.
    UnknownName(String),
    /// The function does not take the puzzle's arguments.
    Misfit {
        cause: String,
        signature: String,
    },
    NotJson(String),
    /// The process ended with this report of a crash.
    Crashed(String),
    Ended(ExitStatus),
    Broke(Limit),
    /// Nothing came in this time.
    Silent(Duration),
    /// Nothing came in this time from a user's command, which may only have forgotten to flush.
    SilentCommand(Duration),
}

impl Fault {
    pub const fn is_timeout(&self) -> bool {
        matches!(self, Self::Silent(_) | Self::SilentCommand(_))
    }

    /// What stands for it when it is compared with a slip.
    pub(super) const fn returned(&self) -> Returned {
        if let Self::BadIndex(_) = self { Returned::BadIndex } else { Returned::Other }
    }

    /// Whether the process can go on to the next case.
    pub const fn is_survived(&self) -> bool {
        matches!(self, Self::Threw(_) | Self::BadIndex(_) | Self::UnknownName(_))
    }
}
