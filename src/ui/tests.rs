//! Screens after real keys. Snapshots hold the text, and assertions hold the styles.

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};

mod board;
mod first_keys;
mod learning;
mod replay;

use super::*;
use crate::app::tests::{COLOR, any_keys, seeded};
use crate::picture::{Glyphs, Label};
use crate::solver::Puzzle;
use crate::words;

const MONO: Theme = Theme { color: false, has_true_color: false, glyphs: Glyphs::All };
const ASCII: Theme = Theme { color: false, has_true_color: false, glyphs: Glyphs::Ascii };
/// One window for each size of square.
const WINDOWS: [(u16, u16); 6] = [(40, 12), (80, 24), (120, 30), (120, 40), (140, 50), (200, 55)];
/// A king on d5 with a queen on every side.
const SURROUNDED: &str = "3 X gc6 Enter Q l Q l Q j Q j Q h Q h Q k Q l K";

/// One app for every kind of screen.
fn screens() -> Vec<App> {
    [
        "",
        "2 X",
        SURROUNDED,
        "3 nn",
        "ll Enter h",
        "g",
        "g z9 Enter",
        "3 q",
        "?",
        "t",
        "t ?",
        "3 n",
        "nn t llllllll",
        "3 nn t End",
        "2 n t End h",
        "m",
        "2 m",
        "3 nn m",
        "2 X m",
        "X t",
        "e",
        "3 e Up",
        "2 e Up",
        "y",
        "a",
        "2 a Space",
        "3 a Enter",
        "a Enter t l",
        "X y",
        "y Enter",
        "y Up Enter",
        "i棋盘[[ Enter",
    ]
    .map(App::after)
    .into_iter()
    .chain(["", "PgDn Tab Tab Tab Tab Tab", "End"].map(replay::replaying))
    .collect()
}

fn draw(app: &App, (width, height): (u16, u16)) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|screen| drop(super::draw(screen, app, None))).unwrap().buffer.clone()
}

impl App {
    fn in_look(mut self, theme: Theme) -> Self {
        self.theme = theme;
        self
    }
}

fn view(app: &App) -> View<'_> {
    View::of(app, Regions::of(Rect::new(0, 0, 80, 24), None).unwrap().panel)
}

fn regions(buffer: &Buffer) -> Regions {
    Regions::of(buffer.area, None).unwrap()
}

/// The words in the panel at 80x24, whatever lines it broke them into.
fn assert_shows(app: &App, wanted: &str) {
    let buffer = draw(app, (80, 24));
    let inside = regions(&buffer).panel.area;
    let shown: String = inside.positions().map(|at| buffer[at].symbol()).collect();
    let bare = |text: &str| text.replace([' ', ','], "");
    assert!(bare(&shown).contains(&bare(wanted)), "{wanted}\n{}", text(&buffer));
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width.max(1)));
    rows.map(|row| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

fn cells<'a>(buffer: &'a Buffer, square: &str) -> Vec<&'a Cell> {
    regions(buffer).grid.cells(square.parse().unwrap()).positions().map(|at| &buffer[at]).collect()
}

fn without_half_rows(screen: &str) -> String {
    screen.replace(&"▄".repeat(40), &" ".repeat(40))
}

fn snapshot(name: &str, app: &App, window: (u16, u16)) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, snapshot_path => "../../tests/snapshots" }, {
        // Half blocks only carry the squares' colours, which a snapshot cannot show.
        insta::assert_snapshot!(name, without_half_rows(&text(&draw(app, window))));
    });
}

#[test]
fn snapshots() {
    for (name, script, theme, window) in [
        ("first_run", "", COLOR, (80, 24)),
        ("rook_large", "nn", COLOR, (120, 30)),
        ("rook_mono", "nn", MONO, (80, 24)),
        ("duel_diagonal", "2 n", COLOR, (80, 24)),
        ("duel_unfinished", "2 X gd4 Enter B", COLOR, (80, 24)),
        ("queens_eight", SURROUNDED, COLOR, (80, 24)),
        ("queens_ascii", "3", ASCII, (80, 24)),
        ("queens_compact", SURROUNDED, COLOR, (40, 12)),
        ("editor_panel", "3 N", COLOR, (150, 14)),
        ("short_and_wide", "nn", MONO, (180, 18)),
        ("help", "?", COLOR, (80, 24)),
        ("trace", "nn t lllll", COLOR, (80, 24)),
        ("trace_ascii", "3 t lllllllll", ASCII, (80, 24)),
        ("heat_mono", "nn m", MONO, (80, 24)),
        ("examples", "3 e Up", COLOR, (80, 24)),
    ] {
        snapshot(name, &App::after(script).in_look(theme), window);
    }
}

/// The words of the panel, column by column, without spaces.
fn bare_words(buffer: &Buffer) -> String {
    let panel = regions(buffer).panel;
    let cells = (0..panel.columns).flat_map(|index| panel.column(index).positions());
    cells.map(|at| buffer[at].symbol()).collect::<String>().replace(' ', "")
}

fn assert_every_screen_draws(windows: &[(u16, u16)]) {
    for (app, &window) in itertools::iproduct!(&screens(), windows) {
        let shown = text(&draw(app, window));
        if window.0 < 40 || window.1 < 12 {
            assert!(window.0 < 30 || window.1 == 0 || shown.starts_with("Needs 40x12"));
        } else if matches!(app.mode, Mode::Board) && app.status.text.len() < 13 {
            assert!(shown.contains("Cursor: "), "{shown}");
        }
    }
}

#[test]
fn every_screen_draws_in_every_layout() {
    let widths = [0, 1, 39, 40, 61, 80, 150];
    assert_every_screen_draws(
        &itertools::iproduct!(widths, [0, 1, 11, 12, 15, 24, 38]).collect::<Vec<_>>(),
    );
}

#[test]
#[ignore = "draws every screen in 380 windows"]
fn every_screen_draws_at_every_size() {
    let widths = (0..=2).chain(39..=44).chain([60, 61, 76, 79, 80, 95, 112, 128, 150, 200]);
    let heights = (0..=2).chain(11..=22).chain([24, 27, 30, 38, 60]);
    assert_every_screen_draws(&itertools::iproduct!(widths, heights).collect::<Vec<_>>());
}

#[test]
fn the_answer_is_whole_at_every_size_whatever_the_footer_holds() {
    let long_error = format!("g {} Enter", "z".repeat(400));
    for keys in ["", "i", "s", "p", "q", "e Up", "t End", &long_error] {
        let app = App::after(&format!("3 N {keys}"));
        let wanted = format!("Answer:{}", words::answer(&app.shown()));
        let widths = (40..=46).chain([59, 60, 61, 75, 80, 94, 112, 150, 200]);
        for window in widths.flat_map(|width| (12..=32).map(move |height| (width, height))) {
            let buffer = draw(&app, window);
            assert!(bare_words(&buffer).contains(&wanted), "{keys}:\n{}", text(&buffer));
        }
    }
}

#[test]
fn height_goes_to_the_board_first_and_a_wide_panel_has_columns() {
    let of = |width, height| Regions::of(Rect::new(0, 0, width, height), None).unwrap();
    assert_eq!(
        WINDOWS.map(|(width, height)| of(width, height).grid.square.height),
        [1, 2, 3, 4, 5, 6]
    );
    for (width, height, square, columns) in
        [(150, 14, 1, 3), (180, 18, 2, 3), (80, 20, 2, 1), (120, 36, 3, 1)]
    {
        let regions = of(width, height);
        assert_eq!((regions.grid.square.height, regions.panel.columns), (square, columns));
    }
}

#[test]
fn the_narrowest_panel_breaks_no_word() {
    let screen = text(&draw(&App::after("2 hl"), (40, 12)));
    assert!(screen.contains("squares up"), "{screen}");
}

#[test]
fn the_hints_at_80x24_hold_the_first_keys() {
    for (tab, pieces) in [(1, "R B p place"), (2, "R B place"), (3, "Q K place")] {
        let shown = text(&draw(&App::after(&tab.to_string()), (80, 24)));
        let hints = shown.lines().skip(22).collect::<String>();
        for hint in [pieces, "x erase", "Enter carry", "Tab puzzle", "c test code"]
            .iter()
            .chain(&FIRST_KEYS)
        {
            assert!(hints.contains(hint), "{hints}");
        }
    }
}

const FIRST_KEYS: [&str; 7] =
    ["move", "place", "X clear", "n example", "u undo", "? help", "q quit"];

/// Draws the queens puzzle, whose hints are the widest, without a message, with one, and with a
/// long one over a prompt.
fn assert_nothing_is_lost(windows: impl Iterator<Item = (u16, u16)>) {
    let long_error = format!("3 g {} Enter", "z".repeat(100));
    let states = [
        (App::after("3"), &FIRST_KEYS[..], "Cursor: "),
        (App::after("3 u"), &FIRST_KEYS, "Nothing to undo."),
        (App::after(&long_error), &["Enter accept", "Esc cancel", "Go to: "], "zzz"),
    ];
    for (window, (app, keys, message)) in itertools::iproduct!(windows, &states) {
        let buffer = draw(app, window);
        let shown = text(&buffer);
        let wanted = keys.iter().chain(&["attack ", "attacker", "hidden"]).chain([message]);
        assert!(wanted.into_iter().all(|it| shown.contains(it)), "{window:?}\n{shown}");
        let grid = regions(&buffer).grid;
        let labels = grid.labels(app.puzzle).into_iter().filter(|it| it.1.glyph != ' ');
        let is_shown = |(area, label): &(Rect, Label)| {
            area.positions().any(|at| buffer[at].symbol().starts_with(label.glyph))
        };
        assert_eq!(labels.filter(is_shown).count(), 32, "{window:?}\n{shown}");
    }
}

#[test]
fn from_80x24_up_the_keys_the_legend_and_both_notations_are_on_screen() {
    assert_nothing_is_lost(itertools::iproduct!([80, 100, 120, 150, 220], 24..=60));
}

#[test]
#[ignore = "draws 15,000 frames"]
fn they_are_in_every_window_up_to_220x60() {
    assert_nothing_is_lost(itertools::iproduct!(80..=220, 24..=60));
}

#[test]
fn what_a_key_has_done_unseen_is_said() {
    for (keys, said) in [
        ("hh p", "The pawn replaces the rook."),
        ("hh R", "The rook is off the board."),
        ("hh Space", "The bishop replaces the rook."),
        ("ll x", "The pawn is off the board."),
        ("ll Space", "The pawn is off the board."),
        ("x", "There is no piece to erase here."),
        ("X X", "The board is empty already."),
        ("p u", "Undone."),
        ("Esc", "There is nothing to close."),
        ("J", "Caps Lock"),
    ] {
        assert!(text(&draw(&App::after(keys), (80, 24))).contains(said), "{keys}");
    }
}

#[test]
fn the_panel_keeps_to_the_puzzles_notation_and_no_way_off_the_board_is_open() {
    let lines = |keys: &str| {
        let position = App::after(keys).shown();
        let lines = words::rays(&position, &solve(&position).rays);
        lines.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(lines("X ga8 Enter R ga5 Enter p"), ["right open", "down  takes [3,0]"]);
    assert_eq!(lines("2"), ["rook  takes A5, 4 squares up"]);
    assert_eq!(
        lines("3 X K ll Q l Q jjj Q"),
        ["right      [2,4]; hides [2,5]", "down-right [5,5]"]
    );
}

#[test]
fn the_duels_legend_shows_the_piece_that_is_attacked() {
    let shown = |keys| text(&draw(&App::after(keys).in_look(MONO), (80, 24)));
    assert!(shown("2").contains("*B* target") && shown("2 n").contains("*R* target"));
    assert!(!shown("2 nnnn").contains("target"));
}

#[test]
fn help_is_whole_at_80x24_and_scrolls_to_its_end_below_that() {
    for tab in 1..=3 {
        let app = App::after(&format!("{tab} ?"));
        assert_eq!(scroll_limit(&app, Rect::new(0, 0, 80, 24)), 0);
        let shown = text(&draw(&app, (80, 24)));
        for help in crate::app::keys::BINDINGS.iter().filter_map(|binding| binding.help) {
            let first = help.does.lines().next().unwrap();
            assert!(shown.contains(&format!("{:8}{first}", help.keys)), "{}", help.keys);
            // Two spaces, or the frame, end each entry.
            let ends =
                |line| ["  ", " │"].iter().any(|end| shown.contains(&format!("{line}{end}")));
            assert!(help.does.lines().all(ends), "{}", help.keys);
        }
        for wanted in [env!("CARGO_PKG_VERSION"), "rayboard", "paste", ".png", "Worksheet"] {
            assert!(shown.contains(wanted), "{wanted}");
        }
        assert!(text(&draw(&app.then(&"PgDn ".repeat(9)), (40, 12))).contains("suspend"));
    }
}

#[test]
fn e_lists_a_loaded_texts_cases_with_their_notes_and_then_the_examples() {
    let lesson = |keys| {
        let mut app = App::after("");
        app.paste("A1 A5  # same file\nqueens: Ka8 Qb8\nC3 F6 // a \u{1b}diagonal");
        app.then(keys)
    };
    for wanted in ["Loaded cases (1 of 3)", "1. same file", "2. queens: Ka8 Qb8", "3. a ?diagonal"]
    {
        assert_shows(&lesson("e"), wanted);
    }
    let chosen = lesson("e Down Enter");
    assert_eq!((chosen.pieces().as_str(), chosen.case()), ("Ka8 Qb8", Some((2, 3))));
    assert_shows(&lesson("N e Down"), "Examples (1 of");
    assert_eq!(lesson("N e Down Enter").case(), None);
}

#[test]
fn an_examples_note_is_never_crowded_out() {
    for (tab, puzzle) in (1..).zip(Puzzle::ALL) {
        for (index, example) in crate::examples::of(puzzle).iter().enumerate() {
            let app = App::after(&format!("{tab} {}", "n".repeat(index)));
            assert_shows(&app, example.note);
            assert_whole_panel(&app);
        }
    }
}

fn assert_whole_panel(app: &App) {
    let position = app.shown();
    let (label, headline) = words::headline(&position);
    assert_shows(app, &format!("{label}{headline}"));
    assert_shows(app, &format!("Cursor: {} {}", app.cursor(), app.cursor().pair()));
    let about = words::about_square(&position, &solve(&position).rays, app.cursor());
    assert_shows(app, &about.unwrap_or_default());
    for ray in words::rays(&position, &solve(&position).rays) {
        assert_shows(app, &ray.to_string());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_panel_is_whole_at_80x24(keys in any_keys(120)) {
        let mut app = App::after("");
        for key in keys {
            app.press(key);
        }
        assert_whole_panel(&app.then("Esc Esc Esc Esc"));
    }
}
