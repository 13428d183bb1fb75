//! Building styled lines that fit a width, and blocks of them that fit a height.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::picture::text::wrap;

pub(super) type Lines = Vec<Line<'static>>;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();

pub(super) fn paragraph(text: &str, style: Style, width: u16) -> Lines {
    labelled(Span::raw(""), text, style, width)
}

/// The text after a label, with its further lines indented to match.
pub(super) fn labelled(label: Span<'static>, text: &str, style: Style, width: u16) -> Lines {
    let indent = label.width();
    let mut label = Some(label);
    let lines = wrap(text, usize::from(width).saturating_sub(indent).max(1)).into_iter();
    lines
        .map(|line| {
            Line::from(vec![
                label.take().unwrap_or_else(|| " ".repeat(indent).into()),
                Span::styled(line, style),
            ])
        })
        .collect()
}

/// Items side by side, on as many lines as they need.
pub(super) fn flow(items: impl IntoIterator<Item = Line<'static>>, width: u16) -> Lines {
    let mut lines = Lines::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= usize::from(width) => {
                line.push_span("  ");
                line.spans.extend(item.spans);
            }
            _ => lines.push(item),
        }
    }
    lines
}

/// Lines that stay or go together. Where room is short, the highest ranks go first.
pub(super) struct Block {
    pub rank: u8,
    pub lines: Lines,
}

impl Block {
    pub const fn new(rank: u8, lines: Lines) -> Self {
        Self { rank, lines }
    }

    /// An empty line.
    pub fn gap(rank: u8) -> Self {
        Self::new(rank, vec![Line::default()])
    }

    /// This block under an empty line, unless it has no lines.
    pub fn spaced(mut self) -> Self {
        if !self.lines.is_empty() {
            self.lines.insert(0, Line::default());
        }
        self
    }
}

/// The lines of as many blocks as fit in `height`, in their given order.
pub(super) fn fit(mut blocks: Vec<Block>, height: u16) -> Lines {
    while blocks.iter().map(|block| block.lines.len()).sum::<usize>() > usize::from(height) {
        match blocks.iter().enumerate().max_by_key(|(_, block)| block.rank) {
            Some((index, block)) if block.rank > 0 => blocks.remove(index),
            _ => break,
        };
    }
    blocks.into_iter().flat_map(|block| block.lines).collect()
}

/// Draws the lines from the top of `area`, in place of whatever was there.
pub(super) fn draw(
    lines: impl IntoIterator<Item = Line<'static>>,
    area: Rect,
    buffer: &mut Buffer,
) {
    for (line, row) in lines.into_iter().zip(area.intersection(buffer.area).rows()) {
        for cell in row.positions() {
            buffer[cell].reset();
        }
        line.render(row, buffer);
    }
}
