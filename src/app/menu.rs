//! The lists that the user chooses from.

use super::{App, Effect, Menu, Mode, Page};
use crate::examples;
use crate::export::{self, FORMATS, Format, Options};

/// The formats that can go to the clipboard.
fn copied_formats() -> impl Iterator<Item = &'static (Format, &'static str, &'static str)> {
    FORMATS.iter().filter(|known| matches!(known.0, Format::Text(_) | Format::Board | Format::Svg))
}

impl App {
    /// A name for each of the menu's rows.
    pub fn rows(&self, menu: Menu) -> Vec<String> {
        match menu {
            Menu::Examples => {
                examples::of(self.puzzle).iter().map(|example| example.name.to_owned()).collect()
            }
            Menu::Forms => {
                copied_formats().map(|(_, name, purpose)| format!("{name:9}{purpose}")).collect()
            }
        }
    }

    pub(super) fn choose(&mut self, menu: Menu, row: usize) {
        match menu {
            Menu::Examples => self.load_example(row),
            Menu::Forms => match self.form(row) {
                Ok(text) => {
                    self.effects.push(Effect::Copy(text.clone()));
                    self.mode = Mode::Page(Page::Copied(text), 0);
                }
                Err(lack) => self.complain(lack.to_string()),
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
