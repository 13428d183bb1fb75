//! Finding out whether a failure repeats, and on how small a board.

use std::slice;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::run::{Run, Runner};
use super::{Judgement, Result};
use crate::solver::Position;

const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// A solution that fails at random can look as if it kept state. Each round lowers that chance
/// to an eighth at most.
const ROUNDS: usize = 3;

#[derive(Clone)]
pub(crate) struct Failure {
    pub position: Position,
    pub judgement: Judgement,
    pub finding: Finding,
}

impl Failure {
    /// Whether a changed copy could be seen to mend it.
    pub fn can_be_searched(&self) -> bool {
        !matches!(self.finding, Finding::Unsteady | Finding::WhileLoading)
    }
}

/// What is known of a failing board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    /// It fails alone, and no piece can go.
    Smallest,
    /// It fails alone, and a smaller board may fail too.
    Unshrunk,
    /// It passes alone, and fails whenever the earlier cases come before it.
    AfterEarlierCalls,
    /// It failed once, and that did not repeat.
    Unsteady,
    /// The solution failed before any board reached it.
    WhileLoading,
}

impl Finding {
    /// Whether the failure depends on the board alone.
    pub const fn is_steady(self) -> bool {
        matches!(self, Self::Smallest | Self::Unshrunk)
    }
}

/// Looks into the failure of the last of the cases that `ran`.
pub(super) fn confirm(runner: Runner, ran: &[Position], judgement: Judgement) -> Result<Failure> {
    let position = ran.last().context("no case has run")?.clone();
    if judgement.details.was_loading {
        return Ok(Failure { position, judgement, finding: Finding::WhileLoading });
    }
    let mut process = runner.start(slice::from_ref(&position))?;
    let alone = process.judge(&position)?;
    if !alone.is_pass() {
        let process = alone.is_survived().then_some(process);
        let failure = Failure { position, judgement: alone, finding: Finding::Unshrunk };
        return shrink(runner, process, &failure);
    }
    drop(process);
    for _ in 0..ROUNDS {
        if !(fails_only_last(runner, ran)? && runner.try_alone(&position)?.is_pass()) {
            return Ok(Failure { position, judgement, finding: Finding::Unsteady });
        }
    }
    Ok(Failure { position, judgement, finding: Finding::AfterEarlierCalls })
}

/// Whether one process passes all of these cases but the last.
fn fails_only_last(runner: Runner, cases: &[Position]) -> Result<bool> {
    let mut process = runner.start(cases)?;
    for (index, case) in cases.iter().enumerate() {
        if !process.judge(case)?.is_pass() {
            return Ok(index > 0 && index + 1 == cases.len());
        }
    }
    Ok(false)
}

/// Shrinks in one process for as long as that lives, and confirms the result in a fresh one.
fn shrink<'a>(
    runner: Runner<'a>,
    mut process: Option<Box<dyn Run + 'a>>,
    failure: &Failure,
) -> Result<Failure> {
    let deadline = Instant::now() + runner.stretched(SHRINKING_TIME);
    let mut in_one_process = |position: &Position| {
        let mut living = process.take().map_or_else(|| runner.start(&[]), Ok)?;
        let judgement = living.judge(position)?;
        process = judgement.is_survived().then_some(living);
        Ok(judgement)
    };
    let shrunk = remove_pieces(failure.clone(), deadline, &mut in_one_process)?;
    drop(process);
    if shrunk.position == failure.position {
        return Ok(shrunk);
    }
    let judgement = runner.try_alone(&shrunk.position)?;
    if judgement.verdict.name() == failure.judgement.verdict.name() {
        return Ok(Failure { judgement, ..shrunk });
    }
    // The solution keeps state, so each step needs a process of its own.
    remove_pieces(failure.clone(), deadline, &mut |position| runner.try_alone(position))
}

/// Removes pieces, many at a time and then one by one, while the verdict stays the same.
fn remove_pieces(
    mut failure: Failure,
    deadline: Instant,
    judge: &mut dyn FnMut(&Position) -> Result<Judgement>,
) -> Result<Failure> {
    let puzzle = failure.position.puzzle();
    let mut batch = usize::MAX;
    'smaller: loop {
        let pieces = failure.position.board().pieces();
        let spare: Vec<_> = pieces.filter(|&(_, piece)| !puzzle.is_single(piece)).collect();
        batch = batch.min(spare.len()).max(1);
        for removed in spare.chunks(batch) {
            let smaller = removed
                .iter()
                .fold(failure.position.clone(), |position, &(square, _)| position.without(square));
            if !smaller.can_be_sent() {
                continue;
            }
            if Instant::now() > deadline {
                return Ok(failure);
            }
            let judgement = judge(&smaller)?;
            if judgement.verdict.name() == failure.judgement.verdict.name() {
                (failure.position, failure.judgement) = (smaller, judgement);
                continue 'smaller;
            }
        }
        if batch == 1 {
            return Ok(Failure { finding: Finding::Smallest, ..failure });
        }
        batch = batch.div_ceil(2);
    }
}
