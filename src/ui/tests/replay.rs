//! The replay's screen.

use super::*;
use crate::app::{News, Trigger};
use crate::check::{self, Attempt, Details, Replay, Verdict};
use crate::replay::tests::sample;

/// In a replay, after these keys.
pub(super) fn replaying(keys: &str) -> App {
    let mut app = App::after("X gd4 Enter R gd1 Enter p gh4 Enter p");
    app.use_solution("mine.py".into(), Trigger::KeepingBoard);
    let mut app = app.then("w");
    let recording = sample();
    let position = recording.position.clone();
    let mistake = crate::diagnosis::of_answer(&position, &1.into()).unwrap();
    let plain = Attempt {
        verdict: Verdict::Wrong(mistake),
        got: Some(1.into()),
        details: Details::default(),
    };
    app.hear(News::Check(1, check::Update::Answer(position.clone(), Ok(plain.clone().into()))));
    app.hear(News::Check(
        1,
        check::Update::Replay(position, Ok(Box::new(Replay { recording, ending: Some(plain) }))),
    ));
    app.then(keys)
}

#[test]
fn a_step_shows_its_line_its_look_and_what_has_changed() {
    let app = replaying("PgDn Tab Tab Tab Tab Tab");
    snapshot("replay", &app, (80, 24));
    let buffer = draw(&app, (80, 24));
    let marked =
        buffer.content.iter().filter(|cell| Some(cell.bg) == crate::ui::styles::answer(COLOR).bg);
    assert_eq!(marked.map(Cell::symbol).collect::<String>(), "y=-1");
    assert!(text(&draw(&app, (40, 12))).contains("4►"));
}

#[test]
fn the_end_sets_its_answer_beside_the_right_one() {
    snapshot("replay_end", &replaying("End"), (80, 24));
}

#[test]
fn w_says_why_it_cannot_start() {
    assert!(App::after("w").status.text.contains("Name its file"));
    let mut app = App::after("");
    app.use_solution("mine.js".into(), Trigger::Saved);
    assert_eq!(app.then("w").status.text, "Replay is for Python solutions only.");
}

#[test]
fn a_line_of_72_characters_is_whole_with_its_indentation_and_the_board_is_not_repeated() {
    let line = format!("        cell = board[square // 8][square % 8]  # {}", "x".repeat(23));
    for window in [(80, 24), (150, 14), (120, 30), (120, 40), (200, 55)] {
        let screen = text(&draw(&replaying(""), window));
        assert!(screen.contains(&format!("3►{line}\n")) && !screen.contains("board="), "{screen}");
    }
}
