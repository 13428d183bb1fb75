//! The few words that mean something to the reader.

use super::token::Token;
use crate::board::Piece;
use crate::notation::puzzle_of_function;
use crate::solver::Answer;

/// What a word says about the value or the section after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// The value gives this piece's square, or the queens' squares.
    Piece(Piece),
    Board,
    /// One of the puzzles' functions.
    Function,
    /// A new case may start.
    Start,
    /// The value is the answer that a solution gave.
    Output,
    /// The value is any other answer.
    Answer,
    /// The section explains the case before it.
    Explanation,
    /// The word shows its line to be a sentence.
    Prose,
    None,
}

impl Meaning {
    pub const fn is_heading(self) -> bool {
        matches!(self, Self::Start | Self::Output | Self::Answer | Self::Explanation)
    }
}

/// The meaning of a word where it stands. In `list.at(0)` and `test(`, a word is only code.
pub(super) fn meaning_in_place(token: &Token) -> Meaning {
    let is_code = matches!(token.before, b'.' | b':') || token.after == b'(';
    match meaning(token.text) {
        meaning if is_code && (meaning == Meaning::Prose || meaning.is_heading()) => Meaning::None,
        meaning => meaning,
    }
}

const CHINESE: [(Meaning, &[&str]); 4] = [
    (Meaning::Start, &["输入", "輸入", "示例", "範例", "用例"]),
    (Meaning::Output, &["输出", "輸出"]),
    (Meaning::Answer, &["预期", "預期", "期望"]),
    (Meaning::Explanation, &["解释", "解釋", "提示", "约束", "約束", "限制"]),
];
/// A Chinese heading is no longer than this many bytes, and a sentence mostly is.
const LONGEST_HEADING: usize = 24;

pub(super) fn meaning(word: &str) -> Meaning {
    if !word.is_ascii() {
        let heads = |parts: &[&str]| {
            word.len() <= LONGEST_HEADING && parts.iter().any(|part| word.contains(part))
        };
        // Two bytes are one accented letter, which may be a typo.
        let otherwise = if word.bytes().filter(|byte| !byte.is_ascii()).count() > 2 {
            Meaning::Prose
        } else {
            Meaning::None
        };
        return CHINESE.iter().find(|known| heads(known.1)).map_or(otherwise, |known| known.0);
    }
    if puzzle_of_function(word).is_some() {
        return Meaning::Function;
    }
    match of_part(word) {
        Meaning::None => of_identifier(word),
        whole => whole,
    }
}

/// `kingPos` and `queens_2` name a piece; `expected_queens` and `queenMoves` do not.
fn of_identifier(word: &str) -> Meaning {
    const NOT_A_PLACE: &[&str] =
        &["attack", "dir", "move", "step", "offset", "delta", "found", "result"];
    let is_not_a_place = |part| NOT_A_PLACE.iter().any(|start| starts_with(part, start));
    let mut meaning = Meaning::None;
    for part in parts(word) {
        meaning = match (meaning, of_part(part)) {
            _ if is_not_a_place(part) => return Meaning::None,
            (_, Meaning::Answer | Meaning::Output) => return Meaning::Answer,
            (Meaning::Piece(_), Meaning::Piece(_)) => return Meaning::None,
            (_, named @ (Meaning::Piece(_) | Meaning::Board)) => named,
            _ => meaning,
        };
    }
    meaning
}

fn of_part(part: &str) -> Meaning {
    let mut lower = [0; 12];
    let Some(lower) = lower.get_mut(..part.len()) else { return Meaning::None };
    lower.copy_from_slice(part.as_bytes());
    lower.make_ascii_lowercase();
    match &*lower {
        b"rook" => Meaning::Piece(Piece::Rook),
        b"bishop" => Meaning::Piece(Piece::Bishop),
        b"queen" | b"queens" => Meaning::Piece(Piece::Queen),
        b"king" => Meaning::Piece(Piece::King),
        b"board" | b"grid" => Meaning::Board,
        b"input" | b"example" | b"case" | b"test" | b"testcase" | b"examples" | b"cases"
        | b"tests" | b"testcases" => Meaning::Start,
        b"output" | b"got" => Meaning::Output,
        // `rays` is in the output of `solve --json`.
        b"expected" | b"exp" | b"want" | b"answer" | b"result" | b"rays" => Meaning::Answer,
        b"explanation" | b"constraints" | b"stdout" => Meaning::Explanation,
        b"the" | b"an" | b"is" | b"are" | b"be" | b"at" | b"on" | b"of" | b"to" | b"by" => {
            Meaning::Prose
        }
        b"with" | b"from" | b"that" | b"this" | b"can" | b"has" | b"like" | b"as" => Meaning::Prose,
        _ => Meaning::None,
    }
}

/// The parts of an identifier: `kingPos_2` has `king` and `Pos`.
fn parts(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|glyph: char| !glyph.is_ascii_alphabetic());
        let ends = |pair: &[u8]| {
            !pair[1].is_ascii_alphabetic()
                || (pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
        };
        let (part, after) = rest.split_at(
            rest.as_bytes().windows(2).position(ends).map_or(rest.len(), |last| last + 1),
        );
        rest = after;
        (!part.is_empty()).then_some(part)
    })
}

/// Whether the word is one of the duel's answers.
pub(super) fn is_verdict(word: &str) -> bool {
    Answer::DUEL_WORDS.iter().any(|verdict| verdict.eq_ignore_ascii_case(word))
}

/// A quick test that spares most lines a closer look.
pub(super) fn has_bishop(word: &str) -> bool {
    word.as_bytes().windows(6).any(|part| part.eq_ignore_ascii_case(b"bishop"))
}

/// Whether a list's method of this name adds to it.
pub(super) fn adds(method: &str) -> bool {
    let starts = ["add", "append", "emplace", "extend", "insert", "push"];
    starts.iter().any(|start| starts_with(method, start))
}

fn starts_with(word: &str, start: &str) -> bool {
    word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

/// Which number of a pair a field of this name is: 0 for the row, 1 for the column.
pub(super) fn axis(name: &str) -> Option<usize> {
    let axes = [&["row", "r", "x", "i"][..], &["column", "col", "c", "y", "j"]];
    axes.iter().position(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}
