//! What to do next: the ladder, and each rung's task and hint from `assets/tasks.txt`.

use super::{Failure, Report};
use crate::solver::kind::BoardKind;
use crate::solver::{Position, Puzzle};

const LESSONS: &str = include_str!("../../../assets/tasks.txt");

/// How a solution stands on a rung.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Right,
    /// The failing board is of this kind.
    Task,
    /// To be right on it already is luck.
    Later,
}

impl Sign {
    pub const fn glyph(self) -> char {
        match self {
            Self::Right => '✓',
            Self::Task => '✗',
            Self::Later => '·',
        }
    }
}

#[derive(Clone)]
pub(crate) struct NextTask {
    /// A sign for each rung. There are none unless this is the failing board, and it has a rung.
    pub ladder: Vec<Sign>,
    /// "Stop at a bishop."
    pub words: String,
    /// The line that the words name.
    pub line: Option<usize>,
    pub(super) hint: Option<&'static str>,
}

impl NextTask {
    /// The task for a failure on this board. A rule, kept state and chance have none.
    pub(super) fn of(failure: Failure, position: &Position) -> Option<Self> {
        Some(match failure {
            Failure::Forbidden | Failure::KeepsState { .. } | Failure::Unsteady => return None,
            Failure::DoesNotLoad { line } => Self::to_load(line),
            Failure::Miswritten { line } | Failure::Error { line, is_bad_index: false } => {
                Self::to_mend("the error on ", line)
            }
            Failure::Error { line, is_bad_index: true } => Self {
                hint: Self::named("any bad-index").hint,
                ..Self::to_mend("the error on ", line)
            },
            Failure::Hang => Self::named("any never-ends"),
            Failure::ReturnsNothing => Self::named("any returns-nothing"),
            Failure::OneAnswer | Failure::Wrong => {
                Self::of_kind(position.puzzle(), BoardKind::of(position))
            }
        })
    }

    /// For a file that does not compile or load.
    pub(super) fn to_load(line: Option<usize>) -> Self {
        Self::to_mend("", line)
    }

    fn to_mend(what: &str, line: Option<usize>) -> Self {
        let words = line.map_or("Mend the error.".into(), |it| format!("Mend {what}line {it}."));
        Self { ladder: Vec::new(), words, line, hint: None }
    }

    fn named(heading: &str) -> Self {
        let mut lines = LESSONS.lines().skip_while(|line| *line != heading).skip(1);
        let words = lines.next().unwrap_or_default().to_owned();
        Self { ladder: Vec::new(), words, line: None, hint: lines.next() }
    }

    fn of_kind(puzzle: Puzzle, kind: BoardKind) -> Self {
        Self::named(&format!("{puzzle} {}", kind.id()))
    }

    /// With its place on the ladder. One answer for every board is right only by luck.
    pub(super) fn on_ladder(self, report: &Report, task: BoardKind, failure: Failure) -> Self {
        let earns_ticks = failure != Failure::OneAnswer;
        let ladder = report.kinds.iter().map(|rung| match rung.kind {
            kind if kind == task => Sign::Task,
            kind if kind < task && rung.score.is_right() && earns_ticks => Sign::Right,
            _ => Sign::Later,
        });
        Self { ladder: ladder.collect(), ..self }
    }

    /// Whether it is another task than an `earlier` one, and more rungs are done.
    pub fn is_above(&self, earlier: &Self) -> bool {
        let ticks = |task: &Self| task.ladder.iter().filter(|&&sign| sign == Sign::Right).count();
        self.words != earlier.words && ticks(self) > ticks(earlier)
    }

    /// "✓✗·····"
    pub fn signs(&self) -> String {
        self.ladder.iter().map(|sign| sign.glyph()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rung_has_a_task_of_one_sentence_and_a_hint_of_two() {
        let of_puzzle =
            |puzzle| BoardKind::all(puzzle).iter().map(move |&it| NextTask::of_kind(puzzle, it));
        let others = ["any returns-nothing", "any never-ends", "any bad-index"];
        for task in Puzzle::ALL.into_iter().flat_map(of_puzzle).chain(others.map(NextTask::named)) {
            let sentences =
                [&*task.words, task.hint.unwrap()].map(|text| text.matches('.').count());
            assert_eq!(sentences, [1, 2], "{}", task.words);
        }
    }
}
