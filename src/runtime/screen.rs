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
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal};

use super::backend::Synchronized;
use super::leftovers::Leftovers;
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

/// The terminal while it is ours.
pub(super) struct Screen {
    terminal: Terminal<Synchronized>,
    /// Of the frame on show; `None` if what the terminal shows is unknown.
    leftovers: Option<Leftovers>,
    has_mouse: bool,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        let terminal = Terminal::new(Synchronized::default())?;
        let mut screen = Self { terminal, leftovers: None, has_mouse: false };
        screen.take_again()?;
        Ok(screen)
    }

    /// Takes the terminal after a stop, and has the next frame drawn whole.
    pub fn take_again(&mut self) -> io::Result<()> {
        release();
        TAKEN.store(true, Ordering::SeqCst);
        (self.leftovers, self.has_mouse) = (None, false);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        // The old Windows console has no such mode, and works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Has the next frame drawn whole.
    pub fn forget(&mut self) {
        self.leftovers = None;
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
        if self.leftovers.is_none() {
            self.terminal.backend_mut().bytes.clear();
            let area = self.area();
            self.terminal.resize(area)?;
        }
        let mut images = Ok(None);
        let frame = self.terminal.draw(|frame| {
            images = render(frame);
            self.leftovers.iter().for_each(|old| old.wipe_slivers(frame.buffer_mut()));
        })?;
        let leftovers = Leftovers::of(frame.buffer, images?);
        if self.leftovers.take().is_some_and(|old| old.needs_full_redraw(&leftovers)) {
            return self.draw(render);
        }
        self.leftovers = Some(leftovers);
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
