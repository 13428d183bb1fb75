//! `new`: writing a starter.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::shell;
use crate::check;
use crate::solver::Puzzle;
use crate::store::files;
use crate::text::clean;

pub(super) fn run(path: &Path, puzzle: Option<Puzzle>) -> Result<u8> {
    let names = Puzzle::ALL.map(|puzzle| puzzle.rules().name).join("|");
    let puzzle = puzzle.with_context(|| format!("say which puzzle it is for: --puzzle {names}"))?;
    match files::save(path, check::starter(path, puzzle)?.as_bytes(), false) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists already, and is left as it is", path.display())
        }
        other => other.with_context(|| format!("cannot write {}", path.display()))?,
    }
    let next = format!(
        "Wrote {}. Edit it with the board open beside it, and each save is checked:\nrayboard --solution {}",
        path.display(),
        shell::path(path)
    );
    writeln!(io::stdout(), "{}", clean(&next))?;
    Ok(0)
}
