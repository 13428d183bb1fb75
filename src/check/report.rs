//! What a check has found.

use super::{Judgement, Verdict, cases};
use crate::solver::{Position, Puzzle};

pub(crate) struct Report {
    pub puzzle: Puzzle,
    /// The function that ran, unless the solution is a command.
    pub function: Option<Function>,
    /// How many cases ran, the failing one included.
    pub cases: usize,
    /// What limits the worth of the verdict: top-level errors, and what the toolchain lacks.
    pub warnings: Vec<String>,
    pub failure: Option<Failure>,
}

#[derive(Clone)]
pub(crate) struct Function {
    /// With its class, if it has one.
    pub name: String,
    pub file: String,
    pub line: usize,
}

impl Report {
    pub fn verdict(&self) -> &Verdict {
        self.failure.as_ref().map_or(&Verdict::Pass, |failure| &failure.judgement.verdict)
    }

    /// What went wrong, or what a pass shows, in words to follow its label.
    pub fn sentences(&self) -> String {
        if let Some(failure) = &self.failure {
            return failure.sentences();
        }
        let worth = if !self.warnings.is_empty() {
            "But see the warning."
        } else if cases::is_exhaustive(self.puzzle) {
            "That is every position, so it is proven."
        } else {
            "That is good evidence, not a proof."
        };
        format!("all {} cases were right. {worth}", self.cases)
    }
}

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

impl Failure {
    fn sentences(&self) -> String {
        let caveat = match self.finding {
            Finding::Smallest | Finding::WhileLoading => "",
            Finding::Unshrunk => " Shrinking ran out of time, so a smaller board may fail too.",
            Finding::AfterEarlierCalls => {
                " It fails only after earlier calls, so it keeps state between them: look for a global or static variable."
            }
            Finding::Unsteady => {
                " It is unsteady: this did not repeat. Look for randomness, timing or a variable that is never set."
            }
        };
        self.judgement.sentences("The solution") + caveat
    }
}
