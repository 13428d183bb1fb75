//! The panel's parts, one under another, cut down to the rows that there are.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::layout::Panel;
use super::lines::{Lines, cells};

/// How much some lines matter. Where room is short, the last rank here goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// It stays whole, whatever else must go.
    Answer,
    Verdict,
    Reason,
    Detail,
    Context,
    /// The empty line between two sections.
    Gap,
    Background,
}

/// Lines about one thing.
pub(super) struct Section {
    /// Which of a wide panel's columns it belongs in.
    column: u16,
    groups: Vec<Group>,
}

/// Lines that stay or go together.
struct Group {
    rank: Rank,
    lines: Lines,
}

impl Section {
    pub const fn in_column(column: u16) -> Self {
        Self { column, groups: Vec::new() }
    }

    pub fn with(mut self, rank: Rank, lines: Lines) -> Self {
        self.groups.push(Group { rank, lines });
        self
    }

    pub fn height(&self) -> usize {
        self.height_down_to(Rank::Background)
    }

    fn height_down_to(&self, rank: Rank) -> usize {
        self.groups.iter().filter(|group| group.rank <= rank).map(|group| group.lines.len()).sum()
    }
}

/// All that the panel shows.
pub(super) struct Sections {
    pub all: Vec<Section>,
    /// What stands at the bottom of the first column, where it holds still.
    pub foot: Lines,
}

impl Sections {
    /// The rows that the answer needs.
    pub fn least_height(&self) -> u16 {
        cells(self.all.iter().map(|section| section.height_down_to(Rank::Answer)).sum())
    }

    /// The rows that the first of so many columns needs down to a rank, with the gaps.
    pub fn needed_height(&self, columns: u16, least: Rank) -> usize {
        let in_first = self.all.iter().filter(|section| section.column == 0 || columns == 1);
        let heights = in_first.map(|section| section.height_down_to(least));
        heights.filter(|&rows| rows > 0).map(|rows| rows + 1).sum::<usize>().saturating_sub(1)
    }

    /// Puts a message over the foot, or where one column has no room for both, in its place.
    pub fn add_to_foot(&mut self, mut message: Lines, height: u16) {
        if self.needed_height(1, Rank::Reason) + message.len() + self.foot.len() + 2
            <= height.into()
        {
            message.push(Line::default());
            message.append(&mut self.foot);
        }
        self.foot = message;
    }

    pub fn draw(mut self, panel: Panel, screen: &mut Frame) {
        let foot = cells(self.foot.len());
        let foot = if self.least_height() + foot <= panel.area.height { foot } else { 0 };
        let room = |column| panel.area.height - if column == 0 { foot } else { 0 };
        let holds_all = |last: &u16| {
            (0..=*last).all(|index| {
                let here = self.all.iter().filter(|section| section.column.min(*last) == index);
                let heights = here.map(Section::height).filter(|&height| height > 0);
                heights.map(|height| height + 1).sum::<usize>() <= usize::from(room(index)) + 1
            })
        };
        // The fewer columns, the nearer the texts are to the board and to each other.
        let last = (0..panel.columns).find(holds_all).unwrap_or(panel.columns - 1);
        for index in 0..=last {
            let area = Rect { height: room(index), ..panel.column(index) };
            if index == 0 {
                draw_lines(&self.foot, Rect { y: area.bottom(), height: foot, ..area }, screen);
            }
            let is_here = |section: &mut Section| section.column.min(last) == index;
            let sections = self.all.extract_if(.., is_here).collect();
            draw_lines(&fit(sections, area.height.into()), area, screen);
        }
    }
}

pub(super) fn draw_lines(lines: &[Line], area: Rect, screen: &mut Frame) {
    for (line, row) in lines.iter().zip(area.rows()) {
        screen.render_widget(line, row);
    }
}

/// The sections' lines. Groups are let in by rank, each if it still fits whole.
fn fit(sections: Vec<Section>, mut room: usize) -> Lines {
    let mut groups = Vec::new();
    for (number, section) in sections.into_iter().enumerate() {
        let filled = section.groups.into_iter().filter(|group| !group.lines.is_empty());
        groups.extend(filled.map(|group| (number, group)));
    }
    let mut by_rank: Vec<_> = (0..groups.len()).collect();
    by_rank.sort_by_key(|&index| groups[index].1.rank);
    let (mut kept, mut shown_sections) = (Vec::new(), Vec::new());
    for index in by_rank {
        let (number, Group { rank, lines }) = &groups[index];
        let is_new_section = !shown_sections.contains(number);
        let gaps =
            if *rank > Rank::Gap { shown_sections.len() + usize::from(is_new_section) } else { 0 };
        if lines.len() + gaps <= room || *rank == Rank::Answer {
            room = room.saturating_sub(lines.len());
            kept.push(index);
            shown_sections.extend(is_new_section.then_some(*number));
        }
    }
    kept.sort_unstable();
    let mut lines = Lines::new();
    for section in kept.chunk_by(|&one, &next| groups[one].0 == groups[next].0) {
        if !lines.is_empty() && room + 1 >= shown_sections.len() {
            lines.push(Line::default());
        }
        lines.extend(section.iter().flat_map(|&index| groups[index].1.lines.clone()));
    }
    lines
}
