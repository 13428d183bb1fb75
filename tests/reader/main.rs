//! The reader on sample texts, through the library.

mod properties;

use std::fs;
use std::path::Path;

use rayboard::board::{Board, Piece, Square};
use rayboard::notation::read;
use rayboard::solver::{Position, Puzzle};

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

/// Pieces of code and prose that hold no position.
fn noise() -> Vec<String> {
    sample("noise.txt").split("\n=====\n").map(|piece| piece.trim_end().to_owned()).collect()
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
    lists.split_terminator("; ").map(board).collect()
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
        let has_warning = all.iter().flatten().any(|case| !case.warnings.is_empty());
        let outcome = match (has_error, has_warning) {
            (true, _) => "error",
            (false, true) => "warning",
            (false, false) => "clean",
        };
        assert_eq!((outcome, found), (row[1].as_str(), expected), "{}: {all:?}", row[0]);
    }
}

#[test]
fn code_and_prose_without_a_position_give_only_that_message() {
    let drivers = fs::read_dir("assets/drivers").unwrap().map(|entry| entry.unwrap().path());
    let drivers =
        drivers.filter(|path| path.is_file()).map(|path| fs::read_to_string(path).unwrap());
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
        ["this is not text in UTF-8, or UTF-16 with a byte order mark"]
    );
}

#[test]
fn a_position_in_another_encoding_is_refused_by_name_and_never_passed_over() {
    let dotted = [
        &b"A1 A5\n\nR\xb7\xb7\xb7\xb7\xb7\xb7p\n"[..],
        &b"\xb7\xb7\xb7\xb7\xb7\xb7\xb7\xb7\n".repeat(7),
    ];
    let without_mark: Vec<_> = "A1 A5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, start) in [
        (&dotted.concat()[..], "line 3 is"),
        (b"C3 F6\nf(\x93A1\x94, \x93A5\x94)", "line 2 is"),
        (&without_mark, "this is"),
    ] {
        let found = cases(bytes);
        let words = format!("{start} not text in UTF-8");
        assert!(matches!(&found[..], [only] if only.starts_with(&words)), "{found:?}");
    }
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
fn cases_in_lists_and_tables_stay_apart() {
    for text in [
        "- A1 A5\n- C3 F6",
        "#,bishop,rook\n#1,A5,A1\n#N/A,F6,C3",
        "| #  | Bishop | Rook |\n|--|--|--|\n| #1 | A5 | A1 |\n| #2 | F6 | C3 |",
        "# | Bishop | Rook |\n# | A5 | A1 |\n# | F6 | C3 |",
        "- - A1\n  - A5\n- - C3\n  - F6",
        "- rook: A1\n  bishop: A5\n- rook: C3\n  bishop: F6",
        "#[test_case(\"A1\", \"A5\" => \"rook\")]\n#[test_case(\"C3\", \"F6\" => \"bishop\")]",
        "@CsvSource({\n  \"A1,A5,rook\",\n  \"C3,F6,bishop\"\n})",
        "{\"A1 A5\": \"rook\", \"C3 F6\": \"bishop\"}",
    ] {
        assert_eq!(cases(text), ["duel: Ba5 Ra1", "duel: Bf6 Rc3"], "{text}");
    }
    for text in [
        "king = [0,0], queen = [1,1]\nqueen = [2,2], king = [3,3]",
        "- queens: [[1,1]]\n  king: [0,0]\n  expected:\n  - [1,1]\n  - [4,4]\n- queens: [[2,2]]\n  king: [3,3]",
        "queen = [1,1]\nking = [0,0]\nqueen = [2,2]\nking = [3,3]",
        "- king: [0,0]\n  queens:\n  - [1,1]\n- king: [3,3]\n  queens:\n  - [2,2]",
    ] {
        assert_eq!(cases(text), ["queens: Ka8 Qb7", "queens: Kd5 Qc6"], "{text}");
    }
}

#[test]
fn a_half_in_an_open_bracket_does_not_reach_over_an_empty_line() {
    assert_eq!(cases("(A1\n\nC3\nF6"), ["line 1, column 2: there is no bishop", "duel: Bf6 Rc3"]);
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
        ("stray bytes", |text| [b"caf\xe9 # \x96 don\x92t\n", text.as_bytes()].concat()),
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
        ("queens = [[1,1]], king = [size + 1, 0]", "column 26: expected a pair"),
        ("queens = [[1,1]], king = [size*2, 0]", "column 26: expected a pair"),
        ("queens = [[1,1]], king = [2 + size, 0]", "column 26: expected a pair"),
        ("queens = [[1,1]], king = [2 + 1]", "column 26: expected a pair"),
        ("queens = [[1,1]] + others, king = [0,0]", "column 18: expected a pair"),
        ("queens = [[1,1], …, [4,4]], king = [0,0]", "column 18: expected a pair"),
        (
            "king = [0,0]\nqueens = []\nqueens.append([n - 1, 1])",
            "line 3, column 15: expected a pair",
        ),
        ("king = [0,0], queens = [[1,1],[2,2]],[3,3]]", "a closing bracket has no opening one"),
        ("check([[1,1],[2,2],[3,o]], [0,0])", "column 20: expected a pair"),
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
        ("Rd4 d7", "column 5: d7 has no letter, so the R before it carries on"),
        ("Rd4 d7", "Did you mean pd7?"),
        ("Ka8 b8", "Did you mean Qb8?"),
        ("duel: Bc3 a1", "Did you mean Ra1?"),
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
fn squares_in_an_explanation_are_no_case() {
    let board = "8/8/3p4/1p1R1p2/8/8/8/8";
    for explanation in [
        "解释：b5，d6 和 f5。",
        "解释：\nb5，d6 和 f5。",
        "说明：\nb5，d6 和 f5。",
        "설명: b5, d6 및 f5",
        "Explanation: b5, d6, f5",
        "Explanation:\nb5, d6, f5",
        "Explicación: b5, d6 y f5",
    ] {
        for end in ["", "\n", "\n\nInput: A1 A5", "\nInput: A1 A5"] {
            let found = cases(format!("输入：{board}\n输出：3\n{explanation}{end}"));
            let expected = ["rook: pd6 pb5 Rd5 pf5", "duel: Ba5 Ra1"];
            assert_eq!(found, expected[..=usize::from(end.len() > 1)], "{explanation}{end}");
        }
    }
}

#[test]
fn a_tuple_may_hold_the_queens() {
    for text in ["queensAttacktheKing(((1,2),), (3,4))", "queens = tuple((C7,)), king = E5"] {
        assert_eq!(cases(text), ["queens: Ke5 Qc7"], "{text}");
    }
}

#[test]
fn the_brackets_of_a_type_are_no_empty_list() {
    for kind in ["int[][]", "int[1][]", "int[,]", "List<int[]>()", "[]", "int [][]"] {
        let queens = format!("queens = new {kind}\n{{\n{{2,5}}\n}};");
        for text in [format!("{queens}\nking = {{2,1}};"), format!("king = {{2,1}};\n{queens}")] {
            assert_eq!(cases(&text), ["queens: Kb6 Qf6"], "{text}");
        }
    }
    let fields = r#"{"a": "[[0,0]]\n[7,7]",
"code": "f(queens: number[][], king: number[])",
"b": "[[2,5]]\n[2,1]"}"#;
    assert_eq!(cases(fields), ["queens: Kh1 Qa8", "queens: Kb6 Qf6"]);
}

#[test]
fn the_number_sign_in_a_cases_name_starts_no_comment() {
    for form in [
        "Case #@: % $",
        "#@: % $",
        "check('case #@','%','$')",
        "check('# @', '%', '$')  # it's fine",
        "{'test #@': ('%', '$')}",
    ] {
        let line = |(number, rook, bishop)| {
            form.replace('@', number).replace('%', rook).replace('$', bishop)
        };
        let text = [("1", "A1", "A5"), ("2", "C3", "Z9"), ("3", "D3", "C5")].map(line).join("\n");
        let found = cases(&text);
        assert_eq!(found.len(), 3, "{text}: {found:?}");
        assert_eq!([&found[0], &found[2]], ["duel: Ba5 Ra1", "duel: Bc5 Rd3"]);
        assert!(found[1].starts_with("line 2") && found[1].contains("Z9"), "{found:?}");
    }
}

#[test]
fn a_note_may_start_with_a_number() {
    assert_eq!(
        cases("Ka8 Qb8 #2: not c7\nA1 A5 rook  #3 B2"),
        ["queens: Ka8 Qb8", "duel: Ba5 Ra1"]
    );
}

#[test]
fn tags_name_the_duels_pieces_in_either_order() {
    let (rook, bishop) = ("<rook>A1</rook>", "<Bishop>C3</Bishop>");
    for gap in ["", " ", "\n  "] {
        for pair in [[rook, bishop], [bishop, rook]] {
            let text = format!("<case>{gap}{}</case>", pair.join(gap));
            assert_eq!(cases(&text), ["duel: Bc3 Ra1"], "{text}");
        }
    }
}

#[test]
fn a_line_nested_too_deep_costs_only_that_line() {
    for depth in [65, 100_000] {
        let found = cases(format!("A1 A5\n{}0,0{}\nB2 C3", "[".repeat(depth), "]".repeat(depth)));
        let error = "line 2, column 65: brackets are nested more than 64 deep";
        assert_eq!(found, ["duel: Ba5 Ra1", error, "duel: Bc3 Rb2"]);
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
