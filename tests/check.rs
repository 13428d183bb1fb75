//! `rayboard check` on right, wrong and misbehaving solutions, through the real toolchains.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use support::{RAYBOARD, Run, Terminal, command, eventually};
use tempfile::{TempDir, tempdir};

/// Whether the toolchain is there. If not, the test says so and skips, or fails under `CI`.
fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "{tool} is missing");
    if !is_there {
        // Straight to the stream, past the harness's capture.
        let _ = writeln!(std::io::stderr(), "skipped: {tool} is not on PATH");
    }
    is_there
}

/// A solution alone in a folder with an awkward name, and a folder for temporary files.
struct Desk {
    home: TempDir,
    file: PathBuf,
    scratch: PathBuf,
}

impl Desk {
    fn with(sample: &str) -> Self {
        let name = Path::new(sample.trim_end_matches(".txt")).file_name().unwrap();
        Self::writing(
            name.to_str().unwrap(),
            &fs::read_to_string(format!("tests/cases/solutions/{sample}")).unwrap(),
        )
    }

    fn writing(name: &str, source: &str) -> Self {
        let home = tempdir().unwrap();
        let (folder, scratch) =
            (home.path().join("it's \"my\" $dir @PUZZLE@"), home.path().join("tmp"));
        fs::create_dir(&folder).and_then(|()| fs::create_dir(&scratch)).unwrap();
        fs::write(folder.join(name), source).unwrap();
        Self { file: folder.join(name), home, scratch }
    }

    fn check(&self, bug: &str, args: &[&str]) -> Run {
        let mut command = assert_cmd::Command::new(RAYBOARD);
        let run = Run::of(
            command
                .arg("check")
                .arg(&self.file)
                .args(args)
                .env("BUG", bug)
                .env("TMPDIR", &self.scratch),
        );
        self.assert_clean();
        run
    }

    fn verdict(&self, bug: &str, args: &[&str]) -> Value {
        let run = self.check(bug, &[args, &["--json"]].concat());
        let report: Value =
            serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{bug}: {}", run.err));
        assert_eq!(run.status, i32::from(report["verdict"] != "pass"));
        report
    }

    fn terminal(&self, bug: &str, args: &[&str]) -> Terminal {
        let mut command = command(self.home.path(), RAYBOARD, args);
        command.cwd(self.file.parent().unwrap());
        command.env("BUG", bug);
        command.env("TMPDIR", &self.scratch);
        Terminal::start(command, 80, 24)
    }

    /// The processes that have a folder inside ours for their temporary files.
    fn children(&self) -> usize {
        let mark = format!("TMPDIR={}/", self.scratch.display());
        let environments = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| fs::read(entry.ok()?.path().join("environ")).ok());
        environments
            .filter(|environment| String::from_utf8_lossy(environment).contains(&mark))
            .count()
    }

    fn assert_clean(&self) {
        assert_eq!(self.children(), 0, "a child is left running");
        assert_eq!(fs::read_dir(&self.scratch).unwrap().count(), 0, "a temporary file is left");
        assert_eq!(
            fs::read_dir(self.file.parent().unwrap()).unwrap().count(),
            1,
            "something was written beside the file"
        );
    }
}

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
    }
    for sample in others {
        let report = Desk::with(&format!("right/{sample}")).verdict("", &[]);
        assert_eq!(report["verdict"], "pass", "{sample}: {report}");
    }
}

fn wrong_ones_are_caught_and_shrunk(faulty: &str) {
    let desk = Desk::with(faulty);
    // With each, the fewest pieces beside the rook or the king that can show the mistake.
    for (bug, puzzle, fewest, words) in [
        ("six", "queens", 1, "7 squares"),
        ("zero", "rook", 1, "missed the pawn"),
        ("swap", "rook", 1, "The solution"),
        ("blocking", "rook", 2, "the rook can take no pawn"),
        ("listed", "queens", 2, "who is hidden behind"),
        ("wrap", "queens", 1, "listed"),
        ("rank", "duel", 0, "answered neither, but the rook attacks"),
        ("divides", "duel", 0, "no rank, file or diagonal"),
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
    let printing = desk.check("print", &["--puzzle", "rook"]);
    assert!(printing.status == 1 && printing.out.contains("It printed:\n  "), "{}", printing.out);
    assert!(
        desk.check("global", &["--puzzle", "rook"]).out.contains("fails only after earlier calls")
    );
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
        ("exit", "error", ""),
        ("read", "error", "failed"),
        ("memory", "error", "memory"),
    ] {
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

macro_rules! language {
    ($name:ident, $tool:literal, $faulty:literal, $right:expr) => {
        mod $name {
            #[test]
            fn right_ones_pass() {
                if super::has($tool) {
                    super::right_ones_pass($faulty, &$right);
                }
            }

            #[test]
            fn wrong_ones_are_caught_and_shrunk() {
                if super::has($tool) {
                    super::wrong_ones_are_caught_and_shrunk($faulty);
                }
            }

            #[test]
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
language!(cpp, "c++", "faulty/all.cpp", ["with_main.cpp"]);
language!(java, "javac", "faulty/all.java", ["Packaged.java", "Bare.java"]);
language!(rust, "rustc", "faulty/all.rs.txt", ["with_main.rs.txt"]);

#[test]
fn a_crowded_failure_shrinks_to_a_board_with_no_piece_to_spare() {
    if !has("python3") {
        return;
    }
    let right = fs::read_to_string("tests/cases/solutions/right/leetcode.py").unwrap();
    let desk = Desk::writing(
        "crowd.py",
        &right.replace(
            "        while queens:",
            "        if len(queens) > 40: return []\n        while queens:",
        ),
    );
    assert_eq!(pieces(&desk.verdict("", &[])), 41);
}

#[test]
fn the_report_draws_the_board_and_keeps_the_solutions_text_harmless() {
    if !has("python3") {
        return;
    }
    insta::assert_snapshot!(
        Desk::with("faulty/all.py").check("listed", &["--puzzle", "queens", "--ascii"]).out
    );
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
fn what_cannot_be_checked_is_status_2_with_the_cause() {
    for (tool, name, source, cause) in [
        (
            "rustc",
            "a.py",
            "def solve(): pass  # numRookCaptures(board)",
            "has no function named numRookCaptures",
        ),
        ("rustc", "a.rb", "", "-- COMMAND"),
        (
            "rustc",
            "a.js",
            "function numRookCaptures() {}\nfunction rookBishopAttack() {}",
            "pick one with --puzzle",
        ),
        (
            "rustc",
            "a.rs",
            "\nfn num_rook_captures(board: Vec<Vec<char>>) -> i32 { oops }",
            "a.rs:2:",
        ),
        ("python3", "a.py", "\ndef numRookCaptures(board)\n", "(a.py:2)"),
        ("node", "a.js", "\nfunction numRookCaptures( {{", "(a.js:2)"),
        ("c++", "a.cpp", "\nint numRookCaptures(vector<vector<char>>& b) { oops }", "a.cpp:2:"),
        (
            "javac",
            "A.java",
            "class Solution {\nint numRookCaptures(char[][] b) { oops } }",
            "A.java:2:",
        ),
    ] {
        if has(tool) {
            let run = Desk::writing(name, source).check("", &[]);
            assert!(run.status == 2 && run.err.contains(cause), "{name}: {}", run.err);
            // A compiler must quote the line from the solution, and not from the driver.
            assert_eq!(run.err.contains("{ oops }"), source.contains("{ oops }"), "{}", run.err);
        }
    }
    let desk = Desk::with("right/sloppy.js");
    let run = Run::of(
        assert_cmd::Command::new(RAYBOARD).arg("check").arg(&desk.file).env("PATH", &desk.scratch),
    );
    assert_eq!(
        (run.status, run.err.as_str()),
        (2, "error: checking JavaScript needs `node`, which is not on PATH\n")
    );
}

#[test]
fn any_command_can_speak_the_line_protocol() {
    let check = |script| {
        let run = support::run(&[
            "check",
            "--puzzle",
            "duel",
            "--timeout",
            "0.2",
            "--",
            "sh",
            "-c",
            script,
        ]);
        assert_eq!(run.status, 1, "{}", run.err);
        run.out
    };
    assert!(
        check("while read case; do echo \"saw $case\" >&2; echo '\"rook\"'; done")
            .contains("saw {\"rook\":\"C3\",\"bishop\":\"F6\"}")
    );
    assert!(check("cat > /dev/null").contains("flush it; debugging goes to standard error"));
    assert!(check("yes").contains("answered y, which is not JSON"));
    assert!(check("exit 3").contains("ended without an answer"));
    if has("python3") {
        let script = "import sys, json\nfrom all import *\nfor line in sys.stdin: print(json.dumps(rook_bishop_attack(**json.loads(line))), flush=True)";
        let mut command = assert_cmd::Command::new(RAYBOARD);
        command
            .current_dir("tests/cases/solutions/faulty")
            .args(["check", "--puzzle", "duel", "--json", "--", "python3", "-B", "-c", script]);
        assert_eq!(
            serde_json::from_str::<Value>(&Run::of(&mut command).out).unwrap(),
            json!({"verdict": "pass", "puzzle": "duel", "cases": 4032})
        );
    }
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    for args in [
        &["check", "all.py", "--puzzle", "rook", "--timeout", "600"][..],
        &["--solution", "all.py"],
    ] {
        let mut terminal = desk.terminal("fork", args);
        eventually("the solution and its child", || desk.children() >= 2);
        terminal.send("\x03").exit_status();
        desk.assert_clean();
    }
}

#[test]
fn the_board_shows_the_solutions_answer_and_loads_its_smallest_failure() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let mut terminal = desk.terminal("six", &["--solution", "all.py", "--puzzle", "queens"]);
    terminal
        .expect("Yours: [[0,1],[1,0],[3,3]]")
        .send("Xgh1\rQga8\rK")
        .expect("Yours: [] (wrong)")
        .expect("! missed");
    terminal
        .send("Xc")
        .expect("This is the smallest failing board")
        .expect("It missed the queen on")
        .send("u")
        .expect("place the king");

    fs::write(&desk.file, include_str!("cases/solutions/right/with_tests.py")).unwrap();
    terminal.send("c").expect("all 4032 cases were right").send("2").expect("Yours: rook (right)");
}

#[test]
fn keys_work_while_a_solution_hangs_and_esc_cancels_its_check() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let mut terminal = desk.terminal("loop", &[]);
    terminal
        .expect("Answer: 3")
        .send("cgone.py\r")
        .expect("cannot read gone.py")
        .send("\x15all.py\r")
        .expect("Checking");
    assert!(terminal.send("kx").expect("Answer: 2").text().contains("Esc cancels"));
    terminal.send("\x1b").expect("The check is cancelled").expect("It gave no answer in 2 s");
    eventually("the end of every child", || desk.children() == 0);
}
