//! Checking in the background, for the board: requests in, updates out.

mod watch;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

pub(crate) use self::watch::Watch;
use super::{
    AllCases, Attempt, Error, Goal, Header, Listener, Program, Progress, Replay, Report, Runner,
    Source, Stop, TIMEOUT, Unusable, check, prepare,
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

pub(crate) enum Update {
    Answer(Position, Result<Box<Attempt>, Unusable>),
    Replay(Position, Result<Box<Replay>, Unusable>),
    Progress(Progress),
    Report(Result<Box<Report>, Unusable>),
    /// The file to check is missing, or is no solution.
    NoSolution(Unusable),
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
    is_being_checked: AtomicBool,
    header: Arc<Header>,
    source: OnceLock<Result<Source, Unusable>>,
    programs: [OnceLock<Result<Program, Unusable>>; Puzzle::ALL.len()],
}

impl Version {
    fn source(&self) -> Result<&Source, Unusable> {
        let read = || Source::read(&self.path).map_err(|error| Error::from(error).into());
        self.source.get_or_init(read).as_ref().map_err(Unusable::clone)
    }

    /// A build outlasts the job that began it, as the next job needs it too.
    fn runner<'a>(&'a self, puzzle: Puzzle, stop: Stop<'a>) -> Result<Runner<'a>, Unusable> {
        let is_outdated = || self.is_outdated.load(SeqCst);
        let build = || Ok(prepare(self.source()?, puzzle, Some(&self.header), &is_outdated)?);
        let program = self.programs[puzzle as usize].get_or_init(build);
        Ok(Runner { program: program.as_ref().map_err(Unusable::clone)?, timeout: TIMEOUT, stop })
    }

    /// A failure is told at once, and again with what a recorded run adds to it. That run waits
    /// for a check, whose failing board and line it would delay.
    fn answer(
        &self,
        position: &Position,
        stop: Stop,
        tell: impl Fn(Attempt),
    ) -> Result<Box<Attempt>, Unusable> {
        let runner = self.runner(position.puzzle(), stop)?;
        let mut attempt = runner.try_alone(position)?;
        tell(attempt.clone());
        while self.is_being_checked.load(SeqCst) && !stop() {
            thread::sleep(Duration::from_millis(20));
        }
        runner.look_into(position, &mut attempt);
        Ok(attempt.into())
    }

    fn record(&self, position: &Position, stop: Stop) -> Result<Box<Replay>, Unusable> {
        Ok(self.runner(position.puzzle(), stop)?.record(position)?.into())
    }

    fn check(&self, wanted: Puzzle, cases: &AllCases, stop: Stop, listener: Listener) -> Update {
        let puzzle = match self.source() {
            Ok(source) => source.puzzle_preferring(wanted),
            Err(problem) => return Update::NoSolution(problem),
        };
        self.is_being_checked.store(true, SeqCst);
        let report = self.runner(puzzle, stop).and_then(|runner| {
            Ok(check(runner, cases.of(puzzle), Goal::NextLine, None, listener)?.into())
        });
        self.is_being_checked.store(false, SeqCst);
        Update::Report(report)
    }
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
                let tell = |answer| tell(Update::Answer(position.clone(), answer), replaced);
                tell(version.answer(&position, replaced, |first| tell(Ok(first.into()))));
            }),
            Task::Record(position) => self.replays.start(move |replaced| {
                let replay = version.record(&position, replaced);
                tell(Update::Replay(position, replay), replaced);
            }),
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
