//! Making sense of a compiler's output.

use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use itertools::Itertools;

use super::{BrokenTool, Order};
use crate::check::{Error, Source};
use crate::text::shortened;

const MOST_ERRORS: usize = 5;
const LONGEST_LINE: usize = 160;
/// A C++ template can fail with more text than anybody would read.
const LONGEST_MESSAGE: usize = 100_000;

/// The compiler's errors, as they are told to the learner.
#[derive(Debug, thiserror::Error)]
#[error("{text}")]
pub(crate) struct Refusal {
    text: String,
    /// The first of the solution's lines that they name.
    pub(in crate::check) line: Option<usize>,
    /// All that the compiler has said of the solution, with its notes.
    pub(in crate::check) whole: Option<Arc<str>>,
    /// Whether they lie in the driver alone, so that the compiler may be at fault.
    pub(in crate::check) is_in_driver: bool,
    /// The errors as they are told if the compiler proves to be at fault.
    pub(in crate::check) as_broken_tool: BrokenTool,
}

/// Words in those warnings of GCC, Clang and `javac` that nearly always point at a mistake. Where a compiler
/// would advise brackets, which only silence it, the warning is put in our words.
const TELLING_WARNINGS: &[(&str, Option<&str>)] = &[
    ("assignment used as truth value", ASSIGNS),
    ("assignment as a condition", ASSIGNS),
    ("uninitialized", None),
    ("comparisons like", None),
    ("empty-body]", None),
    ("unused-value]", None),
    ("unused-comparison]", None),
    ("misleading-indentation]", None),
    ("tautological-compare]", None),
    ("bool-compare]", None),
    ("[empty]", Some("the ; after this if is an empty statement, so the test decides nothing")),
    ("[divzero]", Some("this divides by zero")),
];
const ASSIGNS: Option<&str> = Some("= assigns, and == compares");

/// A compiler gives the system's error in words.
const ERROR_CODES: [(&str, &str); 3] =
    [("Permission denied", "EACCES"), ("No such file", "ENOENT"), ("file not found", "ENOENT")];

/// What the compiler says of a line of a solution that it has built.
#[derive(Clone)]
pub(crate) struct CompilerWarning {
    pub line: usize,
    pub words: String,
}

/// The warnings about the solution that point at a mistake, by line.
pub(super) fn warnings(output: &str, source: &Source) -> Vec<CompilerWarning> {
    let telling = |complaint: Complaint| {
        let own = complaint.words.strip_prefix("warning: ")?;
        let (_, ours) = TELLING_WARNINGS.iter().find(|(sign, _)| own.contains(sign))?;
        let words = ours.or(own.split(" [-W").next())?.replace(['‘', '’'], "'");
        Some(CompilerWarning { line: complaint.line?, words: shortened(&words, LONGEST_LINE) })
    };
    let all = complaints(output, source).into_iter().filter_map(telling);
    all.unique_by(|it| it.line).sorted_by_key(|it| it.line).take(MOST_ERRORS).collect()
}

/// An error or a warning at a line of the source or of the driver.
struct Complaint<'a> {
    /// The line of the user's source, unless it is the driver's.
    line: Option<usize>,
    column: Option<usize>,
    words: &'a str,
    /// What the compiler adds further down, such as the name that `javac` could not find.
    notes: Vec<&'a str>,
}

/// What is wrong with the solution, in its own lines only. If the output blames neither
/// the solution nor the driver, the tool is `broken`.
pub(super) fn explain(
    output: &str,
    scratch: &Path,
    order: Order,
    is_confined: bool,
    broken: BrokenTool,
) -> Error {
    let Order { source, puzzle, .. } = order;
    let (name, language) = (&source.name, source.language);
    let mut complaints = complaints(output, source);
    complaints.retain(|complaint| !complaint.words.starts_with("warning"));
    let mut lines = vec![format!("{name} does not compile:")];
    // An error may also lie in a file beside the solution, which that includes.
    let folder = source.path.parent().unwrap_or(&source.path).to_string_lossy();
    let beside =
        output.lines().filter_map(|line| line.strip_prefix(&*folder)?.strip_prefix(['/', '\\']));
    let errors = beside.filter(|line| line.contains("error") && !line.contains("rayboard-"));
    lines.extend(errors.take(MOST_ERRORS).map(|line| shortened(line, LONGEST_LINE)));
    let own = complaints.iter().filter_map(|it| Some((it.line?, it)));
    let first_line = own.clone().next().map(|(line, _)| line);
    for (line, complaint) in own.take(MOST_ERRORS) {
        // The first line also holds some of the driver, so its columns are not the user's.
        let column = complaint.column.filter(|_| line > 1);
        let place = column.map(|column| format!(":{column}")).unwrap_or_default();
        let words = shortened(complaint.words, LONGEST_LINE);
        let code = source.text.lines().nth(line - 1).unwrap_or_default();
        lines.push(format!("{name}:{line}{place}: {words}"));
        lines.push(format!("    {}", shortened(code.trim(), LONGEST_LINE)));
        // Compilers count tabs and other scripts each in their own way.
        let is_plain = code.is_ascii() && !code.contains('\t') && code.len() < LONGEST_LINE;
        let before =
            column.and_then(|column| code.get(..column.checked_sub(1)?)).filter(|_| is_plain);
        lines
            .extend(before.map(|before| format!("    {}^", " ".repeat(before.trim_start().len()))));
        let notes = complaint.notes.iter().map(|note| note.split_whitespace().join(" "));
        lines.extend(notes.map(|note| format!("  {}", shortened(&note, LONGEST_LINE))));
    }
    let is_in_driver = lines.len() == 1;
    let unclosed = unclosed_brace(source).filter(|_| is_in_driver);
    if is_in_driver {
        let Some(first) = complaints.first() else { return broken.into() };
        // What follows the first clause is about the driver's own types.
        let gist = first.words.split(": ").take(2).collect::<Vec<_>>().join(": ");
        lines.extend(match unclosed {
            Some(line) => vec![format!("{name}:{line}: this {{ is never closed")],
            None => vec![
                format!("Its function cannot be called. {}.", language.signature(puzzle)),
                format!("The compiler says: {}", shortened(&gist, LONGEST_LINE)),
            ],
        });
    }
    let of_line = |line: &str| {
        let (_, code) = ERROR_CODES.iter().find(|(words, _)| line.contains(words))?;
        source.rule_behind(code, line, is_confined)
    };
    if let Some(rule) = output.lines().filter(|line| line.contains("error: ")).find_map(of_line) {
        return anyhow!("{}\nNote: {rule}.", lines.join("\n")).into();
    }
    let note = language.note_on(output).map(|note| format!("Note: {note}."));
    let whole =
        first_line.map(|_| as_users_own(output, scratch, source) + note.as_deref().unwrap_or(""));
    lines.extend(note);
    let (text, line) = (lines.join("\n"), first_line.or(unclosed));
    Refusal { text, line, whole: whole.map(Arc::from), is_in_driver, as_broken_tool: broken }.into()
}

/// The compiler's output as if it had been given the user's own file, without the lines on the driver.
fn as_users_own(output: &str, scratch: &Path, source: &Source) -> String {
    let (copy, template) = source.language.files[0];
    let ours = template.split("@SOURCE@").next().unwrap_or_default();
    let folder = scratch.join("").to_string_lossy().into_owned();
    let output = output.replace(&folder, "").replace(copy, &source.name).replace(ours, "");
    let mut lines = output.lines().filter(|line| !line.contains("rayboard_"));
    shortened(&lines.join("\n"), LONGEST_MESSAGE) + "\n"
}

/// Reads `FILE:LINE[:COLUMN]: words`, TypeScript's `FILE(LINE,COLUMN): words`, and Rust's words
/// over `--> FILE:LINE:COLUMN`.
fn complaints<'a>(output: &'a str, source: &Source) -> Vec<Complaint<'a>> {
    let lines: Vec<_> = output.lines().collect();
    let own_lines = source.text.lines().count();
    let complaint = |index: usize| {
        let (file, rest) = source.language.files.iter().find_map(|(file, _)| {
            Some((*file, lines[index].split_once(file)?.1.strip_prefix([':', '('])?))
        })?;
        let is_below_words = lines[index].trim_start().starts_with("--> ");
        let words_above = || Some((rest, lines[index.checked_sub(1)?]));
        let (place, words) = if is_below_words { words_above() } else { rest.split_once(": ") }?;
        let mut numbers = place.trim_end_matches(')').split([':', ',']).map(|it| it.parse().ok());
        let line = numbers.next().flatten()?;
        let (words, later) = (words.trim(), &lines[index + 1..]);
        let words = match words.split([':', ' ']).next() {
            Some("note" | "help") => return None,
            // A C++ template fails in a header, and the user's line is only named on the way.
            Some("required") => later.iter().find_map(|line| line.split_once("error: "))?.1,
            _ => words,
        };
        let is_own = file == source.language.source_file() && (1..=own_lines).contains(&line);
        // `javac` gives no column, but a caret two lines down.
        let caret = later.get(1).filter(|it| it.trim() == "^").map(|it| it.trim_end().len());
        let (line, column) = (is_own.then_some(line), numbers.next().flatten().or(caret));
        let notes = if is_below_words {
            // Rust writes a few words after the carets under the code.
            let mut quoted = later.iter().take_while(|line| line.contains('|'));
            let carets = quoted.find_map(|line| {
                line.split_once("^ ").filter(|it| !it.0.contains(char::is_alphanumeric))
            });
            carets.map(|it| it.1.trim_start_matches(['-', ' '])).into_iter().collect()
        } else {
            let under_caret = later.iter().skip(2).filter(|_| caret.is_some());
            under_caret.take_while(|line| line.starts_with(' ')).copied().collect()
        };
        Some(Complaint { line, column, words, notes })
    };
    (0..lines.len()).filter_map(complaint).collect()
}

/// The line of the last `{` without a `}`. The compiler notices one only in the driver after it.
fn unclosed_brace(source: &Source) -> Option<usize> {
    let mut open = Vec::new();
    for (index, line) in source.language.syntax.code_of(&source.text).lines().enumerate() {
        for glyph in line.chars() {
            match glyph {
                '{' => open.push(index + 1),
                '}' => drop(open.pop()),
                _ => {}
            }
        }
    }
    open.pop()
}
