//! The few words that mean something to the reader.

use crate::board::Piece;

/// What a heading or a value's name says about what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// The value gives this piece's square, or the queens' squares.
    Role(Piece),
    Board,
    /// A new case may start.
    Start,
    /// The value is an answer.
    Answer,
    /// The section holds no position.
    Aside,
    Other,
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// What the word means as a heading.
pub(super) fn heading(word: &str) -> Option<Label> {
    const START: &[&str] = &[
        "input",
        "example",
        "examples",
        "case",
        "cases",
        "test",
        "tests",
        "testcase",
        "testcases",
    ];
    let says = |english: &[&str], chinese: &[&str]| {
        if word.is_ascii() {
            is_one_of(word, english)
        } else {
            word.len() <= 24 && chinese.iter().any(|part| word.contains(part))
        }
    };
    if says(START, &["输入", "輸入", "示例", "範例", "用例"]) {
        Some(Label::Start)
    } else if says(
        &["output", "expected", "answer", "result"],
        &["输出", "輸出", "预期", "預期", "期望"],
    ) {
        Some(Label::Answer)
    } else if says(
        &["explanation", "constraints", "stdout"],
        &["解释", "解釋", "提示", "约束", "約束", "限制"],
    ) {
        Some(Label::Aside)
    } else {
        None
    }
}

/// What the word means as the name of a value, after which stands a colon or another sign.
pub(super) fn name(word: &str, colon: bool) -> Label {
    let has = |list: &[&str]| parts(word).any(|part| is_one_of(part, list));
    let role = || {
        let mut roles = parts(word).filter_map(role);
        roles.next().filter(|_| {
            roles.next().is_none() && !has(&["attacking", "attack", "attacks", "result", "found"])
        })
    };
    if has(&["expected", "expect", "exp", "want", "rays", "got"]) {
        Label::Answer
    } else if let Some(piece) = role() {
        Label::Role(piece)
    } else if has(&["board", "grid"]) {
        Label::Board
    } else {
        // `result = solve(...)` holds a case, and `Result: ...` does not.
        heading(word).filter(|&label| colon || label == Label::Start).unwrap_or(Label::Other)
    }
}

/// The piece that an argument of this name places.
pub(super) fn role(word: &str) -> Option<Piece> {
    let named = [Piece::Rook, Piece::Bishop, Piece::Queen, Piece::King]
        .into_iter()
        .find(|piece| word.eq_ignore_ascii_case(piece.name()));
    named.or_else(|| word.eq_ignore_ascii_case("queens").then_some(Piece::Queen))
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

/// Whether the word shows its line to be a sentence.
pub(super) fn is_prose(word: &str) -> bool {
    const SMALL: &[&str] = &[
        "the", "an", "is", "are", "at", "on", "of", "to", "with", "from", "that", "this", "can",
        "has", "by", "like",
    ];
    // Two bytes are one accented letter, which is no word.
    (!word.is_ascii() && word.len() > 2) || is_one_of(word, SMALL)
}

/// Whether the word is one of the duel's answers.
pub(super) fn is_verdict(word: &str) -> bool {
    is_one_of(word, &["rook", "bishop", "neither"])
}
