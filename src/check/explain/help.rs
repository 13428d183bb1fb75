//! The ways to help with a task, in words.

use std::fmt;

use itertools::Itertools;

use super::Report;
use crate::check::search::{Change, Reach};
use crate::check::{CompilerWarning, Function};
use crate::solver::slip::Slip;
use crate::text::either;

#[derive(Clone)]
pub(crate) struct Help {
    pub words: String,
    /// The lines that it points at, each with its code or with what the compiler says of it.
    pub lines: Vec<(usize, String)>,
}

/// Its words, and then each line after its number.
impl fmt::Display for Help {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Some(self.words.clone()).filter(|words| !words.is_empty());
        let lines = self.lines.iter().map(|(number, text)| format!("{number:3}  {text}"));
        words.into_iter().chain(lines).format("\n").fmt(out)
    }
}

impl Help {
    fn plain(words: String) -> Self {
        Self { words, lines: Vec::new() }
    }

    /// Only the code of these lines.
    pub(super) fn quoting(function: &Function, lines: impl IntoIterator<Item = usize>) -> Self {
        let lines = lines.into_iter().filter_map(|line| Some((line, function.code_on(line)?)));
        Self { words: String::new(), lines: lines.collect() }
    }

    pub(super) fn of_fix(Report { fix, function, .. }: &Report) -> Option<Self> {
        let (reach, changes) = fix.next.as_ref()?;
        let place = either(changes.iter().map(|(number, change)| match change {
            Change::Code | Change::Addition => format!("on line {number}"),
            Change::Indentation => format!("in the indentation of line {number}"),
            Change::MissingBefore => format!("(a missing line) before line {number}"),
            Change::MissingAfter => format!("(a missing line) after line {number}"),
        }));
        let words = match (reach, changes.first()?) {
            (Reach::AllCases, _) => format!("One small change {place} makes it pass every case."),
            (Reach::ThisBoard, (number, change)) => format!(
                "Look at line {number} first. {} gets this board right, but the mistake may lie \
                 elsewhere.",
                match change {
                    Change::Code | Change::Addition => "A change there",
                    Change::Indentation => "Another indentation",
                    Change::MissingBefore => "One more line before it",
                    Change::MissingAfter => "One more line after it",
                }
            ),
            (Reach::FirstOfSeveral, _) => format!(
                "With {} small changes it passes every case. Start with one {place}.",
                fix.changes
            ),
        };
        Some(Self { words, ..Self::quoting(function.as_ref()?, changes.iter().map(|it| it.0)) })
    }

    /// That it has one answer, once all the cases have shown it.
    pub(super) fn of_one_answer(report: &Report, answer: &str) -> Option<Self> {
        report.score.map(|_| Self::plain(format!("It answers {answer} on every board.")))
    }

    pub(super) fn of_warnings(warnings: &[CompilerWarning]) -> Option<Self> {
        let lines = warnings.iter().map(|it| (it.line, it.words.clone())).collect();
        (!warnings.is_empty()).then(|| Self { words: "The compiler warns:".into(), lines })
    }

    pub(super) fn of_slips(slips: &[&Slip]) -> Option<Self> {
        (!slips.is_empty()).then(|| Self::plain(slips.iter().map(|it| it.sentence()).join(" ")))
    }

    pub(super) fn of_hint(hint: &str) -> Self {
        Self::plain(format!("Hint: {hint}"))
    }
}
