//! What holds for every language.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, has};
use crate::support::Run;

fn pieces(report: &Value) -> usize {
    let input = &report["input"];
    input["queens"]
        .as_array()
        .map_or_else(|| input["board"].to_string().matches(['p', 'B']).count(), Vec::len)
}

fn right_ones_pass(faulty: &str, others: &[&str]) {
    for (puzzle, least) in [("rook", 36_000), ("duel", 4032), ("queens", 25_000)] {
        let report = Desk::with(faulty).verdict("", &["--puzzle", puzzle]);
        assert!(report["verdict"] == "pass" && report["cases"].as_u64() >= Some(least), "{report}");
        let kinds = report["kinds"].as_array().unwrap();
        assert!(kinds.iter().all(|kind| kind["passed"] == kind["tried"] && kind["tried"] != 0));
        crate::kinds::assert_sums(&report);
    }
    for sample in others {
        let report = Desk::with(&format!("right/{sample}")).verdict("", &[]);
        assert_eq!(report["verdict"], "pass", "{sample}: {report}");
    }
}

/// A wrong answer is judged, shrunk and told by the same code in every language.
#[test]
#[ignore = "the long matrix"]
fn wrong_ones_are_caught_and_shrunk() {
    if !has("node") {
        return;
    }
    let desk = Desk::with("faulty/all.js");
    // With each, the fewest pieces beside the rook or the king that can show the mistake.
    for (bug, puzzle, fewest, words) in [
        ("six", "queens", 1, "7 squares"),
        ("zero", "rook", 1, "missed the pawn"),
        ("swap", "rook", 1, "The solution"),
        ("blocking", "rook", 2, "1 pawn too many"),
        ("listed", "queens", 2, "who is behind the queen on"),
        ("wrap", "queens", 1, "listed"),
        ("rank", "duel", 0, "answered neither, but the rook attacks"),
        ("divides", "duel", 0, "no row, column or diagonal"),
    ] {
        let report = desk.verdict(bug, &["--puzzle", puzzle]);
        assert!(
            report["verdict"] == "wrong" && report["got"] != report["expected"],
            "{bug}: {report}"
        );
        assert!(
            pieces(&report) == fewest && report["message"].as_str().unwrap().contains(words),
            "{bug}: {report}"
        );
    }
}

fn prints_and_kept_state_are_noticed(faulty: &str) {
    let desk = Desk::with(faulty);
    let printing = desk.check("print", &["--puzzle", "rook"]);
    assert!(printing.status == 1 && printing.out.contains("It printed: "), "{}", printing.out);
    let report = desk.verdict("global", &["--puzzle", "rook"]);
    assert!(report["message"].as_str().unwrap().contains("keeps state"), "{report}");
}

fn faults_get_a_verdict(faulty: &str) {
    let desk = Desk::with(faulty);
    let line = fs::read_to_string(&desk.file)
        .unwrap()
        .lines()
        .position(|line| line.contains("CRASH"))
        .unwrap()
        + 1;
    let place = format!("{}:{line}", desk.file.file_name().unwrap().display());
    for (bug, verdict, words) in [
        ("loop", "timeout", "no answer in 0.3 s"),
        ("fork", "timeout", "no answer"),
        ("flood", "error", "printed more than 1 mib"),
        ("crash", "error", place.as_str()),
        ("exit", "error", "exit"),
        ("read", "error", "failed"),
        ("memory", "error", "memory"),
    ] {
        // Only Linux has a limit on memory, and finds a process that has left its group.
        if matches!(bug, "fork" | "memory") && !cfg!(target_os = "linux") {
            continue;
        }
        let report = desk.verdict(
            bug,
            &["--puzzle", "rook", "--timeout", if verdict == "timeout" { "0.3" } else { "30" }],
        );
        assert!(
            report["verdict"] == verdict
                && report["message"].as_str().unwrap().to_lowercase().contains(words),
            "{bug}: {report}"
        );
        assert!(report["input"]["board"].is_array());
    }
}

fn an_error_a_hang_and_one_answer_are_each_their_own_task(faulty: &str) {
    let desk = Desk::with(faulty);
    let source = fs::read_to_string(&desk.file).unwrap();
    let (index, code) = source.lines().enumerate().find(|it| it.1.contains("CRASH")).unwrap();
    let error = desk.check("crash", &["--puzzle", "rook"]).out;
    let line = index + 1;
    let quoted = format!("Mend the error on line {line}.\n{line:3}  {}", &code.trim()[..10]);
    assert!(error.contains(&quoted), "{error}");
    let hang = desk.check("loop", &["--puzzle", "rook", "--timeout", "0.3"]).out;
    assert!(hang.contains("Make the loop end.") && hang.contains("Hint: Each round"), "{hang}");

    fs::remove_file(&desk.file).unwrap();
    desk.rayboard().arg("new").arg(&desk.file).args(["--puzzle", "rook"]).assert().success();
    let starter = Run::of(desk.rayboard().arg("check").arg(&desk.file)).out;
    let task =
        "\n·✗····· Count a pawn that is in line with the rook.\nIt answers 0 on every board.";
    assert!(starter.contains(task), "{starter}");
}

/// Each starter is wrong, and right once the body from `bodies.txt` replaces its placeholder.
fn starters_can_be_filled_in(faulty: &str) {
    let extension = faulty.split('.').nth(1).unwrap();
    for (puzzle, printed) in [("rook", "0\n"), ("duel", "neither\n"), ("queens", "[]\n")] {
        let (placeholder, body) = include_str!("../cases/solutions/bodies.txt")
            .split("\n=== ")
            .skip(1)
            .find_map(|block| {
                let (extensions, rest) = block.split_once(&format!(" {puzzle} "))?;
                extensions.split(' ').any(|it| it == extension).then(|| rest.split_once('\n'))?
            })
            .unwrap();
        let desk = Desk::writing(&format!("mine.{extension}"), "");
        fs::remove_file(&desk.file).unwrap();
        desk.rayboard().arg("new").arg(&desk.file).args(["--puzzle", puzzle]).assert().success();
        assert_eq!(desk.verdict("", &[])["verdict"], "wrong", "{puzzle}");

        let starter = fs::read_to_string(&desk.file).unwrap();
        let (before, after) = starter.rsplit_once(placeholder).unwrap();
        fs::write(&desk.file, [before, body, after].concat()).unwrap();
        let report = desk.verdict("", &[]);
        assert!(report["verdict"] == "pass" && report["warnings"].is_null(), "{report}");
        fs::write(&desk.file, starter).unwrap();
        if cfg!(unix) {
            assert_eq!(run_on_its_own(&desk, extension), printed);
        }
    }
}

/// What the starter prints without rayboard: its placeholder's answer to its example.
fn run_on_its_own(desk: &Desk, extension: &str) -> String {
    let script = match extension {
        "py" => "python3 mine.py",
        "js" => "node mine.js",
        "ts" => "tsc --target es2022 --strict false mine.ts && node mine.js",
        "cpp" => "c++ mine.cpp -o mine && ./mine",
        "java" => "javac mine.java && java Solution",
        "rs" => "rustc mine.rs && ./mine",
        _ => "go run mine.go",
    };
    let mut shell = assert_cmd::Command::new("sh");
    let run = Run::of(shell.args(["-c", script]).current_dir(desk.folder()));
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

/// The least that every run of the tests shows of a language.
fn only_the_wrong_answers_fail(faulty: &str) {
    let report = Desk::with(faulty).verdict("rank", &["--puzzle", "duel"]);
    let passed: Vec<_> =
        report["kinds"].as_array().unwrap().iter().map(|it| &it["passed"]).collect();
    assert_eq!(passed, [0, 448, 560, 2576], "{report}");
    assert_eq!(report["causes"][0]["id"], "misses-direction", "{report}");
}

macro_rules! language {
    ($name:ident, $tool:literal, $faulty:literal, $right:expr) => {
        mod $name {
            #[test]
            fn only_the_wrong_answers_fail() {
                if super::has($tool) {
                    super::only_the_wrong_answers_fail($faulty);
                }
            }

            #[test]
            #[ignore = "the long matrix"]
            fn right_ones_pass() {
                if super::has($tool) {
                    super::right_ones_pass($faulty, &$right);
                }
            }

            #[test]
            #[ignore = "the long matrix"]
            fn prints_and_kept_state_are_noticed() {
                if super::has($tool) {
                    super::prints_and_kept_state_are_noticed($faulty);
                }
            }

            #[test]
            #[ignore = "the long matrix"]
            fn starters_can_be_filled_in() {
                if super::has($tool) {
                    super::starters_can_be_filled_in($faulty);
                }
            }

            #[test]
            #[ignore = "the long matrix"]
            fn an_error_a_hang_and_one_answer_are_each_their_own_task() {
                if super::has($tool) {
                    super::an_error_a_hang_and_one_answer_are_each_their_own_task($faulty);
                }
            }

            #[test]
            #[ignore = "the long matrix"]
            fn faults_get_a_verdict() {
                if super::has($tool) {
                    super::faults_get_a_verdict($faulty);
                }
            }
        }
    };
}

language!(python, "python3", "faulty/all.py", ["leetcode.py", "with_tests.py"]);
language!(javascript, "node", "faulty/all.js", ["sloppy.js", "module.js"]);
language!(typescript, "tsc", "faulty/all.ts", ["module.ts"]);
language!(go, "go", "faulty/all.go", ["wrapped.go"]);
language!(cpp, "c++", "faulty/all.cpp", ["with_main.cpp"]);
language!(java, "javac", "faulty/all.java", ["Packaged.java", "Bare.java"]);
language!(rust, "rustc", "faulty/all.rs.txt", ["with_main.rs.txt"]);

#[test]
#[ignore = "shrinks a full board"]
fn a_crowded_failure_shrinks_to_a_board_with_no_piece_to_spare() {
    if !has("python3") {
        return;
    }
    let right = fs::read_to_string("tests/cases/solutions/right/leetcode.py").unwrap();
    // The first case with a full top row has far more than 21 queens.
    let bug = "if len(queens) > 20 and all([0, x] in queens for x in range(8)): return []";
    let source = right.replace("while queens:", &format!("{bug}\n        while queens:"));
    assert_eq!(pieces(&Desk::writing("crowd.py", &source).verdict("", &[])), 21);
}
