//! What a solution did on one position, line by line.
//!
//! A driver tells of a watched run in [`Note`]s, and a [`Recording`] keeps them. `ending` says what
//! the whole run shows, and `sights` what the board shows.

mod ending;
mod look;
mod sights;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Deserialize;

pub(crate) use self::ending::{Cut, Miss};
pub(crate) use self::look::Look;
use crate::solver::Position;

/// One thing that a driver has seen.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    Step(Moment),
    /// It belongs to the latest step.
    Look(Look),
    /// Squares were read in a way that does not tell which.
    Unplaced,
    Miss(Miss),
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
    #[serde(skip)]
    pub looks: Vec<Look>,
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
    pub miss: Option<Miss>,
    has_unplaced: bool,
}

/// Which looks to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leap {
    OtherSquare,
    OtherLine,
}

impl Recording {
    pub fn new(position: Position, source: &str) -> Self {
        // Python ends a line at any of the three line ends.
        let source = source.replace("\r\n", "\n");
        let source = source.split_terminator(['\n', '\r']).map(str::to_owned).collect();
        Self { position, source, steps: Vec::new(), cut: None, miss: None, has_unplaced: false }
    }

    pub fn add(&mut self, note: Note) {
        match (note, self.steps.last_mut()) {
            (Note::Step(step), _) => self.steps.push(step),
            (Note::Look(look), Some(step)) => step.looks.push(look),
            (Note::Look(_) | Note::Unplaced, _) => self.has_unplaced = true,
            (Note::Miss(miss), _) => self.miss = Some(miss),
            (Note::Cut(cut), _) => self.cut = Some(cut),
        }
    }

    /// Notes that the run was ended from outside, after this long without a step.
    pub fn cut_while_stuck(&mut self, time: Duration) {
        self.cut = self.steps.last().map(|step| Cut::Stuck { line: step.line, time });
    }

    /// A line's code. Lines count from 1.
    pub fn code(&self, line: usize) -> &str {
        line.checked_sub(1).and_then(|index| self.source.get(index)).map_or("", String::as_str)
    }

    /// Every look in order, with its line.
    pub fn looks(&self) -> impl Iterator<Item = (usize, Look)> {
        self.steps.iter().flat_map(|step| step.looks.iter().map(|&look| (step.line, look)))
    }

    /// The names whose values differ from those at this call's step before.
    pub fn changed(&self, index: usize) -> Vec<&str> {
        let Some(step) = self.steps.get(index) else { return Vec::new() };
        let before = self.steps[..index].iter().rfind(|earlier| earlier.depth <= step.depth);
        let Some(before) = before.filter(|before| before.depth == step.depth) else {
            return Vec::new();
        };
        let changed = step.variables.iter().filter(|now| !before.variables.contains(now));
        changed.map(|variable| variable.0.as_str()).collect()
    }

    /// The nearest step, onwards or back, whose look differs from the latest one at `index`.
    /// Without one, it is the end or the start.
    pub fn leap(&self, index: usize, leap: Leap, onwards: bool) -> usize {
        let so_far = &self.steps[..self.steps.len().min(index + 1)];
        let latest = so_far.iter().rev().find_map(|step| Some((step.line, *step.looks.last()?)));
        let differs = |step: &Moment| {
            step.looks.iter().any(|&look| match leap {
                Leap::OtherSquare => latest.is_none_or(|latest| latest.1 != look),
                Leap::OtherLine => latest.is_none_or(|latest| latest.0 != step.line),
            })
        };
        let mut found = (0..self.steps.len()).filter(|&other| differs(&self.steps[other]));
        if onwards {
            found.find(|&other| other > index).unwrap_or(self.steps.len())
        } else {
            found.rfind(|&other| other < index).unwrap_or(0)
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
