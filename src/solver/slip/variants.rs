//! The ways in which each slip can vary.

use itertools::{Itertools, iproduct};

use super::Returned;
use super::walk::{Blindness, Blocker, ENDLESS, Edge, Keep, Negative, Output, Walk, Way};
use crate::board::{Direction, Piece, Square};
use crate::solver::{Answer, Position, Puzzle, solve};
use crate::text::either;

/// A solution's results, each to the case at the same index.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub puzzle: Puzzle,
    pub cases: &'a [Position],
    pub results: &'a [Returned],
}

/// One form of a slip.
pub(super) struct Variant {
    /// Words that finish "It acts as if it ...".
    pub act: String,
    pub apply: Box<dyn Fn(&mut Walk)>,
    /// The piece that it concerns, if it leaves another alone.
    pub piece: Option<Piece>,
}

fn variant(act: impl Into<String>, apply: impl Fn(&mut Walk) + 'static) -> Variant {
    Variant { act: act.into(), apply: Box::new(apply), piece: None }
}

/// The variants of a slip that has just one.
pub(super) fn one(act: impl Into<String>, apply: impl Fn(&mut Walk) + 'static) -> Vec<Variant> {
    vec![variant(act, apply)]
}

/// Rows, columns, and both: the axes, and their name.
const AXES: [(&[usize], &str); 3] = [(&[0], "row"), (&[1], "column"), (&[0, 1], "row or column")];

/// Every choice of one or more of the items, the smallest first.
fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    items.iter().copied().powerset().skip(1)
}

/// What a solution does with an attack, in terms of its answer: "counts a pawn".
pub(super) const fn takes_one(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Rook => "counts a pawn",
        Puzzle::Duel => "finds an attack on a piece",
        Puzzle::Queens => "lists a queen",
    }
}

/// Where a piece lies, seen from another.
const fn side(direction: Direction) -> &'static str {
    [
        "above",
        "up-right",
        "to the right",
        "down-right",
        "below",
        "down-left",
        "to the left",
        "up-left",
    ][direction as usize]
}

/// A loop either runs until it meets something, or takes the board's seven steps.
const REACHES: [i8; 2] = [ENDLESS, 7];

fn limit_reach(walk: &mut Walk, reach: i8) {
    walk.ways.iter_mut().for_each(|way| way.reach = way.reach.min(reach));
}

pub(super) fn constant(evidence: Evidence) -> Vec<Variant> {
    let Some(result) = evidence.results.first().cloned() else { return Vec::new() };
    // Returning nothing is no answer, and has its own words.
    let Some(json) = result.json().filter(|json| json != "null") else { return Vec::new() };
    one(format!("answers {json} on every board"), move |walk| {
        walk.output = Output::Constant(result.clone());
    })
}

pub(super) fn renames_answers(evidence: Evidence) -> Vec<Variant> {
    let mut own: Vec<Returned> = Vec::new();
    for result in evidence.results {
        if own.len() <= Answer::DUEL_WORDS.len() && !own.contains(result) {
            own.push(result.clone());
        }
    }
    let right = Answer::DUEL_WORDS.map(|word| Returned::of(&word.into()));
    if own.len() > right.len() || own.iter().all(|result| right.contains(result)) {
        return Vec::new();
    }
    let renaming = |order: Vec<Returned>| {
        let words: [Returned; 3] = order.try_into().ok()?;
        let mut changes = Vec::new();
        for (own, right) in words.iter().zip(&right).filter(|(own, right)| own != right) {
            let own =
                own.json().map(|json| if json == "null" { "nothing".into() } else { json })?;
            changes.push(format!("{own} for {}", right.json()?));
        }
        let act = format!("answers {}", changes.join(", "));
        Some(variant(act, move |walk| walk.output = Output::Renamed(words.clone())))
    };
    own.into_iter().permutations(right.len()).filter_map(renaming).collect()
}

pub(super) fn short_reach(Evidence { puzzle, .. }: Evidence) -> Vec<Variant> {
    let mut all = Vec::new();
    for reach in (1..=6).rev() {
        let squares = if reach == 1 { "1 square".to_owned() } else { format!("{reach} squares") };
        let shorten = move |walk: &mut Walk, only: Option<Piece>| {
            let ways = walk.ways.iter_mut().filter(|way| only.is_none_or(|only| way.piece == only));
            ways.for_each(|way| way.reach = reach);
        };
        all.push(variant(
            format!("never {} more than {squares} away", takes_one(puzzle)),
            move |walk| shorten(walk, None),
        ));
        for piece in puzzle.singles().filter(|_| puzzle.is_duel()) {
            let act = format!("lets the {piece} attack {squares} far at most");
            all.push(Variant {
                piece: Some(piece),
                ..variant(act, move |it| shorten(it, Some(piece)))
            });
        }
        if let Some(blocker) = puzzle.rules().blocker {
            let act = format!("is not blocked by a {blocker} more than {squares} away");
            all.push(variant(act, move |walk| walk.blocker = Blocker::Blocks(reach)));
        }
    }
    all
}

pub(super) fn extra_direction(_: Evidence) -> Vec<Variant> {
    one("lets the rook attack along diagonals too", |walk| {
        if let Some(&first) = walk.ways.first() {
            walk.ways.splice(..0, Direction::DIAGONAL.map(|direction| Way { direction, ..first }));
        }
    })
}

pub(super) fn repeats_direction(Evidence { puzzle, .. }: Evidence) -> Vec<Variant> {
    let repeating = |Way { direction, .. }| {
        variant(format!("{} {} twice", takes_one(puzzle), side(direction)), move |walk| {
            let again = walk.ways.iter().find(|way| way.direction == direction).copied();
            walk.ways.extend(again);
        })
    };
    Walk::right(puzzle).ways.into_iter().map(repeating).collect()
}

pub(super) fn misses_direction(Evidence { puzzle, .. }: Evidence) -> Vec<Variant> {
    let mut all = Vec::new();
    for &(piece, directions) in puzzle.rules().casters {
        for missed in subsets(directions) {
            let ways = if missed == Direction::DIAGONAL {
                "on a diagonal".to_owned()
            } else {
                either(missed.iter().copied().map(side))
            };
            let act = if puzzle.is_duel() {
                format!("never lets the {piece} attack a piece {ways}")
            } else {
                format!("never {} {ways}", takes_one(puzzle))
            };
            let apply = move |walk: &mut Walk| {
                walk.ways.retain(|way| way.piece != piece || !missed.contains(&way.direction));
            };
            all.push(Variant { piece: Some(piece), ..variant(act, apply) });
        }
    }
    all
}

pub(super) fn misses_edge(Evidence { puzzle, .. }: Evidence) -> Vec<Variant> {
    const EDGES: [(Edge, &str, &str); 4] = [
        ((0, 0), "row 0", "rank 8"),
        ((1, 0), "column 0", "file A"),
        ((0, 7), "row 7", "rank 1"),
        ((1, 7), "column 7", "file H"),
    ];
    let mut all = Vec::new();
    for missed in subsets(&EDGES) {
        let names =
            either(missed.iter().map(|it| if puzzle.names_squares() { it.2 } else { it.1 }));
        let never = format!("never {} on {names}", takes_one(puzzle));
        for (blindness, act) in [
            (Blindness::Always, never.clone()),
            (Blindness::Approaching, format!("{never}, except along that edge")),
            (Blindness::AlsoFromThere, format!("{never}, nor any from there")),
        ] {
            let edges: Vec<_> = missed.iter().map(|edge| edge.0).collect();
            all.push(variant(act, move |walk| {
                (walk.missed_edges, walk.blindness) = (edges.clone(), blindness);
            }));
        }
    }
    all
}

pub(super) fn steps_off_board(_: Evidence) -> Vec<Variant> {
    let running = |(reach, (axes, name)): (i8, (&'static [usize], &str))| {
        variant(format!("lets a ray run on past {name} 7, and throws there"), move |walk| {
            for &axis in axes {
                walk.highest[axis] = 8;
            }
            limit_reach(walk, reach);
        })
    };
    REACHES.into_iter().cartesian_product(AXES).map(running).collect()
}

/// A missing lower bound, with whatever index -1 does in the solution's language.
pub(super) fn wraps_round(Evidence { puzzle, .. }: Evidence) -> Vec<Variant> {
    use Negative::{IsEmpty, Throws, Wraps};
    /// The lowest index, what a negative row and column read, the loop's reach, and the words.
    const FORMS: [(i8, [Negative; 2], i8, &str); 7] = [
        (-8, [Wraps; 2], ENDLESS, ", round to the far side"),
        (-1, [Wraps; 2], ENDLESS, ", to one square of the far side"),
        (-9, [Wraps; 2], ENDLESS, ", round the far side, until it throws"),
        (-9, [Throws; 2], ENDLESS, ", off the board"),
        (-9, [Throws; 2], 7, ", off the board"),
        (-9, [Throws, IsEmpty], ENDLESS, ", off the board"),
        (-9, [Throws, IsEmpty], 7, ", off the board"),
    ];
    // Only a list of squares shows which indices the walk had.
    let unwrapping: &[bool] = if puzzle == Puzzle::Queens { &[false, true] } else { &[false] };
    let all = iproduct!(FORMS, AXES, unwrapping);
    let variants = all.map(|((lowest, negative, reach, place), (axes, name), &unwraps)| {
        variant(format!("lets a ray run on past {name} 0{place}"), move |walk| {
            for &axis in axes {
                walk.lowest[axis] = lowest;
            }
            (walk.negative, walk.unwraps) = (negative, unwraps);
            limit_reach(walk, reach);
        })
    });
    variants.collect()
}

pub(super) fn keeps_wrong_queen(_: Evidence) -> Vec<Variant> {
    let keeping = |(keep, which)| {
        variant(format!("takes the {which} queen of each line"), move |walk| walk.keep = keep)
    };
    [
        (Keep::Farthest, "farthest"),
        (Keep::FirstListed, "first listed"),
        (Keep::LastListed, "last listed"),
    ]
    .map(keeping)
    .into()
}

pub(super) fn stops_early(evidence: Evidence) -> Vec<Variant> {
    let rules = evidence.puzzle.rules();
    let act = |piece: Piece| format!("skips the other directions once it meets a {piece}");
    let sort = |walk: &mut Walk, order: &[Direction]| {
        walk.ways.sort_by_key(|way| order.iter().position(|&it| it == way.direction));
    };
    let only_one = format!("never has more than one {} in its answer", rules.counted);
    let order = order_of_finds(evidence);
    let mut all = one(&only_one, move |walk| {
        sort(walk, &order);
        walk.only_find = Some(Keep::Nearest);
    });
    match rules.blocker {
        Some(blocker) => all.extend(Direction::STRAIGHT.into_iter().permutations(4).map(|order| {
            variant(act(blocker), move |walk| {
                sort(walk, &order);
                walk.blocker = Blocker::EndsSearch;
            })
        })),
        None => all.push(variant(only_one, |it| it.only_find = Some(Keep::FirstListed))),
    }
    all
}

/// The order in which a solution that gives only its first queen must have tried the directions.
/// There are too many orders to try, but the one that comes first wins against the most others.
fn order_of_finds(evidence: Evidence) -> Vec<Direction> {
    let mut beaten = [0_u8; Direction::ALL.len()];
    for (case, result) in evidence.cases.iter().zip(evidence.results) {
        let Returned::Pairs(pairs) = result else { continue };
        let &[only] = pairs.as_slice() else { continue };
        let only = Square::wrapping(only.map(i64::from));
        let mut attacks = solve(case).rays;
        attacks.retain(|ray| ray.attack().is_some());
        if let Some(winner) = attacks.iter().find(|ray| ray.attack() == only) {
            for ray in &attacks {
                beaten[winner.direction as usize] |= 1 << ray.direction as u8;
            }
        }
    }
    let mut order = Direction::ALL.to_vec();
    order.sort_by_key(|&direction| beaten[direction as usize].count_zeros());
    order
}
