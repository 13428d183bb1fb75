//! Causes, against results that are made by slips.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::app::tests::seeded;
use crate::notation::pieces;
use crate::random;
use crate::solver::{Puzzle, solve};

static CASES: LazyLock<[Vec<Position>; 3]> = LazyLock::new(|| {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    Puzzle::ALL.map(|puzzle| {
        let density = |index: u32| f64::from(index % 30 + 1) / 60.0;
        (0..1500).map(|index| random::position(puzzle, density(index), 0.05, &mut rng)).collect()
    })
});

fn results(walk: &Walk, cases: &[Position]) -> Vec<Returned> {
    cases.iter().map(|case| walk.result(case, &mut |_, _| {})).collect()
}

fn right_results(cases: &[Position]) -> Vec<Returned> {
    cases.iter().map(|case| Returned::of_answer(&solve(case).answer.unwrap())).collect()
}

#[test]
fn the_walk_without_a_slip_is_the_solvers_and_has_no_cause() {
    for (puzzle, cases) in Puzzle::ALL.into_iter().zip(&*CASES) {
        assert!(results(&Walk::right(puzzle), cases) == right_results(cases), "{puzzle}");
        assert!(Cause::find(cases, &right_results(cases)).is_none(), "{puzzle}");
    }
}

#[test]
fn the_table_the_manual_and_the_samples_have_the_same_slips() {
    let table: Vec<_> = SLIPS.iter().map(|row| row.id).collect();
    let manual = include_str!("../../../docs/causes.md").split("\n## Slips").nth(1).unwrap();
    let manual = manual.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    assert_eq!(manual.skip(1).collect::<Vec<_>>(), table);

    let samples = include_str!("../../../tests/cases/solutions/slips.txt");
    let headings = samples.lines().filter_map(|line| line.strip_prefix("=== py "));
    let in_python: BTreeSet<_> =
        headings.filter(|ids| *ids != "none" && !ids.contains(' ')).collect();
    assert_eq!(in_python, table.into_iter().collect());
}

#[test]
fn a_causes_rays_are_its_own_and_only_where_it_gives_the_result() {
    let cases = &CASES[Puzzle::Rook as usize];
    let walk = Walk { blocker: walk::Blocker::Blocks(0), ..Walk::right(Puzzle::Rook) };
    let cause = Cause::find(cases, &results(&walk, cases)).unwrap();
    let position = pieces::parse(Puzzle::Rook, "Ra8 Bb8 pc8 pa7").unwrap();
    let squares = cause.rays(&position).into_iter().map(|it| it.0.to_string());
    assert_eq!(squares.collect::<Vec<_>>(), ["b8", "c8", "a7"]);
    let shown = [2, 1].map(|count| cause.slips_on(&position, &Returned::Count(count)).len());
    assert_eq!(shown, [1, 0]);
}

#[test]
fn of_a_pair_only_the_slip_that_changes_this_boards_answer_is_shown() {
    let cases = &CASES[Puzzle::Rook as usize];
    let walk = Walk {
        blocker: walk::Blocker::Blocks(0),
        keep: walk::Keep::All,
        ..Walk::right(Puzzle::Rook)
    };
    let cause = Cause::find(cases, &results(&walk, cases)).unwrap();
    for (list, count, wanted) in [
        ("Ra8 Bb8 pc8", 1, &["ignores-bishops"][..]),
        ("Ra8 pb8 pc8", 2, &["sees-through"]),
        ("Ra8 pb8", 1, &[]),
    ] {
        let position = pieces::parse(Puzzle::Rook, list).unwrap();
        let slips = cause.slips_on(&position, &Returned::Count(count));
        assert_eq!(slips.iter().map(|slip| slip.id).collect::<Vec<_>>(), wanted);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_slip_or_pair_comes_back_as_a_cause_with_the_same_results(
        puzzle in prop::sample::select(&Puzzle::ALL[..]),
        choices in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 1..=2),
        spoilt in any::<prop::sample::Index>(),
    ) {
        let cases = &CASES[puzzle as usize];
        let right = right_results(cases);
        let evidence = Evidence { puzzle, cases, results: &right };
        let all = candidates(evidence);
        // A row first and then its variant, so that slips with few variants get their turn.
        let rows: Vec<_> = all.chunk_by(|one, next| one.row.id == next.row.id).collect();
        let mut places: Vec<_> = choices.iter().map(|(row, variant)| (row.index(rows.len()), variant)).collect();
        places.sort_by_key(|place| place.0);
        places.dedup_by_key(|place| place.0);
        let chosen: Vec<_> = places.iter().map(|(row, variant)| variant.get(rows[*row])).collect();
        let mut given = results(&walk_of(evidence, &chosen), cases);
        let is_mimic = matches!(chosen[..], [one, other] if !one.goes_with(other));
        prop_assume!(given != right && !is_mimic && given.iter().any(|it| *it != Returned::BadIndex));

        let cause = Cause::find(cases, &given).unwrap();
        prop_assert!(results(&cause.walk, cases) == given && cause.slips.len() <= chosen.len());

        // Any other error than a bad index leaves no cause, wherever it is thrown.
        let index = spoilt.index(cases.len());
        let other = |(at, result): (usize, &Returned)| {
            if at == index || *result == Returned::BadIndex { Returned::Other } else { result.clone() }
        };
        prop_assert!(Cause::find(cases, &given.iter().enumerate().map(other).collect::<Vec<_>>()).is_none());

        given[index] = if given[index] == right[index] { Returned::Count(9) } else { right[index].clone() };
        let named = Cause::find(cases, &given);
        prop_assert!(named.is_none_or(|named| results(&named.walk, cases) == given));
    }
}
