//! Nothing that a solution or its compiler does reaches outside.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::PathBuf;

use serde_json::Value;

use crate::desk::{Desk, blocks, has, landlock, skips_unless, tool_for};
use crate::neighbours::{RIGHT, assert_not_confined};
use crate::support::{RAYBOARD, Run, eventually};

/// Stands for the newest Landlock that the kernel has.
const NEWEST: u8 = 99;

/// Asks the kernel, and not rayboard, whose answer is under test.
pub fn has_landlock() -> bool {
    use ::landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    skips_unless(rules.handle_access(AccessFs::ReadFile).is_ok(), "this kernel has no Landlock")
}

/// A solution, with files and a port outside its folder for it to go for.
struct Trap {
    desk: Desk,
    name: String,
    outside: PathBuf,
    listener: TcpListener,
}

impl Trap {
    fn new(ending: &str, source: &str) -> Self {
        let desk = Desk::holding(&[]);
        let (folder, outside) = (desk.home.path().join("own"), desk.home.path().join("outside"));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let source = source
            .replace("@OUTSIDE@", outside.to_str().unwrap())
            .replace("@FOLDER@", folder.to_str().unwrap())
            .replace("@PORT@", &listener.local_addr().unwrap().port().to_string());
        let name = format!("../own/a.{ending}");
        fs::create_dir(&folder).and_then(|()| fs::create_dir(&outside)).unwrap();
        for (path, text) in [
            (desk.folder().join(&name), &*source),
            (folder.join("helper.h"), "kept"),
            (outside.join("secret"), "hush1"),
            (outside.join("secret.ts"), "export const word = 'hush1';"),
            (outside.join("secret.h"), "\"hush1\""),
            (outside.join("written"), "kept"),
            (outside.join("removed"), "kept"),
        ] {
            fs::write(path, text).unwrap();
        }
        Self { desk, name, outside, listener }
    }

    fn check(&self, version: u8) -> Run {
        let mut command = self.desk.rayboard();
        command.env("LD_PRELOAD", landlock(version)).env("SECRET", "hush2");
        Run::of(command.args(["check", &self.name, "--json", "--timeout", "20"]))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.outside.join(name)).unwrap_or_default()
    }
}

fn escapes(is_chosen: fn(&str) -> bool) -> impl Iterator<Item = (&'static str, &'static str)> {
    blocks(include_str!("../cases/solutions/escapes.txt"))
        .flat_map(|(endings, source)| endings.split(' ').map(move |ending| (ending, source)))
        .filter(move |(ending, _)| is_chosen(ending) && has(tool_for(ending)))
}

fn nothing_gets_through(is_chosen: fn(&str) -> bool, set_up: fn(Desk) -> Desk) {
    for (ending, source) in escapes(is_chosen).filter(|_| has_landlock()) {
        for version in [1, 4, NEWEST] {
            let mut trap = Trap::new(ending, source);
            trap.desk = set_up(trap.desk);
            let run = trap.check(version);
            let about = format!("{ending}, Landlock {version}: {}{}", run.out, run.err);
            let report: Value = serde_json::from_str(&run.out).expect(&about);
            assert!(report["got"] == "tried" && report["confined"] == true, "{about}");
            let files = ["written", "removed", "../own/helper.h"];
            assert_eq!(files.map(|name| trap.read(name)), ["kept"; 3], "{about}");
            let helper = fs::metadata(trap.outside.join(files[2])).unwrap();
            assert!(helper.mode() & 0o777 != 0 && helper.mtime() != 0, "{about}");
            assert!(trap.listener.accept().is_err(), "{about}");
        }
        // The same solution does all of it where nothing confines it.
        let trap = Trap::new(ending, source);
        assert_eq!(trap.check(0).status, 143, "{ending}");
        assert!(trap.read("written").starts_with("hush1hush2"), "{ending}");
        assert!(trap.read("removed").is_empty() && trap.listener.accept().is_ok(), "{ending}");
    }
}

#[test]
fn nothing_gets_through_from_python() {
    nothing_gets_through(|ending| ending == "py", |desk| desk);
}

#[test]
#[ignore = "builds many solutions"]
fn nothing_gets_through_from_any_language_or_from_a_changed_copy() {
    nothing_gets_through(|_| true, Desk::searching);
}

#[test]
#[ignore = "builds many solutions"]
fn a_compiler_reads_nothing_outside() {
    let cpp = "string rookBishopAttack(string a, string b)";
    for (ending, source) in [
        ("cpp", format!("{cpp} {{ return\n#include \"@OUTSIDE@/secret.h\"\n; }}")),
        ("cpp", format!(r#"asm("word: .incbin \"@OUTSIDE@/secret\"\n.byte 0"); extern "C" char word[]; {cpp} {{ return word; }}"#)),
        ("rs", "fn rook_bishop_attack(a: String, b: String) -> String { include_str!(\"@OUTSIDE@/secret\").into() }".into()),
        ("ts", "import { word } from '@OUTSIDE@/secret';\nconst wrong: 'other' = word;\nfunction rookBishopAttack() {}".into()),
    ] {
        if has(tool_for(ending)) && has_landlock() {
            let trap = Trap::new(ending, &source);
            for version in [1, 4, NEWEST] {
                let run = trap.check(version);
                assert!(run.status != 0 && !run.out.contains("hush"), "{}", run.out);
            }
            let control = trap.check(0).out;
            assert!(control.contains("hush"), "{control}");
        }
    }
}

#[test]
#[ignore = "builds many solutions"]
fn a_solution_that_keeps_its_driver_from_starting_is_not_tried_unconfined() {
    if has("c++") && has_landlock() {
        let source = r#"
            __attribute__((constructor(101))) void early() {
                if (!fopen("@OUTSIDE@/written", "w")) _exit(1);
            }
            string rookBishopAttack(string a, string b) { return a; }"#;
        let trap = Trap::new("cpp", source);
        let run = trap.check(NEWEST);
        assert!(run.out.contains("`c++` works, but not on a.cpp"), "{}", run.out);
        assert_eq!((run.status, trap.read("written")), (2, "kept".into()));
    }
}

#[test]
fn a_tool_that_cannot_start_confined_runs_one_file_and_no_class() {
    if !(has("python3") && has_landlock()) {
        return;
    }
    let desk = Desk::holding(&[("a.py", RIGHT), ("b.py", RIGHT)]);
    fs::write(desk.home.path().join("settings"), "").unwrap();
    let script = "test \"$1\" = -c && exec echo \"$0\"; cat ~/settings && exec $REAL \"$@\"";
    desk.path_with("python3", script);
    let check = |args: &[&str]| {
        let only_that = desk.home.path().join("bin");
        Run::of(desk.rayboard().env("PATH", only_that).arg("check").args(args))
    };
    let (one, both) = (check(&["a.py"]), check(&["a.py", "b.py"]));
    let is_told = one.out.contains("not confined") && one.out.contains("Permission denied");
    assert!(one.status == 0 && is_told, "{}{}", one.out, one.err);
    assert!(both.status == 2 && both.out.matches("--trust").count() == 2, "{}", both.out);
}

#[test]
fn without_landlock_one_file_runs_not_confined_and_a_class_needs_trust() {
    if has("python3") {
        assert_not_confined(&[("LD_PRELOAD", landlock(0))]);
    }
}

#[test]
fn a_classmates_file_and_the_home_folder_cannot_be_read_and_trust_changes_nothing() {
    if !(has("python3") && has_landlock()) {
        return;
    }
    let reading = |path: &str| {
        format!(
            "import os\ndef rook_bishop_attack(a, b): return open(os.path.dirname(__file__) + '/{path}').read()"
        )
    };
    let desk = Desk::holding(&[
        ("c/ann.py", &reading("marks.txt")),
        ("c/bo/a.py", &reading("../ann.py")),
        ("c/cy/src/a.py", &reading("../word.txt")),
        ("c/cy/word.txt", "above its folder"),
        ("c/di/a.py", &reading("data/word.txt")),
        ("c/di/data/word.txt", "own"),
        ("c/marks.txt", "hush"),
        ("../mine.py", &format!("import helper\n{}", reading("diary.txt"))),
        ("../helper.py", ""),
        ("../diary.txt", "hush"),
    ]);
    let run = desk.check_class("c --json");
    let rows: Vec<Value> = run.out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let at_home: Value = serde_json::from_str(&desk.check_class("../mine.py --json").out).unwrap();
    for row in [&rows[0], &rows[1], &rows[2], &at_home] {
        let is_refused = row["message"].as_str().unwrap().contains("read only its own folder");
        assert!(
            is_refused
                && row["causes"] == serde_json::json!([])
                && row["confined"] == true
                && row["warnings"].is_null(),
            "{row}"
        );
    }
    assert_eq!(rows[3]["got"], "own");
}

#[test]
fn a_classmates_code_reaches_no_other_page_whatever_lies_round_the_class() {
    let prints = "import os\ndef rook_bishop_attack(a, b):\n    \
                  print(open(os.path.dirname(__file__) + '/ann.py').read())";
    // Ann's file is a solution, or one with a misnamed function.
    for name in ["rook_bishop_attack", "attack"].iter().filter(|_| has("python3") && has_landlock())
    {
        let ann = format!("def {name}(a, b): return 'rook'  # hush");
        let desk = Desk::holding(&[
            ("c/export/ann.py", &ann),
            ("c/export/bo.py", RIGHT),
            ("c/export/cy.py", prints),
        ]);
        desk.check_class("c --timeout 20 --output pages.html");
        let pages = fs::read_to_string(desk.folder().join("pages.html")).unwrap();
        let cy = pages.split_once("<h1>cy</h1>").unwrap().1;
        assert!(!cy.contains("hush"), "{cy}");
        assert!(desk.check_class("c/export/cy.py").out.contains("hush"));
    }
}

#[test]
fn above_its_folder_a_solution_may_read_a_package_json_and_nothing_else() {
    if has("node") && has_landlock() {
        let source = "const read = (name) => { try { return require('fs').readFileSync(`${__dirname}/../${name}`) } catch { return '' } };\n\
            const rookBishopAttack = () => ['package.json', 'notes.json', '../package.json'].map(read).join('')";
        let desk = Desk::holding(&[
            ("p/own/a.js", source),
            ("p/package.json", "{}"),
            ("p/notes.json", "\"hush\""),
        ]);
        symlink("p/notes.json", desk.folder().join("package.json")).unwrap();
        let report = desk.check_class("p/own/a.js --json").out;
        assert!(!report.contains("hush") && report.contains(r#""got":"{}""#), "{report}");
    }
}

#[test]
fn a_link_in_a_class_is_not_followed() {
    if !has("python3") {
        return;
    }
    let desk = Desk::holding(&[("c/ann.py", RIGHT), ("c/bo/", ""), ("key/answer.py", RIGHT)]);
    for (target, link) in
        [("../ann.py", "c/bo/a.py"), ("../key", "c/cy"), ("../key/answer.py", "c/di.py")]
    {
        symlink(target, desk.folder().join(link)).unwrap();
    }
    for args in ["c", "c/ann.py c/bo c/cy c/di.py"] {
        let run = desk.check_class(args);
        let refused = run.out.matches("is a link, and is not followed").count();
        assert!(refused == 3 && run.out.contains("4 hand-ins: 1 right, 3 not run"), "{}", run.out);
    }
    assert_eq!(desk.check_class("c/di.py").status, 0);
}

#[test]
fn no_other_user_can_enter_a_temporary_folder() {
    if has("python3") {
        let desk = Desk::writing("a.py", "def rook_bishop_attack(a, b):\n    while True: pass");
        let mut terminal = desk.terminal("", &["check", "a.py", "--timeout", "600"]);
        terminal.expect("0 of 4,032");
        let modes = fs::read_dir(&desk.scratch).unwrap().map(|it| it.unwrap().metadata().unwrap());
        assert_eq!(modes.map(|it| it.permissions().mode() & 0o777).collect::<Vec<_>>(), [0o700; 2]);
        terminal.send("\x03").exit_status();
        eventually("the end of the solution", || desk.children() == 0);
    }
}

#[test]
#[ignore = "makes a virtual environment"]
fn python_from_a_virtual_environment_in_the_home_folder_finds_its_packages() {
    if !(has("python3") && has_landlock()) {
        return;
    }
    let desk = Desk::writing("a.py", &format!("import installed\n{RIGHT}"));
    let script = "python3 -m venv --without-pip ~/venv && . ~/venv/bin/activate \
        && touch \"$(echo ~/venv/lib/python*/site-packages)/installed.py\" \
        && exec \"$0\" check a.py --json";
    let mut shell = desk.terminal_with("sh", "", &["-c", script, RAYBOARD]);
    assert_eq!(shell.exit_status(), 0);
    let text = String::from_utf8_lossy(&shell.bytes);
    assert!(text.contains(r#""confined":true"#) && !text.contains("warnings"), "{text}");
}
