//! The languages, a row each.

mod adapt;
pub(super) mod definition;
pub(super) mod starter;
mod syntax;

use std::path::Path;

use anyhow::{Context, Result};

use self::syntax::Syntax;
pub(super) use self::syntax::words;
use crate::notation::puzzle_of_function;

/// How to build and run a language's driver.
///
/// These are filled in: in `files`, `@SOURCE@`, `@ARGUMENTS@`, `@SITE@`, `@MODULE@`, `@OWNER@`, `@FUNCTION@`
/// and `@CALL@`; in commands, `@SCRATCH@` (where the files are), `@ORIGINAL@` (the user's file)
/// and `@FOLDER@` (where it imports from).
pub(super) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What to install if a tool is missing.
    pub install: &'static str,
    pub syntax: Syntax,
    /// The site's empty function for each puzzle.
    pub starters: &'static str,
    /// What is written to the scratch folder, by name. The first holds the source, on its own lines.
    pub files: &'static [(&'static str, &'static str)],
    /// The further files with which the driver inspects a solution, if it can: it records a run,
    /// and searches for the line.
    pub inspection_files: &'static [(&'static str, &'static str)],
    /// The one of `files` that is worth compiling ahead, as a C++ header.
    pub header: Option<(&'static str, &'static str)>,
    /// Makes the source fit the driver, and keeps its line numbers.
    pub adapt: fn(&str) -> String,
    /// If the compiler finds the files beside the source in `@SCRATCH@/beside`, what makes them fit.
    pub adapt_neighbour: Option<fn(&str) -> String>,
    /// Hash seeds with which a set has another order than usual. A pass is confirmed with each.
    pub other_seeds: &'static [u32],
    /// What stands between a class's name and its function's in `@CALL@`.
    pub member: &'static str,
    pub compiler: Tool,
    /// The ways to build, best first. The first that the compiler can do is used.
    pub builds: &'static [Build],
    pub runtime: Tool,
    /// The runtime's arguments, or without one the built program.
    pub run: &'static [&'static str],
    /// Where a value can last from one call to the next.
    pub places_for_state: &'static str,
    /// Whether an error is what an index off the board throws. Only such an error is part of a slip.
    pub is_bad_index: fn(&str) -> bool,
    /// Where an index off the board reads nothing, a walk without a lower bound never ends. Such a
    /// language's driver can throw there instead, so that the cause can be found.
    pub can_guard_runaways: bool,
    /// Words in an error, and what to add to it then.
    pub notes: &'static [(&'static str, &'static str)],
}

pub(super) struct Tool {
    /// The names that it goes by, the usual one first. There are none if no such tool is needed.
    pub names: &'static [&'static str],
    /// The arguments with which it prints where it lives, a path a line. The first is its program,
    /// or the folder with that in `bin`. The others are further files that it needs.
    pub question: &'static [&'static str],
    /// What stands before each such path.
    pub label: &'static str,
    /// If the last path is a cache that it may write to, the variable that names that.
    pub cache_variable: Option<&'static str>,
    /// The program beside this compiler that runs what it builds. Another on PATH may be too old.
    pub own_runtime: Option<&'static str>,
}

const fn tool(names: &'static [&'static str], question: &'static [&'static str]) -> Tool {
    Tool { names, question, label: "", cache_variable: None, own_runtime: None }
}

const NO_TOOL: Tool = tool(&[], &[]);

pub(super) struct Build {
    /// The compiler's arguments, in parts that builds share. The first part names the files.
    pub arguments: &'static [&'static [&'static str]],
    /// Whether it takes code that the builds before it refuse.
    pub is_older_language: bool,
    /// Whether it does without the AddressSanitizer, and so is less strict than the site.
    pub lacks_sanitizer: bool,
}

const fn build(arguments: &'static [&'static [&'static str]]) -> Build {
    Build { arguments, is_older_language: false, lacks_sanitizer: false }
}

macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!("../../../assets/", $path))
    };
}

const SOURCE: &str = "@SOURCE@";
/// What the compiled languages build.
const BUILT: &str = "@SCRATCH@/solution.exe";

/// What a language has unless its row says otherwise.
const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    install: "",
    syntax: Syntax::C,
    starters: "",
    files: &[],
    inspection_files: &[],
    header: None,
    adapt: str::to_owned,
    adapt_neighbour: None,
    other_seeds: &[],
    member: ".",
    compiler: NO_TOOL,
    builds: &[],
    runtime: NO_TOOL,
    run: &[BUILT],
    places_for_state: "a global or static variable",
    is_bad_index: |_| false,
    can_guard_runaways: false,
    notes: &[],
};

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    install: "Python 3 (python.org)",
    syntax: Syntax::PYTHON,
    starters: asset!("starters/python.txt"),
    files: &[
        ("solution.py", SOURCE),
        ("driver.py", asset!("drivers/driver.py")),
        ("rayboard_guard.py", asset!("drivers/rayboard_guard.py")),
    ],
    inspection_files: &[
        ("rayboard_replay.py", asset!("drivers/replay/rayboard_replay.py")),
        ("rayboard_rewrite.py", asset!("drivers/replay/rayboard_rewrite.py")),
        ("rayboard_looks.py", asset!("drivers/replay/rayboard_looks.py")),
        ("rayboard_values.py", asset!("drivers/replay/rayboard_values.py")),
        ("rayboard_search.py", asset!("drivers/search/rayboard_search.py")),
        ("rayboard_changes.py", asset!("drivers/search/rayboard_changes.py")),
        ("rayboard_code.py", asset!("drivers/search/rayboard_code.py")),
        ("rayboard_tests.py", asset!("drivers/search/rayboard_tests.py")),
        ("rayboard_counting.py", asset!("drivers/search/rayboard_counting.py")),
        ("rayboard_trial.py", asset!("drivers/search/rayboard_trial.py")),
    ],
    other_seeds: &[1, 3],
    // A virtual environment on Windows holds only `python`.
    runtime: tool(
        if cfg!(windows) {
            &["python", "python3", "py -3"]
        } else {
            &["python3", "python", "py -3"]
        },
        &["-c", WHERE_PYTHON_LIVES],
    ),
    run: &["-B", "@SCRATCH@/driver.py", "@ORIGINAL@", "@FOLDER@"],
    places_for_state: "a global, a class attribute, or a list or set as a default argument",
    is_bad_index: |error| error.starts_with("IndexError"),
    notes: &[
        ("'sortedcontainers'", NO_SORTED),
        ("name 'Sorted", NO_SORTED),
        (
            "EOF when reading a line",
            "input() has nothing to read: the position comes in the arguments",
        ),
    ],
    ..PLAIN
};
const WHERE_PYTHON_LIVES: &str = "import sys; print(sys.executable, sys.prefix + '/pyvenv.cfg', \
                                  sys.base_prefix + '/lib', *sys.path, sep=chr(10))";
const NO_SORTED: &str = "LeetCode supplies sortedcontainers; here, install and import it";

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    install: "Node.js (nodejs.org)",
    syntax: Syntax::JAVASCRIPT,
    starters: asset!("starters/javascript.txt"),
    files: &[("solution.js", SOURCE), NODE_DRIVER],
    runtime: tool(&["node"], &["-p", "process.execPath"]),
    run: &[
        "--max-old-space-size=256",
        "--experimental-vm-modules",
        "--no-warnings",
        "@SCRATCH@/driver.cjs",
        "@ORIGINAL@",
        "@FOLDER@",
    ],
    is_bad_index: reads_item_of_undefined,
    can_guard_runaways: true,
    notes: &[
        (": _ is not defined", NO_LODASH),
        ("'lodash'", NO_LODASH),
        ("Queue is not defined", NO_QUEUES),
    ],
    ..PLAIN
};
const NODE_DRIVER: (&str, &str) = ("driver.cjs", asset!("drivers/driver.cjs"));
const NO_LODASH: &str = "LeetCode's lodash is not supplied here: install and require it";
const NO_QUEUES: &str = "LeetCode's datastructures-js is not supplied here: install and require it";

/// A row off the board is `undefined`, and the error quotes the column that was read from it.
fn reads_item_of_undefined(error: &str) -> bool {
    let property = error.split('\'').nth(1).unwrap_or_default();
    error.starts_with("TypeError: Cannot read propert") && property.parse::<i64>().is_ok()
}

const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    install: "Node.js (nodejs.org), then run: npm install -g typescript",
    starters: asset!("starters/typescript.txt"),
    files: &[
        ("solution.ts", SOURCE),
        NODE_DRIVER,
        ("tsconfig.json", asset!("drivers/tsconfig.json")),
        ("supplied.d.ts", asset!("drivers/supplied.d.ts")),
    ],
    compiler: tool(&["tsc"], &[]),
    builds: &[build(&[&["--pretty", "false", "--project", "@SCRATCH@"]])],
    notes: &[("name '_'", NO_LODASH), ("'lodash'", NO_LODASH), ("Queue'", NO_QUEUES)],
    ..JAVASCRIPT
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    install: "GCC's g++ 10 or later, or a Clang that has C++20",
    starters: asset!("starters/cpp.txt"),
    // An `#include` looks here first, so no file of the user's may have one of these names.
    files: &[
        ("rayboard_solution.cpp", SOURCE),
        ("rayboard_driver.cpp", asset!("drivers/driver.cpp")),
        CPP_HEADER,
    ],
    header: Some(CPP_HEADER),
    adapt: adapt::cpp,
    member: "().",
    compiler: tool(&["c++", "g++", "clang++"], &[]),
    builds: &[
        build(&[CPP_FILES, CPP_CHECKS, CPP_23, SANITIZERS]),
        build(&[CPP_FILES, CPP_CHECKS, CPP_20, SANITIZERS]),
        Build { lacks_sanitizer: true, ..build(&[CPP_FILES, CPP_CHECKS, CPP_23, TRAPS]) },
        Build { lacks_sanitizer: true, ..build(&[CPP_FILES, CPP_CHECKS, CPP_20, TRAPS]) },
    ],
    notes: &[("unrecognized", NEEDS_CPP_20), ("invalid value 'c++", NEEDS_CPP_20)],
    ..PLAIN
};
const NEEDS_CPP_20: &str = "C++20 is needed, which GCC has in version 10 or later";
const CPP_HEADER: (&str, &str) = ("rayboard_standard.h", asset!("drivers/standard.h"));
const CPP_FILES: &[&str] = &["-iquote", "@FOLDER@", "@SCRATCH@/rayboard_driver.cpp", "-o", BUILT];
#[rustfmt::skip]
const CPP_CHECKS: &[&str] =
    &["-g1", "-Wall", "-Wempty-body", "-Wno-sign-compare",
      // These have GCC's and Clang's standard libraries check each index.
      "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
/// The draft's name for C++23, which older compilers know too.
const CPP_23: &[&str] = &["-std=c++2b"];
const CPP_20: &[&str] = &["-std=c++20"];
const SANITIZERS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// The checks that need no library.
const TRAPS: &[&str] = &["-fsanitize=return,bounds", "-fsanitize-undefined-trap-on-error"];

#[rustfmt::skip]
const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    install: "a JDK, such as OpenJDK (adoptium.net)",
    starters: asset!("starters/java.txt"),
    files: &[
        ("solution.java", "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                           import java.math.*; import javafx.util.*; @SOURCE@"),
        ("RayboardDriver.java", asset!("drivers/RayboardDriver.java")),
        ("Pair.java", asset!("drivers/Pair.java")),
    ],
    adapt: adapt::java,
    adapt_neighbour: Some(adapt::without_java_package),
    compiler: Tool {
        label: "java.home = ",
        own_runtime: Some("java"),
        ..tool(&["javac"], &["-J-XshowSettings:properties", "-J-version"])
    },
    builds: &[build(&[&[
        "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8",
        "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
        "-Xlint:empty,divzero", "-cp", "@SCRATCH@", "-sourcepath", "@SCRATCH@/beside", "-d", "@SCRATCH@",
        "@SCRATCH@/solution.java", "@SCRATCH@/RayboardDriver.java", "@SCRATCH@/Pair.java",
    ]])],
    run: &["-Xmx256m", "-Xss16m", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=.",
           "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
           "-cp", "@SCRATCH@", "RayboardDriver", "@SCRATCH@"],
    places_for_state: "a static field",
    is_bad_index: |error| error.starts_with("ArrayIndexOutOfBoundsException"),
    ..PLAIN
};

#[rustfmt::skip]
const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    install: "Rust (rustup.rs)",
    starters: asset!("starters/rust.txt"),
    files: &[("solution.rs", asset!("drivers/driver.rs.txt"))],
    member: "::",
    compiler: tool(&["rustc"], &["--print", "sysroot"]),
    builds: &[
        build(&[COMPILE_RUST, &["--edition=2024"]]),
        Build { is_older_language: true, ..build(&[COMPILE_RUST, &["--edition=2021"]]) },
    ],
    places_for_state: "a static variable",
    is_bad_index: |error| error.starts_with("index out of bounds: "),
    notes: &[("crate `", "crates, such as LeetCode's rand and itertools, are not supplied here")],
    ..PLAIN
};

/// Arithmetic wraps, as it does on LeetCode.
#[rustfmt::skip]
const COMPILE_RUST: &[&str] = &[
    "--color=never", "-Awarnings", "-Coverflow-checks=off", "@SCRATCH@/solution.rs", "-o", BUILT,
];

const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    install: "Go (go.dev)",
    syntax: Syntax::GO,
    starters: asset!("starters/go.txt"),
    files: &[("solution.go", SOURCE), ("driver.go", asset!("drivers/driver.go"))],
    adapt: adapt::go,
    member: "{}.",
    compiler: Tool {
        cache_variable: Some("GOCACHE"),
        ..tool(&["go"], &["env", "GOROOT", "GOCACHE"])
    },
    builds: &[build(&[&["build", "-o", BUILT, "@SCRATCH@/driver.go", "@SCRATCH@/solution.go"]])],
    places_for_state: "a variable outside the function",
    is_bad_index: |error| error.starts_with("index out of range"),
    notes: &[
        ("github.com/", "modules, such as LeetCode's gods, are not supplied here"),
        ("undefined: max\n", OLD_GO),
        ("undefined: min\n", OLD_GO),
        ("package slices is not in", OLD_GO),
        ("package maps is not in", OLD_GO),
        ("package cmp is not in", OLD_GO),
    ],
    ..PLAIN
};
const OLD_GO: &str = "this Go is older than 1.21, which added min, max, slices, maps and cmp";

pub(super) const LANGUAGES: &[Language] = &[PYTHON, JAVASCRIPT, TYPESCRIPT, CPP, JAVA, RUST, GO];

/// ".py, .js, ...": each language's usual extension.
pub(crate) fn extensions() -> String {
    let each = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    each.collect::<Vec<_>>().join(", ")
}

/// Whether the file's name says that it is in one of the languages.
pub(crate) fn has_known_ending(path: &Path) -> bool {
    Language::with_ending(path).is_some()
}

/// Whether the text defines a puzzle's function, in any of the languages.
pub(crate) fn is_solution(text: &str) -> bool {
    let mut found = LANGUAGES.iter().flat_map(|it| definition::definitions(&it.syntax, text));
    found.any(|it| it.form != definition::Form::Mention)
}

/// Whether the name of a puzzle's function occurs in the text.
pub(crate) fn mentions_function(text: &str) -> bool {
    words(text).any(|(_, word)| puzzle_of_function(word).is_some())
}

/// Whether the file is in a language whose runs can be recorded.
pub(crate) fn can_replay(path: &Path) -> bool {
    Language::of(path).is_ok_and(Language::can_inspect)
}

/// What to do with a file whose name has a second ending, or none.
pub(crate) fn way_to_rename(path: &Path) -> Option<String> {
    let stem = Path::new(path.file_stem()?);
    match path.extension() {
        None => Some(format!("Rename it, so that it ends in one of {}", extensions())),
        Some(_) => Language::with_ending(stem).map(|_| format!("Rename it to {}", stem.display())),
    }
}

impl Language {
    /// Whether it runs without a compiler.
    pub const fn is_interpreted(&self) -> bool {
        self.builds.is_empty()
    }

    /// Whether its compiler makes a program that needs no runtime.
    pub fn is_native(&self) -> bool {
        self.run == [BUILT]
    }

    /// Whether its driver can record a run and search for the line.
    pub const fn can_inspect(&self) -> bool {
        !self.inspection_files.is_empty()
    }

    fn with_ending(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.iter().any(|known| ending == *known))
    }

    /// The language that a file's ending stands for.
    pub fn of(path: &Path) -> Result<&'static Self> {
        Self::with_ending(path).with_context(|| {
            let problem = match way_to_rename(path) {
                Some(advice) => format!("has no language's ending. {advice}"),
                None => format!("is none of {}", extensions()),
            };
            let other = "For another language, use: rayboard check --puzzle P -- COMMAND";
            format!("{} {problem}. {other}", path.display())
        })
    }

    /// The name of the file that holds the source in the scratch folder.
    pub const fn source_file(&self) -> &'static str {
        self.files[0].0
    }

    /// What to add to this error, if anything.
    pub fn note_on(&self, error: &str) -> Option<&'static str> {
        self.notes.iter().find(|note| error.contains(note.0)).map(|note| note.1)
    }
}
