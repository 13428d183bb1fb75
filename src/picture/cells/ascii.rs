//! The ASCII look: a stand-in for each glyph that the screen uses.

use ratatui::buffer::Buffer;

use crate::picture::Theme;

impl Theme {
    /// Swaps every glyph of a finished buffer for an ASCII one, if that is the look.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or('?', stand_in));
            }
        }
    }
}

const fn stand_in(glyph: char) -> char {
    match glyph {
        // Half of a row between two ranks, where only the colour matters.
        '▄' => ' ',
        '━' => '=',
        '─' => '-',
        '│' => '|',
        '•' => 'o',
        '·' => '.',
        '°' => '\'',
        '◤' | '◢' => '\\',
        '◥' | '◣' => '/',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '×' => 'x',
        '╭' | '╮' | '╰' | '╯' => '+',
        '○' | '…' | '¶' => '~',
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
