//! Screens after real keys. Snapshots hold the text, and assertions hold the styles.

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

mod learning;

use super::*;
use crate::app::tests::{COLOR, any_keys, seeded};
use crate::board::{Direction, Piece};
use crate::solver::Puzzle;
use crate::words;

const MONO: Theme = Theme { color: false, ascii: false };
const ASCII: Theme = Theme { color: false, ascii: true };
/// One window for each size of square.
const WINDOWS: [(u16, u16); 6] = [(40, 16), (80, 24), (100, 30), (120, 40), (140, 50), (200, 55)];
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
    .into()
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

fn regions(buffer: &Buffer) -> Regions {
    Regions::of(buffer.area, None).unwrap()
}

/// The words in the panel at 80x24, whatever lines it broke them into.
fn assert_shows(app: &App, wanted: &str) {
    let buffer = draw(app, (80, 24));
    let inside = regions(&buffer).panel.inner(Margin::new(1, 0));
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

fn count_on_board(buffer: &Buffer, glyphs: &str) -> usize {
    let board = regions(buffer).grid.board();
    board.positions().filter(|&at| glyphs.contains(buffer[at].symbol())).count()
}

fn snapshot(name: &str, app: &App, window: (u16, u16)) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, snapshot_path => "../../tests/snapshots" }, {
        // Half blocks only carry the squares' colours, which a snapshot cannot show.
        insta::assert_snapshot!(name, text(&draw(app, window)).replace("▄▄▄▄▄", "     "));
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
        snapshot(name, &App::after(script).in_look(theme), window);
    }
}

#[test]
fn attacks_are_bold_and_each_kind_of_ray_has_its_own_line() {
    for theme in [COLOR, MONO] {
        let app = App::after("X gd4 Enter R gd7 Enter p gg4 Enter B").in_look(theme);
        let buffer = draw(&app, (80, 24));
        let line = |square, glyph| {
            cells(&buffer, square).into_iter().find(|cell| cell.symbol() == glyph).unwrap()
        };
        let (attack, blocked, open) = (line("d5", "┃"), line("e4", "─"), line("b4", "╌"));
        assert!(attack.modifier.contains(Modifier::BOLD));
        if theme.color {
            assert!(attack.fg != blocked.fg && attack.fg != open.fg);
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
                        count_on_board(&draw(&app, window), head),
                        1,
                        "{queen} {cursor} {window:?}"
                    );
                }
            }
        }
    }
    for window in WINDOWS {
        assert_eq!(
            count_on_board(&draw(&App::after(SURROUNDED), window), "▼◣◄◤▲◥►◢"),
            8,
            "{window:?}"
        );
    }
}

#[test]
fn the_cursor_is_a_shape_that_stands_out_on_every_square() {
    for (square, theme) in
        Square::all().flat_map(|square| [COLOR, MONO, ASCII].map(|theme| (square, theme)))
    {
        let buffer = draw(&App::after(&format!("3 nn g{square} Enter")).in_look(theme), (80, 24));
        let row = &cells(&buffer, &square.to_string())[5..10];
        assert_eq!((row[0].symbol(), row[4].symbol()), ("[", "]"));
        assert!(row[0].bg == Color::Indexed(117) || row[0].modifier.contains(Modifier::REVERSED));
    }
}

#[test]
fn a_letter_lies_in_the_middle_of_its_square_and_a_diagonal_is_one_unbroken_line() {
    for window in &WINDOWS[..3] {
        let buffer = draw(&App::after("2 n"), *window);
        let own = cells(&buffer, "f6");
        assert_eq!((own.len() % 2, own[own.len() / 2].symbol()), (1, "B"));
    }
    for window in &WINDOWS[1..] {
        let buffer = draw(&App::after("3 X K gh1 Enter Q"), *window);
        let grid = regions(&buffer).grid;
        let [from, to] = ["b7", "g2"].map(|name| grid.middle(name.parse().unwrap()).y);
        for row in grid.board().rows().filter(|row| (from..=to).contains(&row.y)) {
            let is_dots = |cell: &&Cell| {
                ('\u{2801}'..='\u{28ff}').any(|dots| cell.symbol().starts_with(dots))
            };
            let inks: Vec<_> =
                row.positions().map(|at| &buffer[at]).filter(is_dots).map(|cell| cell.fg).collect();
            assert!(
                !inks.is_empty() && inks.iter().all(|&ink| ink == Color::Indexed(124)),
                "{window:?}"
            );
        }
    }
}

/// The relative luminance of a palette entry, as the WCAG define it.
fn luminance(color: Color) -> f64 {
    let Color::Indexed(entry @ 16..232) = color else {
        panic!("{color:?} differs between terminals")
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = [36, 6, 1].map(|unit| level((entry - 16) / unit % 6));
    let linear = |value: u8| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4);
    rgb.into_iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(value, weight)| linear(value) * weight)
        .sum()
}

#[test]
fn every_look_keeps_its_promise() {
    for window in WINDOWS {
        for app in screens() {
            // Blocks are the squares' own colours, or art, which is large enough to be faded.
            let is_block =
                |cell: &Cell| cell.symbol().starts_with(|glyph| matches!(glyph, '▀'..='▟' | ' '));
            for cell in draw(&app, window)
                .content
                .iter()
                .filter(|cell| cell.fg != Color::Reset && !is_block(cell))
            {
                let (ink, paper) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
                assert!((ink / paper).max(paper / ink) >= 2.6, "too faint: {cell:?}");
            }
            let app = app.in_look(MONO);
            let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(draw(&app, window).content.iter().all(is_plain));
            assert!(
                text(&draw(&app.in_look(Theme { color: true, ascii: true }), window)).is_ascii()
            );
        }
    }
}

#[test]
fn squares_grow_with_the_window_and_large_ones_have_art_for_every_piece() {
    let heights = WINDOWS.map(|window| regions(&draw(&App::after(""), window)).grid.square.height);
    assert_eq!(heights, [1, 2, 3, 4, 5, 6]);
    for piece in Piece::ALL {
        let tab = Puzzle::ALL.iter().position(|puzzle| puzzle.has(piece)).unwrap() + 1;
        let app = App::after(&format!("{tab} X {}", piece.letter()));
        assert!(
            WINDOWS[3..].iter().all(|&window| count_on_board(&draw(&app, window), "█") > 0),
            "{piece}"
        );
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let widths = (0..=2).chain(38..=48).chain([60, 61, 78, 79, 80, 95, 111, 128, 200]);
    for app in screens() {
        for window in widths.clone().flat_map(|width| {
            (0..=2).chain(15..=30).chain([38, 46, 60]).map(move |height| (width, height))
        }) {
            let shown = text(&draw(&app, window));
            if window.0 < 40 || window.1 < 16 {
                assert!(window.0 < 30 || window.1 == 0 || shown.starts_with("Needs 40x16"));
            } else if matches!(app.mode, Mode::Board) && app.status.text.len() < 39 {
                let is_asking = app.quiz.as_ref().is_some_and(crate::app::Quiz::is_asking);
                let loudest = if is_asking { "Marked: " } else { "Answer: " };
                assert!(shown.contains(loudest) && shown.contains("Cursor: "), "{shown}");
            }
        }
    }
}

#[test]
fn help_is_whole_at_80x24_and_scrolls_to_its_end_below_that() {
    for tab in 1..=3 {
        let app = App::after(&format!("{tab} ?"));
        assert_eq!(scroll_limit(&app, Rect::new(0, 0, 80, 24)), 0);
        let shown = text(&draw(&app, (80, 24)));
        for help in crate::app::keys::BINDINGS.iter().filter_map(|binding| binding.help) {
            assert!(shown.contains(&format!("{:8}{}", help.keys, help.does)), "{}", help.keys);
        }
        assert!(text(&draw(&app.then(&"PgDn ".repeat(9)), (40, 16))).contains("suspend"));
    }
}

#[test]
fn in_the_smallest_window_the_frame_gives_way_to_the_answer() {
    for (keys, wanted) in [("3 nn", "[4,3],[4,5],[5,4]]"), ("i", "Answer: 3"), ("K", "Answer: 3")] {
        let shown = text(&draw(&App::after(keys), (40, 16)));
        assert!(shown.contains(wanted), "{keys}:\n{shown}");
    }
}

#[test]
fn an_examples_note_is_never_crowded_out() {
    for (tab, puzzle) in (1..).zip(Puzzle::ALL) {
        for (index, example) in crate::examples::of(puzzle).iter().enumerate() {
            let app = App::after(&format!("{tab} {}", "n".repeat(index)));
            assert_shows(&app, example.note);
            assert_whole_panel(&app);
            assert_shows(&app.then("m"), example.note);
        }
    }
}

fn assert_whole_panel(app: &App) {
    let position = app.shown();
    assert_shows(app, &format!("Answer: {}", words::answer(&position)));
    assert_shows(app, &format!("Cursor: {} {}", app.cursor(), app.cursor().pair()));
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
