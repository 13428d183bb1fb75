//! How many cases a solution has passed: of all, and of each kind.

use super::Cases;
use crate::board::Direction;
use crate::solver::kind::{BoardKind, rays_to_pieces};
use crate::solver::{Position, Puzzle};

#[derive(Clone, Copy, Default)]
pub(crate) struct Score {
    pub passed: usize,
    pub tried: usize,
    /// How many cases there are.
    pub total: usize,
}

impl Score {
    /// `passes` has an entry for each case, with `None` for one that was not tried.
    pub(in crate::check) fn of(passes: impl Iterator<Item = Option<bool>>) -> Self {
        passes.fold(Self::default(), |score, has_passed| Self {
            passed: score.passed + usize::from(has_passed == Some(true)),
            tried: score.tried + usize::from(has_passed.is_some()),
            total: score.total + 1,
        })
    }

    pub const fn is_partial(self) -> bool {
        self.tried < self.total
    }

    pub const fn is_right(self) -> bool {
        self.passed == self.total
    }

    pub const fn is_wrong(self) -> bool {
        self.passed < self.tried
    }
}

#[derive(Clone)]
pub(crate) struct KindScore {
    pub kind: BoardKind,
    pub score: Score,
    /// The rays on which its failing boards have their pieces. It is empty unless every case was
    /// tried, and those are at most half of the kind's rays.
    pub directions: Vec<Direction>,
    /// Those of them on which no board with a piece is right.
    pub always_failing: Vec<Direction>,
}

impl KindScore {
    /// Whether this position has a piece in one of the directions that always fail.
    pub fn always_fails_on(&self, position: &Position) -> bool {
        rays_to_pieces(position).iter().any(|ray| self.always_failing.contains(&ray.direction))
    }

    /// A score for each of the puzzle's kinds.
    pub(in crate::check) fn all(
        puzzle: Puzzle,
        cases: &Cases,
        passes: &[Option<bool>],
    ) -> Vec<Self> {
        let of_kind = |&kind: &BoardKind| {
            let own = cases.facts.iter().zip(passes).filter(|(facts, _)| facts.kind == kind);
            let score = Score::of(own.clone().map(|(_, &has_passed)| has_passed));
            let (mut all_rays, mut failing_rays, mut passing_rays) = (0_u8, 0_u8, 0_u8);
            for (facts, &has_passed) in own {
                all_rays |= facts.rays;
                if has_passed == Some(true) {
                    passing_rays |= facts.rays;
                } else if has_passed == Some(false) {
                    // A failure with nothing on any ray is not about some rays only.
                    failing_rays |= if facts.rays == 0 { u8::MAX } else { facts.rays };
                }
            }
            let are_few =
                !score.is_partial() && 2 * failing_rays.count_ones() <= all_rays.count_ones();
            let named = |rays: u8| {
                let is_named = |&direction: &Direction| are_few && rays >> direction as u8 & 1 == 1;
                Direction::ALL.into_iter().filter(is_named).collect()
            };
            let always_failing = named(all_rays & !passing_rays);
            Self { kind, score, directions: named(failing_rays), always_failing }
        };
        BoardKind::all(puzzle).iter().map(of_kind).collect()
    }
}
