//! `solve`, `show` and `completions`, as a script would use them.

mod support;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use support::{RAYBOARD, Run, run};

fn with(input: impl Into<Vec<u8>>, args: &[&str]) -> Run {
    Run::of(assert_cmd::Command::new(RAYBOARD).args(args).write_stdin(input))
}

#[test]
fn every_form_gives_its_answer() {
    for row in include_str!("cases/forms/expected.tsv").lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let run = run(&["solve", &format!("tests/cases/forms/{}", row[0])]);
        assert_eq!(
            (run.status, run.out.trim_end().replace('\n', " ").as_str()),
            (0, row[1]),
            "{}",
            row[0]
        );
    }
}

#[test]
fn every_bad_file_gives_status_2_with_its_cause_and_place() {
    let expected = [
        ("no-rook", "line 1, column 4: there is no rook"),
        ("two-rooks", "two rooks (g7, e4)"),
        ("short-row", "column 140: row 4 (rank 4) has 7 cells, not 8"),
        ("six-rows", "6 rows, not 8"),
        ("unknown-piece", "column 62: N on g7 is not a piece of the rook puzzle"),
        ("cut-off", "the board ends early"),
        ("off-board-square", "column 27: Z9 is not a square"),
        ("same-square", "both pieces are on d4"),
        ("index-eight", "column 14: 8 is outside 0 to 7"),
        ("negative-index", "column 14: -1 is outside 0 to 7"),
        ("queen-on-king", "a queen and the king are both on [4,4]"),
        ("no-king", "there is no king"),
        ("whole-game-fen", "fit none of the three puzzles"),
        ("broken-among-good", "line 2, column 21: 9 is outside 0 to 7"),
        ("prose", "no position found. Try A1 A5"),
    ];
    assert_eq!(expected.len() + 1, include_str!("cases/bad/expected.tsv").lines().count());
    for (name, cause) in expected {
        let run = run(&["solve", &format!("tests/cases/bad/{name}.txt")]);
        assert!(run.status == 2 && run.err.contains(cause), "{name}: {}", run.err);
        assert_eq!(run.out, if name == "broken-among-good" { "[[1,1]]\n[[2,0]]\n" } else { "" });
    }
}

#[test]
fn positions_come_from_arguments_or_standard_input() {
    assert_eq!(run(&["solve", "A1", "A5"]).out, "rook\n");
    assert_eq!(with("C3 F6\nB3 C5", &["solve"]).out, "bishop\nneither\n");
    assert_eq!(with("C3 F6\nB3 C5", &["solve", "-", "--case", "2"]).out, "neither\n");
    assert_eq!(run(&["--puzzle", "rook", "solve", "A1", "A5"]).out, "0\n");
    let warned = run(&["solve", "[] [0,0]"]);
    assert_eq!((warned.status, warned.out.as_str()), (0, "[]\n"));
    assert!(warned.err.starts_with("warning: line 1: there are no queens"));
}

#[test]
fn bad_usage_names_its_cause_without_control_characters() {
    for (args, cause) in [
        (&["solve", "A1", "A5", "--case", "2"][..], "no case 2: the input has 1"),
        (&["solve", "gone\x1b[2J.txt"], "cannot read gone?[2J.txt"),
        (&["solve", "tests"], "cannot read tests"),
        (&["show", "--to", "\x1b[2J"], "possible values"),
        (&["show", "tests/cases/forms/mixed-markdown.txt", "--to", "svg"], "pick one with --case"),
        (&[], "`rayboard solve` or `rayboard show`"),
    ] {
        let run = run(args);
        assert!(
            run.status == 2
                && run.out.is_empty()
                && run.err.contains(cause)
                && !run.err.contains('\x1b'),
            "{}",
            run.err
        );
    }
}

#[test]
fn json_has_its_promised_fields_and_reads_back() {
    let run = with("queens = [[0,4],[0,1]], king = [0,0]\nA1 Z9", &["solve", "--json"]);
    let lines: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (run.status, &lines[0]["puzzle"], &lines[0]["answer"]),
        (2, &json!("queens"), &json!([[0, 1]]))
    );
    assert_eq!(lines[0]["input"], json!({"queens": [[0, 4], [0, 1]], "king": [0, 0]}));
    assert_eq!(
        lines[0]["rays"][2],
        json!({"piece": "king", "from": "a8", "direction": "E", "end": "attack", "square": "b8", "hides": ["e8"]})
    );
    assert_eq!(
        (&lines[1]["line"], &lines[1]["column"], lines[1]["error"].is_string()),
        (&json!(2), &json!(4), true)
    );

    let mixed = support::run(&["solve", "--json", "tests/cases/forms/mixed-markdown.txt"]).out;
    assert_eq!(with(mixed.clone(), &["solve", "--json"]).out, mixed);
}

#[test]
fn show_writes_each_form() {
    for (form, expected) in [
        ("args", "rook = \"B2\", bishop = \"G7\"\n"),
        ("testcase", "\"B2\"\n\"G7\"\n"),
        ("json", "{\"rook\":\"B2\",\"bishop\":\"G7\"}\n"),
        ("fen", "8/6b1/8/8/8/8/1R6/8 w - - 0 1\n"),
    ] {
        assert_eq!(run(&["show", "b2 g7", "--to", form]).out, expected);
    }
    let grids = run(&["show", "tests/cases/forms/mixed-markdown.txt", "--to", "grid"]).out;
    assert_eq!(with(grids, &["solve"]).out, "2\nbishop\n[[0,7],[2,2],[5,0],[5,6]]\n");
    insta::assert_snapshot!(run(&["show", "tests/cases/forms/rook-fen.txt", "--ascii"]).out);
}

#[test]
fn no_answer_gives_nothing_away() {
    for (form, arrow) in [("board", "◣"), ("svg", "rotate(")] {
        let (full, question) = (
            run(&["show", "b2 g7", "--to", form]).out,
            run(&["show", "b2 g7", "--to", form, "--no-answer"]).out,
        );
        assert!(
            full.contains("Answer: bishop") && full.contains(arrow) && !full.contains('\x1b'),
            "{full}"
        );
        assert!(
            !question.contains("Answer")
                && !question.contains(arrow)
                && question.contains("Which piece"),
            "{question}"
        );
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    assert!(with(vec![b' '; (64 << 20) + 1], &["solve"]).err.contains("larger than 64 MiB"));
    assert!(with("[".repeat(1 << 20), &["solve"]).err.contains("nested more than 64 deep"));
    let deepest = format!("{}[[0,1]],[0,0]{}", "[".repeat(62), "]".repeat(62));
    assert_eq!(with(deepest, &["solve"]).out, "[[0,1]]\n");
    // Brackets that broken cases leave open do not add up to the limit.
    assert_eq!(
        with("queens = [[1,1], king = [0,0]\n".repeat(200) + "A1 A5", &["solve"]).out,
        "rook\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let piped = Stdio::piped;
    let mut child = Command::new(RAYBOARD)
        .arg("show")
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    child.stdout.take();
    child.stdin.take().unwrap().write_all("A1 A5\n".repeat(1000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert!(run(&["--help"]).out.contains("rayboard solve A1 A5"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).out.contains("no-answer"), "{shell}");
    }
}

#[test]
fn files_saved_by_version_1_still_read() {
    let read = |name| fs::read(format!("tests/cases/stored-v1/{name}")).unwrap();
    assert_eq!(
        with(read("board.json"), &["show", "--to", "testcase"]).out,
        "[[7,7],[1,1]]\n[0,0]\n"
    );
    assert_eq!(with(read("board.fen"), &["solve"]).out, "bishop\n");
}

#[test]
fn pictures_are_self_contained_and_mono_has_no_colour() {
    let svg = |theme| run(&["show", "Rd4 pd7", "--to", "svg", "--theme", theme]).out;
    assert!(svg("color") != svg("mono") && !svg("color").contains("<text"));
    let png = Command::new(RAYBOARD).args(["show", "Rd4 pd7", "--to", "png"]).output().unwrap();
    assert!(png.stdout.starts_with(b"\x89PNG") && png.stdout.ends_with(b"IEND\xaeB`\x82"));
}

#[test]
fn colour_goes_into_a_pipe_only_when_forced() {
    let is_coloured = |force| {
        let mut command = assert_cmd::Command::new(RAYBOARD);
        command.args(["show", "A1 A5"]).env_remove("NO_COLOR").env("CLICOLOR_FORCE", force);
        Run::of(&mut command).out.contains("8;5;")
    };
    assert!(is_coloured("1") && !is_coloured("0"));
}

#[test]
#[cfg(unix)]
fn json_escapes_what_a_terminal_would_obey() {
    let script = r#"read case; printf '"\302\233\342\200\256"\n'"#;
    let out = run(&["check", "--json", "--puzzle", "duel", "--", "sh", "-c", script]).out;
    assert!(out.is_ascii(), "{out}");
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["got"], "\u{9b}\u{202e}");
}

#[test]
fn examples_read_back_and_a_seed_repeats_them() {
    let answers = |args: &[&str]| {
        let lists = run(&[&["examples"], args].concat()).out;
        let solved = run(&["solve", "--json", &lists]);
        assert_eq!((solved.status, solved.err.as_str()), (0, ""));
        assert_eq!(solved.out.lines().count(), lists.lines().count());
        solved.out
    };
    assert_eq!(
        answers(&[]),
        ["rook", "duel", "queens"].map(|it| answers(&["--puzzle", it])).concat()
    );
    let random = |seed| answers(&["--random", "30", "--seed", seed]);
    assert_eq!(random("1").matches(r#""puzzle":"duel""#).count(), 10);
    assert!(random("1") == random("1") && random("1") != random("2"));
}

#[test]
fn a_sheet_has_every_board_twice_and_fetches_nothing() {
    let cases = "A1 A5\nKa8 Qb8 a7 a4 # <script>";
    let sheet = run(&["show", cases, "--to", "html"]).out.replace("http://www.w3.org/2000/svg", "");
    assert_eq!(sheet.matches("<svg").count(), 4);
    assert!(sheet.contains("<b>2.</b> Which queens") && sheet.contains("<b>[[0,1],[1,0]]</b>"));
    for outside in ["http", "src=", "href=", "url(", "<script"] {
        assert!(!sheet.contains(outside), "{outside}");
    }
    let questions = run(&["show", cases, "--to", "html", "--no-answer"]).out;
    assert!(questions.matches("<svg").count() == 2 && !questions.contains("[[0,1]"));
}

#[test]
fn a_sheet_gives_the_rules_of_its_own_puzzles() {
    let sheet = with("A1 A5\nB2 C3", &["show", "--to", "html"]).out;
    assert_eq!(sheet.matches("Write rook, bishop or neither.").count(), 1);
    assert!(sheet.contains("the bishop along its diagonals") && !sheet.contains("queen"));
}

#[test]
fn a_puzzle_goes_by_its_number_too() {
    for (number, name) in [("999", "rook"), ("244", "duel"), ("1222", "queens")] {
        let listed = |puzzle| with("", &["examples", "--puzzle", puzzle]).out;
        assert!(listed(number).starts_with(name) && listed(number) == listed(name));
    }
}

#[test]
fn piece_lists_can_be_joined_into_a_lesson() {
    let line = |text| with(text, &["show", "--to", "pieces"]).out;
    let lesson = line("C3 F6") + &line("[[4,0],[0,1]] [0,0]");
    assert_eq!(lesson, "duel: Bf6 Rc3\nqueens: Ka8 Qa4 Qb8\n");
    assert_eq!(with(lesson, &["solve"]).out, "bishop\n[[0,1],[4,0]]\n");
}

#[test]
fn only_commands_that_draw_list_the_themes_flags_and_all_accept_them() {
    for command in ["solve", "new", "examples", "completions", "show", "check", "replay"] {
        let help = with("", &[command, "--help"]).out;
        let draws = ["show", "check", "replay"].contains(&command);
        assert_eq!([help.contains("--theme"), help.contains("--ascii")], [draws; 2], "{command}");
    }
    for args in [["solve", "--ascii"], ["--ascii", "show"]] {
        assert_eq!(with("A1 A5", &args).status, 2);
    }
}

#[test]
fn show_explains_a_wrong_output_and_passes_over_a_right_one() {
    let show = |output| {
        run(&["show", "--ascii", &format!("Input: rook = A1, bishop = A5\nOutput: {output}")]).out
    };
    let wrong = show("bishop");
    assert!(wrong.contains("It answered bishop, but the rook attacks the bishop on A5"), "{wrong}");
    assert!(
        wrong.contains("R!") && wrong.contains("B+") && !show("rook").contains(['!', '+']),
        "{wrong}"
    );
}

#[test]
fn a_lessons_note_is_text_in_the_key_and_nowhere_else() {
    let sheet = support::run(&["show", "A1 A5  # files < ranks & more", "--to", "html"]).out;
    let (questions, key) = sheet.split_once("Answer key").unwrap();
    assert!(
        key.contains("files &lt; ranks &amp; more") && !questions.contains("files &lt;"),
        "{key}"
    );
}
