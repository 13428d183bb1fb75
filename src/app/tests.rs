//! The app, driven by keys. The screen's tests share the helpers.

use crossterm::event::KeyCode;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

mod quiz;

use super::keys::{BINDINGS, Key, Scope};
use super::*;
use crate::notation::pieces;
use crate::picture::Glyphs;

pub(crate) const COLOR: Theme = Theme { color: true, has_true_color: false, glyphs: Glyphs::All };

/// The names of the keys that are no character, as help and the manual write them.
const NAMES: [(&str, KeyCode); 15] = [
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Shift-Tab", KeyCode::BackTab),
    ("Space", KeyCode::Char(' ')),
    ("Del", KeyCode::Delete),
    ("Backspace", KeyCode::Backspace),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgDn", KeyCode::PageDown),
    ("PgUp", KeyCode::PageUp),
];

/// The keys of a script: each word is a key's name, or characters to type.
fn keys(script: &str) -> Vec<Key> {
    let word =
        |word: &str| match (NAMES.iter().find(|named| named.0 == word), word.strip_prefix("Ctrl-"))
        {
            (Some(&(_, code)), _) => vec![Key::Plain(code)],
            (_, Some(letter)) => letter.to_lowercase().chars().map(Key::Ctrl).collect(),
            _ if word == "←↓↑→" => keys("Left Down Up Right"),
            _ => word.chars().map(|letter| Key::Plain(KeyCode::Char(letter))).collect(),
        };
    script.split_whitespace().flat_map(word).collect()
}

impl App {
    pub(crate) fn after(script: &str) -> Self {
        Self::new(0, COLOR).then(script)
    }

    pub(crate) fn then(mut self, script: &str) -> Self {
        for key in keys(script) {
            self.press(key);
        }
        self
    }

    pub(crate) fn pieces(&self) -> String {
        pieces::write(&self.shown())
    }
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1222),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn any_keys(most: usize) -> impl Strategy<Value = Vec<Key>> {
    let all: Vec<_> =
        BINDINGS.iter().flat_map(|binding| binding.keys).map(|bound| bound.0).collect();
    prop::collection::vec(prop::sample::select(all), 0..most)
}

#[test]
fn keys_edit_the_board() {
    for (script, expected) in [
        ("X p", "pd6"),
        ("X p P", ""),
        ("X p b", "Bd6"),
        ("X R l r", "Re6"),
        ("X kkkk hhhhh B", "Ba8"),
        ("X g7,0 Enter R gH8 Enter p", "ph8 Ra1"),
        ("X Space", "Rd6"),
        ("X R l Space", "Rd6 Be6"),
        ("X R l Space Space Space", "Rd6"),
        ("X R x l B Del l p Backspace", ""),
        ("X R l p Enter h Enter", "pd6 Re6"),
        ("X R Enter jj", "Rd4"),
        ("X R Enter jj Esc", "Rd6"),
        ("X R Enter jj Enter u", "Rd6"),
        ("X R Enter jj Tab Shift-Tab", "Rd6"),
        ("X R u u U Ctrl-R", "Rd6"),
        ("X R u p U", "pd6"),
        ("3 X ll Q h Q h Q", "Qc8 Qb8 Qa8"),
        ("3 X Q l Q h Enter j Enter", "Qa7 Qb8"),
        ("3 X Q l Q h x u", "Qa8 Qb8"),
        ("2 n", "Bf6 Rc3"),
        ("2 n x n N N", "Ba5 Ra1"),
    ] {
        let on_the_first_piece = App::after("3 ga8 Enter 1 gd6 Enter");
        assert_eq!(on_the_first_piece.then(script).pieces(), expected, "{script}");
    }
}

#[test]
fn a_foreign_piece_names_its_puzzle_and_changes_nothing() {
    let app = App::after("Q");
    assert_eq!(app.pieces(), App::after("").pieces());
    assert_eq!(app.status.text, "The queen belongs to Queens vs king (press 3).");
}

#[test]
fn a_bad_square_keeps_the_prompt_and_its_text() {
    let app = App::after("g z9 Enter");
    assert!(matches!(&app.mode, Mode::Prompt(_, input) if input.text() == "z9"));
    assert!(app.status.text.starts_with("z9 is not a square"));
}

#[test]
fn quitting_asks_first_only_where_q_is_a_slip() {
    let quits = |script| App::after(script).take_effects().contains(&Effect::Quit);
    assert!(
        quits("q")
            && quits("3 q Enter")
            && quits("3 q q")
            && quits("3 g Ctrl-C")
            && quits("? Ctrl-C")
    );
    assert!(!quits("3 q") && !quits("3 q Esc Enter") && !quits("Esc Esc") && !quits("g q"));
    assert_eq!(App::after("3 X q Q").pieces(), "Qc6");
}

#[test]
fn undo_goes_a_thousand_deep() {
    let app = App::after(&format!("X l {} {}", "p".repeat(1200), "u".repeat(1201)));
    assert_eq!(app.pieces(), App::after("").pieces());
}

#[test]
fn help_names_keys_that_are_bound_and_the_manual_names_every_key() {
    let manual = include_str!("../../docs/keys.md");
    let cells = manual.lines().filter_map(|row| row.strip_prefix("| ")?.split(" |").next());
    let documented: Vec<_> = cells.flat_map(|cell| keys(&cell.replace('`', ""))).collect();
    for binding in BINDINGS.iter().filter(|it| matches!(it.scope, Scope::Board | Scope::Anywhere)) {
        let bound: Vec<_> = binding.keys.iter().map(|bound| bound.0).collect();
        let label = binding.help.unwrap().keys;
        assert!(bound.starts_with(&keys(label)), "{label}");
        assert!(bound.iter().all(|key| documented.contains(key)), "{label}");
    }
}

#[test]
fn a_prompt_edits_its_text_at_the_cursor() {
    for (script, expected) in [
        ("o bd Left c Home a End e", "abcde"),
        ("o aéb Left Backspace Del", "a"),
        ("o ab Home Right Space", "a b"),
        ("o one/two Ctrl-W", "one/"),
        ("o one Left Ctrl-U two", "two"),
    ] {
        let app = App::after(script);
        assert!(
            matches!(&app.mode, Mode::Prompt(_, field) if field.text() == expected),
            "{script}"
        );
    }
}

#[test]
fn alt_backspace_erases_a_word_and_no_unknown_key_leaves_a_prompt() {
    let mut app = App::after("i Ka8 Space Qb8");
    for key in [Key::Alt(KeyCode::Backspace), Key::Alt(KeyCode::Char('x')), Key::Ctrl('x')] {
        app.press(key);
    }
    assert!(matches!(&app.mode, Mode::Prompt(_, field) if field.text() == "Ka8 "));
}

#[test]
fn a_dropped_file_never_leaves_its_reading_on_screen_and_a_solution_is_offered() {
    let dropped = |script, contents| {
        let mut app = App::after(script);
        app.paste("/a.py");
        app.hear(News::Opened("/a.py".into(), Ok(contents)));
        while !app.take_effects().is_empty() {}
        app
    };
    for script in ["", "a"] {
        assert!(!dropped(script, Contents::of(b"H1 H2")).status.text.contains("Reading"));
        let mut solution = Contents::of(b"def numRookCaptures(board): pass");
        solution.solution = Some("/a.py".into());
        let app = dropped(script, solution);
        assert!(app.status.text.contains("--solution"));
        assert_eq!(app.then("Enter").take_effects(), [Effect::UseSolution("/a.py".into())]);
    }
}

#[test]
fn the_position_prompt_previews_what_is_typed_and_esc_leaves_no_trace() {
    let app = App::after("i Ka8 Space Qb8 Space Qc");
    assert_eq!(app.pieces(), "Ka8 Qb8");
    let mut app = app.then("Esc");
    assert_eq!((app.pieces(), app.take_effects()), (App::after("").pieces(), vec![]));
}

#[test]
fn a_letter_of_another_layout_gets_a_hint() {
    assert!(App::after("ж").status.text.contains("arrows move, Space places"));
}

#[test]
fn news_waits_for_a_question_or_a_prompt() {
    let save = || Save { path: "a".into(), position: App::after("").shown(), overwrite: false };
    let mut overwriting = App::after("");
    overwriting.saved(save(), Err(std::io::ErrorKind::AlreadyExists.into()));
    for mut app in [overwriting, App::after("s a"), App::after("3 q"), App::after("ll Enter h")] {
        let before = (app.status.clone(), app.pieces());
        app.hear(News::Warning("The disk is full.".into()));
        app.hear(News::Opened("b".into(), Ok(Contents::of(b"H1 H2"))));
        while !app.take_effects().is_empty() {}
        assert_eq!((app.status.clone(), app.pieces()), before);
        app = app.then("Esc");
        while !app.take_effects().is_empty() {}
        assert_eq!(app.pieces(), "Bh2 Rh1");
    }

    let mut app = App::after("s a");
    app.hear(News::Opened("b".into(), Ok(Contents::of(b"H1 H2"))));
    assert_eq!(app.then("Enter").take_effects(), [Effect::Save(save())]);
}

#[test]
fn a_bad_paste_says_why_and_leaves_every_board_as_it_was() {
    let files = std::fs::read_dir("tests/cases/bad").unwrap().map(|file| file.unwrap().path());
    let texts = files
        .filter(|path| !path.ends_with("expected.tsv"))
        .map(|path| std::fs::read_to_string(path).unwrap());
    for text in texts.chain(["A1 A5\n".repeat(200_000)]) {
        let mut app = App::after("");
        app.paste(&text);
        assert!(app.status.is_error, "{text}");
        assert_eq!(
            (app.pieces(), app.then("Esc").take_effects()),
            (App::after("").pieces(), vec![])
        );
    }
}

#[test]
fn what_is_usable_in_a_bad_paste_loads_on_enter() {
    let pasted = |text| {
        let mut app = App::after("");
        app.paste(text);
        app.then("Enter")
    };
    assert_eq!(pasted("queens = [[1,1],[4,4]]").pieces(), "Qb7 Qe4");
    assert_eq!(pasted("A1 A5\nA1 Z9\nC3 F6").then("n").pieces(), "Bf6 Rc3");
}

#[test]
fn a_load_is_one_step_and_esc_keeps_its_cases() {
    let mut app = App::after("2 jj Enter");
    app.paste("H1 H2\nH3 H4");
    assert_eq!((app.pieces().as_str(), app.case()), ("Bh2 Rh1", Some((1, 2))));
    let app = app.then("n u u");
    assert_eq!(app.pieces(), "Ba5 Ra1");
    assert_eq!(app.then("Esc Esc n").pieces(), "Bh2 Rh1");
}

#[test]
fn a_diagram_can_be_typed_row_by_row() {
    let app = App::after(&format!("i R..p.... Enter {}", "........ Enter ".repeat(7)));
    assert_eq!(app.pieces(), "Ra8 pd8");
}

#[test]
fn an_answer_to_an_earlier_board_or_reading_is_never_current() {
    let is_known = |app: &App| app.solution.as_ref().unwrap().answer_to(&app.shown()).is_some();
    let answer = |app: &App| {
        crate::check::Update::Answer(app.shown(), Err(crate::check::Error::Stopped.into()))
    };
    let mut app = App::after("");
    app.use_solution("a.py".into(), Trigger::Saved);
    app.hear(News::Check(1, answer(&app)));
    assert!(is_known(&app));
    app = app.then("l p");
    assert!(!is_known(&app));
    app = app.then("c");
    app.hear(News::Check(1, answer(&app)));
    assert!(!is_known(&app));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_keys_leave_each_board_within_its_limits(keys in any_keys(150)) {
        let mut app = App::after("");
        for key in keys {
            app.press(key);
            prop_assert!(Position::new(app.shown().puzzle(), app.shown().board().clone()).is_ok());
        }
        for (puzzle, desk) in Puzzle::ALL.into_iter().zip(&app.desks) {
            prop_assert_eq!(&Position::new(puzzle, desk.position().board().clone())?, desk.position());
        }
    }

    #[test]
    fn undo_then_redo_returns_the_same_board(keys in any_keys(150)) {
        let mut app = App::after("");
        for key in keys {
            app.press(key);
        }
        let app = app.then("Esc Esc X Space X Space");
        let before = app.shown();
        let undone = app.then("u");
        prop_assert_ne!(undone.shown(), before.clone());
        prop_assert_eq!(undone.then("u U U").shown(), before);
    }
}
