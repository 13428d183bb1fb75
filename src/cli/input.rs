//! Where a command's positions come from.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::tell;
use crate::board::Piece;
use crate::notation::{self, Case, ReadError};
use crate::solver::Puzzle;
use crate::store::files;

/// Reads a file, or standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            tell("note", "reading positions from the terminal, until the end of input (Ctrl-D)");
        }
        return files::read_stream(io::stdin().lock()).context("cannot read standard input");
    }
    File::open(path)
        .and_then(files::read_stream)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The text that the arguments name or are: none is standard input.
pub(super) fn gather(arguments: &[OsString]) -> Result<Vec<u8>> {
    let is_source = |argument: &OsString| argument == "-" || Path::new(argument).exists();
    match arguments {
        [] => read(Path::new("-")),
        [one] if is_source(one) || is_missing_file(&one.to_string_lossy()) => read(Path::new(one)),
        _ if arguments.iter().all(is_source) => {
            bail!("give one file, or pipe several in: cat FILES | rayboard solve")
        }
        _ => Ok(arguments.join(" ".as_ref()).into_encoded_bytes()),
    }
}

/// The text of the file that the argument names, or the argument itself if it is a position.
pub(super) fn file_or_position(argument: &Path) -> Result<Vec<u8>> {
    let text = argument.to_string_lossy();
    if argument.exists() || has_file_ending(&text) || has_no_position(&text) {
        read(argument)
    } else {
        Ok(text.as_bytes().into())
    }
}

/// Whether an argument was surely meant as a path: it ends like one, or it has a path's marks and
/// no position.
fn is_missing_file(argument: &str) -> bool {
    has_file_ending(argument) || (argument.contains(['.', '/', '\\']) && has_no_position(argument))
}

/// Whether it is one word with an extension, as in `a1-b2.txt`. A row such as `..R...pp` has none.
fn has_file_ending(argument: &str) -> bool {
    let Some((_, ending)) = argument.rsplit_once('.') else { return false };
    let is_word = ending.chars().all(|letter| letter.is_ascii_alphabetic());
    let is_pieces = ending.chars().all(|letter| Piece::from_letter(letter).is_some());
    is_word && !is_pieces && !argument.contains(char::is_whitespace)
}

fn has_no_position(argument: &str) -> bool {
    matches!(notation::read(argument, None).as_slice(), [Err(error)] if error.line().is_none())
}

/// Visits every case of the text, or only the one of this number.
pub(super) fn visit(
    text: &[u8],
    puzzle: Option<Puzzle>,
    only: Option<NonZeroUsize>,
    mut each: impl FnMut(Result<Case, ReadError>) -> ControlFlow<()>,
) -> Result<()> {
    let (mut count, mut is_visited) = (0, false);
    notation::for_each(text, puzzle, &mut |case| {
        count += 1;
        let concerns_all = case.as_ref().is_err_and(|error| error.line().is_none());
        if only.is_some_and(|only| only.get() != count) && !concerns_all {
            return ControlFlow::Continue(());
        }
        is_visited = true;
        each(case)?;
        if only.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match only {
        Some(only) if !is_visited => bail!("there is no case {only}: the input has {count}"),
        _ => Ok(()),
    }
}
