//! One round of the search: every small change to one copy.
//!
//! The driver tries each on a sample of the cases. A copy that passes those then gets the
//! ordinary check, as a whole file and in a fresh process.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, iter, thread};

use anyhow::Context;
use serde::Deserialize;
use serde_json::json;

use super::copy::{Change, ChangedCopy};
use super::{COPIES_KEPT, Passes};
use crate::background::joined;
use crate::check::build::{Driver, DriverMode};
use crate::check::run::{DriverRun, Heard, Sweep};
use crate::check::{Cases, Error, Result, Runner, Score, prepare};
use crate::solver::kind::BoardKind;
use crate::solver::{Position, solve};

const SAMPLE_SIZE: usize = 1500;
/// How many copies may take their process with them, by hanging, exiting or breaking a limit.
const MOST_RESTARTS: usize = 20;
/// How long the ordinary check of a copy may take.
const CHECKING_TIME: Duration = Duration::from_mins(2);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum SearchNote {
    /// The copy of this number is about to run.
    Trying(usize),
    /// It is still at work on a slow one.
    Busy,
    /// With `text` in place of `line`, fewer cases of the sample fail.
    Better { line: usize, text: String, change: Change, failures: usize, is_progress: bool },
    /// It has reached a round's limit, with copies left to try.
    GaveUp,
    /// The round is over. The driver's exit proves nothing, as a copy can cause that.
    Done,
}

/// The copies that one more change has improved.
pub(super) struct Round<'a> {
    /// Those that pass every case, one for each line, the likeliest first.
    pub passing: Vec<ChangedCopy<'a>>,
    /// All that do better on the sample, the likeliest first.
    pub better: Vec<Better<'a>>,
}

pub(super) struct Better<'a> {
    pub copy: ChangedCopy<'a>,
    /// On the sample.
    pub failures: usize,
    /// Whether it gets the failing board right, and spoils none of the sample up to that rung.
    pub is_progress: bool,
}

pub(super) struct Searcher<'a> {
    runner: Runner<'a>,
    driver: &'a Driver,
    cases: &'a Cases,
    /// The failing board comes first.
    sample: Vec<Position>,
    /// Whether some copies have gone untried.
    pub is_incomplete: AtomicBool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &'a Cases,
        failing: &Position,
    ) -> Self {
        let sample = iter::once(failing).chain(cases.sample()).take(SAMPLE_SIZE).cloned().collect();
        Self { runner, driver, cases, sample, is_incomplete: AtomicBool::new(false) }
    }

    /// Tries each change to `parent`, until `enough` lines have one that passes.
    pub fn round<'b>(&self, parent: &ChangedCopy<'b>, enough: usize) -> Result<Round<'b>> {
        let ((to_check, promising), has_enough) = (mpsc::channel(), AtomicBool::new(false));
        let mut better = Vec::new();
        thread::scope(|scope| {
            let checking = scope.spawn(|| {
                let passing = self.those_that_pass(promising, enough);
                has_enough.store(true, SeqCst);
                passing
            });
            let stop = || (self.runner.stop)() || has_enough.load(SeqCst);
            let sifted = self.sift(parent, Runner { stop: &stop, ..self.runner }, &mut |found| {
                if found.failures == 0 {
                    drop(to_check.send(found.copy.clone()));
                }
                better.push(found);
            });
            drop(to_check);
            let passing = joined(checking)?;
            if passing.len() < enough {
                sifted?;
            }
            Ok(Round { passing, better })
        })
    }

    /// Whether the copy passes the ordinary check.
    pub fn passes(&self, copy: &ChangedCopy) -> Result<bool> {
        self.with_whole_file(copy, |runner| {
            let sweep = Sweep::start(runner, self.cases, DriverMode::Answer)?;
            Ok(sweep.within(CHECKING_TIME).first_failure(&|_| {})?.is_none())
        })
    }

    /// Whether the copy gets the failing board right, and more cases than the original, which has
    /// passed those of `before`. It must spoil none up to that board's rung, and not have one answer.
    pub fn is_progress(&self, copy: &ChangedCopy, before: &dyn Fn() -> Passes) -> Result<bool> {
        self.with_whole_file(copy, |runner| {
            let (board, task) = (&self.sample[0], BoardKind::of(&self.sample[0]));
            let (alone, after) = thread::scope(|scope| {
                let alone = scope.spawn(|| runner.try_alone(board));
                let after = Sweep::start(runner, self.cases, DriverMode::Answer)?
                    .within(CHECKING_TIME)
                    .run_to_end();
                Ok::<_, Error>((joined(alone)?, after?))
            })?;
            let before = before();
            let is_spoilt = |(index, pair): (usize, (&Option<bool>, &Option<bool>))| {
                self.cases.kind(index) <= task && *pair.0 == Some(true) && *pair.1 != Some(true)
            };
            Ok(alone.is_pass()
                && after.one_answer().is_none()
                && !before.iter().zip(&after.passes).enumerate().any(is_spoilt)
                && !before.is_empty()
                && after.score().passed > Score::of(before.into_iter()).passed)
        })
    }

    /// Runs a test on the copy as a whole file, in fresh processes.
    fn with_whole_file(
        &self,
        copy: &ChangedCopy,
        test: impl FnOnce(Runner) -> Result<bool>,
    ) -> Result<bool> {
        let source = self.driver.source.with_text(&copy.text());
        let program = prepare(&source, self.runner.program.puzzle, None, self.runner.stop)?;
        match test(Runner { program: &program, ..self.runner }) {
            // A copy that does not even load has failed too.
            Err(Error::Other(_) | Error::NotLoaded { .. }) => Ok(false),
            other => other,
        }
    }

    fn those_that_pass<'b>(
        &self,
        copies: Receiver<ChangedCopy<'b>>,
        enough: usize,
    ) -> Result<Vec<ChangedCopy<'b>>> {
        let mut passing = Vec::<ChangedCopy>::new();
        for copy in copies {
            let is_new_line = passing.iter().all(|it| it.latest_line() != copy.latest_line());
            if is_new_line && self.passes(&copy)? {
                passing.push(copy);
            }
            if passing.len() == enough {
                break;
            }
        }
        Ok(passing)
    }

    /// Has the driver try the changes, and hands on each better copy.
    fn sift<'b>(
        &self,
        parent: &ChangedCopy<'b>,
        runner: Runner,
        found: &mut dyn FnMut(Better<'b>),
    ) -> Result<()> {
        let facts = |case: &Position| {
            let is_up_to_task = BoardKind::of(case) <= BoardKind::of(&self.sample[0]);
            let answer = solve(case).answer.map(|it| it.to_json());
            json!([answer, case.board().pieces().count(), is_up_to_task])
        };
        let facts: Vec<_> = self.sample.iter().map(facts).collect();
        let mut next = 0;
        for _ in 0..=MOST_RESTARTS {
            let first = next;
            let plan = json!({"text": parent.text(), "cases": facts, "first": first, "kept": COPIES_KEPT[0]});
            fs::write(self.driver.scratch.path().join("search.json"), plan.to_string())
                .context("cannot write a temporary file")?;
            let mut run = DriverRun::start(runner, self.driver, &self.sample, DriverMode::Search)?;
            while let Heard::Note(note) = run.hear(&self.sample[0])? {
                match serde_json::from_str(&note).context("the search cannot be read")? {
                    SearchNote::Trying(number) => next = number + 1,
                    SearchNote::Busy => {}
                    SearchNote::Better { line, text, change, failures, is_progress } => {
                        let copy = parent.with(line, &text, change).context("no such line")?;
                        found(Better { copy, failures, is_progress });
                    }
                    SearchNote::GaveUp => self.is_incomplete.store(true, SeqCst),
                    SearchNote::Done => return Ok(()),
                }
            }
            // The unchanged file has taken the process with it, and would again.
            if next == first {
                break;
            }
        }
        self.is_incomplete.store(true, SeqCst);
        Ok(())
    }
}
