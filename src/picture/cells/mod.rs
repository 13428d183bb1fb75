//! A picture drawn with characters.
//!
//! A square is one colour with one mark in its middle, and nothing crosses its edge: a line of
//! glyphs would have to cross the rows that two ranks share, and would bite notches out of them.

mod art;
mod ascii;
mod face;
pub(crate) mod palette;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::art::Art;
use self::face::{Backdrop, Face};
use self::palette::{BLACK, CHARCOAL};
use super::{Content, Cursor, Glyphs, Grid, Picture, StrokeKind, Theme};
use crate::board::{Direction, Square};

/// The board without its labels, as a widget. It lies where its grid says.
#[derive(Clone, Copy)]
pub(crate) struct TextBoard<'a> {
    pub picture: &'a Picture,
    pub grid: Grid,
    pub theme: Theme,
    pub cursor: Option<Cursor>,
}

impl Widget for TextBoard<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        for square in Square::all() {
            let face = self.face(square);
            self.fill(square, &face, buffer);
            self.draw_middle(square, &face, buffer);
            self.draw_sides(square, &face, buffer);
        }
    }
}

/// A sample for the legend, three cells wide.
pub(crate) fn sample(sample: Content, theme: Theme) -> Span<'static> {
    let setting = Backdrop {
        theme,
        is_dark: false,
        has_art: false,
        cursor: None,
        mark: if let Content::Mark(mark) = sample { Some(mark) } else { None },
        sight: if let Content::Sight(sight) = sample { Some(sight) } else { None },
        is_under_attack: matches!(sample, Content::Stroke(StrokeKind::Attack, _)),
    };
    let face = Face::of(sample, setting);
    let [left, right] = face.brackets.unwrap_or([' '; 2]);
    Span::styled(String::from_iter([left, face.glyph, right]), face.style)
}

fn put(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

impl TextBoard<'_> {
    /// The drawings for this square. Without colour, Black's pieces are outlines.
    fn art(self, square: Square) -> Option<Art> {
        let is_black = self.picture.figure(square).is_some_and(|figure| figure.black);
        let is_ascii = self.theme.glyphs == Glyphs::Ascii || (is_black && !self.theme.color);
        Art::for_height(self.grid.square.height, is_ascii)
            .filter(|_| self.theme.glyphs != Glyphs::Basic)
    }

    fn has_cursor(self, square: Square) -> bool {
        self.cursor.is_some_and(|cursor| cursor.square == square)
    }

    /// The narrowest square has no room for the cursor's brackets beside a `!`, `+`, `?` or `×`.
    fn has_brackets(self, square: Square) -> bool {
        let beside = self.picture.beside(square).map(|beside| beside.0);
        let has_sign =
            matches!(beside, Some(Content::Mark(_) | Content::Stroke(StrokeKind::OffBoard, _)));
        self.has_cursor(square) && !(has_sign && self.grid.square.width == 3)
    }

    fn face(self, square: Square) -> Face {
        let (mark, has_brackets) = (self.picture.mark(square), self.has_brackets(square));
        let shows_in_colour = self.has_cursor(square) && !(has_brackets && mark.is_some());
        let setting = Backdrop {
            theme: self.theme,
            is_dark: square.is_dark(),
            has_art: self.art(square).is_some(),
            cursor: self.cursor.filter(|_| shows_in_colour),
            mark,
            sight: self.picture.sight(square),
            is_under_attack: matches!(self.picture.crossing(square), Some((StrokeKind::Attack, _))),
        };
        Face::of(self.picture.middle(square), setting)
    }

    fn fill(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let Self { grid, theme, .. } = self;
        for at in grid.inside(square).positions() {
            put(buffer, at, ' ', if theme.color { face.style } else { Style::new() });
        }
        if !(grid.is_shifted && theme.color) {
            return;
        }
        // The half rows above and below. Outside the board, the other half is the terminal's own.
        let (cells, alone) = (grid.cells(square), Style::new().fg(Color::Indexed(face.ground)));
        let above = square.step(Direction::North);
        let upper = above.map_or(alone, |above| theme.on(self.face(above).ground, face.ground));
        for x in cells.left()..cells.right() {
            put(buffer, Position::new(x, cells.y), '▄', upper);
            // Reversed, because some fonts leave a gap over the upper half block.
            put(buffer, Position::new(x, cells.bottom() - 1), '▄', alone.reversed());
        }
    }

    fn draw_middle(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let middle = self.grid.middle(square);
        let art = self.art(square).filter(|_| self.picture.middle(square) != Content::Empty);
        let drawing = art.and_then(|art| Some((art.size, art.of(face.glyph)?)));
        let Some((size, glyph_at)) = drawing else {
            return put(buffer, middle, face.glyph, face.style);
        };
        // In ASCII without colour, only the letter's case can tell Black, as in a FEN.
        let is_lower = !self.theme.color && self.picture.figure(square).is_some_and(|it| it.black);
        let (left, top) = (middle.x - size.width / 2, middle.y - size.height / 2);
        for at in Rect::from(size).positions() {
            let glyph = if is_lower { glyph_at(at).to_ascii_lowercase() } else { glyph_at(at) };
            put(buffer, Position::new(left + at.x, top + at.y), glyph, face.style);
        }
    }

    /// Draws the cursor's brackets, and then one thing beside the piece: a mark, or its own brackets.
    fn draw_sides(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let Self { picture, grid, theme, .. } = self;
        let (cells, middle, art) = (grid.cells(square), grid.middle(square), self.art(square));
        let (across, tall) =
            art.map_or((1, 0), |art| (art.size.width / 2 + 1, art.size.height / 2));
        // Each is -1, 0 or 1: which side of the piece, and how far down that side.
        let beside = |side: i8, down: i8| {
            let times = |count: u16, sign: i8| i32::from(count) * i32::from(sign);
            middle.offset(Offset::new(times(across, side), times(tall, down)))
        };
        let strong = theme.patch(face.ground, BLACK);
        let ends = [cells.left(), cells.right() - 1].map(|x| Position::new(x, middle.y));
        if self.has_brackets(square) {
            put(buffer, ends[0], '[', strong);
            put(buffer, ends[1], ']', strong);
        } else if self.has_cursor(square) {
            buffer.set_style(cells, strong);
        }
        let is_free = |at: &Position| !(self.has_brackets(square) && ends.contains(at));

        if let Some((content, towards)) = picture.beside(square) {
            let (down, right) = towards.delta();
            let side = if right == 0 { -1 } else { right };
            let is_strong = self.has_cursor(square) || matches!(content, Content::Mark(_));
            if let Some(at) = [beside(side, down), beside(side, 1)].into_iter().find(is_free) {
                let style = if is_strong { strong } else { face.style };
                put(buffer, at, face::glyph(content, theme), style);
            }
        } else if let Some([left, right]) = face.brackets.filter(|_| is_free(&beside(1, 0))) {
            let style = if art.is_some() { theme.on(face.ground, CHARCOAL) } else { face.style };
            put(buffer, beside(-1, 0), left, style);
            put(buffer, beside(1, 0), right, style);
        }
    }
}
