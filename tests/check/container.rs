//! In a container, where the shell that started us is out of sight and has the process id 0.

use std::process::Command;

use crate::desk::{Desk, has, skips_unless};
use crate::support::{RAYBOARD, Run};

/// The arguments with which `unshare` starts a program among new process ids.
const CONTAINER: [&str; 5] = ["--user", "--map-root-user", "--pid", "--fork", "--kill-child"];

/// Whether the system lets us make a container. If not, the test says so and skips.
pub fn has_containers() -> bool {
    let trial = Command::new("unshare").args(CONTAINER).args(["--mount-proc", "true"]).output();
    skips_unless(trial.is_ok_and(|it| it.status.success()), "unshare cannot make a container here")
}

#[test]
#[ignore = "outlasts the limit on processor time"]
fn a_slow_solution_passes_with_the_containers_proc_and_with_the_hosts() {
    if !(has("python3") && has_containers()) {
        return;
    }
    // It loads for longer than a limit on processor time would last if nothing renewed it.
    let slow = "import time\nwhile time.process_time() < 3.2:\n    pass\n";
    let solution = std::fs::read_to_string("tests/cases/solutions/faulty/all.py").unwrap();
    let desk = Desk::writing("slow.py", &format!("{slow}{solution}"));
    for proc in [&["--mount-proc"][..], &[]] {
        let mut command = assert_cmd::Command::new("unshare");
        command.args(CONTAINER).args(proc).args([RAYBOARD, "check"]).arg(&desk.file);
        let run = Run::of(command.args(["--puzzle", "duel", "--timeout", "60"]));
        assert_eq!(run.status, 0, "{proc:?}: {}{}", run.out, run.err);
    }
}

#[test]
fn ctrl_z_needs_a_shell_inside_the_container() {
    if !has_containers() {
        return;
    }
    let desk = Desk::with("faulty/all.py");
    let start = |args: &[&str]| desk.terminal_with("unshare", "", &[&CONTAINER, args].concat());

    let mut board = start(&[RAYBOARD]);
    board.expect("Answer: 3").send("\x1a").expect("no shell to suspend to");
    board.send("l").expect("Cursor: g6");

    let mut shell = start(&["sh", "-i"]);
    shell.send(&format!("{RAYBOARD} --fresh\n")).expect("Answer: 3");
    shell.send("\x1a").expect("Stopped").send("fg\n").expect("Answer: 3");
}
