//! The words for what a check has found. Nothing is decided by looking at them.

use std::fmt;

use crate::check::run::{Limit, is_exhaustive};
use crate::check::{Fault, Finding, Judgement, Progress, Report, Score, Verdict};
use crate::diagnosis;
use crate::solver::slip::Slip;
use crate::text::excerpt;
use crate::words::grouped;

const FLUSH_ADVICE: &str = "A command must write one JSON line for each line that it reads, and flush it; debugging goes to standard error";

/// Words that finish "the solution ...".
impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Threw(cause) | Self::UnknownName(cause) | Self::Crashed(cause) => {
                write!(out, "failed: {}", cause.trim_end_matches('.'))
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

/// "9,204 of 11,630"
impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let partial = if self.is_partial() { " (partial)" } else { "" };
        out.pad(&format!("{} of {}{partial}", grouped(self.passed), grouped(self.tried)))
    }
}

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

impl Slip {
    /// What the code does.
    pub fn sentence(&self) -> String {
        format!("It acts as if it {}.", self.act)
    }

    /// That, and where such a slip usually sits.
    pub fn sentences(&self) -> String {
        format!("{} {}", self.sentence(), self.advice)
    }
}

impl Judgement {
    /// What it returned, written as the solver's answers are.
    pub fn shown(&self) -> String {
        self.got.as_ref().map_or_else(|| "no answer".to_owned(), diagnosis::shown)
    }

    /// How it did, in a sentence about `subject`.
    pub fn sentence(&self, subject: &str) -> String {
        let stage = if self.details.was_loading { ", while its file was loading" } else { "" };
        match &self.verdict {
            Verdict::Pass => format!("{subject} is right."),
            Verdict::Wrong(mistake) => format!("{subject} {}.", mistake.words),
            Verdict::Failed(fault) => match &self.details.clue {
                Some(clue) => format!("{subject} {fault}. {clue}"),
                None => format!("{subject} {fault}{stage}."),
            },
        }
    }

    /// The same after the first top-level error, if there was one.
    pub fn sentences(&self, subject: &str) -> String {
        let cause = self.details.load_errors.first().map(|error| {
            format!("Likely cause: top-level code failed: {}. ", error.trim_end_matches('.'))
        });
        cause.unwrap_or_default() + &self.sentence(subject)
    }
}

impl Report {
    /// What limits the worth of the verdict.
    pub fn warnings(&self) -> Vec<String> {
        let top_level = self.load_errors.iter().map(|it| format!("top-level code failed: {it}"));
        top_level.chain(self.caveat.map(str::to_owned)).collect()
    }

    /// What went wrong, or what a pass shows, in words to follow its label.
    pub fn sentences(&self) -> String {
        let Some(failure) = &self.failure else {
            let worth = if !self.warnings().is_empty() {
                "But see the warning."
            } else if is_exhaustive(self.puzzle) {
                "That is every position, so it is proven."
            } else {
                "That is good evidence, not a proof."
            };
            return format!("all {} cases were right. {worth}", self.cases);
        };
        let diagnosis = failure.judgement.sentences("The solution");
        match failure.finding {
            Finding::Smallest | Finding::WhileLoading => diagnosis,
            Finding::Unshrunk => {
                format!("{diagnosis} Shrinking ran out of time, so a smaller board may fail too.")
            }
            Finding::AfterEarlierCalls => format!(
                "{diagnosis} It fails only after earlier calls, so it keeps state between them: look for {}.",
                self.function.as_ref().map_or("a global variable", |it| it.hiding_places)
            ),
            Finding::Unsteady => format!(
                "{diagnosis} It is unsteady: this did not repeat. Look for randomness, timing or a variable that is never set."
            ),
        }
    }
}
