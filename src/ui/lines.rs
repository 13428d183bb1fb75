//! Styled lines that fit a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::wrap;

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
            let start = label.take().unwrap_or_else(|| " ".repeat(indent).into());
            Line::from(vec![start, Span::styled(line, style)])
        })
        .collect()
}

/// The text after a highlighted word and a space.
pub(super) fn flagged(flag: Span<'static>, text: &str, style: Style, width: u16) -> Lines {
    let mut lines = labelled(Span::raw(" ".repeat(flag.width() + 1)), text, style, width);
    if let Some(first) = lines.first_mut() {
        first.spans.splice(..1, [flag, Span::raw(" ")]);
    }
    lines
}

/// A label and a text in a highlighted box of the whole width.
pub(super) fn badge(label: &'static str, text: &str, style: Style, width: u16) -> Lines {
    let inner = width.saturating_sub(1);
    let padded = |line: &Line| {
        format!(" {line}{}", " ".repeat(usize::from(inner).saturating_sub(line.width())))
    };
    let lines = labelled(Span::raw(label), text, PLAIN, inner);
    lines.iter().map(|line| Span::styled(padded(line), style).into()).collect()
}

/// The first `most` lines. Where that cuts the text, the last says so.
pub(super) fn at_most(mut lines: Lines, most: usize) -> Lines {
    if lines.len() > most {
        lines.truncate(most.saturating_sub(1));
        lines.push("…".into());
    }
    lines
}

/// How many rows or cells that is.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
