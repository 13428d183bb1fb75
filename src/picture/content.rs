//! What a square shows where meanings meet. `docs/board.md` states the same order.

use super::{Figure, Heat, Part, Picture, Sight, StrokeKind};
use crate::board::{Direction, Square};
use crate::diagnosis::Mark;

/// One thing that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Figure(Figure),
    Mark(Mark),
    Heat(Heat),
    Sight(Sight),
    Stroke(StrokeKind, Direction),
    Empty,
}

impl Picture {
    /// What stands in a square's middle.
    pub(super) fn middle(&self, square: Square) -> Content {
        let stroke = self.crossing(square).map(|(kind, way)| Content::Stroke(kind, way));
        (self.figure(square).map(Content::Figure))
            .or(self.mark(square).map(Content::Mark))
            .or(self.heat[square.index()].map(Content::Heat))
            .or(stroke.filter(|it| matches!(it, Content::Stroke(StrokeKind::OffBoard, _))))
            .or(self.sight(square).map(Content::Sight))
            .or(stroke)
            .unwrap_or(Content::Empty)
    }

    /// The one thing that stands beside a square's piece, and on which side. An arrowhead does
    /// where its stroke has no empty square to show on.
    pub(super) fn beside(&self, square: Square) -> Option<(Content, Direction)> {
        let is_struck = self.figure(square)?.part == Part::Struck;
        let mark = self.mark(square).map(|mark| (Content::Mark(mark), Direction::NorthEast));
        mark.or(self.strokes.iter().rev().find_map(|stroke| {
            let side = match (stroke.kind, stroke.steps()) {
                (StrokeKind::Attack, 1) if is_struck && stroke.to == square => {
                    stroke.direction.opposite()
                }
                _ if stroke.from != square => return None,
                (StrokeKind::OffBoard, 0) => Direction::NorthEast,
                (StrokeKind::Attack, 1) if is_struck => stroke.direction,
                (StrokeKind::Heading, 0) => stroke.direction,
                _ => return None,
            };
            Some((Content::Stroke(stroke.kind, stroke.direction), side))
        }))
    }

    /// What the topmost stroke over an empty square means there.
    pub(super) fn crossing(&self, square: Square) -> Option<(StrokeKind, Direction)> {
        let stroke = self.strokes.iter().rfind(|it| it.squares().any(|met| met == square))?;
        let is_on_the_way = stroke.kind == StrokeKind::OffBoard && stroke.to != square;
        Some((if is_on_the_way { StrokeKind::Walk } else { stroke.kind }, stroke.direction))
    }
}
