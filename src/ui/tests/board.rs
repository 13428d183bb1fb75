//! The text board's squares.

use std::collections::{BTreeMap, BTreeSet};

use itertools::iproduct;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::*;
use crate::board::{Direction, Piece};

const BEAM: Color = Color::Indexed(167);
const CURSOR: Color = Color::Indexed(22);

/// A cell's half, as its column and half row.
type HalfCell = (i32, i32);

/// The colour of each half cell on the board, without those of letters and art.
fn dots(buffer: &Buffer) -> BTreeMap<HalfCell, Color> {
    let halves = |at: cells::Position| {
        let (cell, x, y) = (&buffer[at], i32::from(at.x), 2 * i32::from(at.y));
        let (upper, lower) = match cell.symbol() {
            "▄" if cell.modifier.contains(Modifier::REVERSED) => (cell.fg, cell.bg),
            "▄" => (cell.bg, cell.fg),
            _ => (cell.bg, cell.bg),
        };
        [((x, y), upper), ((x, y + 1), lower)]
    };
    regions(buffer).grid.board().positions().flat_map(halves).collect()
}

/// A square's dots, column by column.
fn dots_of(buffer: &Buffer, square: Square) -> Vec<HalfCell> {
    let grid = regions(buffer).grid;
    let (cells, rows) = (grid.cells(square), 2 * i32::from(grid.square.height));
    let top = 2 * i32::from(cells.y) + i32::from(grid.is_shifted);
    iproduct!(cells.left().into()..cells.right().into(), top..top + rows).collect()
}

fn colors(buffer: &Buffer, square: &str) -> Vec<Color> {
    let all = dots(buffer);
    dots_of(buffer, square.parse().unwrap()).iter().map(|dot| all[dot]).collect()
}

#[test]
fn each_meaning_has_its_colour_and_a_mark_that_needs_none() {
    let app = App::after("X gd4 Enter R gd7 Enter p k p gg4 Enter B ga1 Enter p gh8 Enter");
    let (color, mono) = (draw(&app, (80, 24)), draw(&app.in_look(MONO), (80, 24)));
    for (square, ground, middle, marks) in [
        ("d4", 110, 231, "  R  "),
        ("d7", 214, 234, " *p* "),
        ("d8", 180, 242, " (p) "),
        ("c4", 223, 223, "  ●  "),
        ("g4", 245, 231, " #B# "),
        ("a1", 180, 234, "  p  "),
        ("b1", 223, 223, "  ·  "),
    ] {
        let [ring, tile] = [[ground; 4], [ground, middle, middle, ground]];
        let wanted = [ring, tile, tile, tile, ring].concat().into_iter().map(Color::Indexed);
        let is_as_wanted = |(shown, wanted)| shown == wanted || shown == BEAM;
        assert!(colors(&color, square).into_iter().zip(wanted).all(is_as_wanted), "{square}");
        let row: String = cells(&mono, square)[5..10].iter().map(|cell| cell.symbol()).collect();
        assert_eq!(row, marks, "{square}");
    }
}

/// The dots that can be reached from the first, by steps up, down, left and right.
fn joined_to(first: Option<&HalfCell>, dots: &BTreeSet<HalfCell>) -> BTreeSet<HalfCell> {
    let (mut waiting, mut reached) = (Vec::from_iter(first.copied()), BTreeSet::new());
    while let Some((x, y)) = waiting.pop() {
        if dots.contains(&(x, y)) && reached.insert((x, y)) {
            waiting.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    reached
}

#[test]
fn an_attack_is_one_unbroken_beam_from_piece_to_piece() {
    let king: Square = "d5".parse().unwrap();
    for (direction, window) in iproduct!(Direction::ALL, WINDOWS) {
        for (between, queen) in king.towards(direction).enumerate() {
            let app = App::after(&format!("3 X g{queen} Enter Q gd5 Enter K gb1 Enter"));
            let (buffer, place) = (draw(&app, window), format!("{queen} {window:?}"));
            let beam: BTreeSet<_> =
                dots(&buffer).into_iter().filter(|dot| dot.1 == BEAM).map(|dot| dot.0).collect();
            if regions(&buffer).grid.square.height == 1 {
                let squares = king.towards(direction).take(between);
                assert_eq!(beam, squares.flat_map(|it| dots_of(&buffer, it)).collect(), "{place}");
                continue;
            }
            // It may pass behind the two pieces, and nowhere else is it broken.
            let is_inked = |dot: &(HalfCell, Color)| matches!(dot.1, Color::Indexed(231 | 234));
            let inked = dots(&buffer).into_iter().filter(is_inked).map(|dot| dot.0);
            let with_pieces = inked.chain(beam.iter().copied()).collect();
            assert!(joined_to(beam.first(), &with_pieces).is_superset(&beam), "{place}");
            // It lies on both pieces' squares, and a whole dot of it is clear of their drawings.
            for square in [queen, king] {
                assert!(dots_of(&buffer, square).iter().any(|it| beam.contains(it)), "{place}");
            }
            let is_clear = |&&(x, y): &&HalfCell| {
                let at = (u16::try_from(x).unwrap(), u16::try_from(y / 2).unwrap());
                if y % 2 == 0 { " ▄" } else { " ▄▀" }.contains(buffer[at].symbol())
            };
            assert!(beam.iter().filter(is_clear).count() >= 3, "{place}");
        }
    }
}

#[test]
fn the_text_has_a_sign_on_each_square_that_an_attack_crosses() {
    let king: Square = "d5".parse().unwrap();
    let looks = [COLOR, MONO, ASCII, Theme { glyphs: Glyphs::Basic, ..COLOR }];
    for (direction, head) in Direction::ALL.into_iter().zip("▼◣◄◤▲◥►◢".chars()) {
        for (between, queen) in king.towards(direction).enumerate() {
            for (theme, window) in iproduct!(looks, WINDOWS) {
                let app = App::after(&format!("3 X g{queen} Enter Q gd5 Enter K")).in_look(theme);
                let buffer = draw(&app, window);
                let signs = king.towards(direction).take(between).filter(|&square| {
                    let cell = &buffer[regions(&buffer).grid.middle(square)];
                    cell.symbol().starts_with(theme.glyph(head))
                });
                assert_eq!(signs.count(), between, "{queen} {window:?}");
            }
        }
    }
}

#[test]
fn the_cursor_is_four_corners_and_keeps_its_squares_colour() {
    for window in &WINDOWS[1..] {
        let away = draw(&App::after("nn gh1 Enter"), *window);
        for square in ["d5", "d6", "d7", "d3", "c5", "a8", "b8", "a1"] {
            let buffer = draw(&App::after(&format!("nn g{square} Enter")), *window);
            let (with, without) = (colors(&buffer, square), colors(&away, square));
            let (rows, all) = (2 * usize::from(regions(&buffer).grid.square.height), with.len());
            assert!([0, rows - 1, all - rows, all - 1].iter().all(|&at| with[at] == CURSOR));
            assert!(with.iter().zip(without).all(|(&now, before)| now == before || now == CURSOR));
            let covered = with.iter().filter(|&&color| color == CURSOR).count();
            assert!(2 * covered < all, "{square} {window:?}");
        }
    }
}

#[test]
fn without_dots_the_cursor_is_a_pair_of_signs_on_every_square() {
    for square in Square::all().map(|square| square.to_string()) {
        for (theme, window, signs) in [
            (COLOR, (40, 12), "▌▐"),
            (MONO, (40, 12), "[]"),
            (MONO, (80, 24), "╔╗╚╝"),
            (ASCII, (80, 24), "[]"),
            (ASCII, (120, 30), "[]"),
        ] {
            let buffer = draw(&App::after(&format!("nn g{square} Enter")).in_look(theme), window);
            let own: String = cells(&buffer, &square).iter().map(|it| it.symbol()).collect();
            assert!(signs.chars().all(|sign| own.contains(sign)), "{own}");
        }
    }
}

#[test]
fn a_solutions_own_ray_hides_no_attack_and_changes_no_ground() {
    let position = App::after("X ga1 Enter R ga8 Enter p").shown();
    let ray = |way| "a1".parse::<Square>().unwrap().towards(way).map(move |it| (it, way));
    let plain = Picture::new(&position, &solve(&position).rays);
    let crossed =
        plain.clone().with_own_rays(ray(Direction::North).chain(ray(Direction::East)).collect());
    for height in 1..=6 {
        let attack = |picture| {
            let grid = Grid::of_text(height);
            let mut buffer = Buffer::empty(grid.area());
            TextBoard { picture, grid, theme: COLOR, cursor: None }
                .render(grid.area(), &mut buffer);
            let signs = buffer.content.iter().filter(|cell| cell.symbol() == "▲").count();
            (signs, buffer.content.iter().map(|cell| cell.bg).collect::<Vec<_>>())
        };
        assert!(attack(&plain).0 == 6 && attack(&plain) == attack(&crossed), "{height}");
    }
}

#[test]
fn from_three_rows_every_piece_is_art_that_tells_white_from_black() {
    for (keys, square, ink) in [
        ("nn", "d5", 231),
        ("nn", "d3", 231),
        ("nn", "f5", 234),
        ("2", "a5", 234),
        ("3", "a8", 231),
    ] {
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

/// The relative luminance of a colour, as the WCAG define it.
fn luminance(color: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(entry @ 16..) => [36, 6, 1].map(|unit| level((entry - 16) / unit % 6)),
        _ => panic!("{color:?} differs between terminals"),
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
            let indexed = draw(&app, window).content;
            let is_rgb = |color| matches!(color, Color::Rgb(..));
            assert!(!indexed.iter().any(|cell| is_rgb(cell.fg) || is_rgb(cell.bg)));
            let app = app.in_look(Theme { has_true_color: true, ..COLOR });
            for cell in indexed.iter().chain(&draw(&app, window).content) {
                let is_text = cell.fg != Color::Reset && !is_block(cell);
                assert!(!is_text || contrast(cell) >= 2.6, "too faint: {cell:?}");
            }
            let app = app.in_look(MONO);
            let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(draw(&app, window).content.iter().all(is_plain));
            assert!(
                text(&draw(
                    &app.in_look(Theme {
                        color: true,
                        has_true_color: false,
                        glyphs: Glyphs::Ascii
                    }),
                    window
                ))
                .is_ascii()
            );
        }
    }
}

#[test]
fn in_colour_only_a_mark_or_a_step_off_the_board_stands_beside_a_piece() {
    let mut wrong = App::after("");
    wrong.paste("Input: queens = [[0,1],[0,2],[3,3]], king = [0,0]\nOutput: [[0,2],[2,2]]");
    let mut signs = BTreeSet::new();
    for app in
        screens().into_iter().chain([wrong]).filter(|app| !matches!(app.mode, Mode::Page(..)))
    {
        let buffer = draw(&app, (100, 24));
        let grid = crate::ui::regions(&app, buffer.area, None).unwrap().grid;
        for square in Square::all() {
            let beside = grid.cells(square).positions().filter(|&at| at != grid.middle(square));
            signs.extend(beside.flat_map(|at| buffer[at].symbol().chars()));
        }
    }
    // The bars are the cursor of the smallest squares.
    signs.retain(|sign| !" ▄▌▐×?".contains(*sign));
    assert_eq!(signs, ['!', '+'].into());
}

#[test]
fn the_legend_lists_only_what_is_on_the_board() {
    let meanings = |keys| {
        let app = App::after(keys);
        view(&app).legend().iter().map(|entry| entry.1).collect::<Vec<_>>()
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
