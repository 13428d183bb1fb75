//! The lines where small changes mend a Python solution.

use std::fs;

use serde_json::{Value, json};

use crate::desk::{Desk, PATIENT, blocks, has};
use crate::support::shows;

/// A duel solution whose sixth line lacks an `abs`, after `first_line` and with `third_line`.
pub fn one_abs(first_line: &str, third_line: &str) -> String {
    format!(
        "{first_line}
def rook_bishop_attack(rook, bishop):
    {third_line}
    if rook[0] == bishop[0] or rook[1] == bishop[1]:
        return 'rook'
    if abs(ord(rook[0]) - ord(bishop[0])) == int(rook[1]) - int(bishop[1]):
        return 'bishop'
    return 'neither'
"
    )
}

fn lines(sources: &[String]) -> Vec<Value> {
    let solutions: Vec<_> = sources.iter().map(|source| ("py", source.as_str())).collect();
    Desk::class(&solutions)
        .searching()
        .verdicts(&PATIENT)
        .iter()
        .map(|report| report["lines"].clone())
        .collect()
}

#[test]
#[ignore = "searches every sample"]
fn every_sample_gets_the_line_of_its_mistake() {
    if has("python3") {
        let samples: Vec<_> = blocks(include_str!("../cases/solutions/mistakes.txt")).collect();
        let sources: Vec<_> = samples.iter().map(|sample| sample.1.to_owned()).collect();
        for (named, (heading, _)) in lines(&sources).iter().zip(samples) {
            let is_true =
                |line: &Value| heading.split(' ').any(|word| word.parse().ok() == line.as_u64());
            let lines = named.as_array().unwrap();
            assert!(!lines.is_empty() && lines.iter().all(is_true), "{heading}: {named}");
        }
    }
}

#[test]
fn the_report_shows_every_such_line_and_never_the_change() {
    if !has("python3") {
        return;
    }
    let report = |source: &str| Desk::writing("a.py", source).searching().check("", &[]).out;
    let one = report(&one_abs("", "pass"));
    assert!(
        one.contains("One small change on line 6 makes it pass every case.\n  6  if abs("),
        "{one}"
    );
    assert!(!one.contains("abs(int"), "{one}");

    let right = one_abs("", "pass")
        .replace("== int(rook[1]) - int(bishop[1])", "== abs(int(rook[1]) - int(bishop[1]))");
    let twins = right
        .replace("pass", "words = {'ROOK': 'rook'}")
        .replace("return 'rook'", "return words['rook']");
    assert!(shows(&report(&twins), "on line 3 or on line 5"));
    let indented = report(&right.replace("\n    return 'neither'", "\n        return 'neither'"));
    assert!(indented.contains("in the indentation of line 8"), "{indented}");
}

#[test]
fn a_right_solution_gets_none_and_two_mistakes_get_both_with_one_to_start_with() {
    if has("python3") {
        let right = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");
        let two = one_abs("", "pass").replace(" or ", " and ");
        let reports = Desk::class(&[("py", right), ("py", &two)]).searching().verdicts(&PATIENT);
        let found: Vec<_> =
            reports.iter().map(|it| json!([it["changes"], it["lines"], it["next_line"]])).collect();
        assert_eq!(found, [json!([0, [], null]), json!([2, [4, 6], 4])]);
        let report = Desk::writing("a.py", &two).searching().check("", &[]).out;
        let heading = "Look at line 4 first. A change there gets this board right, but the mistake may lie elsewhere.\n  4  if ";
        assert!(report.contains(heading) && !report.contains("  6  if"), "{report}");
    }
}

/// Each sample's `field` has the lines that stand after the bar in its heading.
pub fn assert_lines_of_headings(samples: &'static str, field: &str) {
    let solutions: Vec<_> = blocks(samples).map(|sample| ("py", sample.1)).collect();
    let reports = Desk::class(&solutions).searching().verdicts(&PATIENT);
    for (report, (heading, _)) in reports.iter().zip(blocks(samples)) {
        let wanted = heading.split_once('|').unwrap().1.split_whitespace();
        let wanted: Vec<u64> = wanted.map(|line| line.parse().unwrap()).collect();
        let named: Vec<_> = match &report[field] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_u64).collect(),
            line => line.as_u64().into_iter().collect(),
        };
        assert_eq!(named, wanted, "{heading}");
    }
}

#[test]
#[ignore = "searches every sample"]
fn several_mistakes_get_their_lines() {
    if has("python3") {
        assert_lines_of_headings(include_str!("../cases/solutions/several-mistakes.txt"), "lines");
        assert_lines_of_headings(include_str!("../cases/solutions/two-mistakes.txt"), "lines");
    }
}

#[test]
fn a_line_is_named_only_if_the_whole_file_passes_with_its_change() {
    if has("python3") {
        // Without its test, the file would pass once line 6 is mended.
        let source = one_abs("word = 'neither'", "pass").replace("return 'neither'", "return word");
        let test = "for word in ['A1']: print(rook_bishop_attack(word, 'B2'))";
        assert_eq!(lines(&[source.clone(), source + test]), [json!([6]), json!([])]);
    }
}

#[test]
fn a_changed_copy_cannot_touch_a_file_and_an_import_costs_no_line() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let precious = folder.path().join("precious");
    fs::write(&precious, "kept").unwrap();
    let names = format!("mine, other = 'mine', r'{}'; ", precious.display());
    let acts = [
        ("import string", "open(mine, 'w').close()"),
        ("import os", "os.path.exists(mine) and os.remove(mine)"),
        ("import sys, dataclasses", "sys.stdout.write(mine)"),
    ];
    let only_once = |(import, act): (&str, &str)| {
        one_abs(import, &format!("{names}rook + bishop == 'A1A5' and ({act})"))
    };
    assert_eq!(lines(&acts.map(only_once)), vec![json!([6]); acts.len()]);
    assert_eq!(fs::read_to_string(precious).unwrap(), "kept");
}

#[test]
fn a_top_level_test_that_fails_does_not_hide_the_line() {
    if has("python3") {
        let test = "assert rook_bishop_attack('A1', 'B2') == 'rook'";
        assert_eq!(lines(&[one_abs("", "pass") + test]), [json!([6])]);
    }
}

#[test]
#[ignore = "searches many solutions"]
fn a_copy_that_runs_away_or_keeps_state_does_not_hide_the_line() {
    if !has("python3") {
        return;
    }
    let mut sources = vec![
        one_abs("", "while len(rook) > 2: print(rook)"),
        one_abs("", "len(rook) > 2 and rook_bishop_attack(rook, bishop)"),
        // More than any system has addresses for. A smaller list could be granted, and fill memory.
        one_abs("", "spare = [0] * (10**17 if len(rook) > 2 else 1)"),
        // Were the list shared with an earlier copy, no later one could pass.
        one_abs("seen = []", "assert not seen; len(rook) > 2 and seen.append(1)"),
        one_abs("def spin(on):\n  while on:\n    try: on += 1\n    except: pass", "spin(0)"),
        one_abs("import os", "len(rook) > 2 and os._exit(0)"),
        // The counts that stop a copy must fit into the text however it is written.
        one_abs("", "for _ in[*rook], f'é{[x for x in rook]}': 'é' if(n := len(rook)) else 0"),
        one_abs("", "[0 for _ in iter(int, len(rook) > 2)]"),
    ];
    // Only Linux has a limit on memory.
    sources.extend(
        cfg!(target_os = "linux")
            .then(|| one_abs("", "while len(rook) > 2 or not rook: rook += rook")),
    );
    let mut expected = vec![json!([6]); sources.len()];
    expected[4] = json!([9]);
    assert_eq!(lines(&sources), expected);
}

#[test]
#[cfg(unix)]
fn the_panel_and_the_replay_show_the_line_after_each_save() {
    if has("python3") {
        let desk = Desk::writing("a.py", &one_abs("", "pass")).searching();
        let mut terminal = desk.terminal("", &["--solution", "a.py"]);
        terminal
            .expect("One small change on line 6")
            .send("w")
            .expect("Look at line 6.")
            .expect(" 6►");
        terminal.send("w");
        fs::write(&desk.file, one_abs("\n", "pass")).unwrap();
        terminal.expect("One small change on line 7");
        assert_eq!(terminal.send("q").exit_status(), 0);
        desk.assert_clean();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn keys_work_during_the_search_and_esc_a_save_or_ctrl_c_ends_it() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("a.py", &one_abs("", "pass")).searching();
    // This Python never gets its search done.
    let stuck = "case \"$*\" in *--search) echo $$ > \"$HOME/search\"; exec sleep 600;; esac; exec $REAL \"$@\"";
    let [path, kernel] = desk.watching_python(stuck);
    let mut board = desk.terminal_with(
        "env",
        "",
        &[&path, &kernel, crate::support::RAYBOARD, "--solution", "a.py"],
    );
    let marker = desk.home.path().join("search");
    for ending in ["Esc", "a save", "Ctrl-C"] {
        let id = || fs::read_to_string(&marker).unwrap_or_default();
        crate::support::eventually("the search", || id().ends_with('\n'));
        let is_gone = format!("! kill -0 {}", id());
        fs::remove_file(&marker).unwrap();
        board.expect("Esc stops").send("gh1\r").expect("Cursor: h1");
        match ending {
            "Esc" => drop(board.send("\x1b").expect("The check is cancelled").send("c")),
            "a save" => fs::write(&desk.file, one_abs("\n", "pass")).unwrap(),
            _ => assert_eq!(board.send("\x03").exit_status(), 0),
        }
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &is_gone]);
        crate::support::eventually("its end", || shell.output().unwrap().status.success());
    }
}
