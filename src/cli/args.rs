//! The command line's grammar.

use std::env;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};

use crate::picture::Theme;
use crate::solver::Puzzle;

/// A chessboard for the terminal that draws every attack ray and answers three puzzles
#[derive(Parser)]
#[command(name = "rayboard", version)]
pub(super) struct Cli {
    /// The puzzle
    #[arg(long, global = true, value_parser = puzzles())]
    pub puzzle: Option<Puzzle>,
    #[command(flatten)]
    pub look: Look,
}

fn puzzles() -> impl TypedValueParser<Value = Puzzle> {
    let values = Puzzle::ALL
        .map(|puzzle| PossibleValue::new(puzzle.rules().name).help(puzzle.rules().source));
    PossibleValuesParser::new(values).try_map(|name| Puzzle::named(&name).ok_or("no such puzzle"))
}

#[derive(Args, Clone, Copy)]
pub(super) struct Look {
    /// Colour or not; auto is mono when NO_COLOR is set
    #[arg(long, global = true, value_enum, default_value_t)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    theme: ThemeName,
    /// Draw with ASCII only (the default where the locale's charset is not UTF-8)
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ThemeName {
    #[default]
    Auto,
    Color,
    Mono,
}

impl Look {
    /// The theme that the flags and the environment ask for.
    pub fn theme(self) -> Theme {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let charset = locale.split(['.', '@']).nth(1).filter(|_| locale.contains('.'));
        let is_utf8 = |charset: &str| charset.replace('-', "").eq_ignore_ascii_case("utf8");
        Theme {
            color: self.theme == ThemeName::Color
                || (self.theme == ThemeName::Auto && set("NO_COLOR").is_none()),
            ascii: self.ascii || charset.is_some_and(|charset| !is_utf8(charset)),
        }
    }
}
