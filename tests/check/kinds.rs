//! The ladder: the kinds of board that a solution gets right and wrong.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::desk::{Desk, PATIENT, blocks, has, tool_for};

fn check_samples(is_chosen: fn(&str) -> bool) {
    let samples = blocks(include_str!("../cases/solutions/wrong-kinds.txt"));
    let samples = samples.map(|(heading, source)| (heading.split(' ').collect::<Vec<_>>(), source));
    let samples: Vec<_> = samples.filter(|it| is_chosen(it.1) && has(tool_for(it.0[0]))).collect();
    let solutions: Vec<_> = samples.iter().map(|(heading, source)| (heading[0], *source)).collect();
    for (report, (heading, _)) in Desk::class(&solutions).verdicts(&PATIENT).iter().zip(&samples) {
        let kinds = report["kinds"].as_array().unwrap();
        let simplest = kinds.iter().find(|kind| kind["passed"] != kind["tried"]).unwrap();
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
fn a_crash_costs_only_the_rest_of_its_rung() {
    if has("python3") {
        let source = "import os\ndef rook_bishop_attack(a, b): return 'rook' if a[0] == b[0] else os._exit(0)";
        let desk = Desk::writing("a.py", source);
        let report = desk.verdict("", &[]);
        let tried: Vec<_> =
            report["kinds"].as_array().unwrap().iter().map(|it| &it["tried"]).collect();
        assert_eq!(tried, [1, 448, 1, 1]);
        assert_sums(&report);
        let ladder = "\nx... Mend the error.";
        let text = desk.check("", &["--ascii"]).out;
        assert!(text.contains(ladder), "{text}");
    }
}

/// The kind of a queens board, worked out from the manual's table.
fn kind_of(input: &Value) -> &'static str {
    let king: [i8; 2] = serde_json::from_value(input["king"].clone()).unwrap();
    let queens: Vec<[i8; 2]> = serde_json::from_value(input["queens"].clone()).unwrap();
    let offsets = queens.iter().map(|queen| (queen[0] - king[0], queen[1] - king[1]));
    let in_line = offsets.filter(|&(y, x)| y == 0 || x == 0 || y.abs() == x.abs());
    match in_line.map(|(y, x)| (y.signum(), x.signum())).collect::<Vec<_>>()[..] {
        _ if queens.len() > 2 => "crowded",
        _ if queens.concat().iter().chain(&king).any(|index| index % 7 == 0) => "edge",
        [] => "out-of-line",
        [_] => "one-in-line",
        [one, other] if one == other => "behind",
        _ => "two-lines",
    }
}

#[test]
#[ignore = "checks eight solutions to the end"]
fn the_failing_board_is_of_the_first_failing_rung_and_the_sums_equal_the_score() {
    if !has("node") {
        return;
    }
    let mut rng = ChaCha8Rng::seed_from_u64(33);
    // Right, except on a few boards that a hash picks.
    let spoiled = |_| {
        let (salt, rarity) = (rng.random_range(2..1000), 3_u32.pow(rng.random_range(5..9)));
        let fault = ["return 0", "throw 0", "process.reallyExit(0)"][rng.random_range(0..3)];
        format!(
            "function queensAttacktheKing(queens, [y, x]) {{
                const hash = [y, x, ...queens.flat()].reduce((h, n) => (h * {salt} + n + 1) % 1000003, 7);
                if (hash % {rarity} == 0) {fault};
                const way = ([a, b]) => 3 * Math.sign(a - y) + Math.sign(b - x);
                const far = ([a, b]) => Math.abs(a - y) + Math.abs(b - x);
                const lined = queens.filter(([a, b]) => a == y || b == x || (a - y) ** 2 == (b - x) ** 2);
                return lined.filter((q) => !lined.some((o) => way(o) == way(q) && far(o) < far(q)));
            }}"
        )
    };
    let sources: Vec<_> = (0..8).map(spoiled).collect();
    let solutions: Vec<_> = sources.iter().map(|source| ("js", source.as_str())).collect();
    let mut tasks = std::collections::BTreeSet::new();
    for report in Desk::class(&solutions).verdicts(&PATIENT) {
        let mut kinds = report["kinds"].as_array().unwrap().iter();
        let task = kinds.find(|kind| kind["passed"] != kind["tried"]).unwrap();
        assert_eq!(task["id"], kind_of(&report["input"]), "{report}");
        assert_sums(&report);
        tasks.insert(kind_of(&report["input"]));
    }
    assert!(tasks.len() > 2, "{tasks:?}");
}
