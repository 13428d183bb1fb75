//! The mouse.

use super::{Action, App, Command, Mode, Status};
use crate::board::Square;
use crate::solver::Puzzle;

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Square),
    Tab(Puzzle),
    /// A row of the open list.
    Row(usize),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Press,
    Drag,
    Release,
    RightPress,
    /// So many notches down.
    Wheel(isize),
}

/// The left button is down on the board.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    from: Square,
    /// Whether letting go now would be a click on the square that already had the cursor.
    cycles: bool,
}

impl App {
    pub fn point(&mut self, gesture: Gesture, target: Target) {
        let grip = self.grip.take();
        match (gesture, target, &self.mode, grip) {
            (
                Gesture::Wheel(by),
                _,
                Mode::Page(..) | Mode::Menu(..) | Mode::Trace(_) | Mode::Replay(_),
                _,
            ) => {
                self.update(Action::Advance(by));
            }
            (_, _, Mode::Prompt(..) | Mode::Confirm(_) | Mode::Page(..), _) => {}
            (Gesture::Press, Target::Tab(puzzle), ..) => {
                self.update(Action::Do(Command::Switch(puzzle as usize)));
            }
            (Gesture::Press, Target::Row(row), &Mode::Menu(_, chosen), _) if row == chosen => {
                self.update(Action::Accept);
            }
            (Gesture::Press, Target::Row(row), &Mode::Menu(menu, _), _) => {
                self.mode = Mode::Menu(menu, row);
            }
            (Gesture::Press | Gesture::RightPress, Target::Square(square), Mode::Board, _)
                if self.quiz.is_some() =>
            {
                self.set_cursor(square);
                self.update(Action::Do(Command::Mark));
            }
            (Gesture::Press, Target::Square(square), Mode::Board, _) => {
                self.grip = Some(Grip { from: square, cycles: square == self.cursor() });
                self.set_cursor(square);
                self.status = Status::default();
            }
            (Gesture::Drag, Target::Square(square), _, Some(Grip { from, .. }))
                if square != self.cursor() =>
            {
                if self.desk().position().board().get(from).is_some() {
                    self.mode = Mode::Carry(from);
                }
                self.set_cursor(square);
                self.grip = Some(Grip { from, cycles: false });
            }
            (Gesture::Press, Target::Square(square), Mode::Carry(_), _)
            | (Gesture::Release, Target::Square(square), Mode::Carry(_), Some(_)) => {
                self.set_cursor(square);
                self.update(Action::Accept);
            }
            (Gesture::Release, _, Mode::Carry(_), Some(_)) => self.update(Action::Cancel),
            (Gesture::Release, Target::Square(square), _, Some(Grip { from, cycles: true }))
                if square == from =>
            {
                self.update(Action::Do(Command::Cycle));
            }
            (Gesture::RightPress, Target::Square(square), Mode::Board, _) => {
                self.set_cursor(square);
                self.update(Action::Do(Command::Remove));
            }
            (Gesture::Release, ..) => {}
            _ => self.grip = grip,
        }
    }
}
