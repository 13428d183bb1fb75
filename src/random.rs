//! Random positions.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::board::Square;
use crate::solver::{Position, Puzzle, Ray, solve};

/// A finished position in which a square on the lines that matter holds a piece with the chance
/// `on_lines`, and any other with the chance `elsewhere`. It has two pieces at least, and its
/// queens come in a random order.
pub(crate) fn position(
    puzzle: Puzzle,
    on_lines: f64,
    elsewhere: f64,
    rng: &mut impl Rng,
) -> Position {
    let mut squares: Vec<_> = Square::all().collect();
    squares.shuffle(rng);
    let mut position = Position::empty(puzzle);
    for (piece, &square) in puzzle.singles().zip(&squares) {
        position = position.with(square, piece);
    }
    let others: Vec<_> = puzzle.others().collect();
    let lines: Vec<_> = solve(&position).rays.iter().flat_map(Ray::path).collect();
    let mut is_alone = true;
    for &square in &squares[puzzle.singles().count()..] {
        let chance = if lines.contains(&square) { on_lines } else { elsewhere };
        let is_last_chance = is_alone && Some(&square) == squares.last();
        if let Some(&piece) =
            others.choose(rng).filter(|_| rng.random_bool(chance) || is_last_chance)
        {
            (position, is_alone) = (position.with(square, piece), false);
        }
    }
    position
}

/// A position worth looking at: most have an attack, and few pieces stand idle.
pub(crate) fn interesting(puzzle: Puzzle, rng: &mut impl Rng) -> Position {
    loop {
        let position = position(puzzle, 0.35, 0.04, rng);
        if solve(&position).rays.iter().any(|ray| ray.attack().is_some()) || rng.random_bool(0.2) {
            return position;
        }
    }
}
