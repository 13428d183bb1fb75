//! What to do next: the ladder, and each rung's task and hint from `assets/tasks.txt`.

use super::Report;
use crate::solver::Puzzle;
use crate::solver::kind::BoardKind;

const LESSONS: &str = include_str!("../../../assets/tasks.txt");

/// How a solution stands on a rung.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Right,
    /// The failing board is of this kind.
    Task,
    /// It comes after the task. To be right on it already is luck.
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
    /// A sign for each rung. There are none unless the task is a rung of the ladder.
    pub ladder: Vec<Sign>,
    /// "Stop at a bishop."
    pub words: &'static str,
    pub(super) hint: &'static str,
}

impl NextTask {
    fn named(heading: &str) -> Self {
        let mut lines = LESSONS.lines().skip_while(|line| *line != heading).skip(1);
        let mut next_line = || lines.next().unwrap_or_default();
        Self { ladder: Vec::new(), words: next_line(), hint: next_line() }
    }

    pub(super) fn of_kind(puzzle: Puzzle, kind: BoardKind) -> Self {
        Self::named(&format!("{puzzle} {}", kind.id()))
    }

    pub(super) fn to_return() -> Self {
        Self::named("any returns-nothing")
    }

    pub(super) fn on_ladder(self, report: &Report, task: BoardKind) -> Self {
        let ladder = report.kinds.iter().map(|rung| match rung.kind {
            kind if kind == task => Sign::Task,
            kind if kind < task && rung.score.is_right() => Sign::Right,
            _ => Sign::Later,
        });
        Self { ladder: ladder.collect(), ..self }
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
        for task in Puzzle::ALL.into_iter().flat_map(of_puzzle).chain([NextTask::to_return()]) {
            let sentences = [task.words, task.hint].map(|text| text.matches('.').count());
            assert_eq!(sentences, [1, 2], "{}", task.words);
        }
    }
}
