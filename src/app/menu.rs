//! The lists that the user chooses from.

use super::{App, Effect, Menu, Mode, Page};
use crate::examples;
use crate::picture::export::{self, FORMATS, Options};

impl App {
    /// A name for each of the menu's rows.
    pub fn rows(&self, menu: Menu) -> Vec<String> {
        match menu {
            Menu::Examples => {
                examples::of(self.puzzle).iter().map(|example| example.name.to_owned()).collect()
            }
            Menu::Forms => {
                FORMATS.iter().map(|(_, name, purpose)| format!("{name:9}{purpose}")).collect()
            }
        }
    }

    pub(super) fn choose(&mut self, menu: Menu, row: usize) {
        match menu {
            Menu::Examples => self.load_example(row),
            Menu::Forms => self.copy(row),
        }
    }

    /// The board in the form of this row, or what it lacks for that.
    pub fn form(&self, row: usize) -> Result<String, String> {
        let mut options = Options::PLAIN;
        options.theme.ascii = self.ascii;
        export::write(&self.shown(), FORMATS[row % FORMATS.len()].0, options)
    }

    fn copy(&mut self, row: usize) {
        match self.form(row) {
            Ok(text) => {
                self.effects.push(Effect::Copy(text.clone()));
                self.mode = Mode::Page(Page::Copied(text), 0);
            }
            Err(lack) => self.complain(lack),
        }
    }
}
