//! The state of the program, and how actions change it. Nothing here does I/O.

mod action;
mod desk;
mod edit;
mod field;
pub(crate) mod keys;
mod load;
mod menu;
mod mode;
mod news;
mod pointer;
mod prompt;
mod quiz;
mod replay;
mod solution;
#[cfg(test)]
pub(crate) mod tests;
mod update;

use std::collections::VecDeque;
use std::mem;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub(crate) use action::{Action, Command, Effect, Menu, Save, Topic};
use desk::Desk;
pub(crate) use field::{Edit, Field};
use load::LoadedCases;
pub(crate) use load::{Contents, MOST_PASTED_BYTES};
pub(crate) use mode::{Mode, Page, Question, Status};
pub(crate) use news::News;
use pointer::Grip;
pub(crate) use pointer::{Gesture, Target};
pub(crate) use quiz::{Quiz, Stage};
pub(crate) use solution::{Check, Solution, Trigger};

use crate::board::Square;
use crate::diagnosis::Mistake;
use crate::picture::Theme;
use crate::solver::{Position, Puzzle};
use crate::store::Record;

/// Everything that the screen shows, except what the solver derives from it.
pub(crate) struct App {
    desks: [Desk; Puzzle::ALL.len()],
    pub puzzle: Puzzle,
    pub mode: Mode,
    pub status: Status,
    pub theme: Theme,
    pub shows_heat: bool,
    pub solution: Option<Solution>,
    /// Counts the versions of the solution, so that news of an earlier one is dropped.
    version: u64,
    waiting: VecDeque<News>,
    cases: Option<LoadedCases>,
    /// The case that was loaded last, if its text gave a wrong Output for it.
    wrong_output: Option<(Position, Mistake)>,
    pub quiz: Option<Quiz>,
    grip: Option<Grip>,
    rng: ChaCha8Rng,
    effects: Vec<Effect>,
}

impl App {
    /// The app on a first run. `seed` decides its random boards.
    pub fn new(seed: u64, theme: Theme) -> Self {
        Self {
            desks: Puzzle::ALL.map(Desk::new),
            puzzle: Puzzle::Rook,
            mode: Mode::Board,
            status: Status::default(),
            theme,
            shows_heat: false,
            solution: None,
            version: 0,
            waiting: VecDeque::new(),
            cases: None,
            wrong_output: None,
            quiz: None,
            grip: None,
            rng: ChaCha8Rng::seed_from_u64(seed),
            effects: Vec::new(),
        }
    }

    /// Takes back what an earlier launch kept.
    pub fn restore(&mut self, record: Record) {
        match record {
            Record::Tab(puzzle) => self.puzzle = puzzle,
            Record::Desk { position, cursor, undo } => {
                let desk = &mut self.desks[position.puzzle() as usize];
                *desk = Desk::restored(position, cursor, undo);
            }
        }
    }

    const fn desk(&self) -> &Desk {
        &self.desks[self.puzzle as usize]
    }

    const fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.puzzle as usize]
    }

    pub const fn cursor(&self) -> Square {
        if let Some(quiz) = &self.quiz { quiz.cursor } else { self.desk().cursor }
    }

    const fn set_cursor(&mut self, square: Square) {
        if let Some(quiz) = &mut self.quiz {
            quiz.cursor = square;
        } else {
            let desk = self.desk_mut();
            (desk.cursor, desk.is_fresh) = (square, false);
        }
    }

    /// The first key to try, for as long as nothing has happened on this board.
    pub fn invitation(&self) -> Option<&'static str> {
        let is_bare = self.scope() == keys::Scope::Board && self.solution.is_none();
        (is_bare && self.desk().is_fresh && !self.shows_heat)
            .then_some(self.puzzle.rules().invitation)
    }

    /// The position on show, which is not the desk's during a quiz, a carry or a preview.
    pub fn shown(&self) -> Position {
        let own = self.quiz.as_ref().map_or(self.desk().position(), |quiz| &quiz.position);
        let other = match &self.mode {
            Mode::Carry(from) => Some(own.clone().swapped(*from, self.cursor())),
            Mode::Menu(Menu::Examples, row) => {
                self.listed(*row).map(|listed| listed.position.clone())
            }
            Mode::Prompt(Topic::Position, field) => prompt::preview(field),
            _ => None,
        };
        other.unwrap_or_else(|| own.clone())
    }

    /// Hands over what needs doing. Call it until it gives nothing: news is acted on only then,
    /// as the outcome of an effect may be a question.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if self.effects.is_empty() {
            self.take_news();
            self.follow_check();
        }
        self.keep_solution_current();
        mem::take(&mut self.effects)
    }

    /// Stops a page at its last screenful, which only the layout knows.
    pub fn limit_scroll(&mut self, most: usize) {
        if let Mode::Page(_, top) = &mut self.mode {
            *top = most.min(*top);
        }
    }

    pub fn switch(&mut self, puzzle: Puzzle) {
        if mem::replace(&mut self.puzzle, puzzle) != puzzle {
            self.effects.push(Effect::Keep(Record::Tab(puzzle)));
        }
    }

    /// Adds to the status line, which the user may not have read yet.
    fn warn(&mut self, text: &str) {
        self.complain(format!("{} {text}", self.status.text).trim_start());
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.status = Status { text: text.into(), is_error: false };
    }

    fn complain(&mut self, text: impl Into<String>) {
        self.status = Status { text: text.into(), is_error: true };
    }
}

/// The index `by` places on from `index`, in a ring of `count`.
fn around(index: usize, by: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(by).checked_rem(count).unwrap_or(0)
}
