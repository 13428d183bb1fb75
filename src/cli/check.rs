//! `check`: the run, its progress bar and its report.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::args::Check;
use super::json;
use crate::check::{self, Failure, Finding, Program, Report, Settings, Verdict, excerpt};
use crate::export::{self, Options};
use crate::notation::{self, Form};
use crate::solver::Puzzle;
use crate::text::clean;
use crate::words;

const FAILED: u8 = 1;
/// A check that ends sooner shows no bar.
const QUICK: Duration = Duration::from_millis(400);
/// Of a longer printout, the first and the last half of this many lines are shown.
const MOST_PRINTED_LINES: usize = 20;

pub(super) fn run(args: &Check, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    // The solution has its own process group, so a signal must be seen here and passed on.
    let signal = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    for number in crate::runtime::signals::ENDING {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), usize::try_from(number)?)?;
    }
    let report = report(args, puzzle, &|| signal.load(Ordering::SeqCst) != 0);
    if let number @ 1.. = signal.load(Ordering::SeqCst) {
        return Ok(u8::try_from(128 + number)?);
    }
    let report = report?;
    let text =
        if args.json { json::line(&json::report(&report)) } else { describe(&report, options) };
    // A closed pipe must not turn a failure into a success.
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if report.failure.is_some() { FAILED } else { 0 }),
    }
}

fn report(args: &Check, puzzle: Option<Puzzle>, stop: &dyn Fn() -> bool) -> Result<Report> {
    let program = match &args.solution {
        Some(path) => Program::of_file(path, puzzle, stop)?,
        None => {
            Program::of_command(args.command.clone(), puzzle.context("a command needs --puzzle")?)?
        }
    };
    let (settings, started) = (Settings { timeout: args.timeout, seed: args.seed }, Instant::now());
    // One line, redrawn in place. A crate for it would link the maths library into every launch.
    let draw = |line: &str| {
        if started.elapsed() > QUICK && io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{line:47}\r");
        }
    };
    let report = check::check(&program, settings, stop, &mut |progress| {
        let (full, empty, words) = progress.gauge(20);
        draw(&format!("Checking [{}{}] {words}", "=".repeat(full), " ".repeat(empty)));
    });
    draw("");
    report
}

fn describe(report: &Report, options: Options) -> String {
    let title = report.puzzle.rules().title;
    let Some(failure @ Failure { position, judgement, finding }) = &report.failure else {
        return format!("PASS  {title}: {}", report.pass_sentence());
    };
    let verdict = match judgement.verdict {
        Verdict::Timeout => "TIMEOUT",
        Verdict::Error => "ERROR",
        Verdict::Wrong | Verdict::Pass => "WRONG",
    };
    let mut lines = vec![format!("{verdict}  {title}: case {} failed.", report.cases)];
    if *finding != Finding::WhileLoading {
        if *finding == Finding::Smallest {
            lines[0] += " No piece can be taken from this board:";
        }
        lines.extend([
            format!("\n{}", export::board(position, 2, options).join("\n")),
            format!("Input:    {}", notation::write(position, Form::Args).unwrap_or_default()),
            format!("Expected: {}", words::answer(position)),
            format!("Got:      {}", clean(&judgement.shown())),
        ]);
    }
    lines.push(clean(&failure.sentence()));
    let mut printed: Vec<_> =
        judgement.printed.lines().map(|line| format!("  {}", clean(&excerpt(line)))).collect();
    if let Some(left_out) = printed.len().checked_sub(MOST_PRINTED_LINES).filter(|&count| count > 1)
    {
        printed.splice(
            MOST_PRINTED_LINES / 2..MOST_PRINTED_LINES / 2 + left_out,
            [format!("  ... {left_out} more lines")],
        );
    }
    lines.extend((!printed.is_empty()).then(|| format!("It printed:\n{}", printed.join("\n"))));
    let text = lines.join("\n");
    if options.theme.ascii { text.replace(|glyph: char| !glyph.is_ascii(), "?") } else { text }
}
