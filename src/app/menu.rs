//! The lists that the user chooses from.

use super::{App, Effect, Menu, Mode, Page};
use crate::examples::{self, Example};
use crate::export::{self, FORMATS, Format, Options};
use crate::notation::{Case, pieces};
use crate::solver::Position;

/// The formats that can go to the clipboard.
fn copied_formats() -> impl Iterator<Item = &'static (Format, &'static str, &'static str)> {
    FORMATS.iter().filter(|known| !matches!(known.0, Format::Png | Format::Html))
}

/// A row of [`Menu::Examples`]: a case of the loaded text, or a built-in example after those.
pub(crate) struct Listed<'a> {
    pub name: String,
    pub note: &'a str,
    pub position: &'a Position,
}

impl App {
    pub fn row_count(&self, menu: Menu) -> usize {
        match menu {
            Menu::Examples => self.loaded_cases().len() + examples::of(self.puzzle).len(),
            Menu::Forms => copied_formats().count(),
        }
    }

    pub fn row_name(&self, menu: Menu, row: usize) -> Option<String> {
        match menu {
            Menu::Examples => self.listed(row).map(|listed| listed.name),
            Menu::Forms => {
                copied_formats().nth(row).map(|(_, name, purpose)| format!("{name:9}{purpose}"))
            }
        }
    }

    /// What the row is one of, and its place among those: `Examples (2 of 20)`.
    pub fn row_title(&self, menu: Menu, row: usize) -> String {
        let (cases, rows) = (self.loaded_cases().len(), self.row_count(menu));
        let (title, index, count) = match menu {
            Menu::Examples if row < cases => ("Loaded cases", row, cases),
            Menu::Examples => ("Examples", row - cases, rows - cases),
            Menu::Forms => ("Copy as", row, rows),
        };
        format!("{title} ({} of {count})", index + 1)
    }

    pub fn listed(&self, row: usize) -> Option<Listed<'_>> {
        let cases = self.loaded_cases();
        if let Some(Case { position, note, .. }) = cases.get(row) {
            let about = if note.is_empty() { &pieces::labelled(position) } else { note };
            return Some(Listed { name: format!("{}. {about}", row + 1), note, position });
        }
        let Example { name, note, position } = examples::of(self.puzzle).get(row - cases.len())?;
        Some(Listed { name: (*name).to_owned(), note, position })
    }

    pub(super) fn choose(&mut self, menu: Menu, row: usize) {
        match menu {
            Menu::Examples => match row.checked_sub(self.loaded_cases().len()) {
                Some(example) => self.load_example(example),
                None => self.load_case(row),
            },
            Menu::Forms => match self.form(row) {
                Ok(text) => {
                    self.effects.push(Effect::Copy(text.clone()));
                    self.mode = Mode::Page(Page::Copied(text), 0);
                }
                Err(error) => self.complain(error.to_string()),
            },
        }
    }

    /// The format of a row of [`Menu::Forms`].
    pub fn format(row: usize) -> Format {
        copied_formats().nth(row).map_or(Format::Board, |known| known.0)
    }

    /// The board in the format of this row, or what it lacks for that.
    pub fn form(&self, row: usize) -> anyhow::Result<String> {
        let bytes = export::write(&self.shown(), Self::format(row), Options::plain(self.theme))?;
        Ok(String::from_utf8(bytes)?.trim_end().to_owned())
    }
}
