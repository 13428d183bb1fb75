//! The solver's walk, square by square. It is read off the rays, so it cannot disagree with them.

use super::{Answer, End, Puzzle, Ray};
use crate::board::Square;

/// What happens at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Start,
    Turn,
    Empty,
    Edge,
    Blocked,
    Attack,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub phase: Phase,
    /// The ray that is being walked.
    pub ray: Option<Ray>,
    /// The square that is examined, or the last one before the edge.
    pub square: Option<Square>,
    /// How many rays are complete after this step.
    pub complete: usize,
}

impl Step {
    /// The answer so far.
    pub fn answer(&self, puzzle: Puzzle, rays: &[Ray]) -> Answer {
        (puzzle.rules().answer)(&rays[..self.complete])
    }
}

pub(crate) fn steps(rays: &[Ray]) -> Vec<Step> {
    let origin = rays.first().map(|ray| ray.origin);
    let mut steps = vec![Step { phase: Phase::Start, ray: None, square: origin, complete: 0 }];
    for (index, &ray) in rays.iter().enumerate() {
        let step = |phase, square, complete| Step {
            phase,
            ray: Some(ray),
            square: Some(square),
            complete,
        };
        steps.push(step(Phase::Turn, ray.origin, index));
        steps.extend(ray.path().map(|square| step(Phase::Empty, square, index)));
        steps.push(match ray.end {
            End::Edge => step(Phase::Edge, ray.path().last().unwrap_or(ray.origin), index + 1),
            End::Blocked(square) => step(Phase::Blocked, square, index + 1),
            End::Attack(square) => step(Phase::Attack, square, index + 1),
        });
    }
    steps.push(Step { phase: Phase::Done, ray: None, square: None, complete: rays.len() });
    steps
}
