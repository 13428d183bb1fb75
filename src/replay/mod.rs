//! What a solution did on one position, line by line.
//!
//! A driver tells of a recorded run in [`Note`]s, and a [`Recording`] keeps them. `ending` says what
//! the whole run shows, and `sights` what the board shows.

mod ending;
mod look;
mod sights;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;
use serde::Deserialize;

pub(crate) use self::ending::{BadIndex, Cut};
pub(crate) use self::look::Look;
use crate::solver::Position;
use crate::text::lines_of_code;

/// One thing that a driver has seen.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    Step(Moment),
    /// A square that the latest step has read.
    Look(Look),
    /// How the latest step's `if`, `elif` or `while` came out.
    Test(bool),
    /// The function is about to return.
    End(Moment),
    BadIndex(BadIndex),
    Cut(Cut),
}

/// One step: a line that is about to run.
#[derive(Deserialize)]
pub(crate) struct Moment {
    pub line: usize,
    /// How many calls deep it is.
    depth: usize,
    /// Each name with its value's text, before the line runs.
    pub variables: Vec<(String, String)>,
    /// The names whose value is the board as it was given.
    pub on_board: Vec<String>,
    #[serde(skip)]
    pub looks: Vec<Look>,
    /// How the line's `if`, `elif` or `while` came out.
    #[serde(skip)]
    pub test: Option<bool>,
}

/// Its steps are numbered from 0, and the number after the last stands for the end.
pub(crate) struct Recording {
    pub position: Position,
    /// The lines of the file that ran.
    pub source: Vec<String>,
    pub steps: Vec<Moment>,
    /// Why the steps stop before the run did, if they do.
    pub cut: Option<Cut>,
    /// The subscript whose error ended the run.
    pub bad_index: Option<BadIndex>,
    /// The function as it returned, if it did.
    pub end: Option<Moment>,
}

/// Which steps to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leap {
    /// A look at another square than the last.
    OtherSquare,
    /// A line that runs for the first time.
    NewLine,
}

impl Recording {
    pub fn new(position: Position, source: &str) -> Self {
        let source = lines_of_code(source);
        Self { position, source, steps: Vec::new(), cut: None, bad_index: None, end: None }
    }

    pub fn add(&mut self, note: Note) {
        match (note, self.steps.last_mut()) {
            (Note::Step(step), _) => self.steps.push(step),
            (Note::Look(look), Some(step)) => step.looks.push(look),
            (Note::Test(outcome), Some(step)) => step.test = Some(outcome),
            (Note::Look(_) | Note::Test(_), None) => {}
            (Note::End(end), _) => self.end = Some(end),
            (Note::BadIndex(index), _) => self.bad_index = Some(index),
            (Note::Cut(cut), _) => self.cut = Some(cut),
        }
    }

    /// Notes that the run was ended from outside, after this long without a step.
    pub fn cut_while_stuck(&mut self, time: Duration) {
        self.cut = Some(
            self.steps.last().map_or(Cut::Loading, |step| Cut::Stuck { line: step.line, time }),
        );
    }

    /// A line's code. Lines count from 1.
    pub fn code(&self, line: usize) -> &str {
        line.checked_sub(1).and_then(|index| self.source.get(index)).map_or("", String::as_str)
    }

    /// Every look in order, with its line. A step that reads a square twice running has one look.
    pub fn looks(&self) -> impl Iterator<Item = (usize, Look)> {
        self.steps.iter().flat_map(|step| step.looks.iter().dedup().map(|&look| (step.line, look)))
    }

    /// The step of this number. For the end, that is the return, or else the last step.
    pub fn moment(&self, index: usize) -> Option<&Moment> {
        self.steps.get(index).or(self.end.as_ref()).or(self.steps.last())
    }

    /// The names whose values differ from those at this call's step before.
    pub fn changed(&self, index: usize) -> Vec<&str> {
        let Some(step) = self.moment(index) else { return Vec::new() };
        let before = self.steps.iter().take(index).rfind(|earlier| earlier.depth <= step.depth);
        let Some(before) = before.filter(|before| before.depth == step.depth) else {
            return Vec::new();
        };
        let changed = step.variables.iter().filter(|now| !before.variables.contains(now));
        changed.map(|variable| variable.0.as_str()).collect()
    }

    /// The nearest such step, onwards or back. Without one, it is the end or the start.
    pub fn leap(&self, index: usize, leap: Leap, onwards: bool) -> usize {
        let latest = self.steps.iter().take(index + 1).rev().find_map(|step| step.looks.last());
        let mut seen = BTreeSet::new();
        let is_stop = |step: &Moment| match leap {
            Leap::OtherSquare => step.looks.iter().any(|look| latest != Some(look)),
            Leap::NewLine => seen.insert(step.line),
        };
        let mut found = self.steps.iter().positions(is_stop);
        if onwards {
            found.find(|&other| other > index).unwrap_or(self.steps.len())
        } else {
            found.take_while(|&other| other < index).last().unwrap_or(0)
        }
    }

    /// The lines that ran again and again in the later half of a run that was cut for its length.
    pub fn repeating_lines(&self) -> BTreeSet<usize> {
        if !matches!(self.cut, Some(Cut::Steps(_) | Cut::Mebibytes(_) | Cut::Time(_))) {
            return BTreeSet::new();
        }
        let mut seen = BTreeSet::new();
        let lines = self.steps[self.steps.len() / 2..].iter().map(|step| step.line);
        lines.filter(|&line| !seen.insert(line)).collect()
    }
}
