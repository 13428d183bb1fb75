//! Every form in which a board leaves the program.

mod ansi;
pub(crate) mod html;
mod sheet;

use std::iter;
use std::path::Path;

use anyhow::{Context, Result};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

pub(crate) use self::sheet::sheet;
use crate::diagnosis::Mistake;
use crate::notation::{self, Form, pieces};
use crate::picture::cells::TextBoard;
use crate::picture::{Grid, Picture, Theme, legend, vector};
use crate::solver::{Position, solve};
use crate::text::{clean, wrap};
use crate::words;

const COLUMNS: u16 = 80;

/// A form of the notation, or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text(Form),
    Pieces,
    Board,
    Svg,
    Png,
    Html,
}

/// Each format with its name and its use.
pub(crate) const FORMATS: &[(Format, &str, &str)] = &[
    (Format::Text(Form::Args), "args", "as in the problem"),
    (Format::Text(Form::Testcase), "testcase", "for LeetCode's box"),
    (Format::Text(Form::Json), "json", "named arguments"),
    (Format::Text(Form::Fen), "fen", "for chess programs"),
    (Format::Text(Form::Grid), "grid", "8 lines of 8 cells"),
    (Format::Pieces, "pieces", "one line of a lesson"),
    (Format::Board, "board", "drawn, with rays"),
    (Format::Svg, "svg", "a picture"),
    (Format::Png, "png", "a picture in pixels"),
    (Format::Html, "html", "a worksheet to print"),
];

/// How to draw a board outside the screen.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub theme: Theme,
    /// Whether styles may be written as escape sequences.
    pub styled: bool,
    /// Whether to show the rays and the answer, or only the question.
    pub answer: bool,
    /// Somebody's wrong answer, to mark on the board.
    pub mistake: Option<&'a Mistake>,
}

impl Options<'_> {
    /// For a file or the clipboard.
    pub const fn plain(theme: Theme) -> Self {
        Self { theme, styled: false, answer: true, mistake: None }
    }

    fn picture(self, position: &Position) -> Picture {
        if self.answer {
            let marks = self.mistake.map_or(&[][..], |mistake| &mistake.marks);
            Picture::new(position, &solve(position).rays).with_marks(marks)
        } else {
            Picture::new(position, &[])
        }
    }

    /// The lines that `draw` makes in a buffer of this size.
    fn print(self, size: Size, draw: impl FnOnce(Theme, &mut Buffer)) -> Vec<String> {
        let theme = Theme { color: self.theme.color && self.styled, ..self.theme };
        let mut buffer = Buffer::empty(size.into());
        draw(theme, &mut buffer);
        theme.finish(&mut buffer);
        ansi::lines(&buffer, self.styled)
    }

    fn caption(self, position: &Position) -> String {
        if self.answer {
            let (label, text) = words::headline(position);
            format!("{label}{text}")
        } else {
            position.puzzle().rules().question.to_owned()
        }
    }
}

/// The position in this format. A text ends in a line end.
pub(crate) fn write(position: &Position, format: Format, options: Options) -> Result<Vec<u8>> {
    let svg =
        || vector::diagram(&options.picture(position), &options.caption(position), options.theme);
    let text = match format {
        Format::Png => return vector::raster::png(&svg()),
        Format::Svg => svg(),
        Format::Html => {
            let mut page = Vec::new();
            sheet(&mut page, &[(position.clone(), String::new())], options)?;
            return Ok(page);
        }
        Format::Pieces => pieces::labelled(position),
        Format::Text(form) => notation::write(position, form).with_context(|| {
            format!("This form needs a finished board: {}.", words::answer(position))
        })?,
        Format::Board => {
            let mut lines = board(position, options);
            lines.extend([String::new(), options.caption(position)]);
            if options.answer {
                let rays = words::rays(position, &solve(position).rays);
                lines.extend(rays.into_iter().map(|ray| ray.to_string()));
                lines.extend(options.mistake.map(|mistake| {
                    clean(&format!("\nOutput: {} is wrong.\nIt {}.", mistake.given, mistake.words))
                }));
            }
            lines.join("\n")
        }
    };
    Ok((text + "\n").into_bytes())
}

/// The board with squares of two rows, and its legend under it unless it is only the question.
fn board(position: &Position, options: Options) -> Vec<String> {
    let (grid, picture) = (Grid::of_text(2), &options.picture(position));
    let mut lines = options.print(grid.size(), |theme, buffer| {
        TextBoard { picture, grid, theme, cursor: None }.render(buffer.area, buffer);
    });
    if options.answer {
        lines.extend(options.print(Size::new(COLUMNS, 1), |theme, buffer| {
            legend::draw(&legend::of(picture), theme, buffer.area, buffer);
        }));
    }
    lines
}

/// A picture in the fewest rows. Beside it stand a heading, each label with its text, and the legend.
pub(crate) fn small_board(
    picture: &Picture,
    heading: &str,
    facts: &[(&str, &str)],
    options: Options,
) -> Vec<String> {
    const GAP: u16 = 3;
    let grid = Grid { has_both_notations: false, ..Grid::of_text(1) };
    let Size { width, height } = grid.size();
    let side = Rect::new(width + GAP, 0, COLUMNS - width - GAP, height);
    let mut lines = vec![heading.to_owned(), String::new()];
    for (label, text) in facts {
        let labels = iter::once((*label).to_owned()).chain(iter::repeat(" ".repeat(label.len())));
        let parts = wrap(text, usize::from(side.width) - label.len());
        lines.extend(labels.zip(parts).map(|(label, part)| label + &part));
    }
    lines.push(String::new());
    options.print(Size::new(COLUMNS, height), |theme, buffer| {
        TextBoard { picture, grid, theme, cursor: None }.render(buffer.area, buffer);
        let (mut rows, mut entries) = (side.rows(), legend::of(picture));
        for (line, row) in lines.iter().zip(&mut rows) {
            line.as_str().render(row, buffer);
        }
        for row in rows {
            entries.drain(..legend::draw(&entries, theme, row, buffer).len());
        }
    })
}

/// What a file of this name should hold: the form that its ending names, or else a piece list.
/// It comes with that form in words.
pub(crate) fn file(position: &Position, path: &Path, theme: Theme) -> Result<(Vec<u8>, String)> {
    let ending = path.extension().unwrap_or_default();
    match FORMATS.iter().find(|known| ending.eq_ignore_ascii_case(known.1)) {
        Some(&(format, name, purpose)) => write(position, format, Options::plain(theme))
            .map(|bytes| (bytes, format!("{name}: {purpose}")))
            .map_err(|error| anyhow::anyhow!("{error} A .txt file holds any board.")),
        None => Ok((pieces::file(position).into_bytes(), "a list of its pieces".into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Glyphs;
    use crate::solver::Puzzle;

    #[test]
    fn every_forms_name_as_a_files_ending_gives_that_form() {
        let position = pieces::parse(Puzzle::Duel, "Ra1 Ba5").unwrap();
        let theme = Theme { color: true, has_true_color: false, glyphs: Glyphs::All };
        for &(format, name, _) in FORMATS {
            let saved = file(&position, Path::new(&format!("x.{}", name.to_uppercase())), theme);
            assert!(
                saved.unwrap().0 == write(&position, format, Options::plain(theme)).unwrap(),
                "{name}"
            );
        }
    }
}
