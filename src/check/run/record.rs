//! Recording a run of a solution. A verdict never comes from a recorded run.

use std::slice;

use anyhow::Context;

use super::{Attempt, DriverRun, Fault, Runner};
use crate::check::Result;
use crate::check::build::DriverMode;
use crate::replay::Recording;
use crate::solver::Position;
use crate::solver::slip::Returned;

/// What to say where [`can_replay`](crate::check::can_replay) says no.
pub(crate) const ONLY_PYTHON: &str = "Replay is for Python solutions only";

/// A recorded run.
pub(crate) struct Replay {
    pub recording: Recording,
    /// How it ended, unless the recording was cut first.
    pub ending: Option<Attempt>,
}

impl Replay {
    /// Whether it ran to the same end as the run that was not recorded. Prints are not compared,
    /// as addresses and a set's order differ between runs. For that reason, a value of the wrong
    /// type is compared by its type alone.
    fn agrees_with(&self, plain: &Attempt) -> bool {
        let gist = |run: &Attempt| match &run.details.written {
            Some(written) if !run.is_pass() => (Some(written.type_name.clone()), None),
            _ => (None, run.got.as_ref().map(Returned::of)),
        };
        self.ending
            .as_ref()
            .is_some_and(|own| gist(own) == gist(plain) && own.fault() == plain.fault())
    }

    /// What it adds to a fault of the plain run: the subscript that failed, or the loop.
    pub fn clue(&self, plain: &Attempt) -> Option<String> {
        match plain.fault()? {
            Fault::Silent(_) | Fault::Broke(_) => self.recording.where_it_hung(),
            _ if self.agrees_with(plain) => {
                self.recording.bad_index.as_ref().map(|it| format!("{it}."))
            }
            _ => None,
        }
    }

    /// Why the steps may not be those of the plain run, if there is a reason.
    pub fn remark(&self, plain: &Attempt) -> Option<String> {
        const DIFFERS: &str = "It ended otherwise while it was recorded, so these steps may not be those of the verdict.";
        self.recording.why_cut().or((!self.agrees_with(plain)).then(|| DIFFERS.to_owned()))
    }
}

impl Runner<'_> {
    /// Records one position in a fresh process.
    pub fn record(self, position: &Position) -> Result<Replay> {
        let driver = self.program.driver_with_helpers().context(ONLY_PYTHON)?;
        let recording = Recording::new(position.clone(), &driver.source.text);
        DriverRun::start(self, driver, slice::from_ref(position), DriverMode::Record)?
            .record(recording)
    }

    /// A sentence on a plain run's fault, if a recorded run gives one. The verdict stands without
    /// it, so a recording that fails is an error only in a replay.
    pub fn clue(self, position: &Position, plain: &Attempt) -> Option<String> {
        let may_have_one = matches!(
            plain.fault()?,
            Fault::Threw(_) | Fault::BadIndex(_) | Fault::Silent(_) | Fault::Broke(_)
        );
        if !may_have_one || plain.details.was_loading {
            return None;
        }
        self.record(position).ok()?.clue(plain)
    }
}
