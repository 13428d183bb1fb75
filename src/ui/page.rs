//! Texts that take the whole window, and scroll where they must.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::lines::{self, Lines};
use super::{footer, help};
use crate::app::{App, Page};
use crate::picture::Theme;

const WIDEST: u16 = 96;

/// The page's lines, and the area that they scroll in.
fn content(app: &App, page: &Page, theme: Theme, window: Rect) -> (Lines, Rect) {
    let width = window.width.saturating_sub(1).min(WIDEST);
    let lines = match page {
        Page::Help => help::lines(app.puzzle, theme, width),
    };
    let room = window.height.saturating_sub(1);
    let height = u16::try_from(lines.len()).unwrap_or(room).min(room);
    (lines, Rect::new((window.width - width).div_ceil(2), (room - height) / 2, width, height))
}

/// How far down the page can scroll.
pub(super) fn overflow(app: &App, page: &Page, theme: Theme, window: Rect) -> usize {
    let (lines, area) = content(app, page, theme, window);
    lines.len() - usize::from(area.height)
}

pub(super) fn draw(app: &App, page: &Page, top: usize, theme: Theme, buffer: &mut Buffer) {
    let window = buffer.area;
    let (lines, area) = content(app, page, theme, window);
    let overflow = lines.len() - usize::from(area.height);
    lines::draw(lines.into_iter().skip(top.min(overflow)), area, buffer);

    let mut hints = footer::hints(app, area.width, 1);
    if let Some(line) = hints.first_mut().filter(|_| top < overflow) {
        line.push_span(format!("  {} more lines", overflow - top));
    }
    lines::draw(hints, Rect { y: window.height.saturating_sub(1), height: 1, ..area }, buffer);
}
