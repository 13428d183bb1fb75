//! A class as a course platform exports it, and its sheet.

use std::fs;

use crate::desk::{Desk, has};
use crate::lines::one_abs;

const RIGHT: &str = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");

pub fn records(text: &str) -> Vec<Vec<String>> {
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(|cell| cell.replace('\\', "/")).collect()).collect()
}

#[test]
fn every_pupil_has_a_row_and_a_standing() {
    if !has("python3") {
        return;
    }
    let desk = Desk::holding(&[
        ("c/Ana López/a.py", RIGHT),
        ("c/Bo, Jr/a.py", &one_abs("", "pass")),
        ("c/Cy/a.py", "def rook_bishop_attack(a, b): return 'neither'"),
        ("c/Di/a.py", "def rook_bishop_attack(a, b): return -ord(a[0])"),
        ("c/Ed/a.py", "def rook_bishop_attack(a, b)"),
        ("c/Fa/a.ipynb", ""),
        ("c/Gu/a.py.txt", ""),
        ("c/Hi/a.zip", ""),
        ("c/Io/solution", ""),
        ("c/Jo/.DS_Store", ""),
        ("c/README.md", ""),
        ("c/__MACOSX/._a.py", ""),
        ("c/王芳/", ""),
    ])
    .searching();
    let run = desk.check_class("c --timeout 30 --output c/marks.csv");
    let sheet = fs::read_to_string(desk.folder().join("c/marks.csv")).unwrap();
    let heading = "\u{feff}file,puzzle,verdict,passed,tried,cause,message,standing,lines,wrong_kinds,position,expected,got,name,task\n";
    assert!(run.status == 2 && sheet.starts_with(heading), "{sheet}");
    let rows = records(&sheet);
    let gist: Vec<_> = rows.iter().map(|row| format!("{} {} {}", row[0], row[2], row[7])).collect();
    assert_eq!(
        gist,
        [
            "c/Ana López/a.py pass right",
            "c/Bo, Jr/a.py wrong near",
            "c/Cy/a.py wrong one-answer",
            "c/Di/a.py wrong wrong",
            "c/Ed/a.py unusable not-run",
            "c/Fa/a.ipynb skipped not-run",
            "c/Gu/a.py.txt skipped not-run",
            "c/Hi/a.zip skipped not-run",
            "c/Io/solution skipped not-run",
            "c/Jo skipped not-run",
            "c/README.md skipped not-run",
            "c/王芳 skipped not-run",
        ]
    );
    assert_eq!(rows[1][8..13], ["6", "diagonal", "duel: Be6 Rc4", "bishop", "neither"]);
    assert_eq!(crate::support::run(&["solve", &rows[1][10]]).out, "bishop\n");
    assert_eq!((&*rows[3][12], &*rows[6][6]), ("'-67", "Rename it to a.py."));
    let table = run.out.replace('\\', "/");
    for part in [
        "12 hand-ins: 1 right, 1 near, 1 with one answer for every board, 1 wrong, 8 not run",
        "Right: Ana López\nNear: Bo, Jr\n",
        "\nNext for Bo, Jr: Answer \"bishop\"",
        "\nNext for Cy; Di: Answer \"rook\"",
        "Passed over: c/Fa/a.ipynb; c/Gu/a.py.txt; c/Hi/a.zip; c/Io/solution; c/Jo; c/README.md; c/王芳\n",
    ] {
        assert!(table.contains(part), "{part}{table}");
    }
}

#[test]
fn a_folder_without_a_solution_costs_only_its_own_row() {
    if has("python3") {
        let desk = Desk::holding(&[("c/ana/a.py", RIGHT), ("c/cy/", ""), ("c/ben/a.py", RIGHT)]);
        let run = desk.check_class("c/ana c/cy c/ben --csv");
        let verdicts: Vec<_> = records(&run.out).iter().map(|row| row[2].clone()).collect();
        assert!(verdicts == ["pass", "skipped", "pass"] && run.status == 2, "{}", run.out);
        // Inside a folder, what is passed over changes neither the status nor the JSON.
        let run = desk.check_class("c --json");
        assert!(
            run.status == 0 && run.out.lines().count() == 2 && run.err.contains("cy"),
            "{}",
            run.err
        );
    }
}

#[test]
fn whatever_is_in_the_sheets_way_is_kept_whole() {
    if !has("python3") {
        return;
    }
    let desk = Desk::holding(&[
        ("c/a.py", RIGHT),
        ("c/b.py.txt", "work"),
        ("c/m.csv", "old"),
        ("d.py", "work"),
        ("book.xlsx", "work"),
    ]);
    let read = |name| fs::read_to_string(desk.folder().join(name)).unwrap();
    for (args, words) in [
        ("c --output c/a.py", "writes a .csv"),
        ("c --output c/b.py.txt", "writes a .csv"),
        ("c --output d.py", "writes a .csv"),
        ("c --output book.xlsx", "writes a .csv"),
        ("c --output gone/m.csv", "its folder does not exist"),
    ] {
        let run = desk.check_class(args);
        assert!(run.status == 2 && run.err.contains(words), "{args}: {}", run.err);
    }
    assert_eq!(
        ["c/a.py", "c/b.py.txt", "c/m.csv", "d.py"].map(read),
        [RIGHT, "work", "old", "work"]
    );
    assert_eq!(read("book.xlsx"), "work");
    let write_sheet = || desk.check_class("c --output c/m.csv");
    let copies = || fs::read_dir(desk.folder().join("c")).unwrap().count() - 3;
    assert!(write_sheet().err.contains("m.kept-1.csv"));
    let sheet = read("c/m.csv");
    assert_eq!((&*read("c/m.kept-1.csv"), records(&sheet).len()), ("old", 2));
    assert!(!write_sheet().err.contains("kept") && copies() == 1);
    // The teacher has typed into an empty cell.
    let edited = sheet.replacen(",,", ",Well done,", 1);
    fs::write(desk.folder().join("c/m.csv"), &edited).unwrap();
    assert_eq!((write_sheet().status, copies()), (0, 2));
    assert_eq!(["c/m.csv", "c/m.kept-2.csv"].map(read), [sheet, edited]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_finished_rows_and_spares_the_old_sheet() {
    if !has("python3") {
        return;
    }
    let hangs = "def rook_bishop_attack(a, b):\n    while True: pass";
    let desk = Desk::holding(&[("a.py", hangs), ("b.py", RIGHT), ("m.csv", "")]);
    let args = ["check", "--trust", "a.py", "b.py", "--timeout", "600", "--output", "m.csv"];
    let mut terminal = desk.terminal("", &args);
    assert_eq!(terminal.expect("b.py  PASS").send("\x03").exit_status(), 130);
    assert!(
        terminal.shows("b.py  PASS") && terminal.shows("the list is incomplete"),
        "{}",
        terminal.text()
    );
    assert_eq!(fs::read_to_string(desk.folder().join("m.csv")).unwrap(), "");
    assert_eq!((desk.children(), fs::read_dir(&desk.scratch).unwrap().count()), (0, 0));
}
