//! The learner's solution beside the board: its answer to the board on show, and its check.

use std::path::PathBuf;

use super::desk::Desk;
use super::{App, Command, Effect, Mode, Page, Question, Topic};
use crate::board::Square;
use crate::check::{
    Attempt, Explanation, Failure, NextTask, Progress, Replay, Report, Request, Task, Unusable,
    Update,
};
use crate::solver::{Position, Puzzle};

/// One version of the solution's file, and all that is known of it.
pub(crate) struct Solution {
    pub path: PathBuf,
    /// The position that it was last asked about.
    asked: Option<Position>,
    answer: Option<(Position, Result<Box<Attempt>, Unusable>)>,
    /// The position that it was last asked to be recorded on.
    recorded: Option<Position>,
    replay: Option<(Position, Result<Box<Replay>, Unusable>)>,
    pub check: Check,
    /// Why the check began, until its result has been acted on.
    trigger: Option<Trigger>,
    /// The failing board that a check of this file loaded last.
    loaded: Option<Position>,
    /// The task of the latest earlier version that had one on the ladder.
    earlier_task: Option<(Puzzle, NextTask)>,
}

pub(crate) enum Check {
    Running(Progress),
    Cancelled,
    Done(Box<Report>),
    /// The file is missing, or has no puzzle's function.
    NoSolution(Unusable),
    /// It does not compile or load.
    Unusable(Unusable),
}

/// What starts a check. It decides whether the simplest failing board is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// The user has typed the file's name. It loads, and a wrong name is asked for again.
    Named,
    /// A launch without a position, or the key. It loads.
    Asked,
    /// A save. It loads unless the user has a board of their own on show, which fails too.
    Saved,
    /// A launch with a position, or a check that starts again. The board stays.
    KeepingBoard,
}

/// What the board does about a check that it has not acted on yet.
enum FollowUp {
    /// More must be known first.
    Wait,
    KeepBoard,
    /// The failing board, and the square at fault if there is one.
    Load(Position, Option<Square>),
    /// The typed name is no solution's, for this reason.
    AskAgain(String),
}

impl Solution {
    /// What it makes of this very position, once that is known.
    pub fn answer_to(&self, position: &Position) -> Option<Result<&Attempt, &Unusable>> {
        if let Check::NoSolution(problem) | Check::Unusable(problem) = &self.check {
            return Some(Err(problem));
        }
        let failure = self.report().and_then(|report| report.failure.as_ref());
        let of_check = failure.filter(|it| it.position == *position && it.rerun.is_steady());
        let own = self.answer.as_ref().filter(|answer| answer.0 == *position);
        of_check.map(|it| Ok(&it.attempt)).or(own.map(|answer| answer.1.as_deref()))
    }

    pub(super) fn replay_of(&self, position: &Position) -> Option<Result<&Replay, &str>> {
        let (_, replay) = self.replay.as_ref().filter(|replay| replay.0 == *position)?;
        Some(replay.as_deref().map_err(|problem| problem.message.as_str()))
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

    fn task(&self) -> Option<(Puzzle, NextTask)> {
        let task = Explanation::of_failure(self.report()?, "It")?.task?;
        Some((self.report()?.puzzle, task)).filter(|(_, task)| !task.ladder.is_empty())
    }

    /// Whether the latest save has moved its task up the ladder.
    pub fn has_moved_up(&self) -> bool {
        let both = self.earlier_task.as_ref().zip(self.task());
        both.is_some_and(|(then, now)| then.0 == now.0 && now.1.is_above(&then.1))
    }

    /// Whether it is known to run on this position, and to fail.
    pub fn fails_on(&self, position: &Position) -> bool {
        matches!(self.answer_to(position), Some(Ok(attempt)) if !attempt.is_pass())
    }

    /// What follows from its check, which `trigger` began, while this board is on show.
    fn follow_up(&self, trigger: Trigger, shown: &Position) -> FollowUp {
        if let (Check::NoSolution(problem), Trigger::Named) = (&self.check, trigger) {
            return FollowUp::AskAgain(problem.message.clone());
        }
        let Some(report) = self.report() else { return FollowUp::Wait };
        let is_users_own =
            self.loaded.as_ref() != Some(shown) && Desk::new(shown.puzzle()).position() != shown;
        let awaits_answer = shown.can_be_sent() && self.answer_to(shown).is_none();
        let keeps_board = match trigger {
            Trigger::Saved if is_users_own && awaits_answer => return FollowUp::Wait,
            Trigger::Saved => is_users_own && self.fails_on(shown),
            Trigger::Named | Trigger::Asked => false,
            Trigger::KeepingBoard => true,
        };
        let has_board = report.kind_of_failure().is_some_and(Failure::has_board);
        match (&report.failure, Explanation::of_failure(report, "It")) {
            (Some(failure), Some(explanation)) if has_board && !keeps_board => {
                FollowUp::Load(failure.position.clone(), explanation.suspect)
            }
            _ => FollowUp::KeepBoard,
        }
    }
}

impl App {
    /// Has a file watched, read and checked, and forgets the answers of an earlier version.
    pub fn use_solution(&mut self, path: PathBuf, trigger: Trigger) {
        // The path may lead through other folders than when it was last watched.
        self.effects.push(Effect::Watch(path.clone()));
        self.version += 1;
        let check = Check::Running(Progress::Starting);
        let old = self.solution.take().filter(|old| old.path == path);
        let (loaded, earlier_task) = old
            .map(|old| (old.loaded.clone(), old.task().or(old.earlier_task)))
            .unwrap_or_default();
        self.solution = Some(Solution {
            loaded,
            earlier_task,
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
        match &self.solution {
            Some(_) if !self.wants_another_file() => self.check_again(Trigger::Asked),
            _ => self.command(Command::Prompt(Topic::Solution)),
        }
    }

    /// Whether the solution has passed one puzzle, and does not solve the one on show.
    pub fn wants_another_file(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| {
            let passed = solution.report().filter(|report| report.failure.is_none());
            let cannot_run = !matches!(solution.answer_to(&self.shown()), Some(Ok(_)));
            cannot_run && passed.is_some_and(|report| report.puzzle != self.puzzle)
        })
    }

    /// Asks whether to write the puzzle's starter to this typed path, where there is no file.
    pub fn offer_starter(&mut self, path: String) {
        let title = self.puzzle.rules().title;
        self.say(format!("There is no {path}. Write a starter for {title} there?"));
        self.mode = Mode::Confirm(Question::WriteStarter(path));
    }

    /// Takes the outcome of [`Effect::WriteStarter`].
    pub fn starter_written(&mut self, typed: &str, outcome: anyhow::Result<PathBuf>) {
        match outcome {
            Ok(path) => {
                self.say(format!("Wrote {typed}. Open it in your editor; each save is checked."));
                self.use_solution(path, Trigger::Named);
            }
            Err(error) => self.ask_again(Topic::Solution, typed, format!("{error:#}")),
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
            && solution.answer_to(&position).is_none()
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
            Update::Answer(position, attempt) => solution.answer = Some((position, attempt)),
            Update::Replay(position, replay) => {
                solution.replay = Some((position, replay));
                if let Mode::Replay(step) = self.mode {
                    self.go_to_step(step.saturating_add(self.first_step()));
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
        let trigger = self.solution.as_ref().and_then(|solution| solution.trigger);
        let Some(trigger) = trigger.filter(|_| is_free) else { return };
        let shown = self.shown();
        let Some(solution) = &mut self.solution else { return };
        match solution.follow_up(trigger, &shown) {
            FollowUp::Wait => {}
            FollowUp::KeepBoard => solution.trigger = None,
            FollowUp::Load(board, suspect) => {
                (solution.trigger, solution.loaded) = (None, Some(board.clone()));
                self.commit(board);
                self.set_cursor(suspect.unwrap_or(self.cursor()));
            }
            FollowUp::AskAgain(problem) => {
                let path = solution.path.display().to_string();
                self.solution = None;
                self.ask_again(Topic::Solution, &path, problem);
            }
        }
    }
}
