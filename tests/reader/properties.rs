//! What holds for any position: it reads back, noise changes nothing, and damage is never silent.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayboard::board::{Piece, Square};
use rayboard::notation::{Form, read, write};
use rayboard::solver::{Position, Puzzle};

use crate::{cases, describe, noise};

const FORMS: [Form; 5] = [Form::Args, Form::Testcase, Form::Json, Form::Fen, Form::Grid];

fn position() -> impl Strategy<Value = Position> {
    let squares = Just(Square::all().collect::<Vec<_>>()).prop_shuffle();
    (0..3, squares, prop_oneof![0..4_usize, 0..64_usize]).prop_map(|(kind, squares, count)| {
        let (puzzle, first, others, count) = match kind {
            0 => (Puzzle::Rook, Piece::Rook, &[Piece::Bishop, Piece::Pawn][..], count),
            1 => (Puzzle::Duel, Piece::Rook, &[Piece::Bishop][..], 1),
            _ => (Puzzle::Queens, Piece::King, &[Piece::Queen][..], count),
        };
        let pieces = [first].into_iter().chain(others.iter().copied().cycle().take(count));
        Position::new(puzzle, squares.into_iter().zip(pieces).collect()).unwrap()
    })
}

/// The position as a form must give it back: a picture has its queens in reading order.
fn kept(position: &Position, form: Form) -> String {
    let mut pieces: Vec<_> = position.board().pieces().collect();
    if matches!(form, Form::Fen | Form::Grid) {
        pieces.sort_by_key(|piece| piece.0);
    }
    describe(&Position::new(position.puzzle(), pieces.into_iter().collect()).unwrap())
}

fn form() -> impl Strategy<Value = Form> {
    prop::sample::select(&FORMS[..])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(244), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn written_forms_read_back_alone_and_mixed(all in prop::collection::vec((position(), form()), 1..5)) {
        let end = |form| if form == Form::Grid { "\n\n" } else { "\n" };
        let text: String = all.iter().map(|(position, form)| write(position, *form).unwrap() + end(*form)).collect();
        let expected: Vec<_> = all.iter().map(|(position, form)| kept(position, *form)).collect();
        prop_assert_eq!(cases(&text), expected, "{}", text);
    }

    #[test]
    fn code_prose_comments_and_headings_between_cases_change_nothing(
        all in prop::collection::vec((position(), form(), prop::sample::select(noise()), any::<bool>()), 1..5),
    ) {
        let mut text = String::new();
        for (position, form, noise, is_spaced) in &all {
            let gap = if *is_spaced { "\n\n" } else { "\n" };
            text.extend([noise, gap, &write(position, *form).unwrap(), "\n\n"]);
        }
        let expected: Vec<_> = all.iter().map(|(position, form, ..)| kept(position, *form)).collect();
        prop_assert_eq!(cases(&text), expected, "{}", text);
    }

    #[test]
    fn a_damaged_case_is_read_or_reported_and_the_others_stay(
        [before, middle, after] in [position(), position(), position()],
        form in form(),
        at: prop::sample::Index,
        removed in 0..2_usize,
        inserted in prop::sample::select(&SLIPS[..]),
    ) {
        // What a typo leaves of `queens = []` is a line of ordinary code.
        prop_assume!(middle.puzzle() != Puzzle::Queens || middle.board().pieces().count() > 1);
        let text = write(&middle, form).unwrap();
        let at = at.index(text.len());
        prop_assert_eq!(drops_out([&before, &after], form, &text, at..at + removed, inserted), None);
    }
}

const SLIPS: [&str; 13] = ["", "", "x", "9", "R", ".", "-", " ", ",", "[", "]", "\"", "é"];

/// The damaged text, if between two good cases it goes unreported or takes one of them along.
fn drops_out(
    good: [&Position; 2],
    form: Form,
    text: &str,
    place: Range<usize>,
    typo: &str,
) -> Option<String> {
    let mut damaged = text.to_owned();
    damaged.replace_range(place, typo);
    let [before, after] = good.map(|position| write(position, form).unwrap());
    // Two grids need an empty line between them, and so does a case whose last line is left open
    // or whose two lines have become one.
    let is_open = damaged.trim_end_matches('"').ends_with([',', '['])
        || damaged.lines().count() < text.lines().count();
    let gaps = if form == Form::Grid || is_open { &["\n\n"][..] } else { &["\n\n", "\n"] };
    gaps.iter().find_map(|gap| {
        let text = [before.as_str(), &damaged, &after].join(gap);
        let found = cases(&text);
        let is_whole = found.len() >= 3
            && found[0] == kept(good[0], form)
            && found.last() == Some(&kept(good[1], form));
        (!is_whole).then(|| format!("{text:?}: {found:?}"))
    })
}

#[test]
#[ignore = "reads every typo of every form"]
fn no_single_typo_in_a_small_case_makes_it_drop_out() {
    let small = ["[[1,2]] [3,4]", "[[1,2],[5,6]] [3,4]", "B2 G7", "rook: Rd4 pd7"]
        .map(|text| read(text, None).remove(0).unwrap().position);
    let mut lost = Vec::new();
    for (position, form) in small.iter().flat_map(|position| FORMS.map(|form| (position, form))) {
        let text = write(position, form).unwrap();
        for place in (0..text.len())
            .filter(|at| *at < 60 || at + 20 > text.len())
            .flat_map(|at| [at..at, at..at + 1])
        {
            for (typo, good) in
                SLIPS.iter().flat_map(|typo| small[1..].iter().map(move |good| (typo, good)))
            {
                lost.extend(drops_out([good; 2], form, &text, place.clone(), typo));
            }
        }
    }
    assert!(lost.is_empty(), "{} lost:\n{}", lost.len(), lost.join("\n"));
}

/// Ways to write a case in a test file, with `@` for its arguments.
const CODE: [&str; 6] =
    ["@", "- @", "    (@),", "check(@)", "assert solve(@) == want", "queensAttacktheKing(@)"];
const ARGUMENTS: [&str; 4] = [
    "[[1,2]], [3,4]",
    "[[1,2],[5,6],[2,2]], [3,4]",
    "queens = [[1,2],[5,6]], king = [3,4]",
    "\"B2\", \"G7\"",
];

#[test]
fn no_noise_hides_a_case_in_code() {
    let all = CODE.iter().flat_map(|code| ARGUMENTS.map(|it| (code.replace('@', it), it)));
    for (case, arguments) in all.chain([("q = [[1,2]]\nk = [3,4]".into(), ARGUMENTS[0])]) {
        for noise in noise() {
            let text = format!("{case}\n\n{noise}\n\n{case}");
            assert_eq!(cases(&text), [cases(arguments), cases(arguments)].concat(), "{text}");
        }
    }
}

#[test]
fn a_typo_in_code_is_reported_or_changes_nothing() {
    let mut silent = Vec::new();
    for (code, arguments) in CODE.iter().flat_map(|code| ARGUMENTS.map(|it| (code, it))) {
        let other = arguments.replace('2', "7").replace('6', "0");
        let good = code.replace('@', &other);
        let expected = [cases(&other), cases(arguments), cases(&other)].concat();
        // A typo at the very start can leave a line that is unlike those beside it.
        for place in (1..arguments.len()).flat_map(|at| [at..at, at..at + 1]) {
            for typo in ["", "x", ",", ".", " ", "[", "]", "("] {
                let mut damaged = arguments.to_owned();
                damaged.replace_range(place.clone(), typo);
                let text = format!("{good}\n{}\n{good}", code.replace('@', &damaged));
                if read(&text, None).iter().all(Result::is_ok) && cases(&text) != expected {
                    silent.push(code.replace('@', &damaged));
                }
            }
        }
    }
    assert!(silent.is_empty(), "{}", silent.join("\n"));
}

#[test]
fn a_board_of_the_wrong_size_is_reported_among_good_ones() {
    type Writer = fn(Vec<Vec<char>>) -> String;
    let board = |height: usize, width: usize| -> Vec<Vec<char>> {
        let cell = |row, column| if (row, column) == (1, 1) { 'R' } else { '.' };
        (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
    };
    let writers: [Writer; 3] = [
        |board| format!("board = {board:?}"),
        |board| format!("check({:?})", board.iter().map(String::from_iter).collect::<Vec<_>>()),
        |board| board.iter().map(|row| String::from_iter(row) + "\n").collect(),
    ];
    for (height, width) in (3..=10).flat_map(|height| (4..=10).map(move |width| (height, width))) {
        for write in writers {
            let text = [board(8, 8), board(height, width), board(8, 8)].map(write).join("\n\n");
            let is_read: Vec<_> = read(&text, None).iter().map(Result::is_ok).collect();
            assert_eq!(is_read, [true, (height, width) == (8, 8), true], "{text}");
        }
    }
}
