//! The ways to help with a task, in words.

use itertools::Itertools;

use crate::check::search::{Change, Reach};
use crate::check::{CompilerWarning, Fix, NamedLine};
use crate::solver::slip::Slip;
use crate::text::either;

#[derive(Clone)]
pub(crate) struct Help {
    pub words: String,
    /// The lines that it points at, each with its code or with what the compiler says of it.
    pub lines: Vec<(usize, String)>,
}

impl Help {
    fn plain(words: String) -> Self {
        Self { words, lines: Vec::new() }
    }

    pub(super) fn of_fix(fix: &Fix) -> Option<Self> {
        let (reach, lines) = fix.next.as_ref()?;
        let place = either(lines.iter().map(|NamedLine { number, change, .. }| match change {
            Change::Code | Change::Addition => format!("on line {number}"),
            Change::Indentation => format!("in the indentation of line {number}"),
            Change::MissingBefore => format!("(a missing line) before line {number}"),
            Change::MissingAfter => format!("(a missing line) after line {number}"),
        }));
        let words = match reach {
            Reach::AllCases => format!("One small change {place} makes it pass every case."),
            Reach::ThisBoard => {
                format!("A small change {place} gets this board right. There will be more to do.")
            }
            Reach::FirstOfSeveral => format!(
                "With {} small changes it passes every case. Start with one {place}.",
                fix.changes
            ),
        };
        Some(Self { words, lines: lines.iter().map(|it| (it.number, it.code.clone())).collect() })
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
