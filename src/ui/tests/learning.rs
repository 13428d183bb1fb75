//! The trace, the heat map, the example list, the random board and the mouse.

use super::*;
use crate::app::Gesture::{self, Drag, Press, Release, RightPress};
use crate::examples;
use crate::picture::Heat;
use crate::solver::trace::{Phase, steps};

pub(super) fn random_app() -> impl Strategy<Value = App> {
    (any::<u64>(), 1..=3).prop_map(|(seed, tab)| App::new(seed, COLOR).then(&format!("{tab} z")))
}

impl std::fmt::Debug for App {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.shown().fmt(out)
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_trace_ends_on_the_answer_and_retraces_exactly(app in random_app()) {
        let analysis = solve(&app.shown());
        let (mut app, mut frames) = (app.then("t"), Vec::new());
        for step in steps(&analysis.rays) {
            assert_shows(&app, &words::step(&app.shown(), &step));
            assert_shows(&app, "return");
            frames.push(draw(&app, (80, 24)));
            // Every step shows on the board, a step off its edge too. A turn needs a free square for that.
            let ahead = step.ray.and_then(|ray| ray.origin.step(ray.direction));
            let shows = step.phase != Phase::Turn || ahead.is_some_and(|it| app.shown().board().get(it).is_none());
            let grid = regions(&frames[0]).grid;
            let board = |frame: &Buffer| grid.area().positions().map(|at| frame[at].clone()).collect::<Vec<_>>();
            if let [.., before, now] = frames.as_slice() {
                prop_assert!(!shows || board(before) != board(now), "{}", text(now));
            }
            app = app.then("Right");
        }
        assert_shows(&app, &format!("Answer: {}", analysis.answer.unwrap()));
        for ray in words::rays(&app.shown(), &analysis.rays).iter().rev().take(4) {
            assert_shows(&app, &ray.to_string());
        }
        for frame in frames.iter().rev() {
            prop_assert_eq!(&draw(&app, (80, 24)), frame);
            app = app.then("Left");
        }
    }

    #[test]
    fn each_heat_mark_is_the_answer_with_the_piece_moved_there(app in random_app()) {
        let (position, mut app) = (app.shown(), app.then("m"));
        let (buffer, key) = (draw(&app, (80, 24)), position.puzzle().rules().mover.letter());
        for square in Square::all().filter(|&square| position.board().get(square).is_none()) {
            app = app.then(&format!("g{square} Enter {key}"));
            let mark = Heat::of(&solve(&app.shown()).answer.unwrap()).sign;
            prop_assert_eq!(cells(&buffer, &square.to_string())[7].symbol(), mark.to_string());
        }
    }
}

#[test]
fn random_boards_are_finished_varied_and_mostly_on_the_lines() {
    for tab in 1..=3 {
        let (mut app, mut seen) = (App::after(&tab.to_string()), std::collections::HashSet::new());
        let (mut idle, mut all) = (0, 0);
        for _ in 0..300 {
            app = app.then("z");
            let position = app.shown();
            assert_eq!(
                Position::new(app.puzzle, position.board().clone()).unwrap().missing(),
                None
            );
            let picture = Picture::new(&position, &solve(&position).rays);
            idle += Square::all()
                .filter_map(|square| picture.figure(square))
                .filter(|figure| figure.part == crate::picture::Part::Uninvolved)
                .count();
            all += position.board().pieces().count();
            seen.insert(position);
        }
        assert!(
            seen.len() > 250 && 3 * idle < all,
            "{} boards, {idle} of {all} pieces idle",
            seen.len()
        );
    }
}

#[test]
fn the_heat_map_follows_edits_and_names_its_squares() {
    assert_shows(&App::after("m"), "Best (3): [2,3]");
    assert_shows(&App::after("m gd5 Enter B"), "Best (2): [1,7] [2,3] [5,7]");
    assert_shows(&App::after("3 X ga8 Enter Q m"), "Safe: [1,2] [1,3]");
    assert_shows(&App::after("3 X Q m"), "Place the king with K");
    assert_shows(&App::after("2 X m"), "The heat map needs the rook");
    assert!(App::after("X t").status.text.ends_with("place the rook with R."));
}

#[test]
fn the_list_previews_each_example_with_its_whole_note_and_loads_only_on_enter() {
    for (tab, puzzle) in (1..).zip(Puzzle::ALL) {
        let all = examples::of(puzzle);
        assert!(all.iter().filter(|example| !example.name.starts_with("Official")).count() >= 5);
        let mut app = App::after(&format!("{tab} X e"));
        for example in all {
            for listed in all {
                assert_shows(&app, listed.name);
            }
            assert_eq!(app.shown(), example.position);
            for wanted in
                [example.name, example.note, &solve(&example.position).answer.unwrap().to_string()]
            {
                assert_shows(&app, wanted);
            }
            app = app.then("Down");
        }
        app = app.then("Esc");
        assert_eq!(app.pieces(), "");
        assert_eq!(app.then("e Down Enter").shown(), all[1].position);
    }
}

fn point(app: &mut App, window: (u16, u16), gesture: Gesture, at: ratatui::layout::Position) {
    app.point(gesture, target(app, Rect::new(0, 0, window.0, window.1), None, at));
}

#[test]
fn the_mouse_clicks_cycles_drags_and_removes_at_every_size() {
    for window in WINDOWS {
        let grid = Regions::of(Rect::new(0, 0, window.0, window.1), None).unwrap().grid;
        let mut app = App::after("X hh R");
        let mut act = |gestures: &[(Gesture, &str)]| {
            for &(gesture, name) in gestures {
                let cells = name.parse().map_or(Rect::new(0, 0, 1, 1), |square| {
                    grid.cells(square).inner(cells::Margin::new(0, grid.is_shifted.into()))
                });
                // Presses go to a square's first cell, and the rest to its last.
                let at = if gesture == Press {
                    cells.positions().next()
                } else {
                    cells.positions().last()
                };
                point(&mut app, window, gesture, at.unwrap());
            }
            (app.cursor().to_string(), app.pieces())
        };
        assert_eq!(act(&[(Press, "h1"), (Release, "h1")]), ("h1".into(), "Rd6".into()));
        assert_eq!(act(&[(Press, "h1"), (Drag, "h1"), (Release, "h1")]).1, "Rd6 Bh1");
        assert_eq!(act(&[(Press, "d6"), (Drag, "c7")]).1, "Rc7 Bh1");
        assert_eq!(act(&[(Drag, "a8"), (Release, "a8")]).1, "Ra8 Bh1");
        assert_eq!(
            act(&[(Press, "a8"), (Drag, "b7"), (Drag, "outside"), (Release, "outside")]).1,
            "Ra8 Bh1"
        );
        assert_eq!(act(&[(Press, "a8"), (Drag, "b7"), (Drag, "a8"), (Release, "a8")]).1, "Ra8 Bh1");
        assert_eq!(act(&[(RightPress, "h1")]).1, "Ra8");
        assert_eq!(app.then("u u").pieces(), "Rd6 Bh1");
    }
}

#[test]
fn tabs_and_rows_are_clicked_where_they_are_drawn() {
    let mut app = App::after("");
    let click = |app: &mut App, label: &str| {
        let shown = text(&draw(app, (80, 24)));
        let (y, x) = (0..)
            .zip(shown.lines())
            .find_map(|(y, line)| Some((y, line[..line.find(label)?].chars().count())))
            .unwrap();
        point(app, (80, 24), Press, (u16::try_from(x).unwrap(), y).into());
    };
    click(&mut app, "Rook vs");
    app = app.then("e");
    click(&mut app, "The same rank");
    click(&mut app, "The same rank");
    assert!(matches!(app.mode, Mode::Board) && app.pieces() == "Rb4 Bg4");
}

#[test]
fn clicks_off_the_board_and_on_overlays_change_nothing() {
    let window = Rect::new(0, 0, 80, 24);
    for script in ["", "?", "g", "t", "3 q", "y Enter"] {
        let mut app = App::after(script);
        let before = draw(&app, (80, 24));
        for at in Rect::new(0, 0, 84, 26).positions().chain([(u16::MAX, u16::MAX).into()]) {
            let is_live = match target(&app, window, None, at) {
                Target::Square(_) => script.is_empty(),
                other => other != Target::Nothing && ["", "t"].contains(&script),
            };
            for gesture in [Press, Drag, Release, RightPress].into_iter().filter(|_| !is_live) {
                point(&mut app, (80, 24), gesture, at);
            }
        }
        assert_eq!(draw(&app, (80, 24)), before, "{script}");
    }
}

#[test]
fn a_quiz_shows_no_ray_and_no_answer_before_enter() {
    for setup in ["1", "2", "3 m"] {
        let app = App::after(&format!("{setup} a t"));
        let asked = text(&draw(&app, (120, 40)));
        assert!(asked.contains("Marked: none") && asked.contains("Score: 0 of 0"), "{asked}");
        assert!(!asked.contains("Answer:") && !asked.contains("Step"), "{asked}");
        assert!(view(&app).picture == Picture::new(&app.shown(), &[]));
        let revealed = text(&draw(&app.then("Enter"), (80, 24)));
        assert!(revealed.contains("Answer: ") && revealed.contains(" of 1"), "{revealed}");
    }
}

#[test]
fn a_lessons_note_shows_only_once_the_quiz_is_answered() {
    let mut app = App::after("");
    app.paste("A1 A5  # one file\nC3 F6");
    let app = app.then("a");
    assert!(!text(&draw(&app, (80, 24))).contains("one file"));
    assert_shows(&app.then("Enter"), "one file");
}

#[test]
fn a_pasted_wrong_output_is_explained_while_its_board_is_on_show() {
    let mut app = App::after("");
    app.paste(include_str!("../../../tests/cases/forms/queens-wrong-answer-panel.txt"));
    let screen = text(&draw(&app, (80, 24)));
    for part in ["Output: [[1,1]] (wrong)", "It missed the queen", "missed  ", "added", "Q !"] {
        assert!(screen.contains(part), "{part}: {screen}");
    }
    assert!(!text(&draw(&app.then("ga1 Enter Q"), (80, 24))).contains("Output"));
}

#[test]
fn a_pass_with_a_lesser_toolchain_shows_its_warning() {
    use crate::app::{News, Trigger};
    use crate::check::{self, Attempt, Report, Verdict};

    let mut app = App::after("");
    app.use_solution("a.cpp".into(), Trigger::Saved);
    let (verdict, got) = (Verdict::Pass, Some(3.into()));
    let attempt = Attempt { verdict, got, details: check::Details::default() };
    app.hear(News::Check(1, check::Update::Answer(app.shown(), Ok(attempt.into()))));
    let report = Report {
        puzzle: app.puzzle,
        function: None,
        cases: 1,
        load_errors: Vec::new(),
        caveat: Some("no sanitizer".into()),
        is_confined: true,
        failure: None,
        score: None,
        kinds: Vec::new(),
        one_answer: None,
        cause: None,
        fix: check::Fix::default(),
        compiler_warnings: Vec::new(),
    };
    app.hear(News::Check(1, check::Update::Report(Ok(report.into()))));
    let screen = text(&draw(&app, (80, 24)));
    assert!(
        screen.contains("see the warning") && screen.contains("Warning: no sanitizer"),
        "{screen}"
    );
}
