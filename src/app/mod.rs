//! The state of the program, and how actions change it. Nothing here does I/O.

mod action;
mod desk;
mod edit;
pub(crate) mod keys;
mod load;
mod menu;
mod mode;
mod pointer;
mod prompt;
mod solution;
#[cfg(test)]
pub(crate) mod tests;

use std::mem;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tui_input::Input;

pub(crate) use action::{Action, Effect, Menu, Topic};
use desk::Desk;
use keys::{Key, Scope};
use load::Cases;
pub(crate) use load::Reading;
pub(crate) use mode::{Mode, Page, Question, Status};
use pointer::Grip;
pub(crate) use pointer::{Gesture, Target};
pub(crate) use solution::Solution;

use crate::board::{Piece, Square};
use crate::examples;
use crate::picture::words;
use crate::solver::{Position, Puzzle, solve, trace};
use crate::store::Record;

/// Everything that the screen shows, except what the solver derives from it.
pub(crate) struct App {
    desks: [Desk; 3],
    pub puzzle: Puzzle,
    pub mode: Mode,
    pub status: Status,
    /// Whether copied pictures keep to ASCII.
    pub ascii: bool,
    pub shows_heat: bool,
    pub solution: Option<Solution>,
    /// Counts the readings of the solution, so that news of an earlier one is dropped.
    reading: u64,
    cases: Option<Cases>,
    grip: Option<Grip>,
    rng: ChaCha8Rng,
    effects: Vec<Effect>,
}

impl App {
    /// The app on a first run. `seed` decides its random boards.
    pub fn new(seed: u64) -> Self {
        Self {
            desks: Puzzle::ALL.map(Desk::new),
            puzzle: Puzzle::Rook,
            mode: Mode::Board,
            status: Status::default(),
            ascii: false,
            shows_heat: false,
            solution: None,
            reading: 0,
            cases: None,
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
        self.desk().cursor
    }

    /// The position on show, which is not the desk's during a carry or a preview.
    pub fn shown(&self) -> Position {
        let position = self.desk().position().clone();
        match self.mode {
            Mode::Carry(from) => position.swapped(from, self.cursor()),
            Mode::Menu(Menu::Examples, row) => examples::of(self.puzzle)
                .get(row)
                .map_or(position, |example| example.position.clone()),
            _ => position,
        }
    }

    pub const fn scope(&self) -> Scope {
        match self.mode {
            Mode::Board => Scope::Board,
            Mode::Carry(_) => Scope::Carry,
            Mode::Prompt(..) => Scope::Prompt,
            Mode::Confirm(_) => Scope::Confirm,
            Mode::Trace(_) => Scope::Trace,
            Mode::Menu(..) => Scope::Menu,
            Mode::Page(..) => Scope::Page,
        }
    }

    pub fn press(&mut self, key: Key) {
        if let Some(action) = keys::action(self.scope(), key) {
            self.update(action);
        }
    }

    /// Takes an Enter that more input follows at once. Where a terminal sends a paste as keys,
    /// that is a line end in a position.
    pub fn press_enter_in_burst(&mut self) {
        match self.mode {
            Mode::Prompt(Topic::Position, _) => self.paste("\n"),
            _ => self.press(Key::ENTER),
        }
    }

    /// Hands over what the updates so far need done.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.keep_solution_current();
        mem::take(&mut self.effects)
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::QuitNow => return self.effects.push(Effect::Quit),
            Action::Suspend => return self.effects.push(Effect::Suspend),
            _ => (self.status, self.grip) = (Status::default(), None),
        }
        // Each arm puts back the mode that goes on; any other action leaves it.
        match (mem::replace(&mut self.mode, Mode::Board), action) {
            (Mode::Carry(from), Action::Move(_)) => {
                self.mode = Mode::Carry(from);
                self.command(action);
            }
            (Mode::Carry(from), Action::Carry) => self.put_down(from),
            (Mode::Carry(from), _) => {
                self.desk_mut().cursor = from;
                if action != Action::Cancel {
                    self.command(action);
                }
            }
            (Mode::Prompt(topic, mut input), Action::Edit(request)) => {
                input.handle(request);
                self.mode = Mode::Prompt(topic, input);
            }
            (Mode::Prompt(topic, input), Action::Accept) => self.submit(topic, &input),
            (Mode::Confirm(question), Action::Accept) => self.go_ahead(question),
            (Mode::Menu(menu, row), Action::Step(by)) => {
                self.mode = Mode::Menu(menu, around(row, by, self.rows(menu).len()));
            }
            (Mode::Trace(step), Action::Step(by)) => {
                let last = trace::steps(&solve(&self.shown()).rays).len() - 1;
                self.mode = Mode::Trace(step.saturating_add_signed(by).min(last));
            }
            (Mode::Menu(menu, row), Action::Accept) => self.choose(menu, row),
            (Mode::Page(page, top), Action::Step(lines)) => {
                self.mode = Mode::Page(page, top.saturating_add_signed(lines));
            }
            (Mode::Board, _) => self.command(action),
            (_, Action::Cancel) => {}
            _ => self.command(action),
        }
    }

    /// Stops a page at its last screenful, which only the layout knows.
    pub fn limit_scroll(&mut self, most: usize) {
        if let Mode::Page(_, top) = &mut self.mode {
            *top = most.min(*top);
        }
    }

    /// Carries out an action on the bare board.
    fn command(&mut self, action: Action) {
        match action {
            Action::Move(direction) => {
                self.desk_mut().cursor = self.cursor().step(direction).unwrap_or(self.cursor());
            }
            Action::Place(piece) => self.place(piece),
            Action::Cycle => self.cycle(),
            Action::Remove => self.commit(self.shown().without(self.cursor())),
            Action::Carry => self.pick_up(),
            Action::Clear => self.clear(),
            Action::Undo => self.travel(Desk::undo, "Nothing to undo."),
            Action::Redo => self.travel(Desk::redo, "Nothing to redo."),
            Action::Switch(puzzle) => self.switch(puzzle),
            Action::Tab(by) => {
                self.switch(Puzzle::ALL[around(self.puzzle as usize, by, Puzzle::ALL.len())]);
            }
            Action::Next(by) if self.cases.is_some() => self.next_case(by),
            Action::Next(by) => self.next_example(by),
            Action::Check => self.check_again(),
            Action::Cancel if self.is_checking() => self.cancel_check(),
            Action::Cancel if self.cases.is_some() => self.cases = None,
            Action::Cancel => self.shows_heat = false,
            Action::Trace => match words::needs(&self.shown()) {
                Some(lack) => self.say(format!("The trace needs a finished board: {lack}.")),
                None => self.mode = Mode::Trace(0),
            },
            Action::Heat => self.shows_heat = !self.shows_heat,
            Action::Random => self.randomize(),
            Action::Browse(Menu::Examples) => {
                self.mode = Mode::Menu(Menu::Examples, self.example());
            }
            Action::Browse(menu) => self.mode = Mode::Menu(menu, 0),
            Action::Ask(topic) => self.mode = Mode::Prompt(topic, Input::default()),
            Action::Help => self.mode = Mode::Page(Page::Help, 0),
            Action::Quit if self.puzzle.has(Piece::Queen) => {
                self.mode = Mode::Confirm(Question::Quit);
                self.say("Quit? Enter quits; Q places a queen.");
            }
            Action::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    fn go_ahead(&mut self, question: Question) {
        match question {
            Question::Quit => self.effects.push(Effect::Quit),
            Question::Overwrite(path) => self.save(&path, true),
            Question::Load(cases) => self.open_cases(cases),
        }
    }

    pub fn switch(&mut self, puzzle: Puzzle) {
        if mem::replace(&mut self.puzzle, puzzle) != puzzle {
            self.effects.push(Effect::Keep(Record::Tab(puzzle)));
        }
    }

    /// Adds to the status line, where a question may be waiting for its answer.
    pub fn warn(&mut self, text: &str) {
        self.complain(format!("{text} {}", self.status.text).trim_end());
    }

    fn say(&mut self, text: impl Into<String>) {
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
