//! `solve` and `show`: something printed for each case.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use serde_json::json;

use super::args::Source;
use super::{BAD_INPUT, input, json, tell};
use crate::export::{self, Format, Options};
use crate::notation::{Case, Form, ReadError};
use crate::solver::{self, Position, Puzzle};

pub(super) fn solve(source: &Source, puzzle: Option<Puzzle>, as_json: bool) -> Result<u8> {
    each_case(&input::gather(&source.input)?, source, puzzle, |out, case| match case {
        Ok(position) if as_json => writeln!(out, "{}", json::line(&json::solved(position))),
        Ok(position) => {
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
    source: &Source,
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
    let mut gap = "";
    each_case(&text, source, puzzle, |out, case| {
        let Ok(position) = case else { return Ok(()) };
        out.write_all(gap.as_bytes())?;
        out.write_all(&export::write(position, format, options).map_err(io::Error::other)?)?;
        gap = if matches!(format, Format::Board | Format::Text(Form::Grid)) { "\n" } else { "" };
        Ok(())
    })
}

/// Prints each case, reports the bad ones, and returns the exit status.
fn each_case(
    text: &[u8],
    source: &Source,
    puzzle: Option<Puzzle>,
    mut print: impl FnMut(&mut dyn Write, Result<&Position, &ReadError>) -> io::Result<()>,
) -> Result<u8> {
    let (mut out, mut status, mut written) = (BufWriter::new(io::stdout().lock()), 0, Ok(()));
    let mut handle = |case: Result<Case, ReadError>| {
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
        print(&mut out, case.as_ref().map(|case| &case.position))
    };
    input::visit(text, puzzle, source.case, |case| {
        written = handle(case);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    out.flush()?;
    Ok(status)
}
