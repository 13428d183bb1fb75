//! A picture drawn with characters.
//!
//! A square is one colour with one mark in its middle, and nothing crosses its edge: a line of
//! glyphs would have to cross the rows that two ranks share, and would bite notches out of them.

mod art;
mod ascii;
mod face;
pub(crate) mod palette;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::art::Art;
use self::face::{Backdrop, Content, Face};
use self::palette::{BLACK, CHARCOAL, PURPLE};
use super::legend::Sample;
use super::{Cursor, Grid, Picture, Sight, Theme};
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
pub(crate) fn sample(sample: Sample, theme: Theme) -> Span<'static> {
    let sight = if let Sample::Sight(sight) = sample { Some(sight) } else { None };
    let setting = Backdrop { theme, is_dark: false, has_art: false, cursor: None, sight };
    let content = match sample {
        Sample::Sight(sight) => Content::Sight(sight),
        Sample::Stroke(kind) => Content::Stroke(kind, Direction::East),
        Sample::Figure(figure) => Content::Figure(figure),
        Sample::Heat(heat) => Content::Heat(heat),
        Sample::Mark(mark) => return Span::styled(format!(" {} ", mark.sign()), theme.mark(mark)),
    };
    let face = Face::of(content, setting);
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
    const fn art(self) -> Option<Art> {
        Art::for_height(self.grid.square.height, self.theme.ascii)
    }

    fn face(self, square: Square) -> Face {
        let content = (self.picture.figure(square).map(Content::Figure))
            .or_else(|| self.picture.heat[square.index()].map(Content::Heat))
            .or_else(|| self.picture.crossing(square).map(|(kind, way)| Content::Stroke(kind, way)))
            .or_else(|| self.picture.sight(square).map(Content::Sight));
        let setting = Backdrop {
            theme: self.theme,
            is_dark: square.is_dark(),
            has_art: self.art().is_some(),
            cursor: self.cursor.filter(|cursor| cursor.square == square),
            sight: self.picture.sight(square),
        };
        Face::of(content.unwrap_or(Content::Empty), setting)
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
        let Some((art, figure)) = self.art().zip(self.picture.figure(square)) else {
            return put(buffer, middle, face.glyph, face.style);
        };
        let glyph_at = art.of(figure.piece);
        let (left, top) = (middle.x - art.size.width / 2, middle.y - art.size.height / 2);
        for at in Rect::from(art.size).positions() {
            put(buffer, Position::new(left + at.x, top + at.y), glyph_at(at), face.style);
        }
    }

    /// Draws what stands beside the middle. Where two things want one cell, the first has it.
    fn draw_sides(self, square: Square, face: &Face, buffer: &mut Buffer) {
        let Self { picture, grid, theme, cursor } = self;
        let art = self.art().filter(|_| picture.figure(square).is_some());
        let Size { width, height } = art.map_or(Size::new(1, 1), |art| art.size);
        let middle = grid.middle(square);
        // Each is -1, 0 or 1: which side of the piece, and how far down that side.
        let beside = |side: i8, down: i8| {
            let (across, tall) = (i32::from(width / 2 + 1), i32::from(height / 2));
            middle.offset(Offset::new(across * i32::from(side), tall * i32::from(down)))
        };
        let mut taken = Vec::new();
        let mut claim = |choices: &[Position], glyph, style| {
            if let Some(&at) = choices.iter().find(|&at| !taken.contains(at)) {
                taken.push(at);
                put(buffer, at, glyph, style);
            }
        };

        for &(_, mark) in picture.marks.iter().filter(|mark| mark.0 == square) {
            claim(&[beside(1, -1), beside(-1, -1)], mark.sign(), theme.mark(mark));
        }
        let has_cursor = cursor.is_some_and(|cursor| cursor.square == square);
        if has_cursor {
            let (cells, style) = (grid.cells(square), theme.patch(face.ground, BLACK));
            claim(&[Position::new(cells.left(), middle.y)], '[', style);
            claim(&[Position::new(cells.right() - 1, middle.y)], ']', style);
        }
        if let Some((stroke, towards)) = picture.stroke_without_room(square) {
            let (down, right) = towards.delta();
            let side = if right == 0 { -1 } else { right };
            let style = if has_cursor { theme.on(face.ground, BLACK) } else { face.style };
            let choices = [beside(side, down), beside(side, 1), beside(-side, down)];
            claim(&choices, face::sign(stroke.kind, stroke.direction), style);
        }
        // A search reads every square, so its mark gives way to all others.
        let sight = picture.sight(square).filter(|&sight| sight != Sight::Searched);
        if let Some(sign) = sight.map(face::sight_sign).filter(|&sign| sign != face.glyph) {
            let style = if picture.figure(square).is_some() {
                face.style
            } else {
                theme.on(face.ground, PURPLE)
            };
            claim(&[beside(1, 1), beside(-1, 1)], sign, style);
        }
        if let Some([left, right]) = face.brackets {
            let style = if art.is_some() { theme.on(face.ground, CHARCOAL) } else { face.style };
            claim(&[beside(-1, 0)], left, style);
            claim(&[beside(1, 0)], right, style);
        }
    }
}
