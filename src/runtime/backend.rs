//! ratatui's crossterm back end, with what it lacks: a frame goes out in one synchronized write,
//! and in none if nothing changed.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

/// Beyond this, a window's size is a misreport that would only cost memory.
const LARGEST: Size = Size::new(1000, 500);

#[derive(Default)]
pub(super) struct Synchronized {
    /// The frame so far.
    pub bytes: Vec<u8>,
    /// Where the last frame has left the terminal's cursor.
    cursor: Option<Position>,
}

impl Synchronized {
    const fn inner(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.bytes)
    }

    /// Sends the frame to the terminal.
    pub fn send(&mut self) -> io::Result<()> {
        if self.bytes.is_empty() {
            return Ok(());
        }
        let mut whole = Vec::with_capacity(self.bytes.len() + 16);
        queue!(whole, BeginSynchronizedUpdate)?;
        whole.append(&mut self.bytes);
        queue!(whole, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&whole)?;
        out.flush()
    }
}

impl Backend for Synchronized {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut content = content.peekable();
        if content.peek().is_none() {
            return Ok(());
        }
        // Where plain text runs on from one row's end to the next row's start, the inner back end
        // is told that the row goes on. It then sends no cursor move, the terminal wraps the text
        // itself, and a selection of it is one line.
        let width = terminal::size()?.0;
        let mut next: Option<(Position, Position)> = None;
        let run_on = content.map(|(x, y, cell)| {
            let told = next
                .filter(|next| next.0 == Position::new(x, y))
                .map_or(Position::new(x, y), |next| next.1);
            let following =
                if x + 1 == width { Position::new(0, y + 1) } else { Position::new(x + 1, y) };
            next = (cell.symbol().len() == 1)
                .then_some((following, Position::new(told.x.saturating_add(1), told.y)));
            (told.x, told.y, cell)
        });
        self.inner().draw(run_on)
    }

    /// The cursor is hidden for as long as the terminal is ours, as it would blot the piece under it.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// The reply to this query would go to the input thread.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let position = position.into();
        let is_there = self.cursor.replace(position) == Some(position) && self.bytes.is_empty();
        if is_there { Ok(()) } else { self.inner().set_cursor_position(position) }
    }

    fn clear(&mut self) -> io::Result<()> {
        self.inner().clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.inner().clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        let (width, height) = terminal::size()?;
        Ok(Size::new(width.min(LARGEST.width), height.min(LARGEST.height)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.inner().window_size()
    }

    /// Nothing goes out before [`Self::send`].
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
