//! Styled lines that fit a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::styles::PLAIN;
use crate::text::wrap;

pub(super) type Lines = Vec<Line<'static>>;

pub(super) fn paragraph(text: &str, style: Style, width: u16) -> Lines {
    labelled(Span::raw(""), text, style, width)
}

/// The text after a label, with its further lines indented to match. Where that would break
/// words in two, the label has a line of its own.
pub(super) fn labelled(label: Span<'static>, text: &str, style: Style, width: u16) -> Lines {
    const LONGEST_WORD: usize = "down-right;".len();
    let indent = label.width();
    if indent > 0 && indent + LONGEST_WORD.min(text.len()) > width.into() {
        return [vec![label.into()], paragraph(text, style, width)].concat();
    }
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

/// A label and a text in a highlighted box. In a narrow panel the label has a line of its own.
pub(super) fn badge(label: &'static str, text: &str, style: Style, width: u16) -> Lines {
    const NARROW: u16 = 24;
    let (lines, margin) = if width < NARROW {
        (paragraph(&format!("{label}{text}"), PLAIN, width), "")
    } else {
        (labelled(Span::raw(label), text, PLAIN, width - 2), " ")
    };
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let padded =
        |line: &Line| format!("{margin}{line}{}{margin}", " ".repeat(widest - line.width()));
    lines.iter().map(|line| Span::styled(padded(line), style).into()).collect()
}

/// The first `most` lines. Where that cuts the text, the last ends in dots.
pub(super) fn at_most(mut lines: Lines, most: usize) -> Lines {
    if lines.len() > most {
        lines.truncate(most);
        let last = lines.last_mut().and_then(|line| line.spans.last_mut());
        if let Some(text) = last.map(|span| span.content.to_mut()) {
            text.truncate(text.rfind(' ').unwrap_or(0));
            text.push_str(" …");
        }
    }
    lines
}

/// How many rows or cells that is.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
