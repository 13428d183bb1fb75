//! Stepping through a recorded run of the solution.

use super::{App, Mode};
use crate::check::{self, Explanation, ONLY_PYTHON, Replay};
use crate::replay::Leap;
use crate::solver::Position;
use crate::words;

impl App {
    pub(super) fn start_replay(&mut self) {
        let position = self.shown();
        match (&self.solution, words::needs(&position)) {
            (None, _) => self.say("w replays your Python solution. Name its file with c."),
            (Some(solution), _) if !check::can_replay(&solution.path) => {
                self.say(format!("{ONLY_PYTHON}."));
            }
            (_, Some(need)) => self.say(format!("The replay needs a finished board: {need}.")),
            _ if !position.can_be_sent() => self.say("The replay needs a queen on the board."),
            _ => self.mode = Mode::Replay(self.first_step()),
        }
    }

    /// Where a replay opens: at the first step on a line to look at, if there is one.
    pub(super) fn first_step(&self) -> usize {
        let find = || {
            let named = self.explanation(&self.shown())?.named_lines();
            let steps = &self.replay()?.ok()?.recording.steps;
            steps.iter().position(|step| named.contains(&step.line))
        };
        find().unwrap_or(0)
    }

    /// The recorded run on the board on show, or why there is none. `None` while it is being made.
    pub fn replay(&self) -> Option<Result<&Replay, &str>> {
        self.solution.as_ref()?.replay_of(&self.shown())
    }

    /// How the solution did on this position, once that is known.
    pub fn explanation(&self, position: &Position) -> Option<Explanation> {
        let solution = self.solution.as_ref()?;
        let (plain, report) = (solution.answer_to(position)?.ok()?, solution.report_for(position));
        Some(match (&self.mode, self.replay()) {
            (Mode::Replay(_), Some(Ok(replay))) => {
                Explanation::of_replay(replay, plain, report, "It")
            }
            _ => Explanation::of(position, plain, report, "It"),
        })
    }

    /// Goes to this step, or to the end. A key that comes before the recording does still counts.
    pub(super) fn go_to_step(&mut self, index: usize) {
        let end = self.replay().and_then(Result::ok).map(|replay| replay.recording.steps.len());
        self.mode = Mode::Replay(end.map_or(index, |end| end.min(index)));
    }

    pub(super) fn leap(&mut self, leap: Leap, onwards: bool) {
        if let (&Mode::Replay(index), Some(Ok(replay))) = (&self.mode, self.replay()) {
            self.mode = Mode::Replay(replay.recording.leap(index, leap, onwards));
        }
    }
}
