//! What the legend explains. Each way to draw a board also draws these samples.

use super::{Figure, Heat, Kind, Mark, Part, Picture};
use crate::board::Square;
use crate::solver::{Puzzle, Role};

/// One thing that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sample {
    Stroke(Kind),
    Figure(Figure),
    Mark(Mark),
    Heat(Heat),
}

/// A sample, and its meaning in a word.
pub(crate) type Entry = (Sample, &'static str);

/// The rays and the parts that a puzzle's board can show.
pub(crate) fn of_puzzle(puzzle: Puzzle) -> Vec<Entry> {
    let rules = puzzle.rules();
    let figure = |piece, part| Sample::Figure(Figure { piece, black: piece == rules.black, part });
    let struck = match rules.role {
        Role::Target => "target",
        Role::Attacker => "attacker",
    };
    let entries = [
        Some((Sample::Stroke(Kind::Attack), "attack")),
        rules.blocker.map(|_| (Sample::Stroke(Kind::Blocked), "blocked")),
        Some((Sample::Stroke(Kind::Open), "open")),
        Some((figure(rules.black, Part::Struck), struck)),
        rules.blocker.map(|blocker| (figure(blocker, Part::Blocker), "blocker")),
        puzzle.has_others().then(|| (figure(rules.black, Part::Hidden), "hidden")),
    ];
    entries.into_iter().flatten().collect()
}

/// The marks that are on this board.
pub(crate) fn of_marks(picture: &Picture) -> Vec<Entry> {
    marks(&picture.marks).map(|(mark, meaning)| (Sample::Mark(mark), meaning)).collect()
}

/// Each kind among these marks, with its meaning.
pub(crate) fn marks(marks: &[(Square, Mark)]) -> impl Iterator<Item = (Mark, &'static str)> {
    [(Mark::Missed, "missed"), (Mark::Extra, "added"), (Mark::Chosen, "marked")]
        .into_iter()
        .filter(|(mark, _)| marks.iter().any(|shown| shown.1 == *mark))
}
