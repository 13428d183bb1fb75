//! Arguments in, exit status out.

mod args;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::Cli;
use crate::app::App;
use crate::picture::text::clean;
use crate::runtime;

/// The exit status for bad input or usage.
const BAD_INPUT: u8 = 2;

/// Runs the `rayboard` program with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    ExitCode::from(dispatch(&Cli::parse()).unwrap_or_else(|error| {
        // Not `eprintln!`, which panics on a terminal that has gone.
        let _ = writeln!(io::stderr(), "error: {}", clean(&format!("{error:#}")));
        BAD_INPUT
    }))
}

fn dispatch(cli: &Cli) -> Result<u8> {
    runtime::require_terminal()?;
    let mut app = App::new();
    app.puzzle = cli.puzzle.unwrap_or(app.puzzle);
    runtime::run(app, cli.look.theme())
}
