//! The slips, a row each, the simplest first.

use super::variants::{self as of, Evidence, Variant, one};
use super::walk::{Blocker, Keep, Output};
use crate::board::Piece;
use crate::solver::Puzzle::{self, Duel, Queens, Rook};

pub(super) struct SlipRow {
    pub id: &'static str,
    pub puzzles: &'static [Puzzle],
    pub variants: fn(Evidence) -> Vec<Variant>,
    /// Where such a slip usually sits. It never gives the solution away.
    pub advice: &'static str,
}

pub(super) const SLIPS: &[SlipRow] = &[
    SlipRow {
        id: "constant",
        puzzles: &Puzzle::ALL,
        variants: of::constant,
        advice: "Look at what is returned, and whether any test can change it.",
    },
    SlipRow {
        id: "swaps-pieces",
        puzzles: &[Duel],
        variants: |_| {
            one("takes the rook for the bishop", |walk| {
                for way in &mut walk.ways {
                    way.piece = if way.piece == Piece::Rook { Piece::Bishop } else { Piece::Rook };
                }
            })
        },
        advice: "Look at which word each test returns.",
    },
    SlipRow {
        id: "renames-answers",
        puzzles: &[Duel],
        variants: of::renames_answers,
        advice: "Look at each return, and at its spelling and capitals.",
    },
    SlipRow {
        id: "swaps-output",
        puzzles: &[Queens],
        variants: |_| {
            one("gives [column,row] for [row,column]", |walk| walk.output = Output::Swapped)
        },
        advice: "Look at the line that adds a queen to the answer.",
    },
    SlipRow {
        id: "swaps-input",
        puzzles: &[Rook, Queens],
        variants: |evidence| {
            let act = format!("reads the {}'s row as its column", evidence.puzzle.rules().mover);
            one(act, |walk| walk.swaps_input = true)
        },
        advice: "Look at where the starting row and column get their names.",
    },
    SlipRow {
        id: "sees-through",
        puzzles: &[Rook, Queens],
        variants: |evidence| {
            let act = format!("goes on past the first {}", evidence.puzzle.rules().counted);
            one(act, |walk| walk.keep = Keep::All)
        },
        advice: "A break after a find is usually missing.",
    },
    SlipRow {
        id: "ignores-bishops",
        puzzles: &[Rook],
        variants: |_| one("is not blocked by a bishop", |walk| walk.blocker = Blocker::Blocks(0)),
        advice: "The test for B is usually missing, misspelt or without a break.",
    },
    SlipRow {
        id: "counts-bishops",
        puzzles: &[Rook],
        variants: |_| one("takes a bishop as a pawn", |walk| walk.blocker = Blocker::Counts),
        advice: "Look at the test that adds to the count.",
    },
    SlipRow {
        id: "skips-neighbour",
        puzzles: &Puzzle::ALL,
        variants: |_| one("starts two squares away", |walk| walk.first_step = 2),
        advice: "Usually a step is taken twice before the first look.",
    },
    SlipRow {
        id: "short-reach",
        puzzles: &Puzzle::ALL,
        variants: of::short_reach,
        advice: "Look at the limit on the number of steps.",
    },
    SlipRow {
        id: "extra-direction",
        puzzles: &[Rook, Duel],
        variants: of::extra_direction,
        advice: "Look at which steps are allowed for the rook.",
    },
    SlipRow {
        id: "repeats-direction",
        puzzles: &[Rook, Queens],
        variants: of::repeats_direction,
        advice: "Usually a direction was copied and not changed.",
    },
    SlipRow {
        id: "misses-direction",
        puzzles: &Puzzle::ALL,
        variants: of::misses_direction,
        advice: "Look at the list of directions, or at the signs in each test.",
    },
    SlipRow {
        id: "misses-edge",
        puzzles: &Puzzle::ALL,
        variants: of::misses_edge,
        advice: "Usually a bound is off by one.",
    },
    SlipRow {
        id: "steps-off-board",
        puzzles: &[Rook, Queens],
        variants: of::steps_off_board,
        advice: "Usually the upper bound is off by one, or is tested too late.",
    },
    SlipRow {
        id: "wraps-round",
        puzzles: &[Rook, Queens],
        variants: of::wraps_round,
        advice: "Usually the lower bound is missing, or is tested too late.",
    },
    SlipRow {
        id: "keeps-wrong-queen",
        puzzles: &[Queens],
        variants: of::keeps_wrong_queen,
        advice: "Look at how two queens on one line are compared.",
    },
    SlipRow {
        id: "stops-early",
        puzzles: &[Rook, Queens],
        variants: of::stops_early,
        advice: "Usually a return stands where only one direction should end.",
    },
];
