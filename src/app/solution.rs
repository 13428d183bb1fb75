//! The learner's solution beside the board: its answer to the board on show, and its check.

use std::path::PathBuf;

use super::{App, Command, Effect, Mode, Page, Topic};
use crate::check::{Finding, Judgement, News, Progress, Report, Request};
use crate::solver::Position;

pub(crate) struct Solution {
    pub path: PathBuf,
    /// The position that it was last asked about.
    asked: Option<Position>,
    answer: Option<(Position, Result<Judgement, String>)>,
    /// Set while a check runs.
    pub progress: Option<Progress>,
}

impl Solution {
    /// What it makes of this very position, once that is known.
    pub fn answer_to(&self, position: &Position) -> Option<&Result<Judgement, String>> {
        self.answer.as_ref().filter(|answer| answer.0 == *position).map(|answer| &answer.1)
    }
}

impl App {
    /// Reads the solution anew, and forgets all that an earlier reading said.
    pub fn use_solution(&mut self, path: PathBuf) {
        self.version += 1;
        self.solution = Some(Solution { path, asked: None, answer: None, progress: None });
    }

    pub fn start_check(&mut self, path: PathBuf) {
        self.use_solution(path.clone());
        self.set_progress(Some(Progress::Starting));
        self.effects.push(Effect::Request(Request::Check {
            path,
            reading: self.version,
            puzzle: self.puzzle,
        }));
    }

    /// Asks again for whatever the checker was working on when it was ended.
    pub fn repeat_requests(&mut self) {
        if self.is_checking() {
            self.check_again();
        } else if let Some(solution) = &mut self.solution {
            solution.asked = None;
        }
    }

    pub(super) fn check_again(&mut self) {
        match &self.solution {
            Some(solution) => self.start_check(solution.path.clone()),
            None => self.command(Command::Prompt(Topic::Solution)),
        }
    }

    pub(super) fn is_checking(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.progress.is_some())
    }

    pub(super) fn cancel_check(&mut self) {
        self.set_progress(None);
        self.effects.push(Effect::Request(Request::CancelCheck));
        self.say("The check is cancelled.");
    }

    fn set_progress(&mut self, progress: Option<Progress>) {
        if let Some(solution) = &mut self.solution {
            solution.progress = progress;
        }
    }

    /// Asks the solution about the board on show, unless it has been asked already.
    pub(super) fn keep_solution_current(&mut self) {
        let position = self.shown();
        if let Some(solution) = &mut self.solution
            && position.missing().is_none()
            && solution.asked.as_ref() != Some(&position)
        {
            solution.asked = Some(position.clone());
            self.effects.push(Effect::Request(Request::Answer {
                path: solution.path.clone(),
                reading: self.version,
                position,
            }));
        }
    }

    pub(super) fn hear_checker(&mut self, version: u64, news: News) {
        let is_checking = self.is_checking();
        let Some(solution) = self.solution.as_mut().filter(|_| version == self.version) else {
            return;
        };
        match news {
            News::Answer(position, judgement) => solution.answer = Some((position, judgement)),
            _ if !is_checking => {}
            News::Progress(progress) => solution.progress = Some(progress),
            News::NoSolution(problem) => {
                let path = solution.path.display().to_string();
                self.solution = None;
                self.ask_again(Topic::Solution, &path, problem);
            }
            News::Report(report) => {
                solution.progress = None;
                self.take_report(report);
            }
        }
    }

    /// Shows a check's result.
    fn take_report(&mut self, report: Result<Report, String>) {
        match report {
            Err(problem) if problem.contains('\n') => {
                self.mode = Mode::Page(Page::Text("The check".into(), problem), 0);
            }
            Err(problem) => self.warn(&problem),
            Ok(Report { failure: Some(failure), .. }) => {
                self.close();
                // The panel says what is wrong with a board that fails alone.
                self.warn(&match failure.finding {
                    Finding::Smallest => "This is the smallest failing board.".into(),
                    _ => failure.sentence(),
                });
                if failure.finding != Finding::WhileLoading {
                    self.commit(failure.position);
                }
            }
            Ok(report) => self.say(format!("Pass: {}", report.pass_sentence())),
        }
    }
}
