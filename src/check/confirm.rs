//! Finding out whether a failure repeats, and on how small a board.

use std::time::{Duration, Instant};

use super::{Attempt, Result, Runner};
use crate::solver::Position;
use crate::solver::kind::BoardKind;

/// Shrinking waits out this many hangs at most.
const MOST_HANGS: usize = 2;
/// For a solution that takes nearly its whole time on every board.
const SHRINKING_TIME: Duration = Duration::from_mins(1);
/// A solution that fails at random can look as if it kept state. Each round lowers that chance
/// to an eighth at most.
const ROUNDS: usize = 3;

/// The board that a wrong solution is shown.
#[derive(Clone)]
pub(crate) struct FailingBoard {
    pub position: Position,
    pub attempt: Attempt,
    pub rerun: Rerun,
}

/// What running a failing board again has shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rerun {
    /// It has not been run again.
    Unconfirmed,
    /// It fails alone, and no piece can go without making it another kind of board.
    Smallest,
    /// It fails alone, and a smaller board may fail too.
    Unshrunk,
    /// It passes alone, and fails whenever the earlier cases come before it.
    AfterEarlierCalls,
    /// It failed in one run, and not in another.
    Unsteady,
}

impl Rerun {
    /// Whether the failure depends on the board alone, as far as is known.
    pub const fn is_steady(self) -> bool {
        matches!(self, Self::Unconfirmed | Self::Smallest | Self::Unshrunk)
    }
}

/// Whether a smaller board of the same rung could fail too. On the other rungs, every such board
/// has passed already.
pub(super) fn can_shrink(rung: Option<BoardKind>) -> bool {
    matches!(rung, None | Some(BoardKind::Crowded))
}

/// Looks into the `first` failure, which is of the last of the cases that `ran`, and on this `rung`.
pub(super) fn confirm(
    runner: Runner,
    ran: &[Position],
    first: FailingBoard,
    rung: Option<BoardKind>,
) -> Result<FailingBoard> {
    if first.attempt.details.was_loading {
        return Ok(first);
    }
    let FailingBoard { position, attempt, .. } = first;
    // The very first case has run alone already, and a hang is long to wait for.
    let has_hung_alone = ran.len() == 1 && attempt.is_timeout();
    let alone = if has_hung_alone { attempt.clone() } else { runner.try_alone(&position)? };
    if !alone.is_pass() {
        let failure = FailingBoard { position, attempt: alone, rerun: Rerun::Smallest };
        return if can_shrink(rung) { shrink(runner, &failure, rung) } else { Ok(failure) };
    }
    for _ in 0..ROUNDS {
        if !(fails_only_last(runner, ran)? && runner.try_alone(&position)?.is_pass()) {
            return Ok(FailingBoard { position, attempt, rerun: Rerun::Unsteady });
        }
    }
    Ok(FailingBoard { position, attempt, rerun: Rerun::AfterEarlierCalls })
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
fn shrink(runner: Runner, failure: &FailingBoard, rung: Option<BoardKind>) -> Result<FailingBoard> {
    let deadline = Instant::now() + runner.stretched(SHRINKING_TIME);
    let mut process = None;
    let mut in_one_process = |position: &Position| {
        let mut living = process.take().map_or_else(|| runner.start(&[]), Ok)?;
        let attempt = living.judge(position)?;
        process = attempt.is_survived().then_some(living);
        Ok(attempt)
    };
    let shrunk = remove_pieces(failure.clone(), rung, deadline, &mut in_one_process)?;
    drop(process);
    if shrunk.position == failure.position {
        return Ok(shrunk);
    }
    let attempt = runner.try_alone(&shrunk.position)?;
    if attempt.fails_like(&failure.attempt) {
        return Ok(FailingBoard { attempt, ..shrunk });
    }
    // The solution keeps state, so each step needs a process of its own.
    remove_pieces(failure.clone(), rung, deadline, &mut |position| runner.try_alone(position))
}

/// Removes pieces, many at a time and then one by one, while the verdict and the rung stay the same.
fn remove_pieces(
    mut failure: FailingBoard,
    rung: Option<BoardKind>,
    deadline: Instant,
    judge: &mut dyn FnMut(&Position) -> Result<Attempt>,
) -> Result<FailingBoard> {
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
            if !smaller.can_be_sent() || rung.is_some_and(|kind| kind != BoardKind::of(&smaller)) {
                continue;
            }
            if hangs == MOST_HANGS || Instant::now() > deadline {
                return Ok(FailingBoard { rerun: Rerun::Unshrunk, ..failure });
            }
            let attempt = judge(&smaller)?;
            hangs += usize::from(attempt.is_timeout());
            if attempt.fails_like(&failure.attempt) {
                (failure.position, failure.attempt) = (smaller, attempt);
                continue 'smaller;
            }
        }
        if batch == 1 {
            return Ok(failure);
        }
        batch = batch.div_ceil(2);
    }
}
