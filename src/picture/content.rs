//! What a square shows where meanings meet. `docs/board.md` states the same order.

use super::{Figure, Heat, Picture, Sight, StrokeKind};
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
        let is_telling = |stroke: &Content| {
            matches!(stroke, Content::Stroke(StrokeKind::OffBoard | StrokeKind::Attack, _))
        };
        (self.figure(square).map(Content::Figure))
            .or(self.mark(square).map(Content::Mark))
            .or(self.heat[square.index()].map(Content::Heat))
            .or(stroke.filter(is_telling))
            .or(self.sight(square).map(Content::Sight))
            .or(stroke)
            .unwrap_or(Content::Empty)
    }

    /// The one sign that stands beside a square's piece: a mark, or a step off the board.
    pub(super) fn beside(&self, square: Square) -> Option<Content> {
        self.figure(square)?;
        let exit =
            self.strokes.iter().find(|it| it.kind == StrokeKind::OffBoard && it.to == square);
        let exit = exit.map(|stroke| Content::Stroke(stroke.kind, stroke.direction));
        self.mark(square).map(Content::Mark).or(exit)
    }

    /// What the topmost stroke over an empty square means there.
    fn crossing(&self, square: Square) -> Option<(StrokeKind, Direction)> {
        let stroke = self.strokes.iter().rfind(|it| it.squares().any(|met| met == square))?;
        let is_on_the_way = stroke.kind == StrokeKind::OffBoard && stroke.to != square;
        Some((if is_on_the_way { StrokeKind::Walk } else { stroke.kind }, stroke.direction))
    }
}
