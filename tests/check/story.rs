//! One story about the board on screen: what differs, the task, and one help.

use crate::desk::{Desk, blocks, has, tool_for};
use crate::lines::assert_lines_of_headings;

const BEGINNERS: &str = include_str!("../cases/solutions/beginners.txt");

const STUCK: &str = include_str!("../cases/solutions/stuck.txt");

#[test]
#[ignore = "builds and searches many solutions"]
fn a_beginner_who_is_stuck_is_told_what_is_known() {
    for (heading, source) in blocks(STUCK) {
        let (name, rest) = heading.split_once(' ').unwrap();
        let (status, parts) = rest.split_once(" | ").unwrap();
        if has(tool_for(name)) {
            let run = Desk::writing(name, source).searching().check("", &["--timeout", "2"]);
            let report = run.out + &run.err;
            assert_eq!(run.status.to_string(), status, "{report}");
            for part in parts.replace("\\n", "\n").split(" | ") {
                let is_wanted = !part.starts_with('!');
                assert!(
                    report.contains(part.trim_start_matches('!')) == is_wanted,
                    "{part}: {report}"
                );
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn the_looks_stand_on_the_board_and_d_has_the_compilers_notes() {
    let sample =
        |name| Desk::writing(name, blocks(STUCK).find(|it| it.0.starts_with(name)).unwrap().1);
    if has("python3") {
        let desk = sample("walks-round-the-edge.py").searching();
        let mut board = desk.terminal("", &["--solution", "walks-round-the-edge.py"]);
        board
            .expect("looked at")
            .expect("7   ○    ○    ○")
            .expect("t shows a correct walk, w yours.");
    }
    if has("javac") {
        let desk = sample("CharAndString.java");
        let mut board = desk.terminal("", &["--solution", "CharAndString.java"]);
        board.expect("Mend line 19.").send("d").expect("second type: String").expect("1 error");
    }
}

#[test]
#[ignore = "searches every sample"]
fn every_sample_gets_one_task_and_one_help_as_a_beginner() {
    for (heading, source) in blocks(BEGINNERS).filter(|_| has("python3")) {
        let [_, line, parts] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let report = Desk::writing("a.py", source).searching().check("", &[]).out;
        let help = if line == "-" { String::new() } else { format!(" line {line} ") };
        for part in parts.replace("\\n", "\n").split(" | ").chain([&*help]) {
            assert!(report.contains(part), "{part}: {report}");
        }
        let leads =
            ["Look at line", "small change", "It acts as if"].map(|it| report.matches(it).count());
        assert_eq!(leads.iter().sum::<usize>(), usize::from(line != "-"), "{report}");
    }
}

#[test]
#[ignore = "searches every sample"]
fn every_sample_gets_its_next_line_while_unfinished() {
    if has("python3") {
        assert_lines_of_headings(include_str!("../cases/solutions/unfinished.txt"), "next_line");
    }
}

#[test]
fn a_walk_off_the_board_gets_its_line_and_the_hint_on_indices() {
    if has("node") {
        let source = "function numRookCaptures(board) { return board[8][0] }";
        let report = Desk::writing("a.js", source).check("", &[]).out;
        let task = "✗······ Mend the error on line 1.\n  1  function numRook";
        assert!(report.contains(task) && report.contains("Hint: An index goes"), "{report}");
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
    // It passes two rungs of the duel by luck, and no frame on the way may praise that.
    std::fs::write(&desk.file, "def rook_bishop_attack(a, b): return 'bishop'").unwrap();
    board.expect("It answers \"bishop\" on every board.");
    std::fs::write(&desk.file, "def rook_bishop_attack(a, b): return 'rook'").unwrap();
    board.until("the one answer", |board| {
        assert!(!board.shows("✓") && !board.shows("Good"), "{}", board.text());
        board.shows("It answers \"rook\" on every board.")
    });
}
