//! Making a user's source fit its driver. Every line keeps its number.

use super::syntax::{Syntax, words};
use crate::notation::puzzle_of_function;

/// The packages that LeetCode imports for a Go solution that uses them.
#[rustfmt::skip]
const GO_PACKAGES: &[&str] = &[
    "bytes", "cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/bits",
    "math/rand", "slices", "sort", "strconv", "strings", "unicode",
];

/// Only GCC has `bits/stdc++.h`, and the driver has included it, or what it would.
pub(super) fn cpp(source: &str) -> String {
    source.replace("<bits/stdc++.h>", "<vector>")
}

/// Drops the package, and the `public` that would tie a class to a file's name.
pub(super) fn without_java_package(source: &str) -> String {
    const TYPES: &[&str] = &["class", "interface", "enum", "record"];
    let code = Syntax::C.code_of(source);
    let mut adapted = source.to_owned();
    let mut blank =
        |at: usize, length: usize| adapted.replace_range(at..at + length, &" ".repeat(length));
    for (at, word) in words(&code) {
        let declares_type = || words(&code[at..]).take(3).any(|(_, next)| TYPES.contains(&next));
        if word == "package" {
            blank(
                at,
                code[at..]
                    .find([';', '\n'])
                    .map_or(0, |end| end + usize::from(code[at + end..].starts_with(';'))),
            );
        } else if word == "public" && declares_type() && is_top_level(&code, at) {
            blank(at, word.len());
        }
    }
    adapted
}

fn is_top_level(code: &str, at: usize) -> bool {
    code[..at].matches('{').count() == code[..at].matches('}').count()
}

/// Without its package. Bare methods get a class, unless a bare `main` makes it a compact file,
/// for which `javac` supplies a class and further imports.
pub(super) fn java(source: &str) -> String {
    let (code, mut adapted) = (Syntax::C.code_of(source), without_java_package(source));
    let is_bare = |is_wanted: fn(&str) -> bool| {
        words(&code).any(|(at, word)| {
            is_wanted(word)
                && code[at + word.len()..].trim_start().starts_with('(')
                && is_top_level(&code, at)
        })
    };
    if is_bare(|word| puzzle_of_function(word).is_some()) && !is_bare(|word| word == "main") {
        let last_import = words(&code).filter(|&(_, word)| word == "import").last();
        let start = last_import.and_then(|(at, _)| Some(at + code[at..].find(';')? + 1));
        adapted.insert_str(start.unwrap_or(0), "class Solution { ");
        adapted.push_str("\n}");
    }
    adapted
}

/// Puts the source in the driver's package, renames its `main`, and adds the imports that
/// LeetCode would.
pub(super) fn go(source: &str) -> String {
    let code = Syntax::GO.code_of(source);
    let lacks = |path: &&&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let names_member = |rest: &str| {
            rest.strip_prefix('.').is_some_and(|member| member.starts_with(char::is_uppercase))
        };
        let is_used =
            words(&code).any(|(at, word)| word == name && names_member(&code[at + word.len()..]));
        is_used && !source.contains(&format!("{name}\""))
    };
    let imports = GO_PACKAGES.iter().filter(lacks).map(|path| format!("import \"{path}\"; "));
    let own_clause = match words(&code).next() {
        Some((start, "package")) => {
            let name = code[start + "package".len()..].trim_start();
            let rest =
                name.trim_start_matches(|glyph: char| glyph.is_alphanumeric() || glyph == '_');
            start..code.len() - rest.strip_prefix(';').unwrap_or(rest).len()
        }
        _ => 0..0,
    };
    let mut adapted = source.to_owned();
    adapted.replace_range(
        own_clause,
        &format!("package main; {}", imports.collect::<Vec<_>>().concat()),
    );
    adapted.replace("func main()", "func rayboardUnusedMain()")
}
