//! What each square of a board means.
//!
//! A [`Picture`] holds meanings only. [`cells`] draws one with characters, and [`vector`] as an
//! image.

pub(crate) mod cells;
mod content;
mod grid;
mod heat;
pub(crate) mod inks;
pub(crate) mod legend;
mod theme;
pub(crate) mod vector;

pub(crate) use content::Content;
pub(crate) use grid::{Grid, Label};
pub(crate) use heat::{Heat, Tone};
pub(crate) use theme::{Glyphs, Theme};

use crate::board::{Direction, Piece, Square};
use crate::diagnosis::Mark;
use crate::solver::trace::{Phase, Step};
use crate::solver::{Answer, End, Position, Puzzle, Ray, Role, queens_rays};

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

/// What a stroke stands for. Where two cross, the later one here is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StrokeKind {
    /// A ray of a black piece that attacks nothing: the duel's bishop, or the cursor's queen.
    BlackOpen,
    /// Any other ray that reaches the edge.
    Open,
    /// A ray that ends at a blocker.
    Blocked,
    /// A trace is about to leave its square in this direction.
    Heading,
    /// A trace has come this far.
    Walk,
    /// A trace or a replay has stepped off the board.
    OffBoard,
    Attack,
}

/// A line from the middle of one square to the middle of another, or on to the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub from: Square,
    pub to: Square,
    pub direction: Direction,
    pub kind: StrokeKind,
}

impl Stroke {
    /// How many squares it moves on.
    fn steps(self) -> u8 {
        let (from, to) = (self.from, self.to);
        from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()))
    }

    /// The squares that it touches, both ends included. A heading touches the one that it points at.
    fn squares(self) -> impl Iterator<Item = Square> {
        let steps = if self.kind == StrokeKind::Heading { 1 } else { self.steps() };
        let beyond = self.from.towards(self.direction).take(steps.into());
        [self.from].into_iter().chain(beyond)
    }
}

impl Mark {
    /// The character that stands for it on a board.
    pub const fn sign(self) -> char {
        match self {
            Self::Missed => '!',
            Self::Extra => '+',
            Self::Chosen => '?',
        }
    }
}

/// How a solution has met a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// A line of its replay has read it.
    Looked,
    /// One of its own rays crosses it.
    OwnRay,
}

/// The square that the keys act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub square: Square,
    /// Whether it holds a piece that has been picked up.
    pub carries: bool,
}

/// A board's meaning, square by square.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Picture {
    pub puzzle: Puzzle,
    figures: [Option<Figure>; 64],
    /// From the lowest to the topmost.
    strokes: Vec<Stroke>,
    heat: [Option<Heat>; 64],
    marks: Vec<(Square, Mark)>,
    /// The squares that a solution's own rays cross, each with its ray's direction.
    own_rays: Vec<(Square, Direction)>,
    sights: [Option<Sight>; 64],
}

impl Picture {
    /// The position with these rays, which may be fewer than it has.
    pub fn new(position: &Position, rays: &[Ray]) -> Self {
        let (puzzle, rules) = (position.puzzle(), position.puzzle().rules());
        let mut picture = Self {
            puzzle,
            figures: [None; 64],
            strokes: Vec::new(),
            heat: [None; 64],
            marks: Vec::new(),
            own_rays: Vec::new(),
            sights: [None; 64],
        };
        for (square, piece) in position.board().pieces() {
            let part = if puzzle.is_single(piece) { Part::Caster } else { Part::Uninvolved };
            picture.figures[square.index()] =
                Some(Figure { piece, black: piece == rules.counted, part });
        }
        for ray in rays {
            let (from, direction) = (ray.origin, ray.direction);
            let outward = |to, kind| Stroke { from, to, direction, kind };
            let open =
                if ray.piece == rules.counted { StrokeKind::BlackOpen } else { StrokeKind::Open };
            let stroke = match ray.end {
                End::Edge => ray.path().last().map(|last| outward(last, open)),
                End::Blocked(square) => {
                    picture.give_part(square, Part::Blocker);
                    Some(outward(square, StrokeKind::Blocked))
                }
                End::Attack(square) => {
                    picture.give_part(square, Part::Struck);
                    Some(match rules.role {
                        Role::Target => outward(square, StrokeKind::Attack),
                        Role::Attacker => Stroke {
                            from: square,
                            to: from,
                            direction: direction.opposite(),
                            kind: StrokeKind::Attack,
                        },
                    })
                }
            };
            picture.strokes.extend(stroke);
            for square in ray.hidden(position.board()) {
                picture.give_part(square, Part::Hidden);
            }
        }
        picture.strokes.sort_by_key(|stroke| (stroke.kind, stroke.direction.is_diagonal()));
        picture
    }

    /// The position as far as a trace has come.
    pub fn at_step(position: &Position, rays: &[Ray], step: &Step) -> Self {
        let mut picture = Self::new(position, &rays[..step.complete]);
        let kind = match step.phase {
            Phase::Turn => StrokeKind::Heading,
            Phase::Empty => StrokeKind::Walk,
            Phase::Edge => StrokeKind::OffBoard,
            Phase::Start | Phase::Blocked | Phase::Attack | Phase::Done => return picture,
        };
        if let (Some(Ray { origin: from, direction, .. }), Some(to)) = (step.ray, step.square) {
            picture.strokes.retain(|open| (open.from, open.direction) != (from, direction));
            picture.strokes.push(Stroke { from, to, direction, kind });
        }
        picture
    }

    /// With the rays of the queen on this square, if one stands there. They would only crowd a
    /// heat map, or the squares that a solution has met.
    pub fn with_queens_rays(mut self, position: &Position, from: Square) -> Self {
        let is_crowded =
            self.heat.iter().any(Option::is_some) || self.sights.iter().any(Option::is_some);
        let stroke = |ray: Ray| {
            let (to, direction) = (ray.path().last()?, ray.direction);
            let is_attack =
                ray.end.square().is_some_and(|end| position.board().get(end) == Some(Piece::King));
            (!is_attack).then_some(Stroke { from, to, direction, kind: StrokeKind::BlackOpen })
        };
        if !is_crowded {
            // They lie over the king's open rays, so that they are unbroken.
            let above = self.strokes.partition_point(|it| it.kind <= StrokeKind::Open);
            let rays = queens_rays(position, from).into_iter();
            self.strokes.splice(above..above, rays.filter_map(stroke));
        }
        self
    }

    /// With these answers on their squares, in place of the rays, which would cross them.
    pub fn with_heat(mut self, answers: &[(Square, Answer)]) -> Self {
        for (square, answer) in answers {
            self.heat[square.index()] = Some(Heat::of(answer));
        }
        self.strokes.retain(|_| answers.is_empty());
        self
    }

    pub fn with_marks(mut self, marks: &[(Square, Mark)]) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn with_own_rays(mut self, own_rays: Vec<(Square, Direction)>) -> Self {
        for (square, _) in &own_rays {
            self.sights[square.index()] = Some(Sight::OwnRay);
        }
        Self { own_rays, ..self }
    }

    pub fn with_sights(self, sights: [Option<Sight>; 64]) -> Self {
        Self { sights, ..self }
    }

    /// With a step off the board from each of these squares.
    pub fn with_exits(mut self, exits: impl Iterator<Item = (Square, Direction)>) -> Self {
        let exit =
            |(from, direction)| Stroke { from, to: from, direction, kind: StrokeKind::OffBoard };
        self.strokes.extend(exits.map(exit));
        self
    }

    fn attacks(&self) -> impl Iterator<Item = Stroke> {
        self.strokes.iter().copied().filter(|it| it.kind == StrokeKind::Attack)
    }

    const fn sight(&self, square: Square) -> Option<Sight> {
        self.sights[square.index()]
    }

    pub const fn figure(&self, square: Square) -> Option<Figure> {
        self.figures[square.index()]
    }

    fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.iter().find(|mark| mark.0 == square).map(|mark| mark.1)
    }

    fn give_part(&mut self, square: Square, part: Part) {
        if let Some(figure) = &mut self.figures[square.index()] {
            figure.part = figure.part.max(part);
        }
    }
}
