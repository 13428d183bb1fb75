//! The panel's part of a failure's story: the task, and the help.

use ratatui::text::Span;

use super::View;
use super::lines::{Lines, at_most, flagged, paragraph};
use super::sections::{Rank, Section};
use super::styles::{self, BOLD, PLAIN};
use crate::check::{Help, NextTask};

/// For all the lines that a help points at.
const MOST_CODE_ROWS: usize = 5;

pub(super) fn sections(view: &View) -> Vec<Section> {
    let Some(story) = &view.explanation else { return Vec::new() };
    let section = |column, rank, lines: Option<Lines>| {
        Section::in_column(column).with(rank, lines.unwrap_or_default())
    };
    vec![
        section(1, Rank::Verdict, story.task.as_ref().map(|it| task(view, it))),
        section(1, Rank::Reason, story.help.as_ref().map(|it| help(view, it))),
        section(2, Rank::Background, story.further_help.as_ref().map(|it| help(view, it))),
    ]
}

fn task(view: &View, task: &NextTask) -> Lines {
    let text = format!("{} {}", task.signs(), task.words);
    let mut lines = paragraph(text.trim_start(), BOLD, view.width);
    if let Some(first) = lines.first_mut() {
        let rest = first.to_string().chars().skip(task.ladder.len()).collect::<String>();
        let signs = task
            .ladder
            .iter()
            .map(|&it| Span::styled(it.glyph().to_string(), styles::sign(view.theme, it)));
        *first = signs.chain([Span::styled(rest, BOLD)]).collect();
    }
    lines
}

fn help(view: &View, Help { words, lines }: &Help) -> Lines {
    let numbered = lines.iter().flat_map(|(number, text)| {
        let flag = Span::styled(format!(" {number} "), styles::answer(view.theme));
        at_most(flagged(flag, text, BOLD, view.width), (MOST_CODE_ROWS / lines.len()).max(2))
    });
    paragraph(words, PLAIN, view.width)
        .into_iter()
        .chain(numbered.take(MOST_CODE_ROWS + 1))
        .collect()
}
