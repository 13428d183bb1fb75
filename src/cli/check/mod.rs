//! `check`: running solutions, and the exit status.

mod bar;
mod class;
mod hand_ins;
mod interrupt;
mod output;
mod page;
mod rows;
mod sheet;
mod standing;
mod subject;
mod summary;
#[cfg(test)]
mod tests;
pub(super) mod text;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;

use self::bar::Bar;
use self::class::Class;
use self::hand_ins::HandIn;
pub(super) use self::interrupt::Interrupt;
use self::output::OutputFile;
use self::subject::Subject;
use super::args::CheckArgs;
use super::{BAD_INPUT, input, json, tell};
use crate::check::{
    self, AllCases, Cases, Error, Goal, Listener, Program, Progress, Report, Runner, Stop,
    Unusable, Verdict,
};
use crate::export::Options;
use crate::solver::{Position, Puzzle};

pub(super) const FAILED: u8 = 1;

/// What every file of one command is checked with.
struct Session<'a> {
    args: &'a CheckArgs,
    puzzle: Option<Puzzle>,
    cases: AllCases,
    interrupt: Interrupt,
    options: Options<'a>,
}

pub(super) fn run(args: &CheckArgs, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    let own = args.cases.as_deref().map(|path| own_cases(path, puzzle)).transpose()?;
    let cases = AllCases::new(args.seed, own.unwrap_or_default());
    let outputs: Vec<_> = args.output.iter().map(|path| OutputFile::prepare(path)).try_collect()?;
    let is_ours = |file: &Path| output::is_ours(file, &args.output);
    let (mut hand_ins, mut least_status) = (Vec::new(), 0);
    for (path, inside) in args.solutions.iter().zip(hand_ins::find(&args.solutions, &is_ours)) {
        if inside.iter().all(|it| it.subject.is_skipped()) {
            tell(
                "error",
                format!("{} has no file that ends in {}", path.display(), check::extensions()),
            );
            least_status = BAD_INPUT;
        }
        hand_ins.extend(inside);
    }
    if !args.trust && hand_ins.len() > 1 {
        require_confinement(&mut hand_ins)?;
    }
    if args.solutions.is_empty() {
        hand_ins.push(HandIn {
            name: "The command".into(),
            subject: Subject::Command,
            also_here: Vec::new(),
        });
    }
    let session = Session { args, puzzle, cases, interrupt: Interrupt::listen()?, options };
    let wants_rows =
        args.csv || !outputs.is_empty() || args.solutions.iter().any(|path| path.is_dir());
    let status = match &hand_ins[..] {
        [only] if !wants_rows => session.report_on(&only.subject),
        all => class::check(&session, all, outputs).map(|status| status.max(least_status)),
    };
    session.interrupt.exit_status().map_or(status, Ok)
}

/// One file may run as it would by hand. A class is refused where it cannot be confined.
fn require_confinement(hand_ins: &mut [HandIn]) -> check::Result<()> {
    for source in hand_ins.iter_mut().filter_map(|it| it.subject.source_mut()) {
        if !check::can_confine() {
            return Err(Error::NotConfined);
        }
        source.must_be_confined = true;
    }
    Ok(())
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

fn status(outcome: &check::Result<Report>) -> u8 {
    match outcome {
        Ok(report) if *report.verdict() == Verdict::Pass => 0,
        Ok(_) => FAILED,
        Err(_) => BAD_INPUT,
    }
}

/// Why a solution cannot be run, and under that what to do next.
fn with_task(error: &Error) -> anyhow::Error {
    let task = Unusable::of(error).task.map(|task| format!("\n\n{}", task.words));
    anyhow!("{error}{}", task.unwrap_or_default())
}

/// A closed pipe must not turn a failure into a success, so it is no error here.
pub(super) fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Does one solution's work with a progress bar, and again from the start after Ctrl-Z. Once
/// it has failed, what `so_far` makes of its report stands above the bar.
pub(super) fn with_bar<T>(
    interrupt: &Interrupt,
    so_far: &(dyn Fn(&Report) -> Option<String> + Sync),
    work: impl Fn(Stop, Listener) -> check::Result<T>,
) -> check::Result<T> {
    loop {
        let (bar, latest) = (Bar::new(), Mutex::new(Progress::Starting));
        // A compiler or a slow case reports nothing for seconds, but asks often whether to stop.
        let stop = || {
            if let Ok(progress) = latest.lock() {
                bar.show(progress.percent(), progress.words());
            }
            interrupt.is_raised()
        };
        let outcome = work(&stop, &|progress| {
            if let Progress::Explaining(report) = &progress
                && let Some(text) = so_far(report)
            {
                bar.show_above(text + "\n");
            }
            drop(latest.lock().map(|mut it| *it = progress));
        });
        drop(bar);
        if !interrupt.pause().context("cannot stop")? {
            return outcome;
        }
    }
}

impl Session<'_> {
    /// Checks one solution, and prints the whole report.
    fn report_on(&self, subject: &Subject) -> Result<u8> {
        let (path, all_prints) =
            (self.args.solutions.first().map(PathBuf::as_path), self.args.prints);
        let is_watched = io::stdout().is_terminal() && !self.args.json;
        let so_far =
            |report: &Report| is_watched.then(|| text::report(report, path, false, self.options));
        let work = |stop: Stop, listener: Listener| self.check(subject, None, stop, listener);
        let outcome = with_bar(&self.interrupt, &so_far, work);
        match &outcome {
            Err(Error::Stopped) => {}
            _ if self.args.json => print(&json::line(&json::checked(path, &outcome, all_prints)))?,
            Ok(report) => print(&text::report(report, path, all_prints, self.options))?,
            Err(_) => {}
        }
        let status = status(&outcome);
        outcome.map(|_| status).map_err(|error| with_task(&error))
    }

    fn check(
        &self,
        subject: &Subject,
        class: Option<&Class>,
        stop: Stop,
        listener: Listener,
    ) -> check::Result<Report> {
        let program = match subject {
            Subject::File(_, source) => {
                let puzzle = self.puzzle.map_or_else(|| source.only_puzzle(), Ok)?;
                thread::scope(|scope| {
                    // The cases are made while the toolchain starts.
                    scope.spawn(|| self.cases.of(puzzle));
                    check::prepare(source, puzzle, class.and_then(|it| it.header.as_ref()), stop)
                })?
            }
            Subject::NoSolution(_, cause)
            | Subject::Unreadable(_, cause)
            | Subject::Skipped(_, cause) => {
                return Err(anyhow!("{cause}").into());
            }
            Subject::Command => {
                let puzzle = self.puzzle.context("a command needs --puzzle")?;
                Program::of_command(self.args.command.clone(), puzzle)
            }
        };
        let runner = Runner { program: &program, timeout: self.args.timeout, stop };
        check::check(
            runner,
            self.cases_of(program.puzzle)?,
            if class.is_some() || self.args.json { Goal::WholeRepair } else { Goal::NextLine },
            class.map(|_| Class::TIME_FOR_A_FILE),
            listener,
        )
    }

    /// The puzzle's cases, with a note on those of `--cases` that it cannot use.
    fn cases_of(&self, puzzle: Puzzle) -> Result<&Cases> {
        match self.cases.usable(puzzle) {
            (0, 1..) => {
                bail!("--cases has no position that the site could send for the {puzzle} puzzle")
            }
            (usable, all) if usable < all => {
                let some = format!("{usable} of the {all} positions in --cases");
                tell("note", format!("{some} can be sent for the {puzzle} puzzle"));
            }
            _ => {}
        }
        Ok(self.cases.of(puzzle))
    }
}
