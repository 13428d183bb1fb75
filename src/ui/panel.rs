//! The panel beside the board: question, answer, rays, note and cursor.

use ratatui::text::Span;

use super::layout::TALL_PANEL;
use super::lines::{Lines, badge, labelled, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, heat, solution, story};
use crate::solver::Ray;
use crate::{examples, words};

pub(super) fn sections(view: &View) -> Sections {
    let rules = view.position.puzzle().rules();
    let text = |text: &str, style| paragraph(text, style, view.width);
    let answers =
        solution::with_answer(Section::in_column(0).with(Rank::Answer, answer(view)), view);
    let mut all = vec![solution::with_prints(answers, view), solution::next_puzzle(view)];
    all.extend(view.app.wrong_output(&view.position).map(|it| solution::pasted(view, it)));
    all.extend(view.shows_heat.then(|| heat::section(view)));
    if solution::is_failing(view) {
        all.extend(story::sections(view));
        let mut sections = Sections { all, foot: Lines::new() };
        // The story matters more than the cursor's place.
        if view.height < TALL_PANEL || sections.needed_height() < view.height.into() {
            sections.foot = cursor(view);
        }
        return sections;
    }
    let question = Section::in_column(0)
        .with(Rank::Background, text(&rules.source(), FAINT))
        .with(Rank::Context, text(rules.question, PLAIN));
    all.insert(0, question);
    all.extend((!view.shows_heat).then(|| rays(view, &view.analysis.rays)));
    all.push(match examples::find(&view.position) {
        Some((_, example)) => Section::in_column(2)
            .with(Rank::Detail, [text(example.name, BOLD), text(example.note, PLAIN)].concat()),
        None => Section::in_column(2).with(Rank::Background, text(rules.summary, FAINT)),
    });
    Sections { all, foot: cursor(view) }
}

pub(super) fn answer(view: &View) -> Lines {
    let style =
        if view.analysis.answer.is_some() { styles::answer(view.theme) } else { BOLD.reversed() };
    badge("Answer: ", &words::answer(&view.position), style, view.width)
}

pub(super) fn rays(view: &View, rays: &[Ray]) -> Section {
    let lines = words::rays(&view.position, rays).into_iter().flat_map(|ray| {
        let style = if ray.is_attack { PLAIN } else { FAINT };
        labelled(Span::styled(ray.name, style.bold()), &ray.story, style, view.width)
    });
    Section::in_column(1).with(Rank::Detail, lines.collect())
}

pub(super) fn cursor(view: &View) -> Lines {
    let square = view.app.cursor();
    paragraph(&format!("Cursor: {square} {}", square.pair()), PLAIN, view.width)
}
