//! The piece placement of a FEN.

use super::found::{Draft, Fault};
use super::token::{Token, is_cell};
use crate::board::Square;
use crate::notation::error::Problem;
use crate::solver::Puzzle;

fn belongs(byte: u8) -> bool {
    matches!(byte, b'1'..=b'8' | b'/') || (byte.is_ascii_alphabetic() && is_cell(byte))
}

/// The length of the FEN, whole or damaged, that `text` starts with.
pub(super) fn length(text: &[u8]) -> Option<usize> {
    let first = text.iter().take(10).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    if text.get(first) != Some(&b'/') {
        return None;
    }
    let run = &text[..text
        .iter()
        .take(96)
        .take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'/')
        .count()];
    let strangers = |part: &[u8]| part.iter().filter(|&&byte| !belongs(byte)).count();
    let slashes = run.split(|&byte| byte == b'/').count() - 1;
    let has_both = run.iter().any(u8::is_ascii_digit)
        && run.iter().any(|&byte| byte == b'8' || byte.is_ascii_alphabetic());
    (slashes >= if has_both { 3 } else { 6 }
        && strangers(&run[..first]) <= 1
        && strangers(run) <= 2)
        .then_some(run.len())
}

/// The length of the fields after the placement, as far as they could be taken for cells.
pub(super) fn trailer(text: &str) -> usize {
    let (mut length, mut rest) = (0, text);
    for allowed in ["wbWB", "KQkq-", "abcdefgh36-"] {
        let Some(field) = rest.strip_prefix([' ', '_']) else { break };
        rest = field.trim_start_matches(|glyph| allowed.contains(glyph));
        if rest.len() == field.len() || rest.starts_with(char::is_alphanumeric) {
            break;
        }
        length = text.len() - rest.len();
    }
    length
}

pub(super) fn read(token: &Token, puzzle: Option<Puzzle>) -> Result<Draft, Fault> {
    let ranks: Vec<_> = token.text.trim_end_matches('/').split('/').collect();
    if ranks.len() != 8 {
        return Err(Fault { at: token.at, problem: Problem::Rows(ranks.len()) });
    }
    let (mut letters, mut at) = (Vec::new(), token.at);
    for (row, rank) in (0..).zip(ranks) {
        let mut cells = 0;
        for (offset, byte) in rank.bytes().enumerate() {
            if byte.is_ascii_digit() {
                cells += usize::from(byte - b'0');
            } else {
                let square = u8::try_from(cells).ok().and_then(|column| Square::new(row, column));
                letters.extend(square.map(|square| (square, byte, at + offset)));
                cells += 1;
            }
        }
        if cells != 8 {
            return Err(Fault { at, problem: Problem::Cells { row: row.into(), cells } });
        }
        at += rank.len() + 1;
    }
    Draft::of_letters(&letters, puzzle, token.at)
}
