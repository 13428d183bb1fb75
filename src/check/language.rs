//! The languages: a row each, and what can be told from a file's text.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::notation::puzzle_of_function;
use crate::solver::Puzzle;
use crate::store::files;

/// How to build and run a language's driver, in a scratch folder.
///
/// In the driver and the commands, `@PUZZLE@`, `@FUNCTION@`, `@RECEIVER@`, `@PATH@` (the
/// solution), `@FOLDER@` (its folder), `@SCRATCH@` and `@SOURCE@` are filled in.
pub(super) struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// What starts a comment that runs to the line's end.
    comment: &'static str,
    pub driver: &'static str,
    /// The filled-in driver's file name.
    pub file: &'static str,
    /// The file name of a copy of the source, unless the driver holds the source itself or reads
    /// the original. Messages show the solution's name in place of this, or else of `file`.
    pub copy: Option<&'static str>,
    /// What goes before the function's name if it is a method of `Solution`.
    pub receiver: &'static str,
    /// Makes the source fit into the driver, and keeps its line numbers.
    pub adapt: fn(&str) -> String,
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
}

const SCRIPT: Language = Language {
    name: "",
    extensions: &[],
    comment: "//",
    driver: "",
    file: "",
    copy: None,
    receiver: "",
    adapt: str::to_owned,
    build: &[],
    run: &[],
};

#[rustfmt::skip]
const LANGUAGES: &[Language] = &[
    Language {
        name: "Python", extensions: &["py"], comment: "#",
        driver: include_str!("../../assets/drivers/driver.py"), file: "rayboard_driver.py",
        run: &["python3", "-B", "rayboard_driver.py", "@PUZZLE@", "@FUNCTION@", "@PATH@"],
        ..SCRIPT
    },
    Language {
        name: "JavaScript", extensions: &["js", "mjs", "cjs"],
        driver: include_str!("../../assets/drivers/driver.cjs"), file: "rayboard_driver.cjs",
        run: &["node", "--max-old-space-size=256", "rayboard_driver.cjs", "@PUZZLE@", "@FUNCTION@", "@PATH@"],
        ..SCRIPT
    },
    Language {
        name: "C++", extensions: &["cpp", "cc", "cxx"],
        driver: include_str!("../../assets/drivers/driver.cpp"), file: "driver.cpp", copy: Some("solution.cpp"),
        receiver: "Solution().",
        // Only GCC has this header, and the driver includes what it would.
        adapt: |source| if cfg!(target_os = "linux") { source.to_owned() } else { source.replace("<bits/stdc++.h>", "<vector>") },
        build: &["c++", "-std=c++20", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=return", "-fsanitize-undefined-trap-on-error",
                 "-iquote", "@FOLDER@", "driver.cpp", "-o", "solution.exe"],
        run: &["@SCRATCH@/solution.exe"],
        ..SCRIPT
    },
    Language {
        name: "Java", extensions: &["java"],
        driver: include_str!("../../assets/drivers/driver.java"), file: "solution.java", adapt: adapt_java,
        build: &["javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "solution.java"],
        run: &["java", "-Xmx256m", "-Xss16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-cp", ".", "RayboardDriver"],
        ..SCRIPT
    },
    Language {
        name: "Rust", extensions: &["rs"],
        driver: include_str!("../../assets/drivers/driver.rs.txt"), file: "solution.rs", receiver: "Solution::",
        // Arithmetic wraps, as it does on LeetCode.
        build: &["rustc", "--edition=2021", "-Awarnings", "-Coverflow-checks=off", "solution.rs", "-o", "solution.exe"],
        run: &["@SCRATCH@/solution.exe"],
        ..SCRIPT
    },
];

/// Drops the package, and the `public` that would tie a class to a file's name. Bare methods get
/// a class.
fn adapt_java(source: &str) -> String {
    let mut lacks_class = !words(&uncommented(source, "//")).any(|(word, _)| word == "class");
    let closing = if lacks_class { "}" } else { "" };
    let adapt = |line: &str| {
        let code = line.trim_start();
        let declared = code.strip_prefix("public ").filter(|rest| {
            ["class ", "final class ", "abstract class ", "interface ", "enum ", "record "]
                .iter()
                .any(|kind| rest.starts_with(kind))
        });
        if code.starts_with("package ") {
            code.split_once(';').map_or("", |parts| parts.1).to_owned()
        } else if let (Some(rest), true) =
            (declared, code.len() == line.len() || code.contains("Solution"))
        {
            rest.to_owned()
        } else if lacks_class
            && !code.is_empty()
            && !code.starts_with("import ")
            && !code.starts_with(['/', '*'])
        {
            lacks_class = false;
            format!("class Solution {{ {line}")
        } else {
            line.to_owned()
        }
    };
    source.lines().map(adapt).collect::<Vec<_>>().join("\n") + "\n" + closing
}

/// A solution's file.
pub(super) struct Source {
    pub language: &'static Language,
    pub text: String,
    /// The puzzles whose functions it has, each with the name as the file spells it.
    pub functions: Vec<(Puzzle, String)>,
    pub has_solution_type: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            files::read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let Some(language) = LANGUAGES
            .iter()
            .find(|language| language.extensions.iter().any(|known| extension == *known))
        else {
            let known: Vec<_> =
                LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
            bail!(
                "{} is none of {}. For another language, use: rayboard check --puzzle P -- COMMAND",
                path.display(),
                known.join(", ")
            );
        };
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        let code = uncommented(&text, language.comment);
        let mut functions: Vec<(Puzzle, String)> = Vec::new();
        for (word, _) in
            words(&code).filter(|(_, after)| after.trim_start().starts_with(['(', '=', ':', '<']))
        {
            if let Some(puzzle) = puzzle_of_function(word)
                .filter(|&puzzle| functions.iter().all(|known| known.0 != puzzle))
            {
                functions.push((puzzle, word.to_owned()));
            }
        }
        if functions.is_empty() {
            let names = Puzzle::ALL.map(|puzzle| puzzle.rules().function);
            bail!(
                "{} has no function named {} (in any letter case, with or without underscores)",
                path.display(),
                names.join(" or ")
            );
        }
        let opens_solution = |after: &str| {
            after.split(['{', ';']).next().is_some_and(|name| {
                name.trim().ends_with("Solution") && after[name.len()..].starts_with('{')
            })
        };
        let has_solution_type = words(&code).any(|(word, after)| {
            ["class", "struct", "impl"].contains(&word) && opens_solution(after)
        });
        Ok(Self { language, text, functions, has_solution_type })
    }
}

/// The text without its comments and Python's documentation strings, roughly.
fn uncommented(text: &str, comment: &str) -> String {
    let (open, close) = if comment == "#" { ("\"\"\"", "\"\"\"") } else { ("/*", "*/") };
    let (mut code, mut rest) = (String::new(), text);
    while let Some(line) = rest.split_inclusive('\n').next() {
        let start = [(comment, "\n"), (open, close)]
            .into_iter()
            .filter_map(|(open, close)| Some((line.find(open)?, open, close)))
            .min();
        let Some((at, open, close)) = start else {
            code.push_str(line);
            rest = &rest[line.len()..];
            continue;
        };
        code.extend([&line[..at], " "]);
        rest = rest[at + open.len()..].split_once(close).map_or("", |parts| parts.1);
    }
    code
}

/// Each identifier, with the text after it.
fn words(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_part = |glyph: char| glyph.is_ascii_alphanumeric() || glyph == '_';
    std::iter::from_fn(move || {
        let start = &rest[rest.find(is_part)?..];
        let found = start.split_at(start.find(|glyph| !is_part(glyph)).unwrap_or(start.len()));
        rest = found.1;
        Some(found)
    })
}
