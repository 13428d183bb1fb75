//! The panel beside the board: question, answer, rays and cursor.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{BOLD, Block, FAINT, Lines, PLAIN, labelled, paragraph};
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
    vec![
        Block::new(3, paragraph(rules.question, PLAIN, width)),
        Block::gap(5),
        Block::new(0, answer(view, width)),
        Block::gap(4),
        Block::new(2, rays(view, width)),
        Block::gap(4),
        Block::new(0, cursor(view, width)),
        Block::new(6, example).spaced(),
        Block::new(7, about).spaced(),
        Block::new(8, input).spaced(),
    ]
}

/// The answer as a badge: a highlighted box, a cell wider than its text on each side.
pub(super) fn answer(view: &View, width: u16) -> Lines {
    let text = words::answer(&view.position, &view.analysis);
    let lines = labelled(Span::raw("Answer: "), &text, PLAIN, width.saturating_sub(2));
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let style = if view.analysis.answer.is_some() { view.theme.accent() } else { BOLD.reversed() };
    lines
        .iter()
        .map(|line| Span::styled(format!(" {:widest$} ", line.to_string()), style).into())
        .collect()
}

fn rays(view: &View, width: u16) -> Lines {
    let line = |ray: &Ray| {
        let style = match ray.end {
            End::Attack(_) => BOLD,
            End::Blocked(_) => PLAIN,
            End::Edge => FAINT,
        };
        let name = Span::styled(words::ray_name(&view.position, ray) + " ", style);
        labelled(name, &words::ray_story(&view.position, ray), style, width)
    };
    view.analysis.rays.iter().flat_map(line).collect()
}

pub(super) fn cursor(view: &View, width: u16) -> Lines {
    let text = words::square(&view.position, &view.picture, view.app.cursor());
    labelled(Span::raw("Cursor: "), &text, PLAIN, width)
}
