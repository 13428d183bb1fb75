//! The text board's squares.

use ratatui::style::{Color, Modifier};

use super::*;
use crate::board::{Direction, Piece};

/// The colours that a square shows, without those of its marks. Of a row that two ranks share, it
/// has one half.
fn grounds(buffer: &Buffer, square: &str) -> Vec<Color> {
    let (grid, square) = (regions(buffer).grid, square.parse().unwrap());
    let cells = grid.cells(square);
    let ground = |at: cells::Position| match &buffer[at] {
        cell if grid.is_shifted && at.y == cells.y => cell.fg,
        cell if cell.modifier.contains(Modifier::REVERSED) => cell.fg,
        cell => cell.bg,
    };
    let mut colors: Vec<_> = cells.positions().map(ground).collect();
    colors.dedup();
    colors
}

#[test]
fn every_square_is_one_colour_wherever_the_cursor_is() {
    for keys in ["nn", "nn j", "2 n", "3 nn", SURROUNDED, "3 N t llll", "nn m", "3 nn gh1 Enter"] {
        for window in WINDOWS {
            let buffer = draw(&App::after(keys), window);
            for square in Square::all() {
                assert_eq!(
                    grounds(&buffer, &square.to_string()).len(),
                    1,
                    "{keys} {square} {window:?}"
                );
            }
        }
    }
}

#[test]
fn each_meaning_has_its_colour_and_a_mark_that_needs_none() {
    let app = App::after("X gd4 Enter R gd7 Enter p k p gg4 Enter B ga1 Enter p gh8 Enter");
    let (color, mono) = (draw(&app, (80, 24)), draw(&app.in_look(MONO), (80, 24)));
    for (square, ground, marks) in [
        ("d4", 25, "  R  "),
        ("d5", 217, "  ▲  "),
        ("d6", 210, "  ▲  "),
        ("d7", 160, " *p* "),
        ("d8", 180, " (p) "),
        ("c4", 223, "  •  "),
        ("g4", 246, " #B# "),
        ("a1", 180, "  p  "),
        ("b1", 223, "  ·  "),
        ("h8", 117, "[ · ]"),
    ] {
        assert_eq!(grounds(&color, square), [Color::Indexed(ground)], "{square}");
        let row: String = cells(&mono, square)[5..10].iter().map(|cell| cell.symbol()).collect();
        assert_eq!(row, marks, "{square}");
    }
}

#[test]
fn an_attack_shows_its_direction_at_every_size_and_distance() {
    let king: Square = "d5".parse().unwrap();
    for (direction, head) in
        Direction::ALL.into_iter().zip(["▼", "◣", "◄", "◤", "▲", "◥", "►", "◢"])
    {
        for (between, queen) in king.towards(direction).enumerate() {
            let app = App::after(&format!("3 X g{queen} Enter Q gd5 Enter K"));
            for window in WINDOWS {
                let buffer = draw(&app, window);
                let is_large = regions(&buffer).grid.square.height > 2 && between > 0;
                let heads = if is_large { 0 } else { between.max(1) };
                assert_eq!(count_on_board(&buffer, head), heads, "{queen} {window:?}");
                let next = cells(&buffer, &king.step(direction).unwrap().to_string());
                let inked = next
                    .iter()
                    .filter(|cell| cell.fg == Color::Indexed(124) && cell.symbol() != " ");
                assert!(!is_large || inked.count() > 2, "{queen} {window:?}");
            }
        }
    }
    // The smallest squares have room for the cursor or for an arrowhead.
    for window in &WINDOWS[1..] {
        for cursor in ["d5", "c6", "d6", "e5"] {
            let app = App::after(&format!("{SURROUNDED} g{cursor} Enter"));
            assert_eq!(count_on_board(&draw(&app, *window), "▼◣◄◤▲◥►◢"), 8, "{window:?}");
        }
    }
}

#[test]
fn the_cursor_is_a_pair_of_brackets_on_every_square() {
    for (square, theme) in
        Square::all().flat_map(|square| [COLOR, MONO, ASCII].map(|theme| (square, theme)))
    {
        let app = App::after(&format!("nn g{square} Enter")).in_look(theme);
        for window in &WINDOWS[..3] {
            let own: String = cells(&draw(&app, *window), &square.to_string())
                .iter()
                .map(|it| it.symbol())
                .collect();
            assert!(own.contains('[') && own.contains(']') && !own.contains("[|B"), "{own}");
        }
    }
}

#[test]
fn from_three_rows_every_piece_is_art_that_tells_white_from_black() {
    for (keys, square, ink) in
        [("nn", "d5", 231), ("nn", "d3", 231), ("nn", "f5", 16), ("2", "a5", 16), ("3", "a8", 231)]
    {
        for window in &WINDOWS[2..] {
            let buffer = draw(&App::after(keys), *window);
            let block =
                cells(&buffer, square).into_iter().find(|cell| cell.symbol() == "█").unwrap();
            assert_eq!(block.fg, Color::Indexed(ink), "{keys} {square}");
        }
    }
    for (piece, square) in Piece::ALL.into_iter().flat_map(|piece| [(piece, "a8"), (piece, "b8")]) {
        let tab = Puzzle::ALL.iter().position(|puzzle| puzzle.has(piece)).unwrap() + 1;
        for away in ["", "j"] {
            let app = App::after(&format!("{tab} X g{square} Enter {} {away}", piece.letter()));
            let buffer = draw(&app, (120, 30));
            let block =
                cells(&buffer, square).into_iter().find(|cell| cell.symbol() == "█").unwrap();
            assert!(contrast(block) >= 2.0, "{piece} on {square}: {block:?}");
        }
    }
}

fn contrast(cell: &Cell) -> f64 {
    let (ink, paper) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
    (ink / paper).max(paper / ink)
}

/// The relative luminance of a palette entry, as the WCAG define it.
fn luminance(color: Color) -> f64 {
    let Color::Indexed(entry @ 16..) = color else { panic!("{color:?} differs between terminals") };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match entry.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|unit| level((entry - 16) / unit % 6)),
    };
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
                assert!(contrast(cell) >= 2.6, "too faint: {cell:?}");
            }
            let app = app.in_look(MONO);
            let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(draw(&app, window).content.iter().all(is_plain));
            assert!(
                text(&draw(&app.in_look(Theme { color: true, glyphs: Glyphs::Ascii }), window))
                    .is_ascii()
            );
        }
    }
}

#[test]
fn a_square_has_one_mark_and_its_brackets_come_in_pairs() {
    let wrong = |keys: &str| {
        let mut app = App::after("");
        app.paste("Input: queens = [[0,1],[0,2],[3,3]], king = [0,0]\nOutput: [[0,2],[2,2]]");
        app.then(keys)
    };
    let apps = ["gb8 Enter", "gc8 Enter", "gc6 Enter"].map(wrong).into_iter();
    for mut app in apps.chain([App::after("3 t ll"), replay::replaying("End")]) {
        for (theme, window) in [(COLOR, (40, 12)), (MONO, (40, 12)), (MONO, (80, 24))] {
            app.theme = theme;
            let buffer = draw(&app, window);
            let grid = crate::ui::regions(&app, buffer.area, None).unwrap().grid;
            for square in Square::all() {
                let all: String =
                    grid.inside(square).positions().map(|at| buffer[at].symbol().trim()).collect();
                let bare =
                    all.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(&all);
                let is_fine = match bare.chars().collect::<Vec<_>>()[..] {
                    [] | [_] | ['Q' | 'K', '!' | '+' | '×'] | ['(', _, ')'] | ['*', _, '*'] => {
                        true
                    }
                    [head, 'Q'] | ['Q', head] => "▼◣◄◤▲◥►◢".contains(head),
                    _ => false,
                };
                assert!(is_fine, "{square}: {all}");
            }
        }
    }
}

#[test]
fn the_legend_lists_only_what_is_on_the_board() {
    let meanings = |keys| {
        let app = App::after(keys);
        View::of(&app, Size::ZERO).legend().iter().map(|entry| entry.1).collect::<Vec<_>>()
    };
    assert_eq!(meanings("X R"), ["no attack"]);
    assert_eq!(
        meanings("X ga8 Enter R ll p l p ga7 Enter B"),
        ["attack", "taken", "blocker", "hidden"]
    );
    assert_eq!(meanings("2 nnnn"), ["rook's ray", "bishop's ray"]);
}

#[test]
fn without_colour_only_white_is_solid() {
    let buffer = draw(&App::after("2").in_look(MONO), (120, 30));
    let is_solid = |square| cells(&buffer, square).iter().any(|cell| cell.symbol() == "█");
    assert!(is_solid("a1") && !is_solid("a5"));
}
