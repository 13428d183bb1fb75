//! The solution's source round the line that is about to run.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::replay::{Moment, Recording};
use crate::text::{clipped, wrap};
use crate::ui::View;
use crate::ui::lines::Lines;
use crate::ui::sections::draw_lines;
use crate::ui::styles::{self, BOLD, FAINT, PLAIN};

/// The rest of a longer line is cut.
const MOST_ROWS_OF_A_LINE: usize = 6;

pub(in crate::ui) fn draw_code(view: &View, index: usize, area: Rect, screen: &mut Frame) {
    let Some(recording) = super::recording(view.app) else { return };
    let Some(moment) = recording.moment(index) else { return };
    let listing = Listing::of(view, recording, area.width.into());
    // Once the function has returned, the line to look at matters more than the last one.
    let has_returned = index >= recording.steps.len() && recording.end.is_some();
    let named = super::named_lines(view).first().copied().filter(|_| has_returned);
    let middle = named.unwrap_or(moment.line);
    let whole = listing.whole(middle, Some(moment).filter(|moment| moment.line == middle));
    // It keeps to the lines that ran where it can, so that the code holds still.
    let rows = usize::from(area.height).saturating_sub(whole.len() - 1).max(1);
    let lowest_top = (listing.last.max(middle) + 1).saturating_sub(rows).max(1);
    let top = middle.saturating_sub(rows / 2).max(listing.first.min(middle)).min(lowest_top);
    let before = (top..middle).map(|number| listing.other(number));
    let after = (middle + 1..=recording.source.len()).map(|number| listing.other(number));
    let lines: Lines = before.chain(whole).chain(after).take(area.height.into()).collect();
    draw_lines(&lines, area, screen);
}

/// How the lines are laid out.
struct Listing<'a> {
    view: &'a View<'a>,
    recording: &'a Recording,
    /// From the line above the first that ran, which is mostly its `def`.
    first: usize,
    last: usize,
    /// The cells of a line's number, and of its code.
    digits: usize,
    room: usize,
    /// The indentation that all lines that ran have, as far as it must go for them to fit.
    left_out: usize,
    repeating: Vec<usize>,
}

fn indent(code: &str) -> usize {
    code.len() - code.trim_start_matches(' ').len()
}

impl<'a> Listing<'a> {
    fn of(view: &'a View, recording: &'a Recording, width: usize) -> Self {
        let ran = || recording.steps.iter().map(|step| step.line);
        let first = ran().min().unwrap_or(0).saturating_sub(1).max(1);
        let last = ran().max().unwrap_or(first);
        let digits = recording.source.len().to_string().len().max(2);
        let room = width.saturating_sub(digits + 1).max(1);
        let code = || ran().chain([first]).map(|number| recording.code(number));
        let overflow = code().map(str::len).max().unwrap_or(0).saturating_sub(room);
        let left_out = code().map(indent).min().unwrap_or(0).saturating_sub(1).min(overflow);
        let repeating = recording.repeating_lines().into_iter().collect();
        Self { view, recording, first, last, digits, room, left_out, repeating }
    }

    fn code(&self, number: usize) -> &str {
        let code = self.recording.code(number).trim_end();
        &code[indent(code).min(self.left_out)..]
    }

    fn margin(&self, number: usize, is_current: bool) -> Span<'static> {
        let is_named = super::named_lines(self.view).contains(&number);
        let marks = [(is_current, '►'), (is_named, '!'), (self.repeating.contains(&number), '│')];
        let mark = marks.into_iter().find(|mark| mark.0).map_or(' ', |mark| mark.1);
        let style = match mark {
            _ if is_named => styles::answer(self.view.theme),
            ' ' => FAINT,
            _ => BOLD,
        };
        Span::styled(format!("{number:0$}{mark}", self.digits), style)
    }

    /// The line whole, in as many rows as that takes, with how its test came out if it is running.
    fn whole(&self, number: usize, running: Option<&Moment>) -> Lines {
        let (code, style) = (self.code(number), styles::accent(self.view.theme));
        let fits = clipped(code, self.room) == code;
        let indent = if fits { indent(code) } else { indent(code).min(self.room / 4) };
        let text = clipped(code.trim_start(), MOST_ROWS_OF_A_LINE * self.room);
        let blank = || Span::raw(" ".repeat(self.digits + 1));
        let mut margin = Some(self.margin(number, running.is_some()));
        let mut row = |part: Span<'static>| {
            Line::from(vec![margin.take().unwrap_or_else(blank), " ".repeat(indent).into(), part])
        };
        let parts = wrap(&text, self.room - indent).into_iter();
        let mut lines: Lines = parts.map(|part| row(Span::styled(part, style))).collect();
        if let Some(test) = running.and_then(|moment| moment.test) {
            let outcome = Span::styled(if test { "True" } else { "False" }, BOLD);
            match lines.last_mut().filter(|last| last.width() + 6 < self.digits + self.room) {
                Some(last) => last.extend(["  ".into(), outcome]),
                None => lines.push(row(outcome)),
            }
        }
        lines
    }

    fn other(&self, number: usize) -> Line<'static> {
        let code = clipped(self.code(number), self.room);
        Line::from(vec![self.margin(number, false), Span::styled(code, PLAIN)])
    }
}
