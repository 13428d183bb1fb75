//! Screens after real keys. Snapshots hold the text, and assertions hold the styles.

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

mod learning;

use super::*;
use crate::app::tests::{any_keys, seeded};
use crate::board::{Direction, Piece, Square};
use crate::picture::Scale;
use crate::solver::Puzzle;

const COLOR: Theme = Theme { color: true, ascii: false };
const MONO: Theme = Theme { color: false, ascii: false };
const ASCII: Theme = Theme { color: false, ascii: true };
/// One window for each size of square.
const WINDOWS: [(u16, u16); 5] = [(40, 16), (80, 24), (100, 36), (120, 40), (140, 50)];
/// A king on d5 with a queen on every side.
const SURROUNDED: &str = "3 X gc6 Enter Q l Q l Q j Q j Q h Q h Q k Q l K";

/// One app for every kind of screen.
fn screens() -> Vec<App> {
    [
        "",
        "2 X",
        SURROUNDED,
        "3 nn",
        "Enter l",
        "g",
        "g z9 Enter",
        "3 q",
        "?",
        "t",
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
        "X y",
        "y Enter",
        "y Up Enter",
        "i棋盘[[ Enter",
    ]
    .map(App::after)
    .into()
}

fn draw(app: &App, theme: Theme, (width, height): (u16, u16)) -> Buffer {
    frame(app, theme, Rect::new(0, 0, width, height))
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width.max(1)));
    rows.map(|row| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

fn cells<'a>(buffer: &'a Buffer, square: &str) -> Vec<&'a Cell> {
    let layout = Layout::of(buffer.area).unwrap();
    let area = layout.scale.cells(layout.board.as_position(), square.parse().unwrap());
    area.positions().map(|at| &buffer[at]).collect()
}

fn count_on_board(buffer: &Buffer, glyphs: &str) -> usize {
    let board = Layout::of(buffer.area).unwrap().board;
    board.positions().filter(|&at| glyphs.contains(buffer[at].symbol())).count()
}

fn snapshot(name: &str, app: &App, theme: Theme, window: (u16, u16)) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, snapshot_path => "../../tests/snapshots" }, {
        insta::assert_snapshot!(name, text(&draw(app, theme, window)));
    });
}

#[test]
fn snapshots() {
    for (name, script, theme, window) in [
        ("first_run", "", COLOR, (80, 24)),
        ("rook_large", "nn", COLOR, (120, 40)),
        ("rook_mono", "nn", MONO, (80, 24)),
        ("duel_diagonal", "2 n", COLOR, (80, 24)),
        ("duel_unfinished", "2 X gd4 Enter B", COLOR, (80, 24)),
        ("queens_eight", SURROUNDED, COLOR, (80, 24)),
        ("queens_ascii", "3", ASCII, (80, 24)),
        ("queens_compact", SURROUNDED, COLOR, (40, 16)),
        ("help", "?", COLOR, (80, 24)),
        ("trace", "nn t lllll", COLOR, (80, 24)),
        ("trace_ascii", "3 t lllllllll", ASCII, (80, 24)),
        ("heat_mono", "nn m", MONO, (80, 24)),
        ("examples", "3 e Up", COLOR, (80, 24)),
    ] {
        snapshot(name, &App::after(script), theme, window);
    }
}

#[test]
fn attacks_are_bold_and_each_kind_of_ray_has_its_own_line() {
    let app = App::after("X gd4 Enter R gd7 Enter p gg4 Enter B");
    for theme in [COLOR, MONO] {
        let buffer = draw(&app, theme, (80, 24));
        let line = |square, glyph| {
            cells(&buffer, square).into_iter().find(|cell| cell.symbol() == glyph).unwrap()
        };
        let (attack, blocked, open) = (line("d5", "┃"), line("e4", "─"), line("b4", "╌"));
        assert!(attack.modifier.contains(Modifier::BOLD));
        if theme.color {
            assert!(attack.fg != blocked.fg && attack.fg != open.fg && attack.bg != open.bg);
        } else {
            assert!(!open.modifier.contains(Modifier::BOLD));
        }
    }
}

#[test]
fn every_attack_has_one_head_at_every_size_and_distance_wherever_the_cursor_is() {
    let king: Square = "d5".parse().unwrap();
    for (direction, head) in
        Direction::ALL.into_iter().zip(["▼", "◣", "◄", "◤", "▲", "◥", "►", "◢"])
    {
        for queen in king.towards(direction).take(2) {
            for cursor in [king, queen] {
                let app = App::after(&format!("3 X gd5 Enter K g{queen} Enter Q g{cursor} Enter"));
                for window in WINDOWS {
                    assert_eq!(
                        count_on_board(&draw(&app, COLOR, window), head),
                        1,
                        "{queen} {cursor} {window:?}"
                    );
                }
            }
        }
    }
    for window in WINDOWS {
        assert_eq!(
            count_on_board(&draw(&App::after(SURROUNDED), COLOR, window), "▼◣◄◤▲◥►◢"),
            8,
            "{window:?}"
        );
    }
}

#[test]
fn the_cursor_is_a_bold_shape_on_every_square() {
    for square in Square::all() {
        let app = App::after(&format!("3 nn g{square} Enter"));
        for (theme, mark) in [(COLOR, "┏"), (MONO, "┏"), (ASCII, "[")] {
            let buffer = draw(&app, theme, (80, 24));
            let corner = cells(&buffer, &square.to_string())[0];
            assert_eq!((corner.symbol(), corner.modifier.contains(Modifier::BOLD)), (mark, true));
        }
    }
}

/// The relative luminance of a palette entry, as the WCAG define it.
fn luminance(color: Color) -> f64 {
    let Color::Indexed(entry @ 16..) = color else { panic!("{color:?} differs between terminals") };
    let rgb = crate::picture::theme::rgb(entry);
    let linear = |value: u8| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4);
    rgb.into_iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(value, weight)| linear(value) * weight)
        .sum()
}

#[test]
fn every_look_keeps_its_promise() {
    for (app, window) in screens().iter().flat_map(|app| WINDOWS.map(|window| (app, window))) {
        for cell in draw(app, COLOR, window)
            .content
            .iter()
            .filter(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset))
        {
            let (ink, paper) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
            assert!((ink / paper).max(paper / ink) >= 3.0, "too faint: {cell:?}");
        }
        assert!(
            draw(app, MONO, window)
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        assert!(text(&draw(app, Theme { color: true, ascii: true }, window)).is_ascii());
    }
}

#[test]
fn squares_grow_with_the_window_and_large_ones_have_art_for_every_piece() {
    let scales =
        WINDOWS.map(|(width, height)| Layout::of(Rect::new(0, 0, width, height)).unwrap().scale);
    assert!(scales.into_iter().eq(Scale::LARGEST_FIRST.into_iter().rev()));
    for piece in Piece::ALL {
        let tab = Puzzle::ALL.iter().position(|puzzle| puzzle.has(piece)).unwrap() + 1;
        let app = App::after(&format!("{tab} X {}", piece.letter()));
        assert!(
            WINDOWS[3..].iter().all(|&window| count_on_board(&draw(&app, COLOR, window), "█") > 0),
            "{piece}"
        );
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let widths = (0..=2).chain(38..=48).chain([61, 62, 63, 79, 80, 81, 95, 96, 112, 128, 200]);
    for app in screens() {
        for window in widths.clone().flat_map(|width| {
            (0..=2).chain(15..=30).chain([38, 46, 60]).map(move |height| (width, height))
        }) {
            let shown = text(&draw(&app, COLOR, window));
            if window.0 < 40 || window.1 < 16 {
                assert!(window.0 < 30 || window.1 == 0 || shown.starts_with("Needs 40x16"));
            } else if matches!(app.mode, Mode::Board) && !app.status.is_error {
                assert!(shown.contains("Answer: ") && shown.contains("Cursor: "), "{shown}");
            }
        }
    }
}

#[test]
fn help_is_whole_at_80x24_and_scrolls_to_its_end_below_that() {
    let mut app = App::after("?");
    assert_eq!(scroll_limit(&app, COLOR, Rect::new(0, 0, 80, 24)), 0);
    let shown = text(&draw(&app, COLOR, (80, 24)));
    for binding in crate::app::keys::bindings(crate::app::keys::Scope::Board) {
        assert!(shown.contains(binding.label) && shown.contains(binding.does), "{}", binding.label);
    }
    app = app.then("PgDn PgDn PgDn PgDn");
    assert!(text(&draw(&app, COLOR, (40, 16))).contains("hidden"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_panel_is_whole_at_80x24(keys in any_keys(120)) {
        let mut app = App::new(0);
        for key in keys {
            app.press(key);
        }
        let app = app.then("Esc Esc Esc");
        let (position, buffer) = (app.shown(), draw(&app, COLOR, (80, 24)));
        let panel = Layout::of(buffer.area).unwrap().panel;
        let shown: String = panel.positions().map(|at| buffer[at].symbol()).collect::<String>().replace(' ', "");
        let analysis = solve(&position);
        let stories = analysis.rays.iter().map(|&ray| crate::picture::words::ray_story(&position, ray));
        for wanted in stories.chain([crate::picture::words::answer(&position, &analysis)]) {
            prop_assert!(shown.contains(&wanted.replace(' ', "")), "{wanted}\n{}", text(&buffer));
        }
    }
}
