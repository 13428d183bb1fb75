//! What a check has found.

use super::{Judgement, Verdict};
use crate::solver::slip::{Cause, Slip};
use crate::solver::{Position, Puzzle};

#[derive(Clone)]
pub(crate) struct Report {
    pub puzzle: Puzzle,
    /// The function that ran, unless the solution is a command.
    pub function: Option<Function>,
    /// How many cases ran up to the first that failed, that one included.
    pub cases: usize,
    /// The errors of the file's top-level code.
    pub load_errors: Vec<String>,
    /// How the toolchain is less strict than the site, if it is.
    pub lack: Option<&'static str>,
    pub failure: Option<Failure>,
    /// `None` while the cases after the first failure are still running.
    pub score: Option<Score>,
    pub cause: Option<Cause>,
}

#[derive(Clone)]
pub(crate) struct Function {
    /// With its class, if it has one.
    pub name: String,
    pub file: String,
    pub line: usize,
    /// Where its language can keep a value from one call to the next.
    pub hiding_places: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub passed: usize,
    pub tried: usize,
    /// How many cases there are.
    pub total: usize,
}

impl Score {
    pub const fn is_partial(self) -> bool {
        self.tried < self.total
    }
}

impl Report {
    pub fn verdict(&self) -> &Verdict {
        self.failure.as_ref().map_or(&Verdict::Pass, |failure| &failure.judgement.verdict)
    }

    /// The slips of its cause, if one is proved.
    pub fn slips(&self) -> &[Slip] {
        self.cause.as_ref().map_or(&[], |cause| &cause.slips)
    }
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub position: Position,
    pub judgement: Judgement,
    pub finding: Finding,
}

/// What is known of a failing board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    /// It fails alone, and no piece can go.
    Smallest,
    /// It fails alone, and shrinking ran out of time.
    Unshrunk,
    /// It passes alone, and fails whenever the earlier cases come before it.
    AfterEarlierCalls,
    /// It failed once, and that did not repeat.
    Unsteady,
    /// The solution failed before any board reached it.
    WhileLoading,
}
