//! `replay`: one watched run, for people or as JSON.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};

use super::args::ReplayArgs;
use super::check::{FAILED, Interrupt, print, text, with_bar};
use super::{input, json, tell};
use crate::check::{
    self, Cases, Judgement, Listener, ONLY_PYTHON, Program, Replay, Runner, Source, Stop,
};
use crate::export::{self, Options};
use crate::replay::Recording;
use crate::solver::{Position, Puzzle};
use crate::text::{clipped, wrap};
use crate::words::{self, counted, grouped};

/// The rows of looks that are printed. `--json` has all.
const MOST_ROWS: usize = 200;
const CODE_WIDTH: usize = 38;
const LOOKS_WIDTH: usize = 30;

pub(super) fn run(args: &ReplayArgs, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    let source = Source::read(&args.solution)?;
    ensure!(check::can_replay(&args.solution), ONLY_PYTHON);
    // Where the file solves one puzzle, that settles which a rook and a bishop are meant for.
    let puzzle = puzzle.map_or_else(|| source.only_puzzle(), Ok);
    let given = given_position(args, puzzle.as_ref().ok().copied())?;
    let puzzle = given.as_ref().map_or(puzzle, |position| Ok(position.puzzle()))?;

    let interrupt = Interrupt::listen()?;
    let work = |stop: Stop, listener: Listener| {
        let program = Program::of_source(&source, puzzle, stop)?;
        let runner = Runner { program: &program, timeout: args.timeout, stop };
        let position = given.clone().map_or_else(|| failing_position(runner, listener), Ok)?;
        let (mut plain, replay) = (runner.try_alone(&position)?, runner.record(&position)?);
        plain.details.clue = replay.clue(&plain);
        Ok((plain, replay))
    };
    let outcome = with_bar(&interrupt, work);
    if let Some(status) = interrupt.exit_status() {
        return Ok(status);
    }
    let (plain, replay) = outcome?;
    if args.json {
        print(&json::line(&json::replayed(&replay, &plain)))?;
    } else {
        print(&report(&replay, &plain, options))?;
    }
    Ok(if plain.is_pass() { 0 } else { FAILED })
}

/// The one position that the arguments give, if they give any.
fn given_position(args: &ReplayArgs, puzzle: Option<Puzzle>) -> Result<Option<Position>> {
    if args.position.is_empty() {
        return Ok(None);
    }
    let mut cases = Vec::new();
    input::visit(&input::gather(&args.position)?, puzzle, args.case, |case| {
        cases.push(case);
        if cases.len() > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let Ok([case]) = <[_; 1]>::try_from(cases) else {
        bail!("a replay takes one case, and the input has several: pick one with --case N")
    };
    let case = case?;
    case.warnings.iter().for_each(|warning| tell("warning", warning));
    ensure!(case.position.can_be_sent(), "the site never sends a board without a queen");
    Ok(Some(case.position))
}

/// The smallest failing board, or the first case if none fails.
fn failing_position(runner: Runner, listener: Listener) -> Result<Position> {
    let cases = Cases::default();
    let cases = cases.of(runner.program.puzzle);
    if let Some(failure) = check::check(runner, cases, listener)?.failure {
        return Ok(failure.position);
    }
    tell("note", "it passes every case, so this is the replay of an example");
    cases.first().cloned().context("the puzzle has no cases")
}

fn report(replay: &Replay, plain: &Judgement, options: Options) -> String {
    let (recording, position) = (&replay.recording, &replay.recording.position);
    let marks = plain.mistake().map_or(&[][..], |mistake| &mistake.marks);
    let picture = recording.picture(recording.steps.len()).with_marks(marks);
    let heading = format!("After {} steps", grouped(recording.steps.len()));
    let board = export::small_board(position.puzzle(), &picture, &heading, options);

    let mut facts = text::input(position);
    facts.push(format!("Expected: {}", words::answer(position)));
    facts.push(format!("Got:      {}", plain.shown()));
    facts.extend(text::prints(&plain.details.printed.lines().collect::<Vec<_>>(), None));
    let sentences =
        [plain.sentences("The solution")].into_iter().chain(replay.remarks(Some(plain)));
    facts.extend(sentences.flat_map(|sentence| text::paragraph(&sentence, options)));
    [text::safe(&looks(recording), options), board.join("\n"), text::safe(&facts, options)]
        .join("\n")
}

/// A row for each run of looks by one line.
fn looks(recording: &Recording) -> Vec<String> {
    let (mut all, searching) = (recording.looks().collect::<Vec<_>>(), recording.searching_lines());
    all.dedup();
    if all.is_empty() {
        return vec!["No single read of a square was seen. --json has every step.\n".to_owned()];
    }
    let mut rows = vec![format!("Line  {:LOOKS_WIDTH$}  Code", "Looks at")];
    for run in all.chunk_by(|one, next| one.0 == next.0) {
        let line = run[0].0;
        let squares = match run {
            [first, _, .., last] if searching.contains(&line) => {
                format!("{} to {}, row by row", first.1, last.1)
            }
            _ => run.iter().map(|look| look.1.with_landing()).collect::<Vec<_>>().join(" "),
        };
        let code = clipped(recording.code(line).trim(), CODE_WIDTH);
        let mut parts = wrap(&squares, LOOKS_WIDTH).into_iter();
        rows.extend(parts.next().map(|first| format!("{line:4}  {first:LOOKS_WIDTH$}  {code}")));
        rows.extend(parts.map(|part| format!("      {part}")));
    }
    if rows.len() > MOST_ROWS {
        let more = counted(rows.split_off(MOST_ROWS).len(), "more row");
        rows.push(format!("And {more}; --json has every look."));
    }
    rows.push(String::new());
    rows
}
