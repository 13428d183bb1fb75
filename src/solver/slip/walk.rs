//! A second ray walk beside the solver's, with a setting for each way in which one can go wrong.

use super::Returned;
use crate::board::{Direction, Piece, Square};
use crate::solver::{Answer, Arguments, Position, Puzzle};

/// More steps than any walk takes, even one that wraps round.
pub(super) const ENDLESS: i8 = 17;

/// An edge of the board: its axis (0 for rows, 1 for columns), and its index on that axis.
pub(super) type Edge = (usize, i8);

/// One walk from one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Way {
    pub piece: Piece,
    pub direction: Direction,
    /// The last step that it takes.
    pub reach: i8,
}

/// How a walk treats the edges that it misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blindness {
    /// It never looks at them.
    Always,
    /// It stops before them, but can walk along one.
    Approaching,
    /// It never looks at them, and from one it looks at nothing.
    AlsoFromThere,
}

/// What a bishop in the rook's way does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blocker {
    /// It blocks, up to this many squares away.
    Blocks(i8),
    Counts,
    /// It ends the walks in the other directions too.
    EndsSearch,
}

/// What an index from -8 to -1 reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Negative {
    /// The far side, as in Python.
    Wraps,
    Throws,
    /// Nothing, as a column does in JavaScript.
    IsEmpty,
}

/// Which of the pieces on one ray count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Nearest,
    All,
    Farthest,
    FirstListed,
    LastListed,
}

/// How the pieces that were found become the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Output {
    Plain,
    /// As `[column,row]`.
    Swapped,
    /// In place of each of the duel's words.
    Renamed([Returned; 3]),
    Constant(Returned),
}

/// A way to answer a puzzle. [`Walk::right`] answers as the solver does, and each slip changes a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Walk {
    pub ways: Vec<Way>,
    pub first_step: i8,
    /// The indices that pass the test for the board's edge, for rows and for columns. One below
    /// -8 or above 7 throws.
    pub lowest: [i8; 2],
    pub highest: [i8; 2],
    pub negative: [Negative; 2],
    /// Whether a square that was reached at a negative index is given back as 0 to 7.
    pub unwraps: bool,
    pub missed_edges: Vec<Edge>,
    pub blindness: Blindness,
    pub blocker: Blocker,
    pub keep: Keep,
    /// Which one of all its finds it stops at, if it does: `Nearest` is the first that it meets.
    pub only_find: Option<Keep>,
    pub swaps_input: bool,
    pub output: Output,
}

/// A piece that a walk counts.
#[derive(Clone, Copy)]
struct Hit {
    by: Piece,
    square: Square,
    /// The row and the column as the walk had them.
    indices: [i8; 2],
}

/// Why a search ends before its last direction.
enum Halt {
    Threw,
    Ended,
}

impl Walk {
    pub fn right(puzzle: Puzzle) -> Self {
        let ways = puzzle.rules().casters.iter().flat_map(|&(piece, directions)| {
            directions.iter().map(move |&direction| Way { piece, direction, reach: ENDLESS })
        });
        Self {
            ways: ways.collect(),
            first_step: 1,
            lowest: [0; 2],
            highest: [7; 2],
            negative: [Negative::Wraps; 2],
            unwraps: false,
            missed_edges: Vec::new(),
            blindness: Blindness::Always,
            blocker: Blocker::Blocks(ENDLESS),
            keep: Keep::Nearest,
            only_find: None,
            swaps_input: false,
            output: Output::Plain,
        }
    }

    /// Its answer to a finished position. `look` is told of each square on the way.
    pub fn result(&self, position: &Position, look: &mut dyn FnMut(Square, Direction)) -> Returned {
        if let Output::Constant(result) = &self.output {
            return result.clone();
        }
        let mut finds = Vec::new();
        for &way in &self.ways {
            let mut on_ray = Vec::new();
            let halt = self.follow(way, position, &mut on_ray, look).err();
            finds.extend(kept(self.keep, on_ray, position));
            match halt {
                Some(Halt::Threw) => return Returned::BadIndex,
                Some(Halt::Ended) => break,
                // The duel's first attack is its answer.
                None if position.puzzle().is_duel() && !finds.is_empty() => break,
                None if self.only_find == Some(Keep::Nearest) && !finds.is_empty() => break,
                None => {}
            }
        }
        self.answer(position.puzzle(), &kept(self.only_find.unwrap_or(Keep::All), finds, position))
    }

    /// Walks one way, and adds the pieces that it meets there to `finds`.
    fn follow(
        &self,
        way: Way,
        position: &Position,
        finds: &mut Vec<Hit>,
        look: &mut dyn FnMut(Square, Direction),
    ) -> Result<(), Halt> {
        let Some(origin) = position.board().find(way.piece) else { return Ok(()) };
        let mut start = [origin.row(), origin.column()].map(u8::cast_signed);
        if self.swaps_input {
            start.reverse();
        }
        let delta = <[i8; 2]>::from(way.direction.delta());
        let is_missed = |at: [i8; 2]| {
            let counts = |axis: usize| self.blindness != Blindness::Approaching || delta[axis] != 0;
            self.missed_edges.iter().any(|&(axis, index)| at[axis] == index && counts(axis))
        };
        if self.blindness == Blindness::AlsoFromThere && is_missed(start) {
            return Ok(());
        }
        for step in self.first_step..=way.reach {
            let indices = [0, 1].map(|axis| start[axis] + step * delta[axis]);
            let passes =
                |axis: usize| (self.lowest[axis]..=self.highest[axis]).contains(&indices[axis]);
            if !(passes(0) && passes(1)) || is_missed(indices) {
                break;
            }
            let square = Square::wrapping(indices.map(i64::from)).ok_or(Halt::Threw)?;
            let reads = |what| (0..2).any(|axis| indices[axis] < 0 && self.negative[axis] == what);
            if reads(Negative::Throws) {
                return Err(Halt::Threw);
            } else if reads(Negative::IsEmpty) {
                continue;
            }
            look(square, way.direction);
            let Some(met) = position.board().get(square).filter(|&met| met != way.piece) else {
                continue;
            };
            if Some(met) == position.puzzle().rules().blocker {
                match self.blocker {
                    Blocker::Blocks(reach) if step > reach => continue,
                    Blocker::Blocks(_) => break,
                    Blocker::EndsSearch => return Err(Halt::Ended),
                    Blocker::Counts => {}
                }
            }
            finds.push(Hit { by: way.piece, square, indices });
            if self.keep == Keep::Nearest {
                break;
            }
        }
        Ok(())
    }

    fn answer(&self, puzzle: Puzzle, finds: &[Hit]) -> Returned {
        let pair = |find: &Hit| {
            let on_board = [find.square.row(), find.square.column()].map(u8::cast_signed);
            let [row, column] = if self.unwraps { on_board } else { find.indices };
            if self.output == Output::Swapped { [column, row] } else { [row, column] }
        };
        let attacker = finds.first().map(|find| find.by);
        match (puzzle.rules().arguments, &self.output) {
            (Arguments::Grid, _) => Returned::of_answer(&Answer::Captures(finds.len())),
            (Arguments::Pairs, _) => Returned::of_pairs(finds.iter().map(pair).collect()),
            (Arguments::Squares, Output::Renamed([rook, bishop, neither])) => match attacker {
                Some(Piece::Rook) => rook.clone(),
                Some(_) => bishop.clone(),
                None => neither.clone(),
            },
            (Arguments::Squares, _) => Returned::of_answer(&Answer::Attacker(attacker)),
        }
    }
}

/// Those of `finds`, which are in the order met, that count.
fn kept(keep: Keep, finds: Vec<Hit>, position: &Position) -> Vec<Hit> {
    let listed = |find: &&Hit| position.board().queens().iter().position(|&it| it == find.square);
    let only = match keep {
        Keep::All => return finds,
        Keep::Nearest => finds.first(),
        Keep::Farthest => finds.last(),
        Keep::FirstListed => finds.iter().min_by_key(listed),
        Keep::LastListed => finds.iter().max_by_key(listed),
    };
    only.into_iter().copied().collect()
}
