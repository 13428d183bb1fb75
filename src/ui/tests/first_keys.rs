//! What a new user meets: the first key, the cursor's sentence, the hints, and a paste.

use itertools::{Itertools, iproduct};

use super::learning::random_app;
use super::*;
use crate::app::keys::{self, Key, Scope};
use crate::app::{Action, Contents, Effect};
use crate::board::{Direction, Piece};
use crate::examples;
use crate::solver::End;

#[test]
fn each_piece_key_of_a_fresh_board_changes_its_rays_and_leaves_it_complete() {
    for (tab, puzzle) in (1..).zip(Puzzle::ALL) {
        let fresh = App::after(&tab.to_string());
        for window in [(80, 24), (120, 30), (150, 14)] {
            assert!(text(&draw(&fresh, window)).contains(&puzzle.rules().invitation[..20]));
        }
        for piece in puzzle.rules().pieces {
            let app = App::after(&format!("{tab} {}", piece.letter()));
            assert_eq!(app.shown().missing(), None, "{puzzle} {piece}");
            assert_ne!(solve(&app.shown()).rays, solve(&fresh.shown()).rays, "{puzzle} {piece}");
            assert_eq!(app.invitation(), None);
        }
        assert_eq!(fresh.then("Up").invitation(), None);
    }
}

#[test]
fn the_cursors_sentence_says_why() {
    for (keys, sentence) in [
        ("gh6", "The rook takes this pawn, 4 squares right."),
        ("nn gd2", "This pawn is behind the bishop on [5,3]."),
        ("nn gd3", "This bishop stops the ray down."),
        ("gb6", "On the rook's ray to the left."),
        ("gd6", "This rook takes 3 pawns."),
        ("2 ga1", "This rook takes the bishop, 4 squares up."),
        ("2 ge1", "On the rook's ray to the right and the bishop's ray down-right."),
        ("2 nnnn gc5", "This bishop is not in line with the rook."),
        ("3 n gf4", "This queen is not in line with the king."),
        ("3 gd5", "This queen attacks the king from 3 squares down-right."),
        ("3 ga8", "This king is attacked by 3 queens."),
    ] {
        assert_shows(&App::after(&format!("{keys} Enter")), sentence);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_sentence_agrees_with_the_solver_on_every_square(app in random_app()) {
        let position = app.shown();
        let (board, rays) = (position.board(), solve(&position).rays);
        for square in Square::all() {
            let said = words::about_square(&position, &rays, square).unwrap_or_default();
            let ending = |end| rays.iter().find(|ray| ray.end == end);
            let hiding = rays.iter().find(|ray| ray.hidden(board).contains(&square));
            let crossing = rays.iter().filter(|ray| ray.path().contains(&square)).collect_vec();
            let is_caster = rays.iter().any(|ray| ray.origin == square);
            let attacks = rays.iter().filter(|ray| ray.attack().is_some()).count();

            let attack = ending(End::Attack(square));
            let is_attack = said.contains("takes this") || said.contains("attacks the king");
            prop_assert_eq!(is_attack, attack.is_some(), "{}", said);
            prop_assert_eq!(said.contains("stops"), ending(End::Blocked(square)).is_some());
            prop_assert_eq!(said.contains("behind"), hiding.is_some(), "{}", said);
            prop_assert_eq!(said.matches("'s ray").count(), crossing.len(), "{}", said);
            prop_assert_eq!(said.is_empty(), board.get(square).is_none() && crossing.is_empty());
            for ray in crossing.into_iter().chain(attack).chain(ending(End::Blocked(square))) {
                prop_assert!(said.contains(ray.direction.word()), "{}", said);
            }
            if let Some(ray) = attack {
                let steps = ray.origin.towards(ray.direction).position(|it| it == square).unwrap();
                prop_assert!(said.contains(&format!(" {} square", steps + 1)), "{}", said);
            }
            if let Some(front) = hiding.and_then(|ray| ray.end.square()) {
                prop_assert!(said.contains(&front.pair().to_string()), "{}", said);
            }
            let is_idle = if is_caster {
                position.puzzle() == Puzzle::Duel && attacks == 0
            } else {
                !rays.iter().any(|ray| ray.origin.towards(ray.direction).contains(&square))
            };
            prop_assert_eq!(said.contains("not in line"), is_idle && board.get(square).is_some());
        }
    }

    #[test]
    fn a_question_gives_nothing_away_wherever_the_cursor_is(app in random_app()) {
        let mut app = app.then("a");
        for square in Square::all().step_by(5).chain(app.shown().board().pieces().map(|it| it.0)) {
            app = app.then(&format!("g{square} Enter"));
            prop_assert!(view(&app).picture == Picture::new(&app.shown(), &[]));
            let foot = quiz::sections(&view(&app), app.quiz.as_ref().unwrap()).foot;
            prop_assert!(foot[1..].iter().all(|line| line.width() == 0));
        }
    }
}

#[test]
fn the_queen_under_the_cursor_shows_her_rays_with_or_without_a_king() {
    let signs = |keys: &str| {
        let buffer = draw(&App::after(keys), (80, 24));
        let has_sign = |it: &Square| buffer[regions(&buffer).grid.middle(*it)].symbol() == "◊";
        Square::all().filter(has_sign).collect_vec()
    };
    let queen: Square = "c6".parse().unwrap();
    let all = Direction::ALL.into_iter().flat_map(|way| queen.towards(way)).sorted().collect_vec();
    assert_eq!(signs("3 X Q"), all);
    assert_eq!(signs("3 X Q l"), []);
    // A queen is in her way to the right, and the king stands below her.
    let is_open =
        |it: &Square| !(it.row() == 2 && it.column() > 3 || it.column() == 2 && it.row() > 2);
    assert_eq!(signs("3 X ll Q hh jjj K kkk Q"), all.into_iter().filter(is_open).collect_vec());
}

fn hints_shown(app: &App, window: (u16, u16)) -> Vec<&'static str> {
    let shown = text(&draw(app, window));
    let hints = keys::bindings(app.scope()).filter_map(|binding| binding.key_hint);
    hints
        .filter(|it| shown.contains(&format!("{} {}", it.keys, it.word)))
        .map(|it| it.word)
        .collect()
}

#[test]
fn a_larger_window_never_has_fewer_hints() {
    let widths = [40, 60, 77, 79, 80, 94, 95, 96, 110, 120, 150, 200];
    let heights = [12, 14, 18, 19, 20, 21, 23, 24, 26, 27, 29, 30, 31, 38, 55];
    let mut checking = App::after("");
    checking.use_solution("a.py".into(), crate::app::Trigger::Asked);
    for app in [App::after(""), App::after("n"), App::after("t"), checking] {
        let all = iproduct!(widths, heights).map(|it| (it, hints_shown(&app, it))).collect_vec();
        for ((small, fewer), (large, more)) in iproduct!(&all, &all) {
            let is_larger = large.0 >= small.0 && large.1 >= small.1;
            let has_all = fewer.iter().all(|hint| more.contains(hint));
            assert!(!is_larger || has_all, "{small:?} {fewer:?}, {large:?} {more:?}");
        }
    }
}

#[test]
fn no_view_swallows_a_key_of_the_board() {
    // The first two bindings move the cursor, which does nothing at an edge or a list's end.
    let bindings = keys::bindings(Scope::Board).skip(2);
    let board_keys = bindings.flat_map(|it| it.keys).map(|it| it.0).collect_vec();
    for view in
        ["t l", "e", "y Down", "y Enter", "?", "a", "a Enter", "a Enter t l", "a ?", "ll Enter"]
    {
        for &key in &board_keys {
            let mut app = App::after(&format!("2 z 1 {view}"));
            let page_keys = keys::bindings(Scope::Page).flat_map(|it| it.keys);
            let mut scrolling = page_keys.filter(|it| matches!(it.1, Action::Advance(_)));
            if app.scope() == Scope::Page && scrolling.any(|it| it.0 == key) {
                continue;
            }
            let before = (draw(&app, (40, 12)), draw(&app, (80, 24)), app.take_effects());
            app.press(key);
            let effects = app.take_effects();
            let is_open_tab = key == Key::Plain(crossterm::event::KeyCode::Char('1'));
            let has_changed = before.0 != draw(&app, (40, 12)) || before.1 != draw(&app, (80, 24));
            assert!(has_changed || !effects.is_empty() || is_open_tab, "{view}: {key:?}");
        }
    }
}

#[test]
fn help_opens_over_every_view_and_goes_back_to_it() {
    let views = ["t lll", "e Down", "y", "y Enter", "a", "a Enter", "a Enter t l"].map(App::after);
    for mut app in views.into_iter().chain([replay::replaying("lll")]) {
        let before = draw(&app, (80, 24));
        for close in ["Esc", "?", "Enter"] {
            app = app.then("?");
            assert!(text(&draw(&app, (80, 24))).contains("Place pieces"));
            app = app.then(close);
            assert_eq!(draw(&app, (80, 24)), before);
        }
    }
}

#[test]
fn a_wrong_count_says_how_far_off_it_is_and_the_cursor_goes_to_the_likeliest_piece() {
    let board = examples::of(Puzzle::Rook)[2].position.clone();
    let input = crate::notation::write(&board, crate::notation::Form::Args).unwrap();
    for (output, said, cursor) in [
        (4, "It counted 1 pawn too many.", "d2"),
        (1, "It counted 2 pawns too few.", "f5"),
        (0, "It counted 3 pawns too few.", "d6"),
    ] {
        let mut app = App::after("");
        app.paste(&format!("Wrong Answer\nInput\n{input}\nOutput\n{output}\nExpected\n3"));
        assert_shows(&app, said);
        assert_eq!(app.cursor().to_string(), cursor, "{output}");
        assert_eq!(
            bare_words(&draw(&app, (80, 24))).matches("[3,5]").count(),
            1 + usize::from(cursor == "f5")
        );
    }
}

#[test]
fn pasted_code_is_told_to_be_saved_and_changes_no_board() {
    for code in [
        "class Solution:\n    def numRookCaptures(self, board):\n        ways = [[0,1],[1,0]]",
        "int numRookCaptures(vector<vector<char>>& board) { return 0; }",
        "var queensAttacktheKing = function(queens, king) { let found = [[0,0]] };",
    ] {
        for (before, after) in [("", ""), ("i", "Enter")] {
            let mut app = App::after(before);
            app.paste(code);
            app = app.then(after);
            assert!(app.status.text.ends_with("save it as a file, and press c."), "{code}");
            assert_eq!(app.pieces(), App::after("").pieces());
        }
    }
}

#[test]
fn i_suggests_a_position_of_the_open_puzzle() {
    for (tab, puzzle) in (1..).zip(Puzzle::ALL) {
        let (mut app, typed) = (App::after(&format!("{tab} i")), puzzle.rules().typed);
        assert!(text(&draw(&app, (80, 24))).contains(typed));
        app.load(Contents::of(typed.as_bytes()));
        assert!(
            app.puzzle == puzzle && app.shown().board().find(Piece::Rook).is_some() != (tab == 3)
        );
        assert_eq!(app.shown().missing(), None);
    }
}

#[test]
fn s_says_what_it_wrote() {
    let mut app = App::after("m s a.png Enter");
    let Some(Effect::Save(save)) = app.take_effects().pop() else { panic!("nothing is saved") };
    let (_, form) = crate::export::file(&save.position, save.path.as_ref(), COLOR).unwrap();
    app.saved(save, Ok(form));
    assert_eq!(app.status.text, "Saved a.png as png: a picture in pixels. It has no heat map.");
}
