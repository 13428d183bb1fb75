//! Launching the board.

use std::path::Path;

use anyhow::{Result, bail};

use super::args::Cli;
use super::{fresh_seed, input, shell, tell};
use crate::app::{App, Contents, News, Trigger};
use crate::check::Source;
use crate::runtime::{self, Settings};
use crate::store::Store;

pub(super) fn run(cli: &Cli) -> Result<u8> {
    let args = &cli.board;
    let has_terminal = runtime::writes_to_terminal();
    // Without a terminal, do not wait for the end of a pipe.
    let file = args.file.as_deref().filter(|&path| has_terminal || path.is_file());
    let contents = file.map(|path| contents(cli, path)).transpose()?;
    if !has_terminal {
        bail!(
            "the board needs a terminal. Without one, use `rayboard solve` or `rayboard show`; see --help"
        );
    }
    let source = args.solution.as_deref().map(Source::read).transpose()?;
    let settings = Settings { graphics: args.graphics()?, uses_mouse: !args.no_mouse };

    let mut app = App::new(fresh_seed(), cli.board.look.theme());
    let mut store = (!args.fresh).then(Store::open);
    for record in store.iter_mut().flat_map(|store| store.records.drain(..)) {
        app.restore(record);
    }
    let solved = source.map(|source| source.puzzle_preferring(app.puzzle));
    app.switch(cli.puzzle.or(solved).unwrap_or(app.puzzle));
    if args.quiz {
        app.start_quiz(&[]);
    }
    if let Some(contents) = contents {
        app.load(contents);
    }
    if let Some(path) = &args.solution {
        let trigger = if args.file.is_some() { Trigger::KeepingBoard } else { Trigger::Asked };
        app.use_solution(path.clone(), trigger);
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

/// The positions in the file that the argument names, or in the argument itself.
fn contents(cli: &Cli, argument: &Path) -> Result<Contents> {
    let mut contents = Contents::default();
    let text = input::file_or_position(argument)?;
    input::visit(&text, cli.puzzle, cli.board.case, |case| contents.add(case))?;
    contents.solution = Source::read(argument).is_ok().then(|| shell::path(argument));
    match contents.refusal() {
        Some(_) if contents.solution.is_some() => bail!(
            "{} is a solution, and has no position. To see its answers on the board: rayboard --solution {}",
            argument.display(),
            shell::path(argument)
        ),
        Some(error) => bail!("{}: {error}", argument.display()),
        None => Ok(contents),
    }
}
