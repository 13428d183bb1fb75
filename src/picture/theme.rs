//! The looks: colour or mono, and which characters may be used.

use ratatui::buffer::Buffer;

/// How meanings are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub color: bool,
    /// Whether the terminal has said that it can show any RGB colour.
    pub has_true_color: bool,
    pub glyphs: Glyphs,
}

/// What the terminal's font can be trusted to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    /// No block art and no diagonal arrowheads, as in the classic Windows console.
    Basic,
    All,
}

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

/// For a glyph that a terminal's font may not have.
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
