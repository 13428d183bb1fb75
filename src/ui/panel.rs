//! The panel beside the board: question, answer, rays, note and cursor.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::lines::{BOLD, FAINT, Lines, PLAIN, badge, cells, labelled, paragraph};
use super::sections::Section;
use super::{View, heat, solution};
use crate::solver::Ray;
use crate::{examples, words};

pub(super) fn sections(view: &View) -> Vec<Section> {
    let (rules, width) = (view.position.puzzle().rules(), view.width);
    let question = Section::new(rules.source)
        .with(3, paragraph(rules.question, PLAIN, width))
        .gap(6)
        .with(8, headline(view))
        .with(0, answer(view))
        .gap(7);
    let findings = if view.shows_heat {
        heat::section(view)
    } else {
        Section::new("Rays").with(2, rays(view, &view.analysis.rays)).gap(7)
    };
    let note = examples::find(&view.position).map(|(_, example)| {
        Section::new(example.name).with(1, paragraph(example.note, PLAIN, width)).gap(7)
    });
    let summary = Section::new("The rule").with(9, paragraph(rules.summary, PLAIN, width)).gap(9);
    let mut sections = vec![question];
    sections.extend(view.app.wrong_output(&view.position).map(|it| solution::pasted(view, it)));
    sections.extend(solution::section(view));
    sections.push(findings);
    sections.extend(note);
    sections.extend([summary, cursor(view)]);
    sections
}

pub(super) fn answer(view: &View) -> Lines {
    let style = if view.analysis.answer.is_some() { view.theme.answer() } else { BOLD.reversed() };
    badge("Answer: ", &words::answer(&view.position), style, view.width)
}

/// The answer in large letters, where the panel has room for most answers, so that they do not
/// come and go with each piece.
fn headline(view: &View) -> Lines {
    /// The letters of "8 queens".
    const LONGEST: u16 = 8;
    const LOWEST_PANEL: u16 = 26;
    let sizes = [(8, PixelSize::HalfHeight), (4, PixelSize::Quadrant)];
    let size = sizes
        .into_iter()
        .find(|(letter, _)| LONGEST * letter <= view.width && view.height >= LOWEST_PANEL);
    let (Some(answer), Some((_, size)), false) = (&view.analysis.answer, size, view.theme.ascii)
    else {
        return Lines::new();
    };
    let mut buffer = Buffer::empty(Rect::new(0, 0, view.width, 4));
    let text = BigText::builder()
        .pixel_size(size)
        .centered()
        .lines([words::headline(answer).into()])
        .build();
    text.render(buffer.area, &mut buffer);
    let rows = buffer.content.chunks(view.width.into());
    rows.map(|row| Line::from(row.iter().map(Cell::symbol).collect::<String>()))
        .chain([Line::default()])
        .collect()
}

pub(super) fn rays(view: &View, rays: &[Ray]) -> Lines {
    let lines = words::rays(&view.position, rays).into_iter().flat_map(|ray| {
        let style = if ray.is_attack { BOLD } else { PLAIN };
        let name = Span::styled(format!("{} ", ray.name), style);
        let indent = Span::raw(" ".repeat(name.width()));
        let mut line = Line::from(vec![name, Span::styled(ray.story, style)]);
        if cells(line.width() + 1 + ray.hides.len()) <= view.width || ray.hides.is_empty() {
            line.push_span(Span::styled(format!(" {}", ray.hides), FAINT));
            return vec![line];
        }
        [vec![line], labelled(indent, &ray.hides, FAINT, view.width)].concat()
    });
    lines.collect()
}

pub(super) fn cursor_title(view: &View) -> String {
    let square = view.app.cursor();
    let piece = view.position.board().get(square).map_or("empty", |piece| piece.name());
    format!("Cursor: {square} {} {piece}", square.pair())
}

fn cursor(view: &View) -> Section {
    let letters =
        view.position.puzzle().rules().pieces.iter().map(|piece| piece.letter().to_string());
    let text = words::part(&view.position, &view.picture, view.app.cursor()).unwrap_or_else(|| {
        format!("Place a piece with {}.", letters.collect::<Vec<_>>().join(" "))
    });
    Section::new(cursor_title(view)).with(5, paragraph(&text, FAINT, view.width))
}
