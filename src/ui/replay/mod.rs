//! A replay: the code, what its line does, and the variables.

mod layout;
mod source;
mod variables;

use ratatui::text::{Line, Span};

pub(super) use self::layout::regions;
pub(super) use self::source::draw_code;
use super::lines::{Lines, flagged, paragraph};
use super::sections::{Rank, Section, Sections};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, panel, solution};
use crate::app::App;
use crate::board::Square;
use crate::check::Explanation;
use crate::picture::Picture;
use crate::replay::{Moment, Recording};
use crate::text::either;
use crate::words::{counted, grouped};

/// The rows that are kept for what a line looks at, so that the variables hold still.
const STORY_ROWS: usize = 2;
/// A line with more looks than this only lists the last of them.
const MOST_LOOKS: usize = 4;

fn recording(app: &App) -> Option<&Recording> {
    Some(&app.replay()?.ok()?.recording)
}

fn named_lines(view: &View) -> Vec<usize> {
    view.explanation.iter().flat_map(Explanation::named_lines).collect()
}

pub(super) fn picture(app: &App, index: usize, explanation: Option<&Explanation>) -> Picture {
    match (recording(app), explanation) {
        (Some(recording), Some(end)) if index >= recording.steps.len() => end.picture.clone(),
        (Some(recording), _) => recording.picture(index),
        (None, _) => Picture::new(&app.shown(), &[]),
    }
}

/// The square that the step looks at, or at the end the one at fault.
pub(super) fn cursor(view: &View, index: usize) -> Option<Square> {
    match recording(view.app)?.steps.get(index) {
        Some(step) => step.looks.last()?.square(),
        None => view.explanation.as_ref().filter(|it| !it.is_right())?.suspect,
    }
}

pub(super) fn sections(view: &View, index: usize) -> Sections {
    let say = |rank, text: &str, style| {
        Section::in_column(0).with(rank, paragraph(text, style, view.width))
    };
    let named = either(named_lines(view).iter().map(usize::to_string));
    let flag = Span::styled(" ! ", styles::answer(view.theme));
    let advice = flagged(flag, &format!("Look at line {named}."), PLAIN, view.width);
    let foot = if named.is_empty() || advice.len() > 1 { Lines::new() } else { advice };
    let all = match view.app.replay() {
        None => vec![say(Rank::Answer, "Recording…", FAINT)],
        Some(Err(problem)) => {
            vec![say(Rank::Answer, &format!("It cannot be replayed: {problem}"), PLAIN)]
        }
        Some(Ok(replay)) => {
            let (recording, count) = (&replay.recording, replay.recording.steps.len());
            let mut all = if let Some(step) = recording.steps.get(index) {
                let mut story = paragraph(&story(recording, step, index), BOLD, view.width);
                story.resize(story.len().max(STORY_ROWS), Line::default());
                let heading = format!("Step {} of {}", grouped(index + 1), grouped(count));
                vec![say(Rank::Verdict, &heading, FAINT).with(Rank::Reason, story)]
            } else {
                let heading = format!("The end, after {}", counted(count, "step"));
                let answer =
                    say(Rank::Detail, &heading, FAINT).with(Rank::Answer, panel::answer(view));
                vec![solution::with_answer(answer, view)]
            };
            let used: usize = all.iter().map(Section::height).sum::<usize>() + foot.len();
            let rows = usize::from(view.height).saturating_sub(used).max(1);
            all.push(
                Section::in_column(0)
                    .with(Rank::Reason, variables::lines(view, recording, index, rows)),
            );
            all
        }
    };
    Sections { all, foot }
}

/// What the line looks at, or how it fails.
fn story(recording: &Recording, step: &Moment, index: usize) -> String {
    let mut looks = step.looks.clone();
    looks.dedup();
    match (&recording.bad_index, &looks[..]) {
        (Some(bad), _) if index + 1 == recording.steps.len() => format!("{bad}."),
        (_, []) => String::new(),
        (_, [look]) => look.sentence(&recording.position),
        (_, all) => {
            let (earlier, last) = all.split_at(all.len().saturating_sub(MOST_LOOKS));
            let last: Vec<_> = last.iter().map(|look| look.with_landing()).collect();
            format!("Looks at {}{}.", if earlier.is_empty() { "" } else { "… " }, last.join(", "))
        }
    }
}
