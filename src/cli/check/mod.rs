//! `check`: running solutions, and the exit status.

mod bar;
mod interrupt;
mod text;

use std::cell::Cell;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};

use self::bar::Bar;
use self::interrupt::Interrupt;
use super::args::Check;
use super::{BAD_INPUT, input, json, tell};
use crate::check::{self, Cases, Program, Progress, Report, Source, Stopped};
use crate::export::Options;
use crate::solver::{Position, Puzzle};

const FAILED: u8 = 1;

/// What every file of one command is checked with.
struct Job<'a> {
    args: &'a Check,
    puzzle: Option<Puzzle>,
    cases: Cases,
    interrupt: Interrupt,
    options: Options<'a>,
}

pub(super) fn run(args: &Check, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    let own = args.cases.as_deref().map(|path| own_cases(path, puzzle)).transpose()?;
    let cases = Cases::new(args.seed, own.unwrap_or_default());
    let job = Job { args, puzzle, cases, interrupt: Interrupt::listen()?, options };
    let status = match &args.solutions[..] {
        [] => job.one(None),
        [path] => job.one(Some(path)),
        paths => job.many(paths),
    };
    job.interrupt.exit_status().map_or(status, Ok)
}

/// The positions of `--cases`. One that cannot be read is an error, as it could hide a failure.
fn own_cases(path: &Path, puzzle: Option<Puzzle>) -> Result<Vec<Position>> {
    let (mut positions, mut fault) = (Vec::new(), None);
    input::visit(&input::read(path)?, puzzle, None, |case| match case {
        Ok(case) => {
            case.warnings
                .iter()
                .for_each(|warning| tell("warning", format!("{}: {warning}", path.display())));
            positions.push(case.position);
            ControlFlow::Continue(())
        }
        Err(error) => {
            fault = Some(anyhow!("{}: {error}", path.display()));
            ControlFlow::Break(())
        }
    })?;
    fault.map_or(Ok(positions), Err)
}

fn status(outcome: &Result<Report>) -> u8 {
    match outcome {
        Ok(Report { failure: None, .. }) => 0,
        Ok(Report { failure: Some(_), .. }) => FAILED,
        Err(_) => BAD_INPUT,
    }
}

/// A closed pipe must not turn a failure into a success, so it is no error here.
fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

impl Job<'_> {
    /// Checks a file, or without one the command, and prints the whole report.
    fn one(&self, path: Option<&Path>) -> Result<u8> {
        let bar = Bar::new();
        let outcome = loop {
            let outcome =
                self.check(path, &|progress| bar.show(progress.percent(), &progress.words()));
            bar.clear();
            if !self.interrupt.pause()? {
                break outcome;
            }
        };
        match &outcome {
            Err(error) if error.is::<Stopped>() => {}
            _ if self.args.json => {
                print(&json::line(&json::checked(path, &outcome, self.args.prints)))?;
            }
            Ok(report) => print(&text::report(report, path, self.args.prints, self.options))?,
            Err(_) => {}
        }
        let status = status(&outcome);
        outcome.map(|_| status)
    }

    /// Checks the files side by side, and prints a row for each in the order given.
    fn many(&self, paths: &[PathBuf]) -> Result<u8> {
        let (bar, table) = (Bar::new(), text::Table::new(paths, self.args.prints, self.options));
        let mut outcomes: Vec<Option<Result<Report>>> = paths.iter().map(|_| None).collect();
        let mut printed = 0;
        loop {
            let open: Vec<_> =
                (0..paths.len()).filter(|&index| outcomes[index].is_none()).collect();
            let done = AtomicUsize::new(paths.len() - open.len());
            let show = |_| {
                let done = done.load(SeqCst);
                let percent = Progress::Running { done, total: paths.len() }.percent();
                bar.show(percent, &format!("{done} of {} files", paths.len()));
            };
            self.side_by_side(paths, &open, &show, |index, outcome| {
                outcomes[index] = Some(outcome);
                done.fetch_add(1, SeqCst);
                while let Some(Some(outcome)) = outcomes.get(printed) {
                    let path = &paths[printed];
                    let row = if self.args.json {
                        json::line(&json::checked(Some(path), outcome, self.args.prints))
                    } else {
                        table.row(path, outcome)
                    };
                    bar.hiding(|| print(&row))?;
                    printed += 1;
                }
                show(Progress::Starting);
                Ok(())
            })?;
            bar.clear();
            if !self.interrupt.pause()? {
                break;
            }
        }
        let outcomes: Vec<_> = outcomes.into_iter().flatten().collect();
        if !self.args.json && printed == paths.len() {
            print(&text::total(&outcomes))?;
        }
        Ok(outcomes.iter().map(status).max().unwrap_or(0))
    }

    /// Checks the files at these indices on every core, and hands over each that was not stopped.
    fn side_by_side(
        &self,
        paths: &[PathBuf],
        indices: &[usize],
        progress: &(dyn Fn(Progress) + Sync),
        mut take: impl FnMut(usize, Result<Report>) -> Result<()>,
    ) -> Result<()> {
        let (next, (sender, finished)) = (AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let (next, sender) = (&next, sender.clone());
                scope.spawn(move || {
                    while let Some(&index) = indices.get(next.fetch_add(1, SeqCst)) {
                        let outcome = self.check(Some(&paths[index]), progress);
                        if self.interrupt.is_raised() || sender.send((index, outcome)).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            finished.into_iter().try_for_each(|(index, outcome)| take(index, outcome))
        })
    }

    fn check(&self, path: Option<&Path>, show: &dyn Fn(Progress)) -> Result<Report> {
        // A compiler or a slow case reports nothing for seconds, but asks often whether to stop.
        let latest = Cell::new(Progress::Starting);
        let stop = || {
            show(latest.get());
            self.interrupt.is_raised()
        };
        let (program, puzzle) = if let Some(path) = path {
            let source = Source::read(path)?;
            let puzzle = self.puzzle.map_or_else(|| source.only_puzzle(), Ok)?;
            (Program::of_source(&source, puzzle, &stop)?, puzzle)
        } else {
            let puzzle = self.puzzle.context("a command needs --puzzle")?;
            (Program::of_command(self.args.command.clone(), puzzle), puzzle)
        };
        match self.cases.usable(puzzle) {
            (0, 1..) => bail!("--cases has no position of the {puzzle} puzzle"),
            (usable, all) if usable < all => {
                tell(
                    "note",
                    format!(
                        "{usable} of the {all} positions in --cases are of the {puzzle} puzzle"
                    ),
                );
            }
            _ => {}
        }
        check::check(&program, self.cases.of(puzzle), self.args.timeout, &stop, &|progress| {
            latest.set(progress);
        })
    }
}
