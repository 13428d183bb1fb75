//! A picture laid on a grid of cells.
//!
//! Where marks overlap, pieces and the cursor win over rays, and a ray's head takes the last
//! cell of its line that is still free, so that it shows between neighbours too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::theme::Ground;
use super::{Figure, Kind, Part, Picture, Scale, Stroke, Theme, art, line};
use crate::board::Square;

/// The board with its labels, as a widget.
#[derive(Clone, Copy)]
pub(crate) struct Painting<'a> {
    pub picture: &'a Picture,
    pub scale: Scale,
    pub theme: Theme,
    pub cursor: Option<Square>,
}

impl Widget for Painting<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut canvas =
            Canvas { painting: self, corner: area.as_position(), buffer, taken: Vec::new() };
        canvas.labels();
        for square in Square::all() {
            canvas.square(square);
        }
        for &(square, mark) in &self.picture.flags {
            let (cells, _) = canvas.place(square);
            canvas.claim(
                Position::new(cells.x + u16::from(cells.height > 1), cells.bottom() - 1),
                mark,
                self.theme.alarm(),
            );
        }
        if let Some(square) = self.cursor {
            canvas.cursor(square);
        }
        for &stroke in &self.picture.strokes {
            canvas.stroke(stroke);
        }
    }
}

struct Canvas<'a> {
    painting: Painting<'a>,
    corner: Position,
    buffer: &'a mut Buffer,
    /// The cells that rays must leave alone.
    taken: Vec<Rect>,
}

impl Canvas<'_> {
    fn put(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    fn claim(&mut self, at: Position, glyph: char, style: Style) {
        self.put(at, glyph, style);
        self.taken.push(Rect::new(at.x, at.y, 1, 1));
    }

    fn is_free(&self, at: Position) -> bool {
        !self.taken.iter().any(|area| area.contains(at))
    }

    fn place(&self, square: Square) -> (Rect, Position) {
        let scale = self.painting.scale;
        (scale.cells(self.corner, square), scale.middle(self.corner, square))
    }

    fn ground(&self, square: Square) -> Ground {
        self.painting.picture.ground(square)
    }

    fn labels(&mut self) {
        let size = self.painting.scale.size();
        let (left, _) = self.place(Square::A8);
        let (top, bottom) = (self.corner.y, self.corner.y + size.height - 1);
        for square in Square::all().filter(|square| square.row() == square.column()) {
            let (_, Position { x, y }) = self.place(square);
            let (index, faint) = (char::from(b'0' + square.row()), Style::new().dim());
            self.put(Position::new(x, top), index, faint);
            self.put(Position::new(x, bottom), square.file(), Style::new());
            self.put(Position::new(left.x - 2, y), square.rank(), Style::new());
            self.put(Position::new(left.x + 8 * left.width + 1, y), index, faint);
        }
    }

    fn square(&mut self, square: Square) {
        let Painting { theme, picture, .. } = self.painting;
        let ((area, middle), ground) = (self.place(square), self.ground(square));
        let figure = picture.figure(square);
        let (heat, crossed) = (picture.heat[square.index()], picture.crossed[square.index()]);
        let style = theme.on(ground, ground.ink());
        for cell in area.positions() {
            let shade = match heat {
                _ if theme.color || figure.is_some() => ' ',
                // In ASCII, a short bar under the mark: more would drown it.
                Some(_)
                    if theme.ascii && (cell.y != middle.y + 1 || cell.x.abs_diff(middle.x) > 1) =>
                {
                    ' '
                }
                Some(heat) if cell.y != middle.y || cell.x.abs_diff(middle.x) > 1 => heat.glyph(),
                // ASCII has no shade light enough to draw rays over, so it dots the empty squares.
                None if theme.ascii && cell == middle && crossed.is_none() => '░',
                None if !theme.ascii && square.is_dark() && crossed <= Some(Kind::Open) => '░',
                _ => ' ',
            };
            self.put(cell, shade, if shade == ' ' { style } else { style.dim() });
        }
        if let Some(heat) = heat {
            self.claim(middle, heat.mark, style.bold());
        }
        if let Some(figure) = figure {
            self.figure(square, figure);
        }
    }

    fn figure(&mut self, square: Square, figure: Figure) {
        let Painting { theme, scale, .. } = self.painting;
        let ((area, middle), ground) = (self.place(square), self.ground(square));
        let style = theme.on(ground, figure.ink()).bold();
        let art = art::cells(figure.piece, scale, theme.ascii);
        let beside =
            |reach| [middle.x - reach, middle.x + reach].map(|x| Position::new(x, middle.y));
        let [left, right] = beside(if art.is_empty() { 1 } else { scale.width / 2 });

        if !art.is_empty() {
            for &(x, y, glyph) in &art {
                self.put(Position::new(area.x + x, area.y + y), glyph, style);
            }
            self.taken.push(area.inner(Margin::new(1, 0)));
        } else if theme.color && figure.part != Part::Hidden {
            let token = Ground::token(figure);
            let face = theme.on(token, token.ink()).bold();
            self.claim(middle, figure.piece.letter(), face);
            if scale != Scale::COMPACT {
                for (at, half) in [(left, '▐'), (right, '▌')] {
                    if theme.ascii {
                        self.claim(at, ' ', face);
                    } else {
                        self.claim(at, half, style);
                    }
                }
            }
        } else {
            self.claim(middle, figure.piece.letter(), style);
        }
        if let Some([open, close]) = figure.brackets(theme) {
            let style = if art.is_empty() { style } else { theme.on(ground, ground.ink()).bold() };
            self.claim(left, open, style);
            self.claim(right, close, style);
        }
    }

    fn cursor(&mut self, square: Square) {
        let ((area, _), ground) = (self.place(square), self.ground(square));
        let style = self.painting.theme.on(ground, ground.ink()).bold();
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let marks =
            if area.height == 1 { ['[', ']', '[', ']'] } else { ['┏', '┓', '┗', '┛'] };
        let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for ((x, y), mark) in corners.into_iter().zip(marks) {
            self.claim(Position::new(x, y), mark, style);
            let arm = Position::new(if x == right { x - 1 } else { x + 1 }, y);
            let is_blank = self
                .buffer
                .cell(arm)
                .is_some_and(|cell| matches!(cell.symbol(), " " | "░" | "▒" | "▓"));
            if area.height > 2 && is_blank && !self.painting.theme.ascii {
                self.claim(arm, '━', style);
            }
        }
    }

    fn stroke(&mut self, stroke: Stroke) {
        let Painting { theme, scale, .. } = self.painting;
        let mut cells = line::cells(stroke, scale, self.corner, theme.ascii);
        cells.retain(|&(at, _)| self.is_free(at));
        for &(at, glyph) in &cells {
            // A thin line is lost in the mono look's shading, unless it has room.
            for x in at.x.saturating_sub(1)..=at.x + 1 {
                if let Some(cell) =
                    self.buffer.cell_mut((x, at.y)).filter(|cell| cell.symbol() == "░")
                {
                    cell.reset();
                }
            }
            self.put(at, glyph, theme.line(self.ground_at(at), stroke.kind));
        }
        if let Some(head) = line::head(stroke.kind, stroke.direction) {
            let at = cells.last().map_or_else(|| self.squeeze(stroke), |&(at, _)| at);
            self.claim(at, head, theme.line(self.ground_at(at), stroke.kind));
        }
    }

    /// A cell for the head of a stroke between neighbours that leave none free.
    fn squeeze(&self, stroke: Stroke) -> Position {
        if self.painting.scale == Scale::COMPACT {
            // Beside the piece that has no other ray to show.
            let casts =
                self.painting.picture.figure(stroke.to).is_some_and(|to| to.part == Part::Caster);
            let (_, Position { x, y }) = self.place(if casts { stroke.from } else { stroke.to });
            return Position::new(x + 1, y);
        }
        let (area, middle) = self.place(stroke.from.min(stroke.to));
        Position::new(middle.x, area.bottom() - 1)
    }

    fn ground_at(&self, at: Position) -> Ground {
        let (first, _) = self.place(Square::A8);
        let index = |offset: u16, span: u16| u8::try_from(offset / span).ok();
        let square = index(at.y - first.y, first.height)
            .zip(index(at.x - first.x, first.width))
            .and_then(|(row, column)| Square::new(row, column));
        self.ground(square.unwrap_or(Square::A8))
    }
}
