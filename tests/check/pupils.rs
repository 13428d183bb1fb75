//! Pupils, as course platforms export their work, and the pages to hand back.

use std::fs;

use crate::desk::{Desk, has};
use crate::lines::one_abs;
use crate::neighbours::RIGHT;
use crate::sheet::records;

const TEST: &str = "from solution import rook_bishop_attack\nassert rook_bishop_attack('A1', 'A2')";

/// Each row's file and verdict, and the exit status.
fn rows(files: &[(&str, &str)]) -> (Vec<String>, i32) {
    let run = Desk::holding(files).check_class("c --csv");
    (records(&run.out).iter().map(|row| format!("{} {}", row[0], row[2])).collect(), run.status)
}

#[test]
fn a_repository_gets_a_row_for_its_solution_alone() {
    if !has("python3") {
        return;
    }
    let mut files = vec![
        ("c/ann/README.md", ""),
        ("c/ann/helper.py", "def gap(a, b): pass"),
        ("c/ann/solution.py", RIGHT),
        ("c/ann/tests/__init__.py", ""),
        ("c/ann/tests/test_solution.py", TEST),
        ("c/ann/tests/a.test.js", "const rookBishopAttack = require('../a')"),
        // This pupil's folder is a virtual environment.
        ("c/bo/pyvenv.cfg", ""),
        ("c/bo/lib/python3/site-packages/copy.py", RIGHT),
        ("c/bo/test.py", RIGHT),
    ];
    assert_eq!(
        rows(&files),
        (vec!["c/ann/solution.py pass".into(), "c/bo/test.py pass".into()], 0)
    );

    files.truncate(5);
    for (solution, row) in [
        ("def rook_bishop_attack(a, b)", "c/ann/solution.py unusable"),
        ("def rook_bishop_atack(a, b): pass", "c/ann unusable"),
    ] {
        files[2].1 = solution;
        assert_eq!(rows(&files), (vec![row.into()], 2));
    }
}

#[test]
fn a_pupil_without_a_solution_gets_one_row_that_says_what_to_do() {
    if !has("python3") {
        return;
    }
    let desk = Desk::holding(&[
        ("c/Ann_1_assignsubmission_file_/a.py", RIGHT),
        ("c/Ann_1_assignsubmission_onlinetext_/onlinetext.html", ""),
        ("c/Bo_2_assignsubmission_onlinetext_/onlinetext.html", ""),
        ("c/Cy_3_assignsubmission_file_/a.ipynb", ""),
        ("c/Cy_3_assignsubmission_file_/notes.pdf", ""),
        ("c/di_4_text.html", ""),
    ]);
    let run = desk.check_class("c --csv");
    let rows = records(&run.out);
    let wanted =
        ["", "A pasted answer", "only a.ipynb and notes.pdf. A notebook", "A pasted answer"];
    assert_eq!((rows.len(), run.status), (wanted.len(), 0), "{}", run.out);
    assert!(rows.iter().zip(wanted).all(|(row, words)| row[6].contains(words)), "{}", run.out);
}

#[test]
fn nobody_vanishes_from_a_folder_of_several_pupils() {
    if has("python3") {
        let (rows, status) = rows(&[
            ("c/monday/ann/a.py", RIGHT),
            ("c/monday/ann/README.md", ""),
            ("c/monday/bo.py", RIGHT),
            ("c/monday/cy.py", RIGHT),
            ("c/monday/di/a.zip", ""),
            ("c/monday/ed.py", "pass"),
        ]);
        let wanted =
            ["ann/a.py pass", "bo.py pass", "cy.py pass", "di/a.zip skipped", "ed.py skipped"];
        assert_eq!((rows, status), (wanted.map(|row| format!("c/monday/{row}")).into(), 0));
    }
}

/// Only an unprivileged user is kept out of a folder, so this has a path that is too long to open.
#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_cannot_be_read_gets_one_row() {
    if has("python3") {
        let desk = Desk::holding(&[("c/a.py", RIGHT), ("c/bo/", "")]);
        let script =
            format!("for n in $(seq 17); do mkdir {0} && cd -P {0}; done", "x".repeat(250));
        let mut shell = assert_cmd::Command::new("bash");
        shell.args(["-c", &script]).current_dir(desk.folder().join("c/bo")).assert().success();
        let rows = records(&desk.check_class("c --csv").out);
        assert!(rows.len() == 2 && rows[1][6].starts_with("cannot read c/bo/"), "{rows:?}");
    }
}

#[test]
fn each_pupil_has_a_page_of_their_own_on_which_their_text_stays_text() {
    if !has("python3") {
        return;
    }
    let wrong = one_abs("# <script>alert(1)</script> & 棋", "print('</pre><b>')");
    let desk =
        Desk::holding(&[("c/A&B/a.py", &wrong), ("c/王芳/a.py", RIGHT), ("c/zed/a.zip", "")]);
    let write = || desk.check_class("c --timeout 20 --output c/feedback.html");
    let read = || fs::read_to_string(desk.folder().join("c/feedback.html")).unwrap();
    assert_eq!((write().status, write().status), (1, 1));
    let file = read();
    let [_, class, first, zed, right] = file.split("<section>").collect::<Vec<_>>()[..] else {
        panic!("{file}")
    };
    assert!(class.contains("3 hand-ins: 1 right, 1 near, 1 not run"), "{class}");
    for part in [
        "A&amp;B",
        "Your next task: the same diagonal",
        "<svg ",
        "the answer is <b>bishop</b>",
        "<div class=named><i>► 6</i>",
        "&lt;script&gt;alert(1)&lt;/script&gt; &amp; 棋",
        "&lt;/pre&gt;&lt;b&gt;",
    ] {
        assert!(first.contains(part), "{part}: {first}");
    }
    assert!(!(file.contains("<script") || first.contains("王芳") || right.contains("A&amp;B")));
    assert!(zed.contains("Unpack it") && right.contains("It passes"), "{file}");

    let edited = file.replace("It passes", "It passes. Well done");
    fs::write(desk.folder().join("c/feedback.html"), &edited).unwrap();
    assert_eq!((write().status, read()), (2, edited));
}

#[test]
#[ignore = "waits until its pace is judged"]
fn a_right_but_slow_file_says_how_far_it_got() {
    if has("python3") {
        let slow = format!(
            "{RIGHT}import time\nright = rook_bishop_attack\n\
             def rook_bishop_attack(a, b): return time.sleep(0.5) or right(a, b)"
        );
        let desk = Desk::holding(&[("c/a.py", &slow), ("c/b.py", RIGHT)]);
        let run = desk.check_class("c --csv");
        let row = &records(&run.out)[0];
        assert_eq!((&*row[2], &*row[7], run.status), ("timeout", "not-run", 1));
        assert!(row[6].contains(&format!("first {} of 4,032", row[4])) && row[6].contains("alone"));
    }
}
