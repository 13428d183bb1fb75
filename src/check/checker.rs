//! Checking in the background, for the board: requests in, news out.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::process::Stop;
use super::{Judgement, Program, Progress, Report, Settings, check, puzzles_in, try_alone};
use crate::background::Background;
use crate::solver::{Position, Puzzle};

/// Something to find out about a solution. `reading` rises whenever the file is to be read anew,
/// and comes back with the news.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    /// Its answer to one position. Replaces the last such request.
    Answer {
        path: PathBuf,
        reading: u64,
        position: Position,
    },
    /// A whole check, of this puzzle if the file solves it. Replaces the last.
    Check {
        path: PathBuf,
        reading: u64,
        puzzle: Puzzle,
    },
    CancelCheck,
}

/// An error is a text for the user.
pub(crate) enum News {
    Answer(Position, Result<Judgement, String>),
    Progress(Progress),
    Report(Result<Report, String>),
    /// The file to check is missing, or is no solution.
    NoSolution(String),
}

type Job<State> = Box<dyn FnOnce(&mut State, Stop, Stop) + Send>;
type Numbered<State> = (u64, Job<State>);

/// A thread that does only the latest job. A job gets two signals: that it has been replaced,
/// and that the program is ending.
struct Worker<State> {
    latest: Arc<AtomicU64>,
    thread: Background<Numbered<State>>,
}

const ENDING: u64 = u64::MAX;

impl<State: Default + 'static> Worker<State> {
    fn new() -> Self {
        let latest = Arc::new(AtomicU64::new(0));
        let seen = Arc::clone(&latest);
        let thread = Background::<Numbered<State>>::spawn(move |jobs| {
            let mut state = State::default();
            for (number, job) in jobs.iter().filter(|job| job.0 == seen.load(SeqCst)) {
                job(&mut state, &|| seen.load(SeqCst) != number, &|| seen.load(SeqCst) == ENDING);
            }
        });
        Self { latest, thread }
    }

    fn start(&self, job: impl FnOnce(&mut State, Stop, Stop) + Send + 'static) {
        self.thread.send((self.latest.fetch_add(1, SeqCst) + 1, Box::new(job)));
    }
}

impl<State> Drop for Worker<State> {
    /// Stops the job. The thread is then waited for, so the job's children and files are gone.
    fn drop(&mut self) {
        self.latest.store(ENDING, SeqCst);
    }
}

/// The programs built from one reading of the file.
type Built = HashMap<(u64, Puzzle), Result<Program, String>>;

pub(crate) struct Checker {
    answers: Worker<Built>,
    checks: Worker<()>,
    tell: Arc<dyn Fn(u64, News) + Send + Sync>,
}

fn text(error: impl std::fmt::Display) -> String {
    format!("{error:#}")
}

impl Checker {
    /// `tell` is called on other threads.
    pub fn new(tell: impl Fn(u64, News) + Send + Sync + 'static) -> Self {
        Self { answers: Worker::new(), checks: Worker::new(), tell: Arc::new(tell) }
    }

    /// Returns at once.
    pub fn ask(&self, request: Request) {
        let tell = Arc::clone(&self.tell);
        match request {
            Request::Answer { path, reading, position } => {
                self.answers.start(move |built, replaced, ending| {
                    built.retain(|key, _| key.0 == reading);
                    // A build goes on when the board changes, as the next board needs it too.
                    let build =
                        || Program::of_file(&path, Some(position.puzzle()), ending).map_err(text);
                    let program = built
                        .entry((reading, position.puzzle()))
                        .or_insert_with(build)
                        .as_ref()
                        .map_err(String::clone);
                    let judgement = program.and_then(|program| {
                        try_alone(program, &position, Settings::DEFAULT.timeout, replaced)
                            .map_err(text)
                    });
                    if !replaced() {
                        tell(reading, News::Answer(position, judgement));
                    }
                });
            }
            Request::Check { path, reading, puzzle } => {
                self.checks.start(move |(), replaced, _| {
                    let solved = match puzzles_in(&path) {
                        Ok(solved) => solved,
                        Err(error) => return tell(reading, News::NoSolution(text(error))),
                    };
                    let puzzle = if solved.contains(&puzzle) {
                        Some(puzzle)
                    } else {
                        solved.first().copied()
                    };
                    let report = Program::of_file(&path, puzzle, replaced).and_then(|program| {
                        check(&program, Settings::DEFAULT, replaced, &mut |progress| {
                            tell(reading, News::Progress(progress));
                        })
                    });
                    if !replaced() {
                        tell(reading, News::Report(report.map_err(text)));
                    }
                });
            }
            Request::CancelCheck => self.checks.start(|(), _, _| {}),
        }
    }
}
