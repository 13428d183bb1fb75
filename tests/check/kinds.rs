//! The kinds of board that a solution gets right and wrong.

use serde_json::{Value, json};

use crate::desk::{Desk, PATIENT, blocks, has, tool_for};

fn check_samples(is_chosen: fn(&str) -> bool) {
    let samples = blocks(include_str!("../cases/solutions/wrong-kinds.txt"));
    let samples = samples.map(|(heading, source)| (heading.split(' ').collect::<Vec<_>>(), source));
    let samples: Vec<_> = samples.filter(|it| is_chosen(it.1) && has(tool_for(it.0[0]))).collect();
    let solutions: Vec<_> = samples.iter().map(|(heading, source)| (heading[0], *source)).collect();
    for (report, (heading, _)) in Desk::verdicts(&solutions, &PATIENT).iter().zip(&samples) {
        let kinds = report["kinds"].as_array().unwrap();
        // Boards with a piece on an edge hold the mistakes of the later kinds too.
        let is_later = ["bishop", "behind", "two-lines"].contains(&heading[1]);
        let mut wrong = kinds.iter().filter(|kind| kind["passed"] != kind["tried"]);
        let simplest = wrong.find(|kind| !(is_later && kind["id"] == "edge")).unwrap();
        assert_eq!(
            (&simplest["id"], &simplest["directions"]),
            (&json!(heading[1]), &json!(heading[2..])),
            "{report}"
        );
        assert_sums(report);
    }
}

pub fn assert_sums(report: &Value) {
    for field in ["passed", "tried"] {
        let sum: u64 =
            report["kinds"].as_array().unwrap().iter().map(|it| it[field].as_u64().unwrap()).sum();
        assert_eq!(report[field], sum, "{report}");
    }
}

#[test]
fn each_kind_of_the_duel_is_some_solutions_simplest_wrong_one() {
    check_samples(|source| source.contains("bishop)"));
}

#[test]
#[ignore = "builds many solutions"]
fn each_other_kind_is_some_solutions_simplest_wrong_one() {
    check_samples(|source| !source.contains("bishop)"));
}

#[test]
fn a_kind_that_was_not_wholly_tried_is_not_called_right() {
    if has("python3") {
        let source = "import os\ndef rook_bishop_attack(a, b): return 'rook' if a[0] == b[0] else os._exit(0)";
        let desk = Desk::writing("a.py", source);
        assert_sums(&desk.verdict("", &[]));
        let report = desk.check("", &[]).out;
        let kinds =
            "\nwrong  the same diagonal\nuntried  the same rank · the same file · no shared line\n";
        assert!(report.contains(kinds) && !report.contains("\nright"), "{report}");
    }
}
