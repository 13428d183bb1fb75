//! The terminal: taking it over, drawing on it, and putting it back.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal};

use super::backend::Synchronized;
use super::pixels;

/// Whether the terminal is ours. It is global because the panic hook must reach it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Puts the terminal back. Every step is tried, and a second call does nothing.
pub(super) fn release() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, Print(pixels::farewell()));
        let _ = capture_mouse(false);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, Show);
        let _ = execute!(out, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Asks for presses and drags only: crossterm's own command would report every pointer move.
fn capture_mouse(on: bool) -> io::Result<()> {
    match (cfg!(windows), on) {
        (true, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        (false, true) => execute!(io::stdout(), Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h")),
        (false, false) => execute!(io::stdout(), Print("\x1b[?1006l\x1b[?1002l\x1b[?1000l")),
    }
}

/// The parts of a frame that can leave stray marks behind. When they change, the whole screen is
/// drawn again.
#[derive(PartialEq)]
struct Residue {
    /// The size of a cell in pixels, if it has images.
    images: Option<Size>,
    /// The cells with text whose width terminals disagree on.
    odd_cells: Vec<(usize, Cell)>,
}

impl Residue {
    fn of(buffer: &Buffer, images: Option<Size>) -> Self {
        // Latin, Greek, Cyrillic, punctuation, and the shapes that the board is drawn with.
        let is_plain = |glyph| matches!(glyph, ' '..='\u{2ff}' | '\u{370}'..='\u{52f}' | '\u{2010}'..='\u{25ff}' | '\u{2800}'..='\u{28ff}');
        let is_odd = |cell: &Cell| {
            let is_text = cell.diff_option == CellDiffOption::None;
            cell.symbol().len() > 1 && is_text && !cell.symbol().chars().all(is_plain)
        };
        let odd_cells = buffer.content.iter().enumerate().filter(|(_, cell)| is_odd(cell));
        Self { images, odd_cells: odd_cells.map(|(at, cell)| (at, cell.clone())).collect() }
    }

    fn outlasts(&self, next: &Self) -> bool {
        self.images != next.images || !next.odd_cells.starts_with(&self.odd_cells)
    }
}

/// The terminal while it is ours.
pub(super) struct Screen {
    terminal: Terminal<Synchronized>,
    /// Of the frame on show; `None` if what the terminal shows is unknown.
    residue: Option<Residue>,
    has_mouse: bool,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        let terminal = Terminal::new(Synchronized::default())?;
        let mut screen = Self { terminal, residue: None, has_mouse: false };
        screen.take_again()?;
        Ok(screen)
    }

    /// Takes the terminal after a stop, and has the next frame drawn whole.
    pub fn take_again(&mut self) -> io::Result<()> {
        release();
        TAKEN.store(true, Ordering::SeqCst);
        (self.residue, self.has_mouse) = (None, false);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        // The old Windows console has no such mode, and works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Has the next frame drawn whole.
    pub fn forget(&mut self) {
        self.residue = None;
    }

    /// Offers the text to the clipboard. The terminal never says whether it took it.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        // Only rows written in one go are joined when they are selected.
        self.forget();
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.has_mouse, on) == on { Ok(()) } else { capture_mouse(on) }
    }

    /// The window that the frame on show was laid out for.
    pub fn area(&mut self) -> Rect {
        self.terminal.get_frame().area()
    }

    /// Shows a frame. `render` returns the size of a cell in pixels if it has drawn images.
    pub fn draw(
        &mut self,
        mut render: impl FnMut(&mut Frame) -> Result<Option<Size>>,
    ) -> Result<()> {
        if self.residue.is_none() {
            self.terminal.backend_mut().bytes.clear();
            let area = self.area();
            self.terminal.resize(area)?;
        }
        let mut images = Ok(None);
        let frame = self.terminal.draw(|frame| images = render(frame))?;
        let residue = Residue::of(frame.buffer, images?);
        if self.residue.take().is_some_and(|old| old.outlasts(&residue)) {
            return self.draw(render);
        }
        self.residue = Some(residue);
        // After a panic in another thread, the frame would land in the user's shell.
        if TAKEN.load(Ordering::SeqCst) {
            self.terminal.backend_mut().send()?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}
