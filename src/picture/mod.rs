//! What each square means, and how a meaning looks.
//!
//! A [`Picture`] holds meanings only. The [`Theme`] gives them colours and glyphs, and
//! [`paint`] lays them on a grid of cells.

pub(crate) mod ansi;
mod art;
pub(crate) mod export;
mod heat;
pub(crate) mod legend;
mod line;
pub(crate) mod paint;
mod scale;
mod svg;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod words;

pub(crate) use heat::Heat;
pub(crate) use scale::Scale;
pub(crate) use theme::Theme;

use self::theme::Ground;
use crate::board::{Direction, Piece, Square};
use crate::solver::trace::{Phase, Step};
use crate::solver::{Answer, End, Position, Ray};

/// The marks of a solution's slips, and their meanings.
pub(crate) const FLAGS: [(char, &str); 2] = [('!', "missed"), ('+', "extra")];

/// A piece's part in the position. Where two apply, the later one here shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Uninvolved,
    Hidden,
    Blocker,
    /// Rays start here.
    Caster,
    /// An attack's ray ends here: a target, or in the queens puzzle an attacker.
    Struck,
}

/// A piece as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub piece: Piece,
    pub black: bool,
    pub part: Part,
}

/// The look of a ray. Where two cross, the later one here is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Open,
    Blocked,
    /// A trace is on its way.
    Walk,
    Attack,
}

/// A line from the middle of one square to the middle of another, or on to the edge if open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub from: Square,
    pub to: Square,
    pub direction: Direction,
    pub kind: Kind,
}

/// A board's meaning, square by square.
pub(crate) struct Picture {
    figures: [Option<Figure>; 64],
    strokes: Vec<Stroke>,
    /// The topmost ray that crosses each empty square.
    crossed: [Option<Kind>; 64],
    heat: [Option<Heat>; 64],
    /// Where a solution differs from the answer.
    flags: Vec<(Square, char)>,
}

impl Picture {
    /// The position with these rays, which may be fewer than it has.
    pub fn new(position: &Position, rays: &[Ray]) -> Self {
        let rules = position.puzzle().rules();
        let mut picture = Self {
            figures: [None; 64],
            strokes: Vec::new(),
            crossed: [None; 64],
            heat: [None; 64],
            flags: Vec::new(),
        };
        for (square, piece) in position.board().pieces() {
            let part =
                if position.puzzle().is_single(piece) { Part::Caster } else { Part::Uninvolved };
            picture.figures[square.index()] =
                Some(Figure { piece, black: piece == rules.black, part });
        }
        for ray in rays {
            let (kind, last) = match ray.end {
                End::Edge => (Kind::Open, ray.path().last()),
                End::Blocked(square) => (Kind::Blocked, Some(picture.cast(square, Part::Blocker))),
                End::Attack(square) => (Kind::Attack, Some(picture.cast(square, Part::Struck))),
            };
            for square in ray.hidden(position.board()) {
                picture.cast(square, Part::Hidden);
            }
            for square in ray.path() {
                picture.crossed[square.index()] = picture.crossed[square.index()].max(Some(kind));
            }
            picture.strokes.extend(last.map(|last| {
                if kind == Kind::Attack && rules.role == crate::solver::Role::Attacker {
                    Stroke { from: last, to: ray.origin, direction: ray.direction.opposite(), kind }
                } else {
                    Stroke { from: ray.origin, to: last, direction: ray.direction, kind }
                }
            }));
        }
        // A straight stroke's head has the fewest cells to choose from, so it chooses first.
        picture.strokes.sort_by_key(|stroke| (stroke.kind, stroke.direction.is_diagonal()));
        picture
    }

    /// The position as far as a trace has come.
    pub fn at_step(position: &Position, rays: &[Ray], step: &Step) -> Self {
        let mut picture = Self::new(position, &rays[..step.complete]);
        if let (Phase::Empty, Some(ray), Some(to)) = (step.phase, step.ray, step.square) {
            picture.strokes.push(Stroke {
                from: ray.origin,
                to,
                direction: ray.direction,
                kind: Kind::Walk,
            });
            for square in ray.path().take_while(|&square| square != to).chain([to]) {
                picture.crossed[square.index()] = Some(Kind::Walk);
            }
        }
        picture
    }

    /// With these answers on their squares, in place of the rays, which would cross them.
    pub fn with_heat(mut self, answers: &[(Square, Answer)]) -> Self {
        for (square, answer) in answers {
            self.heat[square.index()] = Some(Heat::of(answer));
        }
        self.strokes.retain(|_| answers.is_empty());
        self
    }

    /// With marks on the queens that a solution missed, and on the squares it should not list.
    pub fn with_flags(mut self, missed: &[Square], extra: &[Square]) -> Self {
        let marked = |squares: &[Square], mark| {
            squares.iter().map(|&square| (square, mark)).collect::<Vec<_>>()
        };
        self.flags = [marked(missed, FLAGS[0].0), marked(extra, FLAGS[1].0)].concat();
        self
    }

    pub const fn has_flags(&self) -> bool {
        !self.flags.is_empty()
    }

    fn cast(&mut self, square: Square, part: Part) -> Square {
        if let Some(figure) = &mut self.figures[square.index()] {
            figure.part = figure.part.max(part);
        }
        square
    }

    fn ground(&self, square: Square) -> Ground {
        match (self.heat[square.index()], self.crossed[square.index()]) {
            (Some(heat), _) => Ground::heat(heat),
            (_, Some(Kind::Attack | Kind::Walk)) => Ground::LANE,
            _ => Ground::of(square.is_dark(), self.figure(square)),
        }
    }

    pub const fn figure(&self, square: Square) -> Option<Figure> {
        self.figures[square.index()]
    }
}
