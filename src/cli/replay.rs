//! `replay`: one recorded run, for people or as JSON.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::args::ReplayArgs;
use super::check::{FAILED, Interrupt, print, text, with_bar};
use super::{input, json, tell};
use crate::check::{
    self, AllCases, Attempt, Explanation, Goal, Listener, ONLY_PYTHON, Runner, Source, Stop,
};
use crate::examples;
use crate::export::Options;
use crate::replay::{Look, Recording};
use crate::solver::{Position, Puzzle};
use crate::text::{clipped, wrap};
use crate::words::counted;

/// The rows of looks that are printed. `--json` has all.
const MOST_ROWS: usize = 28;
/// The looks that are listed for one run of a loop.
const MOST_LOOKS: usize = 32;
const PRINTED_ROWS: usize = 8;
const CODE_WIDTH: usize = 38;
const LOOKS_WIDTH: usize = 30;

pub(super) fn run(args: &ReplayArgs, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    let source = Source::read(&args.solution)?;
    ensure!(check::can_replay(&args.solution), ONLY_PYTHON);
    // Where the file solves one puzzle, that settles which a rook and a bishop are meant for.
    let puzzle = puzzle.map_or_else(|| source.only_puzzle(), Ok);
    let given = given_position(args, puzzle.as_ref().ok().copied())?;
    let puzzle = given.as_ref().map_or(puzzle, |position| Ok(position.puzzle()))?;

    let (interrupt, all_cases) = (Interrupt::listen()?, AllCases::default());
    let work = |stop: Stop, listener: Listener| {
        let program = check::prepare(&source, puzzle, None, stop)?;
        if !program.is_confined() {
            tell("note", "the solution is not confined here");
        }
        let runner = Runner { program: &program, timeout: args.timeout, stop };
        let cases = all_cases.of(puzzle);
        let whole_check = || check::check(runner, cases, Goal::NextLine, None, listener);
        let mut report = given.is_none().then(whole_check).transpose()?;
        let failing = report.as_ref().and_then(|it| it.failure.as_ref()).map(|it| &it.position);
        let example = examples::of(puzzle).first().map(|example| &example.position);
        let position = given.as_ref().or(failing).or(example).context("there is no case")?.clone();
        let (mut plain, replay) = (runner.try_alone(&position)?, runner.record(&position)?);
        replay.add_to(&mut plain);
        if report.is_none() && !plain.is_pass() && !args.json {
            report = Some(check::check_board(runner, cases, &position, plain.clone()));
        } else if report.is_none() && plain.is_pass() {
            report = check::check_for_state(runner, cases, &position)?;
        }
        Ok((plain, replay, report))
    };
    let outcome = with_bar(&interrupt, &|_| None, work);
    if let Some(status) = interrupt.exit_status() {
        return Ok(status);
    }
    let (plain, replay, report) = outcome?;
    if report.as_ref().is_some_and(|report| report.failure.is_none()) {
        tell("note", "it passes every case, so this is the replay of an example");
    }
    let explanation = Explanation::of_replay(&replay, &plain, report.as_ref(), "The solution");
    if args.json {
        print(&json::line(&json::replayed(&replay, &plain, report.as_ref())))?;
    } else {
        print(&for_people(&replay.recording, &plain, &explanation, options))?;
    }
    Ok(if explanation.is_right() { 0 } else { FAILED })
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

fn for_people(
    recording: &Recording,
    plain: &Attempt,
    explanation: &Explanation,
    options: Options,
) -> String {
    let heading = format!("After {}", counted(recording.steps.len(), "step"));
    let printed: Vec<_> = plain.details.printed.lines().collect();
    let mut words = text::prints(&printed, PRINTED_ROWS, "--json has all");
    words.extend(explanation.is_right().then(|| "The solution is right on this board.".to_owned()));
    words.extend(text::story(explanation, options));
    let board = text::board(explanation, &heading, options).join("\n");
    [text::safe(&looks(recording), options), board, text::safe(&words, options)].join("\n")
}

/// The looks in order, in runs that each start on one line. Further tests of the square that has
/// just been looked at stay in its run. With each run come its lines.
fn runs(recording: &Recording) -> Vec<(Vec<usize>, Vec<Look>)> {
    let mut runs = Vec::<(Vec<usize>, Vec<Look>)>::new();
    for (line, look) in recording.looks() {
        match runs.last_mut() {
            Some((lines, looks)) if looks.last() == Some(&look) && line != lines[0] => {
                lines.extend((!lines.contains(&line)).then_some(line));
            }
            Some((lines, looks)) if lines.contains(&line) => looks.push(look),
            _ => runs.push((vec![line], vec![look])),
        }
    }
    runs
}

fn looks(recording: &Recording) -> Vec<String> {
    let (runs, searching) = (runs(recording), recording.searching_lines());
    if runs.is_empty() {
        return vec!["No single read of a square was seen. --json has every step.\n".to_owned()];
    }
    let mut rows = vec![format!("Lines     {:LOOKS_WIDTH$}  Code", "Looks at")];
    let mut left = runs.iter().map(|run| run.1.len()).sum::<usize>();
    for (lines, looks) in runs.iter().unique() {
        let squares = match &looks[..] {
            [first, _, .., last] if searching.contains(&lines[0]) => {
                format!("{first} to {last}, row by row")
            }
            _ => {
                let listed: Vec<_> = looks.iter().unique().take(MOST_LOOKS).collect();
                let more = Some(looks.len() - listed.len()).filter(|&more| more > 0);
                let more = more.map(|more| format!("and {}", counted(more, "more look")));
                listed.iter().map(|look| look.with_landing()).chain(more).join(" ")
            }
        };
        let parts = wrap(&squares, LOOKS_WIDTH);
        if rows.len() + parts.len() > MOST_ROWS {
            break;
        }
        left -= looks.len();
        let mut numbers = lines.iter().join(",");
        let mut code = clipped(recording.code(lines[0]).trim(), CODE_WIDTH);
        for part in parts {
            rows.push(format!("{numbers:8}  {part:LOOKS_WIDTH$}  {code}").trim_end().to_owned());
            (numbers, code) = Default::default();
        }
    }
    rows.extend((left > 0).then(|| format!("And {}; --json has all.", counted(left, "more look"))));
    rows.push(String::new());
    rows
}
