//! Replaying a Python solution.

use std::collections::BTreeSet;
use std::fs;

use rayboard::{notation, solver};
use serde_json::{Value, json};

use crate::desk::{Desk, blocks, has, misleading};
use crate::support::{Run, run};

const ROOK: &str = "Rd4 pd7 pa4 Bb4 ph4";
/// It walks up for ever, and down until it falls off the board.
const FALLS: &str = "def numRookCaptures(board):\n    y, x = 4, 3\n    while board[y][x] != 'p':\n        y += STEP\n    return 1\n";

impl Desk {
    fn replay(&self, args: &[&str]) -> Run {
        let run = Run::of(self.rayboard().arg("replay").arg(&self.file).args(args));
        self.assert_clean();
        run
    }

    fn replayed(&self, position: &str) -> Value {
        let run = self.replay(&[position, "--json"]);
        let replay: Value = serde_json::from_str(&run.out).expect(&run.err);
        assert_eq!(run.status, i32::from(replay["verdict"] != "pass"));
        replay
    }
}

fn replayed(source: &str) -> Value {
    Desk::writing("mine.py", source).replayed(ROOK)
}

fn looks(replay: &Value) -> Vec<&Value> {
    let steps = replay["steps"].as_array().unwrap();
    steps.iter().flat_map(|step| step["looks"].as_array().unwrap()).collect()
}

fn seeded_boards(puzzle: &str, count: &str) -> Vec<String> {
    let boards = run(&["examples", "--puzzle", puzzle, "--random", count, "--seed", "7"]).out;
    boards.lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "replays every sample"]
fn recording_changes_no_answer_print_or_error() {
    if !has("python3") {
        return;
    }
    let slips = crate::causes::samples().filter(|it| it.0 == "py").map(|it| it.2.to_owned());
    let files = ["right", "faulty", "kinds"].into_iter().flat_map(|folder| {
        fs::read_dir(format!("tests/cases/solutions/{folder}"))
            .unwrap()
            .map(|it| it.unwrap().path())
    });
    // Two runs of that one differ by design.
    let files = files
        .filter(|path| path.extension().unwrap() == "py" && !path.ends_with("random-answer.py"));
    let mut count = 0;
    for source in slips.chain(files.map(|path| fs::read_to_string(path).unwrap())) {
        let desk = Desk::writing("mine.py", &source);
        let names =
            [("rook", "def numrook"), ("duel", "def rookbishop"), ("queens", "def queensattack")];
        let text = source.to_lowercase().replace('_', "");
        for (puzzle, _) in names.iter().filter(|it| text.contains(it.1)) {
            for board in seeded_boards(puzzle, "2") {
                let run = desk.replay(&[&board, "--puzzle", puzzle, "--json"]);
                let replay: Value = serde_json::from_str(&run.out).expect(&run.err);
                let differs = replay["remarks"].to_string().contains("otherwise");
                assert!(replay["cut"] == false && !differs, "{source}\n{}", replay["remarks"]);
                count += 1;
            }
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn a_run_that_differs_when_recorded_says_so_and_keeps_the_plain_verdict() {
    if has("python3") {
        let answers = replayed("def numRookCaptures(b): return 9 if sys.gettrace() else 2");
        assert_eq!((&answers["verdict"], &answers["got"]), (&json!("pass"), &json!(2)));
        assert!(answers["remarks"][0].as_str().unwrap().contains("otherwise"), "{answers}");
    }
}

#[test]
#[ignore = "starts Python many times"]
fn an_address_a_set_or_a_slow_load_is_no_difference() {
    if !has("python3") {
        return;
    }
    let loads = "T = [[0] * 600 for _ in range(600)]\ndef fill():\n  for i in range(600):\n    for j in range(600): T[i][j] = T[i - 1][j]\nfill()";
    let slow = Desk::writing(
        "mine.py",
        &format!("{loads}\ndef numRookCaptures(board): return board[8][0]"),
    );
    for desk in [misleading("prints-an-address"), slow] {
        let replay = desk.replayed("Rd4");
        let has_index =
            replay["message"].as_str().unwrap().ends_with("board[8]: there is no row 8.");
        assert!(has_index && replay["remarks"] == json!([]), "{replay}");
    }
    for value in ["zip(b)", "set('abcdefgh')"] {
        assert_eq!(
            replayed(&format!("def numRookCaptures(b): return {value}"))["remarks"],
            json!([])
        );
    }
}

#[test]
fn a_replay_has_the_checks_verdict_and_claims_nothing_false() {
    if !has("python3") {
        return;
    }
    let counts = Desk::writing(
        "a.py",
        "def rook_bishop_attack(a, b, calls=[]):\n    calls.append(a)\n    return 'rook' * len(calls)",
    );
    for run in [counts.replay(&[]), misleading("list-as-default").replay(&["Kd4 Qd7"])] {
        assert!(run.status == 1 && run.out.contains("only after earlier calls"), "{}", run.out);
        assert!(!run.out.contains("is right"), "{}", run.out);
    }
    assert_eq!(misleading("list-as-default").replayed("Kd4 Qd7")["verdict"], "wrong");
    let run = misleading("import-fails").replay(&["Rd4 pd7"]);
    assert!(
        run.status == 0 && run.out.contains("Warning: top") && !run.out.contains("cause"),
        "{}",
        run.out
    );
    assert_eq!(misleading("helper-named-join").replayed("Rd4 pa4")["remarks"], json!([]));
}

#[test]
#[ignore = "starts Python many times"]
fn a_grid_that_is_upside_down_or_no_board_has_no_looks() {
    if has("python3") {
        assert!(looks(&misleading("grid-upside-down").replayed("Kd4 Qd7 Qa4")).is_empty());
        assert!(looks(&misleading("grid-transposed").replayed("Kb4 Qd4 Qc6")).is_empty());
        let table = misleading("table-of-steps").replayed("Kd4 Qd7 Qa4");
        let mut steps = table["steps"].as_array().unwrap().iter().filter(|step| step["line"] == 7);
        assert!(steps.clone().count() > 8 && steps.all(|step| step["looks"] == json!([])));
    }
}

#[test]
#[ignore = "records 20,000 steps"]
fn what_repeats_is_cut_with_a_count() {
    if has("python3") {
        let run = misleading("prints-for-ever").replay(&["Rd4", "--timeout", "30"]);
        assert!(run.out.lines().count() < 60 && run.out.contains("more looks"), "{}", run.out);
        assert!(
            run.out.contains("\n7,8  ") && run.out.contains(" lines; --json has all."),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_step_has_its_tests_outcome_and_the_variables_from_before_its_line() {
    if has("python3") {
        let source = "def numRookCaptures(b):\n n = 0\n while n < 2:\n  n += 1\n if n > 5: pass\n elif n: n = 7\n return n";
        let replay = replayed(source);
        let steps = replay["steps"].as_array().unwrap();
        let tests = steps.iter().filter(|step| step.get("test").is_some());
        let tests: Value =
            tests.map(|it| json!([it["line"], it["variables"]["n"], it["test"]])).collect();
        let expected = json!([
            [3, "0", true],
            [3, "1", true],
            [3, "2", false],
            [5, "2", false],
            [6, "2", true]
        ]);
        assert_eq!(tests, expected);
    }
}

#[test]
#[ignore = "replays every sample"]
fn looks_are_right_in_every_style_and_never_wrong() {
    if !has("python3") {
        return;
    }
    for (heading, source) in blocks(include_str!("../cases/solutions/looks.txt")) {
        let desk = Desk::writing("mine.py", source);
        let mut has_looks = false;
        for board in seeded_boards(heading.split(' ').next().unwrap(), "3") {
            let rays =
                solver::solve(&notation::read(&board, None).remove(0).unwrap().position).rays;
            let on_rays = rays.iter().flat_map(|ray| {
                let length = ray.path().count() + 1;
                std::iter::successors(Some(ray.origin), |it| it.step(ray.direction))
                    .skip(1)
                    .take(length)
            });
            let on_rays: BTreeSet<_> =
                on_rays.map(|it| json!([it.row(), it.column()]).to_string()).collect();
            let replay = desk.replayed(&board);
            let seen: BTreeSet<_> = looks(&replay).iter().map(ToString::to_string).collect();
            assert_eq!(
                (&replay["verdict"], &replay["remarks"]),
                (&json!("pass"), &json!([])),
                "{heading}: {board}"
            );
            if heading.contains("exact") {
                assert!(!seen.is_empty(), "{heading}: {board}");
                assert_eq!(seen, on_rays, "{heading}: {board}");
            } else {
                assert!(seen.is_subset(&on_rays), "{heading}: {board}: {seen:?}");
            }
            has_looks |= !seen.is_empty();
        }
        assert_eq!(has_looks, !heading.contains("none"), "{heading}");
    }
}

#[test]
#[ignore = "starts Python many times"]
fn a_crash_names_its_index_in_the_replay_and_in_the_check() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", &FALLS.replace("STEP", "1"));
    let replay = desk.replayed(ROOK);
    assert_eq!(json!(looks(&replay)), json!([[4, 3], [5, 3], [6, 3], [7, 3], [8, null]]));
    let last = replay["steps"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["line"], &last["variables"]["y"]), (&json!(3), &json!("8")));
    for message in [&replay["message"], &desk.verdict("", &[])["message"]] {
        assert!(
            message.as_str().unwrap().ends_with("(mine.py:3). board[y]: there is no row 8."),
            "{message}"
        );
    }
    for (code, clue) in [
        ("b[0][3 + 5]", "b[0][3 + 5]: there is no column 8."),
        ("{}[(1, 2)]", "there is no key (1, 2)."),
        ("list('ab')[2]", "there is no item 2, as its length is 2."),
    ] {
        let replay = replayed(&format!("def numRookCaptures(b): return {code}"));
        assert!(replay["message"].as_str().unwrap().ends_with(clue), "{replay}");
    }
}

#[test]
fn a_negative_index_says_where_it_lands() {
    if has("python3") {
        let run = Desk::writing("mine.py", &FALLS.replace("STEP", "-1")).replay(&["Rd4 pd1 ph4"]);
        assert!(run.status == 1 && run.out.contains("[-1,3] (lands on [7,3])"), "{}", run.out);
    }
}

#[test]
#[ignore = "waits out several timeouts"]
fn an_endless_loop_is_cut_and_its_lines_are_named() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", &FALLS.replace("STEP", "0"));
    let replay = desk.replayed(ROOK);
    assert!(replay["cut"] == true && replay["steps"].as_array().unwrap().len() <= 20_000);
    for message in [&replay["message"], &desk.verdict("", &["--timeout", "0.5"])["message"]] {
        assert!(message.as_str().unwrap().ends_with("still repeating lines 3-4."), "{message}");
    }
    let stuck = replayed("import time\ndef numRookCaptures(b):\n    time.sleep(600)");
    assert!(stuck["message"].as_str().unwrap().ends_with("Line 3 was still running after 2 s."));
}

#[test]
fn showing_a_value_runs_no_code_and_uses_nothing_up() {
    if !has("python3") {
        return;
    }
    let replay = replayed(
        "class Trap(list):
    def __repr__(self): os._exit(9)
    __str__ = __len__ = __iter__ = __eq__ = __getattr__ = __repr__
def numRookCaptures(board):
    trap, huge, big, ring, stream = Trap([1]), [0] * 10**6, 9**99999, [], iter([2])
    ring.append(ring)
    text = '\\x1b[2J\\ud800'
    return next(stream)
import os",
    );
    assert_eq!((&replay["got"], &replay["remarks"]), (&json!(2), &json!([])));
    let variables = &replay["steps"].as_array().unwrap().last().unwrap()["variables"];
    assert_eq!(variables["huge"].as_str().unwrap().len(), 120);
    for (name, text) in [
        ("trap", "[1]"),
        ("big", "<a huge number>"),
        ("ring", "[[...]]"),
        ("stream", "<list_iterator>"),
        ("text", r"'\x1b[2J\ud800'"),
    ] {
        assert_eq!(variables[name], text);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn every_way_to_end_gives_a_clear_result() {
    if !has("python3") {
        return;
    }
    for (body, is_cut, words) in [
        ("return numRookCaptures(b)", true, "200 calls inside one another"),
        ("sys.exit(3)", false, "SystemExit: 3"),
        ("sys.settrace(lambda *a: None); return 2", true, "its own tracer"),
        ("import os; os._exit(0)", false, "ended without an answer"),
    ] {
        let replay = replayed(&format!("def numRookCaptures(b):\n    {body}"));
        let said = format!("{} {}", replay["message"], replay["remarks"]);
        assert!(replay["cut"] == is_cut && said.contains(words), "{body}: {said}");
        assert_eq!(replay["steps"][0]["line"], 2);
    }
}

#[test]
fn without_a_position_it_takes_the_smallest_failing_board_to_which_check_leads() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", "def rook_bishop_attack(a, b): return 'rook'").searching();
    let replay: Value = serde_json::from_str(&desk.replay(&["--json"]).out).unwrap();
    assert_eq!(replay["input"], desk.verdict("", &[])["input"]);
    let report = desk.check("", &[]).out;
    assert!(report.contains("w replays it:\nrayboard --solution mine.py "), "{report}");
    let other = Desk::writing("mine.js", "function numRookCaptures() {}").replay(&[]);
    assert!(other.status == 2 && other.err.contains("for Python"), "{}", other.err);
}

#[cfg(unix)]
#[test]
fn w_steps_both_ways_and_a_save_replaces_steps_and_source_together() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", &FALLS.replace("STEP", "1"));
    let mut terminal = desk.terminal("", &["--solution", "mine.py", ROOK]);
    terminal.expect("Answer: 2").send("w").expect("Step 1 of 10").expect("y, x = 4, 3");
    terminal.send("\t\t").expect("Looks at [5,3]: empty.").expect("y=5");
    terminal.send("h").expect("Step 3 of").expect("y=4");
    terminal.send("\x1b[F").expect("The end").expect("Answer: 2").expect("row 8").expect("y=8");
    assert!(!terminal.shows("board="));
    fs::write(&desk.file, "def numRookCaptures(board):\n\tname = '棋\x1b[2J'\n\treturn 2\n")
        .unwrap();
    terminal.until("the new source", |terminal| {
        assert!(!(terminal.shows("name =") && terminal.shows("of 10")), "{}", terminal.text());
        terminal.shows("name = '棋?[2J'") && terminal.shows("Step 1 of 2")
    });
    terminal.send("\x1b").expect("Cursor: ");
}
