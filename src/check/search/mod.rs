//! Finding the lines where a few small changes make a Python solution pass.
//!
//! The search goes on from the changes that help most. It is bounded by copies and steps, so its
//! result is the same on a busy machine. Only a backstop is a time, and the result tells of that.

mod copy;
mod round;

use std::time::{Duration, Instant};

use itertools::Itertools;

pub(super) use self::copy::Change;
use self::copy::ChangedCopy;
use self::round::Searcher;
use super::{Cases, Error, Result, Runner};
use crate::solver::Position;
use crate::text::lines_of_code;

/// How many of the best copies are changed again: for a second change, a third and a fourth.
const COPIES_KEPT: [usize; 3] = [2, 2, 1];
/// More lines than this for one change point at nothing.
const MOST_TWINS: usize = 3;
const BACKSTOP: Duration = Duration::from_mins(5);

/// Where changes have been seen to make a solution pass every case.
#[derive(Clone, Default)]
pub(crate) struct Fix {
    /// How many it takes, or 0 if none was found.
    pub changes: usize,
    /// The line of the change that helps most, and any others where one does the same.
    pub first: Vec<NamedLine>,
    /// The numbers of all its lines, in order.
    pub lines: Vec<usize>,
    /// Whether the search was given up for its time.
    pub ran_out_of_time: bool,
}

#[derive(Clone)]
pub(crate) struct NamedLine {
    pub number: usize,
    /// As the learner wrote it.
    pub code: String,
    pub(super) change: Change,
}

/// The fix for a solution that fails on `failing`.
pub(crate) fn find_fix(runner: Runner, cases: &Cases, failing: &Position) -> Result<Fix> {
    let Some(driver) = runner.program.driver_with_helpers() else { return Ok(Fix::default()) };
    let end = Instant::now() + runner.stretched(BACKSTOP);
    let stop = || (runner.stop)() || Instant::now() > end;
    let searcher = Searcher::new(Runner { stop: &stop, ..runner }, driver, cases, failing);
    match search(&searcher, &driver.source.text) {
        Err(Error::Stopped | Error::TooSlow) if !(runner.stop)() => {
            Ok(Fix { ran_out_of_time: true, ..Fix::default() })
        }
        other => other,
    }
}

fn search(searcher: &Searcher, text: &str) -> Result<Fix> {
    let round = searcher.round(&ChangedCopy::unchanged(text), MOST_TWINS + 1)?;
    if round.passing.len() > MOST_TWINS {
        return Ok(Fix::default());
    } else if !round.passing.is_empty() {
        return Ok(Fix::new(text, last_changes(&round.passing), &[]));
    }
    let mut better = round.better;
    for kept in COPIES_KEPT {
        for parent in best(better.drain(..), kept) {
            let round = searcher.round(&parent, 1)?;
            if let Some(passing) = round.passing.into_iter().next() {
                return with_several_changes(searcher, text, passing);
            }
            better.extend(round.better);
        }
    }
    Ok(Fix::default())
}

/// The copies with the fewest failures, of which no two have changed the same lines.
fn best<'a>(
    copies: impl Iterator<Item = (usize, ChangedCopy<'a>)>,
    count: usize,
) -> Vec<ChangedCopy<'a>> {
    let lines = |copy: &ChangedCopy| copy.changes.iter().map(|it| it.0).sorted().collect_vec();
    let copies = copies.sorted_by_key(|(failures, _)| *failures).map(|(_, copy)| copy);
    copies.unique_by(lines).take(count).collect()
}

/// Leaves out the changes that later ones have made needless, and finds the twins of the first.
fn with_several_changes(searcher: &Searcher, text: &str, mut copy: ChangedCopy) -> Result<Fix> {
    for (line, _) in copy.changes.clone() {
        if copy.latest_line() != Some(line) && searcher.passes(&copy.without(line))? {
            copy = copy.without(line);
        }
    }
    let Some((&first, later)) = copy.changes.split_first() else { return Ok(Fix::default()) };
    let mut starts = vec![first];
    if later.iter().all(|change| change.0 != first.0) {
        let twins = searcher.round(&copy.without(first.0), MOST_TWINS + 1)?.passing;
        starts.extend(last_changes(&twins).into_iter().filter(|twin| twin.0 != first.0));
    }
    if starts.len() > MOST_TWINS {
        starts.truncate(1);
    }
    Ok(Fix::new(text, starts, later))
}

fn last_changes(copies: &[ChangedCopy]) -> Vec<(usize, Change)> {
    copies.iter().filter_map(|copy| copy.changes.last().copied()).collect()
}

impl Fix {
    /// Any one of `starts`, and all of `later`, make `text` pass.
    fn new(text: &str, mut starts: Vec<(usize, Change)>, later: &[(usize, Change)]) -> Self {
        starts.sort_by_key(|start| start.0);
        let code = lines_of_code(text);
        let named = |&(number, change): &(usize, Change)| {
            Some(NamedLine { number, change, code: code.get(number - 1)?.trim().to_owned() })
        };
        Self {
            changes: 1 + later.len(),
            first: starts.iter().filter_map(named).collect(),
            lines: starts.iter().chain(later).map(|change| change.0).sorted().dedup().collect(),
            ran_out_of_time: false,
        }
    }
}
