//! The solver's findings in words.

use super::{Part, Picture};
use crate::board::{Piece, Square, names};
use crate::solver::trace::{Phase, Step};
use crate::solver::{Analysis, End, Position, Ray};

/// The answer, or what the board still needs.
pub(crate) fn answer(position: &Position, analysis: &Analysis) -> String {
    analysis
        .answer
        .as_ref()
        .map_or_else(|| needs(position).unwrap_or_default(), ToString::to_string)
}

/// What an unfinished board needs: "place the rook with R".
pub(crate) fn needs(position: &Position) -> Option<String> {
    position.missing().map(|piece| format!("place the {piece} with {}", piece.letter()))
}

/// Which ray this is: "NE", after its piece's letter where two pieces cast rays.
pub(crate) fn ray_name(position: &Position, ray: Ray) -> String {
    let casters = position.puzzle().rules().casters;
    match casters {
        [(_, directions)] if !directions.iter().any(|way| way.is_diagonal()) => {
            ray.direction.to_string()
        }
        [_] => format!("{:2}", ray.direction),
        _ => format!("{} {:2}", ray.piece.letter(), ray.direction),
    }
}

/// What a ray meets: "takes d6, hides d7".
pub(crate) fn ray_story(position: &Position, ray: Ray) -> String {
    let name = |square| position.board().get(square).map_or("", Piece::name);
    let story = match ray.end {
        End::Edge if ray.path().next().is_none() => "at the edge".to_owned(),
        End::Edge => "open to the edge".to_owned(),
        End::Blocked(square) => format!("blocked by {} {square}", name(square)),
        End::Attack(square) if position.puzzle().rules().role == crate::solver::Role::Attacker => {
            format!("{} {square}", name(square))
        }
        End::Attack(square) => format!("takes {square}"),
    };
    match names(ray.hidden(position.board()), " ") {
        hidden if hidden.is_empty() => story,
        hidden => format!("{story}, hides {hidden}"),
    }
}

/// A square in both notations, and what stands there: `d6 [2,3] pawn, target`.
pub(crate) fn square(position: &Position, picture: &Picture, square: Square) -> String {
    let figure = picture.figure(square);
    let part = match figure.map(|figure| figure.part) {
        Some(Part::Struck) if position.puzzle().rules().role == crate::solver::Role::Attacker => {
            ", attacker"
        }
        Some(Part::Struck) => ", target",
        Some(Part::Blocker) => ", blocker",
        Some(Part::Hidden) => ", hidden",
        _ => "",
    };
    format!(
        "{square} {} {}{part}",
        square.pair(),
        figure.map_or("empty", |figure| figure.piece.name())
    )
}

/// What a step of the trace sees, and why the walk goes on or stops.
pub(crate) fn step(position: &Position, step: &Step) -> String {
    let Some(square) = step.square else { return "Every direction is done.".to_owned() };
    let (place, here) = (
        format!("{square} {}", square.pair()),
        position.board().get(square).map_or("", Piece::name),
    );
    match (step.phase, step.ray) {
        (Phase::Edge, Some(ray)) => {
            let (down, right) = ray.direction.delta();
            let (row, column) = (
                i16::from(square.row()) + i16::from(down),
                i16::from(square.column()) + i16::from(right),
            );
            format!("[{row},{column}] is off the board: stop.")
        }
        (Phase::Empty, _) => format!("{place} is empty: go on."),
        (Phase::Blocked, _) => format!("{place} has a {here}, which blocks the way: stop."),
        (Phase::Attack, Some(ray))
            if position.puzzle().rules().role == crate::solver::Role::Attacker =>
        {
            format!("{place} has a {here}, who attacks the {}: stop.", ray.piece)
        }
        (Phase::Attack, Some(ray)) => {
            format!("{place} has a {here}, which the {} takes: stop.", ray.piece)
        }
        (Phase::Turn, _) => format!("Set out from the {here} on {place}."),
        _ => format!("The {here} is on {place}."),
    }
}
