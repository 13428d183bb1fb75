//! What follows a class's rows: who is right, who is near, and what each has to do next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::rows::ClassRow;
use super::standing::Standing;
use crate::words::counted;

/// Names can hold commas.
const BETWEEN_NAMES: &str = "; ";

pub(super) fn lines(rows: &[ClassRow]) -> Vec<String> {
    let standings = grouped(rows, |row| [row.standing]);
    let mut lines = vec![counts(rows)];
    for (standing, label) in [
        (Standing::Right, "Right"),
        (Standing::Near, "Near"),
        (Standing::OneAnswer, "One answer for every board"),
        (Standing::Untouched, "Not started"),
    ] {
        lines.extend(
            standings.get(&standing).map(|names| format!("{label}: {}", names.join(BETWEEN_NAMES))),
        );
    }
    lines.extend(other_puzzles(rows));
    lines.extend(next_tasks(rows));
    lines.extend(about_languages(rows).map(str::to_owned));
    lines.extend(skipped(rows));
    lines.iter().map(|line| line.replace('\n', " ")).collect()
}

/// "12 hand-ins: 7 right, 3 near, 2 not run"
pub(super) fn counts(rows: &[ClassRow]) -> String {
    let standings = grouped(rows, |row| [row.standing]);
    let counts =
        standings.iter().map(|(standing, names)| format!("{} {}", names.len(), standing.words()));
    let remark = rows.iter().map(|row| row.if_not_confined).max().unwrap_or_default();
    format!("{}: {}{remark}", counted(rows.len(), "hand-in"), counts.format(", "))
}

/// A line for each next task, the commonest first, with those who have it.
pub(super) fn next_tasks(rows: &[ClassRow]) -> Vec<String> {
    let task = |row: &ClassRow| row.task.as_ref().map(|task| task.words.clone());
    let line = |(task, names): (String, Vec<&str>)| {
        format!("Next for {}: {task}", names.join(BETWEEN_NAMES))
    };
    commonest_first(grouped(rows, task)).into_iter().map(line).collect()
}

/// Why the standings of a class with Python and another language cannot be compared.
pub(super) fn about_languages(rows: &[ClassRow]) -> Option<&'static str> {
    (!rows.iter().filter_map(|row| row.can_be_searched).all_equal()).then_some(
        "Small changes are tried in Python alone, so a solution in another language may be nearer \
         than it looks.",
    )
}

/// Names all that was passed over, if anything was.
pub(super) fn skipped(rows: &[ClassRow]) -> Option<String> {
    let skipped = rows.iter().filter(|row| row.cells.verdict == ClassRow::SKIPPED);
    let names = skipped.map(|row| &row.cells.file).join(BETWEEN_NAMES);
    (!names.is_empty()).then(|| format!("Passed over: {names}"))
}

/// A sentence that names the files that solve another puzzle than most, if there are any.
fn other_puzzles(rows: &[ClassRow]) -> Option<String> {
    let groups = commonest_first(grouped(rows, |row| row.puzzle.map(|it| it.rules().name)));
    let ((usual, most), others) = groups.split_first().filter(|split| !split.1.is_empty())?;
    let others = others
        .iter()
        .map(|(puzzle, names)| format!("{} {puzzle} ({})", names.len(), names.join(BETWEEN_NAMES)));
    Some(format!("They solve different puzzles: {} {usual}, {}", most.len(), others.format(", ")))
}

/// The rows' names under each of their keys.
fn grouped<Keys: IntoIterator<Item: Ord>>(
    rows: &[ClassRow],
    keys: impl Fn(&ClassRow) -> Keys,
) -> BTreeMap<Keys::Item, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for row in rows {
        for key in keys(row) {
            groups.entry(key).or_default().push(&row.cells.name);
        }
    }
    groups
}

fn commonest_first<Key>(groups: BTreeMap<Key, Vec<&str>>) -> Vec<(Key, Vec<&str>)> {
    groups.into_iter().sorted_by_key(|(_, names)| Reverse(names.len())).collect()
}
