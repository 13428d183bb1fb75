//! What `check` prints, and its options.

use std::fs;

use serde_json::{Value, json};

use crate::desk::{Desk, has, misleading, tool_for};
use crate::support::Run;

#[test]
fn the_report_draws_the_board_and_keeps_the_solutions_text_harmless() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("a.py", crate::causes::python_with("sees-through"));
    let report = desk.check("", &["--ascii"]).out;
    let report = report.replace(" (not confined)", "");
    // The commands at its end are quoted for the system's shell.
    let position = "queens: Kd5 Qf5 Qg5";
    let quoted = if cfg!(windows) { format!("\"{position}\"") } else { format!("'{position}'") };
    insta::assert_snapshot!(report.replace(&quoted, "POSITION"));
    let noisy = Desk::writing(
        "noisy.py",
        "def rook_bishop_attack(a, b):\n    print('\\x1b[2J')\n    return {'\\x9b'}",
    );
    let run = noisy.check("", &[]);
    assert!(
        run.out.contains("which is not \"rook\"")
            && run.out.contains("?[2J")
            && !run.out.contains(['\x1b', '\u{9b}']),
        "{}",
        run.out
    );
}

#[test]
fn a_long_print_is_cut_at_the_reports_edge_and_not_at_its_last_space() {
    if has("python3") {
        let source = "def rook_bishop_attack(a, b):\n    for n in range(40 * (a == 'C5')): print('seen', 'x' * 200)";
        let report = Desk::writing("a.py", source).check("", &[]).out;
        assert!(report.contains(&format!("\n  seen {}…\n", "x".repeat(72))), "{report}");
    }
}

#[test]
#[ignore = "starts Python many times"]
fn a_report_fits_24_rows_and_ends_with_a_command_that_opens_its_board() {
    if !has("python3") {
        return;
    }
    for function in ["numRookCaptures(board)", "queensAttacktheKing(queens, king)"] {
        let source = format!(
            "1/0\n2/0\n3/0\n4/0\nonce = iter(range(99))\ndef {function}:\n    for n in once: print(n, 'x' * n)\n    return 9"
        );
        let desk = Desk::writing("it's mine.py", &source);
        let report = desk.check("", &[]).out;
        let rows: usize = report.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 24 && report.contains("Simplest failing board"), "{report}");
        assert!(
            report.contains("It printed 99 lines; --prints") && !report.contains("  3 xxx\n"),
            "{report}"
        );
        let whole = desk.check("", &["--prints"]).out;
        assert!(
            (0..99).all(|n| whole.contains(&format!("\n  {n} {}\n", "x".repeat(n)))),
            "{whole}"
        );

        #[cfg(unix)]
        {
            let last = report.lines().last().unwrap();
            let command = last.replacen("rayboard", crate::support::RAYBOARD, 1);
            desk.terminal_with("sh", "", &["-c", &command]).expect("Yours: 9 (wrong)");
        }
    }
}

#[test]
#[ignore = "starts Python many times"]
fn no_board_is_drawn_where_it_is_beside_the_point() {
    if !has("python3") {
        return;
    }
    for (body, has_board) in
        [("print(1)", false), ("return nowhere", false), ("return [][0]", true)]
    {
        let run =
            Desk::writing("a.py", &format!("def rook_bishop_attack(a, b): {body}")).check("", &[]);
        assert_eq!((run.status, run.out.contains("failing board")), (1, has_board), "{}", run.out);
    }
}

#[test]
fn own_cases_run_first_and_a_bad_one_is_refused() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let list = desk.home.path().join("cases.txt");
    let check = |text| {
        fs::write(&list, text).unwrap();
        desk.check("rank", &["--puzzle", "duel", "--json", "--cases", list.to_str().unwrap()])
    };
    let report: Value = serde_json::from_str(&check("A1 A2\nG7 B7").out).unwrap();
    assert_eq!(
        (&report["cases"], &report["input"]),
        (&json!(2), &json!({"rook": "G7", "bishop": "B7"}))
    );
    let refused = check("A1 A2\nG7 Z9");
    assert!(refused.status == 2 && refused.err.contains("cases.txt: line 2"), "{}", refused.err);
}

#[test]
#[ignore = "builds many solutions"]
fn a_wrong_signature_shows_the_right_one() {
    for (name, source, signature) in [
        (
            "a.py",
            "def numRookCaptures(a, b): pass",
            "def numRookCaptures(self, board: List[List[str]])",
        ),
        (
            "a.cpp",
            "int numRookCaptures(int n) { return 0; }",
            "int numRookCaptures(vector<vector<char>>& board)",
        ),
        (
            "a.java",
            "int numRookCaptures(int n) { return 0; }",
            "public int numRookCaptures(char[][] board)",
        ),
        (
            "a.rs",
            "fn num_rook_captures(n: u8) -> u8 { 0 }",
            "fn num_rook_captures(board: Vec<Vec<char>>) -> i32",
        ),
        (
            "a.go",
            "func numRookCaptures(n int) int { return 0 }",
            "func numRookCaptures(board [][]byte) int",
        ),
    ] {
        if has(tool_for(name)) {
            let run = Desk::writing(name, source).check("", &[]);
            let text = [run.out, run.err].concat().replace('\n', " ");
            assert!(
                run.status > 0 && text.contains(signature) && !text.contains("driver"),
                "{text}"
            );
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn what_cannot_be_checked_is_status_2_with_the_cause() {
    for (name, source, cause) in [
        (
            "a.py",
            "def solve(): pass  # numRookCaptures(board)",
            "has no function named numRookCaptures",
        ),
        ("a.rb", "", "-- COMMAND"),
        ("a.py.txt", "", "Rename it to a.py."),
        ("a", "", "Rename it, so that it ends in one of .py"),
        (
            "a.js",
            "function numRookCaptures() {}\nfunction rookBishopAttack() {}",
            "pick one with --puzzle",
        ),
        ("a.py", "\ndef numRookCaptures(board)\n", "(a.py:2)"),
        ("a.js", "\nfunction numRookCaptures( {{", "(a.js:2)"),
        ("a.ts", "\nfunction numRookCaptures(b: string[][]) { oops }", "a.ts:2:"),
        ("a.go", "\nfunc numRookCaptures(b [][]byte) int { oops }", "a.go:2:"),
        ("a.rs", "\nfn num_rook_captures(board: Vec<Vec<char>>) -> i32 { oops }", "a.rs:2:"),
        (
            "a.rs",
            "\nfn num_rook_captures(board: Vec<Vec<char>>) -> i32 {\n0",
            "a.rs:2: this { is never closed",
        ),
        (
            "a.rs",
            "use rand::Rng;\nfn num_rook_captures() {}",
            "rand and itertools, are not supplied",
        ),
        ("a.cpp", "\nint numRookCaptures(vector<vector<char>>& b) { oops }", "a.cpp:2:"),
        ("A.java", "class Solution {\nint numRookCaptures(char[][] b) { oops } }", "A.java:2:"),
    ] {
        if has(tool_for(name)) {
            let run = Desk::writing(name, source).check("", &[]);
            assert!(run.status == 2 && run.err.contains(cause), "{name}: {}", run.err);
            assert_eq!(run.err.contains("{ oops }"), source.contains("{ oops }"), "{}", run.err);
            assert!(!run.err.contains("rayboard-") && !run.err.contains("driver"), "{}", run.err);
        }
    }
}

#[test]
#[cfg(unix)]
fn any_command_can_speak_the_line_protocol() {
    let check = |script: &str| {
        let timeout = if script.starts_with("cat") { "0.2" } else { "30" };
        let options = ["check", "--puzzle", "duel", "--timeout", timeout];
        let run = crate::support::run(&[&options[..], &["--", "sh", "-c", script]].concat());
        assert_eq!(run.status, 1, "{}", run.err);
        run.out
    };
    assert!(
        check("while read case; do echo \"saw $case\" >&2; echo '\"rook\"'; done")
            .contains("saw {\"rook\":\"C6\",\"bishop\":\"E4\"}")
    );
    assert!(check("cat > /dev/null").contains("flush it; debugging goes to standard error"));
    assert!(check("yes").contains("answered y, which is not JSON"));
    assert!(check("exit 3").contains("ended without an answer"));
}

#[test]
fn the_manuals_wrapper_works_as_it_is_printed() {
    if !has("perl") {
        return;
    }
    let manual = include_str!("../../docs/reference.md");
    let wrapper = manual.split("```perl\n").nth(1).unwrap().split("```").next().unwrap();
    let desk = Desk::writing("wrapper.pl", wrapper);
    let command = manual.lines().find(|line| line.ends_with("perl wrapper.pl")).unwrap();
    let run = Run::of(desk.rayboard().args(["check", "--json"]).args(command.split(' ').skip(2)));
    assert_eq!(
        serde_json::from_str::<Value>(&run.out).unwrap(),
        json!({
            "verdict": "pass", "puzzle": "duel", "cases": 4032, "confined": false, "passed": 4032, "tried": 4032, "causes": [], "lines": [], "changes": 0, "next_line": null,
            "kinds": ([("same-rank", 448), ("same-file", 448), ("diagonal", 560), ("neither", 2576)])
                .map(|(id, count)| json!({"id": id, "passed": count, "tried": count, "directions": []})),
        })
    );
}

#[test]
fn a_starter_never_replaces_a_file_and_opening_it_leads_to_its_check() {
    let desk = Desk::writing("mine.py", "my work");
    let new = |name| Run::of(desk.rayboard().args(["new", name, "--puzzle", "duel"]));
    assert_eq!(
        (new("mine.py").status, fs::read_to_string(&desk.file).unwrap()),
        (2, "my work".into())
    );
    assert_eq!((new("mine.txt").status, new("other.py").status), (2, 0));
    desk.terminal("", &["other.py"]).expect_unless_wine("--solution other.py");
}

#[test]
fn a_syntax_error_shows_its_line_and_a_caret() {
    for (name, source, code) in [
        ("a.py", "def rook_bishop_attack(a, b):\n    return a $ b", "return a $ b\n             ^"),
        (
            "a.js",
            "function rookBishopAttack(a, b) {\n  return a @ b }",
            "return a @ b }\n             ^",
        ),
        (
            "a.go",
            "func rookBishopAttack(a, b string) string {\n  return a + zz }",
            "return a + zz }\n               ^",
        ),
    ] {
        if has(tool_for(name)) {
            let run = Desk::writing(name, source).check("", &[]);
            assert!(
                run.status == 2 && run.err.ends_with(&format!("\n    {code}\n\nMend line 2.\n")),
                "{}",
                run.err
            );
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_is_shown_as_python_writes_it() {
    if has("python3") {
        for (value, words) in
            [("deque([[7, 0]])", "deque([[7, 0]]), of type deque"), ("True", "True, of type bool")]
        {
            let source = format!(
                "from collections import deque\ndef rook_bishop_attack(a, b): return {value}"
            );
            let report = Desk::writing("a.py", &source).check("", &[]).out;
            assert!(
                report.contains(&format!("Got:      {value}\n")) && report.contains(words),
                "{report}"
            );
        }
    }
}

#[test]
fn a_loop_round_input_is_named_with_its_line() {
    if has("python3") {
        let run = misleading("asks-for-ever").check("", &[]);
        let has_both =
            run.out.contains("input() has nothing to read") && run.out.contains("on line 14");
        assert!(run.status == 1 && has_both, "{}", run.out);
    }
}

#[test]
fn a_solutions_own_text_keeps_the_name_of_the_copy_and_ascii_has_a_stand_in_for_a_cut() {
    if has("python3") {
        let source = "def rook_bishop_attack(a, b):\n    print('x' * 2000 + '\\nmy_solution.py')\n    raise OSError('solution.py')";
        let report = Desk::writing("my_solution.py", source).check("", &["--ascii"]).out;
        for part in ["x~\n  my_solution.py\n", "OSError: solution.py (my_solution.py:3)"] {
            assert!(report.contains(part), "{report}");
        }
    }
}
