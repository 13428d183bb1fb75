//! The words for what a check has found. Nothing is decided by looking at them.

use std::fmt;

use itertools::Itertools;

use crate::check::child::Limit;
use crate::check::search::Change;
use crate::check::{Attempt, Details, Fault, Fix, NamedLine, Report, Rerun, Verdict};
use crate::diagnosis;
use crate::solver::slip::Slip;
use crate::text::{either, excerpt};
use crate::words::grouped;

const FLUSH_ADVICE: &str = "A command must write one JSON line for each line that it reads, and flush it; debugging goes to standard error";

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

impl Slip {
    /// What its answers are like.
    pub fn sentence(&self) -> String {
        format!("It acts as if it {}.", self.act)
    }
}

impl Fix {
    /// The sentence above the code of its first lines, or on why the search has found none.
    pub fn heading(&self) -> Option<String> {
        let place = |(index, line): (usize, &NamedLine)| {
            let needs_on =
                self.changes == 1 && (index == 0 || self.first[index - 1].change != Change::Code);
            match (line.change, line.number, self.changes) {
                (Change::Code, number, _) if needs_on => format!("on line {number}"),
                (Change::Code, number, _) => format!("line {number}"),
                (Change::Indentation, number, 1) => format!("in the indentation of line {number}"),
                (Change::Indentation, number, _) => format!("the indentation of line {number}"),
                (Change::MissingBefore, number, 1) => {
                    format!("(a missing line) before line {number}")
                }
                (Change::MissingBefore, number, _) => {
                    format!("a missing line before line {number}")
                }
                (Change::MissingAfter, number, 1) => {
                    format!("(a missing line) after line {number}")
                }
                (Change::MissingAfter, number, _) => format!("a missing line after line {number}"),
            }
        };
        let places = either(self.first.iter().enumerate().map(place));
        let several =
            |count| format!("{count} small changes make it pass every case. Start with {places}:");
        match self.changes {
            0 => self.ran_out_of_time.then(|| "The search for its lines ran out of time.".into()),
            1 => Some(format!("One small change {places} makes it pass every case:")),
            2 => Some(several("Two")),
            3 => Some(several("Three")),
            _ => Some(several("Four")),
        }
    }
}

impl Attempt {
    /// What it returned, written as the solver's answers are.
    pub(super) fn shown(&self) -> String {
        match (&self.verdict, &self.got) {
            (Verdict::Wrong(mistake), _) => mistake.given.clone(),
            (_, Some(got)) => diagnosis::shown(got),
            (_, None) => "no answer".to_owned(),
        }
    }

    /// What went wrong, in sentences about `subject`, after any error of the file's top level.
    pub(super) fn sentences(&self, subject: &str) -> String {
        let Details { was_loading, line, clue, load_errors, .. } = &self.details;
        let warning = load_errors.first().map(|error| {
            format!("Warning: top-level code failed: {}.", error.trim_end_matches('.'))
        });
        let stage = match (was_loading, line) {
            (true, Some(line)) => {
                format!(", while its file was loading, in the statement on line {line}")
            }
            (true, None) => ", while its file was loading".to_owned(),
            (false, _) => String::new(),
        };
        let own = match &self.verdict {
            Verdict::Pass | Verdict::Unfinished => None,
            Verdict::Wrong(mistake) => Some(format!("{subject} {}.", mistake.words)),
            Verdict::Failed(fault) => Some(format!("{subject} {fault}{stage}.")),
        };
        [own, clue.clone(), warning].into_iter().flatten().join(" ")
    }
}

impl Report {
    /// What limits the worth of the verdict.
    pub fn warnings(&self) -> Vec<String> {
        let top_level = self.load_errors.iter().map(|it| format!("top-level code failed: {it}"));
        top_level.chain(self.caveat.map(str::to_owned)).collect()
    }

    /// Words to put after a verdict if a file ran with all the user's rights, and else nothing.
    pub fn if_not_confined(&self) -> &'static str {
        if self.is_confined || self.function.is_none() { "" } else { " (not confined)" }
    }

    /// What a pass shows, in words to follow its label.
    pub fn worth_of_pass(&self) -> String {
        let worth = if !self.warnings().is_empty() {
            "But see the warning."
        } else if !self.puzzle.has_others() {
            "That is every position."
        } else {
            "They are a large sample of all positions."
        };
        format!("all {} cases were right. {worth}", grouped(self.cases))
    }

    /// How far it got, if it is unfinished.
    pub fn how_far(&self) -> Option<String> {
        let score = self.score.filter(|_| self.is_unfinished())?;
        let (done, total) = (grouped(score.tried), grouped(score.total));
        Some(format!(
            "It was right on the first {done} of {total} cases, and too slow to wait for the rest. \
             `rayboard check` on this file alone waits for it."
        ))
    }

    /// What running its failing board again has shown, if that is worth telling.
    pub(super) fn words_for_rerun(&self) -> Option<String> {
        Some(match self.failure.as_ref()?.rerun {
            Rerun::Unconfirmed | Rerun::Smallest | Rerun::WhileLoading => return None,
            Rerun::Unshrunk => "Shrinking ran out of time, so a smaller board may fail too.".into(),
            Rerun::AfterEarlierCalls => format!(
                "It fails only after earlier calls, so it keeps state between them: look for {}.",
                self.function.as_ref().map_or("a global variable", |it| it.places_for_state)
            ),
            Rerun::Unsteady => "It is unsteady: run again, it did not fail in the same way.".into(),
        })
    }
}
