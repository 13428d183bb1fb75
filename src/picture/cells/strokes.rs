//! Laying a stroke on the board, round what is already there.

use ratatui::layout::{Offset, Position};
use ratatui::style::Style;

use super::palette::{self, DARK_WOOD, LIGHT_WOOD};
use super::{Painter, TextBoard, line};
use crate::board::Direction;
use crate::picture::{Kind, Part, Stroke, Theme};

pub(super) const fn style(kind: Kind, ground: u8, theme: Theme) -> Style {
    let style = theme.on(ground, palette::stroke(kind));
    match kind {
        Kind::Open if !theme.color => style.dim(),
        Kind::Open | Kind::Blocked => style,
        Kind::Heading | Kind::Walk | Kind::OffBoard | Kind::Attack => style.bold(),
    }
}

impl Painter<'_> {
    pub(super) fn stroke(&mut self, stroke: Stroke) {
        let TextBoard { grid, theme, .. } = self.board;
        let mut cells = line::cells(stroke, grid, theme.ascii);
        cells.retain(|&(at, _)| !self.taken.iter().any(|area| area.contains(at)));
        for &(at, glyph) in &cells {
            // An open ray is dashed anyway, so its gap can fall on the edge between two ranks.
            let is_gap = glyph == line::straight(Kind::Open, false) && self.is_shared(at);
            if !(is_gap && theme.color) {
                self.put(at, glyph, style(stroke.kind, self.ground_under(stroke, at), theme));
            }
        }
        let Some(head) = line::head(stroke.kind, stroke.direction) else { return };
        let at = match (stroke.kind, cells.last()) {
            (Kind::OffBoard, _) => return self.put(self.rim(stroke, 1), head, theme.alarm()),
            (Kind::Heading, _) => return self.put(self.rim(stroke, 0), head, theme.answer()),
            (Kind::Walk, _) => grid.middle(stroke.to),
            (_, Some(&(at, _))) => at,
            (_, None) => self.squeeze(stroke),
        };
        self.claim(at, head, style(stroke.kind, self.ground_under(stroke, at), theme));
    }

    /// The cell where a stroke leaves its last square, or one so many cells past that.
    fn rim(&self, stroke: Stroke, past: u16) -> Position {
        let (grid, (down, right)) = (self.board.grid, stroke.direction.delta());
        let (cells, middle) = (grid.cells(stroke.to), grid.middle(stroke.to));
        let reach = |span: u16, sign: i8| i32::from(span / 2 + past) * i32::from(sign);
        let at = middle.offset(Offset::new(reach(cells.width, right), reach(cells.height, down)));
        // A square of one row has no cell above or below its letter.
        if at == middle { middle.offset(Offset::new(1, 0)) } else { at }
    }

    /// Whether the cell lies half in one rank and half in the next.
    fn is_shared(&self, at: Position) -> bool {
        let grid = self.board.grid;
        grid.is_shifted && (at.y - grid.board().y).is_multiple_of(grid.square.height)
    }

    /// The background for a cell of a stroke.
    ///
    /// A shared cell can show only one of its two squares behind a glyph. That would notch each
    /// edge that an upright line crosses, so such a line has a light border all the way.
    fn ground_under(&self, stroke: Stroke, at: Position) -> u8 {
        let grid = self.board.grid;
        let is_upright = matches!(stroke.direction, Direction::North | Direction::South);
        let own = stroke.squares().filter(|&square| grid.cells(square).contains(at)).last();
        let is_bordered = grid.is_shifted && is_upright && stroke.kind != Kind::Open;
        match own.or_else(|| grid.square_at(at)).map_or(LIGHT_WOOD, |square| self.ground(square)) {
            DARK_WOOD if is_bordered => LIGHT_WOOD,
            ground => ground,
        }
    }

    /// A cell for the head of a stroke between neighbours that leave none free: beside the letter
    /// of the piece that has no other ray to show.
    fn squeeze(&self, stroke: Stroke) -> Position {
        let TextBoard { picture, grid, .. } = self.board;
        let casts = picture.figure(stroke.to).is_some_and(|figure| figure.part == Part::Caster);
        let Position { x, y } = grid.middle(if casts { stroke.from } else { stroke.to });
        let is_rightwards = stroke.direction.delta().1 > 0;
        Position::new(if is_rightwards == casts { x + 1 } else { x - 1 }, y)
    }
}
