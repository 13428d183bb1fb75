//! Changes to the open board.

use super::{App, Desk, Effect, Mode, around};
use crate::board::{Piece, Square};
use crate::solver::{Position, Puzzle};
use crate::{examples, random};

impl App {
    /// Makes `position` the board of its puzzle, as one undo step, and opens that puzzle.
    pub(super) fn commit(&mut self, position: Position) {
        self.switch(position.puzzle());
        if self.desk_mut().commit(position) {
            self.effects.push(Effect::Keep(self.desk().record()));
        }
    }

    /// Puts a piece under the cursor, or none, and says so if that takes one off the board.
    pub(super) fn put(&mut self, new: Option<Piece>) {
        let (position, cursor) = (self.shown(), self.cursor());
        match (position.board().get(cursor), new) {
            (Some(old), Some(new)) => {
                self.say(format!("The {new} replaces the {old}. u undoes that."));
            }
            (Some(old), None) => self.say(format!("The {old} is off the board. u brings it back.")),
            (None, None) => self.say("There is no piece to erase here."),
            (None, Some(_)) => {}
        }
        self.commit(match new {
            Some(piece) => position.with(cursor, piece),
            None => position.without(cursor),
        });
    }

    pub(super) fn place(&mut self, piece: Piece) {
        if self.puzzle.has(piece) {
            let is_here = self.shown().board().get(self.cursor()) == Some(piece);
            return self.put((!is_here).then_some(piece));
        }
        let homes = Puzzle::ALL.into_iter().filter(|puzzle| puzzle.has(piece));
        let homes: Vec<_> = homes
            .map(|home| format!("{} (press {})", home.rules().title, home as usize + 1))
            .collect();
        self.say(format!("The {piece} belongs to {}.", homes.join(" and ")));
    }

    pub(super) fn cycle(&mut self) {
        let (position, cursor) = (self.shown(), self.cursor());
        let (pieces, here) = (self.puzzle.rules().pieces, position.board().get(cursor));
        let after =
            pieces.iter().position(|&piece| Some(piece) == here).map_or(0, |index| index + 1);
        let is_spare = |&&piece: &&Piece| {
            !self.puzzle.is_single(piece) || position.board().find(piece).is_none()
        };
        match pieces.iter().skip(after).find(is_spare) {
            None if here.is_none() => {
                self.say("Both pieces are on the board. R or B moves one here.");
            }
            next => self.put(next.copied()),
        }
    }

    pub(super) fn pick_up(&mut self) {
        match self.shown().board().get(self.cursor()) {
            Some(_) => self.mode = Mode::Carry(self.cursor()),
            None => self.say("There is no piece to carry here. Move the cursor onto one."),
        }
    }

    pub(super) fn put_down(&mut self, from: Square) {
        self.commit(self.shown().swapped(from, self.cursor()));
    }

    pub(super) fn clear(&mut self) {
        if self.shown() == Position::empty(self.puzzle) {
            return self.say("The board is empty already.");
        }
        self.commit(Position::empty(self.puzzle));
        self.say("Cleared. u brings the pieces back.");
    }

    pub(super) fn randomize(&mut self) {
        let position = random::interesting(self.puzzle, &mut self.rng);
        self.commit(position);
        self.say("A random board. u brings the old one back.");
    }

    pub(super) fn travel(&mut self, step: fn(&mut Desk) -> bool, done: &str, at_the_end: &str) {
        if step(self.desk_mut()) {
            self.say(done);
            self.effects.push(Effect::Keep(self.desk().record()));
        } else {
            self.say(at_the_end);
        }
    }

    /// The example on the board, or else the one that was loaded last.
    pub(super) fn example(&self) -> usize {
        examples::find(self.desk().position()).map_or(self.desk().example, |(index, _)| index)
    }

    pub(super) fn next_example(&mut self, by: isize) {
        self.load_example(around(self.example(), by, examples::of(self.puzzle).len()));
    }

    pub(super) fn load_example(&mut self, index: usize) {
        let all = examples::of(self.puzzle);
        if let Some(example) = all.get(index) {
            (self.desk_mut().example, self.cases) = (index, None);
            self.commit(example.position.clone());
            self.say(format!("Example {} of {}: {}", index + 1, all.len(), example.name));
        }
    }
}
