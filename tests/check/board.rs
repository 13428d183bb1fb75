//! A solution beside the board, in a pseudo-terminal.

use std::fs;

use crate::causes::python_with;
use crate::desk::{Desk, has};
use crate::support::{Terminal, eventually};

#[test]
fn the_board_shows_the_solutions_answer_and_loads_its_simplest_failure() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let mut terminal = desk.terminal("six", &["--solution", "all.py", "--puzzle", "queens"]);
    terminal
        .expect("This is the simplest failing board")
        .send("Xgh1\rQga8\rK")
        .expect("Yours: [] (wrong)")
        .expect("!  missed");
    terminal
        .send("X")
        .expect("c loads that one")
        .send("c")
        .expect("This is the simplest failing board")
        .expect("It missed the queen on")
        .send("u")
        .expect("Place the king");

    fs::write(&desk.file, include_str!("../cases/solutions/right/with_tests.py")).unwrap();
    terminal.expect("all 4,032 cases were right").send("2").expect("Yours: rook (right)");
}

#[test]
fn keys_work_while_a_check_runs_and_esc_cancels_it() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let mut terminal = desk.terminal("slow", &[]);
    terminal
        .expect("Answer: 3")
        .send("cgone.rb\r")
        .expect("cannot read gone.rb")
        .send("\x15all.py\r")
        .expect("Checking");
    assert!(terminal.send("llx").expect("Answer: 2").shows("Esc cancels"));
    terminal.send("\x1b").expect("The check is cancelled").expect("Yours: 2 (right)");
    eventually("the end of every child", || desk.children() == 0);
}

#[test]
#[ignore = "waits out the timeout"]
fn a_solution_that_hangs_gets_its_verdict_on_the_board() {
    if has("python3") {
        let desk = Desk::with("faulty/all.py");
        desk.terminal("loop", &["--solution", "all.py"]).expect("It gave no answer in 2 s");
    }
}

/// A duel solution that gives `on_a_rank` for two pieces on one rank, and is right elsewhere.
fn duel(on_a_rank: &str) -> String {
    format!(
        "def rook_bishop_attack(a, b):\n    x, y = (abs(ord(p) - ord(q)) for p, q in zip(a, b))\n    print('gaps', x, y)\n    \
         return {on_a_rank} if y == 0 else 'rook' if x == 0 else 'bishop' if x == y else 'neither'\n"
    )
}

/// Waits for the text, and fails if any screen on the way contradicts itself.
fn expect_steadily(terminal: &mut Terminal, text: &str) {
    terminal.until(text, |terminal| {
        let is_contradictory = terminal.shows("(right)") && terminal.shows("simplest failing");
        assert!(!is_contradictory, "{}", terminal.text());
        terminal.shows(text)
    });
}

#[test]
fn every_save_is_checked_with_no_key_pressed() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", &duel("'neither'"));
    let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
    terminal.expect("This is the simplest failing board").expect("Yours: neither (wrong)");
    terminal.send("d").expect("gaps ").send("d").expect("Answer: rook");

    fs::write(&desk.file, duel("'rook'")).unwrap();
    expect_steadily(&mut terminal, "all 4,032 cases were right");
    fs::write(&desk.file, duel("= oops")).unwrap();
    terminal.expect("SyntaxError").expect("(mine.py:4)").expect("return = oops").expect("   ^");
    assert!(!terminal.shows("were right"));

    let draft = desk.folder().join("draft");
    fs::write(&draft, duel("'rook'")).and_then(|()| fs::rename(&draft, &desk.file)).unwrap();
    expect_steadily(&mut terminal, "all 4,032 cases were right");
    for number in 1..=5 {
        fs::write(&desk.file, duel(&number.to_string())).unwrap();
    }
    terminal.expect("Yours: 5 (wrong)").expect("✗··· Answer");
}

#[test]
fn a_learner_goes_from_a_new_file_to_a_pass_and_is_offered_the_next_puzzle() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing(".keep", "");
    let mut terminal = desk.terminal("", &["--puzzle", "duel"]);
    terminal.expect("Answer: ").send("cmine.py\r").expect("Write a starter for Rook vs bishop");
    terminal.send("\r").expect("Wrote mine.py").expect("✗··· Answer");
    let save = |source: &str| fs::write(desk.folder().join("mine.py"), source).unwrap();

    save(&duel("'rook'").replace("'bishop'", "'rook'"));
    terminal.expect("one task is done").expect("✓✓✗·").expect("Answer: bishop").expect("gaps 2 2");
    assert!(!terminal.shows("Wrote"), "{}", terminal.text());
    save(&duel("'neither'"));
    terminal.expect("✗··· Answer").expect(" Fail  This is the simplest");

    save(&duel("'rook'"));
    terminal.expect("Next: Queens vs king. Press 3, then c.").send("3").expect("Yours: none yet");
    terminal.send("cqueens.py\r").expect("Write a starter for Queens vs king");
    terminal.send("\x1b").expect("Yours: none yet");
    assert!(!desk.folder().join("queens.py").exists());
}

#[test]
fn a_fix_during_a_check_replaces_it() {
    if !has("python3") {
        return;
    }
    // It would fail in the end, after minutes of right answers.
    let slow = format!("import time\n{}", duel("time.sleep(0.5) or a == 'H1' or 'rook'"));
    let desk = Desk::writing("mine.py", &slow);
    let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
    terminal.expect("Checking, Esc cancels: 0 of");
    fs::write(&desk.file, duel("'rook'")).unwrap();
    expect_steadily(&mut terminal, "all 4,032 cases were right");
    terminal.send("u").expect("Nothing to undo");
}

#[test]
fn a_given_position_stays_until_a_save_and_a_failing_board_after_it() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", &duel("'neither'"));
    let mut terminal = desk.terminal("", &["--solution", "mine.py", "C3 F6"]);
    terminal.expect("It fails on another board").expect("Yours: bishop (right)");
    fs::write(&desk.file, duel("1")).unwrap();
    terminal.expect("Yours: 1 (wrong)").expect("This is the simplest failing board");
    terminal.send("u").expect("Answer: bishop").paste("G2 B2").expect("Yours: 1 (wrong)");
    fs::write(&desk.file, duel("2")).unwrap();
    terminal.expect("Yours: 2 (wrong)").expect("It is wrong here");
    terminal.send("gb2\rx").expect("Place the bishop");
}

#[test]
fn the_board_of_the_launch_gives_way_to_the_simplest_failing_one() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing("mine.py", "def numRookCaptures(board):\n    return (");
    let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
    terminal.expect("SyntaxError");
    fs::write(&desk.file, "def numRookCaptures(board):\n    return 0").unwrap();
    terminal.expect("Answer: 1").expect("This is the simplest failing board");
}

#[test]
#[ignore = "checks two solutions to the end"]
fn the_own_rays_come_and_go_with_the_cause() {
    if !(has("python3") && has("node")) {
        return;
    }
    let desk = Desk::with("faulty/all.js");
    let mut terminal = desk.terminal("six", &["--solution", "all.js", "--puzzle", "queens"]);
    terminal.expect("It acts as if").expect("your ray").send("X").expect("Place the king");
    assert!(!terminal.send("ga1\rQgb2\rK").expect("(right)").shows("your ray"));

    let desk = Desk::writing("mine.py", python_with("short-reach")).searching();
    let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
    assert!(!terminal.expect("One small change").shows("your ray"));
    terminal.send("XK").expect("Yours: not asked").expect("never sends");
}

#[test]
#[ignore = "starts Python many times"]
fn no_pass_outlives_a_replaced_folder() {
    if !has("python3") {
        return;
    }
    let desk = Desk::writing(".keep", "");
    let save = |source: &str| {
        fs::create_dir_all(desk.folder().join("a/s")).unwrap();
        fs::write(desk.folder().join("a/s/m.py"), duel(source)).unwrap();
    };
    save("'rook'");
    let mut terminal = desk.terminal("", &["--solution", "a/s/m.py"]);
    for (folder, aside) in [("a/s", "s.old"), ("a", "a.old")] {
        terminal.expect("all 4,032 cases were right");
        fs::rename(desk.folder().join(folder), desk.folder().join(aside)).unwrap();
        terminal.expect("cannot read");
        save("'neither'");
        terminal.expect("Yours: neither (wrong)");
        save("'rook'");
    }
}

#[test]
fn a_launch_loads_the_simplest_failing_board_with_the_cursor_at_fault_and_the_panel_is_quiet() {
    if has("python3") {
        // It fails on the board that a launch starts with too.
        let desk = Desk::writing("mine.py", "import os\ndef numRookCaptures(board): return 0");
        let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
        terminal.expect("This is the simplest failing board").expect("p !").expect("Hint: ");
        assert!(
            !["slides", "open", "hidden"].iter().any(|word| terminal.shows(word)),
            "{}",
            terminal.text()
        );
        terminal.send("u").expect("Answer: 3");
    }
}

#[test]
fn saving_the_board_never_replaces_the_open_solution() {
    if has("python3") {
        let desk = Desk::writing("mine.py", crate::neighbours::RIGHT);
        let mut terminal = desk.terminal("", &["--solution", "mine.py"]);
        terminal.expect("Pass").send("s./mine.py\r").expect("it is your solution");
        assert_eq!(std::fs::read_to_string(&desk.file).unwrap(), crate::neighbours::RIGHT);
    }
}
