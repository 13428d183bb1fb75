//! A solution in a folder of its own, and the toolchains.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::python::Python;
use crate::support::{RAYBOARD, Run, Terminal, at_home, command};

/// Stretches the time for scoring and for the search, so that no result depends on the machine.
pub const PATIENT: [&str; 2] = ["--timeout", "20"];

/// Whether the toolchain starts. If not, the test says so and skips, or fails under `CI`.
pub fn has(tool: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let names = match tool {
        "python3" => vec!["python3", "python", "py"],
        "c++" => vec!["c++", "g++", "clang++"],
        _ => vec![tool],
    };
    let starts = |name| {
        let option = if tool == "go" { "version" } else { "--version" };
        let output = which::which(name).map(|path| Command::new(path).arg(option).output());
        matches!(output, Ok(Ok(output)) if output.status.success())
    };
    let works =
        *KNOWN.lock().unwrap().entry(tool.into()).or_insert_with(|| names.into_iter().any(starts));
    skips_unless(works, &format!("{tool} is missing, or does not start"))
}

/// Passes on whether a test can run. If not, it gives the reason, and fails under `CI`.
pub fn skips_unless(can_run: bool, reason: &str) -> bool {
    assert!(can_run || env::var_os("CI").is_none(), "{reason}");
    if !can_run {
        // Straight to the stream, past the harness's capture.
        let _ = writeln!(std::io::stderr(), "skipped: {reason}");
    }
    can_run
}

/// A library for `LD_PRELOAD`, with which the kernel seems to have this version of Landlock, or
/// with 0 none.
#[cfg(target_os = "linux")]
pub fn landlock(version: u8) -> PathBuf {
    static BUILDING: Mutex<()> = Mutex::new(());
    let _alone = BUILDING.lock();
    let name = format!("landlock-{version}.so");
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !library.exists() {
        let mut compiler = assert_cmd::Command::new("cc");
        compiler.args(["-shared", "-fPIC", &format!("-DVERSION={version}"), "-o"]).arg(&library);
        compiler.args(["tests/support/landlock.c", "-ldl"]).assert().success();
    }
    library
}

/// The samples in one text, each after a line of `===` and its heading.
pub fn blocks(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    text.split("\n=== ").skip(1).map(|block| block.split_once('\n').unwrap())
}

/// Each file of a sample, after a line of `---` and its path.
pub fn files(sample: &str) -> Vec<(&str, &str)> {
    let each = sample.trim_start_matches("--- ").split("\n--- ");
    each.map(|file| file.split_once('\n').unwrap()).collect()
}

/// The misleading Python solution of this name, on a desk as `mine.py`.
pub fn misleading(name: &str) -> Desk {
    let mut all = blocks(include_str!("../cases/solutions/misleading.txt"));
    Desk::writing("mine.py", all.find(|block| block.0 == name).unwrap().1)
}

/// No name on Windows can have a double quote in it.
const AWKWARD: &str = if cfg!(windows) {
    "내 풀이 it's $dir @PUZZLE@"
} else {
    "내 풀이 it's \"my\" $dir @PUZZLE@"
};

/// A solution alone in a folder with an awkward name, and a folder for temporary files.
pub struct Desk {
    pub home: TempDir,
    pub file: PathBuf,
    pub scratch: PathBuf,
    /// The file's text, if that has a place for the name of a mistake to make.
    template: Option<String>,
    python: Python,
}

/// The program that checking a file needs.
pub fn tool_for(file: &str) -> &'static str {
    match file.trim_end_matches(".txt").rsplit('.').next().unwrap() {
        "py" => "python3",
        "js" | "mjs" => "node",
        "ts" => "tsc",
        "cpp" => "c++",
        "java" => "javac",
        "go" => "go",
        _ => "rustc",
    }
}

impl Desk {
    /// With this file of `tests/cases/solutions`.
    pub fn with(sample: &str) -> Self {
        let name = Path::new(sample.trim_end_matches(".txt")).file_name().unwrap();
        Self::writing(
            name.to_str().unwrap(),
            &fs::read_to_string(format!("tests/cases/solutions/{sample}")).unwrap(),
        )
    }

    pub fn writing(name: &str, source: &str) -> Self {
        let home = tempdir().unwrap();
        let (folder, scratch) = (home.path().join(AWKWARD), home.path().join("tmp"));
        fs::create_dir(&folder).and_then(|()| fs::create_dir(&scratch)).unwrap();
        fs::write(folder.join(name), source).unwrap();
        let template = source.contains("@BUG@").then(|| source.to_owned());
        Self { file: folder.join(name), home, scratch, template, python: Python::WithoutSearch }
    }

    /// For a test of the search for the line, which can take longer than all the rest of a check.
    pub fn searching(self) -> Self {
        Self { python: Python::Plain, ..self }
    }

    /// With these solutions in its folder, each after its file's ending.
    pub fn class(solutions: &[(&str, &str)]) -> Self {
        let desk = Self::holding(&[]);
        for (number, (ending, source)) in solutions.iter().enumerate() {
            fs::write(desk.folder().join(format!("{number:02}.{ending}")), source).unwrap();
        }
        desk
    }

    /// With these files in its folder. A path that ends in a slash is an empty folder.
    pub fn holding(files: &[(&str, &str)]) -> Self {
        let desk = Self::writing(".keep", "");
        for (path, text) in files {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            fs::create_dir_all(desk.folder().join(folder)).unwrap();
            if !name.is_empty() {
                fs::write(desk.folder().join(folder).join(name), text).unwrap();
            }
        }
        desk
    }

    fn fill_in(&self, bug: &str) {
        if let Some(template) = &self.template {
            fs::write(&self.file, template.replace("@BUG@", bug)).unwrap();
        }
    }

    /// Checks several files, on any system.
    pub fn check_class(&self, args: &str) -> Run {
        Run::of(self.rayboard().args(["check", "--trust"]).args(args.split(' ')))
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap()
    }

    /// The program, started in the solution's folder.
    pub fn rayboard(&self) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(RAYBOARD);
        command.current_dir(self.folder()).envs(at_home(self.home.path())).env("LC_ALL", "C.UTF-8");
        command
            .env("TMPDIR", &self.scratch)
            .env("TMP", &self.scratch)
            .env("PATH", self.python.path());
        command
    }

    /// A `PATH` on which this shell script comes before the real `tool`, which it knows as `$REAL`.
    #[cfg(unix)]
    pub fn path_with(&self, tool: &str, script: &str) -> String {
        let (folder, path) = (self.home.path().join("bin"), self.python.path().display());
        fs::create_dir_all(&folder).unwrap();
        let text = format!("#!/bin/sh\nPATH='{path}' REAL={tool}\n{script}\n");
        // Written by another process, as a file that this one has open cannot be run.
        let mut write = assert_cmd::Command::new("sh");
        write.args(["-c", "cat > \"$0\" && chmod +x \"$0\""]).arg(folder.join(tool));
        write.write_stdin(text).assert().success();
        format!("{}:{path}", folder.display())
    }

    /// Settings for `env`, under which this shell script runs in place of each start of Python,
    /// which it knows as `$REAL`. The script is not confined, so that it can keep a log.
    #[cfg(target_os = "linux")]
    pub fn watching_python(&self, script: &str) -> [String; 2] {
        let script = format!("test \"$1\" = -c && exec echo \"$0\"\n{script}");
        let path = self.path_with("python3", &script);
        [format!("PATH={path}"), format!("LD_PRELOAD={}", landlock(0).display())]
    }

    pub fn check(&self, bug: &str, args: &[&str]) -> Run {
        self.fill_in(bug);
        let name = self.file.file_name().unwrap();
        let timeout = if args.contains(&"--timeout") { &[][..] } else { &PATIENT };
        let run = Run::of(self.rayboard().arg("check").arg(name).args(args).args(timeout));
        self.assert_clean();
        run
    }

    pub fn verdict(&self, bug: &str, args: &[&str]) -> Value {
        let run = self.check(bug, &[args, &["--json"]].concat());
        let report: Value =
            serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{bug}: {}", run.err));
        assert_eq!(run.status, i32::from(report["verdict"] != "pass"));
        report
    }

    /// The reports on the solutions of its [class](Self::class), from one run of the program.
    pub fn verdicts(&self, args: &[&str]) -> Vec<Value> {
        let run = Run::of(self.rayboard().args(["check", ".", "--json", "--trust"]).args(args));
        let solutions = fs::read_dir(self.folder()).unwrap().count() - 1;
        assert_eq!(run.out.lines().count(), solutions, "{}", run.err);
        assert_eq!((self.children(), fs::read_dir(&self.scratch).unwrap().count()), (0, 0));
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn terminal(&self, bug: &str, args: &[&str]) -> Terminal {
        self.terminal_with(RAYBOARD, bug, args)
    }

    pub fn terminal_with(&self, program: &str, bug: &str, args: &[&str]) -> Terminal {
        self.fill_in(bug);
        let mut command = command(self.home.path(), program, args);
        command.cwd(self.file.parent().unwrap());
        command.env("PATH", self.python.path());
        command.env("TMPDIR", &self.scratch);
        command.env("TMP", &self.scratch);
        Terminal::start(command, 80, 24)
    }

    /// The processes that have a folder inside ours for their temporary files.
    #[cfg(target_os = "linux")]
    pub fn children(&self) -> usize {
        let mark = format!("TMPDIR={}/", self.scratch.display());
        let environments = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| fs::read(entry.ok()?.path().join("environ")).ok());
        environments
            .filter(|environment| String::from_utf8_lossy(environment).contains(&mark))
            .count()
    }

    /// Without `/proc`: the runs whose folder is still there. Windows keeps one while a process is in it.
    #[cfg(not(target_os = "linux"))]
    pub fn children(&self) -> usize {
        let folders = fs::read_dir(&self.scratch).unwrap().flatten();
        folders.filter(|folder| folder.path().join("cases-0.txt").exists()).count()
    }

    pub fn assert_clean(&self) {
        assert_eq!(self.children(), 0, "a child is left running");
        let left: Vec<_> = walkdir::WalkDir::new(&self.scratch).min_depth(1).into_iter().collect();
        assert!(left.is_empty(), "temporary files are left: {left:?}");
        assert_eq!(
            fs::read_dir(self.file.parent().unwrap()).unwrap().count(),
            1,
            "something was written beside the file"
        );
    }
}
