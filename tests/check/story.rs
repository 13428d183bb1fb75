//! One story about the board on screen: what differs, the task, and one help.

use crate::desk::{Desk, PATIENT, blocks, has};

const BEGINNERS: &str = include_str!("../cases/solutions/beginners.txt");

#[test]
#[ignore = "searches every sample"]
fn every_sample_gets_one_task_and_one_help_as_a_beginner() {
    for (heading, source) in blocks(BEGINNERS).filter(|_| has("python3")) {
        let [_, line, parts] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let report = Desk::writing("a.py", source).check("", &[]).out;
        let help = if line == "-" { "Hint: ".into() } else { format!(" line {line} ") };
        for part in parts.replace("\\n", "\n").split(" | ").chain([&*help]) {
            assert!(report.contains(part), "{part}: {report}");
        }
        let helps =
            ["Hint: ", "small change", "It acts as if"].map(|it| report.matches(it).count());
        assert_eq!(helps.iter().sum::<usize>(), 1, "{report}");
    }
}

#[test]
#[ignore = "searches every sample"]
fn every_sample_gets_its_next_line_counted_while_unfinished() {
    if has("python3") {
        let samples: Vec<_> = blocks(include_str!("../cases/solutions/unfinished.txt")).collect();
        let solutions: Vec<_> = samples.iter().map(|sample| ("py", sample.1)).collect();
        let reports = Desk::verdicts(&solutions, &PATIENT);
        let lines = reports.iter().zip(&samples).filter_map(|(report, (heading, _))| {
            let line = report["next_line"].as_u64()?.to_string();
            Some(heading.split(' ').any(|word| word == line))
        });
        let lines: Vec<_> = lines.collect();
        assert_eq!((lines.len(), lines.iter().filter(|&&is_true| is_true).count()), (17, 15));
    }
}

#[test]
fn a_walk_off_the_board_gets_the_hint_on_edges_whatever_its_rung() {
    if has("node") {
        let source = "function numRookCaptures(board) { return board[8][0] }";
        let report = Desk::writing("a.js", source).check("", &[]).out;
        assert!(report.contains("✗······ Look right up to the edge"), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_save_that_moves_the_task_up_says_so_and_none_is_a_reproach() {
    if !has("python3") {
        return;
    }
    let sample = |name| blocks(BEGINNERS).find(|it| it.0.starts_with(name)).unwrap().1;
    let desk = Desk::writing("a.py", sample("counts-every-pawn"));
    let mut board = desk.terminal("", &["--solution", "a.py"]);
    board.expect("✗······ Count only pawns");
    std::fs::write(&desk.file, sample("counts-the-row")).unwrap();
    board.expect("✓✗····· Count a pawn").expect("Good: one task is done.");
    std::fs::write(&desk.file, sample("finds-the-rook")).unwrap();
    board.expect("Return your answer.").expect(" Fail  This is the simplest failing board.");
}
