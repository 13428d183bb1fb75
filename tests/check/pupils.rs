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

    files[1] = ("c/cy.py", RIGHT);
    files.remove(3);
    for (solution, row) in [
        ("def rook_bishop_attack(a, b)", "c/ann/solution.py unusable"),
        ("def rook_bishop_atack(a, b): pass", "c/ann/solution.py unusable"),
    ] {
        files[2].1 = solution;
        let wanted = [row, "c/bo/test.py pass", "c/cy.py pass"];
        assert_eq!(rows(&files), (wanted.map(String::from).into(), 2));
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
        ("c/Cy_3_assignsubmission_file_/README.md", ""),
        ("c/Da/README.md", ""),
        ("c/Da/LICENSE", ""),
        ("c/Ed/a.py", RIGHT),
        ("c/di_4_text.html", ""),
    ]);
    let run = desk.check_class("c --csv");
    let rows = records(&run.out);
    let wanted =
        ["", "A pasted answer", "A notebook", "only LICENSE and README.md", "", "A pasted answer"];
    assert_eq!((rows.len(), run.status), (wanted.len(), 0), "{}", run.out);
    assert!(rows.iter().zip(wanted).all(|(row, words)| row[6].contains(words)), "{}", run.out);
}

#[test]
fn nobody_vanishes_however_few_have_a_solution() {
    let files = [
        ("c/export/ann/a.py", RIGHT),
        ("c/export/bo/a.py", RIGHT),
        ("c/export/cy/a.zip", ""),
        ("c/export/di/a.ipynb", ""),
        ("c/export/ed/a.py", "def attack(a, b): pass"),
    ];
    let verdicts = ["pass", "pass", "skipped", "skipped", "unusable"];
    let wanted: Vec<_> =
        files.iter().zip(verdicts).map(|(it, is)| format!("{} {is}", it.0)).collect();
    if has("python3") {
        assert_eq!(rows(&files), (wanted.clone(), 2));
        assert_eq!(rows(&files[2..]), (wanted[2..].into(), 2));
        // With one solution, the export may be one pupil's project.
        let desk = Desk::holding(&[&files[1..], &[("c/export/flo/essay.pdf", "")]].concat());
        let table = desk.check_class("c").out.replace('\\', "/");
        assert!(
            table.contains("Also here: ed/a.py, flo\n") && table.contains("3 hand-ins"),
            "{table}"
        );
    }
}

#[test]
fn a_misnamed_function_has_its_row_whatever_its_file_is_called() {
    for name in ["c/main.py", "c/test.py", "c/test/bo.py", "c/setup/bo.py"] {
        if has("python3") {
            let files = [("c/ann.py", RIGHT), ("c/bo.py", RIGHT), (name, "def attack(): pass")];
            let (rows, status) = rows(&files);
            assert_eq!((&rows[2..], status), (&[format!("{name} unusable")][..], 2));
        }
    }
}

#[test]
fn a_pupils_folder_passes_alone_and_in_its_class_also_beside_other_work() {
    if !has("python3") {
        return;
    }
    let solution = format!("import gaps, steps.one\n{RIGHT}");
    let mut files = vec![
        ("c/ann/solution.py", &*solution),
        ("c/ann/gaps.py", ""),
        ("c/ann/steps/one.py", ""),
        ("c/ann/test_s.py", TEST),
        ("c/ann/SolutionTests.py", TEST),
        ("c/ann/main.py", TEST),
        ("c/bo/a.py", RIGHT),
    ];
    for _ in 0..2 {
        let desk = Desk::holding(&files);
        for named in ["c/ann", "c"] {
            let run = desk.check_class(&format!("{named} --json"));
            let is_clean = run.out.contains("solution.py") && !run.out.contains("warnings");
            assert!(run.status == 0 && is_clean, "{}", run.out);
        }
        files.push(("c/ann/notes.pdf", ""));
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
    let desk = Desk::holding(&[
        ("c/A&B/a.py", &wrong),
        ("c/王芳_71_assignsubmission_file_/a.py", RIGHT),
        ("c/zed/a.zip", ""),
    ])
    .searching();
    let write = || desk.check_class("c --timeout 20 --output c/feedback.html");
    let read = || fs::read_to_string(desk.folder().join("c/feedback.html")).unwrap();
    assert_eq!((write().status, write().status), (1, 1));
    let file = read();
    let [_, class, first, zed, right] = file.split("<section>").collect::<Vec<_>>()[..] else {
        panic!("{file}")
    };
    assert!(class.contains("3 hand-ins: 1 right, 1 near, 1 not run"), "{class}");
    for part in [
        "<thead><tr><td><header><h1>A&amp;B</h1>",
        "Your next task: Answer \"bishop\"",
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
    assert!(right.contains("<h1>王芳</h1>"), "{right}");

    let edited = file.replace("It passes", "It passes. Well done");
    fs::write(desk.folder().join("c/feedback.html"), &edited).unwrap();
    assert_eq!((write().status, read()), (1, file));
    assert_eq!(fs::read_to_string(desk.folder().join("c/feedback.kept-1.html")).unwrap(), edited);
}

#[test]
fn a_page_leaves_out_what_the_starter_gave_and_tells_who_has_not_started() {
    if !(has("python3") && has("node")) {
        return;
    }
    let desk = Desk::holding(&[("c/cy.js", "const numRookCaptures = () => 1")]);
    desk.rayboard().args(["new", "c/ann.py", "--puzzle", "rook"]).assert().success();
    let starter = fs::read_to_string(desk.folder().join("c/ann.py")).unwrap();
    let begun = starter.replace("return 0", "return 4").replace("print(Sol", "print(1, Sol");
    fs::write(desk.folder().join("c/bo.py"), begun).unwrap();
    desk.check_class("c --timeout 20 --output pages.html");
    let file = fs::read_to_string(desk.folder().join("pages.html")).unwrap();
    let [_, class, ann, bo, _] = file.split("<section>").collect::<Vec<_>>()[..] else { panic!() };
    let counts = "2 with one answer for every board, 1 not started";
    assert!(class.contains(counts) && class.contains("in Python alone"), "{class}");
    assert!(ann.contains("return 0") && !ann.contains("An example") && !ann.contains("LeetCode"));
    assert!(bo.contains("An example") && !bo.contains("LeetCode"), "{bo}");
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
