//! What each action does in each mode.

use std::mem;

use crossterm::event::KeyCode;

use super::keys::{self, Key, Scope};
use super::{
    Action, App, Command, Desk, Effect, Field, Menu, Mode, Page, Question, Save, Status, Topic,
    around,
};
use crate::board::Piece;
use crate::solver::{Puzzle, solve, trace};
use crate::words;

impl App {
    /// Which keys apply now.
    pub const fn scope(&self) -> Scope {
        match self.mode {
            Mode::Board => self.scope_of_board(),
            Mode::Carry(_) => Scope::Carry,
            Mode::Prompt(..) => Scope::Prompt,
            Mode::Confirm(_) => Scope::Confirm,
            Mode::Trace(_) => Scope::Trace,
            Mode::Replay(_) => Scope::Replay,
            Mode::Menu(..) => Scope::Menu,
            Mode::Page(..) => Scope::Page,
        }
    }

    /// Which keys apply once every view is closed.
    const fn scope_of_board(&self) -> Scope {
        match &self.quiz {
            None => Scope::Board,
            Some(quiz) if quiz.is_asking() => Scope::Question,
            Some(_) => Scope::Answer,
        }
    }

    pub fn press(&mut self, key: Key) {
        let is_foreign_letter = matches!(key, Key::Plain(KeyCode::Char(letter)) if letter.is_alphabetic() && !letter.is_ascii());
        match keys::action(self.scope(), self.scope_of_board(), key) {
            Some(action) => self.update(action),
            None if is_foreign_letter && self.scope() == Scope::Board => {
                self.say("On this keyboard layout, arrows move, Space places and Enter picks up.");
            }
            None if matches!(key, Key::Plain(KeyCode::Char('H' | 'J' | 'L'))) => {
                self.say("Is Caps Lock on? The keys that move are h j k l, and the arrows.");
            }
            None => {}
        }
    }

    /// Takes an Enter that more input follows at once. Where a terminal sends a paste as keys,
    /// that is a line end in a position.
    pub fn press_enter_in_burst(&mut self) {
        match &mut self.mode {
            Mode::Prompt(Topic::Position, field) => field.before.push('\n'),
            _ => self.press(Key::Plain(KeyCode::Enter)),
        }
    }

    pub(super) fn update(&mut self, action: Action) {
        if !matches!(action, Action::QuitNow | Action::Suspend) {
            (self.status, self.grip) = (Status::default(), None);
        }
        match action {
            Action::QuitNow => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Do(Command::Quit) if matches!(self.mode, Mode::Confirm(Question::Quit)) => {
                self.accept();
            }
            Action::Do(command @ Command::Move(_)) if matches!(self.mode, Mode::Carry(_)) => {
                self.command(command);
            }
            // These leave a view open, but not a question or a carried piece.
            Action::Do(command @ (Command::Help | Command::SwitchBoard))
                if !matches!(self.mode, Mode::Confirm(_) | Mode::Carry(_)) =>
            {
                self.command(command);
            }
            Action::Do(command) => {
                self.close();
                self.command(command);
            }
            Action::Advance(by) => self.step(by),
            Action::LeapOn(leap) => self.leap(leap, true),
            Action::LeapBack(leap) => self.leap(leap, false),
            Action::Edit(edit) => {
                if let Mode::Prompt(_, field) = &mut self.mode {
                    field.edit(edit);
                }
            }
            Action::Accept => self.accept(),
            Action::Cancel => match &mut self.mode {
                Mode::Board => self.cancel_on_board(),
                Mode::Page(Page::Help(under), _) => self.mode = mem::replace(under, Mode::Board),
                _ => self.close(),
            },
            Action::NotInQuiz => {
                self.close();
                self.say(match self.scope() {
                    Scope::Question => "Answer with marks: Space, then Enter. Esc leaves the quiz.",
                    _ => "That key works outside the quiz. Esc leaves it.",
                });
            }
        }
    }

    /// Goes back to the bare board. A carried piece goes back too.
    pub(super) fn close(&mut self) {
        if let Mode::Carry(from) = mem::replace(&mut self.mode, Mode::Board) {
            self.set_cursor(from);
        }
    }

    fn step(&mut self, by: isize) {
        match self.mode {
            Mode::Menu(menu, row) => {
                self.mode = Mode::Menu(menu, around(row, by, self.row_count(menu)));
            }
            Mode::Trace(step) => {
                let last = trace::steps(&solve(&self.shown()).rays).len() - 1;
                self.mode = Mode::Trace(step.saturating_add_signed(by).min(last));
            }
            Mode::Replay(step) => self.go_to_step(step.saturating_add_signed(by)),
            Mode::Page(_, ref mut top) => *top = top.saturating_add_signed(by),
            Mode::Board | Mode::Carry(_) | Mode::Prompt(..) | Mode::Confirm(_) => {}
        }
    }

    fn accept(&mut self) {
        match mem::replace(&mut self.mode, Mode::Board) {
            Mode::Carry(from) => self.put_down(from),
            Mode::Prompt(topic, field) => self.submit(topic, field.text().trim()),
            Mode::Confirm(Question::Quit) => self.effects.push(Effect::Quit),
            Mode::Confirm(Question::Overwrite(save)) => {
                self.effects.push(Effect::Save(Save { overwrite: true, ..save }));
            }
            Mode::Confirm(Question::Load(cases)) => self.open_cases(cases),
            Mode::Confirm(Question::WriteStarter(path)) => {
                self.effects.push(Effect::WriteStarter(path));
            }
            Mode::Menu(menu, row) => self.choose(menu, row),
            Mode::Board => self.answer_quiz(),
            Mode::Trace(_) | Mode::Replay(_) | Mode::Page(..) => {}
        }
    }

    /// Ends one thing that goes on beside the board.
    fn cancel_on_board(&mut self) {
        if !(self.leave_quiz() || self.cancel_check() || mem::take(&mut self.shows_heat)) {
            self.say("There is nothing to close. q quits.");
        }
    }

    fn open_tab(&mut self, index: usize) {
        let puzzle = Puzzle::ALL[index % Puzzle::ALL.len()];
        if self.quiz.is_some() { self.switch_quiz(puzzle) } else { self.switch(puzzle) }
    }

    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::Move(direction) => {
                self.set_cursor(self.cursor().step(direction).unwrap_or(self.cursor()));
            }
            Command::Place(piece) => self.place(piece),
            Command::Cycle => self.cycle(),
            Command::Remove => self.put(None),
            Command::PickUp => self.pick_up(),
            Command::Clear => self.clear(),
            Command::Undo => self.travel(Desk::undo, "Undone. U redoes it.", "Nothing to undo."),
            Command::Redo => self.travel(Desk::redo, "Redone.", "Nothing to redo."),
            Command::Switch(index) => self.open_tab(index),
            Command::Tab(by) => {
                self.open_tab(around(self.shown().puzzle() as usize, by, Puzzle::ALL.len()));
            }
            Command::Next(by) if self.cases.is_some() => self.next_case(by),
            Command::Next(by) => self.next_example(by),
            Command::Check => self.check_or_ask_for_file(),
            Command::Prints => self.show_prints(),
            Command::Replay => self.start_replay(),
            Command::Quiz => self.quiz_from_this_board(),
            Command::Mark => self.mark(),
            Command::Trace => match words::needs(&self.shown()) {
                Some(need) => self.say(format!("The trace needs a finished board: {need}.")),
                None => self.mode = Mode::Trace(0),
            },
            Command::Heat => self.shows_heat = !self.shows_heat,
            Command::Random => self.randomize(),
            Command::Browse(Menu::Examples) => {
                let row = self.case().map_or_else(|| self.example(), |(number, _)| number - 1);
                self.mode = Mode::Menu(Menu::Examples, row);
            }
            Command::Browse(menu) => self.mode = Mode::Menu(menu, 0),
            Command::Prompt(topic) => self.mode = Mode::Prompt(topic, Field::default()),
            Command::SwitchBoard => self.effects.push(Effect::SwitchBoard),
            Command::Help => {
                let under = mem::replace(&mut self.mode, Mode::Board);
                self.mode = match under {
                    Mode::Page(Page::Help(view), _) => *view,
                    view => Mode::Page(Page::Help(view.into()), 0),
                };
            }
            Command::Quit if self.puzzle.has(Piece::Queen) && self.quiz.is_none() => {
                self.mode = Mode::Confirm(Question::Quit);
                self.say("Quit? q or Enter quits. Shift-Q places a queen.");
            }
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }
}
