//! The solver's findings in words.

use std::fmt;

use itertools::Itertools;

use crate::board::{Direction, Piece, Square};
use crate::solver::trace::{Phase, Step};
use crate::solver::{End, Position, Puzzle, Ray, Role, solve};

/// The answer, or what the board still needs.
pub(crate) fn answer(position: &Position) -> String {
    let answer = solve(position).answer.map(|answer| answer.to_string());
    answer.or_else(|| needs(position)).unwrap_or_default()
}

/// "Answer: 3", or for an unfinished board "Place the rook with R": a label, and its text.
pub(crate) fn headline(position: &Position) -> (&'static str, String) {
    match position.missing() {
        Some(piece) => ("", format!("Place the {piece} with {}", piece.letter())),
        None => ("Answer: ", answer(position)),
    }
}

/// "1 pawn", "2 pawns"
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "11,630"
pub(crate) fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// What an unfinished board needs: "place the rook with R".
pub(crate) fn needs(position: &Position) -> Option<String> {
    position.missing().map(|piece| format!("place the {piece} with {}", piece.letter()))
}

/// A square in the puzzle's own notation: `[2,3]`, or in the duel `D6`.
pub(crate) fn square(puzzle: Puzzle, square: Square) -> String {
    if puzzle.names_squares() {
        square.to_string().to_uppercase()
    } else {
        square.pair().to_string()
    }
}

/// `the queen on [7,7]`
pub(crate) fn piece(position: &Position, at: Square) -> String {
    let piece = position.board().get(at).map_or("square", Piece::name);
    format!("the {piece} on {}", square(position.puzzle(), at))
}

/// Squares in the puzzle's own notation, with a space between them.
pub(crate) fn squares(puzzle: Puzzle, all: &[Square]) -> String {
    all.iter().map(|&each| square(puzzle, each)).collect::<Vec<_>>().join(" ")
}

/// How far along a ray its piece stands: "3 squares up".
pub(crate) fn distance(ray: Ray) -> String {
    format!("{} {}", counted(ray.path().count() + 1, "square"), ray.direction.word())
}

/// "ray down", "ray to the left"
fn ray_towards(direction: Direction) -> String {
    let is_sideways = matches!(direction, Direction::East | Direction::West);
    format!("ray {}{}", if is_sideways { "to the " } else { "" }, direction.word())
}

/// Why no ray ends on the piece at `at`: `behind the bishop on [5,3]`.
pub(crate) fn why_out_of_reach(position: &Position, rays: &[Ray], at: Square) -> String {
    let board = position.board();
    let hiding = rays.iter().find(|ray| ray.hidden(board).contains(&at));
    if let Some(front) = hiding.and_then(|ray| ray.end.square()) {
        return format!("behind {}", piece(position, front));
    }
    let other = position.puzzle().singles().find(|&single| board.get(at) != Some(single));
    format!("not in line with the {}", other.map_or("", Piece::name))
}

/// One sentence on a square's part in the position, unless it has none.
pub(crate) fn about_square(position: &Position, rays: &[Ray], at: Square) -> Option<String> {
    let (puzzle, board) = (position.puzzle(), position.board());
    let Some(here) = board.get(at) else {
        let crossing = rays.iter().filter(|ray| ray.path().contains(&at));
        let mut names =
            crossing.map(|ray| format!("the {}'s {}", ray.piece, ray_towards(ray.direction)));
        return Some(names.join(" and ")).filter(|it| !it.is_empty()).map(|it| format!("On {it}."));
    };
    if position.missing().is_some() {
        return None;
    }
    let (counted_piece, role) = (puzzle.rules().counted, puzzle.rules().role);
    let attacks = rays.iter().filter(|ray| ray.attack().is_some()).collect_vec();
    let how_many = match attacks.len() {
        0 => format!("no {counted_piece}"),
        count => counted(count, counted_piece.name()),
    };
    let is_centre = !puzzle.is_duel() && puzzle.is_single(here);
    let ending_here = rays.iter().find(|ray| ray.end.square() == Some(at));
    Some(match (ending_here, role, &attacks[..]) {
        (Some(ray), ..) if ray.attack().is_none() => {
            format!("This {here} stops the {}.", ray_towards(ray.direction))
        }
        (Some(&ray), Role::Target, _) => {
            format!("The {} takes this {here}, {}.", ray.piece, distance(ray))
        }
        (Some(&ray), Role::Attacker, _) => {
            format!("This {here} attacks the {} from {}.", ray.piece, distance(ray))
        }
        (None, Role::Target, _) if is_centre => format!("This {here} takes {how_many}."),
        (None, Role::Attacker, _) if is_centre => format!("This {here} is attacked by {how_many}."),
        (None, _, &[&only]) if only.origin == at => {
            let target = only.attack().and_then(|end| board.get(end))?;
            format!("This {here} takes the {target}, {}.", distance(only))
        }
        (None, ..) => format!("This {here} is {}.", why_out_of_reach(position, rays, at)),
    })
}

/// A line about one ray.
pub(crate) struct RayLine {
    /// What the line is about, padded so that the lines form a table: `up     `.
    pub name: String,
    /// `takes [1,3]; hides [0,3]`
    pub story: String,
    pub is_attack: bool,
}

impl fmt::Display for RayLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.name, self.story)
    }
}

/// A line for each attack. Where a ray can also be blocked, each ray has one, unless it leaves the
/// board at once.
pub(crate) fn rays(position: &Position, rays: &[Ray]) -> Vec<RayLine> {
    let (puzzle, rules) = (position.puzzle(), position.puzzle().rules());
    let is_listed_by_way = |ray: &&Ray| rules.role == Role::Attacker && ray.attack().is_some();
    let ways = rays.iter().filter(is_listed_by_way).map(|ray| ray.direction.word().len());
    let width = ways.fold("right".len(), usize::max);
    let line = |&ray: &Ray| {
        let way = ray.direction.word();
        let (name, story) = match (ray.end, rules.blocker) {
            (End::Edge, Some(_)) if ray.path().next().is_some() => (way.into(), "open".into()),
            (End::Edge, _) => return None,
            (End::Blocked(end), _) => (way.into(), format!("blocked by {}", square(puzzle, end))),
            (End::Attack(end), Some(_)) => (way.into(), format!("takes {}", square(puzzle, end))),
            (End::Attack(end), None) if rules.role == Role::Attacker => {
                (way.into(), square(puzzle, end))
            }
            (End::Attack(end), None) => {
                (ray.piece.to_string(), format!("takes {}, {}", square(puzzle, end), distance(ray)))
            }
        };
        let hides = match ray.hidden(position.board()).collect::<Vec<_>>()[..] {
            [] => String::new(),
            [only] => format!("; hides {}", square(puzzle, only)),
            ref several => format!("; hides {} more", several.len()),
        };
        let is_attack = ray.attack().is_some();
        Some(RayLine { name: format!("{name:width$} "), story: story + &hides, is_attack })
    };
    rays.iter().filter_map(line).collect()
}

/// What a step of the trace sees, and why the walk goes on or stops.
pub(crate) fn step(position: &Position, step: &Step) -> String {
    let Some(square) = step.square else { return "Every direction is done.".to_owned() };
    let (place, here) = (
        self::square(position.puzzle(), square),
        position.board().get(square).map_or("", Piece::name),
    );
    match (step.phase, step.ray) {
        (Phase::Edge, _) if position.puzzle().names_squares() => {
            format!("The board ends after {place}: stop.")
        }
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
