//! The kinds of failure. The task, the help, a row, the summary and the praise all read this.

use serde_json::Value;

use super::Report;
use crate::check::child::Limit;
use crate::check::{Attempt, Fault, Rerun};
use crate::solver::slip::Returned;

/// How a solution fails on one board. Each `line` is of its own file, where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// One of our own rules has stopped it.
    Forbidden,
    /// It fails only after earlier calls.
    KeepsState { is_right_here: bool },
    /// It fails in one run, and not in another.
    Unsteady,
    /// It does not compile, or no board ever reached it.
    DoesNotLoad { line: Option<usize> },
    /// It has a name that does not exist, or the wrong parameters. No board is to blame for that.
    Miswritten { line: Option<usize> },
    /// It throws or crashes.
    Error { line: Option<usize>, is_bad_index: bool },
    /// It never ends.
    Hang,
    /// It returns nothing on every board.
    ReturnsNothing,
    /// It gives the same answer on every board, as far as the cases have run.
    OneAnswer,
    /// Its answer to this board is wrong.
    Wrong,
}

impl Failure {
    /// What a run on one board shows, in the light of the same solution's check. `None` if it is right.
    pub(super) fn of(attempt: &Attempt, report: Option<&Report>) -> Option<Self> {
        let rerun = report.and_then(|report| report.failure.as_ref()).map(|it| it.rerun);
        let function = report.and_then(|report| report.function.as_ref());
        let line = function.zip(attempt.fault()).and_then(|(it, fault)| it.line_in(fault.cause()?));
        Some(match (attempt.fault(), rerun) {
            (Some(Fault::Forbidden(_)), _) => Self::Forbidden,
            (_, Some(Rerun::AfterEarlierCalls)) => {
                Self::KeepsState { is_right_here: attempt.is_pass() }
            }
            _ if attempt.is_pass() => return None,
            (_, Some(Rerun::Unsteady)) => Self::Unsteady,
            _ if attempt.details.was_loading => {
                Self::DoesNotLoad { line: line.or(attempt.details.line) }
            }
            (Some(Fault::UnknownName(_)), _) => Self::Miswritten { line },
            (Some(Fault::Misfit { .. }), _) => {
                Self::Miswritten { line: function.map(|it| it.line) }
            }
            // A print in an endless loop breaks its limit before the time is up.
            (Some(Fault::Silent(_) | Fault::Broke(Limit::PrintedMebibytes(_))), _) => Self::Hang,
            (Some(fault), _) => Self::Error { line, is_bad_index: fault.is_bad_index() },
            (None, _) => match report.and_then(|report| report.one_answer.as_ref()) {
                Some(only) if *only == Returned::of(&Value::Null) => Self::ReturnsNothing,
                Some(only) if *only == attempt.returned() => Self::OneAnswer,
                _ => Self::Wrong,
            },
        })
    }

    /// Whether what is on the board brings it about, so that it has a rung of the ladder.
    pub const fn has_rung(self) -> bool {
        matches!(self, Self::Error { .. } | Self::Hang | Self::OneAnswer | Self::Wrong)
    }

    /// Whether looking at the board helps.
    pub const fn shows_on_board(self) -> bool {
        self.has_rung() || matches!(self, Self::KeepsState { .. } | Self::Unsteady)
    }

    /// Whether a board reached the solution at all.
    pub const fn has_board(self) -> bool {
        !matches!(self, Self::DoesNotLoad { .. })
    }

    /// Whether a changed copy could be seen to mend it.
    pub(in crate::check) const fn can_be_searched(self) -> bool {
        !matches!(self, Self::Forbidden | Self::Unsteady | Self::DoesNotLoad { .. })
    }
}
