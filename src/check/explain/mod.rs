//! What a check has found, and the one way in which that is presented.

mod ladder;
mod report;
mod wording;

pub(crate) use self::ladder::{Ladder, Rung, Sign};
pub(crate) use self::report::Report;
use super::{Attempt, CompilerWarning, Fix, Replay, Rerun};
use crate::picture::Picture;
use crate::solver::slip::Slip;
use crate::solver::{Position, solve};
use crate::words;

/// How a solution did on one board. The panel, `check`, its rows and `replay` only lay this out.
pub(crate) struct Explanation {
    pub picture: Picture,
    pub expected: String,
    pub got: String,
    pub is_right: bool,
    /// Whether `got` is the right answer, from a solution that fails after earlier calls.
    pub is_right_only_alone: bool,
    /// What is wrong here. For a right answer it is a warning, or empty.
    pub reason: String,
    /// A sentence for each slip. This and the next three hold on whatever board.
    pub causes: Vec<String>,
    pub ladder: Ladder,
    pub fix: Fix,
    pub warnings: Vec<CompilerWarning>,
    pub next: NextStep,
}

/// What helps most now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NextStep {
    Replay,
    StudyBoard,
    /// The fault is in the file's text, and the board is beside the point.
    Edit,
}

impl Explanation {
    /// `attempt` is of a run on `position` alone, and `report` of the same solution's check.
    /// The sentences start with `subject`.
    pub fn of(
        position: &Position,
        attempt: &Attempt,
        report: Option<&Report>,
        subject: &str,
    ) -> Self {
        let failure = report.and_then(|report| report.failure.as_ref());
        let on_this_board = failure.filter(|failure| failure.position == *position);
        // A run alone cannot show a failure that needs earlier calls, or chance.
        let unsteady = on_this_board.filter(|failure| !failure.rerun.is_steady());
        let attempt = unsteady.map_or(attempt, |failure| &failure.attempt);
        let keeps_state = failure.is_some_and(|failure| failure.rerun == Rerun::AfterEarlierCalls);

        let mut sentences = vec![attempt.sentences(subject)];
        match report {
            Some(report) if on_this_board.is_some() || keeps_state => {
                sentences.extend(report.words_for_rerun());
            }
            Some(report) if attempt.is_pass() => {
                sentences.extend(report.caveat.map(|caveat| format!("Warning: {caveat}.")));
            }
            _ => {}
        }
        let cause = report.and_then(|report| report.cause.as_ref());
        let own_rays = cause.map(|cause| cause.rays(position, &attempt.returned()));
        let can_replay = report.and_then(|it| it.function.as_ref()).is_some_and(|it| it.can_replay);
        Self {
            picture: Picture::new(position, &solve(position).rays)
                .with_marks(attempt.marks())
                .with_own_rays(own_rays.unwrap_or_default()),
            expected: words::answer(position),
            got: attempt.shown(),
            is_right: attempt.is_pass() && !keeps_state,
            is_right_only_alone: attempt.is_pass() && keeps_state,
            reason: sentences.join(" ").trim_start().to_owned(),
            causes: report.map(Report::causes).unwrap_or_default(),
            ladder: report.map(Report::ladder).unwrap_or_default(),
            fix: report.map(|report| report.fix.clone()).unwrap_or_default(),
            warnings: report
                .filter(|_| failure.is_some())
                .map(|it| it.compiler_warnings.clone())
                .unwrap_or_default(),
            next: match (attempt.is_about_the_board(), can_replay) {
                (false, _) => NextStep::Edit,
                (true, true) => NextStep::Replay,
                (true, false) => NextStep::StudyBoard,
            },
        }
    }

    /// The explanation at the end of a replay: with its looks on the board, and any doubt about its steps.
    pub fn of_replay(
        replay: &Replay,
        plain: &Attempt,
        report: Option<&Report>,
        subject: &str,
    ) -> Self {
        let recording = &replay.recording;
        let whole = Self::of(&recording.position, plain, report, subject);
        let reason = format!("{} {}", whole.reason, replay.remark(plain).unwrap_or_default());
        Self {
            picture: recording.picture(recording.steps.len()).with_marks(plain.marks()),
            reason: reason.trim().to_owned(),
            ..whole
        }
    }
}

impl Report {
    /// The explanation of its failing board, if it has one.
    pub fn explanation(&self, subject: &str) -> Option<Explanation> {
        let failure = self.failure.as_ref()?;
        Some(Explanation::of(&failure.position, &failure.attempt, Some(self), subject))
    }

    fn causes(&self) -> Vec<String> {
        // An untouched starter has one answer for every board too, so a fix says more.
        let has_better_news = self.has_one_answer && self.fix.changes > 0;
        if has_better_news { Vec::new() } else { self.slips().iter().map(Slip::sentence).collect() }
    }
}
