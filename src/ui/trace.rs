//! The panel during a trace.

use ratatui::text::{Line, Span};

use super::lines::{badge, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, panel};
use crate::solver::trace::{Phase, Step};
use crate::words;

pub(super) fn sections(view: &View, steps: &[Step], index: usize) -> Sections {
    let (puzzle, width, step) = (view.position.puzzle(), view.width, &steps[index]);
    let code = puzzle.rules().pseudocode.iter().map(|&(phase, text)| {
        let (mark, style) = if phase == Some(step.phase) {
            ('►', styles::accent(view.theme))
        } else {
            (' ', PLAIN)
        };
        Span::styled(format!("{mark}{text} "), style).into()
    });
    let direction = step.ray.map_or(String::new(), |ray| {
        format!("{}: (dr, dc) = {:?}", ray.direction.word(), ray.direction.delta())
    });
    let why = paragraph(&words::step(&view.position, step), PLAIN, width);
    // Keeps the lines below still from step to step.
    let padding = vec![Line::default(); 2_usize.saturating_sub(why.len())];
    let label = if step.phase == Phase::Done { "Answer: " } else { "So far: " };
    let so_far = step.answer(puzzle, &view.analysis.rays).to_string();
    let all = vec![
        Section::in_column(1).with(Rank::Detail, code.collect()),
        Section::in_column(0)
            .with(Rank::Reason, paragraph(&direction, BOLD, width))
            .with(Rank::Verdict, why)
            .with(Rank::Detail, padding)
            .with(Rank::Answer, badge(label, &so_far, styles::answer(view.theme), width)),
        panel::rays(view, &view.analysis.rays[..step.complete]).last(),
    ];
    let foot = paragraph(&format!("Step {} of {}", index + 1, steps.len()), FAINT, width);
    Sections { all, foot }
}
