//! A copy of a solution with some changes, which knows the user's line behind each of its own.

use itertools::Itertools;
use serde::Deserialize;

/// What the learner is told of a change.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Code,
    /// Code that is put round a value, which can also make up for a mistake elsewhere.
    Addition,
    Indentation,
    MissingBefore,
    MissingAfter,
}

#[derive(Clone)]
pub(super) struct ChangedCopy<'a> {
    original: &'a str,
    /// Each line, after the number of the original's line that it comes from.
    lines: Vec<(usize, String)>,
    /// In the order in which they were made, each with the original's line.
    pub changes: Vec<(usize, Change)>,
}

impl<'a> ChangedCopy<'a> {
    pub fn unchanged(original: &'a str) -> Self {
        let lines = (1..).zip(original.split('\n').map(str::to_owned)).collect();
        Self { original, lines, changes: Vec::new() }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| &line.1).join("\n")
    }

    /// The original's line that was changed last.
    pub fn latest_line(&self) -> Option<usize> {
        self.changes.last().map(|change| change.0)
    }

    /// With one line or more in place of the copy's line `number`.
    pub fn with(&self, number: usize, text: &str, change: Change) -> Option<Self> {
        let (mut copy, index) = (self.clone(), number.checked_sub(1)?);
        let origin = self.lines.get(index)?.0;
        copy.lines.splice(index..=index, text.split('\n').map(|line| (origin, line.to_owned())));
        copy.changes.push((origin, change));
        Some(copy)
    }

    /// Without the changes to the original's line `number`.
    pub fn without(&self, number: usize) -> Self {
        let mut copy = self.clone();
        let place = |number| self.lines.partition_point(|line| line.0 < number);
        let original = self.original.split('\n').nth(number - 1).unwrap_or_default();
        copy.lines.splice(place(number)..place(number + 1), [(number, original.to_owned())]);
        copy.changes.retain(|change| change.0 != number);
        copy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_after_an_added_line_names_the_users_line_and_either_can_be_undone() {
        let added = ChangedCopy::unchanged("a\nb\n").with(1, "a\nbreak", Change::MissingAfter);
        let both = added.unwrap().with(3, "B", Change::Code).unwrap();
        assert_eq!((&*both.text(), both.latest_line()), ("a\nbreak\nB\n", Some(2)));
        assert_eq!([1, 2].map(|line| both.without(line).text()), ["a\nB\n", "a\nbreak\nb\n"]);
    }
}
