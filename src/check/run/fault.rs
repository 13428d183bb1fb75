//! Why a run gave no answer.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::crash;
use crate::check::child::Limit;
use crate::solver::slip::Returned;
use crate::text::excerpt;

const FLUSH_ADVICE: &str = "A command must write one JSON line for each line that it reads, and flush it; debugging goes to standard error";

/// Each text is the runtime's own.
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
    /// One of our own rules has stopped it. The text names the rule, and the way round it.
    Forbidden(String),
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

    /// The runtime's words for an exception or a crash.
    pub fn cause(&self) -> Option<&str> {
        match self {
            Self::Threw(cause)
            | Self::BadIndex(cause)
            | Self::UnknownName(cause)
            | Self::Crashed(cause) => Some(cause),
            _ => None,
        }
    }

    pub fn is_bad_index(&self) -> bool {
        matches!(self, Self::BadIndex(_))
            || matches!(self, Self::Crashed(cause) if cause.starts_with(crash::BAD_INDEX))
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

/// Words that finish "the solution ...".
impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Threw(cause)
            | Self::BadIndex(cause)
            | Self::UnknownName(cause)
            | Self::Crashed(cause) => {
                write!(out, "failed: {}", cause.trim_end_matches('.'))
            }
            Self::Forbidden(cause) => write!(out, "was stopped by a rule of the check: {cause}"),
            Self::Broke(Limit::WrittenMebibytes(most)) => {
                write!(out, "wrote more than {most} MiB of files")
            }
            Self::Misfit { cause, signature } => {
                write!(out, "cannot be called: {cause}. {signature}")
            }
            Self::NotJson(text) => write!(out, "answered {}, which is not JSON", excerpt(text)),
            Self::Ended(status) => write!(out, "ended without an answer ({status})"),
            Self::Broke(Limit::PrintedMebibytes(most)) => {
                write!(out, "printed more than {most} MiB for one case")
            }
            Self::Broke(Limit::MemoryMebibytes(most)) => {
                write!(out, "used more than {most} MiB of memory")
            }
            Self::Broke(Limit::Processes(most)) => {
                write!(out, "started more than {most} processes")
            }
            Self::Silent(time) => write!(out, "gave no answer in {} s", time.as_secs_f64()),
            Self::SilentCommand(time) => write!(out, "{}. {FLUSH_ADVICE}", Self::Silent(*time)),
        }
    }
}
