//! The panel beside the board: question, answer, rays and cursor.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lines::{BOLD, Block, FAINT, Lines, PLAIN, labelled, paragraph};
use super::{View, heat, solution};
use crate::examples;
use crate::notation::{self, Form};
use crate::picture::words;
use crate::solver::{End, Ray};

pub(super) fn blocks(view: &View, width: u16) -> Vec<Block> {
    let rules = view.position.puzzle().rules();
    let mut example = Lines::new();
    if let Some((_, found)) = examples::find(&view.position) {
        example = paragraph(found.name, BOLD, width);
        example.extend(paragraph(found.note, PLAIN, width));
    }
    let mut about = paragraph(rules.source, BOLD, width);
    about.extend(paragraph(rules.summary, PLAIN, width));
    let mut input = Lines::new();
    let form = if rules.blocker.is_some() { Form::Grid } else { Form::Args };
    if let Some(text) = notation::write(&view.position, form) {
        input = paragraph("Input", BOLD, width);
        input.extend(paragraph(&text, FAINT, width));
    }
    let (heat, rays_rank) =
        if view.shows_heat { (heat::blocks(view, width), 5) } else { (Vec::new(), 2) };
    let top = [
        Block::new(3, paragraph(rules.question, PLAIN, width)),
        Block::gap(4),
        Block::new(0, answer(view, width)),
    ];
    let mut rays = Block::new(rays_rank, rays(view, usize::MAX, width));
    if view.shows_heat {
        rays = rays.spaced();
    }
    let tail = [
        rays,
        Block::gap(4),
        Block::new(0, cursor(view, width)),
        Block::new(6, example).spaced(),
        Block::new(7, about).spaced(),
        Block::new(8, input).spaced(),
    ];
    top.into_iter()
        .chain(solution::blocks(view, width))
        .chain([Block::gap(4)])
        .chain(heat)
        .chain(tail)
        .collect()
}

pub(super) fn answer(view: &View, width: u16) -> Lines {
    let style = if view.analysis.answer.is_some() { view.theme.accent() } else { BOLD.reversed() };
    badge("Answer: ", &words::answer(&view.position, &view.analysis), style, width)
}

/// A highlighted box, a cell wider than its text on each side.
pub(super) fn badge(label: &'static str, text: &str, style: Style, width: u16) -> Lines {
    let lines = labelled(Span::raw(label), text, PLAIN, width.saturating_sub(2));
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let padded = |line: &Line| format!(" {line}{} ", " ".repeat(widest - line.width()));
    lines.iter().map(|line| Span::styled(padded(line), style).into()).collect()
}

/// A line for each of the first `count` rays.
pub(super) fn rays(view: &View, count: usize, width: u16) -> Lines {
    let line = |&ray: &Ray| {
        let style = match ray.end {
            End::Attack(_) => BOLD,
            End::Blocked(_) => PLAIN,
            End::Edge => FAINT,
        };
        let name = Span::styled(words::ray_name(&view.position, ray) + " ", style);
        labelled(name, &words::ray_story(&view.position, ray), style, width)
    };
    view.analysis.rays.iter().take(count).flat_map(line).collect()
}

fn cursor(view: &View, width: u16) -> Lines {
    let text = words::square(&view.position, &view.picture, view.app.cursor());
    labelled(Span::raw("Cursor: "), &text, PLAIN, width)
}
