//! The board and the panel during a quiz.

use super::lines::{BOLD, FAINT, PLAIN, badge, paragraph};
use super::sections::Section;
use super::{View, panel};
use crate::app::{Quiz, Stage};
use crate::board::names;
use crate::picture::{Mark, Picture};
use crate::solver::Ray;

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

pub(super) fn sections(view: &View, quiz: &Quiz) -> Vec<Section> {
    let (rules, width, theme) = (quiz.position.puzzle().rules(), view.width, view.theme);
    let text = |text: &str, style| paragraph(text, style, width);
    let question = Section::new(format!("Quiz  Score: {} of {}", quiz.right, quiz.answered))
        .with(3, text(rules.question, BOLD))
        .gap(6);
    let rays = || Section::new("Rays").with(4, panel::rays(view, &view.analysis.rays)).gap(7);
    let (question, below) = match &quiz.stage {
        Stage::Asking => {
            let marked = if quiz.chosen.is_empty() {
                "none".into()
            } else {
                names(quiz.chosen.iter().copied(), " ")
            };
            let question = question
                .with(1, text(rules.quiz, PLAIN))
                .gap(6)
                .with(0, badge("Marked: ", &marked, theme.accent(), width));
            (question, Section::new("The rule").with(5, text(rules.summary, FAINT)).gap(7))
        }
        Stage::Right => {
            let verdict = badge("", "You are right.", theme.success(), width);
            (question.with(0, verdict).with(0, panel::answer(view)), rays())
        }
        Stage::Wrong(mistake) => {
            let question = question
                .with(0, panel::answer(view))
                .with(
                    1,
                    badge("Yours: ", &format!("{} (wrong)", mistake.given), theme.alarm(), width),
                )
                .with(2, text(&format!("You {}.", mistake.words), PLAIN));
            (question, rays())
        }
    };
    vec![question.gap(7), below, Section::new(panel::cursor_title(view))]
}
