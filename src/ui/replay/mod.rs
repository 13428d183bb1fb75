//! The panel during a replay: the source, what its line does, and the variables.

mod source;
mod variables;

use ratatui::text::Line;

use super::layout::Panel;
use super::lines::{Lines, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{BOLD, FAINT, PLAIN};
use super::{View, panel, solution};
use crate::check::Replay;
use crate::replay::{Moment, Recording};
use crate::words::grouped;

/// The rows that are kept for what a line looks at, so that the variables hold still.
const STORY_ROWS: usize = 2;
/// A line with more looks than this only lists the last of them.
const MOST_LOOKS: usize = 4;

pub(super) fn sections(view: &View, index: usize, panel: Panel) -> Sections {
    let message = |text: &str, style| Sections {
        all: vec![Section::in_column(0).with(Rank::Answer, paragraph(text, style, view.width))],
        foot: Lines::new(),
    };
    match view.app.replay() {
        None => message("Recording…", FAINT),
        Some(Err(problem)) => message(&format!("It cannot be replayed: {problem}"), PLAIN),
        Some(Ok(replay)) => match replay.recording.steps.get(index) {
            Some(step) => at_step(view, &replay.recording, step, index, panel),
            None => at_end(view, replay, panel),
        },
    }
}

fn at_step(
    view: &View,
    recording: &Recording,
    step: &Moment,
    index: usize,
    panel: Panel,
) -> Sections {
    let mut story = paragraph(&story(recording, step, index), BOLD, view.width);
    story.resize(story.len().max(STORY_ROWS), Line::default());
    let rows = usize::from(panel.area.height.saturating_sub(1));
    let source_rows = if panel.columns > 1 { rows } else { rows.div_ceil(2) };
    let source = source::Excerpt::of(view, recording, step.line, source_rows);
    let above = if panel.columns > 1 { 0 } else { source.height() + 1 };
    let room = rows.saturating_sub(above + story.len());
    let variables = variables::lines(view, step, &recording.changed(index), room);
    let all = vec![
        source.section(),
        Section::in_column(1).with(Rank::Verdict, story).with(Rank::Detail, variables),
    ];
    let count = format!("Step {} of {}", grouped(index + 1), grouped(recording.steps.len()));
    Sections { all, foot: paragraph(&count, FAINT, view.width) }
}

/// What the line looks at, or how it fails.
fn story(recording: &Recording, step: &Moment, index: usize) -> String {
    let mut looks = step.looks.clone();
    looks.dedup();
    match (&recording.miss, &looks[..]) {
        (Some(miss), _) if index + 1 == recording.steps.len() => format!("{miss}."),
        (_, []) => String::new(),
        (_, [look]) => look.sentence(&recording.position),
        (_, all) => {
            let (earlier, last) = all.split_at(all.len().saturating_sub(MOST_LOOKS));
            let last: Vec<_> = last.iter().map(|look| look.with_landing()).collect();
            format!("Looks at {}{}.", if earlier.is_empty() { "" } else { "… " }, last.join(", "))
        }
    }
}

fn at_end(view: &View, replay: &Replay, panel: Panel) -> Sections {
    let recording = &replay.recording;
    let plain = view.app.solution.as_ref().and_then(|it| it.answer_to(&view.position)?.ok());
    let remarks = replay.remarks(plain).into_iter();
    let remarks = remarks.flat_map(|remark| paragraph(&remark, BOLD, view.width));
    let mut words = vec![Section::in_column(1).with(Rank::Answer, panel::answer(view))];
    words.extend(solution::section(view).map(|section| section.moved_to(1)));
    words.push(Section::in_column(1).with(Rank::Verdict, remarks.collect()));

    let used = words.iter().map(|section| section.height() + 1).sum();
    let rows = usize::from(panel.area.height.saturating_sub(1));
    let rows = if panel.columns > 1 { rows } else { rows.saturating_sub(used) };
    let line =
        recording.repeating_lines().first().copied().or(recording.steps.last().map(|it| it.line));
    let source =
        line.filter(|_| rows > 0).map(|line| source::Excerpt::of(view, recording, line, rows));
    let count = format!("The end, after {} steps", grouped(recording.steps.len()));
    let all = source.map(source::Excerpt::background).into_iter().chain(words).collect();
    Sections { all, foot: paragraph(&count, FAINT, view.width) }
}
