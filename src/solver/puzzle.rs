//! The three puzzles, and the one table of what differs between them.

use std::fmt;
use std::str::FromStr;

use super::trace::Phase::{self, Attack, Blocked, Done, Edge, Empty, Start, Turn};
use super::{Answer, Ray};
use crate::board::{
    Direction,
    Piece::{self, Bishop, King, Pawn, Queen, Rook},
};

/// One of the puzzles. Displays as its short name: `rook`, `duel` or `queens`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// How many pawns can the one rook take? Bishops only block. (LeetCode 999)
    Rook,
    /// Does the rook attack the bishop, or the bishop the rook? (freeCodeCamp challenge 244)
    Duel,
    /// Which queens have a clear line to the one king? (LeetCode 1222)
    Queens,
}

/// The text is not a puzzle's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a puzzle: they are {names}", names = Puzzle::ALL.map(|puzzle| puzzle.rules().name).join(", "))]
pub struct ParsePuzzleError(String);

/// How the site hands a position to a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arguments {
    /// `board`: 8 rows of 8 cells.
    Grid,
    /// A square's name for each piece.
    Squares,
    /// `queens`, a list of `[row,column]` pairs that is never empty, and `king`, one pair.
    Pairs,
}

impl Arguments {
    /// What the drivers call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Squares => "squares",
            Self::Pairs => "pairs",
        }
    }
}

/// The part that the piece at the end of an attack's ray plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The piece that casts the ray attacks it.
    Target,
    /// It attacks the piece that casts the ray.
    Attacker,
}

/// A puzzle's rules and words.
pub(crate) struct Rules {
    pub name: &'static str,
    pub title: &'static str,
    pub site: &'static str,
    /// Its number on that site.
    pub number: &'static str,
    pub arguments: Arguments,
    /// The name that the puzzle's site gives a solution.
    pub function: &'static str,
    pub question: &'static str,
    pub summary: &'static str,
    /// What a solution is given, and must return.
    pub task: &'static str,
    /// How to write the answer on a worksheet.
    pub on_paper: &'static str,
    /// The quiz's question. It asks which, as the answer is marks.
    pub quiz_question: &'static str,
    /// What to do in the quiz.
    pub quiz: &'static str,
    /// The first key to try. The cursor starts on an attack's ray.
    pub invitation: &'static str,
    /// A short position, as a person would type it.
    pub typed: &'static str,
    pub pieces: &'static [Piece],
    /// The piece that a solution looks for. It is the puzzle's only black one.
    pub counted: Piece,
    /// The pieces that a finished board has exactly one of, with the rays that each casts.
    pub casters: &'static [(Piece, &'static [Direction])],
    /// The piece that ends a ray without an attack.
    pub blocker: Option<Piece>,
    pub role: Role,
    /// The word for the piece at the end of an attack's ray.
    pub struck: &'static str,
    /// Reads the answer from the rays.
    pub answer: fn(&[Ray]) -> Answer,
    /// The built-in examples, one a line.
    pub examples: &'static str,
    /// The piece that the heat map moves.
    pub mover: Piece,
    /// The trace's program, with the phase that each line stands for.
    pub pseudocode: &'static [(Option<Phase>, &'static str)],
}

impl Rules {
    /// The site and the number: `LeetCode 999`.
    pub fn source(&self) -> String {
        format!("{} {}", self.site, self.number)
    }
}

const ROOK: Rules = Rules {
    name: "rook",
    title: "Rook captures",
    site: "LeetCode",
    number: "999",
    arguments: Arguments::Grid,
    function: "numRookCaptures",
    question: "How many pawns can the rook take?",
    summary: "The rook slides along its row and column to the first piece: it takes a pawn, and a bishop blocks it.",
    task: "The board comes as 8 rows of 8 cells, from the top. A cell holds R for the one rook, B for a bishop, p for a pawn, or a dot. Return the number of pawns.",
    on_paper: "Write the number of pawns.",
    quiz_question: "Which pawns can the rook take?",
    quiz: "Mark each one, if there is any.",
    invitation: "Press B to block this ray, or R to move the rook here.",
    typed: "Rd4 pd7 Bf4 ph4",
    pieces: &[Rook, Bishop, Pawn],
    counted: Pawn,
    casters: &[(Rook, &Direction::STRAIGHT)],
    blocker: Some(Bishop),
    role: Role::Target,
    struck: "taken",
    answer: Answer::captures,
    examples: include_str!("../../assets/examples/rook.txt"),
    mover: Rook,
    pseudocode: &[
        (Some(Start), "count = 0; find the rook"),
        (Some(Turn), "for dr, dc in 4 directions:"),
        (None, "  step from the rook:"),
        (Some(Edge), "    off the board: stop"),
        (Some(Blocked), "    bishop: stop"),
        (Some(Attack), "    pawn: count += 1; stop"),
        (Some(Empty), "    empty: step again"),
        (Some(Done), "return count"),
    ],
};

const DUEL: Rules = Rules {
    name: "duel",
    title: "Rook vs bishop",
    site: "freeCodeCamp",
    number: "244",
    arguments: Arguments::Squares,
    function: "rookBishopAttack",
    question: "Which piece attacks the other?",
    summary: "The rook attacks along its row and column, the bishop along its diagonals.",
    task: "Each piece comes as the name of its square: a capital letter for the column, then a digit for the row. Return the word rook, bishop or neither.",
    on_paper: "Write rook, bishop or neither.",
    quiz_question: "Which piece attacks the other?",
    quiz: "Mark it, or mark none for neither.",
    invitation: "Press B to move the bishop here, or R to move the rook.",
    typed: "C3 F6",
    pieces: &[Rook, Bishop],
    counted: Bishop,
    casters: &[(Rook, &Direction::STRAIGHT), (Bishop, &Direction::DIAGONAL)],
    blocker: None,
    role: Role::Target,
    struck: "target",
    answer: Answer::attacker,
    examples: include_str!("../../assets/examples/duel.txt"),
    mover: Bishop,
    pseudocode: &[
        (Some(Start), "answer = neither"),
        (None, "for piece in rook, bishop:"),
        (Some(Turn), " for dr, dc in its moves:"),
        (None, "  step from the piece:"),
        (Some(Edge), "    off the board: stop"),
        (Some(Attack), "    foe: answer=piece; stop"),
        (Some(Empty), "    empty: step again"),
        (Some(Done), "return answer"),
    ],
};

const QUEENS: Rules = Rules {
    name: "queens",
    title: "Queens vs king",
    site: "LeetCode",
    number: "1222",
    arguments: Arguments::Pairs,
    function: "queensAttacktheKing",
    question: "Which queens attack the king?",
    summary: "A queen attacks along a row, column or diagonal, unless another queen stands in her way.",
    task: "Each piece comes as a row and a column, counted from 0 at the top left. Return the row and the column of each attacker, in any order.",
    on_paper: "Write each attacker as [row,column], or [] for none.",
    quiz_question: "Which queens attack the king?",
    quiz: "Mark each one, if there is any.",
    invitation: "Press Shift-Q to block this ray, or Shift-K to move the king here.",
    typed: "Ka8 Qb8 a7 a4",
    pieces: &[Queen, King],
    counted: Queen,
    casters: &[(King, &Direction::ALL)],
    blocker: None,
    role: Role::Attacker,
    struck: "attacker",
    answer: Answer::queens,
    examples: include_str!("../../assets/examples/queens.txt"),
    mover: King,
    pseudocode: &[
        (Some(Start), "found = []"),
        (Some(Turn), "for dr, dc in 8 directions:"),
        (None, "  step from the king:"),
        (Some(Edge), "    off the board: stop"),
        (Some(Attack), "    queen: add it; stop"),
        (Some(Empty), "    empty: step again"),
        (Some(Done), "return found"),
    ],
};

impl Puzzle {
    /// Every puzzle, in the order of the tabs. Later releases may add more, so loop over it
    /// and do not rely on its length.
    pub const ALL: [Self; 3] = [Self::Rook, Self::Duel, Self::Queens];

    pub(crate) const fn rules(self) -> &'static Rules {
        match self {
            Self::Rook => &ROOK,
            Self::Duel => &DUEL,
            Self::Queens => &QUEENS,
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.rules().name.eq_ignore_ascii_case(name))
    }

    /// Whether its own notation is a square's name, and not `[row,column]`.
    pub(crate) fn names_squares(self) -> bool {
        self.rules().arguments == Arguments::Squares
    }

    pub(crate) fn has(self, piece: Piece) -> bool {
        self.rules().pieces.contains(&piece)
    }

    /// The pieces that a finished board has exactly one of.
    pub(crate) fn singles(self) -> impl Iterator<Item = Piece> {
        self.rules().casters.iter().map(|&(piece, _)| piece)
    }

    /// The pieces that a board can have any number of.
    pub(crate) fn others(self) -> impl Iterator<Item = Piece> {
        self.rules().pieces.iter().copied().filter(move |&piece| !self.is_single(piece))
    }

    /// Whether a board holds nothing but its single pieces, which face each other.
    pub(crate) fn is_duel(self) -> bool {
        self.others().next().is_none()
    }

    pub(crate) fn is_single(self, piece: Piece) -> bool {
        self.singles().any(|single| single == piece)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.rules().name)
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    /// Reads a short name, in either letter case.
    ///
    /// ```
    /// use rayboard::solver::Puzzle;
    ///
    /// for puzzle in Puzzle::ALL {
    ///     assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    /// }
    /// assert!("knight".parse::<Puzzle>().is_err());
    /// ```
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::named(name).ok_or_else(|| ParsePuzzleError(name.to_owned()))
    }
}
