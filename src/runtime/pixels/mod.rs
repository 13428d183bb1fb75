//! The pixel board: whether to use it, and laying it on a frame. Nothing else knows of images.

mod probe;
mod tiles;

use std::env;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use self::probe::{Probe, ProbeStage};
use self::tiles::Tiles;
pub(super) use self::tiles::farewell;
use crate::picture::{Glyphs, Theme};
use crate::ui::Scene;

/// How long the first frame waits for the terminal's replies. Later ones still count.
const PATIENCE: Duration = Duration::from_millis(250);
/// A larger cell is a misreport that would only cost memory.
const LARGEST_CELL: u16 = 255;

/// Which board the user asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Graphics {
    /// Pixels in the terminals that are known to show them well
    #[default]
    Auto,
    /// Pixels in any terminal that says it can show them
    Pixels,
    /// Characters only
    Text,
}

pub(super) struct Pixels {
    graphics: Graphics,
    theme: Theme,
    probe: Probe,
    /// Whether to use pixels if the terminal can show them.
    is_wanted: bool,
    /// Whether the user has asked for pixels by flag or key, and has not been told the outcome.
    owes_answer: bool,
    deadline: Option<Instant>,
    tiles: Option<Tiles>,
}

fn send(queries: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(queries.as_bytes())?;
    out.flush()
}

/// A cell's size, if the window reports its own in pixels.
fn window_cell() -> Option<Size> {
    let window = terminal::window_size().ok()?;
    let each = |pixels: u16, cells| {
        pixels.checked_div(cells).filter(|size| (1..=LARGEST_CELL).contains(size))
    };
    Some(Size::new(each(window.width, window.columns)?, each(window.height, window.rows)?))
}

fn is_in_multiplexer() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("TMUX") || is_set("STY") || term.starts_with("tmux") || term.starts_with("screen")
}

impl Pixels {
    /// Sends the queries, if any are due. The terminal must be in raw mode.
    pub fn start(graphics: Graphics, theme: Theme) -> io::Result<Self> {
        let owes_answer = graphics == Graphics::Pixels;
        let is_wanted = owes_answer || (graphics == Graphics::Auto && theme.color);
        let probe = Probe::default();
        let mut pixels =
            Self { graphics, theme, probe, is_wanted, owes_answer, deadline: None, tiles: None };
        pixels.ask()?;
        Ok(pixels)
    }

    fn ask(&mut self) -> io::Result<()> {
        let trusts = self.graphics == Graphics::Pixels;
        let is_possible = cfg!(unix) && self.theme.glyphs == Glyphs::All;
        let is_likely = || window_cell().is_some() && !is_in_multiplexer();
        if self.is_wanted
            && self.probe.stage == ProbeStage::Unasked
            && is_possible
            && (trusts || is_likely())
        {
            let queries;
            (self.probe, queries) = Probe::start(trusts);
            self.deadline = Some(Instant::now() + PATIENCE);
            send(queries)?;
        }
        Ok(())
    }

    /// Until when a frame should wait, so that the text board does not flash up first.
    pub const fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub const fn give_up(&mut self) {
        self.deadline = None;
    }

    pub fn hear(&mut self, reply: &str) -> io::Result<()> {
        let queries = self.probe.hear(reply);
        self.deadline.take_if(|_| self.probe.stage == ProbeStage::Done);
        send(queries)
    }

    /// Goes over to the other board.
    pub fn switch(&mut self) -> io::Result<()> {
        self.is_wanted = self.tiles.is_none();
        self.owes_answer = self.is_wanted;
        self.ask()
    }

    /// The window has changed, and perhaps the font with it.
    pub fn resized(&mut self) -> io::Result<()> {
        send(if self.probe.protocol().is_some() { probe::CELL_SIZE } else { "" })
    }

    /// A cell's size in pixels, if the next frame is to have the pixel board.
    pub fn cell(&mut self) -> Option<Size> {
        let protocol = self.probe.protocol().filter(|_| self.is_wanted);
        let wanted =
            protocol.and_then(|protocol| Some((protocol, self.probe.cell.or_else(window_cell)?)));
        if self.tiles.as_ref().map(|tiles| tiles.cell) != wanted.map(|wanted| wanted.1) {
            self.tiles = wanted.map(|(protocol, cell)| Tiles::new(protocol, self.theme, cell));
        }
        self.tiles.as_ref().map(|tiles| tiles.cell)
    }

    /// Why the user does not get the pixels that they asked for. It is said once.
    pub fn refusal(&mut self) -> Option<&'static str> {
        if self.deadline.is_some()
            || !std::mem::take(&mut self.owes_answer)
            || self.cell().is_some()
        {
            return None;
        }
        Some(match self.graphics {
            _ if self.theme.glyphs == Glyphs::Ascii => "The ASCII look has no pixel board.",
            Graphics::Pixels => "This terminal reports no way to show images.",
            Graphics::Auto | Graphics::Text => {
                "This terminal is not known to show images. --graphics pixels tries anyway."
            }
        })
    }

    /// Fills in the scene's images.
    pub fn paint(&mut self, scene: Scene, screen: &mut Buffer) -> anyhow::Result<()> {
        self.tiles.as_mut().map_or(Ok(()), |tiles| tiles.paint(scene, screen))
    }
}
