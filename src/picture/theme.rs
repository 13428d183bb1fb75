//! The looks: colour or mono, Unicode or ASCII.
//!
//! Colours come from palette entries 16 to 255, which no terminal theme redefines, and wherever
//! one colour of a cell is set the other is too. The mono look sets no colour at all.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::{Figure, Heat, Kind, Part};

/// How meanings are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub color: bool,
    pub ascii: bool,
}

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;
const AMBER: u8 = 221;

/// The background of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ground {
    pub entry: u8,
    /// Whether it takes dark ink.
    pub pale: bool,
    /// Whether the mono look shows it in reverse video.
    pub loud: bool,
}

impl Ground {
    /// Both plain squares are mid-tones, so that white and black show on either. A piece with
    /// a part stands on a tile: a pale one if the piece is black, a deep one if it is white.
    pub fn of(dark: bool, figure: Option<Figure>) -> Self {
        let (entry, pale) = match figure.map(|figure| (figure.part, figure.black)) {
            Some((Part::Struck, true)) => (215, true),
            Some((Part::Struck, false)) => (130, false),
            Some((Part::Caster, true)) => (153, true),
            Some((Part::Caster, false)) => (17, false),
            Some((Part::Blocker, _)) => (238, false),
            _ => (if dark { 60 } else { 67 }, false),
        };
        Self { entry, pale, loud: figure.is_some_and(|figure| figure.part == Part::Struck) }
    }

    /// A patch in a piece's own colour, which shows on any square.
    pub const fn token(figure: Figure) -> Self {
        Self { entry: figure.ink(), pale: !figure.black, loud: false }
    }

    /// Lightness rises with the level, so the order shows without the hue.
    pub fn heat(heat: Heat) -> Self {
        let entry =
            [236, 23, 29, 35, 41, 84, 120, 157, 194].get(heat.level).copied().unwrap_or(WHITE);
        Self { entry, pale: heat.level > 2, loud: false }
    }

    /// A square that an attack crosses.
    pub const LANE: Self = Self { entry: 25, pale: false, loud: false };

    pub const fn ink(self) -> u8 {
        if self.pale { BLACK } else { WHITE }
    }

    pub const fn line_ink(self, kind: Kind) -> u8 {
        match kind {
            Kind::Attack if self.pale => 88,
            _ if self.pale => BLACK,
            Kind::Attack => AMBER,
            Kind::Blocked | Kind::Walk => WHITE,
            Kind::Open => 195,
        }
    }
}

impl Figure {
    /// The marks on either side of a piece whose part a tile's colour alone would not tell.
    pub(super) const fn brackets(self, theme: Theme) -> Option<[char; 2]> {
        match self.part {
            Part::Hidden => Some(['(', ')']),
            Part::Blocker if !theme.color => Some(['|', '|']),
            _ => None,
        }
    }

    pub(super) const fn ink(self) -> u8 {
        if self.black { BLACK } else { WHITE }
    }
}

impl Theme {
    /// `ink` on `ground`.
    pub(super) const fn on(self, ground: Ground, ink: u8) -> Style {
        match (self.color, ground.loud) {
            (true, _) => Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground.entry)),
            (false, true) => Style::new().reversed(),
            (false, false) => Style::new(),
        }
    }

    pub(super) const fn line(self, ground: Ground, kind: Kind) -> Style {
        let style = self.on(ground, ground.line_ink(kind));
        if self.color || matches!(kind, Kind::Attack) { style.bold() } else { style }
    }

    /// The open tab, the chosen row, the answer.
    pub const fn accent(self) -> Style {
        self.on(Ground { entry: AMBER, pale: true, loud: true }, BLACK).bold()
    }

    /// Something went wrong.
    pub const fn alarm(self) -> Style {
        self.on(Ground { entry: 124, pale: false, loud: true }, WHITE).bold()
    }

    /// Swaps every glyph of a finished buffer for an ASCII one, if that is the look.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or('?', to_ascii));
            }
        }
    }
}

/// The red, green and blue of a palette entry from 16 up.
pub(crate) fn rgb(entry: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match entry {
        232.. => [8 + 10 * (entry - 232); 3],
        _ => [36, 6, 1].map(|unit| level(entry.saturating_sub(16) / unit % 6)),
    }
}

const fn to_ascii(glyph: char) -> char {
    match glyph {
        '━' => '=',
        '┃' | '█' | '▓' => '#',
        '●' => 'o',
        '─' | '·' => '-',
        '│' => '|',
        '╌' | '░' => '.',
        '╎' | '▒' => ':',
        '╲' => '\\',
        '╱' => '/',
        '▲' | '◤' | '◥' | '↑' => '^',
        '▼' | '◣' | '◢' | '↓' => 'v',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '×' => 'x',
        '┏' | '┗' => '[',
        '┓' | '┛' => ']',
        '…' | '¶' => '~',
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
