//! The kinds of board as a ladder, with one of them as the next task.

use crate::check::{KindScore, Report};
use crate::solver::kind::BoardKind;
use crate::text::listed;
use crate::words;

/// How a solution stands on a rung.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Right,
    /// The failing board is of this kind.
    Task,
    /// It is wrong too, or was not tried to the end.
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
pub(crate) struct Rung {
    pub kind: BoardKind,
    pub sign: Sign,
    /// "one pawn in line (only down)"
    pub words: String,
}

/// It has no rungs unless the solution fails because of what is on the board.
#[derive(Clone, Default)]
pub(crate) struct Ladder {
    pub rungs: Vec<Rung>,
}

impl Ladder {
    pub fn task(&self) -> Option<&Rung> {
        self.rungs.iter().find(|rung| rung.sign == Sign::Task)
    }

    /// "✓✗··✓··"
    pub fn signs(&self) -> String {
        self.rungs.iter().map(|rung| rung.sign.glyph()).collect()
    }
}

impl Report {
    pub fn ladder(&self) -> Ladder {
        let failure = self.failure.as_ref();
        let telling = failure.filter(|it| it.rerun.is_steady() && it.attempt.is_about_the_board());
        let Some(task) = telling.map(|failure| BoardKind::of(&failure.position)) else {
            return Ladder::default();
        };
        let rung = |KindScore { kind, score, directions }: &KindScore| {
            let mut words = words::kind(self.puzzle, *kind);
            if *kind == task && !directions.is_empty() {
                let only = listed(directions.iter().map(|way| way.word()), "and");
                words = format!("{words} (only {only})");
            }
            let other_sign = if score.is_right() { Sign::Right } else { Sign::Later };
            Rung { kind: *kind, sign: if *kind == task { Sign::Task } else { other_sign }, words }
        };
        Ladder { rungs: self.kinds.iter().map(rung).collect() }
    }
}
