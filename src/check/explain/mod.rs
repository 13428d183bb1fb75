//! What a check has found, and the one story that is told of it.

mod failure;
mod help;
mod report;
mod task;
mod unusable;

use itertools::Itertools;
use serde_json::Value;

pub(crate) use self::failure::Failure;
pub(crate) use self::help::Help;
pub(crate) use self::report::Report;
pub(crate) use self::task::{NextTask, Sign};
pub(crate) use self::unusable::Unusable;
use super::{Attempt, Replay};
use crate::board::Square;
use crate::picture::Picture;
use crate::solver::kind::BoardKind;
use crate::solver::{Position, solve};
use crate::text::{excerpt, listed, unmasked};
use crate::{diagnosis, notation, words};

const LONGEST_CALL: usize = 80;

/// How a solution did on one board: what differs, the task, and the help. All of it is about that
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
    /// The best help first. The others are shown where there is room.
    pub helps: Vec<Help>,
    /// Whether no line, warning or cause is known, so that the learner must look for themselves.
    pub has_no_lead: bool,
    /// What a row adds to the task: what its answers are like, or why there is none.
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
        let picture = attempt.details.looks.as_deref().cloned();
        let picture = picture.unwrap_or_else(|| Picture::new(position, &solve(position).rays));
        let mut explanation = Self {
            picture: picture.with_marks(attempt.marks()),
            suspect: diagnosis::suspect(position, attempt.mistake()),
            expected: words::answer(position),
            got: attempt.shown(),
            failure,
            reason: reason.trim_start().to_owned(),
            call: report.and_then(|report| call(report, position, attempt)),
            task: None,
            helps: Vec::new(),
            has_no_lead: false,
            gist: attempt.fault().map(|_| reason.clone()),
        };
        if let Some((report, failure)) = report.filter(|it| it.failure.is_some()).zip(failure) {
            explanation.task = NextTask::of(failure, position);
            if on_this_board.is_some() && failure.has_rung() {
                let on_ladder =
                    |it: NextTask| it.on_ladder(report, BoardKind::of(position), failure);
                explanation.task = explanation.task.map(on_ladder);
            }
            if failure != Failure::Forbidden {
                explanation.choose_helps(position, attempt, report, on_this_board.is_some());
            }
        }
        explanation
    }

    /// In this order: the error's line, or that it has one answer; a line or the compiler's
    /// warnings, or else the cause; the hint.
    fn choose_helps(
        &mut self,
        position: &Position,
        attempt: &Attempt,
        report: &Report,
        is_failing_board: bool,
    ) {
        // A line was tried on the failing board. On another, it holds only if it mends everything.
        let line = Help::of_fix(report).filter(|_| is_failing_board || report.fix.changes == 1);
        let line = line.or_else(|| Help::of_warnings(&report.compiler_warnings));
        let is_named =
            |number: &usize| line.iter().flat_map(|it| &it.lines).any(|it| it.0 == *number);
        let of_error = self.task.as_ref().and_then(|task| task.line).filter(|it| !is_named(it));
        let quoted = report.function.as_ref().zip(of_error).map(|(it, at)| Help::quoting(it, [at]));
        self.helps.extend(quoted);
        if self.failure == Some(Failure::OneAnswer) {
            let answer = attempt.got.as_ref().filter(|got| got.is_string());
            let answer =
                answer.map_or(self.got.clone(), |got| unmasked(&excerpt(&got.to_string())));
            self.helps.extend(Help::of_one_answer(report, &answer));
            self.gist = self.helps.last().map(|help| help.words.clone());
        }

        let rung = report.kinds.iter().find(|rung| rung.kind == BoardKind::of(position));
        let cause = report.cause.as_ref().filter(|_| report.one_answer.is_none());
        let mut slips =
            cause.map(|it| it.slips_on(position, &attempt.returned())).unwrap_or_default();
        // Where no board of the rung is right yet, a missing direction only repeats the task.
        slips.retain(|it| it.id != "misses-direction" || rung.is_none_or(|it| it.score.passed > 0));
        if let Some(line) = line {
            self.helps.push(line);
        } else if let Some((cause, help)) = cause.zip(Help::of_slips(&slips)) {
            let own_rays = cause.rays(position);
            if !own_rays.is_empty() {
                let plain = Picture::new(position, &solve(position).rays);
                self.picture = plain.with_marks(attempt.marks()).with_own_rays(own_rays);
            }
            self.gist = Some(help.words.clone());
            self.helps.push(help);
        } else {
            self.has_no_lead = self.failure.is_some_and(Failure::has_rung);
            let is_wrong_here = is_failing_board && self.failure == Some(Failure::Wrong);
            if let Some(rung) = rung.filter(|it| is_wrong_here && it.always_fails_on(position)) {
                let ways = listed(rung.always_failing.iter().map(|way| way.word()), "and");
                self.reason = format!("{} It fails {ways}.", self.reason);
            }
        }
        // The idea is there already if one small change mends everything.
        let hint =
            self.task.as_ref().and_then(|task| task.hint).filter(|_| report.fix.changes != 1);
        self.helps.extend(hint.map(Help::of_hint));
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

    /// The numbers of the lines that its helps point at.
    pub fn named_lines(&self) -> Vec<usize> {
        self.helps.iter().flat_map(|help| &help.lines).map(|line| line.0).collect()
    }

    /// All of it in a few sentences, for a row: the task, the cause or the error, and the line.
    pub fn in_short(&self) -> String {
        let is_new = |&line: &usize| self.task.as_ref().is_none_or(|task| task.line != Some(line));
        let line =
            self.named_lines().into_iter().find(is_new).map(|it| format!("Look at line {it}."));
        let task = self.task.as_ref().map(|task| &task.words);
        let why = if task.is_some() { self.gist.as_ref() } else { Some(&self.reason) };
        task.into_iter().chain(why).chain(&line).join(" ")
    }
}

/// `rook_bishop_attack("C6", "E4") returned "neither".`
fn call(report: &Report, position: &Position, attempt: &Attempt) -> Option<String> {
    let name = report.function.as_ref()?.name.rsplit('.').next()?;
    let arguments = notation::arguments(position)?.values().join(", ");
    let is_plain = |got: &&Value| !got.is_null() && attempt.details.written.is_none();
    let call = match attempt.got.as_ref().filter(is_plain) {
        Some(got) => format!("{name}({arguments}) returned {}.", unmasked(&got.to_string())),
        None => format!("The call was {name}({arguments})."),
    };
    (call.len() <= LONGEST_CALL).then_some(call)
}
