//! The panel during a trace.

use ratatui::text::{Line, Span};

use super::lines::{Lines, badge, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, PLAIN};
use super::{View, panel};
use crate::solver::trace::{Phase, Step};
use crate::words;

pub(super) fn sections(view: &View, step: &Step) -> Sections {
    let (puzzle, width) = (view.position.puzzle(), view.width);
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
    let mut all = vec![
        Section::in_column(1).with(Rank::Detail, code.collect()),
        Section::in_column(0)
            .with(Rank::Reason, paragraph(&direction, BOLD, width))
            .with(Rank::Verdict, why)
            .with(Rank::Detail, padding)
            .with(Rank::Answer, badge(label, &so_far, styles::answer(view.theme), width)),
    ];
    // Where the list of finished rays is too long, the earliest go.
    let mut rays = panel::ray_lines(view, &view.analysis.rays[..step.complete]);
    let above = if view.columns > 2 { 0 } else { all.iter().map(Section::height).sum() };
    rays.drain(..(above + rays.len()).saturating_sub(view.height.into()).min(rays.len()));
    all.push(Section::in_column(2).with(Rank::Detail, rays));
    Sections { all, foot: Lines::new() }
}
