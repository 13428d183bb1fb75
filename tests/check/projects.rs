//! Whole projects, as pupils hand them in.

use std::fs;

use crate::desk::{Desk, has};
use crate::neighbours::RIGHT;
use crate::sheet::records;

const JAVA: &str = "package org.ex;\npublic class Solution {
    public String rookBishopAttack(String a, String b) {
        int x = Math.abs(a.charAt(0) - b.charAt(0)), y = Math.abs(a.charAt(1) - b.charAt(1));
        return x * y == 0 ? \"rook\" : x == y ? \"bishop\" : \"neither\";
    }
}";
const JUNIT: &str = "class SolutionTest {\n@Test\nvoid rookBishopAttack() { new Solution(); } }";
const SCRIPT: &str = "function rookBishopAttack(a, b) {
    const [x, y] = [0, 1].map((at) => Math.abs(a.charCodeAt(at) - b.charCodeAt(at)));
    return x * y == 0 ? 'rook' : x == y ? 'bishop' : 'neither';
}";
const CPP: &str = "string rookBishopAttack(string a, string b) {
    int x = abs(a[0] - b[0]), y = abs(a[1] - b[1]);
    return x * y == 0 ? \"rook\" : x == y ? \"bishop\" : \"neither\";
}";
const EMPTY: &str = "def rook_bishop_attack(a, b): pass";
const OTHER: &str = "def other(): pass";

/// The name, the verdict and the other files of each row, and the exit status. `each/` stands for
/// three pupils' folders.
fn rows(files: &[(&str, &str)]) -> (Vec<String>, i32) {
    let for_each = |&(path, text): &(&str, _)| match path.strip_prefix("each/") {
        Some(rest) => ["ann", "bo", "cy"].map(|name| (format!("c/{name}/{rest}"), text)).into(),
        None => vec![(format!("c/{path}"), text)],
    };
    let files: Vec<_> = files.iter().flat_map(for_each).collect();
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), *text)).collect();
    let run = Desk::holding(&files).check_class("c --csv --timeout 20");
    let gist = |row: &Vec<String>| {
        let also = row[6].split_once("Also here: ").map(|it| format!(" + {}", it.1));
        format!("{}: {}{}", row[13], row[2], also.unwrap_or_default())
    };
    (records(&run.out).iter().map(gist).collect(), run.status)
}

fn assert_rows(files: &[(&str, &str)], wanted: &[&str], status: i32) {
    let (rows, own_status) = rows(files);
    assert_eq!((rows.iter().map(String::as_str).collect(), own_status), (wanted.to_vec(), status));
}

#[test]
#[ignore = "builds many solutions"]
fn a_maven_or_a_gradle_project_is_one_hand_in() {
    if !has("javac") {
        return;
    }
    let maven = [
        ("each/pom.xml", ""),
        ("each/mvnw", ""),
        ("each/src/main/java/org/ex/Solution.java", JAVA),
        ("each/src/main/java/org/ex/Directions.java", "class Directions {}"),
        ("each/src/main/resources/", ""),
        ("each/src/test/java/org/ex/SolutionTest.java", JUNIT),
        ("each/target/classes/org/ex/Solution.class", "\0"),
    ];
    let wanted = ["ann", "bo", "cy"].map(|name| format!("{name}: pass + Directions.java"));
    assert_eq!(rows(&maven), (wanted.into(), 0));
    let gradle = [
        ("each/build.gradle", ""),
        ("each/gradlew", ""),
        ("each/gradlew.bat", ""),
        ("each/gradle/wrapper/gradle-wrapper.jar", "\0"),
        ("each/build/reports/tests/index.html", "rookBishopAttack"),
        ("each/src/main/java/Solution.java", JAVA),
    ];
    assert_rows(&gradle, &["ann: pass", "bo: pass", "cy: pass"], 0);
}

#[test]
#[ignore = "builds many solutions"]
fn what_an_editor_adds_gets_no_row() {
    let files = [
        ("ann/src/Solution.java", JAVA),
        ("ann/src/Main.java", "class Main {}"),
        ("ann/out/production/Solution.class", "\0"),
        ("bo/duel.py", RIGHT),
        ("bo/main.py", OTHER),
        ("cy/duel.js", SCRIPT),
        ("cy/duel.spec.js", "const rookBishopAttack = solution.rookBishopAttack"),
        ("cy/jest.config.js", "module.exports = {}"),
        ("cy/screenshot.png", ""),
        ("di/duel.cpp", CPP),
        ("di/main.cpp", "string rookBishopAttack(string a, string b);\nint main() {}"),
    ];
    if ["javac", "python3", "node", "c++"].into_iter().all(has) {
        let wanted = [
            "ann: pass + Main.java",
            "bo: pass + main.py",
            "cy: pass + jest.config.js",
            "di: pass + main.cpp",
        ];
        assert_rows(&files, &wanted, 0);
    }
}

#[test]
fn an_import_may_run_over_three_lines() {
    if has("node") {
        let module = format!("import {{\n  WORD,\n}} from './dirs.mjs';\nexport {SCRIPT}");
        let module = module.replace("'neither'", "WORD");
        let files =
            [("each/duel.mjs", &*module), ("each/dirs.mjs", "export const WORD = 'neither'")];
        let wanted = ["ann", "bo", "cy"].map(|name| format!("{name}: pass + dirs.mjs"));
        assert_eq!(rows(&files), (wanted.into(), 0));
    }
}

#[test]
#[ignore = "checks many solutions"]
fn a_starter_that_is_kept_has_its_own_row_and_a_misnamed_file_is_named() {
    if !has("python3") {
        return;
    }
    let kept = [
        ("each/duel.py", RIGHT),
        ("each/starter/duel.py", EMPTY),
        ("each/helper.py", OTHER),
        ("each/README.md", ""),
        ("each/requirements.txt", ""),
        ("each/test_duel.py", "from duel import rook_bishop_attack"),
    ];
    let of_pupil = |name| {
        [format!("{name}, duel: pass + helper.py"), format!("{name}, starter: wrong + helper.py")]
    };
    assert_eq!(rows(&kept), (["ann", "bo", "cy"].map(of_pupil).concat(), 1));

    let rook = "def numRookCaptures(board): pass";
    let three_puzzles = [
        ("ann/duel.py", RIGHT),
        ("ann/queens.py", "def queensAttacktheKing(queens, king): pass"),
        ("ann/rook.py", rook),
        ("bo/duel.py", RIGHT),
        ("bo/queens.py", OTHER),
        ("bo/rook.py", rook),
        ("bo/test_all.py", "import queens\nfrom duel import rook_bishop_attack"),
    ];
    let wanted = [
        "ann, duel: pass",
        "ann, queens: wrong",
        "ann, rook: wrong",
        "bo, duel: pass + queens.py",
        "bo, rook: wrong + queens.py",
    ];
    assert_rows(&three_puzzles, &wanted, 1);
}

#[test]
fn nothing_that_a_pupil_wrote_is_passed_over() {
    if !has("python3") {
        return;
    }
    let essays = [("ann/a.py", RIGHT), ("bo/a.py", RIGHT), ("cy/e.pdf", ""), ("cy/e.docx", "")];
    assert_rows(&essays, &["ann: pass", "bo: pass", "cy: skipped"], 0);
    let environments = [
        ("ann/venv/pyvenv.cfg", ""),
        ("ann/venv/lib/", ""),
        ("ann/venv/a.py", RIGHT),
        ("bo/.venv/pyvenv.cfg", ""),
        ("bo/.venv/Scripts/a.py", RIGHT),
        ("bo/.venv/Lib/site-packages/a.py", EMPTY),
    ];
    assert_rows(&environments, &["ann: pass", "bo: pass"], 0);
    let moodle = [
        ("Ann_71_assignsubmission_file/a.py", EMPTY),
        ("Ann_71_assignsubmission_onlinetext/onlinetext.html", "<p>def&nbsp;rook_bishop_attack("),
        ("Bo_72_assignsubmission_file/a.py", RIGHT),
        ("Bo_72_assignsubmission_onlinetext/onlinetext.html", "<p>Here it is."),
    ];
    let wanted = [
        "Ann_71_assignsubmission_file: wrong",
        "Ann_71_assignsubmission_onlinetext: skipped",
        "Bo: pass",
    ];
    assert_rows(&moodle, &wanted, 1);
}

#[test]
fn a_name_is_cut_only_as_far_as_it_stays_a_pupils_own() {
    // No toolchain is needed for a name.
    let files = [
        "Participant_71_assignsubmission_file/a.ipynb",
        "Participant_72_assignsubmission_file/a.ipynb",
        "cy_LATE_102_9003_rook.ipynb",
        "di.ipynb",
        "di.zip",
        "hw_3_ann.ipynb",
        "hw_3_bo.ipynb",
    ];
    let names =
        ["Participant_71", "Participant_72", "cy", "di.ipynb", "di.zip", "hw_3_ann", "hw_3_bo"];
    assert_eq!(rows(&files.map(|file| (file, ""))).0, names.map(|name| format!("{name}: skipped")));
}

#[test]
fn one_run_writes_the_pages_and_the_sheet_and_neither_is_a_hand_in_later() {
    if has("python3") {
        let desk = Desk::holding(&[("c/ann.py", RIGHT), ("c/bo.py", EMPTY)]);
        assert_eq!(desk.check_class("c --output c/pages.html --output c/marks.csv").status, 1);
        let read = |name| fs::read_to_string(desk.folder().join(name)).unwrap();
        assert_eq!(read("c/pages.html").matches("<section>").count(), 3);
        assert_eq!(records(&read("c/marks.csv"))[1][13..], ["bo", "Return your answer."]);
        assert_eq!(records(&desk.check_class("c --csv").out).len(), 2);
    }
}
