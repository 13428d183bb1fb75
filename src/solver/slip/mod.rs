//! Why a solution is wrong, found from its answers alone.
//!
//! A slip is a small variation of the ray walk. One is named only if it gives exactly the
//! solution's result on every case, because a wrong cause is worse than none.

mod returned;
mod table;
#[cfg(test)]
mod tests;
mod variants;
mod walk;

pub(crate) use self::returned::Returned;
use self::table::{MIMICS, SLIPS};
use self::variants::{Evidence, Variant};
use self::walk::{Output, Walk};
use super::Position;
use crate::board::{Direction, Square};

/// One slip, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// Its name in JSON, which is promised for good.
    pub id: &'static str,
    /// Words that finish "It acts as if it ...".
    pub act: String,
}

impl Slip {
    /// What its answers are like.
    pub fn sentence(&self) -> String {
        format!("It acts as if it {}.", self.act)
    }
}

/// One slip, or two together, that gave all of a solution's results.
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub slips: Vec<Slip>,
    walk: Walk,
    /// For each slip, the walk that has only that one.
    alone: Vec<Walk>,
}

impl Cause {
    /// The simplest cause that gives these results to these cases, if any does. There is none
    /// for a right solution, for one that only throws, or unless every case has a result.
    pub fn find(cases: &[Position], results: &[Returned]) -> Option<Self> {
        let puzzle = cases.first()?.puzzle();
        let evidence = Evidence { puzzle, cases, results };
        let mut trial = Trial { evidence, telling: Vec::new() };
        let only_throws = results.iter().all(|result| *result == Returned::BadIndex);
        if only_throws || results.len() < cases.len() || trial.agrees(&Walk::right(puzzle)) {
            return None;
        }
        let all = candidates(evidence);
        let alone = all.iter().map(|one| vec![one]);
        let pairs = all.iter().enumerate().flat_map(|(index, one)| {
            let others = all[index + 1..].iter().filter(|other| one.goes_with(other));
            others.map(move |other| vec![one, other])
        });
        alone.chain(pairs).find_map(|chosen| {
            let walk = walk_of(evidence, &chosen);
            let slips = || chosen.iter().map(|candidate| candidate.slip()).collect();
            let alone = || chosen.iter().map(|&one| walk_of(evidence, &[one])).collect();
            trial.agrees(&walk).then(|| Self { slips: slips(), walk, alone: alone() })
        })
    }

    /// The slips that change the answer on this position. A cause is matched on the cases alone, so
    /// there are none unless it also gives the solution's wrong `result` here.
    pub fn slips_on(&self, position: &Position, result: &Returned) -> Vec<&Slip> {
        let answer = |walk: &Walk| walk.result(position, &mut |_, _| {});
        let right = answer(&Walk::right(position.puzzle()));
        if answer(&self.walk) != *result || *result == right {
            return Vec::new();
        }
        let mut each = self.slips.iter().zip(&self.alone);
        let enough = each.find(|(_, walk)| answer(walk) == *result);
        enough.map_or_else(|| self.slips.iter().collect(), |(slip, _)| vec![slip])
    }

    /// The squares that the solution's rays cross, each with its ray's direction. There are none if
    /// those are the right rays.
    pub fn rays(&self, position: &Position) -> Vec<(Square, Direction)> {
        let mut looks = Vec::new();
        let without_output = Walk { output: Output::Plain, ..self.walk.clone() };
        if without_output != Walk::right(position.puzzle()) {
            self.walk.result(position, &mut |square, direction| looks.push((square, direction)));
        }
        looks
    }
}

/// One variant of one row of the table.
struct Candidate {
    row: &'static table::SlipRow,
    variant: Variant,
}

impl Candidate {
    /// Two variants of one slip are a pair only if they concern different pieces.
    fn goes_with(&self, other: &Self) -> bool {
        let pieces = self.variant.piece.zip(other.variant.piece);
        if MIMICS.contains(&[self.row.id, other.row.id]) {
            return false;
        }
        self.row.id != other.row.id || pieces.is_some_and(|(one, other)| one != other)
    }

    fn slip(&self) -> Slip {
        Slip { id: self.row.id, act: self.variant.act.clone() }
    }
}

/// Every variant that this puzzle can have, the simplest first.
fn candidates(evidence: Evidence) -> Vec<Candidate> {
    let rows = SLIPS.iter().filter(|row| row.puzzles.contains(&evidence.puzzle));
    let of_row = |row: &'static table::SlipRow| {
        (row.variants)(evidence).into_iter().map(move |variant| Candidate { row, variant })
    };
    rows.flat_map(of_row).collect()
}

fn walk_of(evidence: Evidence, chosen: &[&Candidate]) -> Walk {
    let mut walk = Walk::right(evidence.puzzle);
    for candidate in chosen {
        (candidate.variant.apply)(&mut walk);
    }
    walk
}

/// Compares walks with a solution.
struct Trial<'a> {
    evidence: Evidence<'a>,
    /// The cases that have ruled out a walk. They are tried first, as they rule out most others.
    telling: Vec<usize>,
}

impl Trial<'_> {
    fn agrees(&mut self, walk: &Walk) -> bool {
        let Evidence { cases, results, .. } = self.evidence;
        let differs = |&index: &usize| {
            results.get(index) != Some(&walk.result(&cases[index], &mut |_, _| {}))
        };
        if self.telling.iter().any(differs) {
            return false;
        }
        // The last cases are the most crowded, and so tell the most.
        let found = (0..cases.len()).rev().find(differs);
        self.telling.extend(found);
        found.is_none()
    }
}
