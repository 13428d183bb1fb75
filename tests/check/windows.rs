//! What only Windows asks of a check.

use std::fs;

use crate::causes::python_with;
use crate::desk::{Desk, has};
use crate::support::{RAYBOARD, Run};

const RIGHT: &str = include_str!("../cases/solutions/kinds/helper-with-other-arguments.py");
/// It starts a child, past the audit hook, that holds a file open. Both run for ever.
const ENDLESS: &str = "import ctypes, subprocess, sys
def rook_bishop_attack(a, b):
    line = subprocess.list2cmdline([sys.executable, '-c', 'held = open(\"held\", \"w\")\\nwhile True: pass'])
    assert ctypes.windll.kernel32.WinExec(line.encode(), 0) > 31
    while True: pass";
/// Runs a check, and raises Ctrl-C on its console once that file is held. A test cannot type the
/// key, as Wine's pseudo-console closes on it.
const INTERRUPTING: &str = "import os, pathlib, signal, subprocess, sys
signal.signal(signal.SIGINT, lambda *_: None)
check = subprocess.Popen([sys.argv[1], 'check', 'a.py', '--timeout', '600'])
while not list(pathlib.Path(os.environ['TMP']).glob('*/held')): pass
os.kill(0, signal.CTRL_C_EVENT)
sys.exit(check.wait())";

#[test]
fn one_file_runs_not_confined_and_a_class_needs_trust() {
    if has("python3") {
        crate::neighbours::assert_not_confined(&[]);
    }
}

#[test]
fn a_wildcard_is_expanded_and_crlf_is_read() {
    if has("python3") {
        let desk = Desk::writing("a.py", &RIGHT.replace('\n', "\r\n"));
        fs::write(desk.folder().join("b.py"), python_with("swaps-pieces")).unwrap();
        let run = Run::of(desk.rayboard().args(["check", "--trust", r".\*.py"]));
        assert!(
            run.status == 1 && run.out.contains("2 hand-ins: 1 right, 1 near"),
            "{}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn the_reports_command_runs_in_cmd() {
    use std::os::windows::process::CommandExt;

    if has("python3") {
        let desk =
            Desk::writing("my file.py", "def numRookCaptures(b): return int(b[0][0] == 'p')");
        let report = desk.check("", &[]).out;
        // The board needs a terminal, and a replay takes the same two arguments.
        let last = report.lines().last().unwrap();
        let line = last.replacen("rayboard --solution", &format!("{RAYBOARD} replay"), 1);
        let mut shell = std::process::Command::new("cmd");
        let output = shell.arg("/c").raw_arg(&line).current_dir(desk.folder()).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("Expected:"),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn a_tool_may_be_a_cmd_file_behind_the_stores_stand_in() {
    if has("python3") {
        let desk = Desk::writing("a.py", RIGHT);
        let (tools, real) = (desk.home.path(), which::which("python").unwrap());
        fs::write(tools.join("python3.cmd"), "@echo Python was not found\r\n@exit /b 9009")
            .unwrap();
        fs::write(tools.join("python.cmd"), format!("@\"{}\" %*", real.display())).unwrap();
        fs::copy(&desk.file, tools.join("a.py")).unwrap();
        let run = Run::of(desk.rayboard().arg("check").arg(tools.join("a.py")).env("PATH", tools));
        assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    }
}

#[test]
fn the_python_of_a_virtual_environment_goes_before_a_python3() {
    if has("python3") {
        let desk = Desk::writing("a.py", RIGHT);
        let (tools, real) = (desk.home.path(), which::which("python").unwrap());
        for name in ["python", "python3"] {
            let script = format!("@echo.> \"%~dp0{name}.ran\"\r\n@\"{}\" %*", real.display());
            fs::write(tools.join(format!("{name}.cmd")), script).unwrap();
        }
        fs::copy(&desk.file, tools.join("a.py")).unwrap();
        desk.rayboard().arg("check").arg(tools.join("a.py")).env("PATH", tools).assert().success();
        assert!(tools.join("python.ran").exists() && !tools.join("python3.ran").exists());
    }
}

#[test]
fn a_process_has_ended_even_if_it_leaves_a_child_behind() {
    if has("python3") {
        let source = ENDLESS.replace("\n    while True: pass", "\n    import os; os._exit(3)");
        let report = Desk::writing("a.py", &source).verdict("", &[]);
        assert!(report["message"].as_str().unwrap().contains("ended without"), "{report}");
    }
}

#[test]
fn the_limit_on_writing_counts_a_file_that_is_still_open() {
    if has("python3") {
        let source = "def rook_bishop_attack(a, b):\n    log = open('log', 'wb', 0)\n    \
                      log.write(bytes(129 << 20))\n    while True: pass";
        let report = Desk::writing("a.py", source).verdict("", &[]);
        assert!(report["message"].as_str().unwrap().contains("more than 128 MiB"), "{report}");
    }
}

#[test]
fn the_classic_console_gets_no_diagonal_arrowhead() {
    for (variable, head) in [("WT_SESSION", "◣"), ("TERMINAL_EMULATOR", "◣"), ("OTHER", "/")] {
        let mut show = assert_cmd::Command::new(RAYBOARD);
        show.args(["show", "C3", "F6"]).env_remove("TERM").env_remove("TERM_PROGRAM");
        let output = show.env_remove("WT_SESSION").env(variable, "1").output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(head), "{variable}");
    }
}

#[test]
fn a_timeout_and_ctrl_c_end_the_solution_and_its_children() {
    if has("python3") {
        let desk = Desk::writing("a.py", ENDLESS);
        assert_eq!(desk.verdict("", &["--timeout", "2"])["verdict"], "timeout");

        let mut terminal = desk.terminal_with("python", "", &["-c", INTERRUPTING, RAYBOARD]);
        assert_eq!(terminal.exit_status(), 130);
        desk.assert_clean();
    }
}
