//! The panel during a trace.

use ratatui::text::Span;

use super::lines::{BOLD, Block, FAINT, Lines, PLAIN, labelled, paragraph};
use super::{View, panel};
use crate::picture::words;
use crate::solver::trace::{Phase, Step};

pub(super) fn blocks(view: &View, steps: &[Step], index: usize, width: u16) -> Vec<Block> {
    let Some(step) = steps.get(index) else { return Vec::new() };
    let (puzzle, room) = (view.position.puzzle(), usize::from(width).saturating_sub(2));
    let code = puzzle.rules().pseudocode.iter().map(|&(phase, text)| {
        let (mark, style) =
            if phase == Some(step.phase) { ('►', view.theme.accent()) } else { (' ', PLAIN) };
        Span::styled(format!("{mark} {text:room$}"), style).into()
    });
    let direction = step.ray.map_or(String::new(), |ray| {
        format!("{}: (dr, dc) = {:?}", ray.direction, ray.direction.delta())
    });
    let label = if step.phase == Phase::Done { "Answer: " } else { "So far: " };
    let mut why = paragraph(&words::step(&view.position, step), PLAIN, width);
    // So that the lines below hold still from step to step.
    let padding: Lines = (why.len()..2).map(|_| "".into()).collect();
    why.truncate(3);
    vec![
        Block::new(
            4,
            labelled(
                Span::styled("Trace ", BOLD),
                &format!("step {} of {}", index + 1, steps.len()),
                FAINT,
                width,
            ),
        ),
        Block::gap(7),
        Block::new(3, code.collect()),
        Block::gap(5),
        Block::new(1, paragraph(&direction, BOLD, width)),
        Block::new(0, why),
        Block::new(6, padding),
        Block::new(
            0,
            panel::badge(
                label,
                &step.answer(puzzle, &view.analysis.rays).to_string(),
                view.theme.accent(),
                width,
            ),
        ),
        Block::new(8, panel::rays(view, step.complete, width)).spaced(),
    ]
}
