//! A picture drawn with characters.
//!
//! Where things overlap, pieces, marks and the cursor win over rays. A ray's head takes the last
//! cell of its line that is still free, so that it shows between neighbours too.

mod art;
mod ascii;
mod line;
mod palette;
mod strokes;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use self::palette::{BLACK, DARK_WOOD, FADED_ART, LIGHT_WOOD, WHITE};
use super::legend::Sample;
use super::{Cursor, Figure, Grid, Heat, Mark, Part, Picture, Theme, Tone};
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
        let mut painter = Painter { board: self, buffer, taken: Vec::new() };
        for square in Square::all() {
            painter.square(square);
        }
        for &(square, mark) in &self.picture.marks {
            painter.mark(square, mark);
        }
        if let Some(cursor) = self.cursor {
            painter.cursor(cursor.square);
        }
        for &stroke in &self.picture.strokes {
            painter.stroke(stroke);
        }
    }
}

/// A sample for the legend, three cells wide.
pub(crate) fn sample(sample: Sample, theme: Theme) -> Span<'static> {
    let (glyphs, style) = match sample {
        Sample::Stroke(kind) => {
            let shaft = line::straight(kind, true);
            let head = line::head(kind, Direction::East).unwrap_or(shaft);
            ([shaft, shaft, head], strokes::style(kind, LIGHT_WOOD, theme))
        }
        Sample::Figure(figure) => token(figure, LIGHT_WOOD, theme),
        Sample::Mark(mark) => ([' ', mark.sign(), ' '], theme.mark(mark)),
        Sample::Heat(heat) => {
            let ground = palette::heat(heat.tone).unwrap_or(LIGHT_WOOD);
            ([' ', heat.sign, ' '], heat_style(heat, ground, theme))
        }
    };
    Span::styled(String::from_iter(glyphs), style)
}

/// What stands on each side of a piece, so that its part shows without colour too.
const fn brackets(figure: Figure, theme: Theme) -> [char; 2] {
    match figure.part {
        Part::Hidden => ['(', ')'],
        Part::Blocker => ['|', '|'],
        Part::Struck if !theme.color => ['*', '*'],
        Part::Struck | Part::Caster | Part::Uninvolved => [' ', ' '],
    }
}

/// A piece as its letter, in three cells.
const fn token(figure: Figure, ground: u8, theme: Theme) -> ([char; 3], Style) {
    let ([left, right], color) = (brackets(figure, theme), palette::figure(figure));
    let style = match figure.part {
        Part::Hidden => theme.on(ground, color),
        Part::Uninvolved | Part::Blocker if !theme.color => Style::new().bold(),
        _ => theme.patch(color, WHITE),
    };
    ([left, figure.piece.letter(), right], style)
}

const fn heat_style(heat: Heat, ground: u8, theme: Theme) -> Style {
    match (heat.sign, heat.tone) {
        ('0' | '-', _) if !theme.color => Style::new().dim(),
        (_, Tone::Neutral) => theme.on(ground, BLACK),
        _ => theme.on(ground, BLACK).bold(),
    }
}

struct Painter<'a> {
    board: TextBoard<'a>,
    buffer: &'a mut Buffer,
    /// The cells that rays must leave alone.
    taken: Vec<Rect>,
}

impl Painter<'_> {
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

    /// The colour of a square.
    fn ground(&self, square: Square) -> u8 {
        let TextBoard { picture, cursor, .. } = self.board;
        let cursor = cursor.filter(|cursor| cursor.square == square).map(palette::cursor);
        let heat = picture.heat[square.index()].and_then(|heat| palette::heat(heat.tone));
        cursor.or(heat).unwrap_or(if square.is_dark() { DARK_WOOD } else { LIGHT_WOOD })
    }

    /// The cells that are wholly a square's own.
    fn inside(&self, square: Square) -> Rect {
        let grid = self.board.grid;
        grid.cells(square).inner(Margin::new(0, grid.is_shifted.into()))
    }

    fn square(&mut self, square: Square) {
        let TextBoard { picture, grid, theme, .. } = self.board;
        let ground = self.ground(square);
        for at in self.inside(square).positions() {
            self.put(at, ' ', theme.on(ground, BLACK));
        }
        if grid.is_shifted && theme.color {
            self.shared_rows(square);
        }
        if let Some(figure) = picture.figure(square) {
            self.figure(square, figure);
        } else if let Some(heat) = picture.heat[square.index()] {
            self.claim(grid.middle(square), heat.sign, heat_style(heat, ground, theme));
        } else if !theme.color {
            self.dot(square);
        }
    }

    /// Draws the half rows above and below a square. Outside the board, the other half keeps the
    /// terminal's own background.
    fn shared_rows(&mut self, square: Square) {
        let TextBoard { grid, theme, .. } = self.board;
        let (cells, ground) = (grid.cells(square), self.ground(square));
        let alone = Style::new().fg(Color::Indexed(ground));
        let above = square.step(Direction::North).map(|above| theme.on(self.ground(above), ground));
        for x in cells.left()..cells.right() {
            self.put(Position::new(x, cells.y), '▄', above.unwrap_or(alone));
            // Reversed, because some fonts leave a gap over the upper half block.
            self.put(Position::new(x, cells.bottom() - 1), '▄', alone.reversed());
        }
    }

    /// Without colour, a faint dot shows an empty square, unless a ray does.
    fn dot(&mut self, square: Square) {
        let TextBoard { picture, grid, .. } = self.board;
        if !picture.strokes.iter().any(|stroke| stroke.squares().any(|met| met == square)) {
            self.put(grid.middle(square), '·', Style::new().dim());
        }
    }

    fn figure(&mut self, square: Square, figure: Figure) {
        let TextBoard { grid, theme, .. } = self.board;
        let (middle, ground) = (grid.middle(square), self.ground(square));
        let Some(art) = art::of(figure, grid.square.height, theme.ascii) else {
            let (glyphs, style) = token(figure, ground, theme);
            for (x, glyph) in (middle.x - 1..).zip(glyphs) {
                self.claim(Position::new(x, middle.y), glyph, style);
            }
            return;
        };
        let style = match figure.part {
            Part::Hidden if theme.color => theme.on(ground, FADED_ART),
            Part::Hidden => Style::new().dim(),
            _ => theme.on(ground, palette::figure(figure)),
        };
        let corner = Position::new(middle.x - art.size.width / 2, middle.y - art.size.height / 2);
        let area = Rect::from((corner, art.size));
        for (at, glyph) in area.positions().zip(art.glyphs) {
            self.put(at, glyph, style);
        }
        self.taken.push(area);
        for (x, glyph) in [area.left(), area.right() - 1].into_iter().zip(brackets(figure, theme)) {
            if glyph != ' ' {
                self.put(Position::new(x, middle.y), glyph, theme.on(ground, BLACK).bold());
            }
        }
    }

    /// Beside the piece's letter, or on the top right of its art.
    fn mark(&mut self, square: Square, mark: Mark) {
        let (grid, glyph, style) = (self.board.grid, mark.sign(), self.board.theme.mark(mark));
        let (inside, middle) = (self.inside(square), grid.middle(square));
        if grid.square.height < 4 {
            return self.claim(Position::new(middle.x + 1, middle.y), glyph, style);
        }
        for (x, glyph) in (inside.right() - 4..).zip([' ', glyph, ' ']) {
            self.claim(Position::new(x, inside.y), glyph, style);
        }
    }

    /// Brackets, or four corners where the square has the rows for them.
    fn cursor(&mut self, square: Square) {
        let (area, theme) = (self.inside(square), self.board.theme);
        let style = theme.on(self.ground(square), BLACK);
        let style = if theme.color { style } else { style.bold().reversed() };
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let glyphs =
            if area.height == 1 { ['[', ']', '[', ']'] } else { ['┏', '┓', '┗', '┛'] };
        let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for (at, glyph) in corners.into_iter().zip(glyphs) {
            self.claim(at.into(), glyph, style);
        }
    }
}
