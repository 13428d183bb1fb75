//! Finding the lines where one small change makes a solution pass.
//!
//! The driver tries changed copies on a sample of the cases. A copy that passes those then gets
//! the ordinary check, in a fresh process.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use anyhow::Context;
use serde::Deserialize;
use serde_json::json;

use crate::check::build::Driver;
use crate::check::run::{DriverRun, Heard, Sweep};
use crate::check::steps::joined;
use crate::check::{Error, Fault, Program, Result, Runner};
use crate::solver::{Position, solve};
use crate::text::lines_of_code;

/// For trying copies, and again for checking those that pass.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// More lines than this point at nothing.
const MOST_LINES: usize = 3;
const SAMPLE_SIZE: usize = 1500;
/// A prime, so that steps of this length mix the kinds of case from the start.
const SAMPLE_STRIDE: usize = 7919;

/// What the learner is told of a change.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Code,
    Indentation,
    MissingBefore,
    MissingAfter,
}

/// A line where one change makes every case pass.
#[derive(Clone)]
pub(crate) struct NamedLine {
    pub number: usize,
    /// As the learner wrote it.
    pub code: String,
    pub change: Change,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Note {
    /// The copy of this number is about to run.
    Trying(usize),
    Found(ChangedCopy),
}

#[derive(Deserialize)]
struct ChangedCopy {
    line: usize,
    change: Change,
    source: String,
}

/// The lines to name for a solution that fails on `failing`, in order.
pub(crate) fn find_lines(
    runner: Runner,
    cases: &[Position],
    failing: &Position,
) -> Result<Vec<NamedLine>> {
    let Some(driver) = runner.program.driver_with_helpers() else { return Ok(Vec::new()) };
    let time = runner.stretched(SEARCH_TIME);
    let stop_after = |end: Instant| move || (runner.stop)() || Instant::now() > end;

    let mixed = (0..SAMPLE_SIZE).map(|index| &cases[index * SAMPLE_STRIDE % cases.len()]);
    let sample: Vec<_> = iter::once(failing).chain(mixed).cloned().collect();
    // A copy is ended by its count of steps. This is for one that is stuck inside a single step.
    let searcher =
        Runner { timeout: time / 10, stop: &stop_after(Instant::now() + time), ..runner };
    let mut found = BTreeMap::new();
    match sift(searcher, driver, &sample, &mut found) {
        Ok(()) | Err(Error::Stopped) if found.len() > MOST_LINES => return Ok(Vec::new()),
        Ok(()) | Err(Error::Stopped) => {}
        Err(error) => return Err(error),
    }

    let checker = Runner { stop: &stop_after(Instant::now() + time), ..runner };
    let passing = thread::scope(|scope| {
        let check = |copies| scope.spawn(move || first_to_pass(checker, driver, cases, copies));
        let threads: Vec<_> = found.into_values().map(check).collect();
        threads.into_iter().map(joined).collect::<Result<Vec<_>>>()
    });
    let code = lines_of_code(&driver.source.text);
    let named = |ChangedCopy { line, change, .. }| {
        Some(NamedLine { number: line, change, code: code.get(line - 1)?.trim().to_owned() })
    };
    match passing {
        Ok(copies) => Ok(copies.into_iter().flatten().filter_map(named).collect()),
        // To name only some lines could point at right code.
        Err(Error::Stopped) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// Adds the copies that pass the sample to `found`, by line. A copy that hangs or breaks a limit
/// takes its process with it, and a new one goes on from the next.
fn sift(
    runner: Runner,
    driver: &Driver,
    sample: &[Position],
    found: &mut BTreeMap<usize, Vec<ChangedCopy>>,
) -> Result<()> {
    let answers: Vec<_> =
        sample.iter().filter_map(|case| Some(solve(case).answer?.to_json())).collect();
    let mut next = 0;
    loop {
        let (first, plan) = (next, json!({"answers": answers, "first": next}).to_string());
        fs::write(driver.scratch.path().join("search.json"), plan)
            .context("cannot write a temporary file")?;
        let mut run = DriverRun::start(runner, driver, sample, &["--search"])?;
        while found.len() <= MOST_LINES {
            match run.hear(&sample[0])? {
                Heard::Note(text) => {
                    match serde_json::from_str(&text).context("the search cannot be read")? {
                        Note::Trying(number) => next = number + 1,
                        Note::Found(copy) => found.entry(copy.line).or_default().push(copy),
                    }
                }
                Heard::Outcome(Err(Fault::Ended(status))) if status.success() => return Ok(()),
                Heard::Outcome(_) => break,
            }
        }
        if next == first || found.len() > MOST_LINES {
            return Ok(());
        }
    }
}

fn first_to_pass(
    runner: Runner,
    driver: &Driver,
    cases: &[Position],
    copies: Vec<ChangedCopy>,
) -> Result<Option<ChangedCopy>> {
    for copy in copies {
        let source = driver.source.with_text(&copy.source);
        let program = Program::of_source(&source, runner.program.puzzle, runner.stop)?;
        let mut sweep = Sweep::start(Runner { program: &program, ..runner }, cases, &[])?;
        match sweep.run_to_failure(&|_| {}) {
            Ok(None) => return Ok(Some(copy)),
            Err(Error::Stopped) => return Err(Error::Stopped),
            // A copy that does not even load has failed too.
            Ok(Some(_)) | Err(_) => {}
        }
    }
    Ok(None)
}
