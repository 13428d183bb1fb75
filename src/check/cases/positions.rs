//! Which positions a solution is tried on. `docs/reference.md` lists the families.

use itertools::{Itertools, iproduct};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::board::Square;
use crate::solver::{Arguments, Position, Puzzle, Ray, solve};
use crate::{examples, random};

const RANDOM: u32 = 5000;
/// The index of d5, from which every ray is three squares long at least.
const CENTRE: usize = 27;

/// The positions of a puzzle, in no useful order.
pub(super) fn all(puzzle: Puzzle, seed: u64) -> Vec<Position> {
    // Every way to place the pieces that the puzzle has one of.
    let bare = puzzle.singles().fold(vec![Position::empty(puzzle)], |positions, piece| {
        positions
            .iter()
            .flat_map(|position| {
                free(position).map(move |square| position.clone().with(square, piece))
            })
            .collect()
    });
    if puzzle.is_duel() {
        return bare;
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut cases: Vec<_> = examples::of(puzzle).iter().map(|it| it.position.clone()).collect();
    for position in &bare {
        cases.push(position.clone());
        cases.extend(with_one_more(position, &free(position).collect_vec()));
        cases.extend(with_two_in_line(position));
        cases.extend((1..8).map(|reach| with_attacks(position, &solve(position).rays, reach)));
    }
    cases.extend(with_some_rays_taken(&bare[CENTRE]));
    cases.extend(with_one_piece_many_times(&bare, &mut rng));
    cases.extend((1..=RANDOM).map(|index| {
        let density = (f64::from(index) / f64::from(RANDOM)).powi(2);
        random::position(puzzle, rng.random_range(density..=density.sqrt()), density, &mut rng)
    }));
    cases.retain(Position::can_be_sent);
    cases
}

/// With each kind of piece on each of these squares, one at a time.
fn with_one_more(position: &Position, squares: &[Square]) -> Vec<Position> {
    let pieces = position.puzzle().others().collect_vec();
    iproduct!(squares, pieces).map(|(&at, piece)| position.clone().with(at, piece)).collect()
}

fn with_two_in_line(bare: &Position) -> Vec<Position> {
    let is_a_list = bare.puzzle().rules().arguments == Arguments::Pairs;
    let on_ray = |ray: &Ray| ray.path().map(|square| (square, ray.direction)).collect_vec();
    let lines = solve(bare).rays.iter().flat_map(on_ray).collect_vec();
    let mut cases = Vec::new();
    for (index, &(square, direction)) in lines.iter().enumerate() {
        // Where the pieces are a list, two on one ray come in both orders.
        let nearer = lines[..index].iter().filter(|other| is_a_list && other.1 == direction);
        let seconds = nearer.chain(&lines[index + 1..]).map(|other| other.0).collect_vec();
        for first in with_one_more(bare, &[square]) {
            cases.extend(with_one_more(&first, &seconds));
        }
    }
    cases
}

/// With an attack on each of these rays: `reach` squares away, or at the edge if that is nearer.
fn with_attacks(bare: &Position, rays: &[Ray], reach: usize) -> Position {
    let ends = rays.iter().filter_map(|ray| ray.path().take(reach).last());
    ends.fold(bare.clone(), |position, end| position.with(end, bare.puzzle().rules().counted))
}

/// Attacks on every choice of rays, near and far; and one attack, with a piece anywhere else.
fn with_some_rays_taken(bare: &Position) -> Vec<Position> {
    let rays = solve(bare).rays;
    let choices = iproduct!(rays.iter().copied().powerset(), 1..=3);
    let mut cases = choices.map(|(rays, reach)| with_attacks(bare, &rays, reach)).collect_vec();
    for ray in rays {
        let one_attack = with_attacks(bare, &[ray], 2);
        cases.extend(with_one_more(&one_attack, &free(&one_attack).collect_vec()));
    }
    cases
}

/// Each kind of piece by itself, in every number up to a full board.
fn with_one_piece_many_times(bare: &[Position], rng: &mut ChaCha8Rng) -> Vec<Position> {
    let mut cases = Vec::new();
    for (count, position) in bare.iter().enumerate() {
        for piece in position.puzzle().others() {
            let mut squares = free(position).collect_vec();
            squares.shuffle(rng);
            cases
                .push(squares[..count].iter().fold(position.clone(), |it, &at| it.with(at, piece)));
        }
    }
    cases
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

    #[test]
    fn every_number_of_attacks_comes_at_every_reach_and_every_piece_in_every_number() {
        for (puzzle, most_attacks) in [(Puzzle::Rook, 4), (Puzzle::Queens, 8)] {
            let cases = all(puzzle, 0);
            let attacks = |case: &Position| {
                let rays = solve(case).rays.into_iter().filter(|ray| ray.attack().is_some());
                let gaps = rays.map(|ray| ray.path().count()).collect_vec();
                Some((gaps.len(), gaps.into_iter().min()?))
            };
            let covered: HashSet<_> = cases.iter().filter_map(attacks).collect();
            assert!(iproduct!(1..=most_attacks, 0..3).all(|wanted| covered.contains(&wanted)));
            for piece in puzzle.others() {
                let count = |case: &Position| case.board().squares_of(piece).count();
                let counts: HashSet<_> = cases.iter().map(count).collect();
                assert!((1..64).all(|wanted| counts.contains(&wanted)), "{piece}");
            }
        }
    }
}
