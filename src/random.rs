//! Random positions.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::board::{Direction, Piece, Square};
use crate::solver::{End, Position, Puzzle, Ray, solve};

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

/// A position worth looking at, in which few pieces stand idle.
pub(crate) fn interesting<R: Rng>(puzzle: Puzzle, rng: &mut R) -> Position {
    with_fair_answer(rng, |rng| position(puzzle, 0.35, 0.04, rng))
}

/// The piece that casts the first ray with an attack on it.
pub(crate) fn attacker(position: &Position) -> Option<Piece> {
    solve(position).rays.iter().find(|ray| ray.attack().is_some()).map(|ray| ray.piece)
}

/// One of the positions that `make` gives, so that no guess pays. The duel's three answers come
/// equally often, and few other boards are without an attack.
fn with_fair_answer<R: Rng>(rng: &mut R, make: impl Fn(&mut R) -> Position) -> Position {
    let winner = [None, Some(Piece::Rook), Some(Piece::Bishop)].choose(rng).copied().flatten();
    loop {
        let position = make(rng);
        let is_wanted = if position.puzzle().is_duel() {
            attacker(&position) == winner
        } else {
            attacker(&position).is_some() || rng.random_bool(0.2)
        };
        if is_wanted {
            return position;
        }
    }
}

/// Something that leads a quick look to a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trap {
    /// A piece is in line, but behind another.
    Hidden,
    /// A blocker stands before a piece that would count.
    Blocker,
    /// A piece stands one step beside a ray, some way from where the ray starts.
    NearMiss,
    /// An attack crosses most of the board.
    FarTarget,
}

impl Trap {
    const ALL: [Self; 4] = [Self::Hidden, Self::Blocker, Self::NearMiss, Self::FarTarget];
    /// How many empty squares a ray crosses to reach a near miss, and a far target, at least.
    const NEAR_MISS: usize = 2;
    const FAR: usize = 4;

    fn can_be_in(self, puzzle: Puzzle) -> bool {
        match self {
            Self::Hidden => !puzzle.is_duel(),
            Self::Blocker => puzzle.rules().blocker.is_some(),
            Self::NearMiss | Self::FarTarget => true,
        }
    }

    fn is_in(self, position: &Position) -> bool {
        let (rays, board) = (solve(position).rays, position.board());
        let would_count = |square| board.get(square) == Some(position.puzzle().rules().counted);
        let is_on_a_line = |square| {
            let lines = rays.iter().flat_map(|ray| ray.origin.towards(ray.direction));
            lines.into_iter().any(|on_line| on_line == square)
        };
        let is_missed_from = |square: Square| {
            let beside =
                Direction::STRAIGHT.into_iter().filter_map(|direction| square.step(direction));
            beside.into_iter().any(|square| would_count(square) && !is_on_a_line(square))
        };
        // The duel's bishop is the piece that counts. Its own rays always pass beside it, which is no trap.
        let mut rays =
            rays.iter().filter(|ray| !would_count(ray.origin) || self == Self::FarTarget);
        rays.any(|ray| match self {
            Self::Hidden => ray.attack().is_some() && ray.hidden(board).any(would_count),
            Self::Blocker => {
                matches!(ray.end, End::Blocked(_)) && ray.hidden(board).any(would_count)
            }
            Self::NearMiss => ray.path().skip(Self::NEAR_MISS).any(is_missed_from),
            Self::FarTarget => ray.attack().is_some() && ray.path().count() >= Self::FAR,
        })
    }
}

/// A position for a quiz: it has a trap, and few enough pieces to take in at a glance.
pub(crate) fn with_trap<R: Rng>(puzzle: Puzzle, rng: &mut R) -> Position {
    let traps: Vec<_> = Trap::ALL.into_iter().filter(|trap| trap.can_be_in(puzzle)).collect();
    with_fair_answer(rng, |rng| {
        let trap = traps.choose(rng).copied().unwrap_or(Trap::FarTarget);
        loop {
            let position = position(puzzle, 0.22, 0.06, rng);
            if trap.is_in(&position) {
                return position;
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::notation::pieces;

    fn traps(position: &Position) -> Vec<Trap> {
        Trap::ALL.into_iter().filter(|trap| trap.is_in(position)).collect()
    }

    #[test]
    fn each_trap_is_found_where_it_is_and_nowhere_else() {
        for (puzzle, list, expected) in [
            (Puzzle::Rook, "Rd4 pd5 ph8", &[][..]),
            (Puzzle::Rook, "Rd4 pd5 pd6", &[Trap::Hidden]),
            (Puzzle::Rook, "Rd4 Bd5 pd6", &[Trap::Blocker]),
            (Puzzle::Rook, "Rd4 pe8", &[Trap::NearMiss]),
            (Puzzle::Duel, "Rd4 Bf6", &[]),
            (Puzzle::Duel, "Rd4 Be8", &[Trap::NearMiss]),
            (Puzzle::Duel, "Ra1 Bh8", &[Trap::FarTarget]),
            (Puzzle::Queens, "Ka1 Qb2", &[]),
            (Puzzle::Queens, "Ka1 Qg7 Qh8", &[Trap::Hidden, Trap::FarTarget]),
        ] {
            assert_eq!(traps(&pieces::parse(puzzle, list).unwrap()), expected, "{list}");
        }
    }

    #[test]
    fn each_of_the_duels_answers_has_a_quarter_and_few_rook_boards_have_none() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for make in [with_trap, interesting] {
            let mut counts = |puzzle| (0..300).map(|_| attacker(&make(puzzle, rng))).counts();
            let (duels, rooks) = (counts(Puzzle::Duel), counts(Puzzle::Rook));
            assert!(duels.len() == 3 && duels.values().all(|&count| count >= 75), "{duels:?}");
            assert!(rooks[&None] < 60, "{rooks:?}");
        }
    }

    #[test]
    fn every_quiz_board_is_valid_and_holds_a_trap() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for puzzle in Puzzle::ALL.repeat(500) {
            let position = with_trap(puzzle, &mut rng);
            assert_eq!(Position::new(puzzle, position.board().clone()).as_ref(), Ok(&position));
            assert!(position.missing().is_none() && position.board().pieces().count() > 1);
            assert!(!traps(&position).is_empty(), "{position:?}");
        }
    }
}
