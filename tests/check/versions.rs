//! What the plain tool runs, rayboard runs: in the oldest and the newest versions too.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, blocks, files, has};
use crate::support::Run;

impl Desk {
    /// Checks a file of its folder, with `tool` standing for another program.
    fn check_using(&self, tool: &str, program: &str, file: &str) -> Value {
        let real = which::which(program).unwrap().canonicalize().unwrap();
        let path = self.path_with(tool, &format!("exec '{}' \"$@\"", real.display()));
        let run = Run::of(self.rayboard().env("PATH", path).args(["check", file, "--json"]));
        serde_json::from_str(&run.out).expect(&run.err)
    }
}

fn loads_what_node_loads(node: &str) {
    let samples = blocks(include_str!("../cases/solutions/modules.txt"));
    for (heading, sample) in samples.filter(|_| has(node)) {
        let files = files(sample);
        let (desk, name) = (Desk::holding(&files), files[0].0);
        let plain = Run::of(assert_cmd::Command::new(node).arg(name).current_dir(desk.folder()));
        assert_eq!(plain.status == 0, heading.starts_with("loads"), "{heading}: {}", plain.err);
        // A statement that fails is a warning with its line, and the rest still runs.
        let report = desk.check_using("node", node, name);
        let warning = report["warnings"][0].as_str().unwrap_or_default();
        assert_eq!(report["verdict"], "pass", "{heading}: {report}");
        assert_eq!(
            warning.contains(&format!("({name}:")),
            plain.status != 0,
            "{heading}: {report}"
        );
        assert_eq!(warning.is_empty(), plain.status == 0, "{heading}: {report}");
    }
}

#[test]
#[ignore = "needs another version of Node"]
fn the_oldest_node_for_modules_loads_what_rayboard_does() {
    loads_what_node_loads("node18");
}

#[test]
#[ignore = "needs another version of Node"]
fn the_newest_node_loads_what_rayboard_does() {
    loads_what_node_loads("node26");
}

#[test]
#[ignore = "needs another version of Node"]
fn the_oldest_node_runs_a_script_and_says_what_a_module_needs() {
    if has("node14") {
        let check = |name| Desk::with(&format!("right/{name}")).check_using("node", "node14", name);
        assert_eq!(check("sloppy.js")["verdict"], "pass");
        let message = check("module.js")["message"].to_string();
        assert!(message.contains("needs Node 18.19 or later, and this is v14"), "{message}");
    }
}

#[test]
#[ignore = "needs two more versions of Python"]
fn an_old_and_a_new_python_miss_the_same_name_and_find_the_same_line() {
    for version in ["3.9", "3.14"].into_iter().filter(|it| has(&format!("python{it}"))) {
        let python = format!("python{version}");
        let check =
            |source: &str| Desk::writing("a.py", source).check_using("python3", &python, "a.py");
        let report = check("def rook_bishop_attack(a: List[str], b): return 'rook'");
        let cause = format!("does not load in Python {version}: NameError: name 'List'");
        assert!(report["message"].as_str().unwrap().contains(&cause), "{report}");
        let typed =
            crate::lines::one_abs("", "pass").replace("(rook, bishop)", "(rook: str, bishop)");
        assert_eq!(check(&typed)["next_line"], 6);
    }
}

#[test]
#[ignore = "needs another version of Python"]
fn in_python_3_14_a_class_may_name_itself_in_an_annotation() {
    if has("python3.14") {
        let desk = Desk::with("kinds/own-class-in-annotation.py.txt");
        let report = desk.check_using("python3", "python3.14", "own-class-in-annotation.py");
        assert!(report["verdict"] == "pass" && report["warnings"].is_null(), "{report}");
    }
}

/// The `java` on PATH is too old for what this `javac` builds.
#[test]
#[ignore = "needs another version of Java"]
fn a_compact_file_keeps_its_imports_and_its_classes_and_runs_on_its_compilers_java() {
    if has("javac25") {
        let desk = Desk::with("kinds/Compact.java");
        let source = fs::read_to_string(&desk.file).unwrap();
        let in_a_class = source
            .replace("String rook", "class Solution { String rook")
            .replace("void main", "} void main");
        for text in [source, in_a_class] {
            fs::write(&desk.file, text).unwrap();
            let report = desk.check_using("javac", "javac25", "Compact.java");
            assert_eq!(report["verdict"], "pass", "{report}");
        }
    }
}
