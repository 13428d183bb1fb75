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
use crate::background::joined;
use crate::check::build::Driver;
use crate::check::run::{DriverRun, Heard, Sweep};
use crate::check::{Cases, Error, Fault, Program, Result, Runner};
use crate::solver::{Position, solve};

const SAMPLE_SIZE: usize = 1500;
/// How many copies may take their process with them, by hanging, exiting or breaking a limit.
const MOST_RESTARTS: usize = 20;
/// How long the ordinary check of a copy may take.
const CHECKING_TIME: Duration = Duration::from_mins(2);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Note {
    /// The copy of this number is about to run.
    Trying(usize),
    /// With `text` in place of `line`, fewer cases of the sample fail.
    Better { line: usize, text: String, change: Change, failures: usize },
    /// The round is over. The driver's exit proves nothing, as a copy can cause that.
    Done,
}

/// The copies that one more change has improved.
pub(super) struct Round<'a> {
    /// Those that pass every case, one for each line, the likeliest first.
    pub passing: Vec<ChangedCopy<'a>>,
    /// The others, each after its number of failures on the sample.
    pub better: Vec<(usize, ChangedCopy<'a>)>,
}

pub(super) struct Searcher<'a> {
    runner: Runner<'a>,
    driver: &'a Driver,
    cases: &'a Cases,
    sample: Vec<Position>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        runner: Runner<'a>,
        driver: &'a Driver,
        cases: &'a Cases,
        failing: &Position,
    ) -> Self {
        let sample = iter::once(failing).chain(cases.sample()).take(SAMPLE_SIZE).cloned().collect();
        Self { runner, driver, cases, sample }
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
            let sifted =
                self.sift(parent, Runner { stop: &stop, ..self.runner }, &mut |failures, copy| {
                    if failures == 0 {
                        drop(to_check.send(copy));
                    } else {
                        better.push((failures, copy));
                    }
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
        let source = self.driver.source.with_text(&copy.text());
        let program =
            Program::of_source(&source, self.runner.program.puzzle, None, self.runner.stop)?;
        let sweep = Sweep::start(Runner { program: &program, ..self.runner }, self.cases, &[])?;
        match sweep.within(CHECKING_TIME).first_failure(&|_| {}) {
            Ok(failure) => Ok(failure.is_none()),
            // A copy that does not even load has failed too.
            Err(Error::Other(_)) => Ok(false),
            Err(error) => Err(error),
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

    /// Has the driver try the changes, and hands on each better copy with its number of failures.
    fn sift<'b>(
        &self,
        parent: &ChangedCopy<'b>,
        runner: Runner,
        found: &mut dyn FnMut(usize, ChangedCopy<'b>),
    ) -> Result<()> {
        let facts = |case: &Position| {
            json!([solve(case).answer.map(|it| it.to_json()), case.board().pieces().count()])
        };
        let facts: Vec<_> = self.sample.iter().map(facts).collect();
        let mut next = 0;
        for _ in 0..=MOST_RESTARTS {
            let (first, plan) =
                (next, json!({"text": parent.text(), "cases": facts, "first": next}));
            fs::write(self.driver.scratch.path().join("search.json"), plan.to_string())
                .context("cannot write a temporary file")?;
            let mut run = DriverRun::start(runner, self.driver, &self.sample, &["--search"])?;
            let ending = loop {
                let note = match run.hear(&self.sample[0])? {
                    Heard::Note(note) => note,
                    Heard::End(ending) => break ending,
                };
                match serde_json::from_str(&note).context("the search cannot be read")? {
                    Note::Trying(number) => next = number + 1,
                    Note::Better { line, text, change, failures } => {
                        found(failures, parent.with(line, &text, change).context("no such line")?);
                    }
                    Note::Done => return Ok(()),
                }
            };
            match ending {
                Err(Fault::Silent(_)) if next == first => {
                    return Err(Error::TooSlow);
                }
                _ if next == first => break,
                _ => {}
            }
        }
        Ok(())
    }
}
