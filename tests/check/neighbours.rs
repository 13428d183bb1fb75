//! A solution among other files, on every system.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::desk::{Desk, has, tool_for};
use crate::support::Run;

pub const RIGHT: &str = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");

fn verdicts(run: &Run) -> Vec<String> {
    let rows = run.out.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    rows.map(|row| row["verdict"].as_str().unwrap().to_owned()).collect()
}

/// What holds on a system that confines nothing, as these variables make it.
#[cfg_attr(target_os = "macos", expect(dead_code, reason = "macOS always confines"))]
pub fn assert_not_confined(variables: &[(&str, PathBuf)]) {
    let writer = "def rook_bishop_attack(a, b): open(__file__ + '.log', 'w')";
    let desk = Desk::holding(&[("a.py", RIGHT), ("b.py", writer)]);
    let check = |args: &str| {
        Run::of(desk.rayboard().envs(variables.to_vec()).arg("check").args(args.split(' ')))
    };
    let one = check("a.py");
    assert!(one.status == 0 && one.out.contains("not confined"), "{}{}", one.out, one.err);
    assert!(check("a.py --json").out.contains(r#""confined":false"#));
    let refused = check(".");
    assert!(refused.status == 2 && refused.out.is_empty(), "{}", refused.out);
    assert!(refused.err.contains("WSL") && refused.err.contains("--trust"), "{}", refused.err);
    let trusted = check(". --trust").out;
    assert!(trusted.contains("1 right, 1 not run (not confined)"), "{trusted}");
    assert!(trusted.contains("it tried to write") && !desk.folder().join("b.py.log").exists());
}

#[test]
fn pythons_hook_says_what_was_tried() {
    if !has("python3") {
        return;
    }
    let rule = ", and a solution may write only in its temporary folder (";
    let acts = [
        ("open('../marks.csv', 'a')", format!("write ../marks.csv{rule}")),
        ("os.remove('../marks.csv')", format!("remove ../marks.csv{rule}")),
        ("shutil.rmtree('../class')", format!("remove ../class{rule}")),
        ("os.rename('cases-0.txt', '../x')", format!("move ../x{rule}")),
        ("socket.socket()", "use the network".into()),
        ("os.system('cls')", "start a program".into()),
    ];
    let source = |act| format!("import os, shutil, socket\ndef rook_bishop_attack(a, b): {act}");
    let sources: Vec<_> = acts.iter().map(|(act, _)| source(act)).collect();
    let solutions: Vec<_> = sources.iter().map(|source| ("py", source.as_str())).collect();
    for (report, (_, words)) in Desk::class(&solutions).verdicts(&[]).iter().zip(&acts) {
        let message = report["message"].as_str().unwrap();
        assert!(message.contains(&format!("it tried to {words}")), "{message}");
    }
}

#[test]
fn in_a_flat_class_no_file_imports_another() {
    if !has("python3") {
        return;
    }
    let with_string = format!("import string\nassert string.digits\n{RIGHT}");
    let desk = Desk::holding(&[
        ("c/export/alice.py", &with_string),
        ("c/export/copycat.py", "from alice import rook_bishop_attack"),
        ("c/export/string.py", "def rook_bishop_attack(a, b): return 'rook'"),
    ]);
    let files = "c/export/alice.py c/export/copycat.py c/export/string.py";
    for named in [".", "c", "c/export", files] {
        let run = desk.check_class(&format!("{named} --json"));
        assert_eq!(verdicts(&run), ["pass", "unusable", "wrong"], "{}", run.out);
        assert!(!run.out.contains("warnings"), "{}", run.out);
    }
    // With one solution left, the folder may be one pupil's.
    fs::remove_file(desk.folder().join("c/export/string.py")).unwrap();
    let run = desk.check_class("c --json");
    assert!(verdicts(&run) == ["pass"] && run.out.contains(r#""also_here":["copycat.py"]"#));
}

#[test]
fn no_pupils_file_runs_as_a_tool_is_asked_where_it_lives() {
    if !has("python3") {
        return;
    }
    let writer = "open(__file__ + '.ran', 'w')";
    let desk = Desk::holding(&[("ann.py", RIGHT), ("bo.py", RIGHT), ("sitecustomize.py", writer)]);
    let canary = desk.folder().join("sitecustomize.py.ran");
    let empty_entries = std::env::join_paths(["", ""]).unwrap();
    for path in [empty_entries, desk.folder().into()] {
        for named in [".", "ann.py"] {
            let mut command = desk.rayboard();
            command.env("PYTHONPATH", &path).args(["check", named, "--trust"]);
            let run = Run::of(&mut command);
            // Where nothing is confined, the driver's own Python reads a PYTHONPATH that names it.
            let is_unconfined = run.out.contains("not confined") && path == desk.folder();
            assert!(run.out.contains("PASS") && (is_unconfined || !canary.exists()), "{}", run.out);
        }
    }
}

fn finds_its_helper(name: &str, source: &str, helper: (&str, &str)) {
    if has(tool_for(name)) {
        let report =
            Desk::holding(&[(name, source), helper]).check_class(&format!("{name} --json"));
        assert!(report.out.contains(r#""got":"helped""#), "{}", report.out);
    }
}

#[test]
fn a_helper_may_be_called_solution_and_packages_are_found() {
    let python = "from solution import WORD\ndef rook_bishop_attack(a, b): return WORD";
    finds_its_helper("a.py", python, ("solution.py", "WORD = 'helped'"));
    let script = "const rookBishopAttack = () => require('./solution')";
    let module = "module.exports = 'helped'";
    finds_its_helper("a.js", script, ("solution.js", module));
    for name in ["a.js", "src/a.js"] {
        let script = script.replace("./solution", "word");
        finds_its_helper(name, &script, ("node_modules/word/index.js", module));
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_cpp_helper_may_be_called_solution() {
    let source =
        "#include \"solution.cpp\"\nstring rookBishopAttack(string a, string b) { return WORD; }";
    finds_its_helper("a.cpp", source, ("solution.cpp", "string WORD = \"helped\";"));
}

#[test]
#[ignore = "builds many solutions"]
fn a_java_solutions_log_goes_to_its_temporary_folder() {
    if has("javac") {
        let source = include_str!("../cases/solutions/faults/WritesALog.java");
        let desk = Desk::holding(&[("A.java", source), ("output.txt", "kept")]);
        assert_eq!(desk.check_class("A.java").status, 0);
        assert_eq!(fs::read_to_string(desk.folder().join("output.txt")).unwrap(), "kept");
    }
}

#[test]
fn no_print_passes_for_a_reply() {
    if has("python3") {
        // A mark that one run has shown is of no use in the next.
        let shows = "import __main__\ndef rook_bishop_attack(a, b): return __main__.MARK";
        let mark = Desk::writing("a.py", shows).verdict("", &[])["got"].to_string();
        let liar = format!("def rook_bishop_attack(a, b): print({mark} + 'answer \"rook\"')");
        assert_eq!(Desk::writing("a.py", &liar).verdict("", &[])["passed"], 0);
    }
}
