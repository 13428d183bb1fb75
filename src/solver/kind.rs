//! The kinds of board, and how a solution did on each. `docs/causes.md` has the table.

use super::{Position, Puzzle, Ray, solve};
use crate::board::{Direction, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    OutOfLine,
    OneInLine,
    Edge,
    Bishop,
    Behind,
    TwoLines,
    Crowded,
    SameRank,
    SameFile,
    Diagonal,
    Neither,
}

use Kind::{
    Behind, Bishop, Crowded, Diagonal, Edge, Neither, OneInLine, OutOfLine, SameFile, SameRank,
    TwoLines,
};

impl Kind {
    /// The puzzle's kinds, the simplest first.
    const fn all(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Rook => &[OutOfLine, OneInLine, Edge, Bishop, Behind, TwoLines, Crowded],
            Puzzle::Duel => &[SameRank, SameFile, Diagonal, Neither],
            Puzzle::Queens => &[OutOfLine, OneInLine, Edge, Behind, TwoLines, Crowded],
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

    /// The kind of a finished board, on which these `rays` meet a piece.
    fn of(position: &Position, rays: &[Ray]) -> Self {
        let (board, puzzle) = (position.board(), position.puzzle());
        if !puzzle.has_others() {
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

/// How a solution did on the cases of one kind.
#[derive(Clone, Debug)]
pub(crate) struct KindScore {
    pub kind: Kind,
    pub passed: usize,
    pub tried: usize,
    total: usize,
    /// A bit for each direction in which a piece stands: on any of the cases, and on a failing one.
    all_rays: u8,
    failing_rays: u8,
}

impl KindScore {
    /// A score for each of the puzzle's kinds. `passes` has an entry for each case that was tried.
    pub fn all(puzzle: Puzzle, cases: &[Position], passes: &[bool]) -> Vec<Self> {
        let empty =
            |&kind| Self { kind, passed: 0, tried: 0, total: 0, all_rays: 0, failing_rays: 0 };
        let mut scores: Vec<_> = Kind::all(puzzle).iter().map(empty).collect();
        for (index, case) in cases.iter().enumerate() {
            let mut rays = solve(case).rays;
            rays.retain(|ray| ray.end.square().is_some());
            let kind = Kind::of(case, &rays);
            let Some(score) = scores.iter_mut().find(|score| score.kind == kind) else { continue };
            let bits = rays.iter().fold(0, |bits, ray| bits | 1 << ray.direction as u8);
            score.total += 1;
            score.all_rays |= bits;
            score.tried += usize::from(index < passes.len());
            match passes.get(index) {
                Some(true) => score.passed += 1,
                // A failure with nothing on any ray is not about some rays only.
                Some(false) => score.failing_rays |= if bits == 0 { u8::MAX } else { bits },
                None => {}
            }
        }
        scores
    }

    pub const fn is_right(&self) -> bool {
        self.passed == self.total
    }

    pub const fn is_wrong(&self) -> bool {
        self.passed < self.tried
    }

    /// The rays on which its failing boards have their pieces. It is empty unless every case was
    /// tried, and those are only some of the kind's rays.
    pub fn directions(&self) -> Vec<Direction> {
        let is_some_only = self.tried == self.total && self.all_rays & !self.failing_rays != 0;
        let has_failed = |direction: &Direction| self.failing_rays >> *direction as u8 & 1 == 1;
        Direction::ALL.into_iter().filter(|it| is_some_only && has_failed(it)).collect()
    }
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
            let scores = KindScore::all(position.puzzle(), &[position], &[false]);
            assert_eq!(scores.iter().find(|it| it.is_wrong()).unwrap().kind.id(), id, "{pieces}");
        }
    }
}
