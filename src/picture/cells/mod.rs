//! A picture drawn with characters.
//!
//! The squares, the beams and the cursor go on a [`Canvas`]. Pieces and signs go on top.

mod art;
mod canvas;
mod face;
mod frame;
mod shapes;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use self::art::Art;
use self::canvas::Canvas;
use self::face::Face;
use self::shapes::Patch;
use super::inks::{ATTACK, BLACK, CARRYING, CURSOR, WHITE};
use super::{Content, Cursor, Glyphs, Grid, Picture, Sight, Stroke, StrokeKind, Theme};
use crate::board::Square;

/// The board in its frame, as a widget. It lies where its grid says.
#[derive(Clone, Copy)]
pub(crate) struct TextBoard<'a> {
    pub picture: &'a Picture,
    pub grid: Grid,
    pub theme: Theme,
    pub cursor: Option<Cursor>,
}

impl Widget for TextBoard<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let faces: Vec<_> = Square::all().map(|square| (square, self.face(square))).collect();
        let mut canvas = Canvas::over(self.grid.board(), self.theme);
        frame::draw(self.grid, self.picture.puzzle, self.theme, &mut canvas, buffer);
        if self.theme.color {
            self.paint(&faces, &mut canvas);
            canvas.draw(buffer);
        }
        for &(square, face) in &faces {
            match face.content {
                Content::Figure(_) => self.draw_piece(square, face, buffer),
                Content::Empty if self.theme.color => {}
                _ => put(buffer, self.grid.middle(square), face.glyph(), face.style()),
            }
        }
        if self.theme.color && self.has_art() && self.grid.square.height == 3 {
            self.picture.attacks().for_each(|beam| self.draw_over_foot(beam, buffer));
        }
        if let Some(cursor) = self.cursor {
            self.draw_cursor(cursor, buffer);
        }
    }
}

/// A sample for the legend, three cells wide.
pub(crate) fn sample(content: Content, theme: Theme) -> Line<'static> {
    let mark = if let Content::Mark(mark) = content { Some(mark) } else { None };
    let is_looked_at = content == Content::Sight(Sight::Looked);
    let face = Face { content, theme, has_art: false, is_dark: false, mark, is_looked_at };
    let side_style = match content {
        _ if !theme.color => face.style(),
        Content::Stroke(StrokeKind::Attack, _) => face.style(),
        _ => BLACK.on(face.ground(), theme),
    };
    let [left, right] =
        face.brackets().unwrap_or([' '; 2]).map(|side| Span::styled(side.to_string(), side_style));
    vec![left, Span::styled(face.glyph().to_string(), face.style()), right].into()
}

fn put(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

impl TextBoard<'_> {
    const fn has_art(self) -> bool {
        self.grid.square.height >= 3 && !matches!(self.theme.glyphs, Glyphs::Basic)
    }

    /// Whether the cursor is four corners, and not a pair of brackets.
    const fn has_corners(self) -> bool {
        self.grid.square.height >= 2 && !matches!(self.theme.glyphs, Glyphs::Ascii)
    }

    fn face(self, square: Square) -> Face {
        Face {
            content: self.picture.middle(square),
            theme: self.theme,
            has_art: self.has_art(),
            is_dark: square.is_dark(),
            mark: self.picture.mark(square),
            is_looked_at: self.picture.sight(square) == Some(Sight::Looked),
        }
    }

    /// The drawings for this square's piece. Without colour, Black's pieces are outlines.
    fn art(self, square: Square) -> Option<Art> {
        let is_black = self.picture.figure(square)?.black;
        let is_ascii = self.theme.glyphs == Glyphs::Ascii || (is_black && !self.theme.color);
        self.has_art().then(|| Art::for_height(self.grid.square.height, is_ascii))
    }

    /// How many cells a piece takes on each side of its square's middle.
    fn half_width(self, square: Square) -> u16 {
        let has_tile = self.theme.color && self.has_corners();
        let tile = if has_tile { (self.grid.square.height - 1).min(2) } else { 0 };
        self.art(square).map_or(tile, |art| art.size.width / 2)
    }

    /// From the bottom up: the squares, the beams, the letters' tiles, the cursor's corners.
    fn paint(self, faces: &[(Square, Face)], canvas: &mut Canvas) {
        let (patch, size) = (|square| Patch::of(square, self.grid), self.grid.square);
        for &(square, face) in faces {
            canvas.paint(patch(square).dots(), face.ground());
        }
        for beam in self.picture.attacks() {
            for square in beam.squares().filter(|&it| it != beam.to) {
                if size.height > 1 {
                    canvas.paint(patch(square).beam(beam.direction), ATTACK);
                } else if square != beam.from {
                    // The smallest square has no room for a beam beside its piece.
                    canvas.paint(patch(square).dots(), ATTACK);
                }
            }
        }
        let margin = |square| size.width / 2 - self.half_width(square);
        for square in Square::all().filter(|_| !self.has_art() && self.has_corners()) {
            if let Some(figure) = self.picture.figure(square) {
                let tile = patch(square).inset(margin(square).into());
                canvas.paint(tile.dots(), face::inks(figure)[0]);
            }
        }
        if let Some(Cursor { square, carries }) = self.cursor.filter(|_| self.has_corners()) {
            let arm = size.height.div_ceil(2).max(2);
            let along_top = self.picture.figure(square).map_or(arm, |_| arm.min(margin(square)));
            let corners = patch(square).corners(along_top.into(), arm.min(size.height - 1).into());
            canvas.paint(corners, if carries { CARRYING } else { CURSOR });
        }
    }

    /// The smallest art is as tall as its square. So a beam between a piece and the one above it
    /// lies over that one's foot.
    fn draw_over_foot(self, beam: Stroke, buffer: &mut Buffer) {
        let upper = beam.from.min(beam.to);
        let is_hidden = beam.steps() == 1 && beam.from.column() == beam.to.column();
        let can_draw = is_hidden && self.theme.glyphs == Glyphs::All;
        if let Some(figure) = self.picture.figure(upper).filter(|_| can_draw) {
            let Position { x, y } = self.grid.middle(upper);
            for x in x - 1..=x + 1 {
                put(buffer, (x, y + 1).into(), '▄', ATTACK.on(face::inks(figure)[0], self.theme));
            }
        }
    }

    /// The part of the cursor that is made of characters.
    fn draw_cursor(self, Cursor { square, carries }: Cursor, buffer: &mut Buffer) {
        let (cells, middle, theme) =
            (self.grid.cells(square), self.grid.middle(square), self.theme);
        let ([left, right], ink) =
            ([cells.left(), cells.right() - 1], if carries { CARRYING } else { CURSOR });
        if !self.has_corners() {
            // Brackets are easy to overlook, so the labels of the square's row and column light up.
            let style = WHITE.patch_on(ink, theme);
            for label in [(self.grid.corner.x, middle.y), (middle.x, self.grid.corner.y)] {
                buffer.set_style(Rect::new(label.0, label.1, 1, 1), style);
            }
            // Bars leave the smallest square some of its colour.
            let ([open, close], style) = match buffer.cell((left, middle.y)) {
                Some(cell) if theme.color && theme.glyphs != Glyphs::Ascii => {
                    (['▌', '▐'], Style::new().fg(ink.color(theme)).bg(cell.bg))
                }
                _ => (['[', ']'], style),
            };
            put(buffer, Position::new(left, middle.y), open, style);
            // The narrowest square's sign has this place.
            if cells.width > 3 || self.picture.beside(square).is_none() {
                put(buffer, Position::new(right, middle.y), close, style);
            }
        } else if !theme.color {
            let [top, bottom] = [cells.top(), cells.bottom() - 1];
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
            for (at, glyph) in corners.into_iter().zip(['╔', '╗', '╚', '╝']) {
                put(buffer, at.into(), glyph, Style::new().bold());
            }
        }
    }

    /// Draws a piece, and one thing beside it: a sign, or its own brackets.
    fn draw_piece(self, square: Square, face: Face, buffer: &mut Buffer) {
        let (middle, half_width) = (self.grid.middle(square), self.half_width(square));
        if let Some(art) = self.art(square) {
            // In ASCII without colour, only the letter's case can tell Black, as in a FEN.
            let is_lower =
                !self.theme.color && self.picture.figure(square).is_some_and(|it| it.black);
            let (left, top) = (middle.x - half_width, middle.y - art.size.height / 2);
            for (at, glyph) in art.of(face.glyph()).filter(|cell| cell.1 != ' ') {
                let glyph = if is_lower { glyph.to_ascii_lowercase() } else { glyph };
                let at = Position::new(left + at.x, top + at.y);
                // A beam shows through the drawing's gaps.
                let behind = buffer.cell(at).map(|cell| cell.bg);
                put(buffer, at, glyph, Style { bg: behind, ..face.style() });
            }
        } else {
            put(buffer, middle, face.glyph(), face.style());
        }
        let sides = [middle.x - half_width - 1, middle.x + half_width + 1];
        // Beside art, the cursor's brackets may need the middle row.
        let y = middle.y - u16::from(self.has_art() && !self.has_corners());
        if let Some(content) = self.picture.beside(square) {
            let sign = Face { content, ..face };
            put(buffer, Position::new(sides[1], y), sign.glyph(), sign.style());
        } else {
            for (x, glyph) in sides.into_iter().zip(face.brackets().into_iter().flatten()) {
                put(buffer, Position::new(x, y), glyph, face.style());
            }
        }
    }
}
