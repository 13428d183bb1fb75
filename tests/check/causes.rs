//! The score, the cause, and the solution's own rays.

use serde_json::json;

use crate::desk::{Desk, blocks, has, misleading, tool_for};

/// Each wrong solution's ending, the ids of its slips, and its source.
pub fn samples() -> impl Iterator<Item = (&'static str, Vec<&'static str>, &'static str)> {
    blocks(include_str!("../cases/solutions/slips.txt")).map(|(heading, source)| {
        let mut words = heading.split(' ');
        (words.next().unwrap(), words.filter(|&id| id != "none").collect(), source)
    })
}

/// The first Python sample with this one slip.
pub fn python_with(id: &str) -> &'static str {
    samples().find(|sample| sample.0 == "py" && sample.1 == [id]).unwrap().2
}

#[test]
#[ignore = "checks every sample"]
fn a_learners_slip_is_named_in_every_language_and_nothing_else_is() {
    let chosen: Vec<_> = samples().filter(|sample| has(tool_for(sample.0))).collect();
    let solutions: Vec<_> = chosen.iter().map(|sample| (sample.0, sample.2)).collect();
    for (report, (_, ids, source)) in
        Desk::class(&solutions).verdicts(&["--timeout", "8"]).iter().zip(chosen)
    {
        let causes = report["causes"].as_array().unwrap_or_else(|| panic!("{report}"));
        assert_eq!(causes.iter().map(|cause| &cause["id"]).collect::<Vec<_>>(), ids, "{source}");
        assert!(report["passed"].as_u64() < report["tried"].as_u64(), "{report}");
        assert_eq!(report["partial"] == true, report["verdict"] == "timeout", "{report}");
    }
}

#[test]
#[ignore = "checks four solutions to the end"]
fn an_error_that_is_no_bad_index_and_two_slips_that_mimic_one_get_no_cause() {
    if has("python3") {
        for name in ["always-throws", "name-error-at-edge", "grid-transposed", "copied-return"] {
            assert_eq!(misleading(name).verdict("", &[])["causes"], json!([]), "{name}");
        }
        let only_throws = Desk::writing("a.py", "def queensAttacktheKing(q, k): return q[99]");
        assert_eq!(only_throws.verdict("", &[])["causes"], json!([]));
    }
}

#[test]
fn the_report_gives_the_cause_and_the_rays_that_stop_short() {
    if has("node") {
        let report = Desk::with("faulty/all.js").check("zero", &["--puzzle", "rook"]).out;
        assert!(report.contains("\n3  ●  ○  ○  R  ○  ○  ○  ○\n"), "{report}");
        let cause = "\nIt acts as if it never counts a pawn on row 0 or column 0.\n";
        assert!(report.contains(cause), "{report}");
    }
}

/// How many cases are tried of a wrong solution that does this from its 101st call on.
fn partial_score(later: &str) -> u64 {
    let source = format!(
        "import os, time\ncalls = []\ndef rook_bishop_attack(a, b):\n    calls.append(a)\n    \
         if len(calls) > 100: {later}\n    return 'bishop'"
    );
    let report = Desk::writing("a.py", &source).verdict("", &["--timeout", "2"]);
    assert!(report["verdict"] == "wrong" && report["cases"] == 1, "{report}");
    assert!(report["partial"] == true && report["causes"] == json!([]), "{report}");
    report["tried"].as_u64().unwrap()
}

#[test]
fn a_crash_gives_a_partial_score_and_no_cause() {
    if has("python3") {
        assert_eq!(partial_score("os._exit(0)"), 4 * 101);
    }
}

#[test]
#[ignore = "waits until its pace is judged"]
fn a_slow_solution_is_scored_only_up_to_its_first_failure() {
    if has("python3") {
        assert_eq!(partial_score("time.sleep(0.2)"), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_command_gets_a_cause_too() {
    let script = "while read case; do echo '\"rook\"'; done";
    let args = ["check", "--puzzle", "duel", "--timeout", "20", "--json", "--", "sh", "-c", script];
    let run = crate::support::run(&args);
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert!(report["passed"] == 896 && report["causes"][0]["id"] == "constant", "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "shrinks a full board"]
fn all_the_steps_of_shrinking_share_one_process() {
    use std::fs;

    if !has("python3") {
        return;
    }
    let source = include_str!("../cases/solutions/right/leetcode.py")
        .replace("        while queens:", "        queens = queens[:48]\n        while queens:");
    let desk = Desk::writing("a.py", &source);
    let log = r#"case "$*" in *--search) printf '%sstarted \n' "$RAYBOARD_MARK"; exit;; *--trial | *--record) ;; *) test "$PYTHONHASHSEED" = 0 && printf x >> "$HOME/starts";; esac"#;
    let script = format!("{log}; exec $REAL \"$@\"");
    let settings = desk.watching_python(&script);
    let mut command = desk.rayboard();
    command.envs(settings.iter().filter_map(|setting| setting.split_once('=')));
    let run = crate::support::Run::of(command.args(["check", "a.py", "--json", "--timeout", "20"]));
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["input"]["queens"].as_array().unwrap().len(), 49, "{report}");
    assert_eq!(fs::read_to_string(desk.home.path().join("starts")).unwrap(), "xxx");
}
