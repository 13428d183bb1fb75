//! Checking a whole class.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, has};
use crate::support::{Run, eventually};

const RIGHT: &str = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");

/// Twenty files in an order that is not the alphabet's, each with its verdict.
fn class(desk: &Desk) -> Vec<(String, &'static str)> {
    let each = (0..20).rev().map(|number| {
        let (extension, source, verdict) = match number {
            18 => ("py", "def rook_bishop_attack(a, b):\n    while True: pass", "timeout"),
            13 => ("rs", "fn rook_bishop_attack(a: String) { oops }", "unusable"),
            7 => ("py", "def numRookCaptures(board): return board[8]", "error"),
            _ if number % 5 == 0 => {
                ("py", "def queensAttacktheKing(queens, king): return queens", "wrong")
            }
            _ => ("py", RIGHT, "pass"),
        };
        let name = format!("pupil{number}.{extension}");
        fs::write(desk.folder().join(&name), source).unwrap();
        (name, verdict)
    });
    each.collect()
}

#[test]
fn every_file_gets_a_row_in_the_order_given_and_the_worst_status_counts() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("right.py", RIGHT);
    let class = class(&desk);
    let names: Vec<_> = class.iter().map(|file| file.0.as_str()).collect();
    let check = |args: &[&str]| Run::of(desk.rayboard().arg("check").args(args));

    let table = check(&names);
    let rows: Vec<_> = table.out.lines().collect();
    assert_eq!((table.status, rows.len()), (2, 21), "{}", table.out);
    assert_eq!(rows[20], "20 files: 13 pass, 1 error, 1 timeout, 4 wrong, 1 unusable");
    let json = check(&[&names[..], &["--json"]].concat());
    let objects: Vec<Value> =
        json.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((json.status, objects.len()), (2, 20));
    for (((name, verdict), row), object) in class.iter().zip(rows).zip(objects) {
        assert!(row.split_whitespace().take(2).eq([name, &verdict.to_uppercase()]), "{row}");
        assert!(object["file"] == **name && object["verdict"] == *verdict, "{object}");
        assert_eq!(object["message"].is_string(), *verdict != "pass", "{object}");
    }

    assert_eq!(check(&["right.py", "pupil1.py"]).status, 0);
    assert_eq!(check(&["pupil0.py", "right.py"]).status, 1);
    let alone = check(&["pupil13.rs", "--json"]);
    assert!(alone.status == 2 && alone.out.contains(r#""verdict":"unusable""#), "{}", alone.out);
}

#[test]
fn ctrl_c_among_many_files_leaves_nothing_running() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("right.py", RIGHT);
    let class = class(&desk);
    let names = class.iter().map(|file| file.0.as_str());
    let args: Vec<_> = ["check", "--timeout", "600"].into_iter().chain(names).collect();
    let mut terminal = desk.terminal("", &args);
    terminal.expect("pupil19.py  PASS").expect("of 20 files");
    eventually("the endless solution", || desk.children() > 0);
    assert_eq!(terminal.send("\x03").exit_status(), 130);
    assert_eq!((desk.children(), fs::read_dir(&desk.scratch).unwrap().count()), (0, 0));
}
