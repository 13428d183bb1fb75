//! The positions that a solution is tried on, small ones first.

use std::sync::OnceLock;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::board::Square;
use crate::solver::{Arguments, Position, Puzzle, solve};
use crate::{examples, random};

const RANDOM: u32 = 5000;

/// The cases of each puzzle, made when they are first needed.
#[derive(Default)]
pub(crate) struct Cases {
    seed: u64,
    /// The user's own, which go first.
    own: Vec<Position>,
    made: [OnceLock<Vec<Position>>; Puzzle::ALL.len()],
}

impl Cases {
    pub fn new(seed: u64, own: Vec<Position>) -> Self {
        Self { seed, own, ..Self::default() }
    }

    pub fn of(&self, puzzle: Puzzle) -> &[Position] {
        let make = || self.own_of(puzzle).chain(all(puzzle, self.seed)).collect();
        self.made[puzzle as usize].get_or_init(make)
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

fn all(puzzle: Puzzle, seed: u64) -> Vec<Position> {
    // Every way to place the pieces that the puzzle has one of.
    let bare = puzzle.singles().fold(vec![Position::empty(puzzle)], |positions, piece| {
        positions
            .iter()
            .flat_map(|position| {
                free(position).map(move |square| position.clone().with(square, piece))
            })
            .collect()
    });
    if is_exhaustive(puzzle) {
        // The examples are among these, and go first.
        let (mut cases, rest): (Vec<_>, Vec<_>) =
            bare.into_iter().partition(|position| examples::find(position).is_some());
        cases.sort_by_key(|position| examples::find(position).map(|found| found.0));
        cases.extend(rest);
        return cases;
    }
    let one_more = |position: &Position, squares: &[Square]| -> Vec<Position> {
        squares
            .iter()
            .flat_map(|&square| {
                puzzle.others().map(move |piece| position.clone().with(square, piece))
            })
            .collect()
    };
    let mut cases: Vec<_> =
        examples::of(puzzle).iter().map(|example| example.position.clone()).collect();
    cases.sort_by_key(|position| position.board().pieces().count());
    cases.extend(bare.iter().filter(|position| position.can_be_sent()).cloned());
    for position in &bare {
        cases.extend(one_more(position, &free(position).collect::<Vec<_>>()));
    }
    for position in &bare {
        let rays = solve(position).rays;
        let lines: Vec<_> =
            rays.iter().flat_map(|ray| ray.path().map(|square| (square, ray.direction))).collect();
        for (index, &(square, direction)) in lines.iter().enumerate() {
            // Where the pieces are a list, two on one ray come in both orders.
            let nearer = lines[..index].iter().filter(|other| {
                puzzle.rules().arguments == Arguments::Pairs && other.1 == direction
            });
            let seconds: Vec<_> = nearer.chain(&lines[index + 1..]).map(|other| other.0).collect();
            for first in one_more(position, &[square]) {
                cases.extend(one_more(&first, &seconds));
            }
        }
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    cases.extend((1..=RANDOM).map(|index| {
        let density = (f64::from(index) / f64::from(RANDOM)).powi(2);
        random::position(puzzle, rng.random_range(density..=density.sqrt()), density, &mut rng)
    }));
    cases
}

/// Whether the cases are every position of the puzzle.
pub(in crate::check) fn is_exhaustive(puzzle: Puzzle) -> bool {
    !puzzle.has_others()
}

fn free(position: &Position) -> impl Iterator<Item = Square> {
    Square::all().filter(|&square| position.board().get(square).is_none())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_cases_are_valid_complete_and_the_same_for_a_seed() {
        let with = |cases: &[Position], count| {
            cases
                .iter()
                .filter(|case| case.board().pieces().count() == count)
                .collect::<HashSet<_>>()
                .len()
        };
        assert_eq!((all(Puzzle::Duel, 0).len(), with(&all(Puzzle::Duel, 0), 2)), (4032, 4032));
        // Two of a rook's 14 squares, each with either piece; two of a king's 21 or more.
        for (puzzle, with_one, with_two) in
            [(Puzzle::Rook, 64 * 63 * 2, 64 * 91 * 4), (Puzzle::Queens, 64 * 63, 64 * 21 * 10)]
        {
            let cases = all(puzzle, 0);
            assert!(cases.iter().all(Position::can_be_sent) && with(&cases, 64) > 0);
            assert!(with(&cases, 2) == with_one && with(&cases, 3) >= with_two);
            assert!(cases == all(puzzle, 0) && cases != all(puzzle, 1));
        }
    }
}
