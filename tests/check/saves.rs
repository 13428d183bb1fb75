//! Many saves, and what is kept from one to the next.

use std::fs;

use crate::desk::{Desk, has};
use crate::lines::one_abs;
use crate::support::{Terminal, eventually};

/// Its threads, its open files, and the entries of its temporary folder.
fn holdings(desk: &Desk, board: &Terminal) -> [usize; 3] {
    let own = ["task", "fd"].map(|name| format!("/proc/{}/{name}", board.pid()).into());
    [&own[0], &own[1], &desk.scratch].map(|folder| fs::read_dir(folder).unwrap().count())
}

#[test]
#[ignore = "saves 220 times"]
fn many_quick_saves_leave_the_verdict_of_the_last_and_nothing_more() {
    if !has("python3") {
        return;
    }
    let source = |answer: usize| format!("def rook_bishop_attack(a, b): return {answer}");
    let desk = Desk::writing("a.py", &source(0)).searching();
    let mut board = desk.terminal("", &["--solution", "a.py"]);
    let mut save_up_to = |first: usize, last: usize| {
        for answer in first..=last {
            let checks = board.count("\x1b[?2026l");
            fs::write(&desk.file, source(answer)).unwrap();
            board.until("a frame", |board| board.count("\x1b[?2026l") > checks);
        }
        board
            .expect(&format!("Yours: {last} (wrong)"))
            .expect("simplest failing")
            .wait_until_idle();
        assert_eq!(desk.children(), 0);
        holdings(&desk, &board)
    };
    assert_eq!(save_up_to(1, 20), save_up_to(21, 220));
}

#[test]
#[ignore = "compiles the standard header"]
fn the_compiled_header_serves_a_save_may_be_cleared_out_and_goes_with_the_board() {
    if !has("c++") {
        return;
    }
    let source =
        |answer: &str| format!("int rookBishopAttack(string, string) {{ return {answer}; }}");
    let desk = Desk::writing("a.cpp", &source("1"));
    let mut board = desk.terminal("", &["--solution", "a.cpp"]);
    board.expect("Yours: 1 (wrong)");
    let header = || {
        let folders = fs::read_dir(&desk.scratch).unwrap().map(|entry| entry.unwrap().path());
        folders.into_iter().find(|folder| folder.join("rayboard_standard.h.gch").exists())
    };
    eventually("the header", || header().is_some() && desk.children() == 0);
    board.wait_until_idle();
    fs::write(&desk.file, source("2")).unwrap();
    board.expect("Yours: 2 (wrong)").wait_until_idle();
    fs::remove_dir_all(header().unwrap()).unwrap();
    fs::write(&desk.file, source("3")).unwrap();
    assert_eq!(board.expect("Yours: 3 (wrong)").send("q").exit_status(), 0);
    desk.assert_clean();
}

#[test]
fn check_shows_the_failing_board_in_a_terminal_before_the_search_is_over() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("a.py", &one_abs("", "pass")).searching();
    let waits = "case \"$*\" in *--search) until test -e \"$HOME/go\"; do sleep 0.05; done;; esac";
    let [path, kernel] = desk.watching_python(&format!("{waits}; exec $REAL \"$@\""));
    let command = [&path, &kernel, crate::support::RAYBOARD, "check", "a.py"];
    let mut terminal = desk.terminal_with("env", "", &command);
    terminal.expect("Simplest failing board").expect("finding out why");
    fs::write(desk.home.path().join("go"), "").unwrap();
    assert_eq!(terminal.exit_status(), 1);
    let screen = terminal.text();
    assert!(screen.contains("change on line 6") && !screen.contains("Checking"), "{screen}");
    assert_eq!(screen.matches("Simplest failing board").count(), 1, "{screen}");
}

#[test]
fn reading_the_file_is_no_save() {
    if has("python3") {
        let desk = Desk::writing("a.py", "def rook_bishop_attack(a, b): return 0");
        let mut board = desk.terminal("", &["--solution", "a.py"]);
        let bytes = board.expect("simplest failing").wait_until_idle().bytes.len();
        fs::read(&desk.file).unwrap();
        // A check would start long before the board counts as idle again.
        assert_eq!(board.wait_until_idle().bytes.len(), bytes);
    }
}
