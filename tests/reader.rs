//! The reader and the written forms, through the library.

use std::fs;
use std::ops::Range;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayboard::board::{Board, Piece, Square};
use rayboard::notation::{Form, read, write};
use rayboard::solver::{Position, Puzzle};

const FORMS: [Form; 5] = [Form::Args, Form::Testcase, Form::Json, Form::Fen, Form::Grid];

fn sample(path: &str) -> String {
    fs::read_to_string(Path::new("tests/cases").join(path)).unwrap()
}

fn describe(position: &Position) -> String {
    let pieces =
        position.board().pieces().map(|(square, piece)| format!(" {}{square}", piece.letter()));
    format!("{}:{}", position.puzzle(), pieces.collect::<String>())
}

/// Each case as its puzzle and pieces, or as its error.
fn cases(text: impl AsRef<[u8]>) -> Vec<String> {
    read(text, None)
        .iter()
        .map(|case| case.as_ref().map_or_else(ToString::to_string, |case| describe(&case.position)))
        .collect()
}

/// Every sample's name and text, with the cases that it must give.
fn samples() -> Vec<(String, String, Vec<String>)> {
    let mut all = Vec::new();
    for group in sample("shapes.txt").split("@@@@ ").skip(1) {
        let mut parts = group.split("\n=== ");
        let expected = parts.next().unwrap().to_owned();
        all.extend(
            parts
                .filter_map(|part| part.split_once('\n'))
                .map(|(name, text)| (name.into(), text.into(), vec![expected.clone()])),
        );
    }
    for (page, expected) in [
        ("rook.txt", ["rook: pd7 pa4 Rd4", "rook: ph5 Bh3 Rh1"]),
        ("duel.md", ["duel: Be6 Re2", "duel: Bh6 Rc1"]),
        ("queens.html", ["queens: Ke4 Qb4 Qa4 Qb7", "queens: Kc2 Qh8"]),
    ] {
        all.push((
            page.into(),
            sample(&format!("pages/{page}")),
            expected.map(String::from).into(),
        ));
    }
    all
}

fn assert_all_read(samples: impl Iterator<Item = (String, Vec<u8>, Vec<String>)>) {
    let misread = samples
        .map(|(name, text, expected)| (name, cases(text), expected))
        .filter(|(_, got, expected)| got != expected);
    let misread: Vec<_> = misread.map(|(name, got, _)| format!("{name}: {got:?}")).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// The rows of an `expected.tsv`, which must name every file beside it.
fn table(folder: &str) -> Vec<Vec<String>> {
    let text = sample(&format!("{folder}/expected.tsv"));
    assert_eq!(
        text.lines().count(),
        fs::read_dir(format!("tests/cases/{folder}")).unwrap().count()
    );
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

/// The boards of piece lists with semicolons between them.
fn boards(lists: &str, in_reading_order: bool) -> Vec<Board> {
    let pieces = [Piece::Rook, Piece::Bishop, Piece::Pawn, Piece::Queen, Piece::King];
    let placed = |word: &str| {
        (
            word[1..].parse().unwrap(),
            pieces.into_iter().find(|it| word.starts_with(it.letter())).unwrap(),
        )
    };
    let board = |list: &str| {
        let mut all: Vec<(Square, Piece)> = list.split(' ').map(placed).collect();
        all.sort_by_key(|piece| in_reading_order.then_some(piece.0));
        all.into_iter().collect()
    };
    lists.split("; ").map(board).collect()
}

#[test]
fn each_form_gives_exactly_its_positions() {
    for row in table("forms") {
        let found = read(sample(&format!("forms/{}", row[0])), None);
        let found: Vec<_> =
            found.into_iter().map(|case| case.unwrap().position.board().clone()).collect();
        let is_picture = row[0].contains("fen") || row[0].contains("diagram");
        assert_eq!(found, boards(&row[2], is_picture), "{}", row[0]);
    }
}

#[test]
fn each_kind_of_hard_text_is_read_or_reported() {
    for row in table("reader") {
        let (all, expected) =
            (read(sample(&format!("reader/{}", row[0])), None), boards(&row[2], false));
        let found: Vec<_> =
            all.iter().flatten().map(|case| case.position.board().clone()).collect();
        let has_error = all.iter().any(Result::is_err);
        let is_told = has_error || all.iter().flatten().any(|case| !case.warnings.is_empty());
        let is_right = match row[1].as_str() {
            "clean" => found == expected && !is_told,
            "error" => found == expected && has_error,
            _ => {
                found == expected || (is_told && found.iter().all(|board| expected.contains(board)))
            }
        };
        assert!(is_right, "{}: {all:?}", row[0]);
    }
}

#[test]
fn code_and_prose_without_a_position_give_only_that_message() {
    let drivers = fs::read_dir("assets/drivers")
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let noise = noise();
    for text in noise.iter().cloned().chain([noise.join("\n")]).chain(drivers) {
        let found = cases(&text);
        assert!(
            matches!(found.as_slice(), [only] if only.starts_with("no position found")),
            "{text}\n{found:?}"
        );
    }
    assert_eq!(
        cases(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR A1 A5"),
        ["this is a binary file, and not text"]
    );
}

#[test]
fn a_position_in_an_explanation_is_named_in_a_warning() {
    let found = read(sample("pages/rook.txt"), None);
    let warnings: Vec<_> =
        found.iter().flatten().flat_map(|case| &case.warnings).map(ToString::to_string).collect();
    assert_eq!(warnings, ["line 17: a position in an explanation is not taken as a case"]);
}

#[test]
fn other_languages_diagrams_and_whole_pages_give_their_cases_and_nothing_else() {
    assert_all_read(
        samples().into_iter().map(|(name, text, expected)| (name, text.into(), expected)),
    );
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    type Saver = fn(&str) -> Vec<u8>;
    let savers: [(&str, Saver); 11] = [
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", |text| {
            [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
        }),
        ("UTF-16BE", |text| {
            [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect()
        }),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("curly quotes", |text| text.replace('"', "”").replace('\'', "’").into()),
        ("title", |text| format!("My cases, 2nd try (March 3)\n{text}").into()),
        ("stray bytes", |text| [b"caf\xe9 \xff\n", text.as_bytes()].concat()),
        ("empty lines around", |text| format!("\n\n{text}\n\n\n").into()),
        ("trailing spaces", |text| text.replace('\n', "  \n").into()),
    ];
    let forms = fs::read_dir("tests/cases/forms").unwrap().map(|file| file.unwrap().path());
    let forms: Vec<_> = forms
        .filter(|path| !path.ends_with("expected.tsv"))
        .map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()))
        .collect();
    let texts: Vec<_> =
        samples().into_iter().map(|(name, text, _)| (name, text)).chain(forms.clone()).collect();
    assert_all_read(savers.iter().flat_map(|(how, save)| {
        texts.iter().map(move |(name, text)| (format!("{name}, {how}"), save(text), cases(text)))
    }));

    let retyped: [Saver; 3] = [
        |text| text.to_uppercase().into(),
        |text| text.to_lowercase().into(),
        |text| text.replace('\n', "\n\n").into(),
    ];
    // A duel's FEN is the one sample whose meaning is in its letter case.
    let forms = || forms.iter().filter(|(name, _)| !name.contains("duel-fen"));
    assert_all_read(
        retyped.iter().flat_map(|save| {
            forms().map(move |(name, text)| (name.clone(), save(text), cases(text)))
        }),
    );
}

#[test]
fn broken_texts_name_their_cause_and_place() {
    for (text, expected) in [
        ("x\r\r\u{3000}Input: A1 Z9", "line 3, column 12: Z9 is not a square"),
        ("<b>king</b> = [0,0], queens = [[1,&#56;]]", "line 1, column 39: 8 is outside"),
        ("queens = [[1,1],[2,x]], king = [0,0]", "column 17: expected a pair"),
        ("queens = [[1,1],[2,2,2]], king = [0,0]", "column 17: expected a pair"),
        ("queens = [[1.5,1]], king = [0,0]", "column 11: expected a pair"),
        ("queens = [[1,1],[2,2], king = [0,0]", "the list ends early"),
        ("queens = [[1,1]], king = [0,", "the pair ends early"),
        ("king = [0,0]", "no list of queens"),
        ("A1", "there is no bishop"),
        ("I9 J9", "I9 is not a square"),
        (&format!("[{}] [0,0]", "[0,1],".repeat(2000)), "more than 1,000 entries"),
        ("A1 A5 C3", "there are 3 squares"),
        ("8/8/8/8/8/8/R6/8", "row 6 (rank 2) has 7 cells"),
        ("8/8/8/8/8/8/R7", "7 rows, not 8"),
        ("queens: Ka8 Qz9", "Qz9 is not a piece on a square"),
        (&"R.......\n".repeat(16), "16 rows, not 8"),
        (&"[".repeat(65), "nested more than 64 deep"),
        ("", "no position found"),
    ] {
        assert!(
            matches!(cases(text).as_slice(), [error] if error.contains(expected)),
            "{text}: {:?}",
            cases(text)
        );
    }
}

#[test]
fn one_meaning_is_accepted_with_a_warning() {
    for (text, expected) in [
        (sample("forms/rook-short-empty-row.txt").as_str(), "row 3 has 7 cells, all empty"),
        ("[[1,1],[1,1]] [0,0]", "[1,1] is listed twice"),
        ("queens = [], king = [0,0]", "no queens"),
    ] {
        assert!(
            read(text, None).remove(0).unwrap().warnings[0].to_string().contains(expected),
            "{text}"
        );
    }
}

#[test]
fn a_named_puzzle_outranks_the_pieces() {
    let as_puzzle =
        |text, puzzle| read(text, Some(puzzle)).remove(0).map(|case| describe(&case.position));
    assert_eq!(cases("8/8/8/8/8/8/8/RB6"), ["rook: Ra1 Bb1"]);
    assert_eq!(as_puzzle("8/8/8/8/8/8/8/RB6", Puzzle::Duel).unwrap(), "duel: Ra1 Bb1");
    assert_eq!(as_puzzle("A1 B1", Puzzle::Rook).unwrap(), "rook: Ra1 Bb1");
    assert!(
        as_puzzle("A1 B1", Puzzle::Queens)
            .unwrap_err()
            .to_string()
            .contains("not a piece of the queens puzzle")
    );
}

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
        // What a slip leaves of `queens = []` is a line of ordinary code.
        prop_assume!(middle.puzzle() != Puzzle::Queens || middle.board().pieces().count() > 1);
        let text = write(&middle, form).unwrap();
        let at = at.index(text.len());
        prop_assert_eq!(drops_out([&before, &after], form, &text, at..at + removed, inserted), None);
    }
}

/// Pieces of code and prose that hold no position.
fn noise() -> Vec<String> {
    sample("noise.txt").split("\n=====\n").map(|piece| piece.trim_end().to_owned()).collect()
}

const SLIPS: [&str; 13] = ["", "", "x", "9", "R", ".", "-", " ", ",", "[", "]", "\"", "é"];

/// The damaged text, if between two good cases it goes unreported or takes one of them along.
fn drops_out(
    good: [&Position; 2],
    form: Form,
    text: &str,
    place: Range<usize>,
    slip: &str,
) -> Option<String> {
    let mut damaged = text.to_owned();
    damaged.replace_range(place, slip);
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
fn no_single_slip_in_a_small_case_makes_it_drop_out() {
    let small = ["[[1,2]] [3,4]", "[[1,2],[5,6]] [3,4]", "B2 G7", "rook: Rd4 pd7"]
        .map(|text| read(text, None).remove(0).unwrap().position);
    let mut lost = Vec::new();
    for (position, form) in small.iter().flat_map(|position| FORMS.map(|form| (position, form))) {
        let text = write(position, form).unwrap();
        for place in (0..text.len())
            .filter(|at| *at < 60 || at + 20 > text.len())
            .flat_map(|at| [at..at, at..at + 1])
        {
            for (slip, good) in
                SLIPS.iter().flat_map(|slip| small[1..].iter().map(move |good| (slip, good)))
            {
                lost.extend(drops_out([good; 2], form, &text, place.clone(), slip));
            }
        }
    }
    assert!(lost.is_empty(), "{} lost:\n{}", lost.len(), lost.join("\n"));
}
