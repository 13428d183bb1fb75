//! `new`: writing a starter.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::shell;
use crate::check;
use crate::solver::Puzzle;
use crate::text::clean;

pub(super) fn run(path: &Path, puzzle: Option<Puzzle>) -> Result<u8> {
    let names = Puzzle::ALL.map(|puzzle| puzzle.rules().name).join("|");
    let puzzle = puzzle.with_context(|| format!("say which puzzle it is for: --puzzle {names}"))?;
    check::write_starter(path, puzzle)?;
    let next = format!(
        "Wrote {}. Edit it with the board open beside it, and each save is checked:\nrayboard --solution {}",
        path.display(),
        shell::path(path)
    );
    writeln!(io::stdout(), "{}", clean(&next))?;
    Ok(0)
}
