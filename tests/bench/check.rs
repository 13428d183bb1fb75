//! `check` on a right solution, and on a class.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::row;
use crate::shell::{memory, python, time};
use crate::support::RAYBOARD;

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

/// The time and the peak memory for a folder of so many right solutions, with their pages.
fn class(size: usize) -> (f64, f64) {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..size {
        fs::copy(SOLUTION, folder.path().join(format!("{number}.py"))).unwrap();
    }
    let (mut command, pages) = (check(folder.path()), folder.path().join("feedback.html"));
    command.arg("--output").arg(&pages);
    let started = Instant::now();
    let (peak, seconds) = (memory(command), started.elapsed().as_secs_f64());
    assert_eq!(fs::read_to_string(pages).unwrap().matches("It passes").count(), size);
    (seconds, peak)
}

pub fn measure() {
    if python("").is_none() {
        return eprintln!("No python3, so `check` is not measured");
    }
    let (right, report) = timed(Path::new(SOLUTION));
    assert_eq!(report["verdict"], "pass");
    row("`check`, cases a second", "", report["cases"].as_f64().unwrap() / right, None);

    let (few, many) = (class(20), class(200));
    row("`check`, 200 files beside 20", " s", many.0, Some(few.0));
    row("`check`, their peak memory", " MB", many.1, Some(few.1));
}
