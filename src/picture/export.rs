//! Every form in which a board leaves the program.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::paint::Painting;
use super::{Picture, Scale, Theme, ansi, svg, words};
use crate::notation::{self, Form, pieces};
use crate::solver::{Position, solve};

/// A form of the notation, or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Board,
    Text(Form),
    Svg,
}

/// Each format with its name and its use.
pub(crate) const FORMATS: [(Format, &str, &str); 7] = [
    (Format::Text(Form::Args), "args", "as in the problem"),
    (Format::Text(Form::Testcase), "testcase", "for LeetCode's box"),
    (Format::Text(Form::Json), "json", "the named arguments"),
    (Format::Text(Form::Fen), "fen", "for chess programs"),
    (Format::Text(Form::Grid), "grid", "8 lines of 8 cells"),
    (Format::Board, "board", "drawn, with its rays"),
    (Format::Svg, "svg", "a picture for slides"),
];

/// How to draw a board outside the screen.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub theme: Theme,
    /// Whether styles may be written as escape sequences.
    pub styled: bool,
    /// Whether to show the rays and the answer, or only the question.
    pub answer: bool,
}

impl Options {
    pub const PLAIN: Self =
        Self { theme: Theme { color: false, ascii: false }, styled: false, answer: true };
}

/// The position in this format, without a final line end; or what it lacks for that.
pub(crate) fn write(
    position: &Position,
    format: Format,
    options: Options,
) -> Result<String, String> {
    let analysis = solve(position);
    let rays = if options.answer { analysis.rays.as_slice() } else { &[] };
    let picture = || Picture::new(position, rays);
    let caption = || {
        if options.answer {
            format!("Answer: {}", words::answer(position, &analysis))
        } else {
            position.puzzle().rules().question.to_owned()
        }
    };
    match format {
        Format::Text(form) => notation::write(position, form).ok_or_else(|| {
            format!(
                "This form needs a finished board: {}.",
                words::needs(position).unwrap_or_default()
            )
        }),
        Format::Svg => Ok(svg::write(&picture(), &caption())),
        Format::Board => {
            let lines = rays.iter().map(|&ray| {
                format!("\n{} {}", words::ray_name(position, ray), words::ray_story(position, ray))
            });
            Ok(format!("{}\n{}", board(&picture(), options), caption())
                + &lines.collect::<String>())
        }
    }
}

/// The board alone, as lines of text that each end in a line end.
pub(crate) fn board(picture: &Picture, Options { theme, styled, .. }: Options) -> String {
    let theme = Theme { color: theme.color && styled, ..theme };
    let size = Scale::SMALL.size();
    let mut buffer = Buffer::empty(Rect::new(0, 0, size.width, size.height));
    Painting { picture, scale: Scale::SMALL, theme, cursor: None }.render(buffer.area, &mut buffer);
    theme.finish(&mut buffer);
    ansi::lines(&buffer, styled)
}

/// What a file of this name should hold.
pub(crate) fn file(position: &Position, path: &Path) -> Result<String, String> {
    let format = match path
        .extension()
        .map(std::ffi::OsStr::to_ascii_lowercase)
        .as_ref()
        .and_then(|end| end.to_str())
    {
        Some("json") => Format::Text(Form::Json),
        Some("fen") => Format::Text(Form::Fen),
        Some("svg") => Format::Svg,
        _ => return Ok(pieces::file(position)),
    };
    write(position, format, Options::PLAIN)
        .map(|text| text + "\n")
        .map_err(|lack| lack + " A .txt file holds any board.")
}
