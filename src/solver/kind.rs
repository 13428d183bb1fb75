//! The kinds of board, which are the rungs of the ladder. `docs/causes.md` has the table.

use super::{Position, Puzzle, Ray, solve};
use crate::board::{Direction, Square};

/// In the order of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardKind {
    OutOfLine,
    OneInLine,
    Bishop,
    Behind,
    TwoLines,
    /// It comes late, as its boards hold every other mistake too.
    Edge,
    Crowded,
    SameRank,
    SameFile,
    Diagonal,
    Neither,
}

use BoardKind::{
    Behind, Bishop, Crowded, Diagonal, Edge, Neither, OneInLine, OutOfLine, SameFile, SameRank,
    TwoLines,
};

impl BoardKind {
    /// The puzzle's kinds, the simplest first.
    pub const fn all(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Rook => &[OutOfLine, OneInLine, Bishop, Behind, TwoLines, Edge, Crowded],
            Puzzle::Duel => &[SameRank, SameFile, Diagonal, Neither],
            Puzzle::Queens => &[OutOfLine, OneInLine, Behind, TwoLines, Edge, Crowded],
        }
    }

    /// Its name in JSON and CSV, which is promised for good.
    pub const fn id(self) -> &'static str {
        match self {
            OutOfLine => "out-of-line",
            OneInLine => "one-in-line",
            Edge => "edge",
            Bishop => "bishop",
            Behind => "behind",
            TwoLines => "two-lines",
            Crowded => "crowded",
            SameRank => "same-rank",
            SameFile => "same-file",
            Diagonal => "diagonal",
            Neither => "neither",
        }
    }

    /// The kind of a finished board.
    pub fn of(position: &Position) -> Self {
        let (board, puzzle, rays) = (position.board(), position.puzzle(), rays_to_pieces(position));
        if puzzle.is_duel() {
            return match rays.first().map(|ray| ray.direction) {
                Some(Direction::East | Direction::West) => SameRank,
                Some(Direction::North | Direction::South) => SameFile,
                Some(_) => Diagonal,
                None => Neither,
            };
        }
        let is_on_edge =
            |square: Square| [square.row(), square.column()].iter().any(|it| matches!(it, 0 | 7));
        let in_line =
            || rays.iter().flat_map(|ray| ray.end.square().into_iter().chain(ray.hidden(board)));
        match (rays.len(), in_line().count()) {
            _ if board.pieces().count() > 3 => Crowded,
            _ if board.pieces().any(|(square, _)| is_on_edge(square)) => Edge,
            (0, _) => OutOfLine,
            _ if in_line().any(|square| board.get(square) == puzzle.rules().blocker) => Bishop,
            (_, 1) => OneInLine,
            (1, _) => Behind,
            _ => TwoLines,
        }
    }
}

/// The rays that meet a piece.
pub(crate) fn rays_to_pieces(position: &Position) -> Vec<Ray> {
    let mut rays = solve(position).rays;
    rays.retain(|ray| ray.end.square().is_some());
    rays
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation;

    #[test]
    fn a_board_is_of_the_first_kind_that_fits() {
        for (pieces, id) in [
            ("rook: Rd4 pd8 pd7 Bb2", "crowded"),
            ("rook: Ra4 pb4", "edge"),
            ("queens: Kd4 Qh5", "edge"),
            ("rook: Rd4 Be5 pb2", "out-of-line"),
            ("rook: Rd4 pd5 Bd6", "bishop"),
            ("rook: Rd4 pd6 Bb2", "one-in-line"),
            ("queens: Kd4 Qe5 Qg7", "behind"),
            ("queens: Kd4 Qe5 Qd2", "two-lines"),
            ("A1 H1", "same-rank"),
            ("A1 A5", "same-file"),
            ("C3 F6", "diagonal"),
            ("C3 D5", "neither"),
        ] {
            let position = notation::read(pieces, None).remove(0).unwrap().position;
            assert_eq!(BoardKind::of(&position).id(), id, "{pieces}");
        }
    }
}
