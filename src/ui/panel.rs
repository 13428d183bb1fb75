//! The panel beside the board: question, answer, rays, note and cursor.

use ratatui::text::{Line, Span};

use super::layout::TALL_PANEL;
use super::lines::{Lines, badge, labelled, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, heat, solution, story};
use crate::solver::Ray;
use crate::{examples, words};

/// The rows that are kept for the cursor's sentence, so that its square's name holds still.
const SENTENCE_ROWS: usize = 2;

pub(super) fn sections(view: &View) -> Sections {
    let rules = view.position.puzzle().rules();
    let text = |text: &str, style| paragraph(text, style, view.width);
    let answers =
        solution::with_answer(Section::in_column(0).with(Rank::Answer, answer(view)), view);
    let mut all = vec![solution::with_prints(answers, view), solution::next_puzzle(view)];
    let wrong_output = view.app.wrong_output(&view.position);
    all.extend(wrong_output.map(|it| solution::pasted(view, it)));
    all.extend(view.shows_heat.then(|| heat::section(view)));
    if solution::is_failing(view) {
        all.extend(story::sections(view));
        return with_cursor(all, view);
    }
    all.extend((!view.shows_heat).then(|| rays(view)));
    if wrong_output.is_some() {
        return with_cursor(all, view);
    }
    let question = Section::in_column(0)
        .with(Rank::Background, text(&rules.source(), FAINT))
        .with(Rank::Context, text(rules.question, PLAIN));
    all.insert(0, question);
    all.push(match examples::find(&view.position) {
        Some((_, example)) => Section::in_column(2)
            .with(Rank::Detail, [text(example.name, BOLD), text(example.note, PLAIN)].concat()),
        None => Section::in_column(2).with(Rank::Background, text(rules.summary, FAINT)),
    });
    with_cursor(all, view)
}

pub(super) fn answer(view: &View) -> Lines {
    let style =
        if view.analysis.answer.is_some() { styles::answer(view.theme) } else { BOLD.reversed() };
    let (label, text) = words::headline(&view.position);
    badge(label, &text, style, view.width)
}

pub(super) fn rays(view: &View) -> Section {
    Section::in_column(1).with(Rank::Detail, ray_lines(view, &view.analysis.rays))
}

pub(super) fn ray_lines(view: &View, rays: &[Ray]) -> Lines {
    let lines = words::rays(&view.position, rays).into_iter().flat_map(|ray| {
        let style = if ray.is_attack { PLAIN } else { FAINT };
        labelled(Span::styled(ray.name, style.bold()), &ray.story, style, view.width)
    });
    lines.collect()
}

/// The sections over the cursor's square and its sentence. What is wrong matters more than those.
pub(super) fn with_cursor(all: Vec<Section>, view: &View) -> Sections {
    let square = view.app.cursor();
    let name = paragraph(&format!("Cursor: {square} {}", square.pair()), BOLD, view.width);
    let about = words::about_square(&view.position, &view.analysis.rays, square);
    let about = about.filter(|_| !view.app.is_asking());
    let mut sentence = about.map(|it| paragraph(&it, PLAIN, view.width)).unwrap_or_default();
    sentence.resize(sentence.len().max(SENTENCE_ROWS), Line::default());

    let mut sections = Sections { all, foot: Lines::new() };
    let needed = if solution::is_failing(view) {
        sections.needed_height(view.columns, Rank::Context) + 1
    } else {
        sections.needed_height(view.columns, Rank::Reason)
    };
    let room = usize::from(view.height).saturating_sub(needed);
    if room >= name.len() + sentence.len() {
        sections.foot = [name, sentence].concat();
    } else if room >= name.len() || view.height < TALL_PANEL {
        sections.foot = name;
    }
    sections
}
