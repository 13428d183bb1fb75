//! Checking in the background, for the board: requests in, updates out.

mod watch;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

pub(crate) use self::watch::Watch;
use super::{
    AllCases, Attempt, Goal, Header, Listener, Program, Progress, Replay, Report, Runner, Source,
    Stop, TIMEOUT, check, prepare,
};
use crate::background::Background;
use crate::solver::{Position, Puzzle};

#[derive(Debug, PartialEq)]
pub(crate) struct Request {
    pub path: PathBuf,
    /// Rises whenever the file is to be read anew, and comes back with each update.
    pub version: u64,
    pub task: Task,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Task {
    /// Its answer to one position. Replaces the last such task.
    Answer(Position),
    /// A recorded run on one position. Replaces the last such task.
    Record(Position),
    /// A whole check, of this puzzle if the file solves it. Replaces the last.
    Check(Puzzle),
    CancelCheck,
}

/// An error is a text for the user.
pub(crate) enum Update {
    Answer(Position, Result<Box<Attempt>, String>),
    Replay(Position, Result<Box<Replay>, String>),
    Progress(Progress),
    Report(Result<Box<Report>, String>),
    /// The file to check is missing, or is no solution.
    NoSolution(String),
}

/// Work for a [`Worker`]. Its [`Stop`] turns true once a newer job is waiting.
type Job = Box<dyn FnOnce(Stop) + Send>;

/// A thread that does only the latest job.
struct Worker {
    latest: Arc<AtomicU64>,
    thread: Background<(u64, Job)>,
}

impl Worker {
    fn new() -> Self {
        let latest = Arc::new(AtomicU64::new(0));
        let seen = Arc::clone(&latest);
        let thread = Background::<(u64, Job)>::spawn(move |jobs| {
            for (number, job) in jobs.iter().filter(|job| job.0 == seen.load(SeqCst)) {
                job(&|| seen.load(SeqCst) != number);
            }
        });
        Self { latest, thread }
    }

    fn start(&self, job: impl FnOnce(Stop) + Send + 'static) {
        self.thread.send((self.latest.fetch_add(1, SeqCst) + 1, Box::new(job)));
    }

    fn cancel(&self) {
        self.latest.fetch_add(1, SeqCst);
    }
}

/// One version of the file. It is read once and built once, whichever worker needs it first.
#[derive(Default)]
struct Version {
    path: PathBuf,
    number: u64,
    is_outdated: AtomicBool,
    header: Arc<Header>,
    source: OnceLock<Result<Source, String>>,
    programs: [OnceLock<Result<Program, String>>; Puzzle::ALL.len()],
}

impl Version {
    fn source(&self) -> Result<&Source, String> {
        let read = || Source::read(&self.path).map_err(text);
        self.source.get_or_init(read).as_ref().map_err(String::clone)
    }

    /// A build outlasts the job that began it, as the next job needs it too.
    fn program(&self, puzzle: Puzzle) -> Result<&Program, String> {
        let is_outdated = || self.is_outdated.load(SeqCst);
        let build =
            || prepare(self.source()?, puzzle, Some(&self.header), &is_outdated).map_err(text);
        self.programs[puzzle as usize].get_or_init(build).as_ref().map_err(String::clone)
    }

    /// A fault is told at once, and again if a recorded run has a clue to it.
    fn answer(&self, position: &Position, stop: Stop, tell: impl Fn(Result<Attempt, String>)) {
        let runner = match self.program(position.puzzle()) {
            Ok(program) => Runner { program, timeout: TIMEOUT, stop },
            Err(problem) => return tell(Err(problem)),
        };
        let answer = runner.try_alone(position).map_err(text);
        tell(answer.clone());
        if let Ok(mut attempt) = answer
            && let Some(clue) = runner.clue(position, &attempt)
        {
            attempt.details.clue = Some(clue);
            tell(Ok(attempt));
        }
    }

    fn record(&self, position: Position, stop: Stop) -> Update {
        let replay = self.program(position.puzzle()).and_then(|program| {
            Runner { program, timeout: TIMEOUT, stop }.record(&position).map(Box::new).map_err(text)
        });
        Update::Replay(position, replay)
    }

    fn check(&self, wanted: Puzzle, cases: &AllCases, stop: Stop, listener: Listener) -> Update {
        let puzzle = match self.source() {
            Ok(source) => source.puzzle_preferring(wanted),
            Err(problem) => return Update::NoSolution(problem),
        };
        Update::Report(self.program(puzzle).and_then(|program| {
            let runner = Runner { program, timeout: TIMEOUT, stop };
            check(runner, cases.of(puzzle), Goal::NextLine, None, listener)
                .map(Box::new)
                .map_err(text)
        }))
    }
}

fn text(error: impl std::fmt::Display) -> String {
    format!("{error:#}")
}

pub(crate) struct Checker {
    answers: Worker,
    replays: Worker,
    checks: Worker,
    version: Option<Arc<Version>>,
    /// These two last from one save to the next.
    cases: Arc<AllCases>,
    header: Arc<Header>,
    tell: Arc<dyn Fn(u64, Update) + Send + Sync>,
}

impl Checker {
    /// `tell` is called on other threads, with the version that the update is about.
    pub fn new(tell: impl Fn(u64, Update) + Send + Sync + 'static) -> Self {
        Self {
            answers: Worker::new(),
            replays: Worker::new(),
            checks: Worker::new(),
            version: None,
            cases: Arc::default(),
            header: Arc::default(),
            tell: Arc::new(tell),
        }
    }

    /// Returns at once.
    pub fn ask(&mut self, Request { path, version: number, task }: Request) {
        if self.version.as_ref().is_some_and(|version| version.number != number) {
            self.stop_all();
        }
        let header = Arc::clone(&self.header);
        let fresh = || Arc::new(Version { path, number, header, ..Version::default() });
        let (version, tell) =
            (Arc::clone(self.version.get_or_insert_with(fresh)), Arc::clone(&self.tell));
        let tell = move |update, replaced: Stop| {
            if !replaced() {
                tell(number, update);
            }
        };
        match task {
            Task::Answer(position) => self.answers.start(move |replaced| {
                let tell = |answer: Result<_, _>| {
                    tell(Update::Answer(position.clone(), answer.map(Box::new)), replaced);
                };
                version.answer(&position, replaced, tell);
            }),
            Task::Record(position) => {
                self.replays
                    .start(move |replaced| tell(version.record(position, replaced), replaced));
            }
            Task::Check(puzzle) => {
                let cases = Arc::clone(&self.cases);
                self.checks.start(move |replaced| {
                    let listener = |progress| tell(Update::Progress(progress), replaced);
                    tell(version.check(puzzle, &cases, replaced, &listener), replaced);
                });
            }
            Task::CancelCheck => self.checks.cancel(),
        }
    }

    fn stop_all(&mut self) {
        self.answers.cancel();
        self.replays.cancel();
        self.checks.cancel();
        if let Some(version) = self.version.take() {
            version.is_outdated.store(true, SeqCst);
        }
    }
}

impl Drop for Checker {
    /// The workers are then waited for, so their children and files are gone.
    fn drop(&mut self) {
        self.stop_all();
    }
}
