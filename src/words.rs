//! The solver's findings in words.

use std::fmt;

use crate::board::{Piece, Square, names};
use crate::picture::{Part, Picture};
use crate::solver::trace::{Phase, Step};
use crate::solver::{Answer, End, Position, Ray, Role, solve};

/// The answer, or what the board still needs.
pub(crate) fn answer(position: &Position) -> String {
    let answer = solve(position).answer.map(|answer| answer.to_string());
    answer.or_else(|| needs(position)).unwrap_or_default()
}

/// The answer in a word or two, for large letters: "3 pawns".
pub(crate) fn headline(answer: &Answer) -> String {
    match answer {
        Answer::Captures(count) => counted(*count, "pawn"),
        Answer::Attacker(_) => answer.to_string(),
        Answer::Queens(queens) => counted(queens.len(), "queen"),
    }
}

/// "1 pawn", "2 pawns"
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// What an unfinished board needs: "place the rook with R".
pub(crate) fn needs(position: &Position) -> Option<String> {
    position.missing().map(|piece| format!("place the {piece} with {}", piece.letter()))
}

/// A line about one ray that meets a piece, or about all the open rays of one piece.
pub(crate) struct RayLine {
    /// "NE", or "open:"
    pub name: String,
    /// `takes d6 [2,3]`, or `E S SW`
    pub story: String,
    /// "hides d7", or nothing
    pub hides: String,
    pub is_attack: bool,
}

impl fmt::Display for RayLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.hides.is_empty() { "" } else { ", " };
        write!(out, "{} {}{separator}{}", self.name, self.story, self.hides)
    }
}

/// A line for each ray that meets a piece, and then the open ones together. Where two pieces
/// cast rays, each line starts with its piece's letter.
pub(crate) fn rays(position: &Position, rays: &[Ray]) -> Vec<RayLine> {
    let puzzle = position.puzzle();
    let whose = |piece: Piece| match puzzle.singles().count() {
        1 => String::new(),
        _ => format!("{} ", piece.letter()),
    };
    let met = rays.iter().filter_map(|ray| {
        let (verb, square) = match (ray.end, puzzle.rules().role) {
            (End::Edge, _) => return None,
            (End::Attack(square), Role::Target) => ("takes ", square),
            (End::Attack(square), Role::Attacker) => ("", square),
            (End::Blocked(square), _) => ("blocked ", square),
        };
        let hidden = names(ray.hidden(position.board()), " ");
        Some(RayLine {
            name: format!("{}{:2}", whose(ray.piece), ray.direction),
            story: format!("{verb}{square} {}", square.pair()),
            hides: if hidden.is_empty() { hidden } else { format!("hides {hidden}") },
            is_attack: ray.attack().is_some(),
        })
    });
    let open = puzzle.singles().filter_map(|piece| {
        let open = rays.iter().filter(|ray| ray.piece == piece && ray.end == End::Edge);
        let story = open.map(|ray| ray.direction.to_string()).collect::<Vec<_>>().join(" ");
        let name = format!("{}open:", whose(piece));
        (!story.is_empty()).then_some(RayLine {
            name,
            story,
            hides: String::new(),
            is_attack: false,
        })
    });
    met.chain(open).collect()
}

/// What stands on a square, and its part there: "A pawn that can be taken."
pub(crate) fn part(position: &Position, picture: &Picture, square: Square) -> Option<String> {
    let figure = picture.figure(square)?;
    let piece = figure.piece;
    Some(match (figure.part, position.puzzle().rules().role) {
        (Part::Struck, Role::Attacker) => format!("This {piece} is an attacker."),
        (Part::Struck, Role::Target) => format!("This {piece} is a target."),
        (Part::Blocker, _) => format!("This {piece} blocks a ray."),
        (Part::Hidden, _) => format!("This {piece} is hidden."),
        (Part::Caster, _) => "The rays start here.".to_owned(),
        (Part::Uninvolved, _) => format!("No ray meets this {piece}."),
    })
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
        (Phase::Attack, Some(ray)) if position.puzzle().rules().role == Role::Attacker => {
            format!("{place} has a {here}, who attacks the {}: stop.", ray.piece)
        }
        (Phase::Attack, Some(ray)) => {
            format!("{place} has a {here}, which the {} takes: stop.", ray.piece)
        }
        (Phase::Turn, _) => format!("Set out from the {here} on {place}."),
        _ => format!("The {here} is on {place}."),
    }
}
