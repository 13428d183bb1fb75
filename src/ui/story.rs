//! The panel's part of a failure's story: the task, and the help.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{Lines, at_most, flagged, paragraph};
use super::sections::{Rank, Section};
use super::styles::{self, BOLD, FAINT, PLAIN};
use crate::check::{Help, NextTask, can_replay};
use crate::text::clipped;

/// For all the lines that a help points at.
const MOST_CODE_ROWS: usize = 5;
/// The rows of the two answers, the task, a gap and the cursor.
const ROWS_ROUND_A_PROBLEM: u16 = 5;

pub(super) fn sections(view: &View) -> Vec<Section> {
    let Some(solution) = &view.app.solution else { return Vec::new() };
    if let Some(Err(problem)) = solution.answer_to(&view.position) {
        let above = if view.columns == 1 { ROWS_ROUND_A_PROBLEM } else { 0 };
        let room = view.height.saturating_sub(above).max(1);
        let message = at_most(with_carets(&problem.message, view.width), room.into());
        return vec![Section::in_column(1).with(Rank::Reason, message)];
    }
    let Some(story) = &view.explanation else { return Vec::new() };
    let (hint, leads) = match story.helps.split_last() {
        Some((last, others @ [_, ..])) if last.lines.is_empty() => (Some(last), others),
        _ => (None, &story.helps[..]),
    };
    let task = story.task.as_ref().map(|it| task(view, it)).unwrap_or_default();
    let first = Section::in_column(1).with(Rank::Verdict, task);
    let first = leads.iter().fold(first, |all, it| all.with(Rank::Reason, help(view, it)));
    let way_on = match (story.has_no_lead, can_replay(&solution.path)) {
        (false, _) => Lines::new(),
        (true, false) => paragraph("t shows a correct walk.", FAINT, view.width),
        (true, true) => paragraph("t shows a correct walk, w yours.", FAINT, view.width),
    };
    let hint = hint.map(|it| help(view, it)).unwrap_or_default();
    vec![first, Section::in_column(2).with(Rank::Context, hint).with(Rank::Detail, way_on)]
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
    let words = if words.is_empty() { Lines::new() } else { paragraph(words, PLAIN, view.width) };
    words.into_iter().chain(numbered.take(MOST_CODE_ROWS + 1)).collect()
}

/// A message, wrapped. A line of code with a caret under it is cut round the caret instead.
fn with_carets(message: &str, width: u16) -> Lines {
    let (mut rows, mut lines) = (message.lines().peekable(), Lines::new());
    while let Some(row) = rows.next() {
        let Some(caret) = rows.next_if(|next| next.trim() == "^") else {
            lines.extend(paragraph(row, PLAIN, width));
            continue;
        };
        let indent = row.len() - row.trim_start().len();
        let skipped = (caret.len() + 4).saturating_sub(width.into()).max(indent);
        let cut =
            |text: &str| clipped(&text.chars().skip(skipped).collect::<String>(), width.into());
        lines.extend([row, caret].map(|text| Line::styled(cut(text), BOLD)));
    }
    lines
}
