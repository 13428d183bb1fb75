//! The board and the panel during a quiz.

use super::lines::{at_most, badge, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, panel};
use crate::app::{Quiz, Stage};
use crate::diagnosis::Mark;
use crate::picture::Picture;
use crate::solver::Ray;
use crate::words;

const MOST_NOTE_LINES: usize = 6;

/// The pieces alone with the user's marks, or after the answer, the rays too.
pub(super) fn picture(quiz: &Quiz, rays: &[Ray]) -> Picture {
    match &quiz.stage {
        Stage::Asking => {
            let marks: Vec<_> = quiz.chosen.iter().map(|&square| (square, Mark::Chosen)).collect();
            Picture::new(&quiz.position, &[]).with_marks(&marks)
        }
        Stage::Right => Picture::new(&quiz.position, rays),
        Stage::Wrong(mistake) => Picture::new(&quiz.position, rays).with_marks(&mistake.marks),
    }
}

pub(super) fn sections(view: &View, quiz: &Quiz) -> Sections {
    let (puzzle, width, theme) = (quiz.position.puzzle(), view.width, view.theme);
    let text = |text: &str, style| paragraph(text, style, width);
    let score = format!("Quiz  Score: {} of {}", quiz.right, quiz.answered);
    let question = Section::in_column(0)
        .with(Rank::Detail, text(&score, FAINT))
        .with(Rank::Verdict, text(puzzle.rules().quiz_question, BOLD));
    let answer = || Section::in_column(0).with(Rank::Answer, panel::answer(view));
    let rays = || panel::rays(view);
    let (middle, last) = match &quiz.stage {
        Stage::Asking => {
            let marked = words::squares(puzzle, &quiz.chosen);
            let marked = if marked.is_empty() { "none" } else { &marked };
            let task = Section::in_column(0)
                .with(Rank::Reason, text(puzzle.rules().quiz, PLAIN))
                .with(Rank::Answer, badge("Marked: ", marked, styles::accent(theme), width));
            (
                task,
                Section::in_column(1).with(Rank::Background, text(puzzle.rules().summary, FAINT)),
            )
        }
        Stage::Right => {
            let verdict = badge("", "You are right.", styles::success(theme), width);
            (answer().with(Rank::Verdict, verdict), rays())
        }
        Stage::Wrong(mistake) => {
            let yours = format!("{} (wrong)", mistake.given);
            let verdict = answer()
                .with(Rank::Verdict, badge("Yours: ", &yours, styles::alarm(theme), width))
                .with(Rank::Reason, text(&format!("You {}.", mistake.words), PLAIN));
            (verdict, rays())
        }
    };
    let note =
        if quiz.is_asking() || quiz.note.is_empty() { Vec::new() } else { text(&quiz.note, BOLD) };
    let note = Section::in_column(2).with(Rank::Reason, at_most(note, MOST_NOTE_LINES));
    panel::with_cursor(vec![question, middle, note, last], view)
}
