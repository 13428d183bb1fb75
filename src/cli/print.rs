//! `solve`, `show` and `examples`: something printed for each position.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::args::InputArgs;
use super::{BAD_INPUT, input, json, tell};
use crate::export::{self, Format, Options};
use crate::notation::{Case, Form, ReadError, pieces};
use crate::solver::{self, Puzzle};
use crate::{diagnosis, examples, random, words};

pub(super) fn solve(source: &InputArgs, puzzle: Option<Puzzle>, as_json: bool) -> Result<u8> {
    each_case(&input::gather(&source.input)?, source, puzzle, |out, case| match case {
        Ok(Case { position, .. }) if as_json => {
            writeln!(out, "{}", json::line(&json::solved(position)))
        }
        Ok(Case { position, .. }) => {
            solver::solve(position).answer.map_or(Ok(()), |answer| writeln!(out, "{answer}"))
        }
        Err(error) if as_json => writeln!(
            out,
            "{}",
            json::line(
                &json!({"error": error.to_string(), "line": error.line(), "column": error.column()})
            )
        ),
        Err(_) => Ok(()),
    })
}

pub(super) fn show(
    source: &InputArgs,
    puzzle: Option<Puzzle>,
    format: Format,
    options: Options,
) -> Result<u8> {
    if format == Format::Png && io::stdout().is_terminal() {
        bail!("a PNG is not for a terminal: add > board.png");
    }
    let text = input::gather(&source.input)?;
    if matches!(format, Format::Svg | Format::Png) {
        let mut count = 0;
        input::visit(&text, puzzle, source.case, |_| {
            count += 1;
            ControlFlow::Continue(())
        })?;
        if count > 1 {
            bail!("a picture holds one case, and the input has {count}: pick one with --case N");
        }
    }
    if format == Format::Html {
        return sheet(&text, source, puzzle, options);
    }
    let mut gap = "";
    each_case(&text, source, puzzle, |out, case| {
        let Ok(Case { position, output, .. }) = case else { return Ok(()) };
        let mistake = output.as_ref().and_then(|output| diagnosis::of_answer(position, output));
        let options = Options { mistake: mistake.as_ref(), ..options };
        out.write_all(gap.as_bytes())?;
        out.write_all(&export::write(position, format, options).map_err(io::Error::other)?)?;
        gap = if matches!(format, Format::Board | Format::Text(Form::Grid)) { "\n" } else { "" };
        Ok(())
    })
}

/// Prints one worksheet of all the cases.
fn sheet(text: &[u8], source: &InputArgs, puzzle: Option<Puzzle>, options: Options) -> Result<u8> {
    let mut cases = Vec::new();
    let status = each_case(text, source, puzzle, |_, case| {
        cases.extend(case.map(|case| (case.position.clone(), case.note.clone())));
        Ok(())
    })?;
    if !cases.is_empty() {
        let mut out = BufWriter::new(io::stdout().lock());
        export::sheet(&mut out, &cases, options)?;
        out.flush()?;
    }
    Ok(status)
}

/// Prints the built-in examples, or so many random boards, of one puzzle or of all in turn.
pub(super) fn examples(
    puzzle: Option<Puzzle>,
    count: Option<NonZeroUsize>,
    seed: u64,
) -> Result<u8> {
    let puzzles = Puzzle::ALL.into_iter().filter(|&each| puzzle.is_none_or(|only| each == only));
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(count) = count {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for (index, puzzle) in puzzles.cycle().take(count.get()).enumerate() {
            let mut position = random::with_trap(puzzle, &mut rng);
            // So that even a short worksheet does not answer 0 throughout.
            while index == 0 && !puzzle.is_duel() && random::attacker(&position).is_none() {
                position = random::with_trap(puzzle, &mut rng);
            }
            writeln!(out, "{}", pieces::labelled(&position))?;
        }
    } else {
        for example in puzzles.flat_map(examples::of) {
            writeln!(out, "{}  # {}", pieces::labelled(&example.position), example.name)?;
        }
    }
    out.flush()?;
    Ok(0)
}

/// Prints each case, reports the bad ones, and returns the exit status.
fn each_case(
    text: &[u8],
    source: &InputArgs,
    puzzle: Option<Puzzle>,
    mut print: impl FnMut(&mut dyn Write, Result<&Case, &ReadError>) -> io::Result<()>,
) -> Result<u8> {
    let (mut out, mut status, mut written) = (BufWriter::new(io::stdout().lock()), 0, Ok(()));
    let mut count = 0;
    let mut handle = |case: Result<Case, ReadError>| {
        count += 1;
        if !case.as_ref().is_ok_and(|case| case.warnings.is_empty()) {
            // So that at a terminal a message stands among the answers where its case does.
            out.flush()?;
        }
        match &case {
            Ok(case) => case.warnings.iter().for_each(|warning| tell("warning", warning)),
            Err(error) => {
                status = BAD_INPUT;
                tell("error", error);
            }
        }
        print(&mut out, case.as_ref())
    };
    input::visit(text, puzzle, source.case, |case| {
        written = handle(case);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    out.flush()?;
    // So that a person notices a case that was passed over. A script can count the answers.
    if count > 1 && io::stderr().is_terminal() {
        tell("note", format!("read {} cases", words::grouped(count)));
    }
    Ok(status)
}
