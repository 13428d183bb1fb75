//! The cases of a check: the user's own, and then the ladder's, the simplest first.

mod positions;
mod score;

use std::sync::OnceLock;

pub(crate) use self::score::{KindScore, Score};
use crate::board::Square;
use crate::solver::kind::{BoardKind, rays_to_pieces};
use crate::solver::slip::Returned;
use crate::solver::{Position, Puzzle, solve};

/// How many cases of a sample are shared out evenly among the kinds.
const SAMPLED_BY_KIND: usize = 90;
/// A prime, so that steps of this length mix the cases from the start.
const SAMPLE_STRIDE: usize = 7919;

/// The cases of each puzzle, made when they are first needed.
#[derive(Default)]
pub(crate) struct AllCases {
    seed: u64,
    own: Vec<Position>,
    made: [OnceLock<Cases>; Puzzle::ALL.len()],
}

impl AllCases {
    pub fn new(seed: u64, own: Vec<Position>) -> Self {
        Self { seed, own, ..Self::default() }
    }

    pub fn of(&self, puzzle: Puzzle) -> &Cases {
        self.made[puzzle as usize].get_or_init(|| {
            let mut ladder = positions::all(puzzle, self.seed);
            ladder.sort_by_cached_key(|position| (BoardKind::of(position), awkwardness(position)));
            Cases::new(self.own_of(puzzle).collect(), ladder)
        })
    }

    /// How many of the user's own cases the puzzle can use, and how many there are.
    pub fn usable(&self, puzzle: Puzzle) -> (usize, usize) {
        (self.own_of(puzzle).count(), self.own.len())
    }

    /// A rook and one bishop are a position of two puzzles, whichever the text was read as.
    fn own_of(&self, puzzle: Puzzle) -> impl Iterator<Item = Position> {
        let fitting =
            self.own.iter().filter_map(move |own| Position::new(puzzle, own.board().clone()).ok());
        fitting.filter(Position::can_be_sent)
    }
}

/// The best board to learn from has few pieces, room for its arrows, and lies near the centre.
fn awkwardness(position: &Position) -> (usize, bool, u32) {
    let off_centre = |square: Square| -> u32 {
        [square.row(), square.column()].iter().map(|&it| u32::from(2 * it).abs_diff(7).pow(2)).sum()
    };
    let weight = |piece| if position.puzzle().is_single(piece) { 8 } else { 1 };
    let pieces = || position.board().pieces();
    let lacks_an_arrow = rays_to_pieces(position).iter().any(|ray| ray.path().next().is_none());
    (pieces().count(), lacks_an_arrow, pieces().map(|(at, it)| weight(it) * off_centre(at)).sum())
}

/// One puzzle's cases, in the order in which they run.
pub(crate) struct Cases {
    pub(super) positions: Vec<Position>,
    /// One for each position.
    facts: Vec<Facts>,
    /// How many of them are the user's own.
    own: usize,
}

/// What every check needs to know of a case.
struct Facts {
    kind: BoardKind,
    answer: Option<Returned>,
    /// A bit for each direction in which a piece stands.
    rays: u8,
}

impl Cases {
    pub(super) fn new(own: Vec<Position>, ladder: Vec<Position>) -> Self {
        let facts = |position: &Position| Facts {
            kind: BoardKind::of(position),
            answer: solve(position).answer.as_ref().map(Returned::of_answer),
            rays: rays_to_pieces(position).iter().map(|ray| 1 << ray.direction as u8).sum(),
        };
        let (own, positions) = (own.len(), own.into_iter().chain(ladder).collect::<Vec<_>>());
        Self { facts: positions.iter().map(facts).collect(), positions, own }
    }

    pub(super) fn is_right(&self, index: usize, got: &Returned) -> bool {
        self.facts[index].answer.as_ref() == Some(got)
    }

    /// The rung that a case stands on. The user's own stand on none.
    pub(super) fn rung(&self, index: usize) -> Option<BoardKind> {
        (index >= self.own).then(|| self.facts[index].kind)
    }

    pub(super) fn kind(&self, index: usize) -> BoardKind {
        self.facts[index].kind
    }

    /// The index of the first case of the next rung, or the number of cases.
    pub(super) fn after_rung_of(&self, index: usize) -> usize {
        let count = self.positions.len();
        (index..count).find(|&later| self.rung(later) != self.rung(index)).unwrap_or(count)
    }

    /// An endless mix of the cases. It starts with equally many from each rung.
    pub fn sample(&self) -> impl Iterator<Item = &Position> {
        self.sampled_indices().map(|index| &self.positions[index])
    }

    pub(super) fn sampled_indices(&self) -> impl Iterator<Item = usize> {
        let rungs = self.facts[self.own..].chunk_by(|one, next| one.kind == next.kind);
        let (share, mut start, mut by_kind) =
            (SAMPLED_BY_KIND / rungs.clone().count(), self.own, vec![]);
        for rung in rungs {
            by_kind.extend((0..share).map(|step| start + step * SAMPLE_STRIDE % rung.len()));
            start += rung.len();
        }
        let mixed = (0..).map(|step| step * SAMPLE_STRIDE % self.positions.len());
        by_kind.into_iter().chain(mixed)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::diagnosis;
    use crate::notation::pieces;

    #[test]
    fn the_cases_climb_the_ladder_and_each_rung_starts_at_the_centre() {
        let all = AllCases::default();
        for puzzle in Puzzle::ALL {
            let facts = &all.of(puzzle).facts;
            let rungs = facts.chunk_by(|one, next| one.kind == next.kind).map(|it| it[0].kind);
            assert!(rungs.eq(BoardKind::all(puzzle).iter().copied()));
        }
        let rook = all.of(Puzzle::Rook);
        assert_eq!(pieces::labelled(&rook.positions[0]), "rook: Rd5");
        assert_eq!(pieces::labelled(&rook.positions[rook.after_rung_of(0)]), "rook: Rd5 pf5");
    }

    #[test]
    fn an_answer_is_right_exactly_if_the_diagnosis_finds_no_mistake() {
        for puzzle in Puzzle::ALL {
            let sample = AllCases::default().of(puzzle).sample().take(150).cloned().collect();
            let cases = Cases::new(sample, Vec::new());
            let answers = cases.positions.iter().map(|it| solve(it).answer.unwrap().to_json());
            let odd = [json!(1.0), json!("1"), json!(true), json!(null), json!([[3, 5], [3, 5]])];
            let values: Vec<_> = answers.chain(odd).collect();
            for ((index, case), got) in
                itertools::iproduct!(cases.positions.iter().enumerate(), &values)
            {
                let has_no_mistake = diagnosis::of_answer(case, got).is_none();
                assert_eq!(cases.is_right(index, &Returned::of(got)), has_no_mistake, "{got}");
            }
        }
    }
}
