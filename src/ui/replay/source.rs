//! The solution's source round one line.

use ratatui::text::{Line, Span};

use crate::replay::Recording;
use crate::text::clipped;
use crate::ui::View;
use crate::ui::lines::{Lines, at_most, labelled, paragraph};
use crate::ui::sections::{Rank, Section};
use crate::ui::styles::{BOLD, FAINT, PLAIN};

/// The rest of a longer line is cut.
const MOST_ROWS_OF_A_LINE: usize = 4;
/// A narrower panel has the current line alone.
const NARROWEST: u16 = 24;
/// A narrower panel indents by one cell for each level, and a wider one by two.
const ROOMY: u16 = 44;

pub(super) struct Excerpt {
    before: Lines,
    current: Lines,
    after: Lines,
}

impl Excerpt {
    /// About `rows` rows, which stay within the lines that ran where they can.
    pub fn of(view: &View, recording: &Recording, line: usize, rows: usize) -> Self {
        let listing = Listing::of(view, recording);
        let current = listing.current(line);
        if view.width < NARROWEST {
            return Self { before: Lines::new(), current, after: Lines::new() };
        }
        let rows = rows.saturating_sub(current.len() - 1).max(1);
        let lowest_top = (listing.last + 1).saturating_sub(rows).max(listing.first);
        let top = line.saturating_sub(rows / 2).clamp(listing.first, lowest_top);
        let bottom = (top + rows - 1).min(recording.source.len());
        Self {
            before: (top..line).map(|number| listing.other(number)).collect(),
            current,
            after: (line + 1..=bottom).map(|number| listing.other(number)).collect(),
        }
    }

    pub const fn height(&self) -> usize {
        self.before.len() + self.current.len() + self.after.len()
    }

    /// The current line stays, whatever else must go.
    pub fn section(self) -> Section {
        Section::in_column(0)
            .with(Rank::Reason, self.before)
            .with(Rank::Answer, self.current)
            .with(Rank::Reason, self.after)
    }

    /// All of it gives way to words.
    pub fn background(self) -> Section {
        Section::in_column(0).with(Rank::Context, [self.before, self.current, self.after].concat())
    }
}

/// How the lines that ran are laid out.
struct Listing<'a> {
    view: &'a View<'a>,
    recording: &'a Recording,
    /// From the line above the first that ran, which is mostly its `def`.
    first: usize,
    last: usize,
    /// The depths of indentation among them, in order.
    indents: Vec<usize>,
    repeating: Vec<usize>,
}

fn indent(code: &str) -> usize {
    code.len() - code.trim_start_matches([' ', '\t']).len()
}

impl<'a> Listing<'a> {
    fn of(view: &'a View, recording: &'a Recording) -> Self {
        let ran = || recording.steps.iter().map(|step| step.line);
        let first = ran().min().unwrap_or(0).saturating_sub(1).max(1);
        let last = ran().max().unwrap_or(first);
        let code = (first..=last).map(|number| recording.code(number));
        let mut indents: Vec<_> = code.filter(|code| !code.trim().is_empty()).map(indent).collect();
        indents.sort_unstable();
        indents.dedup();
        let repeating = recording.repeating_lines().into_iter().collect();
        Self { view, recording, first, last, indents, repeating }
    }

    /// The line's number, a mark and its indentation.
    fn margin(&self, number: usize, mark: char) -> String {
        let digits = self.recording.source.len().to_string().len();
        let level = self.indents.partition_point(|&it| it < indent(self.recording.code(number)));
        let step = 1 + usize::from(self.view.width >= ROOMY);
        let cells = (level * step).min(usize::from(self.view.width / 3));
        format!("{number:digits$}{mark}{:cells$}", "")
    }

    fn current(&self, number: usize) -> Lines {
        let (style, width) = (self.view.theme.accent(), self.view.width);
        let code =
            clipped(self.recording.code(number).trim(), MOST_ROWS_OF_A_LINE * usize::from(width));
        let lines = if width < NARROWEST {
            paragraph(&format!("{number}► {code}"), style, width)
        } else {
            labelled(Span::styled(self.margin(number, '►'), BOLD), &code, style, width)
        };
        at_most(lines, MOST_ROWS_OF_A_LINE)
    }

    fn other(&self, number: usize) -> Line<'static> {
        let repeats = self.repeating.contains(&number);
        let margin = Span::styled(self.margin(number, if repeats { '│' } else { ' ' }), FAINT);
        let room = usize::from(self.view.width).saturating_sub(margin.width());
        let code = clipped(self.recording.code(number).trim(), room);
        Line::from(vec![margin, Span::styled(code, if repeats { BOLD } else { PLAIN })])
    }
}
