//! Finding out whether a failure repeats, and on how small a board.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::run::{Run, Runner};
use super::{Failure, Finding, Stopped, cases};
use crate::solver::Position;

const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// A solution that fails at random can look as if it kept state. Each round lowers that chance
/// to an eighth at most.
const REPLAYS: usize = 3;

/// Looks into the failure of the last of the cases that `ran`.
pub(super) fn confirm(runner: Runner, ran: &[Position], failure: Failure) -> Result<Failure> {
    let alone = runner.try_alone(&failure.position)?;
    if !alone.is_pass() {
        return shrink(runner, Failure { judgement: alone, ..failure });
    }
    for _ in 0..REPLAYS {
        let again = Run::start(runner, ran)?.first_failure(ran, &|_| {})?;
        let repeats = again.is_some_and(|(index, _)| index > 0 && index + 1 == ran.len());
        if !repeats || !runner.try_alone(&failure.position)?.is_pass() {
            return Ok(Failure { finding: Finding::Unsteady, ..failure });
        }
    }
    Ok(Failure { finding: Finding::AfterEarlierCalls, ..failure })
}

/// Removes pieces, many at a time and then one by one, while the verdict stays the same.
fn shrink(runner: Runner, mut failure: Failure) -> Result<Failure> {
    let deadline = Instant::now() + SHRINKING_TIME;
    let hurried = Runner { stop: &|| (runner.stop)() || Instant::now() > deadline, ..runner };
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
            if !cases::is_valid(&smaller) {
                continue;
            }
            let judgement = match hurried.try_alone(&smaller) {
                Err(error) if error.is::<Stopped>() && !(runner.stop)() => {
                    return Ok(Failure { finding: Finding::Unshrunk, ..failure });
                }
                other => other?,
            };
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
