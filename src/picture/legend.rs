//! What the legend explains. Each way to draw a board also draws these samples.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Figure, Heat, Part, Picture, Sight, StrokeKind, Theme, cells};
use crate::board::Square;
use crate::diagnosis::Mark;
use crate::solver::Puzzle;

const SAMPLE_WIDTH: u16 = 3;

/// One thing that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sample {
    Stroke(StrokeKind),
    Figure(Figure),
    Mark(Mark),
    Heat(Heat),
    Sight(Sight),
}

/// A sample, and its meaning in a word.
pub(crate) type Entry = (Sample, &'static str);

/// The marks that are on this board, and then the rays and parts that its puzzle can have.
pub(crate) fn of(puzzle: Puzzle, picture: &Picture) -> Vec<Entry> {
    let rules = puzzle.rules();
    let figure = |piece, part| Figure { piece, black: piece == rules.counted, part };
    // In the duel, either piece can be the one that is attacked.
    let struck = picture.figures.iter().flatten().find(|figure| figure.part == Part::Struck);
    let struck =
        struck.copied().or(puzzle.has_others().then(|| figure(rules.counted, Part::Struck)));
    let entries = [
        Some((Sample::Stroke(StrokeKind::Attack), "attack")),
        Some((Sample::Stroke(StrokeKind::Open), "no attack")),
        struck.map(|struck| (Sample::Figure(struck), rules.struck)),
        rules.blocker.map(|blocker| (Sample::Figure(figure(blocker, Part::Blocker)), "blocker")),
        puzzle
            .has_others()
            .then(|| (Sample::Figure(figure(rules.counted, Part::Hidden)), "hidden")),
    ];
    of_marks(picture).into_iter().chain(entries.into_iter().flatten()).collect()
}

/// The marks that are on this board.
pub(crate) fn of_marks(picture: &Picture) -> Vec<Entry> {
    let all = [(Mark::Missed, "missed"), (Mark::Extra, "added"), (Mark::Chosen, "marked")];
    let shown = all.into_iter().filter(|(mark, _)| picture.marks.iter().any(|it| it.1 == *mark));
    let sights =
        [(Sight::OwnRay, "your ray"), (Sight::Looked, "looked at"), (Sight::Searched, "searched")];
    let sights = sights
        .into_iter()
        .filter(|(sight, _)| Square::all().any(|it| picture.sight(it) == Some(*sight)));
    let marks = shown.map(|(mark, meaning)| (Sample::Mark(mark), meaning));
    let sights = sights.map(|(sight, meaning)| (Sample::Sight(sight), meaning));
    let leaves_board = picture.strokes.iter().any(|stroke| stroke.kind == StrokeKind::OffBoard);
    let exit = leaves_board.then_some((Sample::Stroke(StrokeKind::OffBoard), "off the board"));
    marks.chain(exit).chain(sights).collect()
}

/// Draws as many entries as fit in the row, and returns where their samples are.
pub(crate) fn draw(
    entries: &[Entry],
    theme: Theme,
    row: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, Sample)> {
    let (mut left, mut samples) = (row.x, Vec::new());
    for &(sample, meaning) in entries {
        let area = Rect::new(left, row.y, SAMPLE_WIDTH, 1);
        let length = u16::try_from(meaning.len()).unwrap_or(u16::MAX);
        let beside = Rect::new(area.right() + 1, row.y, length, 1);
        if beside.right() > row.right() {
            break;
        }
        left = beside.right() + if meaning.is_empty() { 0 } else { 2 };
        cells::sample(sample, theme).render(area, buffer);
        meaning.render(beside, buffer);
        samples.push((area, sample));
    }
    samples
}
