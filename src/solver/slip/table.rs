//! The slips, a row each, the simplest first.

use super::variants::{self as of, Evidence, Variant, one};
use super::walk::{Blocker, Keep, Output};
use crate::board::Piece;
use crate::solver::Puzzle::{self, Duel, Queens, Rook};

pub(super) struct SlipRow {
    pub id: &'static str,
    pub puzzles: &'static [Puzzle],
    pub variants: fn(Evidence) -> Vec<Variant>,
}

/// Pairs that together give the answers of one other mistake, and so are never named: queens that
/// are stored as `[column,row]`, and a `return` that was copied with its word.
pub(super) const MIMICS: &[[&str; 2]] =
    &[["swaps-output", "swaps-input"], ["swaps-pieces", "extra-direction"]];

pub(super) const SLIPS: &[SlipRow] = &[
    SlipRow { id: "constant", puzzles: &Puzzle::ALL, variants: of::constant },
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
    },
    SlipRow { id: "renames-answers", puzzles: &[Duel], variants: of::renames_answers },
    SlipRow {
        id: "swaps-output",
        puzzles: &[Queens],
        variants: |_| {
            one("gives [column,row] for [row,column]", |walk| walk.output = Output::Swapped)
        },
    },
    SlipRow {
        id: "swaps-input",
        puzzles: &[Rook, Queens],
        variants: |evidence| {
            let act = format!("swaps the {}'s row and column", evidence.puzzle.rules().mover);
            one(act, |walk| walk.swaps_input = true)
        },
    },
    SlipRow {
        id: "sees-through",
        puzzles: &[Rook, Queens],
        variants: |evidence| {
            let act = format!("also {} behind another", of::takes_one(evidence.puzzle));
            one(act, |walk| walk.keep = Keep::All)
        },
    },
    SlipRow {
        id: "ignores-bishops",
        puzzles: &[Rook],
        variants: |_| {
            one("also counts a pawn behind a bishop", |walk| walk.blocker = Blocker::Blocks(0))
        },
    },
    SlipRow {
        id: "counts-bishops",
        puzzles: &[Rook],
        variants: |_| one("counts a bishop as a pawn", |walk| walk.blocker = Blocker::Counts),
    },
    SlipRow {
        id: "skips-neighbour",
        puzzles: &Puzzle::ALL,
        variants: |_| one("misses a piece that is one square away", |walk| walk.first_step = 2),
    },
    SlipRow { id: "short-reach", puzzles: &Puzzle::ALL, variants: of::short_reach },
    SlipRow { id: "extra-direction", puzzles: &[Rook, Duel], variants: of::extra_direction },
    SlipRow { id: "repeats-direction", puzzles: &[Rook, Queens], variants: of::repeats_direction },
    SlipRow { id: "misses-direction", puzzles: &Puzzle::ALL, variants: of::misses_direction },
    SlipRow { id: "misses-edge", puzzles: &Puzzle::ALL, variants: of::misses_edge },
    SlipRow { id: "steps-off-board", puzzles: &[Rook, Queens], variants: of::steps_off_board },
    SlipRow { id: "wraps-round", puzzles: &[Rook, Queens], variants: of::wraps_round },
    SlipRow { id: "keeps-wrong-queen", puzzles: &[Queens], variants: of::keeps_wrong_queen },
    SlipRow { id: "stops-early", puzzles: &[Rook, Queens], variants: of::stops_early },
];
