//! The terminal: taking it over, drawing on it, and putting it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::picture::ansi;

/// Beyond this, a window's size is a misreport that would only cost memory.
const LARGEST: (u16, u16) = (1000, 500);

/// Whether the terminal is ours. It is global because the panic hook must reach it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Puts the terminal back. Every step is tried, and a second call does nothing.
pub(super) fn release() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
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

/// The terminal while it is ours.
#[derive(Default)]
pub(super) struct Screen {
    /// What the terminal shows, if we know.
    shown: Option<Buffer>,
    has_mouse: bool,
}

impl Screen {
    /// Takes the terminal, or takes it again after a stop, and has the next frame drawn whole.
    pub fn take(&mut self) -> io::Result<()> {
        release();
        TAKEN.store(true, Ordering::SeqCst);
        (self.shown, self.has_mouse) = (None, false);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        // The old Windows console has no such mode, and works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Has the next frame drawn whole.
    pub fn forget(&mut self) {
        self.shown = None;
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
    pub fn shown_area(&self) -> Rect {
        self.shown.as_ref().map_or(Rect::ZERO, |shown| shown.area)
    }

    pub fn window() -> io::Result<Rect> {
        let (width, height) = terminal::size()?;
        Ok(Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)))
    }

    /// Shows the frame, in one write; in none if it is the one on show.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let opening = bytes.len();
        let shown = if let Some(shown) = self.shown.take().filter(|shown| shown.area == frame.area)
        {
            shown
        } else {
            queue!(bytes, Clear(ClearType::All))?;
            Buffer::empty(frame.area)
        };
        bytes.extend(ansi::changes(&shown, &frame).bytes());
        self.shown = Some(frame);
        if bytes.len() > opening {
            queue!(bytes, EndSynchronizedUpdate)?;
            let mut out = io::stdout().lock();
            out.write_all(&bytes)?;
            out.flush()?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}
