//! Tests on the drawing's pixels.

use resvg::tiny_skia::Pixmap;

use super::*;
use crate::board::Piece;
use crate::notation::pieces;
use crate::picture::{Figure, Glyphs, Part};
use crate::solver::{Position, Puzzle, solve};

const COLOR: Theme = Theme { color: true, has_true_color: false, glyphs: Glyphs::All };
const MONO: Theme = Theme { color: false, has_true_color: false, glyphs: Glyphs::All };
/// The side of a square in these tests.
const PIXELS: u32 = 40;

fn draw(picture: &Picture, theme: Theme) -> Pixmap {
    raster::pixels(&board(picture, theme), 8 * PIXELS, 8 * PIXELS).unwrap()
}

/// The brightness of a square's pixels. The corners are left out, as a diagonal of any width
/// must touch the four squares that meet there.
fn greys(pixmap: &Pixmap, square: Square) -> Vec<u32> {
    let from_edge = |at: u32| at.min(PIXELS - 1 - at);
    let all = (0..PIXELS).flat_map(|x| (0..PIXELS).map(move |y| (x, y)));
    all.filter(|&(x, y)| from_edge(x) + from_edge(y) > PIXELS / 8)
        .map(|(x, y)| {
            (u32::from(square.column()) * PIXELS + x, u32::from(square.row()) * PIXELS + y)
        })
        .map(|(x, y)| pixmap.pixel(x, y).unwrap())
        .map(|at| (3 * u32::from(at.red()) + 6 * u32::from(at.green()) + u32::from(at.blue())) / 10)
        .collect()
}

fn differing(one: &[u32], other: &[u32]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 40).count()
}

#[test]
fn an_arrow_lies_on_its_rays_squares_and_on_no_others() {
    let king: Square = "d5".parse().unwrap();
    for (direction, queen) in Direction::ALL
        .into_iter()
        .flat_map(|direction| king.towards(direction).map(move |queen| (direction, queen)))
    {
        let position =
            Position::empty(Puzzle::Queens).with(king, Piece::King).with(queen, Piece::Queen);
        let ray = solve(&position).rays[direction as usize];
        let with = Picture::new(&position, &[ray]);
        let without = Picture { strokes: Vec::new(), ..with.clone() };
        let (with, without) = (draw(&with, COLOR), draw(&without, COLOR));
        for square in Square::all() {
            let is_on_ray = [king, queen].contains(&square) || ray.path().any(|met| met == square);
            let is_inked = differing(&greys(&with, square), &greys(&without, square)) > 0;
            assert_eq!(is_inked, is_on_ray, "{square} with a queen on {queen}");
        }
    }
}

#[test]
fn a_target_a_blocker_and_a_hidden_piece_differ_in_grey() {
    let parts = [Part::Uninvolved, Part::Struck, Part::Blocker, Part::Hidden];
    for (theme, square) in
        [COLOR, MONO].into_iter().flat_map(|theme| [(theme, "a8"), (theme, "b8")])
    {
        let square: Square = square.parse().unwrap();
        let looks = parts.map(|part| {
            let mut picture = Picture::new(&Position::empty(Puzzle::Rook), &[]);
            picture.figures[square.index()] =
                Some(Figure { piece: Piece::Pawn, black: true, part });
            greys(&draw(&picture, theme), square)
        });
        for (index, one) in looks.iter().enumerate() {
            for other in &looks[index + 1..] {
                assert!(10 * differing(one, other) > one.len(), "{:?} on {square}", parts[index]);
            }
        }
    }
}

#[test]
fn the_mono_picture_has_no_colour_and_is_mostly_white() {
    let position = pieces::parse(Puzzle::Rook, "Rd4 pd7 Bf4 ph4").unwrap();
    let pixmap = draw(&Picture::new(&position, &solve(&position).rays), MONO);
    assert!(pixmap.pixels().iter().all(|at| at.red() == at.green() && at.red() == at.blue()));
    let pale = pixmap.pixels().iter().filter(|at| at.red() > 220).count();
    assert!(10 * pale > 8 * pixmap.pixels().len());
}

#[test]
fn every_character_of_a_caption_or_a_label_has_a_path() {
    let mut texts =
        vec!["Answer: [[0,1]] 23456789 abcdefgh ABCDEFGH neither rook bishop -+!?".to_owned()];
    for puzzle in Puzzle::ALL {
        texts.push(puzzle.rules().question.to_owned());
        let pieces = puzzle.singles();
        texts.extend(pieces.map(|piece| format!("Place the {piece} with {}", piece.letter())));
    }
    assert_eq!(texts.concat().chars().find(|&each| letters::letter(each).is_none()), None);
}

#[test]
fn a_diagram_has_the_puzzles_own_notation_above_and_to_the_left() {
    for (puzzle, column, row) in [(Puzzle::Rook, "0", "0"), (Puzzle::Duel, "A", "8")] {
        let svg = diagram(&Picture::new(&Position::empty(puzzle), &[]), "", MONO);
        assert!(svg.contains(&letters::text(column, (50.0, -25.0), 24.0, BLACK)));
        assert!(svg.contains(&letters::text(row, (-25.0, 50.0), 24.0, BLACK)));
    }
}
