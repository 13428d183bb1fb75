//! Texts that take the whole window, and scroll where they must.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::lines::{self, BOLD, Lines, PLAIN, paragraph};
use super::{footer, help};
use crate::app::{App, Page};
use crate::picture::Theme;

const WIDEST: u16 = 96;

/// The page's lines, and the area that they scroll in.
fn content(app: &App, page: &Page, theme: Theme, window: Rect) -> (Lines, Rect) {
    let width = window.width.saturating_sub(1).min(WIDEST);
    let lines = match page {
        Page::Text(text) => paragraph(text, PLAIN, width),
        Page::Help => help::lines(app.puzzle, theme, width),
        Page::Copied(text) => {
            return (
                copied(text, window.width),
                Rect { height: window.height.saturating_sub(1), ..window },
            );
        }
    };
    let room = window.height.saturating_sub(1);
    let height = u16::try_from(lines.len()).unwrap_or(room).min(room);
    (lines, Rect::new((window.width - width).div_ceil(2), (room - height) / 2, width, height))
}

/// The text from edge to edge, with nothing beside it that a selection would take along.
fn copied(text: &str, width: u16) -> Lines {
    let mut lines = paragraph(
        "Sent to the terminal's clipboard. Some terminals ignore that: if nothing pastes, select it here.",
        BOLD,
        width,
    );
    lines.push(Line::default());
    for line in text.lines() {
        let glyphs: Vec<_> = line.chars().collect();
        lines.extend(
            glyphs.chunks(usize::from(width).max(1)).map(|row| Line::from(String::from_iter(row))),
        );
        lines.extend(glyphs.is_empty().then(Line::default));
    }
    lines
}

/// How far down the page can scroll.
pub(super) fn overflow(app: &App, page: &Page, theme: Theme, window: Rect) -> usize {
    let (lines, area) = content(app, page, theme, window);
    lines.len().saturating_sub(usize::from(area.height))
}

pub(super) fn draw(app: &App, page: &Page, top: usize, theme: Theme, buffer: &mut Buffer) {
    let window = buffer.area;
    let (lines, area) = content(app, page, theme, window);
    let overflow = lines.len().saturating_sub(usize::from(area.height));
    lines::draw(lines.into_iter().skip(top.min(overflow)), area, buffer);

    let mut hints = footer::hints(app, area.width, 1, u8::from(overflow > 0));
    if let Some(line) = hints.first_mut().filter(|_| top < overflow) {
        line.push_span(format!("  {} more lines", overflow - top));
    }
    lines::draw(hints, Rect { y: window.height.saturating_sub(1), height: 1, ..area }, buffer);
}
