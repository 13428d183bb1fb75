//! The answer for every square that one piece could move to.

use super::{Answer, Position, solve};
use crate::board::Square;

/// Each free square, with the answer if the puzzle's mover stood there. The mover need not be
/// on the board; without any other piece that the puzzle needs, there are no answers.
pub(crate) fn answers(position: &Position) -> Vec<(Square, Answer)> {
    let mover = position.puzzle().rules().mover;
    let free = Square::all().filter(|&square| position.board().get(square).is_none());
    free.filter_map(|square| Some((square, solve(&position.clone().with(square, mover)).answer?)))
        .collect()
}
