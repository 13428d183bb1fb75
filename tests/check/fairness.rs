//! No learner is blamed for our own rules, and none passes by luck.

use crate::desk::{Desk, blocks, files, has, tool_for};
use crate::sheet::records;

const SAMPLES: &str = include_str!("../cases/solutions/right-and-wrong.txt");

#[test]
#[ignore = "builds many solutions"]
fn what_the_plain_tool_runs_is_run_and_what_a_rule_stops_is_not_wrong() {
    for (heading, sample) in blocks(SAMPLES) {
        let [system, standing, words] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let files = files(sample);
        #[cfg(target_os = "linux")]
        let is_possible = system == "any" || crate::confinement::has_landlock();
        #[cfg(not(target_os = "linux"))]
        let is_possible = system == "any";
        if is_possible && has(tool_for(files[0].0)) {
            let run = Desk::holding(&files)
                .searching()
                .check_class(&format!("{} --csv --timeout 20", files[0].0));
            let row = &records(&run.out)[0];
            let has_words = run.out.contains(&words.replace("\\n", "\n"));
            assert!(row[7] == standing && has_words, "{heading}: {}", run.out);
            assert!(words != "pass" || row[6].is_empty(), "{heading}: {}", run.out);
            assert!(
                standing != "not-run" || [5, 8, 9].iter().all(|&it| row[it].is_empty()),
                "{row:?}"
            );
        }
    }
}

#[test]
fn the_order_of_a_set_gives_the_same_report_on_every_run() {
    if has("python3") {
        let sample = blocks(SAMPLES).find(|sample| sample.1.contains("order-of-a-set")).unwrap();
        let desk = Desk::writing("a.py", files(sample.1)[0].1).searching();
        let first = desk.verdict("", &[]);
        assert_eq!(first["verdict"], "wrong");
        assert!((0..3).all(|_| desk.verdict("", &[]) == first));
    }
}

#[test]
fn an_empty_endless_loop_does_not_hang_the_search() {
    if has("python3") {
        let source = "def rook_bishop_attack(a, b):\n    while True: pass";
        let report = Desk::writing("a.py", source).searching().verdict("", &["--timeout", "1"]);
        assert!(report["verdict"] == "timeout" && report["search_cut"].is_null(), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_that_fails_says_so_and_the_verdict_stands() {
    if has("python3") {
        let desk = Desk::writing("a.py", &crate::lines::one_abs("", "pass")).searching();
        let script = "case \"$*\" in *--search) exit 1;; esac; exec $REAL \"$@\"";
        let settings = desk.watching_python(script);
        let mut command = desk.rayboard();
        command.envs(settings.iter().filter_map(|it| it.split_once('='))).args(["check", "a.py"]);
        let run = crate::support::Run::of(&mut command);
        assert!(
            run.status == 1 && run.out.contains("The search for a line gave up."),
            "{}",
            run.out
        );
    }
}

/// In a user namespace without a user, even root has no right to pass a folder's permissions.
#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_its_owner_cannot_list_is_removed_too() {
    if has("python3") && crate::container::has_containers() {
        let source = "import os\nos.mkdir('shut', 0o300)\nopen('shut/a', 'w')\n";
        let desk = Desk::writing("a.py", &format!("{source}{}", crate::neighbours::RIGHT));
        let args = ["--user", crate::support::RAYBOARD, "check", "a.py"];
        assert_eq!(desk.terminal_with("unshare", "", &args).exit_status(), 0);
        desk.assert_clean();
    }
}
