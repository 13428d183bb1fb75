//! The panel during a trace.

use ratatui::text::{Line, Span};

use super::lines::{BOLD, PLAIN, badge, paragraph};
use super::sections::Section;
use super::{View, panel};
use crate::solver::trace::{Phase, Step};
use crate::words;

pub(super) fn sections(view: &View, steps: &[Step], index: usize) -> Vec<Section> {
    let Some(step) = steps.get(index) else { return Vec::new() };
    let (puzzle, width) = (view.position.puzzle(), view.width);
    let room = usize::from(width).saturating_sub(1);
    let code = puzzle.rules().pseudocode.iter().map(|&(phase, text)| {
        let (mark, style) =
            if phase == Some(step.phase) { ('►', view.theme.accent()) } else { (' ', PLAIN) };
        Span::styled(format!("{mark}{text:room$}"), style).into()
    });
    let direction = step.ray.map_or(String::new(), |ray| {
        format!("{}: (dr, dc) = {:?}", ray.direction, ray.direction.delta())
    });
    let why = paragraph(&words::step(&view.position, step), PLAIN, width);
    // Keeps the lines below still from step to step.
    let padding = vec![Line::default(); 2_usize.saturating_sub(why.len())];
    let label = if step.phase == Phase::Done { "Answer: " } else { "So far: " };
    let so_far = step.answer(puzzle, &view.analysis.rays).to_string();
    let mut sections = vec![
        Section::new("Trace").with(3, code.collect()),
        Section::new(format!("Step {} of {}", index + 1, steps.len()))
            .with(2, paragraph(&direction, BOLD, width))
            .with(0, why)
            .with(4, padding)
            .with(0, badge(label, &so_far, view.theme.answer(), width)),
    ];
    sections.push(
        Section::new("Rays").with(5, panel::rays(view, &view.analysis.rays[..step.complete])),
    );
    sections.push(Section::new(puzzle.rules().source));
    sections
}
