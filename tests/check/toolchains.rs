//! Toolchains as people have them: under other names, broken, or only stand-ins.

use std::fs;

use crate::desk::{Desk, has, tool_for};
use crate::support::Run;

const RIGHT_PYTHON: &str = "kinds/helper-with-other-arguments.py";
const STAND_IN: &str = "echo Python was not found. Install it from the Store >&2; exit 49";

impl Desk {
    /// Checks its file with only these shell scripts on PATH.
    fn check_with_only(&self, tools: &[(&str, &str)]) -> Run {
        for (tool, script) in tools {
            self.path_with(tool, script);
        }
        let path = self.home.path().join("bin");
        Run::of(self.rayboard().arg("check").arg(&self.file).env("PATH", path))
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_tool_is_found_by_any_of_its_names() {
    let (python, cpp) = ("exec python3 \"$@\"", "exec c++ \"$@\"");
    for (sample, tools) in [
        (RIGHT_PYTHON, &[("python", python)][..]),
        (RIGHT_PYTHON, &[("py", "test \"$1\" = -3 && shift && exec python3 \"$@\"")]),
        (RIGHT_PYTHON, &[("python3", STAND_IN), ("python", python)]),
        ("right/with_main.cpp", &[("g++", cpp)]),
        ("right/with_main.cpp", &[("c++", "exit 1"), ("clang++", cpp)]),
    ] {
        if has(tool_for(sample)) {
            let run = Desk::with(sample).check_with_only(tools);
            assert!(
                run.status == 0 && !run.out.contains("Warning"),
                "{tools:?}: {}{}",
                run.out,
                run.err
            );
        }
    }
}

#[test]
fn two_links_to_one_launcher_are_two_tools() {
    if has("python3") {
        let desk = Desk::with(RIGHT_PYTHON);
        let bin = desk.home.path().join("bin");
        fs::create_dir_all(&bin).unwrap();
        for name in ["python3", "python"] {
            std::os::unix::fs::symlink("launcher", bin.join(name)).unwrap();
        }
        let launcher = "test \"${0##*/}\" = python && exec python3 \"$@\"";
        let run = desk.check_with_only(&[("launcher", launcher)]);
        assert_eq!(run.status, 0, "{}", run.err);
    }
}

#[test]
fn a_missing_tool_is_named_by_all_its_names_and_a_broken_one_is_quoted() {
    let missing = Desk::with(RIGHT_PYTHON).check_with_only(&[("other", "")]);
    let names = "`python3`, `python` or `py -3`, which is not on PATH. Install";
    assert!(missing.status == 2 && missing.err.contains(names), "{}", missing.err);
    let broken = Desk::with(RIGHT_PYTHON).check_with_only(&[("python3", STAND_IN)]);
    assert!(broken.status == 2 && broken.err.ends_with("from the Store\n"), "{}", broken.err);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_or_noexec_temporary_folder_is_told_after_one_compile() {
    let full = "echo 'rayboard_solution.cpp:1:1: error: No space left on device'; exit 1";
    let noexec = "while [ \"$1\" != -o ]; do shift; done; echo > \"$2\"";
    for (act, words) in [(full, "Make room"), (noexec, "mounted noexec")] {
        let desk = Desk::with("right/with_main.cpp");
        let path = desk.path_with("c++", &format!("echo >> \"$HOME/tries\"; {act}"));
        // Not confined, so that the script can count.
        let mut command = desk.rayboard();
        command.env("PATH", path).env("LD_PRELOAD", crate::desk::landlock(0));
        let run = Run::of(command.arg("check").arg(&desk.file));
        assert!(run.err.contains(words) && !run.err.contains("Install"), "{}", run.err);
        assert_eq!(fs::read_to_string(desk.home.path().join("tries")).unwrap(), "\n");
    }
}

#[test]
#[ignore = "builds many solutions"]
fn go_without_a_home_folder_or_without_max_says_so() {
    if has("go") {
        let desk = Desk::with("right/wrapped.go");
        let mut command = desk.rayboard();
        command.env_remove("GOCACHE").env_remove("XDG_CACHE_HOME").env("HOME", "/dev/null");
        let run = Run::of(command.arg("check").arg(&desk.file));
        assert!(run.err.contains("build cache") && !run.err.contains("Install"), "{}", run.err);
        let old = "test \"$1\" = env && exec echo \"$0\"; echo './solution.go:1:9: undefined: max'; exit 1";
        assert!(desk.check_with_only(&[("go", old)]).err.contains("older than 1.21"));
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_header_that_the_compiler_cannot_load_spoils_no_verdict() {
    if has("c++") {
        let source = fs::read_to_string("tests/cases/solutions/right/with_main.cpp").unwrap();
        let names: Vec<_> = (0..10).map(|number| format!("{number}.cpp")).collect();
        let desk = Desk::holding(&names.iter().map(|name| (&**name, &*source)).collect::<Vec<_>>());
        let script = "case \"$*\" in *c++-header*) exit 0;; *-include*) echo had to relocate PCH; exit 1;; esac; \
                      exec $REAL \"$@\"";
        let mut command = desk.rayboard();
        let run = Run::of(
            command.env("PATH", desk.path_with("c++", script)).args(["check", ".", "--trust"]),
        );
        assert!(run.out.contains("10 hand-ins: 10 right"), "{}", run.out);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits out the time for a trial"]
fn a_sanitizer_that_hangs_is_not_tried_again_while_the_board_is_open() {
    if !has("c++") {
        return;
    }
    let source = "string rookBishopAttack(string a, string b) { return \"rook\"; }";
    let desk = Desk::writing("a.cpp", source);
    let hangs = r#"case "$*" in *=address*)
        echo >> "$HOME/tries"
        while [ "$1" != -o ]; do shift; done
        printf '#!/bin/sh\nexec sleep 600' > "$2" && exec chmod +x "$2";;
    esac; exec $REAL "$@""#;
    let path = format!("PATH={}", desk.path_with("c++", hangs));
    // Not confined, so that the script can count.
    let kernel = format!("LD_PRELOAD={}", crate::desk::landlock(0).display());
    let mut board = desk.terminal_with(
        "env",
        "",
        &[&path, &kernel, crate::support::RAYBOARD, "--solution", "a.cpp"],
    );
    board.expect("Yours: rook");
    fs::write(&desk.file, source.replace("\"rook", "\"bishop")).unwrap();
    board.expect("Yours: bishop");
    // Once with the solution, and once with the empty function.
    assert_eq!(fs::read_to_string(desk.home.path().join("tries")).unwrap(), "\n\n");
}

#[test]
#[ignore = "builds many solutions"]
fn a_childs_text_is_plain_utf8_whatever_the_environment() {
    let python = "import sys\ndef rook_bishop_attack(a, b): print('é기', file=sys.stderr)";
    let typed = "const n: number = 'é기';\nfunction rookBishopAttack(a: string, b: string) {}";
    let java =
        "String rookBishopAttack(String a, String b) { System.err.println(\"é기\"); return a; }";
    for (name, source) in [("a.py", python), ("a.ts", typed), ("a.java", java)] {
        if has(tool_for(name)) {
            let desk = Desk::writing(name, source);
            let variables = [("FORCE_COLOR", "1"), ("PYTHONIOENCODING", "cp1252"), ("LC_ALL", "C")];
            let output = desk
                .rayboard()
                .args(["check", name, "--json", "--prints"])
                .envs(variables)
                .output();
            let report = String::from_utf8(output.unwrap().stdout).unwrap();
            assert!(report.contains("é기") && !report.contains("does not work"), "{report}");
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_toolchain_that_cannot_start_is_never_the_solutions_fault() {
    for (sample, tool) in [
        (RIGHT_PYTHON, "python3"),
        ("right/sloppy.js", "node"),
        ("right/module.ts", "tsc"),
        ("right/wrapped.go", "go"),
        ("right/with_main.cpp", "c++"),
        ("right/with_main.rs.txt", "rustc"),
        ("right/Bare.java", "javac"),
    ] {
        if !has(tool_for(sample)) {
            continue;
        }
        let desk = Desk::with(sample);
        let check =
            |path: &str| Run::of(desk.rayboard().arg("check").arg(&desk.file).env("PATH", path));
        let script = "echo no default is configured >&2; exit 1";
        for other_name in ["python", "py", "g++", "clang++"] {
            desk.path_with(other_name, script);
        }
        let broken = check(&desk.path_with(tool, script));
        assert_eq!(broken.status, 2, "{}", broken.out);
        assert!(
            broken.err.contains(&format!("`{tool}` does not work"))
                && broken.err.contains("no default"),
            "{}",
            broken.err
        );
        let missing = check("/nowhere");
        assert!(
            missing.status == 2 && missing.err.contains("not on PATH. Install "),
            "{}",
            missing.err
        );
    }
    if has("javac") {
        let desk = Desk::with("right/Bare.java");
        desk.rayboard()
            .args(["check", "Bare.java"])
            .env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
            .assert()
            .success();
    }
}

#[test]
fn neither_a_toolchain_nor_the_solution_starts_in_the_users_folder() {
    if !has("python3") {
        return;
    }
    let desk = Desk::with(RIGHT_PYTHON);
    fs::write(&desk.file, fs::read_to_string(&desk.file).unwrap() + "open('litter', 'w')").unwrap();
    fs::write(desk.folder().join(".chosen-version"), "").unwrap();
    let path = desk.path_with("python3", "test ! -f .chosen-version && exec $REAL \"$@\"");
    desk.rayboard().arg("check").arg(&desk.file).env("PATH", path).assert().success();
    assert!(!desk.folder().join("litter").exists());
}

#[test]
#[ignore = "builds many solutions"]
fn a_compiler_without_cpp23_or_a_sanitizer_is_used_with_what_it_has() {
    if !has("c++") {
        return;
    }
    let desk = Desk::with("kinds/index-error.cpp");
    let refuse =
        "case \"$*\" in *=address*|*c++2b*) echo unknown option; exit 1;; esac; exec $REAL \"$@\"";
    let run = Run::of(
        desk.rayboard().arg("check").arg(&desk.file).env("PATH", desk.path_with("c++", refuse)),
    );
    assert_eq!(run.status, 1, "{}", run.err);
    assert!(run.out.contains("has no AddressSanitizer"), "{}", run.out);
    assert!(run.out.contains("an index is out of range"), "{}", run.out);
}

#[test]
#[ignore = "builds many solutions"]
fn with_libcxx_and_no_sanitizer_a_read_of_column_8_fails() {
    if has("clang++-19") {
        let clang =
            "case \"$*\" in *=address*) exit 1;; esac; exec clang++-19 -stdlib=libc++ \"$@\"";
        let source = "int numRookCaptures(vector<vector<char>>& b) { cout << \"seen\"; return b[0][8] == 'p'; }";
        let run = Desk::writing("a.cpp", source).check_with_only(&[("c++", clang)]);
        assert!(
            run.out.contains("an index is out of range") && run.out.contains("has no Address"),
            "{}{}",
            run.out,
            run.err
        );
        assert!(!run.out.contains("assertion"), "{}", run.out);
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_compiler_without_its_headers_is_blamed_and_the_next_is_tried() {
    if has("c++") {
        let (broken, good) = (("c++", "exec c++ -nostdinc++ \"$@\""), ("g++", "exec c++ \"$@\""));
        let run = Desk::with("right/with_main.cpp").check_with_only(&[broken]);
        assert!(
            run.err.contains("`c++` does not work") && !run.err.contains("be called"),
            "{}",
            run.err
        );
        assert_eq!(Desk::with("right/with_main.cpp").check_with_only(&[broken, good]).status, 0);
    }
}

#[test]
fn an_old_compiler_is_named_with_its_version_and_the_one_needed() {
    let old = "test \"$1\" = --version && exec echo 'g++ (MinGW) 6.3.0'; echo unrecognized option; exit 1";
    let run = Desk::with("right/with_main.cpp").check_with_only(&[("g++", old)]);
    assert!(
        run.err.contains("`g++` is g++ (MinGW) 6.3.0") && run.err.contains("10 or later"),
        "{}",
        run.err
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds many solutions"]
fn a_sanitizer_that_a_limit_on_memory_stops_is_not_called_missing() {
    if has("c++") {
        let script = "ulimit -v 4000000 && exec \"$0\" check with_main.cpp --json";
        let desk = Desk::with("right/with_main.cpp");
        let mut shell = desk.terminal_with("sh", "", &["-c", script, crate::support::RAYBOARD]);
        assert_eq!(shell.exit_status(), 0);
        let report = String::from_utf8_lossy(&shell.bytes);
        assert!(report.contains("does not start here") && !report.contains("has no"), "{report}");
    }
}
