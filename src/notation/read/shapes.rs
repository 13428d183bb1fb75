//! The values that a text is made of, and what the values inside one pair of brackets make.

use std::mem;

use super::found::{Flaw, Spot, excerpt};
use super::grid::Row;
use crate::board::{Piece, Square};
use crate::notation::error::Problem;

/// A list stops at this many entries, so that junk cannot fill memory.
pub(super) const MOST_ENTRIES: usize = 1000;

pub(super) enum Shape<'a> {
    /// Its text, unless it is only part of an expression; and which half of a pair its name makes it.
    Number(Option<&'a str>, Option<usize>),
    /// Cells that more may be added to.
    Cells(Row),
    Row(Row),
    Square(Spot),
    /// `[row,column]`, and the bracket that it opens with.
    Pair(Spot, u8),
    List(Vec<Spot>),
    /// Anything else. It keeps the values on each side of it apart.
    Other,
}

/// What the words before a value say of it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Name {
    #[default]
    None,
    /// It is assigned to a name that means nothing to us.
    Other,
    /// `king = `
    Argument(Piece),
    /// `the king on `
    Mention(Piece),
    /// `queens.append(`
    Addition,
    Board,
    Answer,
}

/// What surrounds a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// It is an argument of one of the puzzles' functions.
    Call,
    /// Its line has no words.
    Bare,
    /// Nothing but a name stands before it.
    Plain,
    /// Other code stands before it.
    Code,
    /// It is part of a sentence.
    Prose,
}

pub(super) struct Value<'a> {
    pub shape: Shape<'a>,
    pub at: usize,
    pub name: Name,
    pub setting: Setting,
    /// Counts lines, except those that carry on after a comma or inside brackets.
    pub statement: usize,
}

impl Name {
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Argument(piece) | Self::Mention(piece) => Some(piece),
            Self::Addition => Some(Piece::Queen),
            Self::None | Self::Other | Self::Board | Self::Answer => None,
        }
    }
}

impl Shape<'_> {
    /// Whether any square of the board is in it.
    pub fn has_square(&self) -> bool {
        match self {
            Self::Square(spot) | Self::Pair(spot, _) => spot.is_ok(),
            Self::List(spots) => spots.iter().any(Result::is_ok),
            Self::Row(_) => true,
            Self::Number(..) | Self::Cells(_) | Self::Other => false,
        }
    }

    /// Whether it can be part of a position as it stands.
    const fn is_part(&self) -> bool {
        !matches!(self, Self::Number(..) | Self::Cells(_) | Self::Other)
    }
}

pub(super) fn square(name: &str, at: usize) -> Spot {
    Square::named(name)
        .map_or_else(|| faulty(at, Problem::NotASquare(excerpt(name))), |square| Ok((square, at)))
}

pub(super) fn faulty<T>(at: usize, problem: Problem) -> Result<T, Box<Flaw>> {
    Err(Box::new(Flaw { at, problem }))
}

/// The square of two numbers. `at` is the place of the pair.
fn pair(values: &[Value], at: usize) -> Spot {
    let index = |value: &Value| {
        let Shape::Number(Some(text), _) = value.shape else {
            return faulty(at, Problem::NotAPair);
        };
        // A type's suffix may follow the digits, as in `2i32`.
        let number = text.split(['i', 'u', '_', 'L']).next().unwrap_or(text);
        match number.parse::<i128>().map(u8::try_from) {
            Ok(Ok(index @ ..8)) => Ok(index),
            Ok(_) => faulty(value.at, Problem::OutOfRange(excerpt(number))),
            Err(_) => faulty(at, Problem::NotAPair),
        }
    };
    let square = match values {
        [column @ Value { shape: Shape::Number(_, Some(1)), .. }, row] | [row, column] => {
            Square::new(index(row)?, index(column)?)
        }
        _ => None,
    };
    square.map_or_else(|| faulty(at, Problem::NotAPair), |square| Ok((square, at)))
}

/// The list of these values, which are taken out.
fn list<'a>(values: &mut [Value<'a>]) -> Shape<'a> {
    let entry = |value: &mut Value| match mem::replace(&mut value.shape, Shape::Other) {
        Shape::Pair(spot, _) | Shape::Square(spot) => spot,
        _ => faulty(value.at, Problem::NotAPair),
    };
    Shape::List(values.iter_mut().map(entry).collect())
}

/// One pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct Brackets {
    pub opener: u8,
    pub at: usize,
    /// Whether they may be the queens' argument, so that square names in them are a list, and so is
    /// one pair in round brackets.
    pub hold_queens: bool,
    pub is_cut_off: bool,
}

/// The one shape that these values make together. It is `None` if they stay several values.
pub(super) fn of_group<'a>(values: &mut [Value<'a>], brackets: Brackets) -> Option<Shape<'a>> {
    let Brackets { opener, at, hold_queens, is_cut_off } = brackets;
    let (mut parts, mut entries, mut numbers, mut has_names) = (0, 0, 0, false);
    for Value { shape, name, .. } in &*values {
        // Among pairs in square brackets, `[]` is a typo.
        let is_typo = opener == b'['
            && values.len() > 1
            && matches!(shape, Shape::List(spots) if spots.is_empty());
        parts += usize::from(shape.is_part() && !is_typo);
        entries += usize::from(
            matches!(shape, Shape::Pair(..)) || hold_queens && matches!(shape, Shape::Square(_)),
        );
        numbers += usize::from(
            matches!(shape, Shape::Number(_, axis) if axis.is_some() || *name == Name::None),
        );
        has_names |= matches!(name, Name::Argument(_) | Name::Other | Name::Answer);
    }
    // One typo may add a third number to a pair, or spoil one of the two.
    let has_key = values
        .iter()
        .any(|value| matches!(value.shape, Shape::Number(_, None)) && value.name == Name::Other);
    let is_pair = parts == 0 && numbers > 0 && values.len() <= 3 && !has_key;
    // Brackets round one value only wrap it, as in `np.array([5, 2])`; but `[[5, 2]]` is a list.
    let is_wrapper = entries == 0
        || (opener == b'(' && !(hold_queens && matches!(values[0].shape, Shape::Pair(_, b'('))));
    Some(match values {
        [] if opener != b'(' && !is_cut_off => Shape::List(Vec::new()),
        _ if is_pair && is_cut_off => Shape::Pair(faulty(at, Problem::CutOff("pair")), opener),
        _ if is_pair => Shape::Pair(pair(values, at), opener),
        [Value { shape: Shape::Cells(row), .. }] if row.length > 1 && !is_cut_off => {
            Shape::Row(*row)
        }
        [only] if is_wrapper && !is_cut_off && !matches!(only.shape, Shape::Number(..)) => {
            mem::replace(&mut only.shape, Shape::Other)
        }
        _ if parts == 0 => Shape::Other,
        _ if parts != entries || has_names => return None,
        _ if is_cut_off => Shape::List(vec![faulty(at, Problem::CutOff("list"))]),
        _ if values.len() > MOST_ENTRIES => Shape::List(vec![faulty(at, Problem::TooLong)]),
        _ => list(values),
    })
}

/// Joins values that have no brackets round them: `king: 5, 2` is a pair, and `queens: 2,2, 0,7`
/// a list. Three squares or more in a run are one bad square.
pub(super) fn gather_loose(values: &mut [Value]) {
    const QUEENS: Name = Name::Argument(Piece::Queen);
    let go_together = |one: &Value, next: &Value| {
        mem::discriminant(&one.shape) == mem::discriminant(&next.shape)
            && one.name == next.name
            && (one.statement == next.statement || one.name != Name::None)
    };
    for run in values.chunk_by_mut(go_together).filter(|run| run.len() > 1) {
        let at = run[0].at;
        let shape = match (&run[0].shape, run[0].name) {
            (Shape::Number(..), QUEENS) => {
                Shape::List(run.chunks(2).map(|two| pair(two, two[0].at)).collect())
            }
            (Shape::Number(..), Name::Argument(_)) => Shape::Pair(pair(run, at), b'['),
            (Shape::Square(_), Name::None) if run.len() > 2 => {
                Shape::Square(faulty(at, Problem::Squares(run.len())))
            }
            _ => continue,
        };
        // The first value becomes the whole run. The others become numbers, which are dropped later.
        for value in &mut *run {
            value.shape = Shape::Number(None, None);
        }
        run[0].shape = shape;
    }
}
