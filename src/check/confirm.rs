//! Finding out whether a failure repeats, and on how small a board.

use std::time::{Duration, Instant};

use super::{Judgement, Result, Runner};
use crate::solver::Position;
use crate::solver::kind::Kind;

/// Shrinking waits out this many hangs at most.
const MOST_HANGS: usize = 2;
/// For a solution that takes nearly its whole time on every board.
const SHRINKING_TIME: Duration = Duration::from_mins(1);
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
    /// It has failed, and is about to be run again.
    Unconfirmed,
    /// It fails alone, and no piece can go without making it another kind of board.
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
    /// Whether the failure depends on the board alone, as far as is known.
    pub const fn is_steady(self) -> bool {
        matches!(self, Self::Unconfirmed | Self::Smallest | Self::Unshrunk)
    }
}

/// Whether a smaller board of the same rung could fail too. On the other rungs, every such board
/// has passed already.
pub(super) fn can_shrink(rung: Option<Kind>) -> bool {
    matches!(rung, None | Some(Kind::Crowded))
}

/// Looks into the `first` failure, which is of the last of the cases that `ran`, and on this `rung`.
pub(super) fn confirm(
    runner: Runner,
    ran: &[Position],
    first: Failure,
    rung: Option<Kind>,
) -> Result<Failure> {
    let Failure { position, judgement, .. } = first;
    if judgement.details.was_loading {
        return Ok(Failure { position, judgement, finding: Finding::WhileLoading });
    }
    // The very first case has run alone already, and a hang is long to wait for.
    let has_hung_alone = ran.len() == 1 && judgement.is_timeout();
    let alone = if has_hung_alone { judgement.clone() } else { runner.try_alone(&position)? };
    if !alone.is_pass() {
        let failure = Failure { position, judgement: alone, finding: Finding::Smallest };
        return if can_shrink(rung) { shrink(runner, &failure, rung) } else { Ok(failure) };
    }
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
fn shrink(runner: Runner, failure: &Failure, rung: Option<Kind>) -> Result<Failure> {
    let deadline = Instant::now() + runner.stretched(SHRINKING_TIME);
    let mut process = None;
    let mut in_one_process = |position: &Position| {
        let mut living = process.take().map_or_else(|| runner.start(&[]), Ok)?;
        let judgement = living.judge(position)?;
        process = judgement.is_survived().then_some(living);
        Ok(judgement)
    };
    let shrunk = remove_pieces(failure.clone(), rung, deadline, &mut in_one_process)?;
    drop(process);
    if shrunk.position == failure.position {
        return Ok(shrunk);
    }
    let judgement = runner.try_alone(&shrunk.position)?;
    if judgement.fails_like(&failure.judgement) {
        return Ok(Failure { judgement, ..shrunk });
    }
    // The solution keeps state, so each step needs a process of its own.
    remove_pieces(failure.clone(), rung, deadline, &mut |position| runner.try_alone(position))
}

/// Removes pieces, many at a time and then one by one, while the verdict and the rung stay the same.
fn remove_pieces(
    mut failure: Failure,
    rung: Option<Kind>,
    deadline: Instant,
    judge: &mut dyn FnMut(&Position) -> Result<Judgement>,
) -> Result<Failure> {
    let puzzle = failure.position.puzzle();
    let (mut batch, mut hangs) = (usize::MAX, 0);
    'smaller: loop {
        let pieces = failure.position.board().pieces();
        let spare: Vec<_> = pieces.filter(|&(_, piece)| !puzzle.is_single(piece)).collect();
        batch = batch.min(spare.len()).max(1);
        for removed in spare.chunks(batch) {
            let smaller = removed
                .iter()
                .fold(failure.position.clone(), |position, &(square, _)| position.without(square));
            if !smaller.can_be_sent() || rung.is_some_and(|kind| kind != Kind::of(&smaller)) {
                continue;
            }
            if hangs == MOST_HANGS || Instant::now() > deadline {
                return Ok(Failure { finding: Finding::Unshrunk, ..failure });
            }
            let judgement = judge(&smaller)?;
            hangs += usize::from(judgement.is_timeout());
            if judgement.fails_like(&failure.judgement) {
                (failure.position, failure.judgement) = (smaller, judgement);
                continue 'smaller;
            }
        }
        if batch == 1 {
            return Ok(failure);
        }
        batch = batch.div_ceil(2);
    }
}
