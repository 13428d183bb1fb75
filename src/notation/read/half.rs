//! Half a case: a list of queens, a king, or one square of a duel. Which halves belong together,
//! and what they make.

use super::found::{Draft, Flaw, Spot};
use super::shapes::{Name, Setting, Shape, Value};
use crate::board::{Board, Piece, Square};
use crate::notation::error::{Oddity, Problem};
use crate::solver::Puzzle;

pub(super) struct Half {
    /// `None` for a square whose piece is not named.
    pub piece: Option<Piece>,
    pub spots: Vec<Spot>,
    /// Whether it is queens that were named one by one, with no brackets round them all.
    pub is_loose: bool,
    pub at: usize,
    pub name: Name,
    pub setting: Setting,
    pub statement: usize,
}

/// What lies between one value and the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Between {
    Nothing,
    EmptyLine,
    #[default]
    Something,
}

/// Whether some halves were meant as a case, or only happen to stand in the text.
#[derive(PartialEq)]
pub(super) enum Worth {
    /// They give a case or an error.
    Meant,
    /// They give an error beside a case that is written like them, or in a text without words.
    Doubtful,
    Noise,
}

impl Half {
    /// The half that the value is, if any. A name that does not suit the shape is ignored.
    pub fn of(Value { shape, at, name, setting, statement }: Value) -> Option<Self> {
        let is_loose = name.piece() == Some(Piece::Queen) && !matches!(shape, Shape::List(_));
        let (piece, spots) = match shape {
            Shape::List(spots) => (Some(Piece::Queen), spots),
            Shape::Pair(spot, _) => (name.piece().or(Some(Piece::King)), vec![spot]),
            Shape::Square(spot) => (name.piece(), vec![spot]),
            Shape::Number(..) | Shape::Cells(_) | Shape::Row(_) | Shape::Other => return None,
        };
        let name =
            if name.piece().is_none_or(|named| Some(named) == piece) { name } else { Name::Other };
        Some(Self { piece, spots, is_loose, at, name, setting, statement })
    }

    pub fn is_list(&self) -> bool {
        self.piece == Some(Piece::Queen)
    }

    const fn is_duel(&self) -> bool {
        !matches!(self.piece, Some(Piece::Queen | Piece::King))
    }

    pub const fn is_argument(&self) -> bool {
        matches!(self.name, Name::Argument(_)) || matches!(self.setting, Setting::Call)
    }

    pub fn is_bare(&self) -> bool {
        self.setting == Setting::Bare
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.spots.iter().flatten().map(|spot| spot.0)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Flaw> {
        self.spots.iter().filter_map(|spot| spot.as_ref().err().map(Box::as_ref))
    }

    /// Whether it is a list of some of these queens, and so most likely their answer.
    pub fn is_answer_to(&self, queens: &[Square]) -> bool {
        let is_among = |spot: &Spot| spot.as_ref().is_ok_and(|spot| queens.contains(&spot.0));
        self.is_list() && !self.is_argument() && self.spots.iter().all(is_among)
    }

    /// Whether `next` is the other half of this one's case: by name, or else as its neighbour.
    pub fn pairs_with(&self, next: &Self, between: Between) -> bool {
        let both = |test: fn(&Self) -> bool| test(self) && test(next);
        let is_same_argument = self.piece == next.piece
            && (!self.is_duel() || both(|half| matches!(half.name, Name::Argument(_))));
        if self.is_duel() != next.is_duel() || is_same_argument {
            return false;
        }
        let is_one_statement = self.statement == next.statement;
        let stand_alone = both(|half| matches!(half.setting, Setting::Bare | Setting::Plain));
        let by_name = both(Self::is_argument)
            || (self.name == Name::Other && next.setting == Setting::Call)
            || (is_one_statement && both(|half| half.name.piece().is_some()));
        by_name
            || match between {
                Between::Nothing if is_one_statement => {
                    !(self.is_duel() && next.setting == Setting::Prose)
                }
                // On bare lines, a damaged king does not take the list of the next case.
                Between::Nothing if both(|half| half.is_bare() && half.name == Name::None) => {
                    next.statement == self.statement + 1
                        && !(next.is_list() && self.faults().count() > 0)
                }
                // `width = [2, 2, 2]` under the queens is no damaged king.
                Between::Nothing => {
                    stand_alone && (next.name != Name::Other || next.faults().count() == 0)
                }
                // Only in the site's own order: the list, and then the king.
                Between::EmptyLine => stand_alone && self.is_list(),
                Between::Something => false,
            }
    }
}

/// Whether it is a square, or was surely meant as one. `[i, 0]` and `u8` are more likely code.
pub(super) fn shows_intent(spot: &Spot) -> bool {
    match spot.as_ref().map_err(|fault| &fault.problem) {
        Err(Problem::NotAPair) => false,
        Err(Problem::NotASquare(word)) => {
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_numeric)
        }
        Ok(_) | Err(_) => true,
    }
}

/// Decides what to report. A named half, or two halves with at most one typo, are a case or an
/// error. Others are doubtful if their line has no words or they hold a square. The rest is noise.
pub(super) fn worth(halves: &[Half]) -> Worth {
    let is_named =
        halves.iter().any(|half| half.is_argument() && half.spots.iter().any(shows_intent));
    let is_bare = halves.iter().all(Half::is_bare);
    // In code, `[]` is everywhere and `[i, 0]` is no typo.
    let is_plausible = (is_bare && !halves.iter().any(Half::is_duel))
        || halves.iter().all(|half| {
            half.spots.iter().all(shows_intent) && (half.is_argument() || !half.spots.is_empty())
        });
    let typos = halves.iter().flat_map(Half::faults).count();
    let squares = halves.iter().flat_map(Half::squares).count();
    // Three squares in one statement are more than the smallest case has.
    let is_large = squares >= 3 && halves.iter().all(|half| half.statement == halves[0].statement);
    let is_most = typos <= 1 && (is_large || (squares > 0 && is_plausible));
    let is_suspect = |half: &Half| {
        half.spots.iter().any(|spot| is_bare || half.is_argument() || shows_intent(spot))
    };
    if is_named || (halves.len() == 2 && is_most) {
        Worth::Meant
    } else if halves.iter().any(is_suspect) {
        Worth::Doubtful
    } else {
        Worth::Noise
    }
}

/// The pieces of one or two halves of the same puzzle.
pub(super) fn draft(halves: &[Half]) -> Result<Draft, Flaw> {
    if halves.iter().all(Half::is_duel) {
        // One mention alone may be the answer, as in `bishop B2 G7`.
        let all_named = halves.iter().all(|half| half.piece.is_some());
        let is = |index, piece| {
            halves.get(index).is_some_and(|half: &Half| {
                half.piece == Some(piece) && (all_named || half.is_argument())
            })
        };
        let is_swapped = is(0, Piece::Bishop) || is(1, Piece::Rook);
        let pieces =
            if is_swapped { [Piece::Bishop, Piece::Rook] } else { [Piece::Rook, Piece::Bishop] };
        return place(
            Puzzle::Duel,
            pieces.into_iter().zip(halves.iter().flat_map(|half| &half.spots)),
        );
    }
    let spots = halves.iter().flat_map(|half| half.piece.into_iter().cycle().zip(&half.spots));
    let draft = place(Puzzle::Queens, spots)?;
    match halves {
        [king] if !king.is_list() => Err(Flaw { at: king.at, problem: draft.lacks_queens() }),
        _ => Ok(draft),
    }
}

pub(super) fn place<'a>(
    puzzle: Puzzle,
    spots: impl IntoIterator<Item = (Piece, &'a Spot)>,
) -> Result<Draft, Flaw> {
    let mut draft = Draft::new(puzzle, Board::new());
    for (piece, spot) in spots {
        let (square, at) = spot.clone().map_err(|fault| *fault)?;
        match (draft.board.get(square), piece) {
            (None, _) => drop(draft.board.place(square, piece)),
            (Some(Piece::Queen), Piece::Queen) => {
                draft.oddities.push((at, Oddity::Repeated(square)));
            }
            (_, Piece::Queen | Piece::King) => {
                return Err(Flaw { at, problem: Problem::QueenOnKing(square) });
            }
            _ => return Err(Flaw { at, problem: Problem::Shared(square) }),
        }
    }
    Ok(draft)
}
