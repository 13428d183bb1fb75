//! Watching a solution run. A verdict never comes from a watched run.

use std::slice;

use anyhow::Context;

use super::{DriverRun, Fault, Judgement, Runner};
use crate::check::Result;
use crate::replay::Recording;
use crate::solver::Position;

/// What to say where [`can_replay`](crate::check::can_replay) says no.
pub(crate) const ONLY_PYTHON: &str = "Replay is for Python solutions only";

/// A watched run.
pub(crate) struct Replay {
    pub recording: Recording,
    pub watched: Judgement,
}

impl Replay {
    /// Whether it ran to the same end as the run that was not watched.
    fn agrees_with(&self, plain: &Judgement) -> bool {
        let watched = &self.watched;
        (&watched.got, watched.fault()) == (&plain.got, plain.fault())
            && watched.details.printed == plain.details.printed
    }

    /// What it adds to a fault of the plain run: the subscript that failed, or the loop.
    pub fn clue(&self, plain: &Judgement) -> Option<String> {
        match plain.fault()? {
            Fault::Silent(_) | Fault::Broke(_) => self.recording.where_it_hung(),
            _ if self.agrees_with(plain) => self.recording.miss.as_ref().map(|it| format!("{it}.")),
            _ => None,
        }
    }

    /// What the end of the replay says, beside the verdict of the plain run.
    pub fn remarks(&self, plain: Option<&Judgement>) -> Vec<String> {
        const DIFFERS: &str = "It answered or printed otherwise while it was watched, so these steps may not be those of the verdict.";
        match (self.recording.why_cut(), plain) {
            (Some(why), _) => vec![why],
            (None, Some(plain)) if !self.agrees_with(plain) => vec![DIFFERS.to_owned()],
            (None, Some(Judgement { got: Some(got), .. })) => self.recording.passed_over(got),
            (None, _) => Vec::new(),
        }
    }
}

impl Runner<'_> {
    /// Records one position in a fresh process.
    pub fn record(self, position: &Position) -> Result<Replay> {
        let driver = self.program.recording_driver().context(ONLY_PYTHON)?;
        let recording = Recording::new(position.clone(), &driver.source.text);
        DriverRun::start(self, driver, slice::from_ref(position), &["--record"])?.record(recording)
    }

    /// A sentence on a plain run's fault, if a watched run gives one. The verdict stands without
    /// it, so a recording that fails is an error only in a replay.
    pub fn clue(self, position: &Position, plain: &Judgement) -> Option<String> {
        let may_have_one =
            matches!(plain.fault()?, Fault::Threw(_) | Fault::Silent(_) | Fault::Broke(_));
        if !may_have_one || plain.details.was_loading {
            return None;
        }
        self.record(position).ok()?.clue(plain)
    }
}
