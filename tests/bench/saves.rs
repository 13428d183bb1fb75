//! From a save to the screen.

use std::fs;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::shell::{python, time};
use crate::support::{RAYBOARD, Terminal};
use crate::{median, row};

const TIMEOUT: f64 = 2.0;

/// Added to the right solution, this has it return the time that it takes for all the cases.
const TIMER: &str = "
import time
right = Solution().numRookCaptures
boards = [[list(case[at:at + 8]) for at in range(0, 64, 8)] for case in open('cases-0.txt')]
start = time.perf_counter()
for board in boards: right(board)
taken = time.perf_counter() - start
if len(boards) > 1: Solution.numRookCaptures = lambda *_: taken
";

/// The same rook solution for C++, Java and JavaScript. It misses row 0 unless `TOP` is 0.
const BODY: &str = "{
    int row = 0, column = 0, count = 0;
    for (int y = 0; y < 8; y++) for (int x = 0; x < 8; x++) if (board[y][x] == 'R') { row = y; column = x; }
    for (int down = -1; down < 2; down++) for (int right = -1; right < 2; right++) {
        if ((down == 0) == (right == 0)) continue;
        for (int y = row + down, x = column + right; y >= TOP && y < 8 && x >= 0 && x < 8; y += down, x += right) {
            if (board[y][x] == 'p') count++;
            if (board[y][x] != '.') break;
        }
    }
    return count;
}";

/// Saves each text in turn, and waits for each of its signs. Gives the median time to each sign, and
/// then the median of `peer`, which is taken in every round. The first save is not counted.
fn times(name: &str, rounds: usize, saves: &[(&str, &[&str])], peer: &dyn Fn() -> f64) -> Vec<f64> {
    let home = tempfile::tempdir().unwrap();
    let (file, last) = (home.path().join(name), saves[saves.len() - 1]);
    fs::write(&file, last.0).unwrap();
    let mut board = Terminal::board(home.path(), &["--fresh", "--solution", name]);
    board.expect(last.1[0]).wait_until_idle();
    let mut round = || {
        let mut taken = Vec::new();
        for (text, signs) in saves {
            let start = Instant::now();
            fs::write(&file, text).unwrap();
            taken.extend(
                signs.iter().map(|sign| (board.expect(sign).last_byte - start).as_secs_f64()),
            );
            board.wait_until_idle();
        }
        taken.push(peer());
        taken
    };
    let all: Vec<_> = (0..rounds).map(|_| round()).collect();
    board.send("\x03").exit_status();
    (0..all[0].len()).map(|index| median(all.iter().map(|round| round[index]))).collect()
}

fn own_work(right: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("timer.py");
    fs::write(&file, format!("{right}{TIMER}")).unwrap();
    let report = Command::new(RAYBOARD).args(["check", "--json"]).arg(&file).output().unwrap();
    serde_json::from_slice::<Value>(&report.stdout).unwrap()["got"].as_f64().unwrap()
}

fn measure_python() {
    // Four loops in 32 lines, of which the first stops before row 0.
    let samples = include_str!("../cases/solutions/mistakes.txt");
    let wrong = samples.split("\n=== ").nth(1).and_then(|it| it.split_once('\n')).unwrap().1;
    let right = &wrong.replace("row - 1, 0, -1", "row - 1, -1, -1");
    let twice = &wrong.replace("col + 1, 8", "col + 1, 7");
    let saves = [
        (wrong, &[" Fail ", "change on line 8"][..]),
        (right, &[" Pass "]),
        (twice, &["gets this board right"]),
        (right, &[" Pass "]),
    ];
    let taken = times("a.py", 15, &saves, &|| own_work(right));
    let own = Some(taken[5]);
    row("Python, to the failing board", " s", taken[0], own);
    row("Python, to a pass", " s", taken[2], own);
    row("Python, to the line", " s", taken[1], own);
    row("The same with two mistakes, beside one", " s", taken[3], Some(taken[1]));
    let endless = right.replace("for c in range(col + 1, 8):", "c = col + 1\n        while c < 8:");
    let taken = times("a.py", 3, &[(&endless, &[" Fail "]), (right, &[" Pass "])], &|| TIMEOUT);
    row("An endless loop, to the failing board", " s", taken[0], Some(taken[2]));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "def numRookCaptures(board):\n    while True: pass")
        .unwrap();
    let mut check = Command::new(RAYBOARD);
    check.args(["check", "a.py"]).current_dir(folder.path());
    let mut whole_check = || {
        let start = Instant::now();
        assert_eq!(check.output().unwrap().status.code(), Some(1));
        start.elapsed().as_secs_f64()
    };
    let taken = median((0..3).map(|_| whole_check()));
    row("An endless loop, to the end of `check`", " s", taken, Some(TIMEOUT));
}

fn measure_other(language: &str, name: &str, source: &str, peer: &dyn Fn() -> f64) {
    let [wrong, right] = ["1", "0"].map(|top| source.replace("TOP", top));
    let taken = times(name, 5, &[(&wrong, &[" Fail "]), (&right, &[" Pass "])], peer);
    let peer = Some(taken[2]).filter(|&seconds| seconds > 0.0);
    row(&format!("{language}, to the failing board"), " s", taken[0], peer);
    row(&format!("{language}, to a pass"), " s", taken[1], peer);
}

pub fn measure() {
    if python("").is_some() {
        measure_python();
    }
    if which::which("c++").is_ok() {
        let source = format!("int numRookCaptures(vector<vector<char>>& board) {BODY}");
        let folder = tempfile::tempdir().unwrap();
        let whole =
            format!("#include <bits/stdc++.h>\nusing namespace std;\n{source}\nint main() {{}}");
        fs::write(folder.path().join("a.cpp"), whole.replace("TOP", "0")).unwrap();
        let plain = || {
            let mut compiler = Command::new("c++");
            compiler.args(["-std=c++2b", "a.cpp"]).current_dir(folder.path());
            compiler
        };
        measure_other("C++", "a.cpp", &source, &|| time(1, plain).0);
    }
    if which::which("javac").is_ok() {
        measure_other(
            "Java",
            "a.java",
            &format!("int numRookCaptures(char[][] board) {BODY}"),
            &|| 0.0,
        );
    }
    if which::which("node").is_ok() {
        let source = format!("function numRookCaptures(board) {}", BODY.replace("int ", "let "));
        measure_other("JavaScript", "a.js", &source, &|| 0.0);
    }
}
