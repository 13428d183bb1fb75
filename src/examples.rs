//! The examples built in from `assets/examples`. They store no answers.

use std::sync::LazyLock;

use crate::board::Piece;
use crate::notation::pieces;
use crate::solver::{Position, Puzzle};

/// A position with a name, and a sentence on what it shows.
pub(crate) struct Example {
    pub name: &'static str,
    pub position: Position,
    pub note: &'static str,
}

/// The puzzle's examples, the official ones first.
pub(crate) fn of(puzzle: Puzzle) -> &'static [Example] {
    static ALL: LazyLock<[Vec<Example>; Puzzle::ALL.len()]> = LazyLock::new(|| {
        Puzzle::ALL.map(|puzzle| lines(puzzle).filter_map(|line| parse(puzzle, line)).collect())
    });
    &ALL[puzzle as usize]
}

/// The example that has this position's pieces, in whatever order, and its place in the list.
pub(crate) fn find(position: &Position) -> Option<(usize, &'static Example)> {
    let has_its_pieces = |example: &Example| {
        let (own, other) = (example.position.board(), position.board());
        Piece::ALL.into_iter().all(|piece| own.squares_of(piece).eq(other.squares_of(piece)))
    };
    of(position.puzzle()).iter().enumerate().find(|(_, example)| has_its_pieces(example))
}

fn lines(puzzle: Puzzle) -> impl Iterator<Item = &'static str> {
    puzzle.rules().examples.lines().filter(|line| !line.starts_with('#'))
}

fn parse(puzzle: Puzzle, line: &'static str) -> Option<Example> {
    let (name, rest) = line.split_once(" | ")?;
    let (list, note) = rest.split_once(" | ")?;
    Some(Example { name, position: pieces::parse(puzzle, list)?, note })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::solve;

    #[test]
    fn every_line_is_a_distinct_finished_position() {
        for puzzle in Puzzle::ALL {
            assert_eq!(of(puzzle).len(), lines(puzzle).count());
            for (index, example) in of(puzzle).iter().enumerate() {
                assert_eq!(example.position.missing(), None, "{}", example.name);
                assert_eq!(find(&example.position).map(|found| found.0), Some(index));
            }
        }
    }

    #[test]
    fn an_example_is_found_whatever_the_order_of_its_queens() {
        let position = pieces::parse(Puzzle::Queens, "Kh1 Qa1 Qh8 Qa8").unwrap();
        assert_eq!(find(&position).unwrap().1.name, "Seven squares away");
    }

    #[test]
    fn the_twelve_official_examples_give_their_published_answers() {
        let table = include_str!("../tests/cases/official.tsv");
        let rows: Vec<Vec<_>> =
            table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
        assert_eq!(rows.len(), 12);
        for row in rows {
            let position = pieces::parse(Puzzle::named(row[0]).unwrap(), row[1]).unwrap();
            assert!(find(&position).unwrap().1.name.starts_with("Official"));
            assert_eq!(solve(&position).answer.unwrap().to_string(), row[2]);
        }
    }
}
