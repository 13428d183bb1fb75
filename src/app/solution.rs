//! The learner's solution beside the board: its answer to the board on show, and its check.

use std::path::PathBuf;

use super::{App, Command, Effect, Mode, Page, Status, Topic};
use crate::check::{Finding, Judgement, Progress, Replay, Report, Request, Task, Update};
use crate::solver::Position;

/// One version of the solution's file, and all that is known of it.
pub(crate) struct Solution {
    pub path: PathBuf,
    /// The position that it was last asked about.
    asked: Option<Position>,
    answer: Option<(Position, Result<Judgement, String>)>,
    /// The position that it was last asked to be recorded on.
    recorded: Option<Position>,
    replay: Option<(Position, Result<Box<Replay>, String>)>,
    pub check: Check,
    /// Why the check began, until its result has been acted on.
    trigger: Option<Trigger>,
}

pub(crate) enum Check {
    Running(Progress),
    Cancelled,
    Done(Box<Report>),
    /// The file is missing, or has no puzzle's function. The text says which.
    NoSolution(String),
    /// It does not compile or load. The text says why.
    Unusable(String),
}

/// What starts a check. It decides whether the smallest failing board is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// The user has typed the file's name. It loads, and a wrong name is asked for again.
    Named,
    /// A launch without a position, or the key. It loads.
    Asked,
    /// A save. It loads unless the board on show fails too.
    Saved,
    /// A launch with a position, or a check that starts again. The board stays.
    KeepingBoard,
}

impl Solution {
    /// What it makes of this very position, once that is known.
    pub fn answer_to(&self, position: &Position) -> Option<Result<&Judgement, &str>> {
        if let Check::NoSolution(problem) | Check::Unusable(problem) = &self.check {
            return Some(Err(problem));
        }
        let (_, answer) = self.answer.as_ref().filter(|answer| answer.0 == *position)?;
        Some(answer.as_ref().map_err(String::as_str))
    }

    pub(super) fn replay_of(&self, position: &Position) -> Option<Result<&Replay, &str>> {
        let (_, replay) = self.replay.as_ref().filter(|replay| replay.0 == *position)?;
        Some(replay.as_deref().map_err(String::as_str))
    }

    /// The report of its check, once the verdict is known.
    pub fn report(&self) -> Option<&Report> {
        match &self.check {
            Check::Running(Progress::Explaining(report)) | Check::Done(report) => Some(report),
            _ => None,
        }
    }

    /// Its report, if that is about this position's puzzle.
    pub fn report_for(&self, position: &Position) -> Option<&Report> {
        self.report().filter(|report| report.puzzle == position.puzzle())
    }

    /// Whether it is known to run on this position, and to fail.
    pub fn fails_on(&self, position: &Position) -> bool {
        matches!(self.answer_to(position), Some(Ok(judgement)) if !judgement.is_pass())
    }
}

impl App {
    /// Has a file watched, read and checked, and forgets all that an earlier version said.
    pub fn use_solution(&mut self, path: PathBuf, trigger: Trigger) {
        // The path may lead through other folders than when it was last watched.
        self.effects.push(Effect::Watch(path.clone()));
        self.version += 1;
        let check = Check::Running(Progress::Starting);
        self.solution = Some(Solution {
            path,
            asked: None,
            answer: None,
            recorded: None,
            replay: None,
            check,
            trigger: Some(trigger),
        });
        if let Mode::Replay(_) = self.mode {
            self.mode = Mode::Replay(0);
        }
        self.request(Task::Check(self.puzzle));
    }

    fn request(&mut self, task: Task) {
        if let Some(solution) = &self.solution {
            let path = solution.path.clone();
            self.effects.push(Effect::Request(Request { path, version: self.version, task }));
        }
    }

    pub(super) fn check_again(&mut self, trigger: Trigger) {
        if let Some(solution) = &self.solution {
            self.use_solution(solution.path.clone(), trigger);
        }
    }

    pub(super) fn check_or_ask_for_file(&mut self) {
        match self.solution {
            Some(_) => self.check_again(Trigger::Asked),
            None => self.command(Command::Prompt(Topic::Solution)),
        }
    }

    pub(super) fn show_prints(&mut self) {
        match self.solution {
            Some(_) => self.mode = Mode::Page(Page::Prints, 0),
            None => self.say("d shows what your solution prints. Name its file with c."),
        }
    }

    /// Asks again for whatever the checker was working on when it was ended.
    #[cfg(unix)]
    pub fn repeat_requests(&mut self) {
        match &mut self.solution {
            Some(Solution { check: Check::Running(_), trigger, .. }) => {
                let trigger = trigger.unwrap_or(Trigger::KeepingBoard);
                self.check_again(trigger);
            }
            Some(solution) => (solution.asked, solution.recorded) = (None, None),
            None => {}
        }
    }

    /// Cancels the check, and says whether one was running.
    pub(super) fn cancel_check(&mut self) -> bool {
        let Some(Solution { check: check @ Check::Running(_), .. }) = &mut self.solution else {
            return false;
        };
        *check = match check {
            Check::Running(Progress::Explaining(report)) => Check::Done(report.clone()),
            _ => Check::Cancelled,
        };
        self.request(Task::CancelCheck);
        self.say("The check is cancelled.");
        true
    }

    /// Asks the solution about the board on show, unless it has been asked already.
    pub(super) fn keep_solution_current(&mut self) {
        let position = self.shown();
        if let Some(solution) = &mut self.solution
            && position.can_be_sent()
            && solution.asked.as_ref() != Some(&position)
        {
            solution.asked = Some(position.clone());
            self.request(Task::Answer(position.clone()));
        }
        if let (Some(solution), Mode::Replay(_)) = (&mut self.solution, &self.mode)
            && solution.recorded.as_ref() != Some(&position)
        {
            solution.recorded = Some(position.clone());
            self.request(Task::Record(position));
        }
    }

    pub(super) fn hear_checker(&mut self, version: u64, update: Update) {
        let Some(solution) = self.solution.as_mut().filter(|_| version == self.version) else {
            return;
        };
        match update {
            Update::Answer(position, judgement) => solution.answer = Some((position, judgement)),
            Update::Replay(position, replay) => {
                solution.replay = Some((position, replay));
                if let Mode::Replay(step) = self.mode {
                    self.go_to_step(step);
                }
            }
            _ if !matches!(solution.check, Check::Running(_)) => {}
            Update::Progress(progress) => solution.check = Check::Running(progress),
            Update::NoSolution(problem) => solution.check = Check::NoSolution(problem),
            Update::Report(Err(problem)) => solution.check = Check::Unusable(problem),
            Update::Report(Ok(report)) => solution.check = Check::Done(report),
        }
    }

    /// Acts on a finished check, once. It waits until the user is on the bare board.
    pub(super) fn follow_check(&mut self) {
        let is_free = matches!(self.mode, Mode::Board) && self.quiz.is_none();
        if !is_free || self.solution.as_ref().is_none_or(|solution| solution.trigger.is_none()) {
            return;
        }
        let shown = self.shown();
        let Some(solution) = &mut self.solution else { return };
        let awaits_answer = shown.can_be_sent() && solution.answer_to(&shown).is_none();
        if let (Check::NoSolution(problem), Some(Trigger::Named)) =
            (&solution.check, solution.trigger)
        {
            let (path, problem) = (solution.path.display().to_string(), problem.clone());
            self.solution = None;
            return self.ask_again(Topic::Solution, &path, problem);
        }
        let Some(report) = solution.report() else { return };
        let loads = match solution.trigger {
            Some(Trigger::Named | Trigger::Asked) => true,
            Some(Trigger::Saved) if awaits_answer => return,
            Some(Trigger::Saved) => !solution.fails_on(&shown),
            Some(Trigger::KeepingBoard) | None => false,
        };
        let failure = report.failure.as_ref().filter(|it| it.finding != Finding::WhileLoading);
        let board = failure.filter(|_| loads).map(|failure| failure.position.clone());
        let to_load = board.and_then(|board| Some((board, report.explanation("It")?)));
        solution.trigger = None;
        if let Some((board, explanation)) = to_load {
            // A message about the old board goes with it. An error may be unread.
            if !self.status.is_error {
                self.status = Status::default();
            }
            let at_fault = explanation.picture.at_fault();
            self.commit(board);
            self.set_cursor(at_fault.unwrap_or(self.cursor()));
        }
    }
}
