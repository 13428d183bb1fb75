//! Checking a whole class.

use std::fs;

use serde_json::Value;

use crate::causes::python_with;
use crate::desk::{Desk, has};
use crate::support::Run;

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
#[ignore = "checks 40 files"]
fn every_file_gets_a_row_in_the_order_given_and_the_worst_status_counts() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("right.py", RIGHT);
    let class = class(&desk);
    let names: Vec<_> = class.iter().map(|file| file.0.as_str()).collect();
    let check = |args: &[&str]| Run::of(desk.rayboard().args(["check", "--trust"]).args(args));

    let table = check(&names);
    let rows: Vec<_> = table.out.lines().collect();
    assert_eq!(table.status, 2, "{}", table.out);
    assert_eq!(rows[0].split_whitespace().collect::<Vec<_>>()[2..], ["right", "duel"]);
    assert_eq!(
        rows[21].replace(" (not confined)", ""),
        "20 hand-ins: 13 right, 6 wrong, 1 not run"
    );
    let others = "They solve different puzzles: 14 duel, 4 queens (pupil15; pupil10; pupil5; pupil0), 1 rook (pupil7)";
    assert_eq!(rows[23], others);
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
fn a_folder_is_checked_at_any_depth_and_grouped_by_next_task() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("notes.txt", "").searching();
    for (path, source) in [
        ("ann/week 1/a.py", python_with("swaps-pieces")),
        ("bo.py", python_with("swaps-pieces")),
        ("cy.py", RIGHT),
        ("di.py", "def rook_bishop_atack(a, b): pass"),
        (".git/hook.py", ""),
        ("node_modules/x.js", ""),
    ] {
        let path = desk.folder().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, source)).unwrap();
    }
    let run = Run::of(desk.rayboard().args(["check", ".", "--trust"]));
    let out = run.out.replace('\\', "/");
    assert!(run.status == 2 && run.err.is_empty(), "{}", run.err);
    assert!(
        out.contains(
            "duel    ✗···     Answer \"rook\" when both pieces are in one row. Look at line 3."
        ),
        "{out}"
    );
    assert!(
        out.ends_with(
            "Next for ann; bo: Answer \"rook\" when both pieces are in one row.\nPassed over: ./notes.txt\n"
        ),
        "{out}"
    );
    let empty = Run::of(desk.rayboard().arg("check").arg(&desk.scratch));
    assert!(
        empty.status == 2 && empty.err.contains("has no file that ends in .py"),
        "{}",
        empty.err
    );
}

#[test]
fn names_and_messages_stay_text_in_the_csv() {
    if !has("python3") {
        return;
    }
    let name = if cfg!(windows) { "=cmd.py" } else { "=cmd|x.py" };
    let desk =
        Desk::writing(name, "def rook_bishop_attack(a, b): raise ValueError('a, \"b\"\\n=c')");
    fs::write(desk.folder().join("b.py"), python_with("swaps-pieces")).unwrap();
    let run = Run::of(desk.rayboard().args(["check", "--trust", "--csv", name, "b.py"]));
    assert!(run.out.starts_with("file,puzzle,verdict,passed,tried,cause,message,"));
    let rows: Vec<_> =
        csv::Reader::from_reader(run.out.as_bytes()).into_records().flatten().collect();
    assert_eq!(
        rows[0].iter().take(6).collect::<Vec<_>>(),
        [&format!("'{name}"), "duel", "error", "0", "4032", ""]
    );
    assert!(rows[0][6].contains("ValueError: a, \"b\"\n'=c"), "{rows:?}");
    assert_eq!((rows.len(), &rows[1][3], &rows[1][5]), (2, "2576", "swaps-pieces"), "{rows:?}");
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_the_work_at_once_and_keeps_the_failure() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("a.py", python_with("swaps-pieces"));
    fs::write(desk.folder().join("b.py"), "def rook_bishop_attack(a, b):\n    while True: pass")
        .unwrap();
    let script =
        "(\"$0\" check a.py b.py b.py --trust --timeout 600; echo status $? >&2) | head -n 1";
    let mut shell = desk.terminal_with("sh", "", &["-c", script, crate::support::RAYBOARD]);
    shell.expect("a.py  WRONG").expect("status 1");
    assert_eq!(desk.children(), 0);
}
