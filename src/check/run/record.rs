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

    /// Adds what it shows to the plain run: the looks, and the subscript that failed or the loop.
    pub fn add_to(&self, plain: &mut Attempt) {
        let recording = &self.recording;
        plain.details.clue = match plain.fault() {
            Some(Fault::Silent(_) | Fault::Broke(_)) if self.ending.is_none() => {
                recording.where_it_hung()
            }
            _ if self.agrees_with(plain) => recording.bad_index.as_ref().map(|it| format!("{it}.")),
            _ => return,
        };
        plain.details.looks = Some(recording.picture(recording.steps.len()).into());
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
        let driver = self.program.inspecting_driver().context(ONLY_PYTHON)?;
        let recording = Recording::new(position.clone(), &driver.source.text);
        DriverRun::start(self, driver, slice::from_ref(position), DriverMode::Record)?
            .record(recording)
    }

    /// Adds to a plain run that has failed what a recorded one shows, if there can be one. The
    /// verdict stands without it, so a recording that fails is an error only in a replay.
    pub fn look_into(self, position: &Position, plain: &mut Attempt) {
        let may_show_more = match plain.fault() {
            Some(Fault::Threw(_) | Fault::BadIndex(_) | Fault::Silent(_) | Fault::Broke(_)) => true,
            // A solution that is given only two names looks at no squares.
            None => !plain.is_pass() && !position.puzzle().names_squares(),
            Some(_) => false,
        };
        if may_show_more
            && !plain.details.was_loading
            && let Ok(replay) = self.record(position)
        {
            replay.add_to(plain);
        }
    }
}
