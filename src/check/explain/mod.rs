//! What a check has found, and the one story that is told of it.

mod failure;
mod help;
mod report;
mod task;

use itertools::Itertools;
use serde_json::Value;

pub(crate) use self::failure::Failure;
pub(crate) use self::help::Help;
pub(crate) use self::report::Report;
pub(crate) use self::task::{NextTask, Sign};
use super::{Attempt, Replay};
use crate::board::Square;
use crate::picture::Picture;
use crate::solver::kind::BoardKind;
use crate::solver::{Position, solve};
use crate::text::listed;
use crate::{diagnosis, notation, words};

const LONGEST_CALL: usize = 80;

/// How a solution did on one board: what differs, the task, and one help. All of it is about that
/// board. The panel, `check`, its rows and pages, and `replay` only lay it out.
pub(crate) struct Explanation {
    pub picture: Picture,
    /// Where the cursor goes.
    pub suspect: Option<Square>,
    pub expected: String,
    pub got: String,
    /// `None` if it is right.
    pub failure: Option<Failure>,
    /// What is wrong here. For a right answer it is a warning, or empty.
    pub reason: String,
    /// The call with what it returned, if that fits a line.
    pub call: Option<String>,
    pub task: Option<NextTask>,
    /// A line or a compiler's warning; else the cause; else the hint.
    pub help: Option<Help>,
    /// The hint, if the help is a cause. It is shown where there is room.
    pub further_help: Option<Help>,
    /// What stands for all this in a row: the cause, or else the task of a solution that answered.
    gist: Option<String>,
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
        let failure = Failure::of(attempt, report);
        let keeps_state = matches!(failure, Some(Failure::KeepsState { .. }));

        let remark = report.and_then(|report| match on_this_board {
            None if !keeps_state => report
                .caveat
                .as_ref()
                .filter(|_| attempt.is_pass())
                .map(|it| format!("Warning: {it}.")),
            _ => report.words_for_rerun(),
        });
        let replacement = report.and_then(Report::replacement).map(|it| format!("Warning: {it}."));
        let reason =
            [attempt.sentences(subject)].into_iter().chain(remark).chain(replacement).join(" ");
        let mut explanation = Self {
            picture: Picture::new(position, &solve(position).rays).with_marks(attempt.marks()),
            suspect: diagnosis::suspect(position, attempt.mistake()),
            expected: words::answer(position),
            got: attempt.shown(),
            failure,
            reason: reason.trim_start().to_owned(),
            call: report.and_then(|report| call(report, position, attempt)),
            task: None,
            help: None,
            further_help: None,
            gist: None,
        };
        if let Some(report) = report.filter(|_| failure.is_some_and(|it| it != Failure::Forbidden))
        {
            explanation.choose_task_and_help(position, attempt, report);
        }
        explanation
    }

    fn choose_task_and_help(&mut self, position: &Position, attempt: &Attempt, report: &Report) {
        let Some(failure) = &report.failure else { return };
        let (puzzle, kind) = (position.puzzle(), BoardKind::of(position));
        let is_failing_board = failure.position == *position;
        let rung = report.kinds.iter().find(|rung| rung.kind == kind);
        // A step off the board needs the lesson on edges, on whatever rung it first shows.
        let is_off_board = puzzle.has_others()
            && matches!(self.failure, Some(Failure::Error { is_bad_index: true, .. }));
        let lesson = NextTask::of_kind(puzzle, if is_off_board { BoardKind::Edge } else { kind });
        self.task = match self.failure {
            Some(Failure::ReturnsNothing) => Some(NextTask::to_return()),
            other if !other.is_some_and(Failure::has_rung) => None,
            _ if is_failing_board => Some(lesson.on_ladder(report, kind)),
            _ => Some(lesson),
        };
        self.gist = self.task.as_ref().filter(|_| attempt.got.is_some()).map(|it| it.words.into());
        let hint = self.task.as_ref().map(|task| Help::of_hint(task.hint));
        // A line was tried on the failing board. On another, it holds only if it mends everything.
        let line =
            Help::of_fix(&report.fix).filter(|_| is_failing_board || report.fix.changes == 1);
        let cause = report.cause.as_ref().filter(|_| report.one_answer.is_none());
        let mut slips =
            cause.map(|it| it.slips_on(position, &attempt.returned())).unwrap_or_default();
        // Where no board of the rung is right yet, a missing direction only repeats the task.
        slips.retain(|it| it.id != "misses-direction" || rung.is_none_or(|it| it.score.passed > 0));

        if let Some(line) = line.or_else(|| Help::of_warnings(&report.compiler_warnings)) {
            self.help = Some(line);
        } else if let Some((cause, help)) = cause.zip(Help::of_slips(&slips)) {
            self.picture = self.picture.clone().with_own_rays(cause.rays(position));
            self.gist = Some(help.words.clone());
            (self.help, self.further_help) = (Some(help), hint);
        } else {
            self.help = hint;
            if let Some(rung) = rung.filter(|it| is_failing_board && it.always_fails_on(position)) {
                let ways = listed(rung.always_failing.iter().map(|way| way.word()), "and");
                self.reason = format!("{} It fails {ways}.", self.reason);
            }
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

    /// The explanation of a report's failing board, if it has one.
    pub fn of_failure(report: &Report, subject: &str) -> Option<Self> {
        let failure = report.failure.as_ref()?;
        Some(Self::of(&failure.position, &failure.attempt, Some(report), subject))
    }

    pub const fn is_right(&self) -> bool {
        self.failure.is_none()
    }

    /// The numbers of the lines that its help points at.
    pub fn named_lines(&self) -> Vec<usize> {
        self.help.iter().flat_map(|help| &help.lines).map(|line| line.0).collect()
    }

    /// All of it in a sentence or two, for a row: the line, and then the cause, the task or the error.
    pub fn in_short(&self) -> String {
        let why = self.gist.as_ref().unwrap_or(&self.reason);
        self.named_lines().first().map_or(why.to_owned(), |line| format!("Line {line}. {why}"))
    }
}

/// `rook_bishop_attack("C6", "E4") returned "neither".`
fn call(report: &Report, position: &Position, attempt: &Attempt) -> Option<String> {
    let name = report.function.as_ref()?.name.rsplit('.').next()?;
    let arguments = notation::arguments(position)?.values().join(", ");
    let is_plain = |got: &&Value| !got.is_null() && attempt.details.written.is_none();
    let call = match attempt.got.as_ref().filter(is_plain) {
        Some(got) => format!("{name}({arguments}) returned {got}."),
        None => format!("The call was {name}({arguments})."),
    };
    (call.len() <= LONGEST_CALL).then_some(call)
}
