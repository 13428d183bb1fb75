//! What the legend explains. Each way to draw a board also draws these samples.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Content, Part, Picture, Sight, StrokeKind, Theme, cells};
use crate::board::{Direction, Square};
use crate::diagnosis::Mark;

const SAMPLE_WIDTH: u16 = 3;

/// A sample, and its meaning in a word.
pub(crate) type Entry = (Content, &'static str);

/// The marks that are on this board, the most telling first.
pub(crate) fn of(picture: &Picture) -> Vec<Entry> {
    let (rules, is_duel) = (picture.puzzle.rules(), picture.puzzle.is_duel());
    let shown = |square| {
        let look = picture.sight(square).filter(|&it| it == Sight::Looked).map(Content::Sight);
        [picture.beside(square).unwrap_or(picture.middle(square))].into_iter().chain(look)
    };
    let explained = |content| {
        let sample = match content {
            Content::Stroke(StrokeKind::Blocked, _) => {
                Content::Stroke(StrokeKind::Open, Direction::East)
            }
            Content::Stroke(kind, _) => Content::Stroke(kind, Direction::East),
            other => other,
        };
        let (rank, meaning) = match sample {
            Content::Mark(Mark::Missed) => (0, "missed"),
            Content::Mark(Mark::Extra) => (1, "added"),
            Content::Mark(Mark::Chosen) => (1, "marked"),
            Content::Stroke(StrokeKind::OffBoard, _) => (2, "off the board"),
            Content::Sight(Sight::OwnRay) => (3, "your ray"),
            Content::Sight(Sight::Looked) => (3, "looked at"),
            Content::Stroke(StrokeKind::Attack, _) => (4, "attack"),
            Content::Stroke(StrokeKind::Open, _) => {
                (5, if is_duel { "rook's ray" } else { "no attack" })
            }
            Content::Stroke(StrokeKind::BlackOpen, _) => {
                (6, if is_duel { "bishop's ray" } else { "queen's ray" })
            }
            Content::Figure(figure) if figure.part == Part::Struck => (7, rules.struck),
            Content::Figure(figure) if figure.part == Part::Blocker => (8, "blocker"),
            Content::Figure(figure) if figure.part == Part::Hidden => (9, "hidden"),
            _ => return None,
        };
        Some((rank, (sample, meaning)))
    };
    // A beam between neighbours has no square of its own.
    let beams = picture.attacks().map(|it| Content::Stroke(it.kind, it.direction));
    let all = Square::all().flat_map(shown).chain(beams);
    let entries: BTreeMap<_, _> = all.filter_map(explained).collect();
    entries.into_values().collect()
}

/// Draws as many entries as fit in the row, and returns where their samples are.
pub(crate) fn draw(
    entries: &[Entry],
    theme: Theme,
    row: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, Content)> {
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
