//! What a solution gave for a position, in a form that can be compared.

use serde_json::Value;

use crate::solver::Answer;
use crate::text::unmasked;

/// No answer is longer, so a longer value is not worth its memory.
const LONGEST_TEXT: usize = 100;
const MOST_PAIRS: usize = 64;

/// What came back for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Returned {
    Count(i64),
    /// Sorted, as their order is free.
    Pairs(Vec<[i8; 2]>),
    /// Any other value, as JSON.
    Text(String),
    /// The exception that an index off the board throws.
    BadIndex,
    /// What no slip gives: any other exception, or a value that is too large to keep.
    Other,
}

impl Returned {
    pub fn of(value: &Value) -> Self {
        let index = |value: &Value| i8::try_from(value.as_i64()?).ok();
        let pair = |value: &Value| match value.as_array()?.as_slice() {
            [row, column] => Some([index(row)?, index(column)?]),
            _ => None,
        };
        let short_list = value.as_array().filter(|list| list.len() <= MOST_PAIRS);
        if let Some(count) = value.as_i64() {
            Self::Count(count)
        } else if let Some(pairs) = short_list.and_then(|list| list.iter().map(pair).collect()) {
            Self::of_pairs(pairs)
        } else {
            Some(value.to_string())
                .filter(|it| it.len() <= LONGEST_TEXT)
                .map_or(Self::Other, Self::Text)
        }
    }

    pub fn of_answer(answer: &Answer) -> Self {
        Self::of(&answer.to_json())
    }

    pub(super) fn of_pairs(mut pairs: Vec<[i8; 2]>) -> Self {
        pairs.sort_unstable();
        Self::Pairs(pairs)
    }

    /// The value as JSON, if there is one.
    pub(super) fn json(&self) -> Option<String> {
        match self {
            Self::Count(count) => Some(count.to_string()),
            Self::Pairs(pairs) => serde_json::to_string(pairs).ok(),
            Self::Text(text) => Some(unmasked(text)),
            Self::BadIndex | Self::Other => None,
        }
    }
}
