//! Files and toolchains that could fool a check.

use std::fs;

use crate::desk::{Desk, has, tool_for};
use crate::support::Run;

const RIGHT_PYTHON: &str = "kinds/helper-with-other-arguments.py";

#[test]
#[ignore = "builds many solutions"]
fn each_kind_of_file_gets_its_verdict() {
    let rows = include_str!("../cases/solutions/kinds/expected.tsv").lines().skip(1);
    for row in
        rows.map(|row| row.split('\t').collect::<Vec<_>>()).filter(|row| has(tool_for(row[0])))
    {
        let run = Desk::with(&format!("kinds/{}", row[0])).check("", &[]);
        let text = [run.out, run.err].concat();
        assert!(row[1] == run.status.to_string(), "{}: {text}", row[0]);
        assert!(row[2].is_empty() || text.contains(row[2]), "{}: {text}", row[0]);
        let is_false_proof = text.contains("every position") && text.contains("Warning");
        assert!(!(is_false_proof || text.contains("keeps") || text.contains("driver")), "{text}");
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_top_level_failure_is_a_warning_and_the_rest_still_runs() {
    let python =
        "import missing\nassert 0\nWORD = 'rook'\ndef rook_bishop_attack(a, b): return WORD";
    let script = "require('missing');\nconst x = [\nnull.y];\nconst WORD = 'rook';\nvar rookBishopAttack = () => WORD;";
    let typed = format!("type A = 1;\n{}", script.replace("null", "(null as any)"));
    for (name, source, lines) in
        [("a.py", python, [1, 2]), ("a.js", script, [1, 3]), ("a.ts", &typed, [2, 4])]
    {
        if has(tool_for(name)) {
            let report = Desk::writing(name, source).verdict("", &[]);
            let warnings = report["warnings"].as_array().unwrap();
            assert_eq!((warnings.len(), report["got"].as_str()), (2, Some("rook")), "{report}");
            for (warning, line) in warnings.iter().zip(lines) {
                assert!(
                    warning.as_str().unwrap().ends_with(&format!("({name}:{line})")),
                    "{report}"
                );
            }
            assert!(report["message"].as_str().unwrap().contains("Warning: top-level"), "{report}");
        }
    }
}

#[test]
#[ignore = "waits out several timeouts"]
fn a_test_in_the_file_that_hangs_does_not_hide_the_failing_board() {
    if has("python3") {
        let source = format!(
            "def rook_bishop_attack(a, b):\n    while 1: pass\n{}",
            "rook_bishop_attack(1, 2)\n".repeat(20)
        );
        let report = Desk::writing("a.py", &source).verdict("", &["--timeout", "0.2"]);
        let message = report["message"].as_str().unwrap();
        assert!(message.contains("gave no answer in 0.2 s."), "{report}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_unsteady() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with(RIGHT_PYTHON);
    // Only the first process is given all the cases at once.
    let once = "import os\nright = rook_bishop_attack\ndef rook_bishop_attack(a, b):\n    \
                return right(a, b) if a != 'D4' or os.path.getsize('cases-0.txt') < 4032 * 5 else 0";
    fs::write(&desk.file, fs::read_to_string(&desk.file).unwrap() + once).unwrap();
    let report = desk.verdict("", &[]);
    assert!(report["message"].as_str().unwrap().contains("unsteady"), "{report}");
}

#[test]
#[ignore = "part of the long matrix"]
fn an_inherited_method_is_called_on_solution() {
    let python = "class Base:\n    n = 0\n    def numRookCaptures(self, b): return self.n\nclass Solution(Base):\n    n = 9";
    let script = "class Base { n = 0; numRookCaptures() { return this.n } }\nclass Solution extends Base { n = 9 }";
    for (name, source) in
        [("a.py", python), ("a.js", script)].into_iter().filter(|it| has(tool_for(it.0)))
    {
        assert_eq!(Desk::writing(name, source).verdict("", &[])["got"], 9);
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_crash_while_a_compiled_solution_sets_up_is_an_error_with_its_line() {
    for (name, source) in [
        (
            "a.java",
            "class Solution {\nstatic int n = new int[] {}[1]; int numRookCaptures(char[][] b) { return n; } }",
        ),
        (
            "a.go",
            "var none []int\nvar n = none[1]\nfunc numRookCaptures(b [][]byte) int { return n }",
        ),
        (
            "a.cpp",
            "vector<int> none;\nint n = none[1];\nint numRookCaptures(vector<vector<char>>& b) { return n; }",
        ),
    ] {
        if has(tool_for(name)) {
            let report = Desk::writing(name, source).verdict("", &[]);
            let message = report["message"].as_str().unwrap();
            assert!(
                report["verdict"] == "error" && message.contains(&format!("({name}:2)")),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn an_error_in_an_included_header_is_not_blamed_on_the_compiler() {
    if has("c++") {
        let desk = Desk::writing(
            "a.cpp",
            "#include \"b.h\"\nint numRookCaptures(vector<vector<char>>&) { return 0; }",
        );
        fs::write(desk.folder().join("b.h"), "oops;").unwrap();
        let run = Run::of(desk.rayboard().args(["check", "a.cpp"]));
        assert!(run.status == 2 && run.err.contains("does not compile:\nb.h:1:"), "{}", run.err);
    }
}

#[test]
fn a_solution_is_decoded_like_a_position_and_never_cut_short() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with(RIGHT_PYTHON);
    let source = fs::read_to_string(&desk.file).unwrap();
    let wide = format!("\u{feff}# 기물\r\n{}", source.replace('\n', "\r\n"));
    fs::write(&desk.file, wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    assert_eq!(desk.verdict("", &[])["verdict"], "pass");
    // Windows-1252, and the line ends of an old Mac.
    let old = [b"print(\"don\x92t\")\r", source.replace('\n', "\r").as_bytes()].concat();
    fs::write(&desk.file, old).unwrap();
    assert_eq!(desk.verdict("", &[])["verdict"], "pass");
    fs::write(&desk.file, source + &"#".repeat(64 << 20) + "\nrook_bishop_attack = None").unwrap();
    let run = desk.check("", &[]);
    assert!(run.status == 2 && run.err.contains("larger than 64 MiB"), "{}", run.err);
}

#[test]
#[ignore = "builds many solutions"]
fn a_value_that_only_looks_like_the_answer_is_wrong() {
    for (name, source) in [
        ("a.js", "const rookBishopAttack = () => new String('rook')"),
        ("a.js", "const rookBishopAttack = () => ({ toJSON: () => 'rook' })"),
        ("a.js", "const numRookCaptures = () => new Number(2)"),
        (
            "a.py",
            "class W:\n  def __repr__(self): return 'rook'\ndef rook_bishop_attack(a, b): return W()",
        ),
        (
            "a.java",
            "Object rookBishopAttack(String a, String b) { return new StringBuilder(\"rook\"); }",
        ),
    ] {
        if has(tool_for(name)) {
            let report = Desk::writing(name, source).verdict("", &[]);
            assert!(report["verdict"] == "wrong" && report["passed"] == 0, "{report}");
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_print_just_before_a_crash_is_kept() {
    let function = "string rookBishopAttack(string a, string b)";
    for (name, source) in [
        ("a.cpp", format!("{function} {{ cout << \"seen\"; assert(false); }}")),
        (
            "a.cpp",
            format!("{function} {{ ios::sync_with_stdio(false); cout << \"seen\"; throw 1; }}"),
        ),
        ("a.cpp", format!("{function} {{ printf(\"seen\"); return vector<string>()[0]; }}")),
        (
            "a.py",
            "import os\ndef rook_bishop_attack(a, b): print('seen', end=''); os._exit(1)".into(),
        ),
    ] {
        if has(tool_for(name)) {
            let report = Desk::writing(name, &source).verdict("", &["--prints"]);
            assert_eq!(report["printed"], "seen", "{report}");
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_solution_may_send_its_standard_output_to_a_file() {
    for (sample, redirection) in [
        (
            "right/with_main.cpp",
            "static int io = [] { freopen(\"out.txt\", \"w\", stdout); return 0; }();",
        ),
        (RIGHT_PYTHON, "import sys; sys.stdout = open('out.txt', 'w')"),
    ] {
        if has(tool_for(sample)) {
            let desk = Desk::with(sample);
            fs::write(&desk.file, fs::read_to_string(&desk.file).unwrap() + redirection).unwrap();
            assert_eq!(desk.verdict("", &[])["verdict"], "pass", "{sample}");
        }
    }
}

#[test]
#[ignore = "part of the long matrix"]
fn the_hint_for_kept_state_names_pythons_own_places() {
    if has("python3") {
        let report = Desk::with("faulty/all.py").verdict("global", &["--puzzle", "rook"]);
        let message = report["message"].as_str().unwrap();
        assert!(
            message.contains("class attribute") && message.contains("default argument"),
            "{message}"
        );
    }
}

#[test]
#[ignore = "builds many solutions"]
fn rust_of_both_editions_passes_and_an_error_is_told_in_the_sites() {
    if !has("rustc") {
        return;
    }
    let verdict = |start: &str| {
        let source =
            format!("fn rook_bishop_attack(a: String, b: String) -> String {{ {start} b }}");
        Desk::writing("a.rs", &source).check("", &[])
    };
    for start in ["if let Some(p) = a.chars().next() && p == '?' { return a; }", "let gen = a;"] {
        let run = verdict(start);
        assert!(run.status == 1 && run.out.contains("WRONG"), "{}", run.err);
    }
    let run = verdict("if let Some(p) = a.chars().next() && p == oops {}");
    assert!(run.err.contains("`oops`") && !run.err.contains("2024"), "{}", run.err);
}

#[test]
fn a_module_may_await_at_its_top_level() {
    if has("node") {
        let source = "const assert = await import('node:assert');\n\
            const word = await new Promise((done) => setTimeout(done, 1, 'rook'));\n\
            export const rookBishopAttack = () => word;";
        let report = Desk::writing("a.mjs", source).verdict("", &[]);
        assert!(report["got"] == "rook" && report["warnings"].is_null(), "{report}");
    }
}

/// Java 25 makes such a class of one that stands beside a top-level `void main()`.
#[test]
#[ignore = "part of the long matrix"]
fn an_inner_java_class_gets_its_outer_one() {
    if has("javac") {
        let source = "class Outer { int n = 9; class Solution { int numRookCaptures(char[][] b) { return n; } } }";
        assert_eq!(Desk::writing("a.java", source).verdict("", &[])["got"], 9);
    }
}

#[test]
#[ignore = "builds many solutions"]
fn files_that_once_fooled_the_check_get_their_true_report() {
    for (heading, source) in crate::desk::blocks(include_str!("../cases/solutions/fooling.txt")) {
        let [name, status, words] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        if has(tool_for(name)) {
            let run = Desk::writing(name, source).searching().check("", &["--timeout", "2"]);
            assert!(
                run.status.to_string() == status && run.out.contains(words),
                "{name}: {}",
                run.out
            );
        }
    }
}

#[test]
fn a_closing_exit_is_no_failure_unless_it_says_so() {
    let right = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");
    let script = "const rookBishopAttack = () => 0;\n";
    for (ending, source, exit) in [("py", right, "quit"), ("js", script, "process.exit")] {
        if has(tool_for(ending)) {
            let [clean, failing] = ["", "1"].map(|status| format!("{source}{exit}({status})"));
            let reports = Desk::class(&[(ending, &clean), (ending, &failing)]).verdicts(&[]);
            let warned: Vec<_> = reports.iter().map(|it| it["warnings"].is_array()).collect();
            assert_eq!(warned, [false, true], "{reports:?}");
        }
    }
}
