//! The panel's frame: titled sections, one under another, cut down to the rows that there are.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Spacing};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding};

use super::lines::{BOLD, FAINT, Lines, cells};
use crate::text::clean;

pub(super) struct Section {
    title: String,
    /// Lines that stay or go together, each group with its rank. Where room is short, the highest
    /// ranks go first, and rank 0 stays.
    groups: Vec<(u8, Lines)>,
}

impl Section {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), groups: Vec::new() }
    }

    pub fn with(mut self, rank: u8, lines: Lines) -> Self {
        self.groups.extend((!lines.is_empty()).then_some((rank, lines)));
        self
    }

    /// With an empty line under the lines so far, if there are any.
    pub fn gap(self, rank: u8) -> Self {
        if self.groups.is_empty() { self } else { self.with(rank, vec![Line::default()]) }
    }

    fn height(&self) -> u16 {
        cells(self.groups.iter().map(|group| group.1.len()).sum())
    }
}

/// The width of the text in a panel of this area.
pub(super) const fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(4)
}

/// A frame with a title.
pub(super) fn frame(title: &str) -> Block<'static> {
    Block::bordered()
        .border_set(border::ROUNDED)
        .border_style(FAINT)
        .title(Line::styled(format!(" {} ", clean(title)), BOLD.not_dim()))
        .padding(Padding::horizontal(1))
}

/// Draws the sections. One that has lost all its lines is left out, except the last, whose title
/// then moves into the frame's bottom edge. Spare rows go to the section before the last.
pub(super) fn draw(mut sections: Vec<Section>, area: Rect, screen: &mut Frame) {
    fit(&mut sections, area.height);
    if height(&sections) > area.height {
        return draw_unframed(sections, area, screen);
    }
    let edge = sections.pop_if(|last| last.groups.is_empty());
    let stretched = sections.len().saturating_sub(if edge.is_some() { 1 } else { 2 });
    let heights = sections.iter().enumerate().map(|(index, section)| {
        if index == stretched {
            Constraint::Fill(1)
        } else {
            Constraint::Length(section.height() + 2)
        }
    });
    let areas = Layout::vertical(heights).spacing(Spacing::Overlap(1)).split(area);
    for (section, &own) in sections.into_iter().zip(areas.iter()) {
        let mut block = frame(&section.title);
        if own.y > area.y {
            block =
                block.border_set(border::Set {
                    top_left: "├", top_right: "┤", ..border::ROUNDED
                });
        }
        if let Some(edge) = edge.as_ref().filter(|_| own.bottom() == area.bottom()) {
            block = block.title_bottom(Line::styled(format!(" {} ", edge.title), BOLD.not_dim()));
        }
        let rows = block.inner(own).rows();
        screen.render_widget(block, own);
        for (line, row) in section.groups.into_iter().flat_map(|group| group.1).zip(rows) {
            screen.render_widget(line, row);
        }
    }
}

/// Where even the lines that must stay have no room in a frame, the frame goes. The last title
/// follows them, if a row is left.
fn draw_unframed(sections: Vec<Section>, area: Rect, screen: &mut Frame) {
    let title = sections.last().map(|last| Line::styled(clean(&last.title), BOLD));
    let lines = sections.into_iter().flat_map(|section| section.groups).flat_map(|group| group.1);
    for (line, row) in lines.chain(title).zip(area.inner(Margin::new(2, 0)).rows()) {
        screen.render_widget(line, row);
    }
}

/// The rows that the sections take in their frame.
fn height(sections: &[Section]) -> u16 {
    let filled = sections.iter().filter(|section| !section.groups.is_empty());
    filled.fold(1, |rows, section| rows.saturating_add(section.height() + 1))
}

fn fit(sections: &mut Vec<Section>, room: u16) {
    loop {
        let last = sections.pop();
        sections.retain(|section| !section.groups.is_empty());
        sections.extend(last);
        let ranks = sections.iter().flat_map(|section| &section.groups).map(|group| group.0);
        let Some(worst) = ranks.max().filter(|&rank| rank > 0 && height(sections) > room) else {
            return;
        };
        for section in &mut *sections {
            section.groups.retain(|group| group.0 != worst);
        }
    }
}
