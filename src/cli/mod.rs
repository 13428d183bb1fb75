//! Arguments in, exit status out.

mod args;
mod check;
mod input;
mod json;
mod print;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;

use self::args::{Cli, Command};
use crate::app::{App, Contents, News};
use crate::check::puzzles_in;
use crate::runtime::{self, Settings};
use crate::store::Store;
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
        None => board(cli),
        Some(_) if cli.board != args::Board::default() => {
            bail!("FILE and the board's options do not go before a subcommand; see --help")
        }
        Some(Command::Solve { source, json }) => print::solve(source, cli.puzzle, *json),
        Some(Command::Show { source, to, no_answer }) => {
            print::show(source, cli.puzzle, *to, cli.look.printing(!no_answer))
        }
        Some(Command::Check(args)) => check::run(args, cli.puzzle, cli.look.printing(true)),
        Some(Command::Completions { shell }) => {
            // The generator panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "rayboard", &mut script);
            io::stdout().write_all(&script)?;
            Ok(0)
        }
    }
}

fn board(cli: &Cli) -> Result<u8> {
    if !runtime::writes_to_terminal() {
        bail!(
            "the board needs a terminal. Without one, use `rayboard solve` or `rayboard show`; see --help"
        );
    }
    let mut contents = None;
    if let Some(path) = &cli.board.file {
        let contents = contents.insert(Contents::default());
        input::visit(&input::read(path)?, cli.puzzle, cli.board.case, |case| contents.add(case))?;
        if let Some(error) = contents.refusal() {
            bail!("{}: {error}", path.display());
        }
    }
    let solved = cli.board.solution.as_deref().map(puzzles_in).transpose()?.unwrap_or_default();
    let settings = Settings { graphics: cli.board.graphics()?, uses_mouse: !cli.board.no_mouse };
    let mut app = App::new(RandomState::new().hash_one(()), cli.look.theme());
    let mut store = (!cli.board.fresh).then(Store::open);
    for record in store.iter_mut().flat_map(|store| store.records.drain(..)) {
        app.restore(record);
    }
    let unsolved = solved.first().copied().filter(|_| !solved.contains(&app.puzzle));
    app.switch(cli.puzzle.or(unsolved).unwrap_or(app.puzzle));
    if let Some(path) = &cli.board.solution {
        app.use_solution(path.clone());
    }
    if let Some(contents) = contents {
        app.load(contents);
    }
    for warning in store.iter().flat_map(|store| &store.warnings) {
        app.hear(News::Warning(warning.clone()));
    }
    let ending = runtime::run(app, &settings, store)?;
    if let Some(cause) = ending.unsaved {
        tell("warning", format!("the last changes to the boards are not saved: {cause}"));
    }
    ending.status
}
