//! The quiz. It lies over the user's boards, and never changes them.

use std::collections::VecDeque;

use super::App;
use super::load::bare_case;
use crate::board::Square;
use crate::diagnosis::{self, Mistake};
use crate::notation::Case;
use crate::random;
use crate::solver::{Position, Puzzle};

pub(crate) struct Quiz {
    pub position: Position,
    /// The loaded text's note on this board, for after the answer.
    pub note: String,
    pub cursor: Square,
    /// The marked squares, in reading order.
    pub chosen: Vec<Square>,
    pub stage: Stage,
    /// How many boards were answered, and how many of them rightly.
    pub answered: usize,
    pub right: usize,
    /// The loaded text's boards that are still to come.
    waiting: VecDeque<Case>,
    /// How many boards the text has, while they last.
    pub total: Option<usize>,
}

pub(crate) enum Stage {
    Asking,
    Right,
    Wrong(Mistake),
}

impl Quiz {
    pub const fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    /// Which of the loaded text's boards this is, and how many it has.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.total.map(|total| (total - self.waiting.len(), total))
    }

    /// The cursor starts on the rook or the king, where it gives nothing away.
    fn pose(&mut self, position: Position, note: String) {
        let caster = position.puzzle().singles().find_map(|piece| position.board().find(piece));
        (self.cursor, self.note) = (caster.unwrap_or(Square::A8), note);
        (self.position, self.chosen, self.stage) = (position, Vec::new(), Stage::Asking);
    }
}

impl App {
    /// Whether a question is open, so that nothing on screen may tell its answer.
    pub fn is_asking(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::is_asking)
    }

    /// Starts a quiz on these cases, or without any, on random boards.
    pub fn start_quiz(&mut self, cases: &[Case]) {
        let finished = cases.iter().filter(|case| case.position.missing().is_none());
        let waiting: VecDeque<_> = finished.cloned().collect();
        if waiting.len() < cases.len() {
            self.complain("The quiz leaves out the boards that lack a piece.");
        }
        self.quiz = Some(Quiz {
            position: Position::empty(self.puzzle),
            note: String::new(),
            cursor: Square::A8,
            chosen: Vec::new(),
            stage: Stage::Asking,
            answered: 0,
            right: 0,
            total: Some(waiting.len()).filter(|&total| total > 0),
            waiting,
        });
        self.next_question();
    }

    /// Starts a quiz with the board on show, if that is complete. A loaded text's boards follow.
    pub(super) fn quiz_from_this_board(&mut self) {
        let (shown, mut cases) = (self.shown(), self.loaded_cases().to_vec());
        cases.rotate_left(self.case().map_or(0, |(number, _)| number - 1));
        let is_own =
            shown.missing().is_none() && cases.first().is_none_or(|it| it.position != shown);
        if is_own && !cases.is_empty() {
            cases.insert(0, bare_case(shown.clone()));
        }
        self.start_quiz(&cases);
        if let Some(quiz) = self.quiz.as_mut().filter(|_| is_own) {
            quiz.pose(shown, String::new());
        }
    }

    fn next_question(&mut self) {
        let Some(quiz) = &mut self.quiz else { return };
        if let Some(case) = quiz.waiting.pop_front() {
            return quiz.pose(case.position, case.note);
        }
        quiz.pose(random::with_trap(quiz.position.puzzle(), &mut self.rng), String::new());
        if quiz.total.take().is_some() {
            let score = format!("{} of {}", quiz.right, quiz.answered);
            self.say(format!("The loaded boards are done, with {score} right. These are random."));
        }
    }

    /// Goes on with random boards of another puzzle.
    pub(super) fn switch_quiz(&mut self, puzzle: Puzzle) {
        match &mut self.quiz {
            Some(Quiz { total: Some(_), .. }) => {
                self.say("This quiz takes its boards from the loaded text. Esc leaves it.");
            }
            Some(quiz) if quiz.position.puzzle() != puzzle => {
                quiz.pose(random::with_trap(puzzle, &mut self.rng), String::new());
            }
            Some(_) | None => {}
        }
    }

    /// Marks the piece under the cursor, or takes its mark off.
    pub(super) fn mark(&mut self) {
        let Some(quiz) = self.quiz.as_mut().filter(|quiz| quiz.is_asking()) else { return };
        let (puzzle, square) = (quiz.position.puzzle(), quiz.cursor);
        let piece = quiz.position.board().get(square);
        if let Some(index) = quiz.chosen.iter().position(|&chosen| chosen == square) {
            quiz.chosen.remove(index);
        } else if piece.is_some() && puzzle.is_duel() {
            // Only one of two lone pieces can be the attacker.
            quiz.chosen = vec![square];
        } else if piece == Some(puzzle.rules().counted) {
            quiz.chosen.push(square);
            quiz.chosen.sort_unstable();
        } else {
            let wanted = if puzzle.is_duel() { "piece" } else { puzzle.rules().counted.name() };
            self.say(format!("Move the cursor onto a {wanted}, and Space marks it."));
        }
    }

    /// Reveals the answer, and the next time goes on.
    pub(super) fn answer_quiz(&mut self) {
        let Some(quiz) = self.quiz.as_mut().filter(|quiz| quiz.is_asking()) else {
            return self.next_question();
        };
        let mistake = diagnosis::of_choice(&quiz.position, &quiz.chosen);
        quiz.answered += 1;
        quiz.right += usize::from(mistake.is_none());
        quiz.stage = mistake.map_or(Stage::Right, Stage::Wrong);
    }

    /// Leaves the quiz, and says whether one was on.
    pub(super) fn leave_quiz(&mut self) -> bool {
        let Some(quiz) = self.quiz.take() else { return false };
        if quiz.answered > 0 {
            self.say(format!("The quiz is over: {} of {} right.", quiz.right, quiz.answered));
        }
        true
    }
}
