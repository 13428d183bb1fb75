//! A picture drawn with characters.
//!
//! The squares' colours, the arrows and the cursor go on a [`Canvas`]. Pieces and signs go on top.

mod art;
mod ascii;
mod canvas;
mod face;
mod frame;
pub(crate) mod palette;
mod shapes;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use self::art::Art;
use self::canvas::Canvas;
use self::face::{Backdrop, Face};
use self::palette::{BLACK, CARRYING, CURSOR, WHITE};
use self::shapes::Patch;
use super::{Content, Cursor, Glyphs, Grid, Picture, Stroke, StrokeKind, Theme};
use crate::board::Square;

/// What squares of some height can show in a theme.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub theme: Theme,
    pub height: u16,
}

impl Look {
    /// Whether pieces are drawings, and not letters.
    const fn has_art(self) -> bool {
        self.height >= 3 && !matches!(self.theme.glyphs, Glyphs::Basic)
    }

    /// Whether an attack is one arrow, and not a sign on each square.
    const fn has_arrows(self) -> bool {
        self.height >= 3 && self.has_dots()
    }

    /// Whether the cursor is four corners, and not a pair of brackets.
    const fn has_corners(self) -> bool {
        self.height >= 2 && self.has_dots()
    }

    const fn has_dots(self) -> bool {
        !matches!(self.theme.glyphs, Glyphs::Ascii)
    }
}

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
        let mut canvas = Canvas::over(self.grid.board());
        frame::draw(self.grid, self.picture.puzzle, self.theme, &mut canvas, buffer);
        for (square, face) in faces.iter().filter(|_| self.theme.color) {
            canvas.paint(Patch::of(*square, self.grid).dots(), Color::Indexed(face.ground));
        }
        for &stroke in self.picture.strokes.iter().filter(|_| self.look().has_arrows()) {
            self.paint_arrow(stroke, &mut canvas);
        }
        self.paint_cursor(&mut canvas);
        canvas.draw(buffer);
        for (square, face) in &faces {
            match self.picture.middle(*square) {
                Content::Figure(_) => self.draw_piece(*square, face, buffer),
                content => self.draw_sign(*square, content, face, &canvas, buffer),
            }
        }
        if let Some(Cursor { square, .. }) = self.cursor {
            self.draw_cursor(square, &faces[square.index()].1, buffer);
        }
    }
}

/// A sample for the legend, three cells wide.
pub(crate) fn sample(sample: Content, look: Look) -> Line<'static> {
    let backdrop = Backdrop {
        // A piece is a letter here, however large the board is.
        look: if let Content::Figure(_) = sample { Look { height: 1, ..look } } else { look },
        is_dark: false,
        mark: if let Content::Mark(mark) = sample { Some(mark) } else { None },
        is_seen: matches!(sample, Content::Sight(_)),
    };
    let face = Face::of(sample, backdrop);
    if look.has_arrows() && matches!(sample, Content::Stroke(StrokeKind::Attack, _)) {
        return Span::styled("━━►", face.style).into();
    }
    let side_style = if look.theme.color { look.theme.on(face.ground, BLACK) } else { face.style };
    let [left, right] =
        face.brackets.unwrap_or([' '; 2]).map(|side| Span::styled(side.to_string(), side_style));
    vec![left, Span::styled(face.glyph.to_string(), face.style), right].into()
}

fn put(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

impl TextBoard<'_> {
    const fn look(self) -> Look {
        Look { theme: self.theme, height: self.grid.square.height }
    }

    fn face(self, square: Square) -> Face {
        let backdrop = Backdrop {
            look: self.look(),
            is_dark: square.is_dark(),
            mark: self.picture.mark(square),
            is_seen: self.picture.sight(square).is_some(),
        };
        Face::of(self.picture.middle(square), backdrop)
    }

    /// The drawings for this square's piece. Without colour, Black's pieces are outlines.
    fn art(self, square: Square) -> Option<Art> {
        let is_black = self.picture.figure(square)?.black;
        let is_ascii = self.theme.glyphs == Glyphs::Ascii || (is_black && !self.theme.color);
        self.look().has_art().then(|| Art::for_height(self.grid.square.height, is_ascii))
    }

    /// An attack fills the squares between its two pieces, and a trace those that it has walked.
    fn paint_arrow(self, stroke: Stroke, canvas: &mut Canvas) {
        let (squares, kind) = match stroke.kind {
            StrokeKind::Attack => (stroke.steps().saturating_sub(1), StrokeKind::Attack),
            StrokeKind::Walk => (stroke.steps(), StrokeKind::Walk),
            StrokeKind::OffBoard => (stroke.steps().saturating_sub(1), StrokeKind::Walk),
            _ => return,
        };
        let dots = Patch::of(stroke.from, self.grid).arrow(stroke.direction, squares);
        canvas.paint(dots, self.theme.ink(face::ink(kind)));
    }

    fn cursor_color(self) -> u8 {
        if self.cursor.is_some_and(|cursor| cursor.carries) { CARRYING } else { CURSOR }
    }

    fn paint_cursor(self, canvas: &mut Canvas) {
        let is_painted = self.theme.color && self.look().has_corners();
        let Some(Cursor { square, .. }) = self.cursor.filter(|_| is_painted) else { return };
        let size = self.grid.square;
        let arm = size.height.div_ceil(2).max(size.height.min(3) - 1);
        let beside_art = self.art(square).map_or(arm, |art| (size.width - art.size.width) / 2);
        let corners = Patch::of(square, self.grid).corners(arm.min(beside_art).into(), arm.into());
        canvas.paint(corners, Color::Indexed(self.cursor_color()));
    }

    /// The cursor where it is made of characters.
    fn draw_cursor(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let (cells, middle) = (self.grid.cells(square), self.grid.middle(square));
        let [left, right] = [cells.left(), cells.right() - 1];
        if !self.look().has_corners() {
            let (theme, color) = (self.theme, self.cursor_color());
            let ([open, close], style) = match cells.width {
                3 if theme.color && self.look().has_dots() => {
                    (['▌', '▐'], theme.on(face.ground, color))
                }
                3 => (['[', ']'], theme.patch(face.ground, color)),
                _ => (['[', ']'], theme.patch(color, WHITE)),
            };
            // These are easy to overlook, so the labels of the square's row and column light up.
            for label in [(self.grid.corner.x, middle.y), (middle.x, self.grid.corner.y)] {
                buffer.set_style(Rect::new(label.0, label.1, 1, 1), theme.patch(color, WHITE));
            }
            put(buffer, Position::new(left, middle.y), open, style);
            // The narrowest square's sign has this place.
            if cells.width > 3 || self.picture.beside(square).is_none() {
                put(buffer, Position::new(right, middle.y), close, style);
            }
        } else if !self.theme.color {
            let [top, bottom] = [cells.top(), cells.bottom() - 1];
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
            for (at, glyph) in corners.into_iter().zip(['╔', '╗', '╚', '╝']) {
                put(buffer, at.into(), glyph, Style::new().bold());
            }
        }
    }

    /// Draws what an empty square shows: in its middle, or else clear of the arrow there.
    fn draw_sign(
        self,
        square: Square,
        content: Content,
        face: &Face,
        canvas: &Canvas,
        buffer: &mut Buffer,
    ) {
        let glyph = match (content, self.picture.sight(square)) {
            (Content::Stroke(StrokeKind::Attack | StrokeKind::Walk, _), sight)
                if self.look().has_arrows() =>
            {
                // In colour, the square's own colour shows a sight.
                let Some(sight) = sight.filter(|_| !self.theme.color) else { return };
                face::glyph(Content::Sight(sight), self.look())
            }
            (Content::Empty, _) if self.theme.color => return,
            _ => face.glyph,
        };
        let ground = self.theme.color.then_some(Color::Indexed(face.ground));
        let mut places =
            [self.grid.middle(square)].into_iter().chain(self.grid.inside(square).positions());
        if let Some(at) = places.find(|&at| canvas.halves(at) == [ground; 2]) {
            put(buffer, at, glyph, face.style);
        }
    }

    /// Draws a piece, and one thing beside it: a sign, or its own brackets.
    fn draw_piece(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let (middle, art) = (self.grid.middle(square), self.art(square));
        let is_wide_tile = self.theme.color && self.look().has_corners();
        let half_width = art.map_or(is_wide_tile.into(), |art| art.size.width / 2);
        if let Some(art) = art {
            // In ASCII without colour, only the letter's case can tell Black, as in a FEN.
            let is_lower =
                !self.theme.color && self.picture.figure(square).is_some_and(|it| it.black);
            let (left, top) = (middle.x - half_width, middle.y - art.size.height / 2);
            for (at, glyph) in art.of(face.glyph).filter(|cell| cell.1 != ' ') {
                let glyph = if is_lower { glyph.to_ascii_lowercase() } else { glyph };
                put(buffer, Position::new(left + at.x, top + at.y), glyph, face.style);
            }
        } else {
            for x in middle.x - half_width..=middle.x + half_width {
                let glyph = if x == middle.x { face.glyph } else { ' ' };
                put(buffer, Position::new(x, middle.y), glyph, face.style);
            }
        }
        let sides = [middle.x - half_width - 1, middle.x + half_width + 1];
        // Beside art, the cursor's brackets may need the middle row.
        let y = middle.y - u16::from(art.is_some() && !self.look().has_corners());
        if let Some(sign) = self.picture.beside(square) {
            let style = self.theme.patch(face.ground, BLACK);
            put(buffer, Position::new(sides[1], y), face::glyph(sign, self.look()), style);
        } else {
            for (x, glyph) in sides.into_iter().zip(face.brackets.into_iter().flatten()) {
                put(buffer, Position::new(x, y), glyph, face.style);
            }
        }
    }
}
