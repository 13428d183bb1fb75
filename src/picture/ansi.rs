//! Cells as bytes for a terminal.
//!
//! The screen and printed boards share this writer. It sends only the attributes that change,
//! and lets a full row run on into the next, so that the terminal copies a long text as one line.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const RESET: &str = "\x1b[m";

/// The attributes that the terminal is writing with.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

impl Pen {
    fn write(&mut self, cell: &Cell, out: &mut String) {
        let wanted = Self { ink: cell.fg, paper: cell.bg, modifier: cell.modifier };
        if *self != wanted {
            out.push_str("\x1b[");
            let loses_color = wanted.ink == Color::Reset && self.ink != Color::Reset;
            if loses_color || !wanted.modifier.contains(self.modifier) {
                *self = Self::default();
                out.push_str("0;");
            }
            let added = wanted.modifier - self.modifier;
            for (modifier, code) in
                [(Modifier::BOLD, "1;"), (Modifier::DIM, "2;"), (Modifier::REVERSED, "7;")]
            {
                out.push_str(if added.contains(modifier) { code } else { "" });
            }
            for (layer, old, new) in [(38, self.ink, wanted.ink), (48, self.paper, wanted.paper)] {
                if let (Color::Indexed(entry), true) = (new, new != old) {
                    let _ = write!(out, "{layer};5;{entry};");
                }
            }
            out.pop();
            out.push('m');
            *self = wanted;
        }
        out.push_str(cell.symbol());
    }

    fn lift(self, out: &mut String) {
        if self != Self::default() {
            out.push_str(RESET);
        }
    }
}

/// The bytes that turn the screen `shown` into `next`; none if the two are the same.
pub(crate) fn changes(shown: &Buffer, next: &Buffer) -> String {
    let (mut out, mut pen, mut cursor) = (String::new(), Pen::default(), None);
    for (x, y, cell) in shown.diff(next) {
        let at = usize::from(y) * usize::from(next.area.width) + usize::from(x);
        if cursor != Some(at) {
            let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
        }
        pen.write(cell, &mut out);
        cursor = Some(at + cell.symbol().width());
    }
    pen.lift(&mut out);
    out
}

/// The buffer as lines of text, with its styles or without.
pub(super) fn lines(buffer: &Buffer, styled: bool) -> String {
    let mut out = String::new();
    for row in buffer.content.chunks(usize::from(buffer.area.width).max(1)) {
        let mut pen = Pen::default();
        for cell in row {
            if styled { pen.write(cell, &mut out) } else { out.push_str(cell.symbol()) }
        }
        pen.lift(&mut out);
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}
