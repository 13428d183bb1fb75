//! Arguments in, exit status out.

mod args;
mod board;
mod check;
mod input;
mod json;
mod new;
mod print;
mod replay;
mod shell;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;

use self::args::{Cli, Subcommand};
use crate::text::clean;

/// The exit status for bad input or usage.
const BAD_INPUT: u8 = 2;

/// Runs the `rayboard` program with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    // The theme decides on colour. crossterm would also heed NO_COLOR, by wiping every style.
    crossterm::style::force_color_output(true);
    ExitCode::from(dispatch(&Cli::read()).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return 0;
        }
        tell("error", format!("{error:#}"));
        BAD_INPUT
    }))
}

/// Writes to standard error. Not `eprintln!`, which panics on a terminal that has gone.
fn tell(kind: &str, message: impl Display) {
    let _ = io::stderr().write_all(clean(&format!("{kind}: {message}\n")).as_bytes());
}

fn dispatch(cli: &Cli) -> Result<u8> {
    match &cli.command {
        None => board::run(cli),
        Some(_) if cli.board != args::BoardArgs::default() => {
            bail!("FILE and the board's options do not go before a subcommand; see --help")
        }
        Some(Subcommand::Solve { source, json }) => print::solve(source, cli.puzzle, *json),
        Some(Subcommand::Show { source, to, no_answer, look }) => {
            print::show(source, cli.puzzle, *to, look.printing(!no_answer))
        }
        Some(Subcommand::Check(args)) => check::run(args, cli.puzzle, args.look.printing(true)),
        Some(Subcommand::Replay(args)) => replay::run(args, cli.puzzle, args.look.printing(true)),
        Some(Subcommand::New { file }) => new::run(file, cli.puzzle),
        Some(Subcommand::Examples { random, seed }) => {
            print::examples(cli.puzzle, *random, seed.unwrap_or_else(fresh_seed))
        }
        Some(Subcommand::Completions { shell }) => {
            // The generator panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "rayboard", &mut script);
            io::stdout().write_all(&script)?;
            Ok(0)
        }
    }
}

/// A seed that differs from launch to launch.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
