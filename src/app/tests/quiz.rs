//! The quiz.

use super::*;
use crate::solver::{Answer, solve};

fn quiz(app: &App) -> &Quiz {
    app.quiz.as_ref().unwrap()
}

/// The squares of the pieces that make up the solver's answer, in reading order.
fn right_choice(position: &Position) -> Vec<Square> {
    let analysis = solve(position);
    let mut squares: Vec<_> = match analysis.answer.unwrap() {
        Answer::Queens(queens) => queens,
        Answer::Attacker(piece) => {
            piece.and_then(|it| position.board().find(it)).into_iter().collect()
        }
        Answer::Captures(_) => analysis.rays.iter().filter_map(|ray| ray.attack()).collect(),
    };
    squares.sort_unstable();
    squares
}

#[test]
fn a_loaded_text_gives_the_boards_and_then_random_ones_follow() {
    let mut app = App::after("");
    app.paste("A1 A5\nKa8 Qb8 a7 a4");
    app = app.then("a Space Enter");
    assert!(matches!(quiz(&app).stage, Stage::Right));
    app = app.then("Enter ga4 Enter Space ga7 Enter Space Enter");
    let Stage::Wrong(mistake) = &quiz(&app).stage else { panic!("a wrong guess was taken") };
    assert_eq!(
        mistake.words,
        "missed the queen on [0,1], 1 square right; \
         listed the queen on [4,0], who is behind the queen on [1,0]"
    );
    assert_eq!(app.case(), Some((2, 2)));
    app = app.then("t l Esc Enter");
    assert!(
        app.status.text.contains("1 of 2 right") && quiz(&app).is_asking() && app.case().is_none()
    );
    assert_eq!(app.then("Esc").pieces(), "Ba5 Ra1");
}

#[test]
fn the_quiz_starts_with_the_board_on_show_if_that_is_complete() {
    assert_eq!(App::after("B a").pieces(), App::after("B").pieces());
    assert_eq!(App::after("X a").shown().missing(), None);
    let lesson = |keys| {
        let mut app = App::after("");
        app.paste("A1 A5\nC3 F6\nH1 H2");
        let mut app = app.then(keys);
        let mut boards = Vec::new();
        while app.case().is_some() {
            boards.push(app.pieces());
            app = app.then("Enter Enter");
        }
        boards
    };
    assert_eq!(lesson("n a"), ["Bf6 Rc3", "Bh2 Rh1", "Ba5 Ra1"]);
    assert_eq!(lesson("B a"), ["Ba3 Ra1", "Ba5 Ra1", "Bf6 Rc3", "Bh2 Rh1"]);
}

#[test]
fn a_digit_keeps_the_question_and_says_how_to_answer() {
    for digit in 0..=9 {
        let app = App::after(&format!("a k Space {digit}"));
        assert_eq!((app.pieces(), quiz(&app).chosen.len()), (App::after("").pieces(), 1));
        assert!(app.status.text.starts_with("Answer with marks"), "{digit}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_guess_is_right_exactly_when_it_is_the_solvers_answer(
        seed: u64,
        tab in 1..=3,
        slips in prop::collection::vec(any::<prop::sample::Index>(), 0..3),
    ) {
        let mut app = App::new(seed, COLOR).then(&format!("{tab} X a"));
        let position = app.shown();
        let pieces: Vec<_> = position.board().pieces().map(|found| found.0).collect();
        for square in right_choice(&position).into_iter().chain(slips.iter().map(|it| *it.get(&pieces))) {
            app.point(Gesture::Press, Target::Square(square));
            app.point(Gesture::Release, Target::Square(square));
        }
        let is_right = quiz(&app).chosen == right_choice(&position);
        prop_assert!(is_right || !slips.is_empty());
        let app = app.then("Enter");
        prop_assert_eq!(matches!(quiz(&app).stage, Stage::Right), is_right);
        prop_assert_eq!((quiz(&app).right, quiz(&app).answered), (is_right.into(), 1));
    }

    #[test]
    fn the_quiz_leaves_the_boards_and_their_undo_steps_as_they_were(keys in any_keys(80)) {
        let state = |app: &App| (app.puzzle, app.desks.each_ref().map(Desk::record));
        let mut app = App::after("X R l p l p u 3 z");
        let before = state(&app);
        app = app.then("a");
        app.paste("Ra1 pa5\nC3 F6");
        for key in keys {
            if app.quiz.is_some() {
                app.press(key);
            }
        }
        let app = app.then("Esc Esc");
        prop_assert!(app.quiz.is_none());
        prop_assert_eq!(state(&app), before);
        prop_assert_eq!(app.then("1 U").pieces(), "Rf6 pg6 ph6");
    }
}
