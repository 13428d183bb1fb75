//! The row that explains the board's marks.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::lines::cells;
use super::{View, heat};
use crate::app::Quiz;
use crate::picture::cells::sample;
use crate::picture::legend::{self, Entry, Sample};

const SAMPLE_WIDTH: u16 = 3;

fn entries(view: &View) -> Vec<Entry> {
    if !view.heat.is_empty() {
        return heat::legend(view);
    }
    if view.app.quiz.as_ref().is_some_and(Quiz::is_asking) {
        return legend::of_marks(&view.picture);
    }
    [legend::of_marks(&view.picture), legend::of_puzzle(view.position.puzzle())].concat()
}

/// Draws as many entries as fit, and returns where their samples are.
pub(super) fn draw(view: &View, row: Rect, screen: &mut Frame) -> Vec<(Rect, Sample)> {
    let (mut left, mut samples) = (row.x, Vec::new());
    for (shown, meaning) in entries(view) {
        let words = if meaning.is_empty() { String::new() } else { format!(" {meaning}") };
        let area = Rect::new(left, row.y, SAMPLE_WIDTH, 1);
        let beside = Rect::new(area.right(), row.y, cells(words.len()), 1);
        if beside.right() > row.right() {
            break;
        }
        left = beside.right() + if words.is_empty() { 1 } else { 2 };
        screen.render_widget(sample(shown, view.theme), area);
        screen.render_widget(Span::raw(words), beside);
        samples.push((area, shown));
    }
    samples
}
