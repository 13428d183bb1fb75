//! `check` on a right solution, a wrong one, and a class.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::shell::{memory, python, time};
use crate::support::{RAYBOARD, Terminal};
use crate::{median, row};

const SOLUTION: &str = "tests/bench/solution.py";

fn check(path: &Path) -> Command {
    let mut command = Command::new(RAYBOARD);
    command.args(["check", "--json", "--trust"]).arg(path);
    command
}

/// The median time of a whole check, and its report.
fn timed(file: &Path) -> (f64, Value) {
    let (seconds, report) = time(9, || check(file));
    (seconds, serde_json::from_slice(&report).unwrap())
}

/// The time and the peak memory for a folder of so many right solutions.
fn class(size: usize) -> (f64, f64) {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..size {
        fs::copy(SOLUTION, folder.path().join(format!("{number}.py"))).unwrap();
    }
    let (seconds, reports) = time(1, || check(folder.path()));
    assert_eq!(String::from_utf8_lossy(&reports).matches(r#""pass""#).count(), size);
    (seconds, memory(check(folder.path())))
}

pub fn measure() {
    if python("").is_none() {
        return eprintln!("No python3, so `check` is not measured");
    }
    let folder = tempfile::tempdir().unwrap();
    let (right, report) = timed(Path::new(SOLUTION));
    assert_eq!(report["verdict"], "pass");
    row("`check`, cases a second", "", report["cases"].as_f64().unwrap() / right, None);

    // Four loops in 32 lines, of which the first stops before row 0.
    let samples = include_str!("../cases/solutions/mistakes.txt");
    let sample = samples.split("\n=== ").nth(1).and_then(|it| it.split_once('\n')).unwrap().1;
    let [wrong, mended] = ["wrong.py", "mended.py"].map(|name| folder.path().join(name));
    fs::write(&wrong, sample).unwrap();
    fs::write(&mended, sample.replace("row - 1, 0, -1", "row - 1, -1, -1")).unwrap();
    let ((failing, report), (passing, _)) = (timed(&wrong), timed(&mended));
    assert!(report["causes"][0]["id"] == "misses-edge" && report["lines"][0] == 8, "{report}");
    row("`check`, a wrong file to its line, beside a right one", " s", failing, Some(passing));

    let on_screen = median((0..9).map(|_| {
        let mut board = Terminal::board(folder.path(), &["--fresh", "--solution", "wrong.py"]);
        let time = board.expect("This is the simplest failing board").started.elapsed();
        board.send("\x03").exit_status();
        time.as_secs_f64()
    }));
    row("The same file, to its failing board on screen", " s", on_screen, None);

    let (few, many) = (class(20), class(200));
    row("`check`, 200 files beside 20", " s", many.0, Some(few.0));
    row("`check`, their peak memory", " MB", many.1, Some(few.1));
}
