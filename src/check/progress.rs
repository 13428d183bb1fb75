//! How a check is going.

use super::Report;
use crate::words::grouped;

/// How far a check has come.
#[derive(Clone)]
pub(crate) enum Progress {
    Starting,
    Running {
        done: usize,
        total: usize,
    },
    Shrinking,
    /// The verdict is known. This is the report so far.
    Explaining(Box<Report>),
}

/// Who is told how a check is going. It is called on more than one thread.
pub(crate) type Listener<'a> = &'a (dyn Fn(Progress) + Sync);

impl Progress {
    /// From 0 to 100.
    pub fn percent(&self) -> u8 {
        match self {
            Self::Starting => 0,
            Self::Running { done, total } => {
                u8::try_from(100 * done / total.max(&1)).unwrap_or(100)
            }
            Self::Shrinking | Self::Explaining(_) => 100,
        }
    }

    pub fn words(&self) -> String {
        match self {
            Self::Starting => "starting".to_owned(),
            &Self::Running { done, total } => format!("{} of {}", grouped(done), grouped(total)),
            Self::Shrinking => "shrinking".to_owned(),
            Self::Explaining(_) => "finding out why".to_owned(),
        }
    }
}
