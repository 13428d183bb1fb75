//! No solution outlives its check.
//!
//! The "slow" solution is right, starts a child, and takes hours over the cases. So it is still
//! running whenever a test looks.

use std::fs;

use crate::desk::{Desk, has};
use crate::support::{RAYBOARD, eventually};

#[test]
fn ctrl_c_leaves_nothing_behind() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    for args in [
        &["check", "all.py", "--puzzle", "rook", "--timeout", "600"][..],
        &["--solution", "all.py"],
    ] {
        let mut terminal = desk.terminal("slow", args);
        eventually("the solution and its child", || desk.children() >= 2);
        terminal.send("\x03").exit_status();
        desk.assert_clean();
    }
}

#[test]
fn ctrl_z_leaves_no_solution_running_and_fg_goes_on() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    for args in [
        "check all.py --timeout 600",
        "check all.py all.py --trust --timeout 600",
        "--solution all.py",
    ] {
        let mut shell = desk.terminal_with("sh", "slow", &["-i"]);
        shell.send(&format!("{RAYBOARD} {args} --puzzle rook\n")).expect("Checking");
        eventually("the solution", || desk.children() > 0);
        shell.send("\x1a").expect("Stopped");
        desk.assert_clean();
        shell.send("fg\n");
        eventually("the solution again", || desk.children() > 0);
        shell.send("\x03");
        eventually("the end", || fs::read_dir(&desk.scratch).unwrap().count() == 0);
    }
}

#[test]
#[ignore = "waits out the limit on processor time"]
fn after_kill_9_the_limit_on_processor_time_ends_a_solution() {
    for (tool, name) in [("python3", "all.py"), ("go", "all.go")].into_iter().filter(|it| has(it.0))
    {
        let desk = Desk::with(&format!("faulty/{name}"));
        let mut terminal =
            desk.terminal("loop", &["check", name, "--puzzle", "rook", "--timeout", "600"]);
        terminal.expect("0 of 3");
        assert!(desk.children() > 0, "{tool}");
        terminal.signal("KILL").exit_status();
        eventually("the end of the solution", || desk.children() == 0);
    }
}
