//! Stand-ins for the glyphs that a terminal's font may not have.

use ratatui::buffer::Buffer;

use crate::picture::{Glyphs, Theme};

impl Theme {
    /// The glyph, or its stand-in in this look.
    pub const fn glyph(self, glyph: char) -> char {
        match self.glyphs {
            Glyphs::Ascii => stand_in(glyph),
            Glyphs::Basic if matches!(glyph, '◢'..='◥' | '━') => stand_in(glyph),
            Glyphs::Basic if glyph == '✓' => '√',
            Glyphs::Basic if glyph == '✗' => '×',
            Glyphs::Basic | Glyphs::All => glyph,
        }
    }

    /// Swaps the glyphs of a finished buffer for their stand-ins.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.glyphs == Glyphs::All {
            return;
        }
        for cell in &mut buffer.content {
            if let Some(first) = cell.symbol().chars().next().filter(|_| !cell.symbol().is_ascii())
            {
                cell.set_char(self.glyph(first));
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
        '•' | '●' => 'o',
        '·' => '.',
        '◊' => ':',
        '◤' | '◢' => '\\',
        '◥' | '◣' => '/',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '×' | '✗' => 'x',
        '╭' | '╮' | '╰' | '╯' | '✓' => '+',
        '○' | '…' | '¶' => '~',
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
