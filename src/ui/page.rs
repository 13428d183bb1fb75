//! Texts that take the whole window, and scroll where they must.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::lines::{Lines, cells, paragraph};
use super::styles::{BOLD, FAINT, PLAIN};
use super::{footer, help, solution};
use crate::app::{App, Page};
use crate::text::clean;

/// The width of the help page's three columns with their frame.
const HELP_WIDTH: u16 = 80;
const TEXT_WIDTH: u16 = 110;

/// A page, laid out in a window.
struct Sheet {
    lines: Lines,
    block: Block<'static>,
    area: Rect,
}

impl Sheet {
    fn of(app: &App, page: &Page, window: Rect) -> Self {
        let room = Rect { height: window.height.saturating_sub(1), ..window };
        let framed = |title: &str, widest: u16, lines: &dyn Fn(u16) -> Lines| {
            let width = room.width.min(widest);
            let lines = lines(width.saturating_sub(4));
            let height = room.height.min(cells(lines.len() + 2));
            let area =
                Rect::new((room.width - width) / 2, (room.height - height) / 2, width, height);
            Self { lines, block: frame(title), area }
        };
        match page {
            Page::Help(_) => framed(help::TITLE, HELP_WIDTH, &|width| help::lines(app, width)),
            Page::Prints => {
                let (title, text) = solution::prints(app);
                framed(&title, TEXT_WIDTH, &|width| paragraph(&text, PLAIN, width))
            }
            Page::Copied(text) => {
                Self { lines: copied(text, window.width), block: Block::new(), area: room }
            }
        }
    }

    fn overflow(&self) -> usize {
        self.lines.len().saturating_sub(self.block.inner(self.area).height.into())
    }
}

fn frame(title: &str) -> Block<'static> {
    Block::bordered()
        .border_set(border::ROUNDED)
        .border_style(FAINT)
        .title(Line::styled(format!(" {} ", clean(title)), BOLD.not_dim()))
        .padding(Padding::horizontal(1))
}

/// The text from edge to edge, with nothing beside it that a selection would take along. It is
/// bold so that its spaces are sent too, which lets the terminal join its rows into lines.
fn copied(text: &str, width: u16) -> Lines {
    let mut lines = paragraph(
        "Sent to the terminal's clipboard. Some terminals ignore that: if nothing pastes, select it here.\n",
        PLAIN,
        width,
    );
    for line in text.lines() {
        let glyphs: Vec<_> = line.chars().collect();
        let rows = glyphs.chunks(usize::from(width).max(1));
        lines.extend(rows.map(|row| Span::styled(String::from_iter(row), BOLD).into()));
        lines.extend(glyphs.is_empty().then(Line::default));
    }
    lines
}

/// How far down the page can scroll.
pub(super) fn overflow(app: &App, page: &Page, window: Rect) -> usize {
    Sheet::of(app, page, window).overflow()
}

pub(super) fn draw(app: &App, page: &Page, top: usize, screen: &mut Frame) {
    let sheet = Sheet::of(app, page, screen.area());
    let (overflow, area) = (sheet.overflow(), sheet.area);
    let shown = sheet.lines.into_iter().skip(top.min(overflow)).take(area.height.into());
    screen.render_widget(Paragraph::new(shown.collect::<Lines>()).block(sheet.block), area);

    let (room, last_rank) = (Size::new(area.width, 1), (overflow > 0).into());
    let mut hints = footer::key_hints(app, room, room.width, last_rank).pop().unwrap_or_default();
    if !app.status.text.is_empty() {
        hints.push_span(clean(&app.status.text));
    } else if top < overflow {
        hints.push_span(format!("{} more lines", overflow - top));
    }
    let row = Rect { y: area.bottom(), height: 1, ..area }.inner(Margin::new(1, 0));
    screen.render_widget(hints, row);
}
