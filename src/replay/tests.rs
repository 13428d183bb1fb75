//! A recording, made by hand. The screen's tests share it.

use serde_json::{Value, json};

use super::*;
use crate::board::Direction::{North, South, SouthEast};
use crate::board::Square;
use crate::notation::pieces;
use crate::solver::Puzzle;

const SOURCE: &str = "def numRookCaptures(board):\r\n\tfor square in range(64):\r\n\t\tcell = board[square // 8][square % 8]  # xxxxxxxxxxxxxxxxxxxxxxx\r\n\twhile board[y][x] != 'p':\r\n\t\ty -= 1  # 棋盘 \u{1b}[2J\r\n\treturn 1\r\n";

fn look(row: i64, column: impl Into<Value>, is_index: bool) -> Look {
    serde_json::from_value(json!({"row": row, "column": column.into(), "is_index": is_index}))
        .unwrap()
}

/// It searches the whole board, and then walks up from the rook and round to the far side.
pub(crate) fn sample() -> Recording {
    let mut recording = Recording::new(pieces::parse(Puzzle::Rook, "Rd4 pd1 ph4").unwrap(), SOURCE);
    let mut step = |line, y: i64, look: Option<Look>| {
        let variables = vec![("board".into(), "[['.', ".repeat(17)), ("y".into(), y.to_string())];
        recording.add(Note::Step(Moment {
            line,
            depth: 1,
            variables,
            on_board: vec!["board".into()],
            test: (line == 4).then_some(y >= 0),
            looks: look.into_iter().collect(),
        }));
    };
    for square in 0..64 {
        step(3, 4, Some(look(square / 8, square % 8, true)));
    }
    for y in (-1..=4).rev() {
        step(4, y, Some(look(y, 3, true)));
        step(5, y, None);
    }
    recording
}

#[test]
fn leaps_go_to_another_square_or_a_new_line_and_stop_at_the_ends() {
    let recording = sample();
    assert_eq!(recording.leap(64, Leap::OtherSquare, true), 66);
    assert_eq!(recording.leap(67, Leap::OtherSquare, false), 64);
    assert_eq!(recording.leap(0, Leap::NewLine, true), 64);
    assert_eq!(recording.leap(65, Leap::NewLine, true), recording.steps.len());
    assert_eq!(recording.leap(70, Leap::NewLine, false), 65);
    assert_eq!(recording.leap(3, Leap::NewLine, false), 0);
    assert_eq!((recording.changed(65), recording.changed(66)), (vec![], vec!["y"]));
}

#[test]
fn only_an_index_wraps_round_and_a_look_off_the_board_shows_at_that_edge() {
    let square = |row, column| Square::new(row, column).unwrap();
    assert_eq!(look(-1, 3, true).square(), Some(square(7, 3)));
    assert!(look(-1, 3, true).edge().is_empty());
    assert_eq!(look(-1, 3, false).edge(), [(square(0, 3), North)]);
    assert_eq!(look(9, 8, false).edge(), [(square(7, 7), SouthEast)]);
    assert_eq!(
        look(8, Value::Null, true).edge(),
        (0..8).map(|it| (square(7, it), South)).collect::<Vec<_>>()
    );
}
