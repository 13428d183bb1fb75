//! Finding the line where a small change gets a Python solution's failing board right, and the
//! lines where a few make it pass.
//!
//! The search goes on from the changes that help most. It is bounded by copies and by how often
//! their loops go round, so its result is the same on a busy machine. Only a backstop is a time,
//! and the result tells of that.

mod copy;
mod round;

use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use itertools::Itertools;

pub(super) use self::copy::Change;
use self::copy::ChangedCopy;
use self::round::{Better, Searcher};
use super::{Cases, FailingBoard, Result, Runner};

/// How many of the best copies are changed again: for a second change, a third and a fourth.
const COPIES_KEPT: [usize; 3] = [2, 2, 1];
/// More lines than this for one change point at nothing.
const MOST_TWINS: usize = 3;
/// How many of the copies that make progress on the sample are tried on all the cases.
const MOST_TRIED_FOR_PROGRESS: usize = 4;
const BACKSTOP: Duration = Duration::from_mins(5);

/// For each case, whether it passed, if it was tried.
pub(super) type Passes = Vec<Option<bool>>;

/// How far to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    NextLine,
    WholeRepair,
}

/// What a change on the next line has been seen to do.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    AllCases,
    ThisBoard,
    FirstOfSeveral,
}

/// Where changes have been seen to help.
#[derive(Clone, Default)]
pub(crate) struct Fix {
    /// The line to look at now, and any others where as small a change does the same.
    pub(super) next: Option<(Reach, Vec<(usize, Change)>)>,
    /// How many changes make it pass every case, or 0 if no such repair was found.
    pub changes: usize,
    /// The numbers of all the repair's lines, in order.
    pub lines: Vec<usize>,
    /// Whether the search ended before it had tried all that it would, and without a repair.
    pub has_given_up: bool,
}

/// The fix for a solution that fails on `failing`, and has passed the cases of `before`. A search
/// that fails has given up: the verdict stands without it.
pub(super) fn find_fix(
    runner: Runner,
    cases: &Cases,
    failing: &FailingBoard,
    goal: Goal,
    before: &dyn Fn() -> Passes,
) -> Fix {
    let Some(driver) = runner.program.inspecting_driver() else { return Fix::default() };
    let end = Instant::now() + runner.stretched(BACKSTOP);
    let stop = || (runner.stop)() || Instant::now() > end;
    let searcher =
        Searcher::new(Runner { stop: &stop, ..runner }, driver, cases, &failing.position);
    // An error or a hang has lines of its own. Another is named only if its change mends everything.
    let before = failing.attempt.fault().is_none().then_some(before);
    let mut fix = Fix::default();
    let has_failed = search(&searcher, &driver.source.text, goal, before, &mut fix).is_err();
    fix.has_given_up = fix.changes == 0 && (has_failed || searcher.is_incomplete.load(SeqCst));
    fix
}

/// Without the passes of `before`, it names no line whose change only makes progress.
fn search(
    searcher: &Searcher,
    text: &str,
    goal: Goal,
    before: Option<&dyn Fn() -> Passes>,
    fix: &mut Fix,
) -> Result<()> {
    let round = searcher.round(&ChangedCopy::unchanged(text), MOST_TWINS + 1)?;
    if round.passing.len() > MOST_TWINS {
        return Ok(());
    } else if !round.passing.is_empty() {
        *fix = Fix::repair(&last_changes(&round.passing), &[]);
        return Ok(());
    }
    let hopeful = round.better.iter().filter(|it| it.is_progress).sorted_by_key(|it| it.failures);
    for Better { copy, .. } in hopeful.take(MOST_TRIED_FOR_PROGRESS) {
        if before.map_or(Ok(false), |before| searcher.is_progress(copy, before))? {
            fix.next = Some((Reach::ThisBoard, named(&copy.changes)));
            break;
        }
    }
    if goal == Goal::WholeRepair || (before.is_some() && fix.next.is_none()) {
        let repair = whole_repair(searcher, round.better)?;
        let may_be_named = before.is_some() || repair.changes == 1;
        *fix = Fix { next: fix.next.take().or(repair.next.filter(|_| may_be_named)), ..repair };
    }
    Ok(())
}

fn whole_repair(searcher: &Searcher, mut better: Vec<Better>) -> Result<Fix> {
    for kept in COPIES_KEPT {
        for parent in best(better.drain(..), kept) {
            let round = searcher.round(&parent, 1)?;
            if let Some(passing) = round.passing.into_iter().next() {
                return with_several_changes(searcher, passing);
            }
            better.extend(round.better);
        }
    }
    Ok(Fix::default())
}

/// The copies with the fewest failures, of which no two have changed the same lines. One without
/// any has failed the ordinary check, and the sample cannot tell how to go on from it.
fn best<'a>(copies: impl Iterator<Item = Better<'a>>, count: usize) -> Vec<ChangedCopy<'a>> {
    let lines = |copy: &ChangedCopy| copy.changes.iter().map(|it| it.0).sorted().collect_vec();
    let copies =
        copies.filter(|it| it.failures > 0).sorted_by_key(|it| it.failures).map(|it| it.copy);
    copies.unique_by(lines).take(count).collect()
}

/// Leaves out the changes that later ones have made needless, and finds the twins of the first.
fn with_several_changes(searcher: &Searcher, mut copy: ChangedCopy) -> Result<Fix> {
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
    Ok(Fix::repair(&starts, later))
}

fn last_changes(copies: &[ChangedCopy]) -> Vec<(usize, Change)> {
    copies.iter().filter_map(|copy| copy.changes.last().copied()).collect()
}

/// These changes in the order of their lines. An addition is named only where nothing smaller works.
fn named(changes: &[(usize, Change)]) -> Vec<(usize, Change)> {
    let smallest = changes.iter().copied().min_set_by_key(|change| change.1 == Change::Addition);
    smallest.into_iter().sorted_by_key(|change| change.0).collect()
}

impl Fix {
    /// Any one of `starts`, and all of `later`, make the file pass.
    fn repair(starts: &[(usize, Change)], later: &[(usize, Change)]) -> Self {
        let reach = if later.is_empty() { Reach::AllCases } else { Reach::FirstOfSeveral };
        Self {
            next: Some((reach, named(starts))),
            changes: 1 + later.len(),
            lines: starts.iter().chain(later).map(|change| change.0).sorted().dedup().collect(),
            has_given_up: false,
        }
    }

    /// Why no line is named, if there might be one.
    pub fn words_for_giving_up(&self) -> Option<&'static str> {
        (self.has_given_up && self.next.is_none()).then_some("The search for a line gave up.")
    }
}
