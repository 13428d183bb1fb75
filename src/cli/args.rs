//! The command line's grammar.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, ValueEnum};

use crate::check;
use crate::export::{FORMATS, Format, Options};
use crate::picture::{Glyphs, Theme};
use crate::runtime::{self, Graphics};
use crate::solver::Puzzle;
use crate::text::clean;

const EXAMPLES: &str = "\
Examples:
  rayboard                                 the board; ? shows its keys
  rayboard cases.txt                       the board, with a file's positions
  rayboard solve A1 A5                     prints: rook
  rayboard solve '[[0,1],[4,0]]' '[0,0]'   prints: [[0,1],[4,0]]
  rayboard show C3 F6 --to svg > duel.svg  a picture for a slide
  rayboard new mine.py --puzzle queens     a file to start from
  rayboard --solution mine.py              its answer, checked on every save
  rayboard check mine.py                   a failing board, and the next task
  rayboard replay mine.py                  the squares that it looks at there
  rayboard check class --output marks.csv  a row for each pupil in a folder
  rayboard --quiz                          boards for you to answer
  rayboard examples --random 6 | rayboard show --to html > sheet.html

Exit status: 0; 1 when a checked solution fails; 2 for bad input or usage.";

/// A chessboard for the terminal that draws every attack ray and answers three puzzles
#[derive(Parser)]
#[command(name = "rayboard", version, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub board: BoardArgs,
    /// The puzzle to open, or to take every position as
    #[arg(long, global = true, value_parser = puzzles())]
    pub puzzle: Option<Puzzle>,
}

impl Cli {
    /// Parses this process's arguments, or ends it with the reason why not.
    pub fn read() -> Self {
        // Windows shells leave `class\*.py` to the program.
        let matches = Self::command().try_get_matches_from(wild::args_os());
        matches.and_then(|matches| Self::from_arg_matches(&matches)).unwrap_or_else(|error| {
            // The message quotes arguments, so it is made again from harmless ones.
            let harmless = env::args_os().map(|argument| clean(&argument.to_string_lossy()));
            Self::command().try_get_matches_from(harmless).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Args, Default, PartialEq)]
pub(super) struct BoardArgs {
    /// What to open the board on: a file with positions, - for standard input, or a position
    pub file: Option<PathBuf>,
    /// Take only the Nth case of the file
    #[arg(long, value_name = "N", requires = "file")]
    pub case: Option<NonZeroUsize>,
    /// Neither read nor write the boards that are kept between launches
    #[arg(long)]
    pub fresh: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub no_mouse: bool,
    /// Draw the board as a picture or with characters; v switches. Also RAYBOARD_GRAPHICS
    #[arg(long)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    pub graphics: Option<Graphics>,
    /// Your solution. Its answer is shown under the right one, and every save is checked
    #[arg(long, value_name = "FILE")]
    pub solution: Option<PathBuf>,
    /// Start in the quiz, on the file's boards or on random ones
    #[arg(long)]
    pub quiz: bool,
    #[command(flatten)]
    pub look: ThemeArgs,
}

impl BoardArgs {
    /// What the flag asks for, or else the variable.
    pub fn graphics(&self) -> anyhow::Result<Graphics> {
        match (self.graphics, variable("RAYBOARD_GRAPHICS")) {
            (None, Some(name)) => Graphics::from_str(&name, true).map_err(|_| {
                anyhow::anyhow!("RAYBOARD_GRAPHICS is {name}, and must be auto, pixels or text")
            }),
            (flag, _) => Ok(flag.unwrap_or_default()),
        }
    }
}

impl ValueEnum for Graphics {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Auto, Self::Pixels, Self::Text]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Auto => ("auto", "Pixels in the terminals that are known to show them well"),
            Self::Pixels => ("pixels", "Pixels in any terminal that says it can show them"),
            Self::Text => ("text", "Characters only"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Print each position's answer, one a line
    Solve {
        #[command(flatten)]
        source: InputArgs,
        /// Print an object a line: puzzle, input, answer and rays; or error, line and column
        #[arg(long)]
        json: bool,
    },
    /// Draw each position, or write it in another form
    Show {
        #[command(flatten)]
        source: InputArgs,
        /// The form to write
        #[arg(long, value_name = "FORM", default_value = "board", value_parser = formats())]
        to: Format,
        /// Leave the rays and the answer out of a picture, or the key out of a sheet
        #[arg(long)]
        no_answer: bool,
        #[command(flatten)]
        look: ThemeArgs,
    },
    /// Run your solution on thousands of cases, and say where and why it fails
    ///
    /// On Linux and macOS, the solution is confined: it can write only in a temporary folder, and
    /// read only its own. Where that fails, as on Windows, the report says "not confined".
    Check(CheckArgs),
    /// Replay your Python solution on one position: its lines, and the squares that they look at
    Replay(ReplayArgs),
    /// Write a file with the puzzle's task and its empty function
    New {
        #[arg(help = format!("The file to write. Its extension picks the language: {}", check::extensions()))]
        file: PathBuf,
    },
    /// Print the built-in examples, or random quiz boards, as piece lists
    Examples {
        /// Print this many random boards, each with a trap in it
        #[arg(long, value_name = "N")]
        random: Option<NonZeroUsize>,
        /// Get the same random boards every time
        #[arg(long, value_name = "S", requires = "random")]
        seed: Option<u64>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct InputArgs {
    /// A file, - for standard input (the default), or the position itself
    #[arg(value_name = "FILE|-|TEXT")]
    pub input: Vec<OsString>,
    /// Take only the Nth case
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct CheckArgs {
    #[arg(help = format!("Files with a puzzle's function in them ({}), or folders of such files", check::extensions()))]
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub solutions: Vec<PathBuf>,
    /// Or a command that answers each JSON line on its input with one flushed JSON line
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// The time that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Varies the random cases
    #[arg(long, value_name = "N", default_value_t)]
    pub seed: u64,
    /// Run the positions in this file first
    #[arg(long, value_name = "FILE")]
    pub cases: Option<PathBuf>,
    /// Show all that the solution printed for the failing case
    #[arg(long)]
    pub prints: bool,
    /// Print an object for each file: verdict, passed, tried, causes, kinds, lines, input, message and more
    #[arg(long)]
    pub json: bool,
    /// Print a row for each file, for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "prints"])]
    pub csv: bool,
    /// Write a .csv sheet that Excel opens, or an .html file with a page for each pupil. Give it twice for both
    #[arg(long, value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// Run several files even where they cannot be confined, as on Windows
    #[arg(long)]
    pub trust: bool,
    #[command(flatten)]
    pub look: ThemeArgs,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// A Python file with a puzzle's function in it
    pub solution: PathBuf,
    /// A file, - for standard input, or the position itself [default: the simplest failing board]
    pub position: Vec<OsString>,
    /// Take only the Nth case
    #[arg(long, value_name = "N", requires = "position")]
    pub case: Option<NonZeroUsize>,
    /// The time that the case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Print one object: input, expected, got or message, cut, and each step's line, variables and looks
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: ThemeArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        FORMATS.iter().find(|format| format.1 == name).map(|format| format.0).ok_or("no such form")
    };
    PossibleValuesParser::new(
        FORMATS.iter().map(|&(_, name, purpose)| PossibleValue::new(name).help(purpose)),
    )
    .try_map(named)
}

fn puzzles() -> impl TypedValueParser<Value = Puzzle> {
    let value = |puzzle: Puzzle| {
        let rules = puzzle.rules();
        let help = format!("{}; the number works too", rules.source());
        PossibleValue::new(rules.name).alias(rules.number).help(help)
    };
    let named = move |name: String| {
        let is_meant = |&puzzle: &Puzzle| value(puzzle).matches(&name, false);
        Puzzle::ALL.into_iter().find(is_meant).ok_or("no such puzzle")
    };
    PossibleValuesParser::new(Puzzle::ALL.map(value)).try_map(named)
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(super) struct ThemeArgs {
    /// Colour or not; auto is mono when NO_COLOR is set
    #[arg(long, value_enum, default_value_t)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    theme: ThemeName,
    /// Draw with ASCII only (the default where the locale is not UTF-8)
    #[arg(long)]
    ascii: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ThemeName {
    #[default]
    Auto,
    Color,
    Mono,
}

/// The variable's value, unless it is unset or empty.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn forces_color() -> bool {
    variable("CLICOLOR_FORCE").is_some_and(|value| value != "0")
}

impl ThemeArgs {
    /// How to draw a board on standard output.
    pub fn printing(self, answer: bool) -> Options<'static> {
        let styled = runtime::writes_to_terminal() || (forces_color() && self.theme().color);
        Options { styled, answer, ..Options::plain(self.theme()) }
    }

    /// The theme that the flags and the environment ask for.
    pub fn theme(self) -> Theme {
        let term = variable("TERM").unwrap_or_default();
        let is_old =
            term.starts_with("vt") && term[2..].starts_with(|digit: char| digit.is_ascii_digit());
        let lacks_color = (is_old || term.ends_with("-mono")) && !forces_color();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        // The Linux console's fonts lack our blocks and arrows.
        let is_ascii = self.ascii || term == "linux" || !locale.is_none_or(is_utf8);
        // The classic Windows console is the one terminal there that does not name itself.
        let names = ["WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR", "TERM"];
        let is_named = names.into_iter().find_map(variable).is_some();
        let unicode = if cfg!(windows) && !is_named { Glyphs::Basic } else { Glyphs::All };
        Theme {
            color: match self.theme {
                ThemeName::Auto => variable("NO_COLOR").is_none() && !lacks_color,
                ThemeName::Color => true,
                ThemeName::Mono => false,
            },
            has_true_color: variable("WT_SESSION").is_some()
                || matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")),
            glyphs: if is_ascii { Glyphs::Ascii } else { unicode },
        }
    }
}
